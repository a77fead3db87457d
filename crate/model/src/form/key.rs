//! One key of an object in a file: all that the reader, the schema and the editor know of it.

use super::{Form, HasForm};
use crate::words::prose;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// A kind of object in a file, such as a room.
#[derive(Debug)]
pub struct Object {
    /// Its name in the schema.
    pub title: &'static str,
    /// Its doc comment.
    pub doc: &'static str,
    /// In the order in which they are saved.
    pub keys: &'static [Key],
}

/// A key of an [`Object`].
#[derive(Debug, Clone, Copy)]
pub struct Key {
    /// As files spell it.
    pub name: &'static str,
    /// What its value must look like.
    pub form: Form,
    /// What the editor needs to know beyond its form.
    pub hint: Hint,
    pub(crate) doc: &'static str,
    pub(crate) is_nullable: bool,
    editor_help: Option<&'static str>,
    /// `None` if the key is required.
    default: Option<fn() -> Value>,
}

/// How the editor offers a key.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hint {
    /// Its form says enough.
    Plain,
    /// A designer does not set it.
    Hidden,
    /// Text that several pieces share, so the values in use are offered.
    Shared,
    /// It names one or more other pieces of the level.
    Names {
        /// The level's list that holds them.
        list: &'static str,
        /// The key in which they bear the name.
        by: &'static str,
    },
    /// A number within a range.
    Range {
        /// The least value.
        min: f64,
        /// The greatest value.
        max: f64,
        /// What one press of an arrow adds.
        step: f64,
        /// Shown after the number.
        unit: &'static str,
    },
}

impl Key {
    /// A key that holds a `T`. As with serde, it is required unless that is an `Option`.
    pub const fn of<T: HasForm>(name: &'static str, doc: &'static str) -> Self {
        Self {
            name,
            form: T::FORM,
            hint: Hint::Plain,
            doc,
            is_nullable: T::IS_NULLABLE,
            editor_help: None,
            default: if T::IS_NULLABLE { Some(|| Value::Null) } else { None },
        }
    }

    /// Whether every such object must have it.
    pub fn is_required(&self) -> bool {
        self.default.is_none()
    }

    /// What it is when left out. Null if it is required, or if leaving it out means none.
    pub fn default_value(&self) -> Value {
        self.default.map_or(Value::Null, |default| default())
    }

    /// What the editor says of it: its doc comment without the last full stop, unless it was given
    /// other words.
    pub fn help_text(&self) -> String {
        match self.editor_help {
            Some(help) => help.into(),
            None => prose(self.doc).replace('\n', " ").trim_end_matches('.').into(),
        }
    }

    pub(crate) const fn renamed(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub(crate) const fn optional(self, default: fn() -> Value) -> Self {
        Self { default: Some(default), ..self }
    }
}

/// The options of `#[key(…)]`. Each is the method of the same name.
impl Key {
    /// The most characters in a text, or entries in a list.
    pub(crate) const fn most(self, most: usize) -> Self {
        match self.form {
            Form::Text(_) => self.form(Form::Text(most)),
            Form::List(item, _) => self.form(Form::List(item, most)),
            _ => panic!("`most` is for a text or a list"),
        }
    }

    /// A narrower form than its type has.
    pub(crate) const fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    pub(crate) const fn hint(self, hint: Hint) -> Self {
        Self { hint, ..self }
    }

    /// Words for the editor, where the doc comment would not suit it.
    pub(crate) const fn help(self, help: &'static str) -> Self {
        Self { editor_help: Some(help), ..self }
    }
}

pub(crate) fn default_of<T: Default + Serialize>() -> Value {
    json!(T::default())
}

/// What serde reads from an object that has only its required keys.
pub(crate) fn with_defaults<T: HasForm + DeserializeOwned>() -> T {
    serde_json::from_value(T::FORM.stand_in()).expect("a stand-in has its form")
}
