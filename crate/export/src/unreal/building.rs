//! The tables of rooms, openings and props.

use super::{
    Column, FLOAT, ROTATOR, STOREY, SWITCH, TEXT, TEXTS, VECTOR, csv, location, number,
    pascal_case, rotation, switch,
};
use crate::place::OnStorey;
use custodian_model::{Entrant, Level, Opening, Prop, Room};

pub(super) const ID: &str = "Its id in the level.";
pub(super) const LABEL: &str = "Its name on the page.";

/// A thing, and the storey that it is on.
type Row<T> = (T, OnStorey);

pub fn rooms(level: &Level) -> String {
    let row = |it: &Room| (it.clone(), OnStorey::of(&it.storey, level));
    csv::table(&room_columns(), level.rooms.iter().map(|it| (it.id.as_str(), row(it))))
}

pub fn openings(level: &Level) -> String {
    let row = |it: &Opening| (it.clone(), OnStorey::of(&it.storey, level));
    csv::table(&opening_columns(), level.openings.iter().map(|it| (it.id.as_str(), row(it))))
}

pub fn props(level: &Level) -> String {
    let rows = level.props.iter().map(|prop| {
        let written = Prop { lights: crate::lit_rooms(prop, level), ..prop.clone() };
        (prop.id.as_str(), (written, OnStorey::of(&prop.storey, level)))
    });
    csv::table(&prop_columns(), rows)
}

pub(super) fn room_columns() -> Vec<Column<Row<Room>>> {
    let column = |name, kind, help, cell: fn(&Row<Room>) -> String| {
        Column::new("Room", name, kind, help, cell)
    };
    let surface = ("ECustodianSurface", " = ECustodianSurface::Tile");
    let mut columns = vec![
        column("Id", TEXT, ID, |(room, _)| csv::text(&room.id)),
        column("Label", TEXT, LABEL, |(room, _)| csv::text(room.label())),
        column("Zone", TEXT, "Its zone, if it has one.", |(room, _)| csv::optional(&room.zone)),
        column("Light", FLOAT, "As the level starts: from 0, dark, to 1.", |(room, _)| {
            number(room.light)
        }),
        column("Surface", surface, "It decides how far steps carry.", |(room, _)| {
            pascal_case(room.surface.name())
        }),
    ];
    columns.extend(closed_to("Room", |row: &Row<Room>, who| row.0.closed_to.contains(&who)));
    columns.push(storey("Room"));
    columns
}

pub(super) fn opening_columns() -> Vec<Column<Row<Opening>>> {
    let column = |name, kind, help, cell: fn(&Row<Opening>) -> String| {
        Column::new("Opening", name, kind, help, cell)
    };
    let kind = ("ECustodianOpeningKind", " = ECustodianOpeningKind::Door");
    let state = ("ECustodianDoorState", " = ECustodianDoorState::Closed");
    let mut columns = vec![
        column("Id", TEXT, ID, |(it, _)| csv::text(&it.id)),
        column("Kind", kind, "What it is.", |(it, _)| pascal_case(it.kind.name())),
        column("From", VECTOR, "One end, in centimetres.", |(it, on)| location(it.from, on)),
        column("To", VECTOR, "The other end.", |(it, on)| location(it.to, on)),
        column("State", state, "How a door starts.", |(it, _)| pascal_case(it.state.name())),
        column("Key", TEXT, "The id of the item that unlocks it, if any does.", |(it, _)| {
            csv::optional(&it.key)
        }),
    ];
    columns.extend(closed_to("Opening", |row: &Row<Opening>, who| row.0.closed_to.contains(&who)));
    columns.push(storey("Opening"));
    columns
}

pub(super) fn prop_columns() -> Vec<Column<Row<Prop>>> {
    let column = |name, kind, help, cell: fn(&Row<Prop>) -> String| {
        Column::new("Prop", name, kind, help, cell)
    };
    let kind = ("ECustodianPropKind", " = ECustodianPropKind::Switch");
    vec![
        column("Id", TEXT, ID, |(prop, _)| csv::text(&prop.id)),
        column("Label", TEXT, LABEL, |(prop, _)| csv::text(prop.label())),
        column("Kind", kind, "What it is.", |(prop, _)| pascal_case(prop.kind.name())),
        column("Location", VECTOR, "On the floor, in centimetres.", |(prop, on)| {
            location(prop.at, on)
        }),
        column("Rotation", ROTATOR, "The way that it faces.", |(prop, _)| rotation(prop.facing)),
        column("Lights", TEXTS, "The ids of the rooms that a switch works.", |(prop, _)| {
            csv::list(&prop.lights)
        }),
        column("Key", TEXT, "The id of an item that it needs and uses up.", |(prop, _)| {
            csv::optional(&prop.key)
        }),
        storey("Prop"),
    ]
}

fn storey<T: 'static>(category: &'static str) -> Column<Row<T>> {
    Column::new(category, "Storey", TEXT, STOREY, |row: &Row<T>| csv::optional(&row.1.id))
}

/// One switch for each entrant, such as `bClosedToCustodian`.
pub(super) fn closed_to<R: 'static>(
    category: &'static str,
    is_closed: fn(&R, Entrant) -> bool,
) -> Vec<Column<R>> {
    let column = |&entrant: &Entrant| {
        let name = format!("bClosedTo{}", pascal_case(entrant.name()));
        let cell = move |row: &R| switch(is_closed(row, entrant));
        Column::new(category, &name, SWITCH, "If so, they never enter.", cell)
    };
    Entrant::ALL.iter().map(column).collect()
}
