//! What each trick presses.

use super::feet::still;
use super::{Cheat, Lap, Trick, doors};
use custodian_mind::angle;
use custodian_model::{Gait, LockerId, MachineId, Param, PropId, TICKS_PER_SECOND, Tick};
use custodian_sandbox::{Controls, Usable, World};
use glam::Vec2;
use std::f32::consts::TAU;

/// It acts on where she was for this long after losing her.
const MEMORY_TICKS: Tick = 2 * TICKS_PER_SECOND;
/// It lets her come this near, in metres, before it moves. Leaving sooner would only lose her.
const WARY_RANGE: f32 = 7.0;
/// It runs, or hides, when she is this near.
pub(super) const DANGER_RANGE: f32 = 3.5;
/// How far ahead on a lap it steers for.
const LOOK_AHEAD: f32 = 0.45;
/// It is on the far side of a lap when she is this share of the way round from it.
const FAR_SIDE: f32 = 0.45;
/// The ways in which it moves the stick. Few of them keep a link short.
const HEADINGS: u8 = 32;
/// A sprint from a blow wants this many metres of clear floor.
const SPRINT_ROOM: f32 = 2.5;
const DECOY_TICKS: Tick = 6 * TICKS_PER_SECOND;
/// It stays in or out of a locker, or leaves a switch alone, for at least this long.
const DUCK_TICKS: Tick = TICKS_PER_SECOND / 2;

impl Cheat {
    pub(super) fn play(&mut self, trick: &Trick, world: &World) -> Controls {
        match trick {
            Trick::Stay { crouched: true, .. } => self.feet.go(self.home.at, Gait::Crouch, world),
            Trick::Stay { crouched: false, .. } => self.feet.go(self.home.at, Gait::Walk, world),
            Trick::Circle(lap) | Trick::CircleAndShut(lap) | Trick::DodgeRound(lap) => {
                self.go_round(lap, trick, world)
            }
            Trick::Circuit(stops) => self.go_the_rounds(stops, world),
            Trick::Dodge => self.dodge(world),
            Trick::Flicker { locker, every } => {
                self.work_locker(*locker, world.tick - self.acted >= *every, world)
            }
            Trick::Duck(locker) => self.duck(*locker, world),
            Trick::Slam { door, beyond } => self.slam(*door, *beyond, world),
            Trick::Decoys(targets) => self.throw_decoys(targets, world),
            Trick::Shelter(machine) => self.shelter_behind(*machine, world),
            Trick::Flick { switch, every } => {
                self.work_switch(*switch, world.tick - self.acted >= *every, Gait::Walk, world)
            }
            Trick::KeepDark(switch) => {
                let is_rested = world.tick - self.acted >= DUCK_TICKS;
                self.work_switch(*switch, is_rested && is_on(*switch, world), Gait::Crouch, world)
            }
        }
    }

    /// Where she is, if it knows her to be within `range`.
    pub(super) fn her_within(&self, range: f32, world: &World) -> Option<Vec2> {
        let her = self.senses.her_place(MEMORY_TICKS, world)?;
        (world.distance_to(her) <= range).then_some(her)
    }

    fn go_round(&mut self, lap: &Lap, trick: &Trick, world: &World) -> Controls {
        let at = world.player.at;
        let is_dodging = self.sprint_from_blow(world).is_some();
        let Some(her) = self.her_within(WARY_RANGE, world) else { return still(Gait::Walk) };
        let along = lap.along(at);
        let lead = lap.lead(lap.along(her), along);
        if lead.abs() > FAR_SIDE * lap.length() && !is_dodging {
            return still(Gait::Walk);
        }
        let saves_breath = matches!(trick, Trick::DodgeRound(_));
        let runs = is_dodging || (!saves_breath && world.distance_to(her) <= DANGER_RANGE);
        let way = nearest_heading(lap.point(along + LOOK_AHEAD.copysign(lead)) - at);
        let shuts = matches!(trick, Trick::CircleAndShut(_));
        let uses = doors::works_in_passing(lap, way, shuts, world);
        Controls::default().moving(way, if runs { Gait::Run } else { Gait::Walk }).using(uses)
    }

    fn go_the_rounds(&mut self, stops: &[Vec2], world: &World) -> Controls {
        if world.distance_to(stops[self.stops_reached % stops.len()]) <= LOOK_AHEAD / 2.0 {
            self.stops_reached += 1;
        }
        let is_pressed = self.her_within(DANGER_RANGE, world).is_some();
        let gait = if is_pressed { Gait::Run } else { Gait::Walk };
        self.feet.go(stops[self.stops_reached % stops.len()], gait, world)
    }

