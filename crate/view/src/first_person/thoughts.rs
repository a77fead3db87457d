//! Her side: what she believes, what she has perceived and where she is going, drawn in the room.
//! It shows through walls, since it is in her mind and not before her eyes.

use super::lens::Lens;
use super::model::{Builder, Finish, Model};
use super::place::feet;
use crate::Scene;
use crate::area::Area;
use crate::colour::{BELIEF, CHOSEN, Colour, SHADOW, WHITE};
use crate::text::{Atlas, Labels, Stamp, Style};
use custodian_mind::Source;
use custodian_sandbox::frame::{EvidenceFrame, MachineFrame};
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;

/// Cells cooler than this would not show.
const LEAST_HEAT: f32 = 0.05;
/// How high a piece of evidence stands, in metres.
const EVIDENCE_HEIGHT: f32 = 1.7;
/// Her route has a dot every so many metres, and no more than so many dots.
const DOT_GAP: f32 = 0.6;
const MOST_DOTS: usize = 80;
/// Labels keep this many pixels from the edge of the picture.
const MARGIN: f32 = 14.0;

pub fn build(her: &MachineFrame, scene: &Scene) -> Model {
    let (space, overlays) = (scene.stage.space(), scene.options.overlays);
    let mut builder = Builder::default();
    let cells = scene.heat.iter().filter(|(_, heat)| overlays.belief && *heat > LEAST_HEAT);
    for &(at, heat) in cells {
        let size = 0.7 * scene.stage.floor.cell_size * heat.sqrt();
        let tile = Area::centred(Vec2::ZERO, Vec2::splat(size)).corners();
        // What she believes of a room that she is not looking at is fainter.
        let is_in_sight = space.sight_line(her.at, at, &scene.frame.doors, false);
        let strength = (0.3 + 0.5 * heat) * if is_in_sight { 1.0 } else { 0.6 };
        let centre = feet(at, space);
        let paint = Finish::Film.coloured(BELIEF.faded(strength));
        builder.face(&tile.map(|corner| centre + corner.extend(0.0)), paint);
    }
    for at in dots(&her.route, scene).filter(|_| overlays.route) {
        builder.pool(at, 0.13, CHOSEN);
    }
    for evidence in shown_evidence(her, scene) {
        beacon(&mut builder, feet(evidence.at, space), evidence.confidence);
    }
    builder.finish()
}

/// Names each piece of evidence, the newest first. One that is out of the picture is named at its edge.
pub fn labels(
    her: &MachineFrame,
    scene: &Scene,
    lens: &Lens,
    area: Area,
    atlas: &mut Atlas,
) -> Vec<Stamp> {
    let mut labels = Labels::new(area.most);
    let mut newest_first = Vec::from_iter(shown_evidence(her, scene));
    newest_first.sort_by_cached_key(|it| custodian_model::ascending(it.age));
    for evidence in newest_first {
        let top = feet(evidence.at, scene.stage.space()) + Vec3::Z * (EVIDENCE_HEIGHT + 0.15);
        let is_right = lens.ahead().perp_dot((top - lens.eye).truncate()) > 0.0;
        let shown = lens.project(top).filter(|it| (0.0..=1.0).contains(&it.x));
        let words = match shown {
            Some(_) => words(evidence),
            None if is_right => format!("{} ›", words(evidence)),
            None => format!("‹ {}", words(evidence)),
        };
        let text = atlas.text(&words, Style { size: 12, bold: true });
        let wanted = area.least + area.size() * shown.unwrap_or(vec2(f32::from(is_right), 0.5));
        let room = text.extent / 2.0 + MARGIN;
        let centre = wanted.min(area.most - room).max(area.least + room);
        let mut places = (0..3).map(|row| centre - Vec2::Y * text.extent.y * 1.1 * row as f32);
        let is_free = |at: &Vec2| labels.claim(Area::centred(*at, text.extent));
        let Some(centre) = places.find(is_free) else { continue };
        let stamp = |centre, colour: Colour| Stamp { text, centre, colour, upright: true };
        labels.stamps.extend([stamp(centre + 1.0, SHADOW), stamp(centre, BELIEF.mix(WHITE, 0.5))]);
    }
    labels.stamps
}

fn words(evidence: &EvidenceFrame) -> String {
    let what = match evidence.source {
        Source::Sight => "Saw the player",
        Source::Sound => "Heard something",
        Source::Touch => "Touched the player",
        Source::Door => "Noticed a door",
        Source::Light => "Noticed a light",
        Source::Scripted | Source::Shared => "Was told",
    };
    let when =
        if evidence.age < 1.0 { "just now".into() } else { format!("{:.0} s ago", evidence.age) };
    format!("{what} {when}, {:.0}% sure", 100.0 * evidence.confidence)
}

/// While she sees the player, they stand for the sighting.
fn shown_evidence<'a>(
    her: &'a MachineFrame,
    scene: &Scene,
) -> impl Iterator<Item = &'a EvidenceFrame> + use<'a> {
    let is_on = scene.options.overlays.evidence;
    her.evidence.iter().filter(move |it| is_on && !(her.sees_player && it.source == Source::Sight))
}

/// A ring on the floor under a column of light, which fades as she grows less sure.
fn beacon(builder: &mut Builder, at: Vec3, confidence: f32) {
    let paint = Finish::Film.coloured(BELIEF.faded(0.3 + 0.6 * confidence));
    let way = |index: u8| Vec2::from_angle(TAU * f32::from(index) / 20.0).extend(0.0);
    for index in 0..20 {
        let (from, to) = (way(index), way(index + 1));
        builder.face(&[at + from * 0.4, at + to * 0.4, at + to * 0.47, at + from * 0.47], paint);
        let (left, right) = (at + from * 0.4, at + to * 0.4);
        let rise = vec3(0.0, 0.0, EVIDENCE_HEIGHT);
        let share = |corner| if corner < 2 { 0.5 } else { 0.0 };
        builder.shaded_face(&[left, right, right + rise, left + rise], paint, share);
    }
    builder.halo(at + Vec3::Z * (EVIDENCE_HEIGHT - 0.1), 0.2, paint.colour);
}

/// Counted back from the end of each leg, so that they hold still as she walks.
fn dots<'a>(route: &'a [Vec2], scene: &Scene<'a>) -> impl Iterator<Item = Vec3> + use<'a> {
    let space = scene.stage.space();
    let legs = route.windows(2).filter(|leg| space.sheet().share_a_panel(leg[0], leg[1]));
    let along = move |leg: &'a [Vec2]| {
        let count = (leg[0].distance(leg[1]) / DOT_GAP).ceil() as u32;
        (0..count)
            .rev()
            .map(move |dot| feet(leg[1].move_towards(leg[0], dot as f32 * DOT_GAP), space))
    };
    legs.flat_map(along).take(MOST_DOTS)
}
