//! The tables of rooms, openings and props.

use super::{
    Column, FLOAT, ROTATOR, SWITCH, TEXT, TEXTS, VECTOR, csv, location, number, pascal_case,
    rotation, switch,
};
use custodian_model::{Entrant, Level, Opening, Prop, Room};

const ID: &str = "Its id in the level.";
const LABEL: &str = "Its name on the page.";

pub fn rooms(level: &Level) -> String {
    csv::table(&room_columns(), level.rooms.iter().map(|it| (it.id.as_str(), it.clone())))
}

pub fn openings(level: &Level) -> String {
    csv::table(&opening_columns(), level.openings.iter().map(|it| (it.id.as_str(), it.clone())))
}

pub fn props(level: &Level) -> String {
    let rows = level.props.iter().map(|prop| {
        (prop.id.as_str(), Prop { lights: crate::lit_rooms(prop, level), ..prop.clone() })
    });
    csv::table(&prop_columns(), rows)
}

pub(super) fn room_columns() -> Vec<Column<Room>> {
    let column =
        |name, kind, help, cell: fn(&Room) -> String| Column::new("Room", name, kind, help, cell);
    let surface = ("ECustodianSurface", " = ECustodianSurface::Tile");
    let mut columns = vec![
        column("Id", TEXT, ID, |room| csv::text(&room.id)),
        column("Label", TEXT, LABEL, |room| csv::text(room.label())),
        column("Zone", TEXT, "Its zone, if it has one.", |room| csv::optional(&room.zone)),
        column("Light", FLOAT, "As the level starts: from 0, dark, to 1.", |room| {
            number(room.light)
        }),
        column("Surface", surface, "It decides how far steps carry.", |room| {
            pascal_case(room.surface.name())
        }),
    ];
    columns.extend(closed_to("Room", |room: &Room| &room.closed_to));
    columns
}

pub(super) fn opening_columns() -> Vec<Column<Opening>> {
    let column = |name, kind, help, cell: fn(&Opening) -> String| {
        Column::new("Opening", name, kind, help, cell)
    };
    let kind = ("ECustodianOpeningKind", " = ECustodianOpeningKind::Door");
    let state = ("ECustodianDoorState", " = ECustodianDoorState::Closed");
    let mut columns = vec![
        column("Id", TEXT, ID, |it| csv::text(&it.id)),
        column("Kind", kind, "What it is.", |it| pascal_case(it.kind.name())),
        column("From", VECTOR, "One end, in centimetres.", |it| location(it.from)),
        column("To", VECTOR, "The other end.", |it| location(it.to)),
        column("State", state, "How a door starts.", |it| pascal_case(it.state.name())),
        column("Key", TEXT, "The id of the item that unlocks it, if any does.", |it| {
            csv::optional(&it.key)
        }),
    ];
    columns.extend(closed_to("Opening", |opening: &Opening| &opening.closed_to));
    columns
}

pub(super) fn prop_columns() -> Vec<Column<Prop>> {
    let column =
        |name, kind, help, cell: fn(&Prop) -> String| Column::new("Prop", name, kind, help, cell);
    let kind = ("ECustodianPropKind", " = ECustodianPropKind::Switch");
    vec![
        column("Id", TEXT, ID, |prop| csv::text(&prop.id)),
        column("Label", TEXT, LABEL, |prop| csv::text(prop.label())),
        column("Kind", kind, "What it is.", |prop| pascal_case(prop.kind.name())),
        column("Location", VECTOR, "On the floor, in centimetres.", |prop| location(prop.at)),
        column("Rotation", ROTATOR, "The way that it faces.", |prop| rotation(prop.facing)),
        column("Lights", TEXTS, "The ids of the rooms that a switch works.", |prop| {
            csv::list(&prop.lights)
        }),
        column("Key", TEXT, "The id of an item that it needs and uses up.", |prop| {
            csv::optional(&prop.key)
        }),
    ]
}

/// One switch for each entrant, such as `bClosedToCustodian`.
fn closed_to<R: 'static>(category: &'static str, list: fn(&R) -> &Vec<Entrant>) -> Vec<Column<R>> {
    let column = |&entrant: &Entrant| {
        let name = format!("bClosedTo{}", pascal_case(entrant.name()));
        let cell = move |row: &R| switch(list(row).contains(&entrant));
        Column::new(category, &name, SWITCH, "If so, they never enter.", cell)
    };
    Entrant::ALL.iter().map(column).collect()
}
