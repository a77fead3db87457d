//! The table of markers.

use super::{
    Column, ROTATOR, STOREY, SWITCH, TEXT, TEXTS, VECTOR, csv, location, pascal_case, rotation,
    switch,
};
use crate::place::OnStorey;
use custodian_model::{Level, Marker, NO_RELOCATE};

pub(super) struct Row {
    marker: Marker,
    zone: String,
    storey: OnStorey,
}

pub fn markers(level: &Level, zones: &[Option<&str>]) -> String {
    let rows = level.markers.iter().zip(zones).map(|(marker, zone)| {
        let storey = OnStorey::of(&marker.storey, level);
        let zone = zone.unwrap_or_default().into();
        (marker.id.as_str(), Row { marker: marker.clone(), zone, storey })
    });
    csv::table(&columns(), rows)
}

pub(super) fn columns() -> Vec<Column<Row>> {
    let column =
        |name, kind, help, cell: fn(&Row) -> String| Column::new("Marker", name, kind, help, cell);
    let kind = ("ECustodianMarkerKind", " = ECustodianMarkerKind::Corner");
    vec![
        column("Id", TEXT, "Its id in the level.", |row| csv::text(&row.marker.id)),
        column("Label", TEXT, "Its name on the page.", |row| csv::text(row.marker.label())),
        column("Kind", kind, "How she plays it.", |row| pascal_case(row.marker.kind.name())),
        column("Location", VECTOR, "On the floor, in centimetres.", |row| {
            location(row.marker.at, &row.storey)
        }),
        column("Rotation", ROTATOR, "The way that she faces there.", |row| {
            rotation(row.marker.facing)
        }),
        column("Zone", TEXT, "The zone of its room, if that has one.", |row| csv::text(&row.zone)),
        column("Tags", TEXTS, "As in the level.", |row| csv::list(&row.marker.tags)),
        column("bAllowsRelocation", SWITCH, "If not, she can only walk to it.", |row| {
            switch(!row.marker.tags.iter().any(|tag| tag == NO_RELOCATE))
        }),
        column("Storey", TEXT, STOREY, |row| csv::optional(&row.storey.id)),
    ]
}
