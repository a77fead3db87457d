//! Signs of each machine that the player could notice: that it is in plain view, or can be heard.

use custodian_model::{MachineId, TICKS_PER_SECOND, Tick};
use custodian_runtime::inspect::{Event, EventKind};
use custodian_sandbox::World;

/// A sign is a warning if it comes at most this long before the blow.
const EARLIEST_WARNING: Tick = 5 * TICKS_PER_SECOND;
/// It must also come at least this long before, or it leaves no time to act.
const LATEST_WARNING: Tick = TICKS_PER_SECOND;
/// A glimpse is this long in plain view, after `FORGET_TICKS` out of it.
const GLIMPSE_TICKS: Tick = TICKS_PER_SECOND / 3;
/// After this long out of view, the next sighting counts as a new one.
pub const FORGET_TICKS: Tick = 2 * TICKS_PER_SECOND;

/// The recent signs of one machine.
#[derive(Clone, Default)]
struct SignHistory {
    /// The ticks with a sign of her, as far back as a warning can come.
    recent: Vec<Tick>,
    last_in_view: Option<Tick>,
    /// Her ticks in view since she was last out of it for `FORGET_TICKS`.
    in_view_for: Tick,
    /// She is in view on this tick.
    in_view: bool,
}

/// The recent signs of every machine.
pub struct Signs {
    /// By machine.
    histories: Vec<SignHistory>,
    /// The player was held on the last tick.
    held: bool,
    /// Whether the latest hold came with a warning.
    pub warned: bool,
}

impl Signs {
    pub fn new(machines: usize) -> Self {
        Self { histories: vec![SignHistory::default(); machines], held: false, warned: false }
    }

    pub fn watch(&mut self, world: &World, events: &[Event]) {
        let now = world.tick;
        for (history, machine) in self.histories.iter_mut().zip(world.machines()) {
            history.look(machine.in_plain_view() && world.fade() < 1.0, now);
        }
        for who in heard(world, events) {
            self.histories[who].note(now);
        }
        if let Some(hold) = world.inspect().hold.filter(|_| !self.held) {
            let in_time = |tick: &Tick| (LATEST_WARNING..=EARLIEST_WARNING).contains(&(now - tick));
            self.warned = self.histories[hold.owner].recent.iter().any(in_time);
        }
        self.held = world.inspect().hold.is_some();
    }

    /// Whether the player sees or hears that machine on this tick.
    pub fn is_given(&self, who: MachineId, now: Tick) -> bool {
        self.histories[who].recent.last() == Some(&now)
    }

    /// True on one tick of each glimpse.
    pub fn is_glimpsed(&self, who: MachineId) -> bool {
        self.histories[who].in_view && self.histories[who].in_view_for == GLIMPSE_TICKS
    }
}

impl SignHistory {
    fn look(&mut self, in_view: bool, now: Tick) {
        self.in_view = in_view;
        if in_view {
            let known =
                self.last_in_view.replace(now).is_some_and(|last| now - last <= FORGET_TICKS);
            self.in_view_for = if known { self.in_view_for + 1 } else { 1 };
            self.note(now);
        }
    }

    fn note(&mut self, now: Tick) {
        self.recent.drain(..self.recent.partition_point(|tick| now - tick > EARLIEST_WARNING));
        self.recent.push(now);
    }
}

/// The machines whose step, door or line reaches the player on this tick.
fn heard<'a>(world: &'a World, events: &'a [Event]) -> impl Iterator<Item = MachineId> + 'a {
    let fresh = world.sounds.iter().filter(|noise| noise.tick == world.tick);
    // A noise does not name its maker, who is the machine nearest to it.
    let steps = fresh.filter(|it| it.kind.is_machine() && it.heard_by_player).filter_map(|noise| {
        let distance = |who: &MachineId| {
            world.stage.space().sheet().straight_distance(world.machines()[*who].body.at, noise.at)
        };
        MachineId::all(world.machines().len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    });
    let lines = events.iter().filter(|event| matches!(event.kind, EventKind::Said { .. }));
    let speakers = lines.filter_map(|event| event.who);
    steps.chain(speakers.filter(|who| world.hearing(world.machines()[*who].body.at).is_some()))
}
