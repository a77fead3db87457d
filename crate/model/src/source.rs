//! JSON text that can say on which line and column a value stands.

use crate::limits::{MAX_BYTES, MAX_DEPTH, MAX_PROBLEMS, MAX_VALUES};
use crate::text::brief;
use crate::{Decoded, Findings, Problem, Severity, decode};
use jsonc_parser::ast::Value as Node;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseError;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions};
use serde_json::Value;
use std::collections::BTreeSet;

/// JSON, with comments and trailing commas.
pub const JSON_SYNTAX: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

#[derive(Debug, Clone)]
pub struct Source {
    pub name: String,
    text: String,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        // With only the old Mac line ending, a comment would run to the end of the file.
        let text = if text.contains('\n') { text.into() } else { text.replace('\r', "\n") };
        Self { name: name.into(), text }
    }

    /// An odd byte is an error, since saving the file again would lose the letter that it stood for.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > MAX_BYTES {
            return Err(Problem::whole(name, TooLarge));
        }
        let Decoded { text, has_odd_bytes } = decode(name, bytes)?;
        let source = Self::new(name, &text);
        if has_odd_bytes {
            let first = source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
            return Err(source.error(first, "not UTF-8 text; save it as UTF-8".into()));
        }
        Ok(source)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its value, and an error for each key that an object repeats.
    pub(crate) fn json(&self) -> Result<(Value, Findings), Problem> {
        self.check_size()?;
        let (tree, mut repeats) = (self.tree()?, Findings::default());
        find_repeated_keys(&tree, &mut repeats);
        Ok((tree.into(), repeats))
    }

    /// Gives each finding a line and column: errors first, each kind in the order of the file.
    pub(crate) fn place(&self, findings: Findings) -> Vec<Problem> {
        if findings.0.is_empty() {
            return Vec::new();
        }
        let tree = self.tree().ok();
        let of = |severity| findings.iter().filter(move |it| it.0 == severity);
        let mut problems: Vec<Problem> = Vec::new();
        for (severity, path, message) in of(Severity::Error).chain(of(Severity::Warning)) {
            if problems.len() == MAX_PROBLEMS {
                let more = format!("only the first {MAX_PROBLEMS} problems are listed");
                problems.push(Problem { severity, ..Problem::whole(&self.name, more) });
                break;
            }
            let offset = tree.as_ref().map_or(0, |tree| locate(tree, path));
            let new = Problem { severity, ..self.error(offset, message.into()) };
            let index =
                problems.partition_point(|it| it.severity != severity || it.place <= new.place);
            problems.insert(index, new);
        }
        problems
    }

    /// Comes before the tree is built, which takes memory for each value and stack for each level.
    fn check_size(&self) -> Result<(), Problem> {
        if self.text.len() > MAX_BYTES {
            return Err(Problem::whole(&self.name, TooLarge));
        }
        let mut scanner = Scanner::new(&self.text, &ScannerOptions::default());
        let (mut depth, mut values) = (0usize, 0);
        while let Ok(Some(token)) = scanner.scan() {
            match token {
                Token::OpenBrace | Token::OpenBracket => (depth, values) = (depth + 1, values + 1),
                Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
                Token::Comma | Token::Colon => {}
                _ => values += 1,
            }
            let message = match () {
                () if depth > MAX_DEPTH => format!("nested more than {MAX_DEPTH} deep"),
                () if values > MAX_VALUES => format!("holds more than {MAX_VALUES} values"),
                () => continue,
            };
            return Err(self.error(scanner.token_start(), message));
        }
        Ok(())
    }

    fn tree(&self) -> Result<Node<'_>, Problem> {
        let parsed =
            jsonc_parser::parse_to_ast(&self.text, &CollectOptions::default(), &JSON_SYNTAX)
                .map_err(|error| self.not_json(&error))?;
        parsed.value.ok_or_else(|| self.error(0, "the file is empty".into()))
    }

    fn not_json(&self, error: &ParseError) -> Problem {
        let (start, kind) = (error.range().start, error.kind().to_string());
        let rest = self.text.get(start..).unwrap_or_default();
        let culprit = match rest.split([' ', ',', '\r', '\n']).next() {
            Some(word) if kind.starts_with("Unexpected") && !word.is_empty() => {
                format!(", at `{}`", brief(word))
            }
            _ => String::new(),
        };
        self.error(start, format!("not valid JSON: {kind}{culprit}"))
    }

    fn error(&self, offset: usize, message: String) -> Problem {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let line = before.matches('\n').count() + 1;
        let column = before.rsplit('\n').next().unwrap_or("").chars().count() + 1;
        Problem { place: Some((line as u32, column as u32)), ..Problem::whole(&self.name, message) }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("larger than {} MB", MAX_BYTES >> 20)]
struct TooLarge;

/// The offset of the deepest part of `path` that exists. `@12` is that offset itself.
fn locate(tree: &Node, path: &str) -> usize {
    if let Some(offset) = path.strip_prefix('@').and_then(|offset| offset.parse().ok()) {
        return offset;
    }
    let (mut node, mut offset) = (tree, tree.start());
    for key in path.split('/') {
        let child = match node {
            Node::Object(object) => {
                let alike = || {
                    object.properties.iter().find(|it| it.name.as_str().eq_ignore_ascii_case(key))
                };
                object.get(key).or_else(alike).map(|prop| (&prop.value, prop.start()))
            }
            Node::Array(array) => {
                let element = key.parse().ok().and_then(|i: usize| array.elements.get(i));
                element.map(|element| (element, element.start()))
            }
            _ => None,
        };
        let Some(child) = child else { break };
        (node, offset) = child;
    }
    offset
}

fn find_repeated_keys(node: &Node, found: &mut Findings) {
    match node {
        Node::Array(array) => array.elements.iter().for_each(|e| find_repeated_keys(e, found)),
        Node::Object(object) => {
            let mut seen = BTreeSet::new();
            for prop in &object.properties {
                let key = prop.name.as_str();
                if !seen.insert(key) && !found.is_full() {
                    found.error(
                        format!("@{}", prop.start()),
                        format!("`{}` is given twice", brief(key)),
                    );
                }
                find_repeated_keys(&prop.value, found);
            }
        }
        _ => {}
    }
}
