//! Lays a level's storeys and connectors out on a [`Sheet`].

use crate::blueprint::point;
use custodian_model::{self as model, Level, Param, Tuning};
use custodian_space::{BakeError, ConnectorKind, ConnectorSpec, Sheet, polygon};
use glam::Vec2;
use std::borrow::Cow;

/// The sheet, and the level with every point of its plan moved on to that.
pub fn lay_out(level: &Level) -> Result<(Sheet, Cow<'_, Level>), BakeError> {
    let elevations: Vec<f32> = level.storeys.iter().map(|it| it.elevation as f32).collect();
    if level.storey_count() == 1 && level.connectors.is_empty() {
        return Ok((Sheet::new(Default::default(), &elevations, &[])?, Cow::Borrowed(level)));
    }
    let mut moved = level.clone();
    let mut points = Vec::new();
    moved.for_each_point(|_, at| points.push(point(*at)));
    let connector = |connector: &model::Connector| ConnectorSpec {
        kind: match connector.kind {
            model::ConnectorKind::Stairs => ConnectorKind::Stairs,
            model::ConnectorKind::Ladder => ConnectorKind::Ladder,
            model::ConnectorKind::Vent => ConnectorKind::Vent,
        },
        ends: connector.ends().map(|(at, storey)| (point(at), level.storey_of(storey).index())),
    };
    let connectors: Vec<ConnectorSpec> = level.connectors.iter().map(connector).collect();
    let sheet = Sheet::new(polygon::bounds(points), &elevations, &connectors)?;
    moved.for_each_point(|storey, at| {
        *at = (glam::DVec2::from(*at) + sheet.offset(storey.index()).as_dvec2()).into();
    });
    Ok((sheet, Cow::Owned(moved)))
}

/// The share of its speed that a body keeps at a place.
#[inline]
pub fn pace_at(at: Vec2, sheet: &Sheet, tuning: &Tuning) -> f32 {
    sheet.connector_at(at).map_or(1.0, |connector| pace_in(connector.kind, tuning))
}

pub fn pace_in(kind: ConnectorKind, tuning: &Tuning) -> f32 {
    tuning[match kind {
        ConnectorKind::Stairs => Param::StairsPace,
        ConnectorKind::Ladder => Param::LadderPace,
        ConnectorKind::Vent => Param::VentPace,
    }]
}
