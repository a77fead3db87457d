//! What it sees and hears. Nothing else in this bot reads where a machine is, or how a door or a
//! light stands.

use super::danger::Sign;
use super::{GLANCE_TICKS, Person, after};
use crate::bot::goals::Goal;
use custodian_mind::angle;
use custodian_model::{OpeningId, Param::*};
use custodian_runtime::inspect::Machine;
use custodian_sandbox::{SoundKind, World};
use custodian_space::DoorState;
use glam::{FloatExt, Vec2};
use std::f32::consts::{FRAC_PI_4, TAU};

/// How far it can make out a figure, in metres, with no light and with full light.
const FIGURE_RANGE: (f32, f32) = (3.0, 30.0);
/// The same for something small, such as an item.
const THING_RANGE: (f32, f32) = (2.5, 16.0);
/// It is aware of whatever is this near, whichever way it faces.
const ARMS_LENGTH: f32 = 1.5;
/// In a close search it goes this near to every part of the floor.
const CLOSE_LOOK: f32 = 1.0;
/// Half the angle of the torch's beam, in radians.
const BEAM: f32 = 0.45;
/// A machine that comes on faster than this, in metres a second, is plainly giving chase.
const CHARGE_SPEED: f32 = 2.6;
/// It misplaces a sound by up to this share of its distance.
const BLUR: f32 = 0.15;

impl Person {
    pub(super) fn perceive(&mut self, world: &World) {
        let due = after(self.skill.reaction, world);
        let mut sees_her = false;
        for machine in world.machines().iter().filter(|it| is_seen(it, world)) {
            if !machine.looks_harmless() && !machine.dormant {
                self.danger.notice(sighting(machine, world), due);
                sees_her = true;
            }
        }
        self.listen(sees_her, world);
        self.danger.take_in(self.memory_span(), world);
        if world.tick.is_multiple_of(GLANCE_TICKS) {
            self.look_at_rooms(world);
            self.look_at_doors(world);
            self.look_at_things(world);
            self.memory.read_objectives(world);
        }
    }

    /// The seconds for which it bears in mind where she was.
    pub(super) fn memory_span(&self) -> f32 {
        4f32.lerp(40.0, self.skill.caution * self.skill.caution)
    }

    /// Tries a door that is in reach, and so learns whether it is locked.
    pub(super) fn try_door(&mut self, door: OpeningId, world: &World) {
        let is_locked = world.doors_for_the_player()[door] == DoorState::Locked;
        self.memory.learn_door(door, if is_locked { DoorState::Locked } else { DoorState::Open });
    }

    fn listen(&mut self, sees_her: bool, world: &World) {
        let is_attending = world.tick >= self.careless_until && !sees_her;
        for sound in world.sounds.iter().filter(|it| it.tick == world.tick && it.heard_by_player) {
            let chasing = sound.kind == SoundKind::Chase;
            let is_faint = matches!(sound.kind, SoundKind::Machine | SoundKind::Crawl);
            if chasing || sound.kind == SoundKind::Rattle || (is_faint && is_attending) {
                let away = world.stage.space().sheet().straight_distance(sound.at, world.player.at);
                let blur = BLUR * away * self.dice.unit();
                let guess = sound.at + angle::direction(self.dice.range(0.0, TAU)) * blur;
                // A guess that fell through a wall would put her in the wrong room.
                let at = world.stage.space().throw_reach(sound.at, guess, &[]);
                let sign = Sign { at, tick: world.tick, seen: false, watching: false, chasing };
                self.danger.notice(sign, after(self.skill.reaction, world));
            }
        }
    }

