//! Where everyone is, as a frame of the trace.

use super::line::{Frame, FramedMachine, FramedPlayer};
use super::names::DoorRef;
use super::values::{Ids, degrees, number, time};
use crate::rules::{State, Whereabouts};
use custodian_mind::Condition;
use custodian_model::Axis;
use custodian_space::DoorState;

/// The frame of the tick that was last played. A list that `wants` refuses, by its key, is left empty.
/// The runtime knows nothing of the player's `tension`, so its host gives that.
pub fn frame(state: &State, tension: f32, wants: impl Fn(&str) -> bool) -> Frame {
    Frame::Frame {
        tick: state.tick,
        t: time(state.tick),
        open_doors: if wants("open_doors") { open_doors(state) } else { Vec::new() },
        player: player(state, tension),
        machines: if wants("machines") { machines(state) } else { Vec::new() },
    }
}

fn open_doors(state: &State) -> Vec<DoorRef> {
    let doors = state.stage.floor.door_spans().map(|(door, ..)| door);
    let open = doors.filter(|&door| state.doors[door] == DoorState::Open);
    open.map(|door| Ids(state).door(door)).collect()
}

fn player(state: &State, tension: f32) -> FramedPlayer {
    let player = &state.player;
    FramedPlayer {
        at: Ids(state).point(player.at),
        storey: Ids(state).storey_at(player.at),
        connector: Ids(state).connector_at(player.at),
        facing: degrees(player.facing),
        radius: number(state.stage.space().radius()),
        gait: player.gait,
        hidden: matches!(player.whereabouts, Whereabouts::Locker(_)),
        escaped: player.whereabouts == Whereabouts::Escaped,
        fade: number(state.fade()),
        can_move: state.locks.allows(Axis::Move),
        can_look: state.locks.allows(Axis::Look),
        torch: player.torch,
        tension: number(tension),
    }
}

fn machines(state: &State) -> Vec<FramedMachine> {
    let present = state.machines.iter().filter(|it| it.body.condition != Condition::Destroyed);
    present
        .map(|machine| FramedMachine {
            id: Ids(state).machine(machine.id),
            at: Ids(state).point(machine.body.at),
            storey: Ids(state).storey_at(machine.body.at),
            connector: Ids(state).connector_at(machine.body.at),
            facing: degrees(machine.body.facing),
            radius: number(state.stage.space().radius()),
            alert: machine.mind.alert(),
            activity: machine.mind.activity(),
            sees_player: machine.sees_player(),
            disposition: machine.mind.disposition(),
            kind: machine.kind,
            loaded: machine.is_able(),
        })
        .collect()
}
