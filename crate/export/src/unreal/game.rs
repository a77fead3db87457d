//! The tables of beats, their actions, objectives and stakes.

use super::{
    Column, FLOAT, SWITCH, TEXT, VECTOR, WHOLE, csv, location, number, pascal_case, switch, tuning,
};
use crate::place::OnStorey;
use custodian_model::tuning_file::Tuned;
use custodian_model::{Action, Beat, Level, Objective, Pattern, Point, Stakes, pattern};
use serde_json::{Value, json};

const FIELDS: (&str, &str) = ("TMap<FString, FString>", "");
const MATCH: &str =
    "What the event's fields must hold. A value that is no word is JSON, in metres and seconds.";
const AFTER: &str = "The id of a beat that must have fired first, if any must.";

/// One thing that a beat does.
pub(super) struct ActionRow {
    beat: String,
    order: usize,
    action: Action,
    /// The action as a level writes it, without the keys that have columns of their own.
    fields: Pattern,
    who: Option<String>,
    at: Option<Point>,
    storey: OnStorey,
    /// What a `tune` sets, by property.
    tuning: Vec<(String, String)>,
}

impl ActionRow {
    fn new(beat: &Beat, order: usize, action: &Action, tuned: Tuned) -> Self {
        let level = tuned.level;
        let storey = action.place().map(|(_, key)| OnStorey::of(&key.map(String::from), level));
        let mut row = Self {
            beat: beat.id.clone(),
            order,
            action: action.clone(),
            fields: Pattern::new(),
            who: None,
            at: None,
            storey: storey.unwrap_or_default(),
            tuning: match action {
                Action::Tune { tuning, who } => tuning::of_tune(tuning, who.as_deref(), tuned),
                _ => Vec::new(),
            },
        };
        for (key, value) in json!(action).as_object().into_iter().flatten() {
            let point = value[0].as_f64().zip(value[1].as_f64());
            match (key.as_str(), point) {
                ("do" | "tuning" | "storey", _) => {}
                ("who", _) => row.who = value.as_str().map(String::from),
                ("at" | "to", Some(point)) => row.at = Some(point.into()),
                _ => {
                    row.fields.insert(key.clone(), value.clone());
                }
            }
        }
        row
    }
}

pub fn beats(level: &Level) -> String {
    csv::table(&beat_columns(), level.beats.iter().map(|it| (it.id.as_str(), it.clone())))
}

pub fn actions(tuned: Tuned) -> String {
    let mut names = Vec::new();
    let mut rows = Vec::new();
    for beat in &tuned.level.beats {
        for (order, action) in (1..).zip(&beat.then) {
            names.push(format!("{}_{order}", beat.id));
            rows.push(ActionRow::new(beat, order, action, tuned));
        }
    }
    csv::table(&action_columns(), names.iter().map(String::as_str).zip(rows))
}

pub fn objectives(level: &Level) -> String {
    let rows = level.objectives.iter().map(|it| (it.id.as_str(), it.clone()));
    csv::table(&objective_columns(), rows)
}

pub fn stakes(level: &Level) -> String {
    csv::table(&stakes_columns(), [("Stakes", level.stakes.unwrap_or_default())].into_iter())
}

pub(super) fn beat_columns() -> Vec<Column<Beat>> {
    let column =
        |name, kind, help, cell: fn(&Beat) -> String| Column::new("Beat", name, kind, help, cell);
    vec![
        column("Id", TEXT, "Its id in the level.", |beat| csv::text(&beat.id)),
        column("Label", TEXT, "Its name on the page.", |beat| csv::text(beat.label())),
        column("Event", TEXT, "The event that sets it off.", |beat| event(&beat.when)),
        column("Match", FIELDS, MATCH, |beat| fields(&beat.when)),
        column("After", TEXT, AFTER, |beat| csv::optional(&beat.after)),
        column("DelaySeconds", FLOAT, "From being set off to firing.", |beat| number(beat.delay)),
        column("bRepeat", SWITCH, "If not, it fires only once.", |beat| switch(beat.repeat)),
    ]
}

pub(super) fn action_columns() -> Vec<Column<ActionRow>> {
    let column = |name, kind, help, cell: fn(&ActionRow) -> String| {
        Column::new("Action", name, kind, help, cell)
    };
    vec![
        column("Beat", TEXT, "The id of its beat.", |row| csv::text(&row.beat)),
        column("Order", WHOLE, "Its place among that beat's actions, from 1.", |row| {
            row.order.to_string()
        }),
        column("Do", TEXT, "What is done, as a level names it.", |row| {
            csv::text(&row.action.word())
        }),
        column("Who", TEXT, "The id of the machine, if it names one.", |row| {
            csv::optional(&row.who)
        }),
        column("Location", VECTOR, "Its place in centimetres, if it names one.", |row| {
            location(row.at.unwrap_or_default(), &row.storey)
        }),
        column("Fields", FIELDS, "Its other keys, in metres, seconds and degrees.", |row| {
            fields(&row.fields)
        }),
        column(
            "Tuning",
            ("TMap<FName, float>", ""),
            "What a tune sets, by the properties of a tuning row and in their units. A switch is 0 or 1.",
            |row| csv::map(&row.tuning),
        ),
        column(
            "Storey",
            TEXT,
            "The id of its place's storey, if the level lists storeys.",
            |row| csv::optional(&row.storey.id),
        ),
    ]
}

pub(super) fn objective_columns() -> Vec<Column<Objective>> {
    let column = |name, kind, help, cell: fn(&Objective) -> String| {
        Column::new("Objective", name, kind, help, cell)
    };
    vec![
        column("Id", TEXT, "Its id in the level.", |it| csv::text(&it.id)),
        column("Text", TEXT, "What the player reads.", |it| csv::text(&it.text)),
        column("After", TEXT, AFTER, |it| csv::optional(&it.after)),
        column("Event", TEXT, "The event that completes it.", |it| event(&it.until)),
        column("Match", FIELDS, MATCH, |it| fields(&it.until)),
    ]
}

pub(super) fn stakes_columns() -> Vec<Column<Stakes>> {
    let column = |name, kind, help, cell: fn(&Stakes) -> String| {
        Column::new("Stakes", name, kind, help, cell)
    };
    let drops = ("ECustodianDrops", " = ECustodianDrops::None");
    vec![
        column(
            "Lives",
            WHOLE,
            "The capture that takes the last one loses the run. At 0, none does.",
            |it| it.lives.unwrap_or(0).to_string(),
        ),
        column("Drops", drops, "Which items a capture puts back.", |it| {
            pascal_case(it.drops.name())
        }),
    ]
}

fn event(pattern: &Pattern) -> String {
    csv::text(pattern::event_of(pattern))
}

/// All but `event`, which has a column of its own.
fn fields(fields: &Pattern) -> String {
    let mut entries = Vec::new();
    for (key, value) in fields.iter().filter(|(key, _)| *key != "event") {
        let text = match value {
            Value::String(word) => word.clone(),
            other => compact(other),
        };
        entries.push((key.clone(), csv::string(&text)));
    }
    csv::map(&entries)
}

/// As JSON. A whole number has no decimal point.
fn compact(value: &Value) -> String {
    value.as_f64().map_or_else(|| value.to_string(), number)
}
