//! What a bot does on seeing or hearing a machine.

use super::{Behaviour, SimpleBot, destinations::PREFERRED_WALK};
use custodian_mind::{Activity, angle};
use custodian_model::{BotKind, Gait, LockerId, Param::*};
use custodian_sandbox::{Sound, SoundKind, Usable, World};
use glam::Vec2;
use std::f32::consts::FRAC_PI_4;

impl SimpleBot {
    /// Looks and listens for machines, and reacts to them.
    pub(super) fn notice(&mut self, world: &World) {
        let nearest = nearest_threat(world);
        self.ticks_in_view = if nearest.is_some() { self.ticks_in_view + 1 } else { 0 };
        let heard = machine_noise(world);
        self.threat = nearest.or(heard.map(|noise| noise.at)).unwrap_or(self.threat);
        let is_running_away = self.behaviour == Behaviour::Retreating(Gait::Run);
        let is_running_to_hide =
            matches!(self.behaviour, Behaviour::MakingFor { gait: Gait::Run, .. });
        if self.ticks_in_view > world.tuning.ticks(BotReaction) {
            self.react_to_sight(world);
        } else if is_running_away || is_running_to_hide {
            if is_running_away && self.plays_as == BotKind::Sneaker {
                self.dive_for_cover(world);
            }
        } else if let Some(noise) = heard {
            self.react_to_noise(noise, world);
        } else if matches!(self.behaviour, Behaviour::Lingering { .. }) && is_being_stared_at(world)
        {
            self.set_off(world);
        }
    }

    /// The sneaker gets into its locker only if no machine that it can see would watch it do so.
    pub(super) fn hides_now(&mut self, world: &World) -> bool {
        let Behaviour::MakingFor { locker, .. } = self.behaviour else { return false };
        let hides = world.usable() == Some(Usable::Locker(locker)) && self.ticks_in_view == 0;
        if hides {
            self.wait_in_locker(world);
        }
        hides
    }

    pub(super) fn dares_come_out(&mut self, world: &World) -> bool {
        if nearest_threat(world).is_some() || machine_noise(world).is_some() {
            self.wait_in_locker(world);
        }
        !matches!(self.behaviour, Behaviour::Hiding { until } if world.tick < until)
    }

    fn wait_in_locker(&mut self, world: &World) {
        self.behaviour = Behaviour::Hiding { until: world.tick + world.tuning.ticks(BotHideTime) };
        self.walker = None;
    }

    fn react_to_noise(&mut self, noise: &Sound, world: &World) {
        let due = world.tick + world.tuning.ticks(BotLookBack) / 2 >= self.next_look_back;
        match (noise.kind, self.plays_as, self.behaviour) {
            (_, BotKind::Runner, _) => {}
            // It runs from the sound of a chase without looking first.
            (SoundKind::Chase, ..) => self.retreat(Gait::Run, world),
            (_, BotKind::Sneaker, Behaviour::Travelling | Behaviour::Lingering { .. }) => {
                self.slip_away(world)
            }
            (_, BotKind::Explorer, _) if due => {
                self.look_back(angle::of(world.way_to(noise.at)), world)
            }
            _ => {}
        }
    }

    fn react_to_sight(&mut self, world: &World) {
        if self.plays_as == BotKind::Runner || self.behaviour == Behaviour::Retreating(Gait::Run) {
            return;
        }
        // The sneaker does not run, which is loud, until a machine turns its way.
        let near = world.distance_to(self.threat) <= world.tuning[BotPanicRange]
            && (self.plays_as != BotKind::Sneaker || is_faced_by_a_machine(world));
        match self.behaviour {
            _ if near => self.retreat(Gait::Run, world),
            Behaviour::Retreating(_) | Behaviour::Staring { .. } | Behaviour::MakingFor { .. } => {}
            _ if self.plays_as == BotKind::Sneaker => self.slip_away(world),
            _ => {
                let until = world.tick + world.tuning.ticks(BotStare);
                self.behaviour = Behaviour::Staring { until };
            }
        }
    }

