//! What a bot does on seeing or hearing a machine.

use super::{Bot, Mood, errands::JAUNT};
use custodian_mind::angle;
use custodian_model::{BotKind, Disposition, Gait, Param::*};
use custodian_sim::{Noise, NoiseKind, Usable, World};
use glam::Vec2;

impl Bot {
    pub(super) fn notice(&mut self, world: &World) {
        let nearest = nearest_threat(world);
        self.in_view = if nearest.is_some() { self.in_view + 1 } else { 0 };
        self.threat = nearest.unwrap_or(self.threat);
        if self.in_view > world.tuning.ticks(BotReaction) {
            self.react(world);
        } else if let Some(noise) =
            machine_noise(world).filter(|_| self.mood != Mood::Retreating(Gait::Run))
        {
            self.heed(noise, world);
        }
    }

    /// The sneaker gets into its locker only if no machine that it can see would watch it do so.
    pub(super) fn hides_now(&mut self, world: &World) -> bool {
        let there = |locker| world.usable() == Some(Usable::Locker(locker));
        let hides =
            matches!(self.mood, Mood::MakingFor { locker } if there(locker)) && self.in_view == 0;
        if hides {
            self.wait_in_locker(world);
        }
        hides
    }

    pub(super) fn dares_come_out(&mut self, world: &World) -> bool {
        if nearest_threat(world).is_some() || machine_noise(world).is_some() {
            self.wait_in_locker(world);
        }
        !matches!(self.mood, Mood::Hiding { until } if world.tick < until)
    }

    fn wait_in_locker(&mut self, world: &World) {
        (self.mood, self.walker) =
            (Mood::Hiding { until: world.tick + world.tuning.ticks(BotHideTime) }, None);
    }

    fn heed(&mut self, noise: &Noise, world: &World) {
        let due = world.tick + world.tuning.ticks(BotLookBack) / 2 >= self.next_look_back;
        if noise.kind == NoiseKind::Chase {
            // Pounding steps need no look.
            self.threat = noise.at;
            self.retreat(Gait::Run, world);
        } else if due
            && self.kind != BotKind::Runner
            && !matches!(self.mood, Mood::MakingFor { .. })
        {
            self.look_back(angle::of(noise.at - world.player.at), world);
        }
    }

    fn react(&mut self, world: &World) {
        let near = self.threat.distance(world.player.at) <= world.tuning[BotPanicRange];
        match (self.mood, self.kind) {
            (Mood::Retreating(Gait::Run), _) => {}
            _ if near => self.retreat(Gait::Run, world),
            (Mood::Retreating(_) | Mood::Staring { .. } | Mood::MakingFor { .. }, _)
            | (_, BotKind::Runner) => {}
            (_, BotKind::Sneaker) => self.slip_away(world),
            (_, BotKind::Explorer) => {
                self.mood = Mood::Staring { until: world.tick + world.tuning.ticks(BotStare) }
            }
        }
    }

    /// To a near locker that is out of her line, or else to another room.
    fn slip_away(&mut self, world: &World) {
        let (space, distances) = (world.stage.space(), self.distances(world.player.at, world));
        let lockers = world.stage.floor.fittings.lockers.iter().enumerate();
        let unseen = lockers
            .filter(|(_, front)| !space.sight_line(self.threat, front.at, &self.doors, false));
        let walks = unseen
            .filter_map(|(locker, front)| Some((locker, front.at, distances.to(space, front.at)?)));
        let in_reach = walks.filter(|(_, at, walk)| *walk < at.distance(self.threat).min(JAUNT));
        match in_reach.min_by(|a, b| a.2.total_cmp(&b.2)) {
            Some((locker, at, _)) => {
                self.head_for(at, world);
                self.mood = Mood::MakingFor { locker };
            }
            None => self.retreat(Gait::Walk, world),
        }
    }

    /// Heads for a room that it can reach well before she could.
    pub(super) fn retreat(&mut self, gait: Gait, world: &World) {
        let (space, hers) = (world.stage.space(), self.distances(self.threat, world));
        let here = space.room_at(world.player.at);
        self.go(world, |room, at, walk| {
            let head_start = hers.to(space, at).map_or(JAUNT, |her_walk| her_walk - walk);
            let fit = 1.0 / (1.0 + (walk - JAUNT).abs() / JAUNT);
            if Some(room) == here { 0.0 } else { (1.0 + head_start.max(0.0)) * fit }
        });
        self.mood = Mood::Retreating(gait);
        // It soon looks again, to see whether she is still there.
        self.next_look_back = self.soon(BotStare, world) + world.tuning.ticks(BotStare);
    }
}

/// The nearest machine in plain view. A friendly one looks it, and is no threat.
fn nearest_threat(world: &World) -> Option<Vec2> {
    let seen = world
        .machines
        .iter()
        .filter(|m| m.in_plain_view() && m.mind.disposition() != Disposition::Friendly);
    let away = |at: &Vec2| at.distance(world.player.at);
    seen.map(|machine| machine.body.at).min_by(|a, b| away(a).total_cmp(&away(b)))
}

fn machine_noise(world: &World) -> Option<&Noise> {
    world
        .noises
        .iter()
        .find(|noise| noise.tick == world.tick && noise.kind.is_machine() && noise.heard_by_player)
}
