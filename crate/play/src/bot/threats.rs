//! What a bot does on seeing or hearing a machine.

use super::{Behaviour, Bot, destinations::PREFERRED_WALK};
use custodian_mind::{Activity, angle};
use custodian_model::{BotKind, Gait, LockerId, Param::*};
use custodian_runtime::inspect::Machine;
use custodian_sandbox::{Sound, SoundKind, Usable, World};
use glam::Vec2;
use std::f32::consts::FRAC_PI_4;

impl Bot {
    pub(super) fn notice(&mut self, world: &World) {
        let nearest = nearest_threat(world);
        self.ticks_in_view = if nearest.is_some() { self.ticks_in_view + 1 } else { 0 };
        let heard = machine_noise(world);
        self.threat = nearest.or(heard.map(|noise| noise.at)).unwrap_or(self.threat);
        match (heard, self.behaviour) {
            _ if self.ticks_in_view > world.tuning.ticks(BotReaction) => self.react_to_sight(world),
            (_, Behaviour::Retreating(Gait::Run)) if self.plays_as == BotKind::Sneaker => {
                self.dive_for_cover(world)
            }
            (None, Behaviour::Lingering { .. }) if is_being_stared_at(world) => self.set_off(world),
            (None, _)
            | (
                _,
                Behaviour::Retreating(Gait::Run) | Behaviour::MakingFor { gait: Gait::Run, .. },
            ) => {}
            (Some(noise), _) => self.react_to_noise(noise, world),
        }
    }

    /// The sneaker gets into its locker only if no machine that it can see would watch it do so.
    pub(super) fn hides_now(&mut self, world: &World) -> bool {
        let there = |locker| world.usable() == Some(Usable::Locker(locker));
        let hides = matches!(self.behaviour, Behaviour::MakingFor { locker, .. } if there(locker))
            && self.ticks_in_view == 0;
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
        (self.behaviour, self.walker) =
            (Behaviour::Hiding { until: world.tick + world.tuning.ticks(BotHideTime) }, None);
    }

    fn react_to_noise(&mut self, noise: &Sound, world: &World) {
        let due = world.tick + world.tuning.ticks(BotLookBack) / 2 >= self.next_look_back;
        match (noise.kind, self.plays_as, self.behaviour) {
            (_, BotKind::Runner, _) => {}
            // Pounding steps need no look.
            (SoundKind::Chase, ..) => self.retreat(Gait::Run, world),
            (_, BotKind::Sneaker, Behaviour::Travelling | Behaviour::Lingering { .. }) => {
                self.slip_away(world)
            }
            (_, BotKind::Explorer, _) if due => {
                self.look_back(angle::of(noise.at - world.player.at), world)
            }
            _ => {}
        }
    }

    fn react_to_sight(&mut self, world: &World) {
        // The sneaker keeps its nerve, and its silence, until she turns its way.
        let at = world.player.at;
        let looks_this_way =
            |m: &Machine| m.in_plain_view() && angle::off(m.body.at, m.body.facing, at) < FRAC_PI_4;
        let near = self.threat.distance(at) <= world.tuning[BotPanicRange]
            && (self.plays_as != BotKind::Sneaker || world.machines().iter().any(looks_this_way));
        match (self.behaviour, self.plays_as) {
            (Behaviour::Retreating(Gait::Run), _) | (_, BotKind::Runner) => {}
            _ if near => self.retreat(Gait::Run, world),
            (
                Behaviour::Retreating(_) | Behaviour::Staring { .. } | Behaviour::MakingFor { .. },
                _,
            ) => {}
            (_, BotKind::Sneaker) => self.slip_away(world),
            (_, BotKind::Explorer | BotKind::Follower) => {
                self.behaviour =
                    Behaviour::Staring { until: world.tick + world.tuning.ticks(BotStare) }
            }
        }
    }

    /// To a locker, or else to another room.
    fn slip_away(&mut self, world: &World) {
        if !self.make_for_locker(Gait::Crouch, world) {
            self.retreat(Gait::Walk, world);
        }
    }

    /// In flight, it takes a locker that it passes once she is round the corner.
    fn dive_for_cover(&mut self, world: &World) {
        let out_of_line =
            !world.stage.space().sight_line(self.threat, world.player.at, &world.doors, false);
        if out_of_line && world.tick.is_multiple_of(world.tuning.ticks(BotReaction).max(1)) {
            self.make_for_locker(Gait::Run, world);
        }
    }

    /// A near one that is out of her line, and that it is nearer to than she is.
    fn make_for_locker(&mut self, gait: Gait, world: &World) -> bool {
        let (space, distances) = (world.stage.space(), self.distances(world.player.at, world));
        let lockers = LockerId::enumerate(&world.stage.floor.fittings.lockers);
        let unseen = lockers
            .filter(|(_, front)| !space.sight_line(self.threat, front.at, &self.doors, false));
        let walks = unseen
            .filter_map(|(locker, front)| Some((locker, front.at, distances.to(space, front.at)?)));
        let in_reach = walks
            .filter(|(_, at, walk)| *walk < at.distance(self.threat).min(PREFERRED_WALK / 2.0));
        let Some((locker, at, _)) = in_reach.min_by(|a, b| a.2.total_cmp(&b.2)) else {
            return false;
        };
        self.head_for(at, world);
        self.behaviour = Behaviour::MakingFor { locker, gait };
        true
    }

    /// Heads for a room that it can reach well before she could.
    pub(super) fn retreat(&mut self, gait: Gait, world: &World) {
        let (space, hers) = (world.stage.space(), self.distances(self.threat, world));
        let here = space.room_at(world.player.at);
        self.head_for_best_room(world, |room, at, walk| {
            let head_start = hers.to(space, at).map_or(PREFERRED_WALK, |her_walk| her_walk - walk);
            let fit = 1.0 / (1.0 + (walk - PREFERRED_WALK).abs() / PREFERRED_WALK);
            if Some(room) == here { 0.0 } else { (1.0 + head_start.max(0.0)) * fit }
        });
        self.behaviour = Behaviour::Retreating(gait);
        // It soon looks again, to see whether she is still there.
        self.next_look_back = self.tick_after_about(BotStare, world) + world.tuning.ticks(BotStare);
    }
}

/// The nearest machine in plain view. One that looks harmless is no threat.
fn nearest_threat(world: &World) -> Option<Vec2> {
    let seen = world.machines().iter().filter(|m| m.in_plain_view() && !m.looks_harmless());
    let away = |at: &Vec2| at.distance(world.player.at);
    seen.map(|machine| machine.body.at).min_by(|a, b| away(a).total_cmp(&away(b)))
}

/// A BOB that has stopped work to challenge it is reason to move on.
fn is_being_stared_at(world: &World) -> bool {
    world.machines().iter().any(|m| m.in_plain_view() && m.mind.activity() == Activity::Challenge)
}

fn machine_noise(world: &World) -> Option<&Sound> {
    let menacing = |noise: &&Sound| matches!(noise.kind, SoundKind::Machine | SoundKind::Chase);
    world
        .sounds
        .iter()
        .filter(menacing)
        .find(|noise| noise.tick == world.tick && noise.heard_by_player)
}
