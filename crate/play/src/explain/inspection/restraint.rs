//! What has hold of the player, as their screen tells it.

use crate::explain::words;
use custodian_model::seconds;
use custodian_runtime::inspect::{Capture, CaptureOutcome, CaptureStep, Grip};
use custodian_sandbox::World;
use serde::Serialize;
use ts_rs::TS;

/// What keeps the player from moving.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Restraint {
    /// A capture is under way.
    Captured {
        /// From 0, clear, to 1, black.
        fade: f32,
        /// Who took the player, or where they are waking.
        caption: String,
    },
    /// A machine holds the player, who may struggle free.
    Held(GripRow),
    /// The player is stunned, and must wait.
    Stunned(GripRow),
}

/// A hold or a stun.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct GripRow {
    /// The machine's name.
    pub by: String,
    /// Until it ends by itself.
    pub seconds_left: f32,
    /// From 1 down to 0, at which it is over.
    pub share_left: f32,
    /// Presses of the use key so far.
    pub presses: usize,
    /// How many presses would break a hold.
    pub needed: usize,
}

impl Restraint {
    /// `None` while the player is free. A capture comes before a hold, and a hold before a stun.
    pub fn new(world: &World) -> Option<Self> {
        let state = world.inspect();
        if let Some(capture) = state.capture {
            Some(Self::Captured { fade: world.fade(), caption: caption(capture, world) })
        } else if let Some(hold) = state.hold {
            Some(Self::Held(grip_row(hold, world)))
        } else {
            state.stun.map(|stun| Self::Stunned(grip_row(stun, world)))
        }
    }
}

fn caption(capture: Capture, world: &World) -> String {
    match capture.step {
        CaptureStep::FadingIn(CaptureOutcome::Woke) => {
            format!("Waking {}", words::place(world.player.at, &world.stage))
        }
        CaptureStep::FadingIn(CaptureOutcome::Lost) => "No lives are left".into(),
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
