//! The form for the selection: reading its fields, and setting them.

use crate::draft::{Draft, Keys};
use crate::fields::{self, as_in_a_file, control};
use crate::game::{self, Sentence, stakes};
use crate::piece::{Figure, List, Piece};
use crate::references::Reference;
use crate::resize::resize;
use crate::subject::Subject;
use crate::tool::capitalised;
use crate::{Editor, fittings, transform, whereabouts};
use custodian_model::form::Key;
use custodian_model::limits::MAX_PAUSE;
use custodian_model::plane::Bounds;
use custodian_model::{Connector, Entrant, Point, to_places};
use glam::DVec2;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

/// Far enough for any level; validation gives the real limit.
pub const FAR: f64 = 10_000.0;
/// The key of the field that renames the whole of the selection's zone.
const RENAME_ZONE: &str = "rename_zone";

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditProperties")]
pub struct Properties {
    pub title: String,
    pub fields: Vec<Field>,
    /// The rest of the form, for a beat or an objective.
    pub sentence: Option<Sentence>,
}

impl Properties {
    /// With those in the sentence.
    pub fn all_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().chain(self.sentence.iter().flat_map(Sentence::fields))
    }

    pub fn field(&self, key: &str) -> Option<&Field> {
        self.all_fields().find(|field| field.key == key)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditField")]
pub struct Field {
    /// What to pass back with a new value.
    pub key: String,
    pub label: String,
    pub help: String,
    /// The selected pieces differ in it, and the control holds the first one's value.
    pub mixed: bool,
    pub control: Control,
    /// A click on the plan can set it.
    pub can_pick: bool,
    /// What it names, if it holds names.
    #[serde(skip)]
    #[ts(skip)]
    pub(crate) subject: Option<Subject>,
    /// For a spot, the key of the field that holds its storey, which a click on the plan sets too.
    #[serde(skip)]
    #[ts(skip)]
    pub(crate) storey_key: Option<String>,
}

impl Field {
    pub(crate) fn new(key: &str, label: &str, help: &str, control: Control) -> Self {
        Self {
            key: key.into(),
            label: label.into(),
            help: help.into(),
            mixed: false,
            can_pick: matches!(control, Control::Spot { .. }),
            control,
            subject: None,
            storey_key: None,
        }
    }

    pub(crate) fn naming(self, subject: Option<Subject>) -> Self {
        let can_pick = subject.map_or(self.can_pick, Subject::is_on_the_plan);
        Self { subject, can_pick, ..self }
    }
}

/// Something that can be chosen.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditOffer")]
pub struct Offer {
    /// What to pass back. An empty one leaves the key out.
    pub value: String,
    pub label: String,
    pub disabled: bool,
}

impl Offer {
    pub(crate) fn new(value: &str, label: &str) -> Self {
        Self { value: value.into(), label: label.into(), disabled: false }
    }

    /// One of a file's own words.
    pub(crate) fn word(word: &str) -> Self {
        Self::new(word, fields::shown(word))
    }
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
    Tick {
        value: bool,
    },
    Choice {
        value: String,
        options: Vec<Offer>,
    },
    /// A list, in the order that it was made.
    Several {
        value: Vec<String>,
        options: Vec<Offer>,
    },
    /// A box for each of a few options.
    Ticks {
        value: Vec<String>,
        options: Vec<Offer>,
    },
    Spot {
        value: Point,
    },
    Tuning {
        #[ts(type = "Overrides")]
        value: Value,
        /// The keys of the sliders that it may set.
        keys: Vec<&'static str>,
    },
}

impl Editor {
    pub fn properties(&self) -> Properties {
        let draft = &self.draft;
        let selection = &self.selection;
        let pieces: Vec<&Piece> = draft.among(selection).collect();
        let Some(first) = pieces.first() else {
            let keys = fields::of(None).into_iter();
            let fields = keys.map(|key| field(draft, key, &[draft.head.get(key.name)]));
            let fields = fields.chain(stakes::fields(draft)).collect();
            return Properties { title: "Level".into(), fields, sentence: None };
        };
        let alike = pieces.iter().all(|piece| piece.list == first.list);
        let mut fields = Vec::new();
        for key in fields::of(Some(first.list)) {
            if alike && pieces.iter().all(|piece| applies(key, piece, pieces.len())) {
                let values = Vec::from_iter(pieces.iter().map(|piece| in_force(piece, key)));
                let values = Vec::from_iter(values.iter().map(Option::as_ref));
                fields.push(field(draft, key, &values));
            }
        }
        if let Some(zone) = partly_selected_zone(draft, selection) {
            let after_zone = fields.iter().take_while(|it| it.key != "zone").count() + 1;
            fields.insert(after_zone, rename_zone_field(zone));
        }
        let sentence = self.selected_beat().map(|beat| game::form(self.scene(), beat));
        match &sentence {
            Some(sentence) => {
                fields.retain(|field| sentence.fields().all(|it| it.key != field.key))
            }
            None => {
                fields.extend(whereabouts::fields(draft, selection));
                fields.extend(measures(draft.bounds(selection), draft.only(selection)));
            }
        }
        let title = match pieces.len() {
            1 if first.list == List::Connectors => {
                capitalised(first.text("kind").unwrap_or("stairs"))
            }
            1 => capitalised(&first.list.noun()),
            count if alike => format!("{count} {}s", first.list.noun()),
            count => format!("{count} pieces"),
        };
        Properties { title, fields, sentence }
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
    let help = "Renames it in all of its rooms, and wherever it is named";
    let control = Control::Text { value: zone.into(), offers: Vec::new() };
    Field::new(RENAME_ZONE, "Rename zone", help, control)
}

fn applies(key: &Key, piece: &Piece, selected: usize) -> bool {
    match key.name {
        "id" | "tuning" => selected == 1,
        name => fittings::suits(piece, name),
    }
}

/// What a piece holds at a key. A vent that is silent on it is closed to all but Custodians.
fn in_force(piece: &Piece, key: &Key) -> Option<Value> {
    let held = piece.fields.get(key.name).cloned();
    if held.is_none() && key.name == "closed_to" && piece.list == List::Connectors {
        let connector: Connector = serde_json::from_value(piece.write()).ok()?;
        let barred = Entrant::ALL.iter().filter(|who| connector.is_closed_to(**who));
        return Some(barred.map(|who| who.name()).collect());
    }
    held
}

/// `values` has what each selected piece holds at the key.
pub fn field(draft: &Draft, key: &Key, values: &[Option<&Value>]) -> Field {
    let first = control(draft, key, values[0]);
    let mixed = values.iter().any(|it| *it != values[0] && control(draft, key, *it) != first);
    let label = capitalised(&fields::shown(key.name).replace('_', " "));
    let field = Field { mixed, ..Field::new(key.name, &label, &key.help_text(), first) };
    field.naming(Reference::of(key).map(|reference| reference.subject))
}

/// Place and size, and a route's pauses. A connector has a field for each end instead.
fn measures(bounds: Bounds, only: Option<&Piece>) -> Vec<Field> {
    if only.is_some_and(|piece| piece.list == List::Connectors) {
        return Vec::new();
    }
    let number = |key: &str, label: &str, help: &str, value: f64, (min, max), unit| {
        let step = if unit == "s" { 1.0 } else { 0.1 };
        let control = Control::Number { value: to_places(value, 3), min, max, step, unit };
        Field::new(key, label, help, control)
    };
    let place = |key, label, help, value| number(key, label, help, value, (-FAR, FAR), "m");
    let size = |key, label, help, value| number(key, label, help, value, (0.05, FAR), "m");
    let mut fields = vec![
        place("x", "X", "Of its left side, or its point", bounds.min.x),
        place("y", "Y", "Of its top, or its point. It grows downwards", bounds.min.y),
    ];
    match only.map(|piece| piece.list.figure()) {
        Some(Figure::Area) => fields.extend([
            size("width", "Width", "From left to right", bounds.size().x),
            size("depth", "Depth", "From top to bottom", bounds.size().y),
        ]),
        Some(Figure::Span) => {
            fields.push(size("width", "Width", "Along its wall", bounds.size().length()))
        }
        _ => {}
    }
    for (i, pause) in only.map(Piece::pauses).unwrap_or_default().into_iter().enumerate() {
        let key = format!("pause/{i}");
        let label = format!("Pause at {}", i + 1);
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
    if list.is_none() && stakes::has_field(key) {
        stakes::set(draft, key, &value);
        return Ok(());
    }
    if list.is_some_and(List::is_on_the_plan) && whereabouts::set(draft, selection, key, &value)? {
        return Ok(());
    }
    let Some(declared) = fields::of(list).into_iter().find(|it| it.name == key) else {
        let number = value.as_f64().ok_or(format!("`{key}` must be a number"))?;
        return set_measure(draft, selection, key, number);
    };
    let value = as_in_a_file(declared, value);
    if list.is_none() {
        draft.head.insert(key.into(), value.clone());
    }
    for piece in selection {
        draft.change(*piece, |piece| {
            piece.set(key, value.clone());
            // A key is of no use to a door that is not locked.
            if key == "key" && !value.is_null() && piece.is_door() {
                piece.set("state", "locked".into());
            }
        });
    }
    Ok(())
}

fn set_measure(draft: &mut Draft, selection: &Keys, key: &str, number: f64) -> Result<(), String> {
    let least = draft.bounds(selection).min;
    let only = draft.only(selection).cloned();
    let pause = key.strip_prefix("pause/").and_then(|index| index.parse::<usize>().ok());
    let sized = |piece: &Piece| matches!(piece.list.figure(), Figure::Area | Figure::Span);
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
