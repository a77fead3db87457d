//! Which events the player did, felt, saw or heard, and how much of each they could tell.

use crate::Tone;
use crate::explain::words;
use custodian_model::{Action, MachineId};
use custodian_runtime::inspect::{Event, EventKind, NoiseKind};
use custodian_sandbox::World;
use glam::Vec2;

/// An event in the words of the player's story.
pub(super) struct Perceived {
    pub who: String,
    pub text: String,
}

/// `None` if the player knows nothing of it. Call it on the event's tick. A capture is told as a moment.
pub(super) fn tell(event: &Event, world: &World) -> Option<Perceived> {
    use EventKind::*;
    let line = || words::tell(event, &world.stage);
    let in_full = || Some(line()).map(|line| Perceived { who: line.who, text: line.text });
    let if_it_matters = || in_full().filter(|_| line().tone != Tone::Detail);
    match event.kind {
        Entered { .. } | Torch { .. } | Noise { kind: NoiseKind::Thrown, .. } => in_full(),
        Hid { .. } | LeftLocker { .. } | Stole { .. } | Dropped { .. } => if_it_matters(),
        KeyUsed { .. } | UsedProp { .. } | PropRefused { .. } => if_it_matters(),
        HoldEnded(_) | StunEnded(_) | Woke { .. } | LifeLost { .. } | Lost => if_it_matters(),
        Objective { .. } | Escaped { .. } => if_it_matters(),
        _ if world.player.whereabouts.has_left() => None,
        Said { voice, .. } => {
            world.hearing(world.inspect().place_of(voice)).and_then(|_| in_full())
        }
        Light { room, .. } => {
            let is_here = world.stage.space().room_at(world.player.at) == Some(room.index());
            is_here.then(in_full)?
        }
        Noise { kind: NoiseKind::Scripted, at, range } => {
            world.hearing_within(at, range).map(|_| only_heard("A noise", at, world))
        }
        Script(Action::Door { ref id, .. }) => {
            let door =
                world.stage.space().plan().openings[world.stage.level.opening_id(id)?.index()];
            is_in_view(door.from.midpoint(door.to), world).then(in_full)?
        }
        Struck { ref gates, .. } if gates.iter().all(|gate| gate.passed) => in_full(),
        Door { .. } | OpenedLocker { .. } => match event.who {
            Some(who) if !is_a_threat_in_view(who, world) => door_heard(who, world),
            _ => in_full(),
        },
        Connector { .. } | SwitchedOn { .. } | Struck { .. } => {
            event.who.is_none_or(|who| is_a_threat_in_view(who, world)).then(if_it_matters)?
        }
        _ => None,
    }
}

fn is_a_threat_in_view(who: MachineId, world: &World) -> bool {
    let machine = &world.machines()[who];
    !machine.looks_harmless() && world.player_makes_out(machine)
}

/// The doors that BOBs work would drown the story.
fn door_heard(who: MachineId, world: &World) -> Option<Perceived> {
    let mut fresh = world.sounds.iter().filter(|sound| sound.tick == world.tick);
    let door = fresh.find(|it| it.by == Some(who) && it.is_a_door && it.heard_by_player)?;
    (!world.machines()[who].looks_harmless()).then(|| only_heard("A door", door.at, world))
}

/// An ear tells roughly how far, but not which door or whose hand.
fn only_heard(what: &str, at: Vec2, world: &World) -> Perceived {
    let metres = world.stage.space().sheet().straight_distance(world.player.at, at).max(1.0);
    Perceived { who: "Heard".into(), text: format!("{what}, about {metres:.0} m away") }
}

/// Any part of something a body's width across, so that a shut door does not hide itself.
fn is_in_view(at: Vec2, world: &World) -> bool {
    let space = world.stage.space();
    space.sees_disc(world.inspect().player_view(), at, space.radius(), &world.doors)
}
