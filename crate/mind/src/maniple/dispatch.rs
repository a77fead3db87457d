//! What goes into a maniple, and what comes out.

use crate::{Band, Call, Floor, FormationGate, Gate, Hearsay, Mind, Pose};
use custodian_model::{MachineId, MachineKind, Param::SupportAllowed, Shape, Tick, Tuning};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// All that a maniple may use. The player is in it only as its machines have perceived them.
#[derive(Clone, Copy)]
pub struct Company<'a> {
    pub now: Tick,
    pub floor: &'a Floor,
    pub tuning: &'a Tuning,
    /// Every machine, by rank.
    pub minds: &'a [&'a Mind],
    /// By room, as the referee answers.
    pub loaded: &'a [bool],
    /// The slots of other maniples' formations.
    pub taken: &'a [Vec2],
}

impl Company<'_> {
    /// Whether a Custodian signals that she is engaged or has the player in sight, and so needs no call.
    pub(super) fn has_a_custodian_on_it(&self) -> bool {
        self.minds.iter().any(|mind| {
            mind.known.brief.kind == MachineKind::Custodian
                && mind.tuning().on(SupportAllowed)
                && (mind.tactic().band() == Band::Engage || mind.has_sighting())
        })
    }
}

/// A request for a formation.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Petition {
    pub shape: Shape,
    pub at: Vec2,
    /// With none, it faces whichever way fits.
    pub facing: Option<f32>,
    /// The evidence behind it. A script has none.
    pub word: Option<Hearsay>,
}

/// Where a BOB is to stand.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Duty {
    /// The formation's.
    pub serial: u32,
    pub slot: Pose,
}

impl Duty {
    /// Near enough, in metres, that no gap is wider than it was laid out to be.
    const SEATED: f32 = 0.05;

    pub fn is_met_at(&self, at: Vec2) -> bool {
        at.distance(self.slot.at) <= Self::SEATED
    }
}

named! {
    FormationPhase {
        Forming = "forming",
        Formed = "formed",
        Opened = "opened",
        Resealed = "resealed",
        /// It has lost a member, or part of its floor, and is laid out again.
        Reforming = "reforming",
        /// It was refused, or never formed.
        Failed = "failed",
        Released = "released",
    }
}

named! {
    FormationEnd {
        /// Its gates say why.
        Refused = "refused",
        TimedOut = "timed_out",
        /// It has held until its deadline.
        TimeUp = "time_up",
        MemberLost = "member_lost",
        Unloaded = "unloaded",
        PlayerLeft = "player_left",
        Empty = "empty",
        Collected = "collected",
        Superseded = "superseded",
        RunEnded = "run_ended",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FormationNote {
    pub serial: u32,
    pub shape: Shape,
    pub at: Vec2,
    pub phase: FormationPhase,
    pub end: Option<FormationEnd>,
    pub gates: Vec<Gate<FormationGate>>,
    /// Each member, and its slot.
    pub slots: Vec<(MachineId, Vec2)>,
    /// The machine that an entrance is for.
    pub visitor: Option<MachineId>,
    /// When it ends, unless it has moved on to another phase. One that was refused has none.
    pub deadline: Option<Tick>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Dispatch {
    Note(FormationNote),
    /// `witness` is the machine whose present evidence it passes on, if any.
    Call {
        call: Call,
        from: MachineId,
        witness: bool,
    },
}
