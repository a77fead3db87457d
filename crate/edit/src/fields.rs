//! The fields that a designer can set, worked out from the keys of the level file.

use crate::List;
use crate::draft::Draft;
use crate::properties::{Control, FAR};
use crate::references::Reference;
use custodian_model::form::{self, Form, Hint, Key};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// These lead a form, in this order. Any other key follows in the order of the file.
const FIRST: [&str; 8] =
    ["name", "kind", "disposition", "facing", "route", "stations", "zones", "avoid_tags"];
/// These end a form, in this order.
const LAST: [&str; 2] = ["id", "tuning"];

/// A switch is offered as a choice of these two.
const OFF: &str = "no";
const ON: &str = "yes";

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

/// Points and pauses are not fields, since they are drawn and measured.
fn is_field(key: &Key) -> bool {
    let has_control = match key.form {
        Form::Text(_) | Form::Number | Form::Switch | Form::Word(_) | Form::Tuning => true,
        Form::List(item, _) => matches!(item, Form::Text(_) | Form::Word(_)),
        _ => false,
    };
    has_control && key.hint != Hint::Hidden
}

/// The control for a field that holds this value, or that is left out.
pub fn control(draft: &Draft, key: &Key, value: Option<&Value>) -> Control {
    let default = key.default_value();
    let value = value.unwrap_or(&default);
    let text = value.as_str().unwrap_or_default().to_owned();
    let items = value.as_array().into_iter().flatten();
    let words: Vec<String> = items.filter_map(Value::as_str).map(str::to_owned).collect();
    if let Some(reference) = Reference::of(key) {
        let mut options = Vec::from_iter(reference.known(draft));
        if reference.holds_several {
            return Control::Several { value: words, options };
        }
        options.insert(0, String::new());
        return Control::Choice { value: text, options };
    }
    match key.form {
        Form::Number => number(key.hint, value.as_f64().unwrap_or_default()),
        Form::Switch => {
            let value = if *value == true { ON } else { OFF };
            Control::Choice { value: value.into(), options: owned(&[OFF, ON]) }
        }
        Form::Word(choices) => {
            Control::Choice { value: text, options: options(key, choices.names) }
        }
        Form::List(Form::Word(choices), _) => {
            Control::Several { value: words, options: owned(choices.names) }
        }
        Form::List(..) => Control::Text { value: words.join(", "), offers: Vec::new() },
        Form::Tuning => Control::Tuning { value: value.clone() },
        _ => Control::Text { value: text, offers: offers(draft, key) },
    }
}

/// What a file holds for a value that came from a control. Null leaves the key out.
pub fn as_in_a_file(key: &Key, value: Value) -> Value {
    let Some(text) = value.as_str().map(str::trim) else { return value };
    if text.is_empty() {
        // An empty id is refused in plainer words than a missing one.
        return if key.name == "id" { json!("") } else { Value::Null };
    }
    if Reference::of(key).is_some() {
        return value;
    }
    match key.form {
        Form::List(..) => text.split(',').map(str::trim).filter(|it| !it.is_empty()).collect(),
        Form::Switch => json!(text == ON),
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
fn options(key: &Key, words: &[&str]) -> Vec<String> {
    let mut options = owned(words);
    if !key.is_required() {
        let default = key.default_value().as_str().unwrap_or_default().to_owned();
        options.retain(|option| *option != default);
        options.insert(0, default);
    }
    options
}

/// The values in use, if pieces share this key.
fn offers(draft: &Draft, key: &Key) -> Vec<String> {
    if key.hint != Hint::Shared {
        return Vec::new();
    }
    let in_use: BTreeSet<&str> = draft.pieces().filter_map(|piece| piece.text(key.name)).collect();
    in_use.into_iter().map(str::to_owned).collect()
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| (*word).to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use custodian_model::{MachineKind, NoFiles, load, shipped};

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
                Control::Choice { options, .. } => options,
                other => panic!("{other:?}"),
            }
        };
        assert_eq!(options_of(List::Openings, "state"), ["closed", "open", "locked"]);
        assert_eq!(options_of(List::Obstacles, "look")[..2], ["", "bed"]);
        assert_eq!(options_of(List::Props, "kind")[0], "tannoy");
    }

    #[test]
    fn a_new_switch_or_list_of_words_gets_a_control_from_its_type_alone() {
        let draft = hospital();
        let switch = Key::of::<bool>("dormant", "");
        assert!(is_field(&switch));
        let written = as_in_a_file(&switch, json!("yes"));
        assert_eq!(written, true);
        assert_eq!(as_in_a_file(&switch, json!("no")), false);
        let shown = Control::Choice { value: "yes".into(), options: owned(&["no", "yes"]) };
        assert_eq!(control(&draft, &switch, Some(&written)), shown);

        let kinds = Key::of::<Vec<MachineKind>>("closed_to", "");
        assert!(is_field(&kinds));
        let options = owned(MachineKind::WORDS.names);
        let shown = Control::Several { value: owned(&["bob"]), options };
        assert_eq!(control(&draft, &kinds, Some(&json!(["bob"]))), shown);
    }
}
