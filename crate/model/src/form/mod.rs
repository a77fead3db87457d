//! What JSON must look like to be a level or a scenario.
//!
//! Each key is declared once, as a field of a struct inside `object!` or of an action inside
//! `actions!`. Those macros, in `declare.rs`, describe it as a [`Key`] with a [`Form`]. The reader,
//! the [JSON Schemas](crate::schema) and the editor's fields all work from that description.

#[macro_use]
mod declare;
mod key;
mod reader;
mod repairs;
#[cfg(test)]
mod tests;

pub use key::{Hint, Key, Object};
pub(crate) use key::{default_of, with_defaults};
pub(crate) use reader::Reader;

use crate::limits::{MAX_NAME, MAX_NAMES};
use crate::words::Words;
use crate::{Action, Adjustment, BotKind, Driver, Level, Overrides, Pattern, Point, Tape};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// The form of a level file.
pub static LEVEL: Form = Level::FORM;

/// What a value in a file must look like.
#[derive(Debug, Clone, Copy)]
pub enum Form {
    /// Text of at most so many characters.
    Text(usize),
    /// Any number.
    Number,
    /// A whole number from 0 up to this.
    Whole(u64),
    /// `true` or `false`.
    Switch,
    /// One of these words, in any letter case.
    Word(&'static Words),
    /// `[x, y]`.
    Point,
    /// A list of exactly two, with what to call it in a message.
    Pair(&'static [Form; 2], &'static str),
    /// A list of at most so many.
    List(&'static Form, usize),
    /// An object with these keys and no others.
    Object(&'static Object),
    /// An object whose keys are machines' ids.
    ById(&'static Form),
    /// An object with these keys, `do`, and the keys of the action that `do` names.
    Action(&'static Object),
    /// The name of a file's format, in any letter case.
    Format(&'static str),
    /// A format's version, which is known to be no newer than this build.
    Version,
    /// The name of a bot, shipped or saved.
    Bot,
    /// Who moves the player: one of [`Driver::names`], or a saved bot's name.
    Driver,
    /// Settings by the keys of the tuning table.
    Tuning,
    /// Fields that a line of the trace must have.
    Pattern,
    /// Recorded controls, as text.
    Controls,
    /// A level written in place, or the name or path of one.
    LevelOrName,
}

impl Form {
    /// The keys of an object, or of each object in a list. Other forms have none.
    pub fn keys(self) -> &'static [Key] {
        match self {
            Form::Object(object) => object.keys,
            Form::List(item, _) => item.keys(),
            _ => &[],
        }
    }

    /// The words that it may be. Empty unless it is a choice of words.
    fn words(self) -> Vec<&'static str> {
        match self {
            Form::Word(words) => words.names.to_vec(),
            Form::Format(name) => vec![name],
            Form::Bot => BotKind::WORDS.names.to_vec(),
            Form::Driver => Driver::names(),
            _ => Vec::new(),
        }
    }

    /// What it is, to follow "expected".
    fn name(self) -> &'static str {
        match self {
            Form::Text(_) | Form::Controls => "text in quotes",
            Form::Number => "a number",
            Form::Whole(_) => "a whole number, 0 or more",
            Form::Version => "the number 1",
            Form::Switch => "true or false",
            Form::Word(_) | Form::Format(_) | Form::Bot | Form::Driver => "a word in quotes",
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
    fn stand_in(self) -> Value {
        match self {
            Form::Text(_) | Form::LevelOrName => "?".into(),
            Form::Controls => "".into(),
            // It is in every range, and nothing real is likely to stand just there.
            Form::Number => 0.4321.into(),
            Form::Whole(_) | Form::Version => 1.into(),
            Form::Switch => false.into(),
            Form::Word(_) | Form::Format(_) | Form::Bot | Form::Driver => self.words()[0].into(),
            Form::Point => Value::Array(vec![Form::Number.stand_in(); 2]),
            Form::Pair(forms, _) => forms.iter().map(|form| form.stand_in()).collect(),
            Form::List(..) => Value::Array(Vec::new()),
            Form::Object(object) => stand_ins(object.keys),
            Form::Action(beside) => {
                let mut action = stand_ins(beside.keys);
                action[Action::DO.name] = HARMLESS_ACTION.into();
                action
            }
            Form::ById(_) | Form::Tuning | Form::Pattern => Map::new().into(),
        }
    }
}

/// It has no keys and names nothing, so no later check can find fault with it.
const HARMLESS_ACTION: &str = "lose_completion";

/// An object with a stand-in for each required key.
fn stand_ins(keys: &[Key]) -> Value {
    let mut object = Map::new();
    for key in keys.iter().filter(|key| key.is_required()) {
        object.insert(key.name.into(), key.form.stand_in());
    }
    object.into()
}

/// The value at a key in any letter case, or else null.
pub(crate) fn field<'a>(json: &'a Value, key: &str) -> &'a Value {
    let found = json.as_object().into_iter().flatten().find(|it| it.0.eq_ignore_ascii_case(key));
    found.map_or(&Value::Null, |(_, value)| value)
}

/// A type that a file can hold. `object!`, `actions!` and `named!` implement it.
pub trait HasForm {
    /// How a file writes it.
    const FORM: Form;
    /// Whether `null` is one of its values.
    const IS_NULLABLE: bool = false;
}

impl<T: HasForm> HasForm for Option<T> {
    const FORM: Form = T::FORM;
    const IS_NULLABLE: bool = true;
}

// Every list and text has a limit, so that a new key cannot make a file costly to open.
// `#[key(most = …)]` sets another.
impl<T: HasForm> HasForm for Vec<T> {
    const FORM: Form = Form::List(&T::FORM, MAX_NAMES);
}

macro_rules! forms {
    ($($type:ty => $form:expr,)*) => {$(
        impl HasForm for $type {
            const FORM: Form = $form;
        }
    )*};
}

forms! {
    String => Form::Text(MAX_NAME),
    f64 => Form::Number,
    u32 => Form::Whole(u32::MAX as u64),
    u64 => Form::Whole(u64::MAX),
    bool => Form::Switch,
    Point => Form::Point,
    BTreeMap<String, Adjustment> => Form::ById(&Adjustment::FORM),
    Driver => Form::Driver,
    Overrides => Form::Tuning,
    Pattern => Form::Pattern,
    Tape => Form::Controls,
    crate::LevelRef => Form::LevelOrName,
}
