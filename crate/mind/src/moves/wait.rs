//! A wait on show: for whom, why, where, and until when at the latest.

use super::Mover;
use crate::knowledge::Knowledge;
use crate::note::{NoteKind, Notes};
use custodian_model::{MachineId, Param::*, Tick, seconds};
use glam::Vec2;
use serde::{Deserialize, Serialize};

named! {
    /// Why a machine is not getting on with what she was doing.
    WaitReason {
        /// The other goes first through a place where two cannot pass.
        Turn = "turn",
        /// She was in the other's way, and gets out of it.
        MakingWay = "making_way",
        /// She can get out of the other's way only by coming out past them.
        Cornered = "cornered",
        /// She is in the other's way, and there is nowhere that is not.
        NoRoom = "no_room",
        /// The other is in her way, and is moving on or making way.
        HeldUp = "held_up",
    }
}

named! {
    /// How a wait ended.
    WaitEnd {
        /// Nobody stops her any longer, or she no longer needs that way.
        Cleared = "cleared",
        /// It lasted for `crowd.wait_time`.
        TimedOut = "timed_out",
        /// She was unloaded or destroyed, or the run ended.
        CutShort = "cut_short",
    }
}

/// Whom a machine waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whom {
    Machine(MachineId),
    Player,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Wait {
    pub reason: WaitReason,
    pub whom: Whom,
    /// Where she stands, or is going to.
    pub at: Vec2,
    pub deadline: Tick,
}

impl Mover {
    pub fn wait(&self) -> Option<Wait> {
        self.wait
    }

    /// Call on each tick of a wait. It costs her move no time, but waits with no ground gained
    /// between them share one allowance. A wait keeps its deadline when its reason changes.
    pub(super) fn keep_waiting(
        &mut self,
        (reason, whom, at): (WaitReason, Whom, Vec2),
        known: &Knowledge,
        notes: &mut Notes,
    ) {
        if let Some(current) = self.current.as_mut().filter(|_| self.wait.is_none()) {
            let remaining = current.follower.remaining(known.body.at);
            if remaining < current.waited_from - known.tuning[CrowdDoorRange] {
                current.waited = 0;
                current.waited_from = remaining;
            }
        }
        let waited = self.current.as_ref().map_or(0, |current| current.waited);
        let allowance = known.tuning.ticks(CrowdWaitTime).saturating_sub(waited);
        let deadline = self.wait.map_or(known.now + allowance, |wait| wait.deadline);
        if self.wait.is_none_or(|wait| (wait.reason, wait.whom) != (reason, whom)) {
            let kind = NoteKind::Waiting { reason, whom, at, deadline: seconds(deadline) };
            notes.add(kind, &[self.current.as_ref().map(|current| current.note)]);
        }
        self.wait = Some(Wait { reason, whom, at, deadline });
        if let Some(current) = &mut self.current {
            current.waited += 1;
            current.deadline += 1;
        }
    }

    pub(super) fn end_wait(&mut self, outcome: WaitEnd, notes: &mut Notes) {
        if self.wait.take().is_some() {
            let cause = self.current.as_ref().map(|current| current.note);
            notes.add(NoteKind::WaitEnded { outcome }, &[cause]);
        }
    }
}
