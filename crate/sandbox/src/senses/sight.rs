//! Seeing the player. It is harder to start than to keep, so it cannot flicker at an edge.

use crate::{Player, World};
use custodian_mind::{Sight, Sighting, angle, vision};
use custodian_model::{Gait, Param::*};
use glam::Vec2;

/// How far out from the centre, in radii, the sides of a body are traced to.
const SHOULDER: f32 = 0.8;

impl World {
    /// She needs no time to be sure of a player whom she is `touching`.
    pub(super) fn look(&mut self, who: usize, touching: bool) -> Sight {
        let Player { at, facing, velocity, .. } = self.player;
        let in_view = self.exposure(who).map(|time| (Sighting { at, facing, velocity }, time));
        let machine = &mut self.machines[who];
        machine.senses.eyes.look(machine.mind.tuning(), in_view, touching)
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
        let eyes = machine.senses.eyes;
        let shows = |part: Vec2| {
            eyes.cover(tuning, distance, angle::off(body.at, body.facing, part), light, crouched)
                && space.sight_line(body.at, part, &self.doors, crouched)
        };
        let in_view = if eyes.sees {
            let side = (player - body.at).normalize_or_zero().perp() * space.radius() * SHOULDER;
            let part_shows =
                |part| shows(part) && space.sight_line(player, part, &self.doors, false);
            [player, player + side, player - side].into_iter().any(part_shows)
        } else {
            shows(player)
        };
        in_view.then(|| vision::confirm_time(tuning, distance, light, crouched))
    }
}
