//! What the player hears of machines: arcs that close in from the side that each is on. They give
//! its bearing and loudness, and whether it is overhead, but not its place.

use crate::colour::{FRIEND, MACHINE};
use crate::outlines::arc;
use crate::shapes::{Pen, Shapes};
use crate::sketch::{Sketch, Tag};
use crate::{Scene, elsewhere};
use custodian_sandbox::SoundKind;
use custodian_sandbox::frame::SoundFrame;
use custodian_space::Vertical;
use glam::Vec2;

/// The radius of an arc as it is made, and as it is dropped, in metres.
const WIDEST: f32 = 2.2;
const NARROWEST: f32 = 1.1;

struct Cue<'a> {
    sound: &'a SoundFrame,
    listener: Vec2,
    bearing: f32,
    vertical: Option<Vertical>,
    /// From 0 to 1.
    loudness: f32,
}

/// One from another storey or a vent is broken, and the first has an arrowhead.
pub fn draw(shapes: &mut Shapes, scene: &Scene) {
    for cue @ Cue { sound, listener, bearing, vertical, loudness } in cues(scene) {
        let left = 1.0 - sound.faded;
        let (radius, sweep) = (NARROWEST + (WIDEST - NARROWEST) * left, 0.45 + 0.6 * loudness);
        let wave = arc(listener, radius, bearing - sweep / 2.0, sweep);
        // An ear can tell chores from a threat, so a kitchen full of BOBs is no alarm.
        let pen = match sound.kind {
            SoundKind::Chores => Pen::pixels(FRIEND.faded(0.5 * left), 1.0),
            _ => Pen::pixels(MACHINE.faded(left), 1.5 + 3.0 * loudness),
        };
        if vertical.is_some() || cue.words().is_some() {
            shapes.dashes(&wave, 0.16, pen);
        } else {
            shapes.line(&wave, pen);
        }
        if vertical.is_some() {
            let at = listener + Vec2::from_angle(bearing) * (radius + 0.4);
            elsewhere::arrowhead(shapes, at, 0.22, vertical, pen.colour);
        }
    }
}

/// The newest of each sort.
pub fn label(sketch: &mut Sketch, scene: &Scene) {
    let mut said = Vec::new();
    for cue in cues(scene).rev() {
        let Some(words) = cue.words().filter(|words| !said.contains(words)) else { continue };
        let side = Vec2::from_angle(cue.bearing);
        let at = cue.listener + side * (WIDEST + 0.7);
        sketch.tag(Tag { side, ..Tag::new(&words, MACHINE, at, 0.0) });
        said.push(words);
    }
}

impl Cue<'_> {
    /// Plain steps on this storey need none.
    fn words(&self) -> Option<String> {
        let what = match self.sound.kind {
            SoundKind::Crawl => "crawling",
            SoundKind::Rattle => "a rattle",
            SoundKind::Machine | SoundKind::Chase if self.vertical.is_some() => "steps",
            _ => return None,
        };
        Some(match self.vertical {
            Some(Vertical::Above) => format!("{what} overhead"),
            Some(Vertical::Below) => format!("{what} below"),
            None => what.into(),
        })
    }
}

/// Oldest first.
fn cues<'a>(scene: &Scene<'a>) -> impl DoubleEndedIterator<Item = Cue<'a>> + use<'a> {
    let (cutaway, ear) = (scene.cutaway(), scene.frame.player.at);
    let listener = cutaway.project(ear);
    let heard = scene.frame.sounds.iter().filter(|it| it.kind.is_machine() && it.heard_by_player);
    heard.map(move |sound| Cue {
        sound,
        listener,
        bearing: (cutaway.project(sound.at) - listener).to_angle(),
        vertical: cutaway.sheet().vertical(ear, sound.at),
        loudness: 1.0 - (cutaway.sheet().straight_distance(ear, sound.at) / sound.range).min(1.0),
    })
}
