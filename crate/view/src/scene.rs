//! All that there is to draw at one moment.

use crate::cutaway::Cutaway;
use custodian_model::{FirstPerson, ItemId, MachineId, MarkerId, PropId, RoomId};
use custodian_runtime::inspect::Stage;
use custodian_sandbox::Frame;
use custodian_sandbox::frame::MachineFrame;
use glam::Vec2;
use serde::Deserialize;
use ts_rs::TS;

/// Its places are points of the sheet.
pub struct Scene<'a> {
    pub stage: &'a Stage,
    pub frame: &'a Frame,
    /// The ticks that it lies between. The referee has judged only those.
    pub ticks: [&'a Frame; 2],
    pub gaze: Gaze,
    /// Of the run, with the part of a tick. All animation follows it, so a pause stills everything.
    pub seconds: f32,
    pub options: Options,
    /// The one on show, as an index into the level's storeys. The player's eyes show their own.
    pub storey: usize,
    /// The machine whose mind is on show, as an index into the level's machines.
    pub selected: Option<MachineId>,
    pub markers: &'a [MarkerSign],
    /// Her belief map: each cell's centre, and its heat from 0 to 1.
    pub heat: &'a [(Vec2, f32)],
    pub jumps: &'a [Jump],
    pub reports: &'a [Report],
    pub posts: &'a [Post],
    pub setbacks: &'a [Setback],
    /// By the level's wake points.
    pub wake_points: &'a [Verdict],
    pub stagings: &'a [Staging],
    /// Where the selected machine is wrong about the light.
    pub mistaken_lights: &'a [MistakenLight],
    /// Items that a capture has sent back to their places.
    pub dropped: &'a [ItemId],
    /// How far the player's torch reaches, in metres.
    pub torch_range: f32,
    pub prompt: Option<&'a Prompt>,
    pub ghost: Option<&'a Ghost>,
    pub trail: &'a [Waymark],
    pub coverage: &'a [Tile],
    /// The page draws a knob ahead of the player and the selected machine, which labels must clear.
    pub probing: bool,
}

impl<'a> Scene<'a> {
    pub(crate) fn cutaway(&self) -> Cutaway<'a> {
        let space = self.stage.space();
        let players = || space.sheet().locate(self.frame.player.at).storey;
        Cutaway::new(space, if self.options.eyes { players() } else { self.storey })
    }

    pub(crate) fn selected(&self) -> Option<&MachineFrame> {
        self.machine(self.selected?)
    }

    /// `who` is an index into the level's machines.
    pub(crate) fn machine(&self, who: MachineId) -> Option<&MachineFrame> {
        self.frame.machines.iter().find(|machine| machine.id == who)
    }
}

/// Where a person who plays in first person is looking, beyond what the run knows. It is in radians.
#[derive(Debug, Clone, Copy, Default)]
pub struct Gaze {
    /// How far they have turned since the last tick. With none, the player faces as the frame says.
    pub lead: Option<f32>,
    /// Above the horizon.
    pub pitch: f32,
}

#[derive(Debug, Clone, Copy, Default, Deserialize, TS)]
pub struct Options {
    pub overlays: Overlays,
    /// Only what the player can see and hear.
    pub eyes: bool,
    pub first_person: Option<FirstPerson>,
    /// The marker to pick out, as an index into the level's markers.
    pub marker: Option<MarkerId>,
    /// The switch whose rooms to pick out, as an index into the level's props.
    pub switch: Option<PropId>,
    /// Every marker is drawn in full, and not only while she stalks.
    pub all_detail: bool,
}

#[derive(Debug, Clone, Copy, Default, Deserialize, TS)]
pub struct Overlays {
    pub cones: bool,
    pub view: bool,
    pub sounds: bool,
    pub evidence: bool,
    pub belief: bool,
    pub route: bool,
    pub markers: bool,
    /// With support calls and door queues.
    pub formations: bool,
    pub wake: bool,
    pub mesh: bool,
}

#[derive(Debug, Clone)]
pub struct MarkerSign {
    /// An index into the level's markers.
    pub index: MarkerId,
    pub verdict: Verdict,
    /// She would ask the referee about it.
    pub shortlisted: bool,
    pub score: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Chosen,
    Valid,
    /// With its most telling reason.
    Rejected(&'static str),
}

/// A piece of floor, and how many markers would pass with the player on it.
#[derive(Debug, Clone, Copy)]
pub struct Tile {
    pub centre: Vec2,
    pub size: Vec2,
    pub passing: usize,
    pub supply: Supply,
}

/// Whether those are enough for a relocation.
#[derive(Debug, Clone, Copy)]
pub enum Supply {
    Enough,
    OffShortlist,
    TooFew,
}

/// A relocation of the last moments.
#[derive(Debug, Clone, Copy)]
pub struct Jump {
    pub from: Vec2,
    pub to: Vec2,
    /// From 0, just made, to 1, about to be dropped.
    pub faded: f32,
}

/// A report of the last moments. Its ends are indices into the level's machines.
#[derive(Debug, Clone, Copy)]
pub struct Report {
    pub from: MachineId,
    pub to: MachineId,
    pub alarm: bool,
    /// The first cause, unless it was accepted.
    pub refusal: Option<&'static str>,
    pub faded: f32,
}

/// A formation, a call for support or a staging that has just come to nothing.
#[derive(Debug, Clone)]
pub struct Setback {
    pub at: Vec2,
    pub words: String,
    pub faded: f32,
}

/// A place where a machine means to stand.
#[derive(Debug, Clone, Copy)]
pub struct Post {
    pub at: Vec2,
    pub duty: Duty,
}

#[derive(Debug, Clone, Copy)]
pub enum Duty {
    Ambush,
    /// Her part of a shared search, counted from 0.
    Slot {
        slot: usize,
        of: usize,
    },
}

/// What the use key would do, and to what.
#[derive(Debug, Clone)]
pub struct Prompt {
    pub at: Vec2,
    pub words: String,
    /// If not, the words say what the player lacks.
    pub works: bool,
}

/// A machine that is to come to a marker for a beat, and has yet to.
#[derive(Debug, Clone)]
pub struct Staging {
    pub who: MachineId,
    pub marker: MarkerId,
    /// The time left, and the gates that fail.
    pub words: String,
}

/// A room that has changed since she last saw it.
#[derive(Debug, Clone, Copy)]
pub struct MistakenLight {
    pub room: RoomId,
    /// She takes it to be brighter than it is.
    pub brighter: bool,
}

/// The other run of a what-if, at the same moment.
#[derive(Debug, Clone)]
pub struct Ghost {
    pub name: &'static str,
    pub frame: Frame,
}

/// A step in a chain of causes.
#[derive(Debug, Clone, Deserialize, TS)]
pub struct Waymark {
    pub number: u32,
    /// The machine that acts in it, or else it is the player's.
    pub machine: Option<MachineId>,
    pub at: [f32; 2],
    /// How a sight or a sound came to her, or where she jumped from.
    pub way: Vec<[f32; 2]>,
    /// It is the one pointed at.
    pub picked: bool,
}
