//! JSON text that can say on which line and column a value stands.

use crate::{Findings, Problem, Problems, Severity, suggest};
use jsonc_parser::ast::{ObjectProp, Value as Node};
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;
use std::collections::BTreeSet;

pub const MAX_BYTES: usize = 16 << 20;

/// Past this many, more problems are noise, and finding each one's line is slow.
const MAX_PROBLEMS: usize = 200;

#[derive(Debug, Clone)]
pub struct Source {
    pub name: String,
    text: String,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.trim_start_matches('\u{feff}').into() }
    }

    /// Reads UTF-8, or UTF-16 with a byte-order mark, as Windows tools save it.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > MAX_BYTES {
            return Err(Problem::whole(name, format!("larger than {} MB", MAX_BYTES >> 20)));
        }
        let wide = |unit: fn([u8; 2]) -> u16| {
            let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16(&units).ok()
        };
        let text = match bytes {
            [0xff, 0xfe, ..] => wide(u16::from_le_bytes),
            [0xfe, 0xff, ..] => wide(u16::from_be_bytes),
            _ => String::from_utf8(bytes.to_vec()).ok(),
        };
        let text = text.ok_or_else(|| Problem::whole(name, "not text; save it as UTF-8"))?;
        Ok(Self::new(name, &text))
    }

    pub(crate) fn json(&self) -> Result<Value, Problems> {
        let tree = self.tree()?;
        let mut repeats = Vec::new();
        find_repeated_keys(&tree, &mut repeats);
        let repeated = |prop: &&ObjectProp| {
            let message = format!("`{}` is given twice", prop.name.as_str());
            self.problem(Severity::Error, prop.start(), message)
        };
        Problems::sift(repeats.iter().take(MAX_PROBLEMS).map(repeated).collect())?;
        Ok(tree.into())
    }

    /// Converts this source's JSON, and places any error.
    pub(crate) fn typed<T: DeserializeOwned>(&self, json: &Value) -> Result<T, Problems> {
        serde_path_to_error::deserialize(json).map_err(|error| {
            let mut path: Vec<String> = error.path().iter().filter_map(segment).collect();
            let message = error.inner().to_string();
            // Inside a script step, serde's path stops at the step itself.
            if let Some(rest) = message.strip_prefix("unknown field `") {
                path.extend(rest.split('`').next().map(str::to_owned));
            }
            let mut findings = Findings::default();
            findings.error(path.join("/"), plain_words(&message));
            Problems(self.place("", findings))
        })
    }

    /// Gives each finding a line and column. `prefix` goes before each path.
    pub(crate) fn place(&self, prefix: &str, mut findings: Findings) -> Vec<Problem> {
        if findings.0.is_empty() {
            return Vec::new();
        }
        // Errors first, so that the cap cannot hide them all behind warnings.
        findings.0.sort_by_key(|(severity, ..)| *severity != Severity::Error);
        let tree = self.tree().ok();
        let place = |(severity, path, message)| {
            let offset = tree.as_ref().map_or(0, |tree| locate(tree, &format!("{prefix}{path}")));
            self.problem(severity, offset, message)
        };
        findings.0.into_iter().take(MAX_PROBLEMS).map(place).collect()
    }

    fn tree(&self) -> Result<Node<'_>, Problem> {
        let options = ParseOptions {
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
        let error = |offset, message| self.problem(Severity::Error, offset, message);
        let parsed =
            jsonc_parser::parse_to_ast(&self.text, &CollectOptions::default(), &options)
                .map_err(|e| error(e.range().start, format!("not valid JSON: {}", e.kind())))?;
        parsed.value.ok_or_else(|| error(0, "the file is empty".into()))
    }

    fn problem(&self, severity: Severity, offset: usize, message: String) -> Problem {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let line = before.matches('\n').count() + 1;
        let column = before.rsplit('\n').next().unwrap_or("").chars().count() + 1;
        let place = Some((line as u32, column as u32));
        Problem { severity, file: self.name.clone(), place, message }
    }
}

fn segment(segment: &Segment) -> Option<String> {
    match segment {
        Segment::Seq { index } => Some(index.to_string()),
        Segment::Map { key } => Some(key.clone()),
        _ => None,
    }
}

/// The offset of the deepest part of `path` that exists.
fn locate(tree: &Node, path: &str) -> usize {
    let (mut node, mut offset) = (tree, tree.start());
    for key in path.split('/') {
        let child = match node {
            Node::Object(object) => object.get(key).map(|prop| (&prop.value, prop.start())),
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

fn find_repeated_keys<'a>(node: &'a Node<'a>, found: &mut Vec<&'a ObjectProp<'a>>) {
    match node {
        Node::Array(array) => array.elements.iter().for_each(|e| find_repeated_keys(e, found)),
        Node::Object(object) => {
            let mut seen = BTreeSet::new();
            for prop in &object.properties {
                if !seen.insert(prop.name.as_str()) {
                    found.push(prop);
                }
                find_repeated_keys(&prop.value, found);
            }
        }
        _ => {}
    }
}

/// Turns serde's message into a designer's words.
fn plain_words(message: &str) -> String {
    const WORDS: [(&str, &str); 12] = [
        ("unknown field", "unknown key"),
        ("missing field", "missing key"),
        ("unknown variant", "unknown value"),
        ("invalid type: ", "found "),
        ("expected f64", "expected a number"),
        ("expected u32", "expected a whole number, 0 or more"),
        ("expected u64", "expected a whole number, 0 or more"),
        ("expected a sequence", "expected a list in [ ]"),
        ("expected an array of length 2", "expected a point, [x, y]"),
        ("expected fewer elements in array", "expected a point, [x, y]"),
        ("expected struct ", "expected an object in { }: "),
        ("found sequence", "found a list"),
    ];
    let mut quoted = message.split('`').skip(1).step_by(2);
    let hint = match quoted.next() {
        Some(word) if message.starts_with("unknown") => suggest(word, quoted),
        _ => String::new(),
    };
    let message = if hint.is_empty() { message } else { before(message, ", expected") };
    WORDS.iter().fold(message.to_owned(), |text, (from, to)| text.replace(from, to)) + &hint
}

fn before<'a>(text: &'a str, mark: &str) -> &'a str {
    text.split_once(mark).map_or(text, |(head, _)| head)
}
