//! Brings JSON to its form, and notes every way in which it fell short.
//!
//! serde stops at its first error, so [`Reader`] goes over the JSON before it. The reader reports
//! every fault and puts something harmless in its place, so that later checks can run too.

use super::repairs::Repairs;
use super::{Form, HARMLESS_ACTION, HasForm, Key, Object, field, with_defaults};
use crate::limits::{MAX_MACHINES, MAX_PATTERN_VALUES, MAX_PROBLEMS, MAX_TEXT};
use crate::text::{brief, nearest, shown};
use crate::{Action, Findings, Param, Tape, Unit};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::fmt::{Display, Write};

/// The fields of a trace that hold keywords, and never ids or names.
const KEYWORD_FIELDS: &str = "activity alert axis claims context disposition do event failed from \
    gait gate kind outcome owner param phase purpose reason role shape source speaker state tactic to";

#[derive(Default)]
pub(crate) struct Reader {
    pub found: Findings,
    pub repairs: Repairs,
    path: String,
    /// Under a key whose meaning is a guess, nothing more is reported.
    quiet: bool,
    pattern_values: usize,
}

impl Reader {
    /// Afterwards serde accepts the JSON, unless the reader gave up. A level inside a scenario is
    /// left as it is.
    pub fn read(json: &mut Value, form: Form) -> Self {
        let mut reader = Self::default();
        reader.value(json, form);
        reader
    }

    /// What was read. If the reader gave up, it is all a stand-in.
    pub fn typed<T: HasForm + DeserializeOwned>(&mut self, json: Value) -> T {
        let gave_up = self.gave_up();
        serde_json::from_value(if gave_up { Value::Null } else { json }).unwrap_or_else(|error| {
            self.quiet = !self.found.0.is_empty();
            self.lose(error.to_string());
            with_defaults()
        })
    }

    /// There is more wrong than anyone would read.
    fn gave_up(&self) -> bool {
        let repairs = self.repairs.guessed.len() + self.repairs.lost.len();
        self.found.is_full() || repairs > 3 * MAX_PROBLEMS
    }

    fn value(&mut self, value: &mut Value, form: Form) {
        match (form, &mut *value) {
            _ if self.gave_up() => {}
            (Form::Text(most), Value::String(text)) => self.text(text, most),
            (Form::LevelOrName, Value::String(text)) => self.text(text, MAX_TEXT),
            (Form::LevelOrName, Value::Object(_)) | (Form::Switch, Value::Bool(_)) => {}
            // Adding 0 turns -0 into 0.
            (Form::Number, Value::Number(n)) => *value = (n.as_f64().unwrap_or(0.0) + 0.0).into(),
            (Form::Whole(most), Value::Number(_)) => match whole(value) {
                Some(n) if n <= most => *value = n.into(),
                _ if value.as_f64() < Some(most as f64) => self.mismatch(value, form),
                _ => self.replace(value, form, format!("{} is more than {most}", what(value))),
            },
            (Form::Version, Value::Number(n)) if n.as_f64() == Some(1.0) => *value = 1.into(),
            // Whether the scenario has such a bot is checked once it has been read.
            (Form::Bot | Form::Driver, Value::String(name))
                if matches!(crate::BotKind::named(name), Ok(crate::BotKind::Saved(_))) => {}
            (Form::Word(_) | Form::Format(_) | Form::Bot | Form::Driver, Value::String(word)) => {
                self.word(word, &form.words());
            }
            (Form::Point, Value::Array(items)) if items.len() == 2 => {
                self.items(items, &[Form::Number]);
            }
            (Form::Pair(forms, _), Value::Array(items)) if items.len() == 2 => {
                self.items(items, forms);
            }
            (Form::List(_, most), Value::Array(items)) if items.len() > most => {
                let message = self.too_many(items.len(), "entries", most);
                self.replace(value, form, message);
            }
            (Form::List(item, _), Value::Array(items)) => self.items(items, &[*item]),
            (Form::Object(kind), Value::Object(object)) => self.object(object, kind.keys),
            (Form::ById(_), Value::Object(object)) if object.len() > MAX_MACHINES => {
                let message = self.too_many(object.len(), "entries", MAX_MACHINES);
                self.replace(value, form, message);
            }
            (Form::ById(item), Value::Object(object)) => {
                for (id, value) in object {
                    self.child(id, value, *item);
                }
            }
            (Form::Action(beside), Value::Object(_)) => self.action(value, beside.keys),
            (Form::Tuning, Value::Object(object)) => self.tuning(object),
            (Form::Pattern, Value::Object(_)) => self.pattern(value),
            (Form::Controls, Value::String(text)) => {
                if let Err(message) = Tape::try_from(text.clone()) {
                    self.replace(value, form, message);
                }
            }
            _ => self.mismatch(value, form),
        }
    }

