//! The tables of storeys and connectors.

use super::building::{ID, LABEL, closed_to};
use super::{Column, FLOAT, TEXT, VECTOR, centimetres, csv, location, pascal_case};
use crate::place::OnStorey;
use custodian_model::{Connector, Level, Storey};

pub(super) struct ConnectorRow {
    connector: Connector,
    from: OnStorey,
    to: OnStorey,
}

pub fn storeys(level: &Level) -> String {
    csv::table(&storey_columns(), level.storeys.iter().map(|it| (it.id.as_str(), it.clone())))
}

pub fn connectors(level: &Level) -> String {
    let rows = level.connectors.iter().map(|it| {
        let from = OnStorey::of(&it.from_storey, level);
        let to = OnStorey::of(&it.to_storey, level);
        (it.id.as_str(), ConnectorRow { connector: it.clone(), from, to })
    });
    csv::table(&connector_columns(), rows)
}

pub(super) fn storey_columns() -> Vec<Column<Storey>> {
    let column = |name, kind, help, cell: fn(&Storey) -> String| {
        Column::new("Storey", name, kind, help, cell)
    };
    vec![
        column("Id", TEXT, ID, |it| csv::text(&it.id)),
        column("Label", TEXT, LABEL, |it| csv::text(it.label())),
        column("ElevationCm", FLOAT, "The height of its floor.", |it| centimetres(it.elevation)),
    ]
}

pub(super) fn connector_columns() -> Vec<Column<ConnectorRow>> {
    let column = |name, kind, help, cell: fn(&ConnectorRow) -> String| {
        Column::new("Connector", name, kind, help, cell)
    };
    let kind = ("ECustodianConnectorKind", " = ECustodianConnectorKind::Stairs");
    let mut columns = vec![
        column("Id", TEXT, ID, |row| csv::text(&row.connector.id)),
        column("Label", TEXT, LABEL, |row| csv::text(row.connector.label())),
        column("Kind", kind, "What it is.", |row| pascal_case(row.connector.kind.name())),
        column("From", VECTOR, "Where one end is entered, in centimetres.", |row| {
            location(row.connector.from, &row.from)
        }),
        column("FromStorey", TEXT, "The id of that end's storey.", |row| {
            csv::optional(&row.from.id)
        }),
        column("To", VECTOR, "Where the other end is entered.", |row| {
            location(row.connector.to, &row.to)
        }),
        column("ToStorey", TEXT, "The id of that end's storey.", |row| csv::optional(&row.to.id)),
    ];
    columns
        .extend(closed_to("Connector", |row: &ConnectorRow, who| row.connector.is_closed_to(who)));
    columns
}
