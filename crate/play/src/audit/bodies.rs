//! No body goes through a wall or into another, or moves when it may not.

use super::{Findings, Geometry, SLACK};
use custodian_mind::{Condition, NoteKind};
use custodian_model::{Action, Axis, MachineId};
use custodian_runtime::inspect::{Event, EventKind};
use custodian_sandbox::World;
use custodian_space::Material;
use glam::Vec2;

#[derive(Debug, Clone)]
pub(super) struct Bodies {
    /// Where the player, and then each machine, stood on the last tick.
    last: Vec<Vec2>,
    /// All bodies, from left to right.
    order: Vec<usize>,
    could_move: bool,
}

impl Bodies {
    pub fn new(world: &World) -> Self {
        let last = positions(world);
        Self { order: (0..last.len()).collect(), last, could_move: world.allows(Axis::Move) }
    }

    pub fn watch(
        &mut self,
        world: &World,
        events: &[Event],
        geometry: &Geometry,
        found: &mut Findings,
    ) {
        let (now, width) = (positions(world), 2.0 * world.stage.space().radius());
        let present = |index: usize| match index.checked_sub(1) {
            Some(who) => world.machines()[who].body.condition == Condition::Able,
            None => world.player.on_the_floor().is_some(),
        };
        let carried: Vec<usize> = events.iter().filter_map(|event| carried(event, world)).collect();
        let walked = |index: usize| !carried.contains(&index);
        self.sort(&now);
        for (rank, &index) in self.order.iter().enumerate() {
            let (who, from, to) =
                (index.checked_sub(1).map(MachineId::new), self.last[index], now[index]);
            if from == to || !walked(index) {
                continue;
            }
            // Bodies that were placed overlapping may part, but not close in.
            let overlaps = |other: usize| {
                to.distance(now[other]) < width.min(from.distance(self.last[other])) - SLACK
            };
            let is_abreast = |other: &&usize| (now[**other].x - to.x).abs() < width;
            let left = self.order[..rank].iter().rev().take_while(is_abreast);
            let mut others = left.chain(self.order[rank + 1..].iter().take_while(is_abreast));
            found.require(
                !geometry.blocked(from, to, world, |material| material != Material::Curtain),
                who,
                "passed through a wall",
            );
            found.require(
                !others.any(|&other| overlaps(other) && present(other) && walked(other)),
                who,
                "walked into another body",
            );
            match who {
                Some(_) => found.require(present(index), who, "moved while unloaded or destroyed"),
                None => found.require(self.could_move, who, "moved while the controls were locked"),
            }
        }
        (self.last, self.could_move) = (now, world.allows(Axis::Move));
    }

    /// By insertion, since the order changes little in a tick.
    fn sort(&mut self, now: &[Vec2]) {
        for mut rank in 1..self.order.len() {
            while rank > 0 && now[self.order[rank]].x < now[self.order[rank - 1]].x {
                self.order.swap(rank, rank - 1);
                rank -= 1;
            }
        }
    }
}

/// The body that the event moves by other means than walking, if any.
fn carried(event: &Event, world: &World) -> Option<usize> {
    match &event.kind {
        EventKind::Mind(NoteKind::Relocated { .. }) => Some(event.who?.index() + 1),
        EventKind::Hid { .. }
        | EventKind::LeftLocker { .. }
        | EventKind::Woke { .. }
        | EventKind::Script(Action::Place { who: None, .. }) => Some(0),
        EventKind::Script(Action::Place { who: Some(id), .. }) => {
            Some(world.stage.level.machine_id(id)?.index() + 1)
        }
        _ => None,
    }
}

fn positions(world: &World) -> Vec<Vec2> {
    std::iter::once(world.player.at)
        .chain(world.machines().iter().map(|machine| machine.body.at))
        .collect()
}
