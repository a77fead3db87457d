//! What JSON must look like to be a level or a scenario.
//!
//! serde stops at its first error, so [`Reader`] goes over the JSON before it. The reader reports
//! every fault and puts something harmless in its place, so that later checks can run too.

mod doubts;
mod reader;
mod table;
#[cfg(all(test, feature = "schema"))]
mod tests;

pub(crate) use reader::Reader;
pub(crate) use table::{LEVEL, SCENARIO};

use serde::de::{DeserializeOwned, value::StrDeserializer};
use serde_json::{Map, Value};

#[derive(Clone, Copy)]
pub(crate) enum Form {
    /// Of at most so many characters.
    Text(usize),
    Number,
    /// From 0 up to this.
    Whole(u64),
    /// A format's version, which is known to be no newer than this build.
    Version,
    Switch,
    /// One of these, in any letter case.
    Word(fn() -> Vec<&'static str>),
    Point,
    /// With what to call it.
    Pair(&'static [Form; 2], &'static str),
    /// Of at most so many.
    List(&'static Form, usize),
    Object(&'static [Field]),
    /// An object whose keys are machines' ids.
    ById(&'static Form),
    /// `do`, the keys of that action, and these.
    Action(&'static [Field]),
    Tuning,
    Pattern,
    Controls,
    LevelOrName,
}

#[derive(Clone, Copy)]
pub(crate) enum Field {
    Need(&'static str, Form),
    May(&'static str, Form),
}

impl Field {
    fn parts(self) -> (&'static str, Form) {
        let (Self::Need(key, form) | Self::May(key, form)) = self;
        (key, form)
    }
}

impl Form {
    /// What it is, to follow "expected".
    fn name(self) -> &'static str {
        match self {
            Form::Text(_) | Form::Controls => "text in quotes",
            Form::Number => "a number",
            Form::Whole(_) => "a whole number, 0 or more",
            Form::Version => "the number 1",
            Form::Switch => "true or false",
            Form::Word(_) => "a word in quotes",
            Form::Point => "a point, [x, y]",
            Form::Pair(_, name) => name,
            Form::List(..) => "a list in [ ]",
            Form::LevelOrName => "a level's name, a path, or a level written in place",
            Form::Object(_) | Form::ById(_) | Form::Action(_) | Form::Tuning | Form::Pattern => {
                "an object in { }"
            }
        }
    }

    /// Something of this form, to take the place of what is missing or unreadable.
    pub fn stand_in(self) -> Value {
        match self {
            Form::Text(_) | Form::LevelOrName => "?".into(),
            Form::Controls => "".into(),
            // It is in every range, and nothing real is likely to stand just there.
            Form::Number => 0.4321.into(),
            Form::Whole(_) | Form::Version => 1.into(),
            Form::Switch => false.into(),
            Form::Word(words) => words()[0].into(),
            Form::Point => Value::Array(vec![Form::Number.stand_in(); 2]),
            Form::Pair(forms, _) => forms.iter().map(|form| form.stand_in()).collect(),
            Form::List(..) => Value::Array(Vec::new()),
            Form::Object(fields) => stand_ins(fields),
            Form::Action(more) => {
                let mut action = stand_ins(more);
                action["do"] = "use".into();
                action
            }
            Form::ById(_) | Form::Tuning | Form::Pattern => Map::new().into(),
        }
    }
}

fn stand_ins(fields: &[Field]) -> Value {
    let mut object = Map::new();
    for field in fields {
        if let Field::Need(key, form) = *field {
            object.insert(key.into(), form.stand_in());
        }
    }
    object.into()
}

/// The value at a key in any letter case, or else null.
pub(crate) fn field<'a>(json: &'a Value, key: &str) -> &'a Value {
    let found = json.as_object().into_iter().flatten().find(|it| it.0.eq_ignore_ascii_case(key));
    found.map_or(&Value::Null, |(_, value)| value)
}

/// The words of an enum, which serde gives when it is offered another.
fn words_of<T: DeserializeOwned>() -> Vec<&'static str> {
    T::deserialize(StrDeserializer::<Words>::new("")).err().map_or(&[][..], |it| it.0).to_vec()
}

#[derive(Debug, thiserror::Error)]
#[error("an unknown word")]
struct Words(&'static [&'static str]);

impl serde::de::Error for Words {
    fn custom<T>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self(expected)
    }
}
