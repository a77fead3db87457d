//! One tick of walking a path: round bodies, through doors, and keeping count of any stall.

use super::{Follower, Presence};
use crate::{angle, knowledge::Knowledge};
use custodian_model::{DT, OpeningId, Param, Param::*, Tick};
use custodian_space::Seam;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Less than this, in metres, is not movement.
pub(super) const STILL: f32 = 0.02;
/// In body widths: she is up against a body that is this near.
const AGAINST: f32 = 1.5;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Stride {
    pub step: Vec2,
    /// The way that the path leads, even while she waits.
    pub heading: Option<f32>,
    pub door: Option<OpeningId>,
    pub cross: Option<Seam>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Walk {
    pub speed: Param,
    /// In a chase, the player's body is not one to keep clear of.
    is_chase: bool,
    /// The least distance that was left, and for how long that has not fallen.
    pub closest: f32,
    pub stalled: Tick,
    /// Where she was when it last fell.
    gained_at: Option<Vec2>,
    /// For how long she has been working the door ahead.
    at_door: Tick,
    /// When she last looked for a way round bodies that stand in her path.
    pub last_detour: Option<Tick>,
    /// There was none.
    pub is_hemmed_in: bool,
}

impl Walk {
    pub fn new(speed: Param, is_chase: bool) -> Self {
        Self {
            speed,
            is_chase,
            closest: f32::INFINITY,
            stalled: 0,
            gained_at: None,
            at_door: 0,
            last_detour: None,
            is_hemmed_in: false,
        }
    }

    /// Forgets how it has gone so far.
    pub fn start_afresh(&mut self) {
        *self = Self::new(self.speed, self.is_chase);
    }

    /// Whether she has gained no ground for long enough to look for the cause.
    pub fn is_held_up(&self, known: &Knowledge) -> bool {
        self.stalled >= Self::notice(known)
    }

    /// How long a stall takes to notice.
    pub fn notice(known: &Knowledge) -> Tick {
        known.tuning.ticks(MoveBlockedTime) / 4
    }

    /// `faces_path` makes her slow down until she has turned the way that she is going. `pace` is
    /// the share of her speed that her place in a file allows.
    pub fn stride(
        &mut self,
        follower: &mut Follower,
        faces_path: bool,
        pace: f32,
        known: &Knowledge,
    ) -> Stride {
        let at = known.body.at;
        let space = &known.floor.space;
        // Someone may be standing on the very spot, and near it will do.
        let reach = if self.is_held_up(known) { space.seam_reach() } else { STILL };
        if let Some(seam) = follower.seam_within(at, reach) {
            let heading = Some(angle::of(space.sheet().heading_over(seam)));
            return Stride { cross: Some(seam), heading, ..Stride::default() };
        }
        // To go round the one ahead of her in a file would only wedge them both.
        if pace == 1.0 {
            self.go_round(follower, known);
        }
        let step = follower.step(at, known.speed(self.speed, self.is_chase) * DT);
        let heading = angle::of(step);
        if let Some(door) =
            follower.door_ahead(at, known.tuning[DoorReach], &known.floor, &known.doors)
        {
            self.at_door += 1;
            let ready = self.at_door > known.door_time();
            return Stride {
                // She pushes through as she opens it, or it could be shut on her for ever.
                step: if ready { step } else { Vec2::ZERO },
                heading: Some(heading),
                door: ready.then_some(door),
                cross: None,
            };
        }
        self.at_door = 0;
        let turn = angle::between(known.body.facing, heading);
        let turned = if faces_path { (0.5 + libm::cosf(turn)).clamp(0.0, 1.0) } else { 1.0 };
        // Turning to face her path is no stall, unless a body is what keeps her turning.
        if turned == 1.0 || self.bodies_against(known).next().is_some() {
            self.track_progress(at, follower.remaining(at));
        }
        let swerved = self.swerve(step, follower, known);
        if swerved != step {
            follower.cut_corner(at, space, known.passage());
        }
        Stride { step: swerved * turned.min(pace), heading: Some(heading), ..Stride::default() }
    }

    /// The bodies to keep clear of. The player's makes way for nobody.
    pub fn neighbours<'a>(&self, known: &'a Knowledge) -> impl Iterator<Item = Presence> + use<'a> {
        let player = known.obstacle.filter(|_| !self.is_chase);
        let velocity = known.sighting.map_or(Vec2::ZERO, |seen| seen.velocity);
        known.machines.iter().copied().chain(player.map(|at| Presence {
            at,
            velocity,
            under_way: true,
            stands_firm: true,
            ..Presence::default()
        }))
    }

    pub fn bodies_against<'a>(
        &self,
        known: &'a Knowledge,
    ) -> impl Iterator<Item = Presence> + use<'a> {
        let reach = AGAINST * 2.0 * known.floor.space.radius();
        self.neighbours(known)
            .filter(move |it| it.at.distance_squared(known.body.at) < reach * reach)
    }

    /// Whether she has gained no ground for longer than even her slow pace would explain.
    pub(super) fn has_stopped_gaining(&self, known: &Knowledge) -> bool {
        self.stalled as f32 * known.tuning[self.speed] * DT > STILL
    }

    /// A new path may be shorter than the old, but that is no progress unless her body moves.
    fn track_progress(&mut self, at: Vec2, remaining: f32) {
        let has_moved = self.gained_at.is_none_or(|place| place.distance(at) > STILL);
        if has_moved && remaining < self.closest - STILL {
            self.gained_at = Some(at);
            self.closest = remaining;
            self.stalled = 0;
        } else {
            self.stalled += 1;
        }
    }
}
