//! What it could do next: fetch, search, explore, lie low, or try things.

use super::errands::{Errand, LOYALTY};
use super::{Doing, Person, cheapest, since};
use crate::bot::goals::{self, Goal};
use custodian_model::Entrant;
use custodian_sandbox::World;
use custodian_space::{Access, Distances, DoorState};
use glam::Vec2;

/// A first search of a room may leave this share of its floor unseen.
const CURSORY: f32 = 0.1;
/// It would rather look at floor this many metres off than at its feet.
const GOOD_LOOK: f32 = 4.0;
/// However it is told to hold out, it looks for something to do after this many seconds.
const LONGEST_WAIT: f32 = 90.0;

/// An errand that it could go on.
#[derive(Debug, Clone, Copy)]
pub(super) struct Choice {
    pub errand: Errand,
    pub to: Vec2,
    /// In metres: the walk there, and what else counts for or against it.
    pub walk: f32,
    pub bias: f32,
}

impl Person {
    /// The errands of the first kind that has any within reach.
    pub(super) fn choices(&mut self, world: &World) -> Vec<Choice> {
        let tasks = goals::tasks(world);
        let exits = goals::exits(world);
        let walks = self.walks_from(world.player.at, world);
        let chores = self.errands_for(&tasks, &walks, world);
        if !chores.is_empty() {
            return chores;
        }
        if goals::is_told_to_wait(world) && since(self.memory.last_told(), world) < LONGEST_WAIT {
            return self.places_to_lie_low(&walks, world);
        }
        let ways_out = self.errands_for(&exits, &walks, world);
        if !ways_out.is_empty() {
            return ways_out;
        }
        let mut wanted = goals::asked_for(world);
        if wanted.is_empty() {
            wanted = [tasks, exits].concat();
        }
        let sighted = wanted.iter().find(|goal| self.memory.knows(**goal, world));
        if sighted.is_some() && self.memory.hope_for_a_way() {
            return self.choices(world);
        }
        let is_seeking = wanted.iter().any(|goal| !self.memory.knows(*goal, world));
        let sighted = sighted.and_then(|goal| goal.place(world));
        if is_seeking {
            self.doubt_named_rooms(world);
        }
        let mut choices = self.places_to_look(is_seeking, sighted, &walks, world);
        // With no locked door to open, a closer look is the better hope.
        if choices.is_empty() && is_seeking && !self.memory.doors().contains(&DoorState::Locked) {
            choices = self.unseen_floor(0.0, &walks, world);
        }
        if choices.is_empty() && !wanted.is_empty() {
            let mut levers = goals::levers(world);
            levers.retain(|lever| !self.memory.has_tried(*lever));
            choices = self.errands_for(&levers, &walks, world);
        }
        if choices.is_empty() && self.memory.hope_for_a_way() {
            return self.choices(world);
        }
        if choices.is_empty() {
            choices = self.unseen_floor(0.0, &walks, world);
        }
        if choices.is_empty() {
            self.memory.start_over(world);
        }
        choices
    }

    /// It has looked over every room that the objectives name, in vain. So the thing is behind
    /// something, and it combs them.
    fn doubt_named_rooms(&mut self, world: &World) {
        let named = goals::rooms_mentioned(world);
        if named.iter().all(|room| self.memory.unseen_share(*room, world) == 0.0) {
            for room in named {
                self.memory.comb(room, world);
            }
        }
    }

    /// Where it has yet to look. If an objective names a room, it follows the signs there, and
    /// searches that room before any other.
    fn places_to_look(
        &self,
        is_seeking: bool,
        sighted: Option<Vec2>,
        walks: &Distances,
        world: &World,
    ) -> Vec<Choice> {
        let floor = &world.stage.floor;
        let mut named = goals::rooms_mentioned(world);
        named.retain(|room| is_seeking && self.memory.unseen_share(*room, world) > 0.0);
        let mut in_named =
            if named.is_empty() { Vec::new() } else { self.unseen_floor(0.0, walks, world) };
        in_named.retain(|it| floor.space.room_at(it.to).is_some_and(|room| named.contains(&room)));
        if !in_named.is_empty() {
            return in_named;
        }
        let signposted = named.first().and_then(|room| goals::middle_of(*room, world));
        let mut choices = self.unknown_rooms(signposted.or(sighted), walks, world);
        if is_seeking && (signposted.is_none() || choices.is_empty()) {
            choices.extend(self.unseen_floor(CURSORY, walks, world));
        }
        choices
    }

