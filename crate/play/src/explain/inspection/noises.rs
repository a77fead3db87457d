//! The sounds that are not speech. The plan draws most, so it plays only those of a threat that no line
//! of sight could reach: one on another storey, or in a vent. First person plays them all.

use super::audio::Sting;
use super::ears::Ears;
use crate::explain::words;
use custodian_model::Tick;
use custodian_runtime::inspect::NoiseKind;
use custodian_sandbox::frame::Hearing;
use custodian_sandbox::{Sound, SoundKind, World};
use serde::Serialize;
use ts_rs::TS;

/// A sound of the last moments, in words.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Caption {
    /// Such as "Footsteps overhead". No two of one moment are the same.
    pub text: String,
    /// In degrees from the player: the way that it comes.
    pub bearing: f32,
    /// The bearing in words.
    pub direction: &'static str,
    /// It comes through something solid.
    pub muffled: bool,
}

/// One for each sort of threatening sound, from the newest of that sort.
pub(super) fn captions(world: &World, ears: Ears) -> Vec<Caption> {
    let mut captions: Vec<Caption> = Vec::new();
    for sound in played(world, ears) {
        let Some(what) = caption(sound) else { continue };
        let Some(hearing) = world.hearing_within(sound.at, sound.range) else { continue };
        let side = world.stage.space().sheet().vertical(world.player.at, sound.at);
        let text = side.map_or(what.into(), |side| format!("{what} {}", words::vertical(side)));
        let (bearing, direction) = ears.point(hearing.from, world);
        captions.retain(|older| older.text != text);
        // In an order of their own, or two would change places at every step.
        let place = captions.partition_point(|other| other.text < text);
        captions.insert(place, Caption { text, bearing, direction, muffled: hearing.muffled });
    }
    captions
}

/// Those that were made after the tick `last`.
pub(super) fn stings(world: &World, last: Tick, ears: Ears) -> impl Iterator<Item = Sting> {
    let fresh = played(world, ears).filter(move |sound| sound.tick > last);
    fresh.filter_map(move |sound| {
        let heard = ears.hear(hearing(sound, world)?, world);
        Some(Sting { kind: sting(sound, world), heard })
    })
}

/// Oldest first.
fn played(world: &World, ears: Ears) -> impl Iterator<Item = &Sound> {
    let is_out_of_any_sight = |sound: &Sound| match sound.kind {
        SoundKind::Crawl | SoundKind::Rattle => true,
        SoundKind::Machine | SoundKind::Chase => is_on_another_storey(sound, world),
        SoundKind::Chores | SoundKind::Heeded(_) => false,
    };
    let heard = world.sounds.iter().filter(|sound| sound.heard_by_player);
    heard.filter(move |sound| ears == Ears::FirstPerson || is_out_of_any_sight(sound))
}

/// The player's own step is under their feet, and as loud to them as it is to a machine.
fn hearing(sound: &Sound, world: &World) -> Option<Hearing> {
    /// A step that carries this many metres is as loud as one gets.
    const LOUDEST_STEP: f32 = 14.0;
    if sound.kind != SoundKind::Heeded(NoiseKind::Footstep) {
        return world.hearing_within(sound.at, sound.range);
    }
    let loudness = (sound.range / LOUDEST_STEP).min(1.0);
    Some(Hearing { from: glam::Vec2::ZERO, loudness, muffled: false })
}

fn is_on_another_storey(sound: &Sound, world: &World) -> bool {
    world.stage.space().sheet().vertical(world.player.at, sound.at).is_some()
}

fn sting(sound: &Sound, world: &World) -> &'static str {
    match sound.kind {
        _ if sound.is_a_door => "door",
        SoundKind::Crawl => "crawl",
        SoundKind::Rattle => "rattle",
        SoundKind::Machine | SoundKind::Chase if is_on_another_storey(sound, world) => "step",
        SoundKind::Machine | SoundKind::Chase => "heel",
        SoundKind::Chores => "whirr",
        SoundKind::Heeded(NoiseKind::Footstep) => "sole",
        SoundKind::Heeded(_) => "clatter",
    }
}

fn caption(sound: &Sound) -> Option<&'static str> {
    Some(match sound.kind {
        SoundKind::Chores | SoundKind::Heeded(_) => return None,
        _ if sound.is_a_door => "A door",
        SoundKind::Crawl => "Crawling in a vent",
        SoundKind::Rattle => "A grille rattles",
        SoundKind::Machine => "Footsteps",
        SoundKind::Chase => "Running",
    })
}
