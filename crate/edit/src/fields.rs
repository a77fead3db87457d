//! The fields that a designer can set, worked out from the keys of the level file.

use crate::List;
use crate::draft::Draft;
use crate::properties::{Control, FAR, Offer};
use crate::references::Reference;
use custodian_model::form::{self, Form, Hint, Key};
use custodian_model::{Disposition, Param};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// These lead a form, in this order. Any other key follows in the order of the file.
const FIRST: [&str; 10] = [
    "name",
    "text",
    "kind",
    "disposition",
    "dormant",
    "facing",
    "route",
    "stations",
    "zones",
    "avoid_tags",
];
/// These end a form, in this order.
const LAST: [&str; 2] = ["id", "tuning"];

/// The keys that are set in a form, in its order: those of a list's pieces, or else the level's own.
pub fn of(list: Option<List>) -> Vec<&'static Key> {
    let keys = list.map_or(form::LEVEL.keys(), List::keys);
    let mut fields: Vec<&Key> = keys.iter().filter(|key| is_field(key)).collect();
    fields.sort_by_cached_key(|key| {
        let among_first = FIRST.iter().position(|name| *name == key.name);
        let among_last = LAST.iter().position(|name| *name == key.name);
        (among_last, among_first.unwrap_or(FIRST.len()))
    });
    fields
}

/// Points, their storeys and pauses are not fields, since they are drawn and measured.
fn is_field(key: &Key) -> bool {
    let has_control = match key.form {
        Form::Text(_) | Form::Number | Form::Switch | Form::Word(_) | Form::Tuning => true,
        Form::List(item, _) => matches!(item, Form::Text(_) | Form::Word(_)),
        _ => false,
    };
    has_control && key.hint != Hint::Hidden && !names_storeys(key)
}

fn names_storeys(key: &Key) -> bool {
    matches!(key.hint, Hint::Names { list: "storeys", .. })
}

/// The control for a field that holds this value, or that is left out.
pub fn control(draft: &Draft, key: &Key, value: Option<&Value>) -> Control {
    let default = key.default_value();
    let value = value.unwrap_or(&default);
    let text = value.as_str().unwrap_or_default().to_owned();
    let items = value.as_array().into_iter().flatten();
    let words: Vec<String> = items.filter_map(Value::as_str).map(str::to_owned).collect();
    if let Some(reference) = Reference::of(key) {
        let mut options = reference.subject.offers(draft);
        if reference.holds_several {
            return Control::Several { value: words, options };
        }
        options.insert(0, Offer::new("", "none"));
        return Control::Choice { value: text, options };
    }
    match key.form {
        Form::Number => number(key.hint, value.as_f64().unwrap_or_default()),
        Form::Switch => Control::Tick { value: *value == true },
        Form::Word(choices) => {
            Control::Choice { value: text, options: options(key, choices.names) }
        }
        Form::List(Form::Word(choices), _) => {
            let options = choices.names.iter().map(|word| Offer::new(word, entrant(word)));
            Control::Ticks { value: words, options: options.collect() }
        }
        Form::List(..) => Control::Text { value: words.join(", "), offers: Vec::new() },
        Form::Tuning => tuning(value, true),
        _ => Control::Text { value: text, offers: offers(draft, key) },
    }
}

/// Sliders for one machine, or else for a beat to set for all. The floor is baked for one radius.
pub fn tuning(value: &Value, is_for_one: bool) -> Control {
    let may_be_set =
        |param: &&Param| **param != Param::BodyRadius && !(is_for_one && param.is_world());
    let keys = Param::ALL.iter().filter(may_be_set).map(|param| param.key()).collect();
    Control::Tuning { value: value.clone(), keys }
}

/// One of a file's keys or words, as the page writes it.
pub fn shown(word: &str) -> &str {
    match word {
        "maniple" => "squad",
        _ if word == Disposition::Procedural.name() => Disposition::Procedural.label(),
        other => other,
    }
}

/// One to whom a room can be closed, as the page writes it.
pub fn entrant(word: &str) -> &str {
    match word {
        "custodian" => "Custodians",
        "bob" => "BOBs",
        "pacifier" => "Pacifiers",
        other => other,
    }
}

/// What a file holds for a value that came from a control. Null leaves the key out.
pub fn as_in_a_file(key: &Key, value: Value) -> Value {
    let Some(text) = value.as_str().map(str::trim) else { return value };
    if text.is_empty() {
        // An empty id or text is refused in plainer words than a missing one.
        return if key.is_required() { json!("") } else { Value::Null };
    }
    if Reference::of(key).is_some() {
        return value;
    }
    match key.form {
        Form::List(..) => text.split(',').map(str::trim).filter(|it| !it.is_empty()).collect(),
        Form::Text(_) => json!(text),
        _ => value,
    }
}

fn number(hint: Hint, value: f64) -> Control {
    match hint {
        Hint::Range { min, max, step, unit } => Control::Number { value, min, max, step, unit },
        _ => Control::Number { value, min: -FAR, max: FAR, step: 0.1, unit: "" },
    }
}

/// What leaving the key out means comes first. Where that is none, it is the empty option.
fn options(key: &Key, words: &[&str]) -> Vec<Offer> {
    let mut options = Vec::from_iter(words.iter().map(|word| Offer::word(word)));
    // Surfaces go from quiet to loud, which is worth more than having the usual one first.
    if !key.is_required() && key.name != "surface" {
        let default = key.default_value();
        options.retain(|option| default != option.value);
        options.insert(0, default.as_str().map_or(Offer::new("", "none"), Offer::word));
    }
    options
}

/// The values in use, if pieces share this key.
fn offers(draft: &Draft, key: &Key) -> Vec<String> {
    if key.hint != Hint::Shared {
        return Vec::new();
    }
    let in_use: BTreeSet<&str> =
        draft.everything().filter_map(|piece| piece.text(key.name)).collect();
    in_use.into_iter().map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use custodian_model::{NoFiles, load, shipped};

    fn hospital() -> Draft {
        Draft::new(&load(shipped::level("hospital").unwrap(), &NoFiles).unwrap().setup.level)
    }

    #[test]
    fn a_form_starts_with_what_matters_most_and_leaves_out_what_is_drawn() {
        let names = |list| Vec::from_iter(of(list).iter().map(|key| key.name)).join(" ");
        assert_eq!(names(None), "name");
        assert_eq!(names(Some(List::Routes)), "id");
        assert_eq!(names(Some(List::Markers)), "name kind facing tags id");
        assert!(names(Some(List::Machines)).ends_with(" id tuning"));
    }

    #[test]
    fn a_choice_starts_with_what_leaving_it_out_means() {
        let options_of = |list: List, name| {
            let key = list.keys().iter().find(|key| key.name == name).unwrap();
            match control(&hospital(), key, None) {
                Control::Choice { options, .. } => {
                    Vec::from_iter(options.into_iter().map(|it| it.value))
                }
                other => panic!("{other:?}"),
            }
        };
        assert_eq!(options_of(List::Openings, "state"), ["closed", "open", "locked"]);
        assert_eq!(options_of(List::Obstacles, "look")[..2], ["", "bed"]);
        assert_eq!(options_of(List::Props, "kind")[0], "tannoy");
    }
}