    /// The safe rooms that it knows, unless it is in one.
    fn places_to_lie_low(&self, walks: &Distances, world: &World) -> Vec<Choice> {
        let floor = &world.stage.floor;
        let mut choices = Vec::new();
        for room in (0..floor.rooms.len()).filter(|_| !self.is_in_safe_room(world)) {
            if floor.closed_to(Entrant::Custodian).has_room(room)
                && let Some(to) = goals::middle_of(room, world)
                && let Some(walk) = walks.to(&floor.space, to)
            {
                choices.push(Choice { errand: Errand::Stroll, to, walk, bias: 0.0 });
            }
        }
        choices
    }

    fn errands_for(&self, goals: &[Goal], walks: &Distances, world: &World) -> Vec<Choice> {
        let mut choices = Vec::new();
        for &goal in goals {
            if self.memory.knows(goal, world)
                && !self.memory.is_leaving_alone(goal, world)
                && let Some(to) = goal.stand(world)
                && let Some(walk) = walks.to(world.stage.space(), to)
            {
                choices.push(Choice { errand: Errand::Goal(goal), to, walk, bias: 0.0 });
            }
        }
        choices
    }

    /// The ways into rooms that it does not know. It favours those that lead `towards` a place.
    fn unknown_rooms(
        &self,
        towards: Option<Vec2>,
        walks: &Distances,
        world: &World,
    ) -> Vec<Choice> {
        let floor = &world.stage.floor;
        let forbidden = floor.closed_to(Entrant::Player);
        let mut choices = Vec::new();
        for known in (0..floor.rooms.len()).filter(|room| self.memory.knows_room(*room)) {
            for passage in self.memory.passages(known) {
                let is_barred = self.memory.is_locked(passage)
                    || passage.opening.is_some_and(|it| forbidden.has_opening(it.index()))
                    || forbidden.has_room(passage.room);
                if !is_barred
                    && !self.memory.knows_room(passage.room)
                    && let Some([before, to]) = passage.ends
                    && let Some(walk) = walks.to(&floor.space, before)
                {
                    let bias = towards.map_or(0.0, |place| 1.5 * floor.space.distance(place, to));
                    choices.push(Choice {
                        errand: Errand::Explore { room: passage.room },
                        to,
                        walk,
                        bias,
                    });
                }
            }
        }
        choices
    }

    /// Some near, unseen floor of each known room that has more than this share of it.
    fn unseen_floor(&self, share: f32, walks: &Distances, world: &World) -> Vec<Choice> {
        let floor = &world.stage.floor;
        let in_hand = match self.doing {
            Doing::Errand(Errand::Search { cell }) => Some(floor.cells[cell].room),
            Doing::Errand(Errand::Explore { room }) => Some(room),
            _ => floor.space.room_at(world.player.at),
        };
        let mut choices = Vec::new();
        for room in (0..floor.rooms.len()).filter(|room| self.memory.knows_room(*room)) {
            if self.memory.unseen_share(room, world) <= share {
                continue;
            }
            let unseen = floor.cells_in(room).filter(|cell| !self.memory.has_seen(*cell));
            let best_walk = if self.memory.is_combing(room) { 0.0 } else { GOOD_LOOK };
            let walk_to = |cell: usize| {
                let walk = walks.to(&floor.space, floor.cells[cell].at)?;
                Some(((cell, walk), (walk - best_walk).abs()))
            };
            // A few of them are enough to tell how far off another room is.
            let step = if Some(room) == in_hand { 1 } else { 4 };
            let Some((cell, walk)) = cheapest(unseen.step_by(step).filter_map(walk_to).collect())
            else {
                continue;
            };
            let to = floor.cells[cell].at;
            // It finishes one room before it starts on the next.
            let bias = if Some(room) == in_hand { -2.0 * LOYALTY } else { 0.0 };
            choices.push(Choice { errand: Errand::Search { cell }, to, walk, bias });
        }
        choices
    }

    /// Walking distances through the building as it knows it.
    pub(super) fn walks_from(&self, from: Vec2, world: &World) -> Distances {
        let closed = self.memory.closed(world);
        let access = Access { closed: &closed, ..Access::through(self.memory.doors()) };
        world.stage.space().distances(from, access)
    }
}
