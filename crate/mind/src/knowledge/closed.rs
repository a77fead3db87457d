//! What is closed to her, and what she makes of evidence that lies there.

use super::Knowledge;
use crate::{Evidence, Source, angle};
use custodian_model::Param::{HearingBlur, LurkRespite};
use custodian_space::Closed;
use glam::Vec2;
use std::f32::consts::TAU;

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

    /// Makes her lead her trail, and notes if it has come out of a closed place.
    pub(super) fn follow_lead(&mut self) {
        let was_inside = self.trail.map(|trail| self.is_shut_out_of(trail.at));
        self.trail = self.evidence.lead().map(|&lead| match was_inside {
            Some(was_inside) => self.kept_to_its_side(lead, was_inside),
            None => lead,
        });
        if was_inside == Some(true) && !self.is_shut_out() {
            self.encounter.came_out = Some(self.now);
        }
    }

    /// A sound is placed only roughly, and a door has two sides. Where either seems to have crossed
    /// into or out of a closed place but need not have, she takes it that nobody did. Otherwise
    /// steps in a safe room's doorway would have her lurk and hunt by turns.
    fn kept_to_its_side(&self, lead: Evidence, was_inside: bool) -> Evidence {
        let is_rough = matches!(lead.source, Source::Sound | Source::Door);
        if !is_rough || self.is_shut_out_of(lead.at) == was_inside {
            return lead;
        }
        let space = &self.floor.space;
        let error = self.tuning[HearingBlur] + space.radius();
        for distance in [error / 3.0, error * 2.0 / 3.0, error] {
            for way in 0..8u8 {
                let guess = lead.at + angle::direction(f32::from(way) * TAU / 8.0) * distance;
                // She never misplaces a sound through a wall.
                let at = space.throw_reach(lead.at, guess, &self.doors);
                if space.room_at(at).is_some() && self.is_shut_out_of(at) == was_inside {
                    return Evidence { at, ..lead };
                }
            }
        }
        lead
    }

    pub(super) fn give_up_lurking(&mut self) {
        self.stand_down();
        self.stays_away_until = self.now + self.tuning.ticks(LurkRespite);
    }

    pub(super) fn is_shut_out_of(&self, place: Vec2) -> bool {
        self.floor.shuts_out(self.brief.kind, self.body.at, place)
    }
}
