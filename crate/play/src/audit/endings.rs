//! Every move, search, capture, lock and formation ends, once and in time.

use super::Findings;
use custodian_mind::{Activity, FormationPhase, NoteKind, Purpose};
use custodian_model::{Action, Axis, MachineId, ManipleId, Param::*, Tick, seconds};
use custodian_runtime::inspect::{Event, EventKind, Holder, Token};
use custodian_sandbox::World;

/// In seconds: what a few ticks of bookkeeping may add to any limit.
const GRACE: f32 = 0.2;
/// In seconds: the most that queues, pauses and detours may add to a walk.
const DELAYS: f32 = 300.0;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Thing {
    Move(MachineId, u32),
    Search(MachineId),
    Capture(u32),
    Lock(Token),
    Formation(ManipleId, u32),
}

#[derive(Debug, Clone)]
struct Open {
    thing: Thing,
    who: Option<MachineId>,
    since: Tick,
    /// In seconds. It follows the sliders up, but not down. Infinite once it has been reported.
    limit: f32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Endings {
    open: Vec<Open>,
    /// The longest lock that a script has asked for, in seconds.
    script_lock: f32,
}

impl Endings {
    pub fn read(&mut self, events: &[Event], found: &mut Findings) {
        events.iter().for_each(|event| self.read_one(event, found));
    }

    fn read_one(&mut self, event: &Event, found: &mut Findings) {
        let who = event.who.unwrap_or_default();
        match &event.kind {
            EventKind::Mind(NoteKind::MoveStarted { serial, deadline, purpose, .. }) => {
                // A search goes on until she has opened a locker that she saw the player get into.
                if *purpose == Purpose::Locker {
                    self.allow_a_walk(who);
                }
                let limit = deadline - seconds(event.tick) + DELAYS;
                self.start(Thing::Move(who, *serial), limit, event, found)
            }
            EventKind::Mind(NoteKind::MoveEnded { serial, .. }) => {
                self.finish(Thing::Move(who, *serial), event, found)
            }
            EventKind::Mind(NoteKind::Activity { to, .. }) => {
                self.open.retain(|open| open.thing != Thing::Search(who));
                if *to == Activity::Search {
                    self.start(Thing::Search(who), 0.0, event, found);
                }
            }
            EventKind::CaptureStarted { serial, .. } => {
                found.require(!self.is_capturing(), event.who, "two captures ran at once");
                self.start(Thing::Capture(*serial), 0.0, event, found)
            }
            EventKind::CaptureEnded { serial, .. } => {
                self.finish(Thing::Capture(*serial), event, found)
            }
            EventKind::Released { token, .. } => {
                self.open.retain(|open| open.thing != Thing::Lock(*token))
            }
            EventKind::Script(Action::Lock { seconds, .. }) => {
                self.script_lock = self.script_lock.max(*seconds as f32)
            }
            EventKind::Formation { note, maniple } => match note.phase {
                FormationPhase::Forming => {
                    self.start(Thing::Formation(*maniple, note.serial), 0.0, event, found)
                }
                FormationPhase::Failed | FormationPhase::Released if !note.slots.is_empty() => {
                    self.finish(Thing::Formation(*maniple, note.serial), event, found)
                }
                _ => {}
            },
            _ => {}
        }
    }

    pub fn watch(&mut self, world: &World, found: &mut Findings) {
        // Locks are read from the world, since one that was taken on the quiet has no event.
        for token in world.inspect().locks.held() {
            if self.open.iter().all(|open| open.thing != Thing::Lock(*token)) {
                self.open.push(Open {
                    thing: Thing::Lock(*token),
                    who: token.holder.machine(),
                    since: world.tick,
                    limit: 0.0,
                });
            }
        }
        for open in &mut self.open {
            open.limit = open.limit.max(limit(open.thing, self.script_lock, world));
            if seconds(world.tick - open.since) > open.limit + GRACE {
                found.require(false, open.who, never_ended(open.thing));
                open.limit = f32::INFINITY;
            }
        }
        let capturing = self.is_capturing();
        let free = |axis: &Axis| {
            world.allows(*axis)
                != world.inspect().locks.held().iter().any(|token| token.axis == *axis)
        };
        found.require(
            capturing || world.fade() == 0.0,
            None,
            "the screen stayed dark after a capture",
        );
        found.require(Axis::ALL.iter().all(free), None, "a control and its locks disagree");
    }

    /// A search may still be going when time runs out. All else is ended then.
    pub fn end(&mut self, found: &mut Findings) {
        for open in std::mem::take(&mut self.open) {
            found.require(
                matches!(open.thing, Thing::Search(_)) || open.limit.is_infinite(),
                open.who,
                never_ended(open.thing),
            );
        }
    }

    fn start(&mut self, thing: Thing, limit: f32, event: &Event, found: &mut Findings) {
        found.require(
            self.open.iter().all(|open| open.thing != thing),
            event.who,
            "something started twice",
        );
        self.open.push(Open { thing, who: event.who, since: event.tick, limit });
    }

    fn finish(&mut self, thing: Thing, event: &Event, found: &mut Findings) {
        let index = self.open.iter().position(|open| open.thing == thing);
        found.require(
            index.map(|index| self.open.remove(index)).is_some(),
            event.who,
            "something ended twice",
        );
    }

    fn is_capturing(&self) -> bool {
        self.open.iter().any(|open| matches!(open.thing, Thing::Capture(_)))
    }

    fn allow_a_walk(&mut self, who: MachineId) {
        let search = self.open.iter_mut().find(|open| open.thing == Thing::Search(who));
        search.into_iter().for_each(|search| search.limit = search.limit.max(DELAYS));
    }
}

/// How long the sliders now allow it.
fn limit(thing: Thing, script_lock: f32, world: &World) -> f32 {
    let (shared, own) = (&world.tuning, |who: MachineId| world.machines()[who].mind.tuning());
    match thing {
        Thing::Move(..) => 0.0,
        Thing::Search(who) => own(who)[SearchDuration],
        Thing::Capture(_) | Thing::Lock(Token { holder: Holder::Capture(_), .. }) => {
            shared[CaptureTimeout] + shared[CaptureFadeIn]
        }
        Thing::Lock(Token { holder: Holder::Hold(who), .. }) => own(who)[AttackHoldTime],
        Thing::Lock(Token { holder: Holder::Stun(who), .. }) => own(who)[PacifierStunTime],
        Thing::Lock(Token { holder: Holder::Script, .. }) => script_lock,
        Thing::Formation(..) => shared[FormationFormTime] + shared[FormationHoldTime] + DELAYS,
    }
}

fn never_ended(thing: Thing) -> &'static str {
    match thing {
        Thing::Move(..) => "a move never ended",
        Thing::Search(_) => "a search never ended",
        Thing::Capture(_) => "a capture never ended",
        Thing::Lock(_) => "a lock was never released",
        Thing::Formation(..) => "a formation never ended",
    }
}
