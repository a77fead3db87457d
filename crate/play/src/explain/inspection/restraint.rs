//! What has hold of the player, as their screen tells it.

use crate::explain::words;
use custodian_model::seconds;
use custodian_runtime::inspect::{Capture, CaptureOutcome, CaptureStep, Grip};
use custodian_sandbox::World;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Restraint {
    /// `fade` runs from 0, clear, to 1, black.
    Captured {
        fade: f32,
        caption: String,
    },
    Held(GripRow),
    Stunned(GripRow),
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct GripRow {
    pub by: String,
    pub seconds_left: f32,
    /// From 1 down to 0, at which it is over.
    pub share_left: f32,
    /// Presses of the use key so far, and how many would break a hold.
    pub presses: usize,
    pub needed: usize,
}

impl Restraint {
    /// The gravest, where a hold falls on a stun.
    pub fn new(world: &World) -> Option<Self> {
        let captured = |it| Self::Captured { fade: world.fade(), caption: caption(it, world) };
        let held = || world.inspect().hold.map(|grip| Self::Held(grip_row(grip, world)));
        let stunned = || world.inspect().stun.map(|grip| Self::Stunned(grip_row(grip, world)));
        world.inspect().capture.map(captured).or_else(held).or_else(stunned)
    }
}

fn caption(capture: Capture, world: &World) -> String {
    match capture.step {
        CaptureStep::FadingIn(CaptureOutcome::Woke) => {
            format!("Waking {}", words::place(world.player.at, &world.stage))
        }
        CaptureStep::FadingIn(_) => "Waking on the same spot".into(),
        _ => format!("Taken by {}", world.stage.level.machines[capture.owner].label()),
    }
}

fn grip_row(grip: Grip, world: &World) -> GripRow {
    let left = grip.until.saturating_sub(world.tick);
    GripRow {
        by: world.stage.level.machines[grip.owner].label().into(),
        seconds_left: seconds(left),
        share_left: left as f32 / (grip.until - grip.since).max(1) as f32,
        presses: grip.presses,
        needed: grip.needed,
    }
}