    /// Creeps to a locker, or else retreats to another room.
    fn slip_away(&mut self, world: &World) {
        if !self.make_for_locker(Gait::Crouch, world) {
            self.retreat(Gait::Walk, world);
        }
    }

    /// While running away, heads for a locker once the threat is out of sight.
    fn dive_for_cover(&mut self, world: &World) {
        let out_of_line =
            !world.stage.space().sight_line(self.threat, world.player.at, &world.doors, false);
        if out_of_line && world.tick.is_multiple_of(world.tuning.ticks(BotReaction).max(1)) {
            self.make_for_locker(Gait::Run, world);
        }
    }

    /// Heads for a near locker that the threat cannot see, and is further from. False if there is
    /// none.
    fn make_for_locker(&mut self, gait: Gait, world: &World) -> bool {
        let space = world.stage.space();
        let distances = self.distances(world.player.at, world);
        let lockers = LockerId::enumerate(&world.stage.floor.fittings.lockers);
        let unseen = lockers
            .filter(|(_, front)| !space.sight_line(self.threat, front.at, &self.doors, false));
        let walks = unseen
            .filter_map(|(locker, front)| Some((locker, front.at, distances.to(space, front.at)?)));
        let in_reach = walks.filter(|(_, at, walk)| {
            *walk < world.stage.space().distance(*at, self.threat).min(PREFERRED_WALK / 2.0)
        });
        let Some((locker, at, _)) = in_reach.min_by(|a, b| a.2.total_cmp(&b.2)) else {
            return false;
        };
        self.head_for(at, world);
        self.behaviour = Behaviour::MakingFor { locker, gait };
        true
    }

    /// Heads for a room that it can reach well before she could.
    pub(super) fn retreat(&mut self, gait: Gait, world: &World) {
        let space = world.stage.space();
        let from_threat = self.distances(self.threat, world);
        let here = space.room_at(world.player.at);
        self.head_for_best_room(world, |room, at, walk| {
            let head_start =
                from_threat.to(space, at).map_or(PREFERRED_WALK, |her_walk| her_walk - walk);
            let fit = 1.0 / (1.0 + (walk - PREFERRED_WALK).abs() / PREFERRED_WALK);
            if Some(room) == here { 0.0 } else { (1.0 + head_start.max(0.0)) * fit }
        });
        self.behaviour = Behaviour::Retreating(gait);
        // It soon looks again, to see whether she is still there.
        self.next_look_back = self.tick_after_about(BotStare, world) + world.tuning.ticks(BotStare);
    }
}

/// The nearest machine in plain view. One that looks harmless is no threat.
pub fn nearest_threat(world: &World) -> Option<Vec2> {
    let seen = world.machines().iter().filter(|it| it.in_plain_view() && !it.looks_harmless());
    let places = seen.map(|machine| machine.body.at);
    places.min_by(|a, b| world.distance_to(*a).total_cmp(&world.distance_to(*b)))
}

/// A BOB that has stopped work to challenge it is reason to move on.
fn is_being_stared_at(world: &World) -> bool {
    let mut seen = world.machines().iter().filter(|machine| machine.in_plain_view());
    seen.any(|machine| machine.mind.activity() == Activity::Challenge)
}

/// A sound that the player heard a machine make on this tick.
pub fn machine_noise(world: &World) -> Option<&Sound> {
    let mut heard = world.sounds.iter().filter(|it| it.tick == world.tick && it.heard_by_player);
    heard.find(|sound| matches!(sound.kind, SoundKind::Machine | SoundKind::Chase))
}

fn is_faced_by_a_machine(world: &World) -> bool {
    let mut seen = world.machines().iter().filter(|machine| machine.in_plain_view());
    seen.any(|it| world.angle_to_the_player(it) < FRAC_PI_4)
}