    /// Runs `read` one step further down the path.
    fn at(&mut self, key: &dyn Display, read: &mut dyn FnMut(&mut Self)) {
        let length = self.path.len();
        let quiet = self.quiet;
        let slash = if length == 0 { "" } else { "/" };
        write!(self.path, "{slash}{key}").expect("writing to a string cannot fail");
        read(self);
        self.path.truncate(length);
        self.quiet = quiet;
    }

    fn child(&mut self, key: &dyn Display, value: &mut Value, form: Form) {
        self.at(key, &mut |reader| reader.value(value, form));
    }

    fn items(&mut self, items: &mut [Value], forms: &[Form]) {
        for (i, item) in items.iter_mut().enumerate() {
            self.child(&i, item, forms[i % forms.len()]);
        }
    }

    fn text(&mut self, text: &mut String, most: usize) {
        let length = text.chars().count();
        if length > most {
            self.guess(self.too_many(length, "characters", most));
            *text = brief(text);
        }
    }

    fn word(&mut self, word: &mut String, words: &[&str]) {
        if let Some(known) = words.iter().find(|it| it.eq_ignore_ascii_case(word)) {
            return (*known).clone_into(word);
        }
        let near = nearest(word, &mut words.iter().copied());
        let message = unknown("value", word, near, words);
        if near.is_some() {
            self.guess(message)
        } else {
            self.lose(message)
        }
        near.unwrap_or(words[0]).clone_into(word);
    }

    fn object(&mut self, object: &mut Map<String, Value>, keys: &[Key]) {
        let mut strangers = Vec::new();
        for (written, mut value) in std::mem::take(object) {
            match keys.iter().find(|key| key.name.eq_ignore_ascii_case(&written)) {
                None => strangers.push((written, value)),
                Some(key) if value.is_null() && !key.is_required() => {}
                Some(key) => {
                    self.child(&key.name, &mut value, key.form);
                    self.insert(object, &written, key.name, value);
                }
            }
        }
        for (written, value) in strangers.into_iter().take(MAX_PROBLEMS + 1) {
            self.stranger(object, keys, &written, value);
        }
        for key in keys {
            if key.is_required() && !object.contains_key(key.name) {
                self.at(&key.name, &mut |reader| {
                    reader.lose(format!("missing key `{}`", key.name))
                });
                object.insert(key.name.into(), key.form.stand_in());
            }
        }
    }

    /// Keys that differ only in letter case are the same key.
    fn insert(&mut self, object: &mut Map<String, Value>, written: &str, name: &str, value: Value) {
        if object.insert(name.into(), value).is_some() {
            self.at(&written, &mut |reader| reader.guess(format!("`{name}` is given twice")));
        }
    }

    /// An unknown key that is like one that is absent is read as that one.
    fn stranger(
        &mut self,
        object: &mut Map<String, Value>,
        keys: &[Key],
        written: &str,
        mut value: Value,
    ) {
        let names: Vec<&str> = keys.iter().map(|key| key.name).collect();
        let near = nearest(written, &mut names.iter().copied());
        self.at(&written, &mut |reader| reader.guess(unknown("key", written, near, &names)));
        let meant = keys.iter().find(|key| Some(key.name) == near);
        if let Some(key) = meant.filter(|key| !object.contains_key(key.name)) {
            self.at(&key.name, &mut |reader| {
                reader.quiet = true;
                reader.guess(String::new());
                reader.value(&mut value, key.form);
            });
            object.insert(key.name.into(), value);
        }
    }

    fn action(&mut self, value: &mut Value, beside: &[Key]) {
        let meant = meant_action(value);
        let Value::Object(object) = value else { return };
        let mut keys = [beside, &[Action::DO]].concat();
        match meant {
            Some(action) => keys.extend(action.keys),
            // There is no telling which other keys belong.
            None => object.retain(|it, _| keys.iter().any(|key| key.name.eq_ignore_ascii_case(it))),
        }
        self.object(object, &keys);
        let word = meant.map_or(HARMLESS_ACTION, |action| action.title);
        object.insert(Action::DO.name.into(), word.into());
    }

    fn tuning(&mut self, object: &mut Map<String, Value>) {
        for (key, mut value) in std::mem::take(object) {
            match Param::find(&key) {
                _ if self.gave_up() => return,
                Err(message) => self.at(&key, &mut |reader| reader.guess(message.clone())),
                Ok(param) => {
                    // A number for a switch, or the reverse, is for `Overrides` to judge.
                    let is_switch = param.info().unit == Unit::Switch && !value.is_number();
                    let form =
                        if is_switch || value.is_boolean() { Form::Switch } else { Form::Number };
                    self.child(&param.key(), &mut value, form);
                    self.insert(object, &key, param.key(), value);
                }
            }
        }
    }

