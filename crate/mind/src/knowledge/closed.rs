//! What is closed to her, and what she makes of evidence that lies there.

use super::Knowledge;
use custodian_model::Param::LurkRespite;
use custodian_space::Closed;
use glam::Vec2;

impl Knowledge {
    pub fn closed(&self) -> &Closed {
        self.floor.closed_to(self.brief.kind)
    }

    /// Whether her lead is in a place that is closed to her.
    pub fn is_shut_out(&self) -> bool {
        self.trail.is_some_and(|lead| self.is_shut_out_of(lead.at))
    }

    /// Whether she has lately given up on someone in such a place.
    pub fn is_staying_away(&self) -> bool {
        self.now < self.stays_away_until
    }

    /// Or the first sound from inside would bring her straight back.
    pub(super) fn takes_no_notice_of(&self, place: Vec2) -> bool {
        self.is_staying_away() && self.is_shut_out_of(place)
    }

    pub(super) fn give_up_lurking(&mut self) {
        self.stand_down();
        self.stays_away_until = self.now + self.tuning.ticks(LurkRespite);
    }

    fn is_shut_out_of(&self, place: Vec2) -> bool {
        self.floor.shuts_out(self.brief.kind, self.body.at, place)
    }
}
