//! JSON as people and their tools write it.

use crate::limits::MAX_JSON_DEPTH;
use custodian_model::{JSON_SYNTAX, Problem, clipped};
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseStringErrorKind, Scanner, ScannerOptions};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

const TOO_DEEP: &str = "it is nested too deeply";

pub fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Problem> {
    jsonc_parser::parse_to_serde_value(text, &JSON_SYNTAX).map_err(|error| {
        let place = Some((error.line_display() as u32, error.column_display() as u32));
        Problem { place, ..Problem::whole(file, cause(&error, text)) }
    })
}

fn cause(error: &ParseError, text: &str) -> String {
    use ParseErrorKind::*;
    let said = clipped(&error.kind().to_string(), 160);
    let text = text.trim_end();
    let is_unterminated = matches!(
        error.kind(),
        UnterminatedArray
            | UnterminatedObject
            | String(ParseStringErrorKind::UnterminatedStringLiteral)
    );
    let is_at_open_end = error.range().end >= text.len() && !text.ends_with('}');
    match error.kind() {
        _ if is_unterminated || is_at_open_end || said == "unexpected end of input" => {
            "the file is cut off before its end".into()
        }
        NestingDepthExceeded => TOO_DEEP.into(),
        Custom(_) => said.replace("invalid type: ", "found ").replace("f64", "a number"),
        _ => format!("not valid JSON: {said}"),
    }
}

/// For a type that holds itself, where the parser's own limit could overflow the stack.
pub fn check_depth(file: &str, text: &str) -> Result<(), Problem> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let mut depth = 0_usize;
    while let Ok(Some(token)) = scanner.scan() {
        match token {
            Token::OpenBrace | Token::OpenBracket => depth += 1,
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_JSON_DEPTH {
            return Err(Problem::whole(file, TOO_DEEP));
        }
    }
    Ok(())
}

/// For a list or a name that some tools write as `null`.
pub fn or_default<'de, D, T>(from: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    Option::deserialize(from).map(Option::unwrap_or_default)
}

/// A whole number, which may be written with a decimal point.
struct Whole<T>(T);

impl<'de, T: TryFrom<i64>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(from)?;
        let refusal =
            || D::Error::custom(format!("found {number:?}, expected a whole number in range"));
        crate::text::whole(number).map(Self).ok_or_else(refusal)
    }
}

pub fn whole<'de, D: Deserializer<'de>, T: TryFrom<i64>>(from: D) -> Result<T, D::Error> {
    Ok(Whole::deserialize(from)?.0)
}

pub fn whole_or_null<'de, D, T>(from: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: TryFrom<i64>,
{
    Ok(Option::<Whole<T>>::deserialize(from)?.map(|number| number.0))
}

pub fn wholes<'de, D: Deserializer<'de>, T: TryFrom<i64>>(from: D) -> Result<Vec<T>, D::Error> {
    Ok(Vec::<Whole<T>>::deserialize(from)?.into_iter().map(|number| number.0).collect())
}
