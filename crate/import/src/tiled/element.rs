//! XML as a tree whose errors have a line and a column.

use crate::limits::MAX_XML_DEPTH;
use custodian_model::clipped;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

/// An offset in the text, and what is wrong there.
pub type Fault = (usize, String);

#[derive(Default)]
pub struct Element {
    pub name: String,
    pub text: String,
    pub children: Vec<Element>,
    attributes: Vec<(String, String)>,
    offset: usize,
}

impl Element {
    pub fn parse(xml: &str) -> Result<Self, Fault> {
        let (mut reader, mut open) = (Reader::from_str(xml), Vec::<Self>::new());
        reader.config_mut().expand_empty_elements = true;
        loop {
            let offset = reader.buffer_position() as usize;
            let cut_off = || (offset, "the file is cut off before its end".to_owned());
            let invalid = |error: quick_xml::Error| match xml.as_bytes()[offset..].contains(&b'>') {
                true => (offset, format!("not valid XML: {}", clipped(&error.to_string(), 160))),
                false => cut_off(),
            };
            match (reader.read_event().map_err(invalid)?, open.len()) {
                (Event::Start(_), MAX_XML_DEPTH) => {
                    return Err((offset, format!("it is nested more than {MAX_XML_DEPTH} deep")));
                }
                (Event::Start(tag), _) => open.push(Self::open(&tag, offset).map_err(invalid)?),
                (Event::End(_), 1) => return Ok(open.remove(0)),
                (Event::End(_), depth @ 2..) => {
                    let closed = open.remove(depth - 1);
                    open[depth - 2].children.push(closed);
                }
                (Event::Text(text), depth @ 1..) => open[depth - 1].add_text(&text),
                (Event::CData(text), depth @ 1..) => open[depth - 1].add_text(&text),
                (Event::Eof, _) => return Err(cut_off()),
                _ => {}
            }
        }
    }

    fn open(tag: &BytesStart, offset: usize) -> Result<Self, quick_xml::Error> {
        let mut element = Self { name: tag.name().0.into(), offset, ..Self::default() };
        // The check for repeated keys takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
            element.attributes.push((attribute.key.0.into(), value.into()));
        }
        Ok(element)
    }

    fn add_text(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.text.push_str(text);
        }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.attributes.iter().find(|(name, _)| name == key).map(|(_, value)| value.clone())
    }

    pub fn word(&self, key: &str) -> String {
        self.get(key).unwrap_or_default()
    }

    pub fn optional(&self, key: &str) -> Result<Option<f64>, Fault> {
        self.get(key).map(|value| self.parsed(key, &value)).transpose()
    }

    /// Zero if it is absent.
    pub fn number(&self, key: &str) -> Result<f64, Fault> {
        self.optional(key).map(Option::unwrap_or_default)
    }

    pub fn optional_whole<T: TryFrom<i64>>(&self, key: &str) -> Result<Option<T>, Fault> {
        self.get(key).map(|value| self.parsed_whole(key, &value)).transpose()
    }

    /// Zero if it is absent.
    pub fn whole<T: TryFrom<i64> + Default>(&self, key: &str) -> Result<T, Fault> {
        self.optional_whole(key).map(Option::unwrap_or_default)
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        self.get(key).map(|value| matches!(value.trim(), "1" | "true"))
    }

    pub fn parsed_whole<T: TryFrom<i64>>(&self, what: &str, value: &str) -> Result<T, Fault> {
        crate::text::whole(self.parsed(what, value)?).ok_or_else(|| self.bad_number(what, value))
    }

    pub fn parsed(&self, what: &str, value: &str) -> Result<f64, Fault> {
        value.trim().parse().map_err(|_| self.bad_number(what, value))
    }

    fn bad_number(&self, what: &str, value: &str) -> Fault {
        let (value, name) = (clipped(value.trim(), 30), clipped(&self.name, 30));
        self.fault(format!("`{value}` is not a valid number for `{what}` in <{name}>"))
    }

    pub fn fault(&self, message: String) -> Fault {
        (self.offset, message)
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &'static str) -> Option<&Self> {
        self.all(name).next()
    }
}
