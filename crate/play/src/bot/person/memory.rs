//! What it knows of the building: some at first, and the rest as it finds it.

use crate::bot::goals::{self, Goal};
use custodian_mind::Dice;
use custodian_model::{Entrant, ExitId, ItemId, OpeningId, PropId, Tick};
use custodian_sandbox::World;
use custodian_space::{Closed, DoorState, OpeningKind};
use glam::Vec2;
use std::sync::Arc;

/// An opening, stairs or a ladder, as it looks from one of its rooms.
#[derive(Debug, Clone, Copy)]
pub(super) struct Passage {
    /// With none, it is a connector that the player may use.
    pub opening: Option<OpeningId>,
    /// The room that it leads to.
    pub room: usize,
    /// Where one stands before going through, and after. A window has neither.
    pub ends: Option<[Vec2; 2]>,
}

#[derive(Debug, Clone)]
pub(super) struct Memory {
    /// By room. It is the level's, and is looked up only for rooms that are known.
    passages: Arc<[Vec<Passage>]>,
    /// By room: its light when last seen, if the room is known at all.
    lights: Vec<Option<f32>>,
    /// By cell: whether it knows what lies there.
    seen: Vec<bool>,
    /// By room: a look from afar did not find what it wants, so now only floor that it goes up to counts as seen.
    combed: Vec<bool>,
    /// The items, props and exits that it has yet to find, with their places.
    unfound: Vec<(Goal, Vec2)>,
    /// By opening. A door that it has not tried is taken to be unlocked.
    doors: Vec<DoorState>,
    /// The doors that were locked before its last deed, which may have opened them.
    doubtful_locks: Vec<OpeningId>,
    /// The openings where something stood in its way, each until a tick.
    jams: Vec<(OpeningId, Tick)>,
    /// What it has done or given up on, each until the tick when that is worth another try.
    tried: Vec<(Goal, Tick)>,
    /// How many objectives were on show when it last looked, and how many of those were not done.
    objectives: (usize, usize),
    last_told: Tick,
    /// It has learnt something that may change its plan.
    news: bool,
}

impl Memory {
    /// It starts with this `share` of the rooms, more or less the nearest, and all that is in them.
    pub fn new(share: f32, dice: &mut Dice, world: &World) -> Self {
        let floor = &world.stage.floor;
        let level = &world.stage.level;
        let items = ItemId::all(level.items.len()).map(Goal::Item);
        let props = PropId::all(level.props.len()).map(Goal::Prop);
        let exits = ExitId::all(level.exits.len()).map(Goal::Exit);
        let things = items.chain(props).chain(exits);
        let mut memory = Self {
            passages: passages(world).into(),
            lights: vec![None; floor.rooms.len()],
            seen: vec![false; floor.cells.len()],
            combed: vec![false; floor.rooms.len()],
            unfound: things.filter_map(|thing| Some((thing, thing.place(world)?))).collect(),
            doors: vec![DoorState::Closed; floor.doors.len()],
            doubtful_locks: Vec::new(),
            jams: Vec::new(),
            tried: Vec::new(),
            objectives: (0, 0),
            last_told: world.tick,
            news: false,
        };
        for room in rooms_known_at_first(share, dice, world) {
            memory.lights[room] = Some(floor.rooms[room].light);
            memory.seen[floor.cells_in(room)].fill(true);
            for opening in memory.passages[room].iter().filter_map(|passage| passage.opening) {
                memory.doors[opening] = floor.doors[opening];
            }
        }
        let lights = &memory.lights;
        let is_known = |at| floor.space.room_at(at).is_some_and(|room| lights[room].is_some());
        memory.unfound.retain(|(thing, at)| !is_known(thing.stand(world).unwrap_or(*at)));
        memory
    }

    pub fn knows_room(&self, room: usize) -> bool {
        self.lights[room].is_some()
    }

