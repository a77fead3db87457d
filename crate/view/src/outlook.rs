//! What an eye takes in of the storey on show, also from its stairs and ladders.

use crate::Scene;
use custodian_space::{Cone, Connector, ConnectorKind, Seam};
use glam::Vec2;

/// Radians between the rays that are cast from a flight.
const RAY_STEP: f32 = 0.015;
/// In metres. No ray goes further.
const FURTHEST: f32 = 200.0;

/// A fan, where it is drawn.
pub struct Outlook {
    pub apex: Vec2,
    /// In order of angle, without the apex.
    pub rim: Vec<Vec2>,
}

/// `None` if the eye is on another storey, in a vent, or on the far half of a ladder.
pub fn of(cone: Cone, scene: &Scene) -> Option<Outlook> {
    let cutaway = scene.cutaway();
    let (space, sheet, doors) = (cutaway.space(), cutaway.sheet(), &scene.frame.doors);
    let apex = cutaway.place(cone.at)?;
    let Some(connector) = sheet.connector_at(cone.at) else {
        return Some(Outlook { apex, rim: space.view_polygon(cone, doors) });
    };
    let seam = sheet.seam_between(cone.at, apex)?;
    if connector.is_a_flight {
        return Some(Outlook { apex, rim: rim_from_a_flight(cone, apex, connector, seam, scene) });
    }
    let sees_out =
        connector.kind != ConnectorKind::Vent && connector.nearer_side(cone.at) == seam.side;
    let from_the_mouth = Cone { at: seam.to, ..cone };
    sees_out.then(|| Outlook { apex: seam.to, rim: space.view_polygon(from_the_mouth, doors) })
}

/// Each ray goes to the edge of the flight, and on from there if the eye can see past that.
fn rim_from_a_flight(
    cone: Cone,
    apex: Vec2,
    flight: &Connector,
    seam: Seam,
    scene: &Scene,
) -> Vec<Vec2> {
    let cutaway = scene.cutaway();
    let (space, doors) = (cutaway.space(), &scene.frame.doors);
    let inward = flight.inward(seam.side);
    let local = |offset: Vec2| Vec2::new(offset.dot(inward), offset.dot(inward.perp()));
    let run = cutaway.project(flight.mouths[1 - seam.side]).distance(seam.to);
    let half_width = Connector::WIDTH / 2.0 * space.radius();
    let (least, most) = (Vec2::new(0.0, -half_width), Vec2::new(run, half_width));
    let eye = local(apex - seam.to).clamp(least, most);
    let range = cone.range.min(FURTHEST);
    let steps = (cone.fov / RAY_STEP).ceil().max(1.0);
    let end_of_ray = |step: u32| {
        let way = Vec2::from_angle(cone.facing + cone.fov * (step as f32 / steps - 0.5));
        let ahead = Vec2::select(local(way).cmpgt(Vec2::ZERO), most - eye, eye - least);
        let to_the_edge = (ahead / local(way).abs().max(Vec2::splat(1e-6))).min_element();
        let edge = apex + way * to_the_edge.min(range);
        let is_open = space.room_at(edge).is_some()
            && space.sight_line(cone.at, edge + way * 0.02, doors, false);
        if is_open { space.beam_reach(edge, apex + way * range, doors) } else { edge }
    };
    (0..=steps as u32).map(end_of_ray).collect()
}
