//! What the player hears of a threat that no line of sight could reach: one on another storey, or in a vent.

use super::audio::{Sting, compass};
use crate::explain::words;
use custodian_model::Tick;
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
    /// The bearing as a point of the compass.
    pub direction: &'static str,
    /// It comes through something solid.
    pub muffled: bool,
}

struct HiddenSound {
    tick: Tick,
    sting: &'static str,
    text: String,
    hearing: Hearing,
}

/// One for each sort of sound, from the newest of that sort.
pub(super) fn captions(world: &World) -> Vec<Caption> {
    let mut captions: Vec<Caption> = Vec::new();
    for HiddenSound { text, hearing, .. } in hidden_sounds(world) {
        let (bearing, direction) = compass(hearing.from);
        captions.retain(|older| older.text != text);
        // In an order of their own, or two would change places at every step.
        let place = captions.partition_point(|other| other.text < text);
        captions.insert(place, Caption { text, bearing, direction, muffled: hearing.muffled });
    }
    captions
}

/// Those that were made after the tick `last`.
pub(super) fn stings(world: &World, last: Tick) -> impl Iterator<Item = Sting> {
    let fresh = hidden_sounds(world).filter(move |sound| sound.tick > last);
    fresh.map(|sound| Sting { kind: sound.sting, heard: sound.hearing.into() })
}

/// Oldest first.
fn hidden_sounds(world: &World) -> impl Iterator<Item = HiddenSound> {
    let heard = world.sounds.iter().filter(|sound| sound.heard_by_player);
    heard.filter_map(|sound| hidden_sound(sound, world))
}

fn hidden_sound(sound: &Sound, world: &World) -> Option<HiddenSound> {
    let side = world.stage.space().sheet().vertical(world.player.at, sound.at);
    let (sting, what) = match sound.kind {
        SoundKind::Crawl => ("crawl", "Crawling in a vent"),
        SoundKind::Rattle => ("rattle", "A grille rattles"),
        SoundKind::Machine if side.is_some() => ("step", "Footsteps"),
        SoundKind::Chase if side.is_some() => ("step", "Running"),
        _ => return None,
    };
    let text = side.map_or(what.into(), |side| format!("{what} {}", words::vertical(side)));
    let hearing = world.hearing_within(sound.at, sound.range)?;
    Some(HiddenSound { tick: sound.tick, sting, text, hearing })
}