    fn dodge(&mut self, world: &World) -> Controls {
        if let Some(way) = self.sprint_from_blow(world) {
            return Controls::default().moving(way, Gait::Run);
        }
        match self.her_within(DANGER_RANGE, world) {
            Some(_) => still(Gait::Walk),
            None => self.feet.go(self.home.at, Gait::Walk, world),
        }
    }

    /// The way to run, from when it sees a wind-up until the blow has fallen.
    fn sprint_from_blow(&mut self, world: &World) -> Option<Vec2> {
        self.sprint.take_if(|(_, until)| *until <= world.tick);
        if self.sprint.is_none() && self.senses.sees_wind_up() {
            let her = self.her_within(DANGER_RANGE, world)?;
            let until = world.tick + world.tuning.ticks(Param::AttackWindUp);
            self.sprint = Some((self.way_out(her, world), until));
        }
        self.sprint.map(|(way, _)| way)
    }

    /// Away from her over clear floor, bending towards home so as not to be cornered next time.
    fn way_out(&self, her: Vec2, world: &World) -> Vec2 {
        let at = world.player.at;
        let away = (-world.way_to(her)).normalize_or(Vec2::X);
        let wanted = away + 0.4 * (self.home.at - at).normalize_or_zero();
        let is_clear = |way: &Vec2| {
            world.stage.space().walkable_line(at, at + *way * SPRINT_ROOM, world.access())
        };
        let ways = (0..HEADINGS).map(|step| heading(step.into())).filter(is_clear);
        ways.max_by(|a, b| a.dot(wanted).total_cmp(&b.dot(wanted))).unwrap_or(away)
    }

    fn duck(&mut self, locker: LockerId, world: &World) -> Controls {
        let is_hidden = world.player.on_the_floor().is_none();
        let wants_to_hide = self.her_within(DANGER_RANGE, world).is_some();
        let is_rested = world.tick - self.acted >= DUCK_TICKS;
        self.work_locker(locker, is_rested && wants_to_hide != is_hidden, world)
    }

    /// Goes to the locker, and gets in or out if that is `wanted`.
    fn work_locker(&mut self, locker: LockerId, wanted: bool, world: &World) -> Controls {
        if world.usable() != Some(Usable::Locker(locker)) {
            return self.feet.go(self.home.at, Gait::Run, world);
        }
        if wanted {
            self.acted = world.tick;
        }
        still(Gait::Walk).using(wanted)
    }

    /// Goes to the switch, and works it if that is `wanted`.
    fn work_switch(&mut self, switch: PropId, wanted: bool, gait: Gait, world: &World) -> Controls {
        if world.usable() != Some(Usable::Prop(switch)) {
            return self.feet.go(self.home.at, gait, world);
        }
        if wanted {
            self.acted = world.tick;
        }
        still(gait).using(wanted)
    }

    fn throw_decoys(&mut self, targets: &[Vec2; 2], world: &World) -> Controls {
        let controls = self.feet.go(self.home.at, Gait::Crouch, world);
        let is_due = self.decoys_thrown == 0 || world.tick - self.acted >= DECOY_TICKS;
        let is_urgent = self.her_within(DANGER_RANGE, world).is_some();
        if !world.player_can_throw() || !(is_due || is_urgent) {
            return controls;
        }
        self.acted = world.tick;
        self.decoys_thrown += 1;
        controls.throwing_at(world.in_plan(targets[self.decoys_thrown % targets.len()]))
    }

    fn shelter_behind(&mut self, machine: MachineId, world: &World) -> Controls {
        let machine = &world.machines()[machine];
        if machine.in_plain_view() {
            self.shelter = Some(machine.body.at);
        }
        let (Some(shelter), Some(her)) = (self.shelter, self.her_within(WARY_RANGE, world)) else {
            return still(Gait::Walk);
        };
        let space = world.stage.space();
        let behind = shelter + nearest_heading(shelter - her) * 3.0 * space.radius();
        match space.nearest(behind, 2.0 * space.radius()) {
            Some(to) => self.feet.go(to, Gait::Run, world),
            None => still(Gait::Walk),
        }
    }
}

/// Whoever stands at a switch can see which way it is.
fn is_on(switch: PropId, world: &World) -> bool {
    let rooms = world.stage.floor.switch(switch).map_or(&[][..], |it| &it.rooms);
    rooms.iter().any(|room| world.lights[*room] > 0.0)
}

fn heading(step: f32) -> Vec2 {
    angle::direction(step * TAU / f32::from(HEADINGS))
}

fn nearest_heading(way: Vec2) -> Vec2 {
    heading((angle::of(way) / TAU * f32::from(HEADINGS)).round())
}
