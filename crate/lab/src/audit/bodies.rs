//! No body goes through a wall or into another, or moves when it may not.

use super::{Findings, Geometry, SLACK};
use custodian_mind::{Condition, NoteKind};
use custodian_model::{Action, Axis};
use custodian_sim::{Event, EventKind, World};
use custodian_space::Material;
use glam::Vec2;

#[derive(Debug, Clone)]
pub(super) struct Bodies {
    /// Where the player, and then each machine, stood on the last tick.
    last: Vec<Vec2>,
    could_move: bool,
}

impl Bodies {
    pub fn new(world: &World) -> Self {
        Self { last: positions(world), could_move: world.locks.allows(Axis::Move) }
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
            Some(who) => world.machines[who].body.condition == Condition::Able,
            None => world.player.on_the_floor().is_some(),
        };
        let walked =
            |index: usize| !events.iter().any(|event| carries(event, index.checked_sub(1), world));
        for index in (0..now.len()).filter(|i| self.last[*i] != now[*i] && walked(*i)) {
            let (who, from, to) = (index.checked_sub(1), self.last[index], now[index]);
            // Bodies that were placed overlapping may part, but not close in.
            let overlaps = |other: usize| {
                to.distance(now[other]) < width.min(from.distance(self.last[other])) - SLACK
            };
            let mut others = (0..now.len()).filter(|other| *other != index && present(*other));
            found.require(
                !geometry.blocked(from, to, world, |material| material != Material::Curtain),
                who,
                "passed through a wall",
            );
            found.require(
                !others.any(|other| overlaps(other) && walked(other)),
                who,
                "walked into another body",
            );
            match who {
                Some(_) => found.require(present(index), who, "moved while unloaded or destroyed"),
                None => found.require(self.could_move, who, "moved while the controls were locked"),
            }
        }
        (self.last, self.could_move) = (now, world.locks.allows(Axis::Move));
    }
}

/// Whether the event moves that body by other means than walking.
fn carries(event: &Event, who: Option<usize>, world: &World) -> bool {
    match &event.kind {
        EventKind::Mind(NoteKind::Relocated { .. }) => event.who == who,
        EventKind::Hid { .. } | EventKind::LeftLocker { .. } | EventKind::Woke { .. } => {
            who.is_none()
        }
        EventKind::Script(Action::Place { who: id, .. }) => {
            id.as_ref() == who.map(|who| &world.stage.level.machines[who].id)
        }
        _ => false,
    }
}

fn positions(world: &World) -> Vec<Vec2> {
    std::iter::once(world.player.at)
        .chain(world.machines.iter().map(|machine| machine.body.at))
        .collect()
}
