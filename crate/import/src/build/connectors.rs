//! Stairs, ladders and vents, with each end moved to where a body fits.

use super::closing::closed_to;
use super::floors::Floors;
use super::scene::Scene;
use super::{Output, point, shown};
use crate::drawing::Spot;
use crate::properties::keys;
use crate::report::{count_any, listed};
use custodian_model::limits::MAX_CONNECTORS;
use custodian_model::{Connector, Entrant};

/// An end is moved by no more than this. A stair that is painted in a wall is entered beside it.
const REACH: f64 = 2.0;

pub fn place(scene: &Scene, floors: &mut Floors, out: &mut Output) {
    let mut adrift = Vec::new();
    let mut extra = 0;
    for way in &scene.drawing.ways {
        if out.level.connectors.len() == MAX_CONNECTORS {
            extra += 1;
            continue;
        }
        let drawn = way.ends.map(|end| end.moved_to(scene.metres(end.at)));
        let (from, to) = match drawn.map(|end: Spot| floors.settle(end, REACH)) {
            [Some(from), Some(to)] if from != to => (from, to),
            [from, _] => {
                adrift.push(floors.describe(drawn[usize::from(from.is_some())]));
                continue;
            }
        };
        let label = &way.label;
        let connector = Connector {
            id: out.id_or(label.given.id.as_deref(), &label.name, way.kind.name()),
            name: shown(&label.name),
            kind: way.kind,
            from: point(from.at),
            from_storey: floors.key(from),
            to: point(to.at),
            to_storey: floors.key(to),
            closed_to: label.properties.get(keys::CLOSED_TO).map(|_| closed_to(&label.properties)),
        };
        floors.join([from, to], !connector.is_closed_to(Entrant::Player));
        out.level.connectors.push(connector);
    }
    let lines = &mut out.report.left_out;
    let count = adrift.len();
    count_any(lines, count, "connector", &format!("with no floor to end on at {}", listed(adrift)));
    count_any(lines, extra, "connector", &format!("past the limit of {MAX_CONNECTORS}"));
}
