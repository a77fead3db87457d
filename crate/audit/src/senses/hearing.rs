//! Every sound that she heard was made, could reach her, and is placed about where it was made.
//!
//! The runtime says which way each sound took. Walking that way again among the level's own walls
//! proves that the sound could reach her, and costs far less than finding a way.

use crate::building::Traffic;
use crate::rule::Findings;
use crate::scene::{Machine, Noise, Scene};
use crate::{Rule, SLACK};
use custodian_mind::Sound;
use custodian_model::Param::*;
use custodian_runtime::inspect::Sensed;
use glam::Vec2;

/// A sound that is made this near a door, in metres, is not muffled by it.
const ON_DOOR: f64 = 0.01;
/// In metres: what rounding may add to the way that a sound takes.
const ROUNDING: f32 = 0.02;

pub(super) fn judge(sensed: &Sensed, her: &Machine, scene: &Scene, findings: &mut Findings) {
    for (index, sound) in sensed.sounds.iter().enumerate() {
        let path = sensed.sound_paths.get(index).map_or(&[][..], Vec::as_slice);
        let Some(noise) = noise_behind(sound, path, scene) else {
            findings.accuse(her.id, Rule::PhantomSound);
            continue;
        };
        let is_in_a_vent = scene.building.sheet.is_in_a_vent(her.at);
        let muffling = if is_in_a_vent { her.values[HearingInVent] } else { 1.0 };
        let range = noise.range * her.values[HearingSensitivity] * muffling;
        let left = range_left(path, range, her.at, scene);
        let reached = her.is_awake() && range > 0.0 && sound.loudness * range <= left + ROUNDING;
        findings.require(reached, her.id, Rule::SoundOutOfEarshot);
        let blur = her.values[HearingBlur] * (1.0 - sound.loudness);
        findings.require(sound.at.distance(noise.at) <= blur + SLACK, her.id, Rule::SoundMisplaced);
    }
}

/// The loudest of this tick's noises of its kind that was made where its path starts.
fn noise_behind(sound: &Sound, path: &[Vec2], scene: &Scene) -> Option<Noise> {
    let source = *path.first()?;
    let noises = scene.latest.noises.iter().copied();
    noises
        .filter(|noise| noise.timbre == sound.timbre && noise.at.distance(source) <= SLACK)
        .max_by(|a, b| a.range.total_cmp(&b.range))
}

/// How many metres further a sound would carry when it reaches her. Less than 0 if it does not.
fn range_left(path: &[Vec2], range: f32, listener: Vec2, scene: &Scene) -> f32 {
    range_left_along(path, range, scene)
        .filter(|_| path.last().is_some_and(|end| end.distance(listener) <= SLACK))
        .unwrap_or(f32::NEG_INFINITY)
}

/// Over a seam, which only a vent's grille muffles, or else through floors.
fn range_left_across(leg: [Vec2; 2], range: f32, scene: &Scene) -> Option<f32> {
    let sheet = &scene.building.sheet;
    let is_a_seam = sheet.seam_between(leg[0], leg[1]).is_some_and(|it| [it.from, it.to] == leg);
    let is_a_grille = leg.iter().any(|point| sheet.is_in_a_vent(*point));
    let over =
        is_a_seam.then(|| range * if is_a_grille { scene.values[NoiseDoorMuffle] } else { 1.0 });
    let through = scene.building.left_through_floors(leg, range, scene.values[NoiseFloorMuffle]);
    over.into_iter().chain(through).reduce(f32::max)
}

/// `None` if the path goes through a wall.
fn range_left_along(path: &[Vec2], range: f32, scene: &Scene) -> Option<f32> {
    let mut left = range;
    for leg in path.windows(2) {
        if !scene.building.sheet.share_a_panel(leg[0], leg[1]) {
            left = range_left_across([leg[0], leg[1]], left, scene)?;
            continue;
        }
        if !scene.is_clear(leg[0], leg[1], Traffic::Sound) {
            return None;
        }
        let mut gone = 0.0;
        for (metres, pane) in scene.building.panes_passed(leg[0], leg[1], &scene.doors) {
            left -= metres - gone;
            gone = metres;
            if left > 0.0 && pane.distance(path[0].as_dvec2()) > ON_DOOR {
                left *= scene.values[NoiseDoorMuffle];
            }
        }
        left -= leg[0].distance(leg[1]) - gone;
    }
    Some(left)
}