    /// As it last saw it. It expects a room that it has not seen to be lit.
    pub fn light(&self, room: usize) -> f32 {
        self.lights[room].unwrap_or(1.0)
    }

    pub fn learn_room(&mut self, room: usize, light: f32) {
        self.lights[room] = Some(light);
    }

    /// The ways out of a room, with its windows.
    pub fn passages(&self, room: usize) -> &[Passage] {
        &self.passages[room]
    }

    /// The rooms into which one might see from this one, each with the opening between.
    pub fn beside(&self, room: usize) -> Vec<(usize, OpeningId)> {
        self.passages[room].iter().filter_map(|it| Some((it.room, it.opening?))).collect()
    }

    pub fn is_locked(&self, passage: &Passage) -> bool {
        passage.opening.is_some_and(|opening| self.doors[opening] == DoorState::Locked)
    }

    pub fn has_seen(&self, cell: usize) -> bool {
        self.seen[cell]
    }

    pub fn see_cell(&mut self, cell: usize) {
        self.seen[cell] = true;
    }

    pub fn is_combing(&self, room: usize) -> bool {
        self.combed[room]
    }

    /// Starts on a close search of a room, unless it has made one.
    pub fn comb(&mut self, room: usize, world: &World) {
        if !std::mem::replace(&mut self.combed[room], true) {
            self.seen[world.stage.floor.cells_in(room)].fill(false);
        }
    }

    /// The share of a room's floor that it has not looked over.
    pub fn unseen_share(&self, room: usize, world: &World) -> f32 {
        let cells = &self.seen[world.stage.floor.cells_in(room)];
        cells.iter().filter(|seen| !**seen).count() as f32 / cells.len().max(1) as f32
    }

    /// Whether it knows where that is.
    pub fn knows(&self, goal: Goal, world: &World) -> bool {
        match goal {
            Goal::Room(room) => self.knows_room(room),
            Goal::Spot(at) => world.stage.space().room_at(at).is_some_and(|it| self.knows_room(it)),
            thing => self.unfound.iter().all(|(unfound, _)| *unfound != thing),
        }
    }

    pub fn find_things(&mut self, is_in_view: impl Fn(Goal, Vec2) -> bool) {
        let before = self.unfound.len();
        self.unfound.retain(|(thing, at)| !is_in_view(*thing, *at));
        self.news |= self.unfound.len() < before;
    }

    pub fn doors(&self) -> &[DoorState] {
        &self.doors
    }

    pub fn learn_door(&mut self, door: OpeningId, state: DoorState) {
        self.news |= (state == DoorState::Locked) != (self.doors[door] == DoorState::Locked);
        self.doors[door] = state;
        self.doubtful_locks.retain(|doubtful| *doubtful != door);
    }

    pub fn count_keys(&mut self, world: &World) {
        goals::count_keys(&mut self.doors, world);
    }

    /// Any locked door that has no key may have been opened since it was tried.
    pub fn doubt_locks(&mut self, world: &World) {
        let openings = OpeningId::enumerate(&world.stage.level.openings);
        let keyless = openings.filter(|(_, opening)| opening.key.is_none()).map(|(door, _)| door);
        self.doubtful_locks = keyless.filter(|it| self.doors[*it] == DoorState::Locked).collect();
    }

    /// Forgets the jams, or else takes the doubtful locks to be open until it has tried them again.
    /// False if there were neither.
    pub fn hope_for_a_way(&mut self) -> bool {
        if !std::mem::take(&mut self.jams).is_empty() {
            return true;
        }
        for door in &self.doubtful_locks {
            self.doors[*door] = DoorState::Closed;
        }
        !std::mem::take(&mut self.doubtful_locks).is_empty()
    }

    pub fn jam(&mut self, opening: OpeningId, until: Tick) {
        self.jams.push((opening, until));
    }

