//! How bodies get on to stairs and ladders and into vents, and out again.

use crate::World;
use custodian_mind::angle;
use custodian_model::{ConnectorId, MachineId, TICKS_PER_SECOND, Tick};
use custodian_space::Seam;
use glam::Vec2;
use std::f32::consts::FRAC_PI_4;

/// A step leads on to a flight if the cosine of its angle with the flight is above this.
const HEAD_ON: f32 = 0.6;
/// In metres. A wall may stop a body this far short of a mouth.
const SHORT: f32 = 0.05;
/// How long a machine waits for a body to leave the far side of a seam.
const LONGEST_WAIT: Tick = TICKS_PER_SECOND * 2 / 3;

/// The last few steps to a ladder or a vent, which the use key takes for the player.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Approach {
    seam: Seam,
    /// How far off its mouth was on the last tick.
    gap: f32,
}

impl World {
    /// The seam that a step would take the player over: on to a flight head on, or out of either end of anything.
    pub fn seam_ahead(&self, step: Vec2) -> Option<Seam> {
        let seams = self.stage.space().sheet().seams_from(self.player.at).iter().copied();
        let ahead = seams.filter(|seam| self.is_at(*seam) && self.leads_over(*seam, step));
        ahead.min_by_key(|seam| seam.from.distance(self.player.at).to_bits())
    }

    /// A little way in, so that where ladders share a mouth the one that the player faces is nearest to hand.
    pub(crate) fn first_rung(&self, seam: Seam) -> Vec2 {
        let space = self.stage.space();
        seam.from + space.sheet().heading_over(seam) * space.radius() / 2.0
    }

    /// Puts a machine across a seam. If a body is there she waits a moment, and then steps out beside it.
    pub(crate) fn land(&mut self, who: MachineId, to: Vec2) -> bool {
        let space = self.stage.space();
        let is_vacant = |at: &Vec2| self.is_vacant(*at, Some(who));
        let landing = if is_vacant(&to) {
            to
        } else if self.bodies[who].kept_waiting < LONGEST_WAIT {
            self.bodies[who].kept_waiting += 1;
            return false;
        } else {
            let access = self.access_of(self.machines()[who].kind);
            let aside = |step: u8| {
                let radii = 2.1 + f32::from(step / 8);
                let way = angle::direction(f32::from(step) * FRAC_PI_4);
                space.slide(to, way * radii * space.radius(), access)
            };
            // With no room at all she squeezes in, or a body could stop a way for ever.
            (0..24).map(aside).find(is_vacant).unwrap_or(to)
        };
        let body = &mut self.bodies[who];
        if space.sheet().is_in_a_vent(body.at) {
            body.motion.left_a_vent = Some(self.tick);
        }
        body.at = landing;
        true
    }

    /// The ways in that take the use key, each with its mouth: all but flights, which are walked on to.
    pub(crate) fn ways_to_climb(&self) -> impl Iterator<Item = Seam> {
        let space = self.stage.space();
        let takes_the_key = move |seam: &Seam| {
            seam.is_inward
                && !space.sheet().connectors()[seam.connector].is_a_flight
                && seam.from.distance(self.player.at) <= 2.0 * space.seam_reach()
                && space.may_cross(*seam, self.access())
        };
        space.sheet().seams_from(self.player.at).iter().copied().filter(takes_the_key)
    }

    pub(crate) fn climb(&mut self, connector: ConnectorId) {
        let gap = |seam: &Seam| seam.from.distance(self.player.at).to_bits();
        let ways = self.ways_to_climb().filter(|seam| seam.connector == connector.index());
        let Some(seam) = ways.min_by_key(gap) else { return };
        if self.player.approach.is_none_or(|approach| approach.seam != seam) {
            self.player.approach = Some(Approach { seam, gap: f32::INFINITY });
        }
    }

    /// Takes the player on, if they are at the mouth that they were making for. Until then it gives
    /// their next step to it, which is `stride` long.
    pub(crate) fn approach_the_mouth(&mut self, stride: f32) -> Option<Vec2> {
        let Approach { seam, gap: last_gap } = self.player.approach.take()?;
        let space = self.stage.space();
        let way = seam.from - self.player.at;
        let gap = way.length();
        let is_stopped = gap > last_gap - stride / 4.0;
        if gap > stride && !is_stopped && gap <= 2.0 * space.seam_reach() {
            self.player.approach = Some(Approach { seam, gap });
            return Some(way / gap * stride);
        }
        let is_open = space.may_cross(seam, self.access()) && self.is_vacant(seam.to, None);
        if gap <= space.seam_reach() && is_open {
            self.player.at = seam.to;
        }
        None
    }

    pub(crate) fn cross(&mut self, seam: Seam) {
        let space = self.stage.space();
        let connector = &space.sheet().connectors()[seam.connector];
        let at = self.player.at;
        // The plan shows one who is on a ladder or in a vent at its middle, so they come off there.
        let in_the_middle = seam.from + (at - seam.from).project_onto_normalized(connector.axis);
        let mut to = space.across(in_the_middle, seam, self.access());
        if connector.is_a_flight || !self.is_vacant(to, None) {
            to = space.across(at, seam, self.access());
        }
        if space.may_cross(seam, self.access()) && self.is_vacant(to, None) {
            self.player.at = to;
        }
    }

    fn is_at(&self, seam: Seam) -> bool {
        let space = self.stage.space();
        // A passage goes on a little past its end, and all of that is the way out.
        let reach = space.seam_reach() * if seam.is_inward { 1.0 } else { 2.0 };
        seam.from.distance(self.player.at) <= reach
    }

    fn leads_over(&self, seam: Seam, step: Vec2) -> bool {
        let connector = &self.stage.space().sheet().connectors()[seam.connector];
        let inward = connector.inward(seam.side);
        let depth = (self.player.at + step - seam.from).dot(inward);
        if seam.is_inward {
            connector.is_a_flight && step.dot(inward) > HEAD_ON * step.length() && depth >= -SHORT
        } else {
            step.dot(inward) < 0.0 && depth <= 0.0
        }
    }
}
