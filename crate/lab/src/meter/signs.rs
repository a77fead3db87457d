//! What the player could know of each machine: that it is in plain view, or can be heard.

use custodian_model::{TICKS_PER_SECOND, Tick};
use custodian_sandbox::{Event, EventKind, World};

/// A warning comes between these two times before the blow. Any later leaves no time to act.
const WARNING: (Tick, Tick) = (5 * TICKS_PER_SECOND, TICKS_PER_SECOND);
/// A glimpse is this long in plain view, after `FORGOTTEN` out of it.
const NOTICED: Tick = TICKS_PER_SECOND / 3;
pub const FORGOTTEN: Tick = 2 * TICKS_PER_SECOND;

#[derive(Clone, Default)]
struct Trail {
    /// The ticks with a sign of her, as far back as a warning can come.
    recent: Vec<Tick>,
    last_in_view: Option<Tick>,
    /// Ticks in view since she was last forgotten, and whether this is one of them.
    in_view_for: Tick,
    in_view: bool,
}

pub struct Signs {
    /// By machine.
    trails: Vec<Trail>,
    held: bool,
    /// Whether the latest hold came with a warning.
    pub warned: bool,
}

impl Signs {
    pub fn new(machines: usize) -> Self {
        Self { trails: vec![Trail::default(); machines], held: false, warned: false }
    }

    pub fn watch(&mut self, world: &World, events: &[Event]) {
        let now = world.tick;
        for (trail, machine) in self.trails.iter_mut().zip(&world.machines) {
            trail.look(machine.in_plain_view() && world.fade() < 1.0, now);
        }
        for who in heard(world, events) {
            self.trails[who].note(now);
        }
        if let Some(hold) = world.hold.filter(|_| !self.held) {
            let in_time = |tick: &Tick| (WARNING.1..=WARNING.0).contains(&(now - tick));
            self.warned = self.trails[hold.owner].recent.iter().any(in_time);
        }
        self.held = world.hold.is_some();
    }

    pub fn is_given(&self, who: usize, now: Tick) -> bool {
        self.trails[who].recent.last() == Some(&now)
    }

    /// True on one tick of each glimpse.
    pub fn is_glimpsed(&self, who: usize) -> bool {
        self.trails[who].in_view && self.trails[who].in_view_for == NOTICED
    }
}

impl Trail {
    fn look(&mut self, in_view: bool, now: Tick) {
        self.in_view = in_view;
        if in_view {
            let known = self.last_in_view.replace(now).is_some_and(|last| now - last <= FORGOTTEN);
            self.in_view_for = if known { self.in_view_for + 1 } else { 1 };
            self.note(now);
        }
    }

    fn note(&mut self, now: Tick) {
        self.recent.drain(..self.recent.partition_point(|tick| now - tick > WARNING.0));
        self.recent.push(now);
    }
}

/// The machines whose step, door or line reaches the player on this tick.
fn heard<'a>(world: &'a World, events: &'a [Event]) -> impl Iterator<Item = usize> + 'a {
    let fresh = world.noises.iter().filter(|noise| noise.tick == world.tick);
    // A noise does not name its maker, who is the machine nearest to it.
    let steps = fresh.filter(|it| it.kind.is_machine() && it.heard_by_player).filter_map(|noise| {
        let distance = |who: &usize| world.machines[*who].body.at.distance_squared(noise.at);
        (0..world.machines.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    });
    let lines = events.iter().filter(|event| matches!(event.kind, EventKind::Said { .. }));
    let speakers = lines.filter_map(|event| event.who);
    steps.chain(speakers.filter(|who| world.hearing(world.machines[*who].body.at).is_some()))
}