    /// Looks over the room that it is in, and into those beside it.
    fn look_at_rooms(&mut self, world: &World) {
        let floor = &world.stage.floor;
        let Some(here) = floor.space.room_at(world.player.at) else { return };
        self.memory.learn_room(here, world.lights[here]);
        // Stairs show what they lead to.
        for seam in
            floor.space.sheet().seams_from(world.player.at).iter().filter(|it| !it.is_inward)
        {
            if let Some(room) = floor.space.room_at(seam.to) {
                self.memory.learn_room(room, world.lights[room]);
            }
        }
        for (room, opening) in self.memory.beside(here) {
            let span = &floor.space.plan().openings[opening];
            let middle = span.from.midpoint(span.to);
            let just_inside = middle.move_towards(world.player.at, -0.1);
            if is_in_view(just_inside, THING_RANGE.1, world) {
                self.memory.learn_room(room, world.lights[room]);
                self.look_over(room, world);
            }
        }
        self.look_over(here, world);
    }

    fn look_over(&mut self, room: usize, world: &World) {
        let floor = &world.stage.floor;
        let reach = if self.memory.is_combing(room) { CLOSE_LOOK } else { f32::INFINITY };
        for cell in floor.cells_in(room) {
            let at = floor.cells[cell].at;
            if !self.memory.has_seen(cell)
                && world.distance_to(at) <= reach
                && makes_out(at, world.lights[room], THING_RANGE, world)
            {
                self.memory.see_cell(cell);
            }
        }
    }

    /// A look tells whether a door is open, but not whether it is locked.
    fn look_at_doors(&mut self, world: &World) {
        let floor = &world.stage.floor;
        let at = world.player.at;
        for door in floor.space.doors_around(at, THING_RANGE.1).map(OpeningId::new) {
            let is_open = world.doors[door] == DoorState::Open;
            if is_open == (self.memory.doors()[door] == DoorState::Open) {
                continue;
            }
            let face = floor.door_face(at, door);
            if makes_out(face, light_at(face, world), FIGURE_RANGE, world) {
                let state = if is_open { DoorState::Open } else { DoorState::Closed };
                self.memory.learn_door(door, state);
            }
        }
    }

    fn look_at_things(&mut self, world: &World) {
        self.memory.find_things(|thing, at| {
            // An exit has a lit sign.
            let light = if matches!(thing, Goal::Exit(_)) { 1.0 } else { light_at(at, world) };
            makes_out(at, light, THING_RANGE, world)
        });
    }
}

fn is_seen(machine: &Machine, world: &World) -> bool {
    let at = machine.body.at;
    let could_be = machine.in_plain_view() || world.distance_to(at) <= ARMS_LENGTH;
    could_be && machine.is_able() && makes_out(at, light_at(at, world), FIGURE_RANGE, world)
}

fn sighting(machine: &Machine, world: &World) -> Sign {
    let at = machine.body.at;
    let towards = (-world.way_to(at)).normalize_or_zero();
    let velocity = machine.presence(world.tick).map_or(Vec2::ZERO, |it| it.velocity);
    Sign {
        at,
        tick: world.tick,
        seen: true,
        watching: world.angle_to_the_player(machine) < FRAC_PI_4,
        chasing: velocity.dot(towards) > CHARGE_SPEED,
    }
}

/// Whether there is light enough, the room's or the torch's, to see something that is in view.
fn makes_out(thing: Vec2, light: f32, (in_the_dark, lit): (f32, f32), world: &World) -> bool {
    let player = &world.player;
    let mut range = in_the_dark.lerp(lit, light);
    if player.torch && is_ahead(thing, BEAM, world) {
        range = range.max(world.tuning[PlayerTorchRange]);
    }
    is_in_view(thing, range, world)
}

fn is_in_view(thing: Vec2, range: f32, world: &World) -> bool {
    let at = world.player.at;
    let distance = world.distance_to(thing);
    distance <= range
        && (distance <= ARMS_LENGTH
            || is_ahead(thing, world.tuning.radians(PlayerFov) / 2.0, world))
        && world.stage.space().sight_line(at, thing, &world.doors, false)
}

fn is_ahead(thing: Vec2, half_angle: f32, world: &World) -> bool {
    angle::off(
        world.player.at,
        world.player.facing,
        world.stage.space().image(world.player.at, thing),
    ) <= half_angle
}

fn light_at(at: Vec2, world: &World) -> f32 {
    world.stage.space().room_at(at).map_or(1.0, |room| world.lights[room])
}