    /// When the objectives on show change, something has happened that may have opened a door.
    pub fn read_objectives(&mut self, world: &World) {
        let count = world.inspect().objectives.shown().count();
        let open = goals::open_objectives(world).count();
        if (count, open) != self.objectives {
            self.objectives = (count, open);
            self.last_told = world.tick;
            self.news = true;
            if count > open {
                self.doubt_locks(world);
            }
        }
    }

    /// When they last changed.
    pub fn last_told(&self) -> Tick {
        self.last_told
    }

    /// Where it cannot plan to go: what is closed to the player, unknown or jammed.
    pub fn closed(&self, world: &World) -> Closed {
        let mut closed = world.stage.floor.closed_to(Entrant::Player).clone();
        closed.rooms.resize(self.lights.len(), false);
        closed.openings.resize(self.doors.len(), false);
        for (is_closed, light) in closed.rooms.iter_mut().zip(&self.lights) {
            *is_closed |= light.is_none();
        }
        for (opening, until) in &self.jams {
            closed.openings[*opening] |= world.tick < *until;
        }
        closed
    }

    pub fn leave_alone(&mut self, goal: Goal, until: Tick) {
        self.tried.retain(|(tried, _)| *tried != goal);
        self.tried.push((goal, until));
    }

    pub fn is_leaving_alone(&self, goal: Goal, world: &World) -> bool {
        self.tried.iter().any(|(tried, until)| *tried == goal && world.tick < *until)
    }

    pub fn has_tried(&self, goal: Goal) -> bool {
        self.tried.iter().any(|(tried, _)| *tried == goal)
    }

    /// It must have missed something, so it trusts nothing that it has looked at or tried.
    pub fn start_over(&mut self, world: &World) {
        self.seen.fill(false);
        self.combed.fill(true);
        self.tried.clear();
        self.doubt_locks(world);
    }

    /// Whether it has learnt anything that may change its plan, since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.news)
    }
}

fn rooms_known_at_first(share: f32, dice: &mut Dice, world: &World) -> Vec<usize> {
    let count = world.stage.floor.rooms.len();
    let mut by_distance = Vec::new();
    for room in 0..count {
        let away = goals::middle_of(room, world).map_or(0.0, |at| world.distance_to(at));
        // The bits of a positive number sort as it does.
        by_distance.push(((away * dice.range(0.5, 1.5)).to_bits(), room));
    }
    by_distance.sort_unstable();
    let known = (share * count as f32).round() as usize;
    by_distance.into_iter().take(known).map(|(_, room)| room).collect()
}

fn passages(world: &World) -> Vec<Vec<Passage>> {
    let space = world.stage.space();
    let mut passages = vec![Vec::new(); space.plan().rooms.len()];
    for (opening, span) in OpeningId::enumerate(&space.plan().openings) {
        let [Some(first), Some(second)] = space.opening_rooms(opening.index()) else { continue };
        let middle = span.from.midpoint(span.to);
        let step = (span.to - span.from).perp().normalize_or_zero() * 2.0 * space.radius();
        let stand =
            |at| space.nearest(at, space.radius()).filter(|_| span.kind != OpeningKind::Window);
        let ends = stand(middle + step).zip(stand(middle - step));
        if first != second {
            passages[first].push(Passage {
                opening: Some(opening),
                room: second,
                ends: ends.map(|(a, b)| [a, b]),
            });
            passages[second].push(Passage {
                opening: Some(opening),
                room: first,
                ends: ends.map(|(a, b)| [b, a]),
            });
        }
    }
    let forbidden = world.stage.floor.closed_to(Entrant::Player);
    for (index, connector) in space.sheet().connectors().iter().enumerate() {
        let [near, far] = connector.mouths;
        if let (Some(first), Some(second)) = (space.room_at(near), space.room_at(far))
            && space.is_connected(index)
            && !forbidden.has_connector(index)
        {
            passages[first].push(Passage { opening: None, room: second, ends: Some([near, far]) });
            passages[second].push(Passage { opening: None, room: first, ends: Some([far, near]) });
        }
    }
    passages
}
