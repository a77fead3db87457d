//! The form for the selection: reading its fields, and setting them.

use crate::draft::{Draft, Keys};
use crate::fields::{self, Kind, Spec};
use crate::piece::{Form, List, Piece};
use crate::resize::resize;
use crate::tool::capitalised;
use crate::{Editor, transform};
use custodian_model::limits::MAX_PAUSE;
use custodian_model::plane::Bounds;
use custodian_model::to_places;
use glam::DVec2;
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use ts_rs::TS;

/// Far enough for any level; validation gives the real limit.
const FAR: f64 = 10_000.0;
/// The key of the field that renames the whole of the selection's zone.
const RENAME_ZONE: &str = "rename_zone";

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditProperties")]
pub struct Properties {
    pub title: String,
    pub fields: Vec<Field>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditField")]
pub struct Field {
    /// What to pass back with a new value.
    pub key: String,
    pub label: String,
    pub help: &'static str,
    /// The selected pieces differ in it, and the control holds the first one's value.
    pub mixed: bool,
    pub control: Control,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "EditControl")]
pub enum Control {
    Text {
        value: String,
        offers: Vec<String>,
    },
    Number {
        value: f64,
        min: f64,
        max: f64,
        step: f64,
        unit: &'static str,
    },
    /// An empty option means none.
    Choice {
        value: String,
        options: Vec<String>,
    },
    Several {
        value: Vec<String>,
        options: Vec<String>,
    },
    Tuning {
        #[ts(type = "Overrides")]
        value: Value,
    },
}

impl Editor {
    pub fn properties(&self) -> Properties {
        let (draft, selection) = (&self.draft, &self.selection);
        let pieces: Vec<&Piece> = draft.among(selection).collect();
        let Some(first) = pieces.first() else {
            let fields = fields::HEAD.iter().map(|it| field(draft, it, &[draft.head.get(it.key)]));
            return Properties { title: "Level".into(), fields: fields.collect() };
        };
        let alike = pieces.iter().all(|piece| piece.list == first.list);
        let applies =
            |spec: &&Spec| alike && pieces.iter().all(|it| applies(spec, it, pieces.len()));
        let read = |spec: &Spec| {
            field(draft, spec, &Vec::from_iter(pieces.iter().map(|it| it.fields.get(spec.key))))
        };
        let mut fields: Vec<Field> =
            fields::of(first.list).iter().filter(applies).map(read).collect();
        if let Some(zone) = partly_selected_zone(draft, selection) {
            let after_zone = fields.iter().take_while(|it| it.key != "zone").count() + 1;
            fields.insert(after_zone, rename_zone_field(zone));
        }
        fields.extend(measures(draft.bounds(selection), draft.only(selection)));
        let title = match pieces.len() {
            1 => capitalised(&first.list.noun()),
            count if alike => format!("{count} {}s", first.list.noun()),
            count => format!("{count} pieces"),
        };
        Properties { title, fields }
    }
}

/// The zone that all of the selection is in, if it has other rooms too.
fn partly_selected_zone<'a>(draft: &'a Draft, selection: &'a Keys) -> Option<&'a str> {
    let zone = draft.among(selection).next()?.text("zone")?;
    let rooms = rooms_of(draft, zone);
    (rooms.is_superset(selection) && rooms != *selection).then_some(zone)
}

fn rooms_of(draft: &Draft, zone: &str) -> Keys {
    let rooms = draft.of(List::Rooms).filter(|room| room.text("zone") == Some(zone));
    rooms.map(|room| room.key).collect()
}

/// The Zone field moves only the selected rooms to another zone. This one takes them all.
fn rename_zone_field(zone: &str) -> Field {
    Field {
        key: RENAME_ZONE.into(),
        label: "Rename zone".into(),
        help: "Renames it in all of its rooms, and wherever it is named",
        mixed: false,
        control: Control::Text { value: zone.into(), offers: Vec::new() },
    }
}

fn applies(spec: &Spec, piece: &Piece, selected: usize) -> bool {
    match spec.key {
        "id" | "tuning" => selected == 1,
        "state" => piece.text("kind").is_none_or(|kind| kind == "door"),
        _ => true,
    }
}

fn field(draft: &Draft, spec: &Spec, values: &[Option<&Value>]) -> Field {
    let first = control(draft, spec, values[0]);
    let mixed = values.iter().any(|it| *it != values[0] && control(draft, spec, *it) != first);
    let label = capitalised(&spec.key.replace('_', " "));
    Field { key: spec.key.into(), label, help: spec.help, mixed, control: first }
}