    fn pattern(&mut self, value: &mut Value) {
        let before = self.pattern_values;
        self.pattern_values += lower_keywords(value, false);
        if before <= MAX_PATTERN_VALUES && self.pattern_values > MAX_PATTERN_VALUES {
            self.report(format!("the patterns hold more than {MAX_PATTERN_VALUES} values in all"));
            self.repairs.lost.push(self.path.split('/').next().unwrap_or_default().into());
        }
        if self.pattern_values > MAX_PATTERN_VALUES {
            *value = Form::Pattern.stand_in();
        }
    }

    fn mismatch(&mut self, value: &mut Value, form: Form) {
        let message = format!("found {}, expected {}", what(value), form.name());
        let meant = match (form, value.take()) {
            (Form::Number | Form::Whole(_), Value::String(text)) => {
                text.trim().parse::<f64>().ok().map(Value::from)
            }
            (Form::Text(_), Value::Number(number)) => Some(number.to_string().into()),
            (Form::List(..), one @ (Value::String(_) | Value::Object(_))) => {
                Some(Value::Array(vec![one]))
            }
            _ => None,
        };
        let Some(meant) = meant else { return self.replace(value, form, message) };
        self.guess(message);
        *value = meant;
        let quiet = std::mem::replace(&mut self.quiet, true);
        self.value(value, form);
        self.quiet = quiet;
    }

    fn too_many(&self, count: usize, things: &str, most: usize) -> String {
        let key = self.path.rsplit('/').find(|it| it.parse::<usize>().is_err()).unwrap_or_default();
        format!("`{key}` has {count} {things}, but may have {most}")
    }

    fn replace(&mut self, value: &mut Value, form: Form, message: String) {
        self.lose(message);
        *value = form.stand_in();
    }

    fn guess(&mut self, message: String) {
        self.repairs.guessed.push(self.path.clone());
        self.report(message);
    }

    fn lose(&mut self, message: String) {
        self.repairs.lost.push(self.path.clone());
        self.report(message);
    }

    fn report(&mut self, message: String) {
        if !self.quiet {
            self.found.error(self.path.clone(), message);
        }
    }
}

/// The action that an object names, or nearly names.
fn meant_action(value: &Value) -> Option<&'static Object> {
    let Some(word) = field(value, Action::DO.name).as_str() else {
        // If `do` is misspelt, its value still tells which action this is.
        return value.as_object()?.values().filter_map(Value::as_str).find_map(action_named);
    };
    let mut names = Action::KINDS.iter().map(|action| action.title);
    action_named(&word.to_ascii_lowercase()).or_else(|| action_named(nearest(word, &mut names)?))
}

fn action_named(word: &str) -> Option<&'static Object> {
    Action::KINDS.iter().find(|action| action.title == word)
}

/// Some tools write 7 as 7.0.
fn whole(number: &Value) -> Option<u64> {
    let exact = |n: &f64| n.fract() == 0.0 && (0.0..9e15).contains(n);
    number.as_u64().or(number.as_f64().filter(exact).map(|n| n as u64))
}

fn unknown(thing: &str, word: &str, near: Option<&str>, known: &[&str]) -> String {
    let word = brief(word);
    match near {
        Some(near) => format!("unknown {thing} `{word}`; did you mean `{near}`?"),
        None => format!("unknown {thing} `{word}`, expected one of `{}`", known.join("`, `")),
    }
}

/// What it is, to follow "found".
fn what(value: &Value) -> String {
    match value {
        Value::String(text) => format!("string \"{}\"", brief(text)),
        Value::Number(number) => format!("the number {}", shown(number.as_f64().unwrap_or(0.0))),
        Value::Array(items) => format!("a list of {}", items.len()),
        Value::Object(_) => "an object".into(),
        Value::Bool(_) | Value::Null => value.to_string(),
    }
}

/// Returns how many values the pattern holds.
fn lower_keywords(pattern: &mut Value, is_keyword: bool) -> usize {
    let mut count = 1;
    match pattern {
        Value::String(word) if is_keyword => word.make_ascii_lowercase(),
        Value::Array(items) => {
            for item in items {
                count += lower_keywords(item, is_keyword);
            }
        }
        Value::Object(object) => {
            for (key, mut value) in std::mem::take(object) {
                let key = key.to_ascii_lowercase();
                let holds_keywords = KEYWORD_FIELDS.split(' ').any(|field| field == key);
                count += lower_keywords(&mut value, holds_keywords || (is_keyword && key == "any"));
                object.insert(key, value);
            }
        }
        _ => {}
    }
    count
}
