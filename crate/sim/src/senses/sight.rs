//! Seeing the player. It is harder to start than to keep, so it cannot flicker at an edge.

use crate::World;
use custodian_mind::{Sight, Sighting, angle, vision};
use custodian_model::{DT, Gait, Param::*};
use glam::Vec2;

/// How far out from the centre, in radii, the sides of a body are traced to.
const SHOULDER: f32 = 0.8;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Eyes {
    /// From 0 to 1, at which she is sure.
    pub awareness: f32,
    pub sees: bool,
    /// She has been sure since her awareness was last nothing, so she knows the player at once.
    recognises: bool,
}

impl World {
    /// She needs no time to be sure of a player whom she is `touching`.
    pub(super) fn look(&mut self, who: usize, touching: bool) -> Sight {
        let (machine, player) = (&self.machines[who], &self.player);
        let (tuning, mut eyes) = (machine.mind.tuning(), machine.senses.eyes);
        let time_to_confirm = self.exposure(who);
        match time_to_confirm {
            _ if touching => eyes.awareness = 1.0,
            Some(_) if eyes.recognises => eyes.awareness = 1.0,
            Some(seconds) => eyes.awareness = (eyes.awareness + DT / seconds).min(1.0),
            None => eyes.awareness = (eyes.awareness - DT / tuning[SightFadeTime]).max(0.0),
        }
        eyes.recognises = eyes.awareness >= 1.0 || (eyes.recognises && eyes.awareness > 0.0);
        eyes.sees = time_to_confirm.is_some() && eyes.recognises;
        let sight = if eyes.sees {
            Sight::Confirmed(Sighting {
                at: player.at,
                facing: player.facing,
                velocity: player.velocity,
            })
        } else if time_to_confirm.is_some() && eyes.awareness >= tuning[SightGlimpse] {
            Sight::Glimpse(player.at)
        } else {
            Sight::Nothing
        };
        self.machines[who].senses.eyes = eyes;
        sight
    }

    /// The seconds that she needs to be sure, if the player is in view at all. To start, their
    /// centre must be in range, cone and line. To keep them, any of three points will do, at
    /// any angle inside her widest cone and a margin further off.
    fn exposure(&self, who: usize) -> Option<f32> {
        let (machine, player, space) =
            (&self.machines[who], self.player.on_the_floor()?, self.stage.space());
        let (body, tuning) = (machine.body, machine.mind.tuning());
        let distance = body.at.distance(player);
        if distance > tuning[SightRange] + tuning[SightLoseMargin] {
            return None;
        }
        let (light, crouched) =
            (self.stage.floor.light_at(player), self.player.gait == Gait::Crouch);
        let off = |point: Vec2| angle::off(body.at, body.facing, point);
        let in_line = |point: Vec2| space.sight_line(body.at, point, &self.doors, crouched);
        let in_view = if machine.senses.eyes.sees {
            let side = (player - body.at).normalize_or_zero().perp() * space.radius() * SHOULDER;
            let part_shows = |part: Vec2| {
                off(part) <= tuning.radians(SightFov) / 2.0
                    && in_line(part)
                    && space.sight_line(player, part, &self.doors, false)
            };
            distance <= vision::range(tuning, 0.0, light, crouched) + tuning[SightLoseMargin]
                && [player, player + side, player - side].into_iter().any(part_shows)
        } else {
            distance < vision::range(tuning, off(player), light, crouched) && in_line(player)
        };
        in_view.then(|| vision::confirm_time(tuning, distance, light, crouched))
    }
}