fn control(draft: &Draft, spec: &Spec, value: Option<&Value>) -> Control {
    let text = value.and_then(Value::as_str).unwrap_or_default().to_owned();
    let items = value.and_then(Value::as_array).into_iter().flatten();
    let words: Vec<String> = items.filter_map(Value::as_str).map(str::to_owned).collect();
    let in_use = |list: Option<List>, key| -> Vec<String> {
        let pieces = draft.pieces().filter(|piece| list.is_none_or(|list| piece.list == list));
        let names: BTreeSet<&str> = pieces.filter_map(|piece| piece.text(key)).collect();
        names.into_iter().map(str::to_owned).collect()
    };
    match spec.kind {
        Kind::Text => Control::Text { value: text, offers: Vec::new() },
        Kind::Shared => Control::Text { value: text, offers: in_use(None, spec.key) },
        Kind::Words => Control::Text { value: words.join(", "), offers: Vec::new() },
        Kind::Number(min, max, default, step, unit) => {
            let value = value.and_then(Value::as_f64).unwrap_or(default);
            Control::Number { value, min, max, step, unit }
        }
        Kind::Choice(options) => Control::Choice {
            value: if text.is_empty() { options[0].into() } else { text },
            options: options.iter().map(|it| (*it).into()).collect(),
        },
        Kind::Route => {
            let options = [vec![String::new()], in_use(Some(List::Routes), "id")].concat();
            Control::Choice { value: text, options }
        }
        Kind::Stations => {
            Control::Several { value: words, options: in_use(Some(List::Stations), "id") }
        }
        Kind::Zones => Control::Several { value: words, options: in_use(None, "zone") },
        Kind::Tuning => Control::Tuning { value: value.cloned().unwrap_or(json!({})) },
    }
}

/// Place and size, and a route's pauses.
fn measures(bounds: Bounds, only: Option<&Piece>) -> Vec<Field> {
    let number = |key: &str, label: &str, help, value: f64, (min, max), unit| {
        let step = if unit == "s" { 1.0 } else { 0.1 };
        let control = Control::Number { value: to_places(value, 3), min, max, step, unit };
        Field { key: key.into(), label: label.into(), help, mixed: false, control }
    };
    let place = |key, label, help, value| number(key, label, help, value, (-FAR, FAR), "m");
    let size = |key, label, help, value| number(key, label, help, value, (0.05, FAR), "m");
    let mut fields = vec![
        place("x", "X", "Of its left side, or its point", bounds.min.x),
        place("y", "Y", "Of its top, or its point. It grows downwards", bounds.min.y),
    ];
    match only.map(|piece| piece.list.form()) {
        Some(Form::Area) => fields.extend([
            size("width", "Width", "From left to right", bounds.size().x),
            size("depth", "Depth", "From top to bottom", bounds.size().y),
        ]),
        Some(Form::Span) => {
            fields.push(size("width", "Width", "Along its wall", bounds.size().length()))
        }
        _ => {}
    }
    for (i, pause) in only.map(Piece::pauses).unwrap_or_default().into_iter().enumerate() {
        let (key, label) = (format!("pause/{i}"), format!("Pause at {}", i + 1));
        fields.push(number(&key, &label, "How long to wait there", pause, (0.0, MAX_PAUSE), "s"));
    }
    fields
}

pub fn set(draft: &mut Draft, selection: &Keys, key: &str, value: Value) -> Result<(), String> {
    if key == RENAME_ZONE
        && let Some(zone) = partly_selected_zone(draft, selection)
    {
        let rooms = rooms_of(draft, zone);
        return set(draft, &rooms, "zone", value);
    }
    let list = draft.among(selection).next().map(|piece| piece.list);
    let Some(spec) = list.map_or(fields::HEAD, fields::of).iter().find(|it| it.key == key) else {
        let number = value.as_f64().ok_or(format!("`{key}` must be a number"))?;
        return set_measure(draft, selection, key, number);
    };
    let value = as_in_a_file(spec, value);
    if list.is_none() {
        draft.head.insert(key.into(), value.clone());
    }
    for piece in selection {
        draft.change(*piece, |piece| piece.set(key, value.clone()));
    }
    Ok(())
}

fn as_in_a_file(spec: &Spec, value: Value) -> Value {
    match (&spec.kind, value.as_str().map(str::trim)) {
        // An empty id is refused in plainer words than a missing one.
        (_, Some("")) if spec.key == "id" => "".into(),
        (_, Some("")) => Value::Null,
        (Kind::Words, Some(text)) => {
            text.split(',').map(str::trim).filter(|it| !it.is_empty()).collect()
        }
        (Kind::Text | Kind::Shared, Some(text)) => text.into(),
        _ => value,
    }
}

fn set_measure(draft: &mut Draft, selection: &Keys, key: &str, number: f64) -> Result<(), String> {
    let (least, only) = (draft.bounds(selection).min, draft.only(selection).cloned());
    let pause = key.strip_prefix("pause/").and_then(|index| index.parse::<usize>().ok());
    let sized = |piece: &Piece| matches!(piece.list.form(), Form::Area | Form::Span);
    match (key, only, pause) {
        ("x" | "y", ..) => {
            let to = if key == "x" { least.with_x(number) } else { least.with_y(number) };
            let by: DVec2 = to - least;
            transform::shift(draft, &transform::with_contents(draft, selection), by);
        }
        ("width" | "depth", Some(piece), _) if sized(&piece) => {
            resize(draft, &piece, usize::from(key == "depth"), number)?;
        }
        (_, Some(route), Some(index)) if index < route.pauses().len() => {
            let mut pauses = route.pauses();
            pauses[index] = number;
            draft.change(route.key, |route| route.set_pauses(pauses));
        }
        _ => return Err(format!("the selection has no `{key}`")),
    }
    Ok(())
}
