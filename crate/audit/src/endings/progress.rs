//! A machine with somewhere to go gets there. Moves that each end in time can still add up to
//! nothing, so this follows her body and her destinations across moves.

use crate::Rule;
use crate::rule::Findings;
use crate::scene::{Machine, Scene};
use custodian_mind::sheet::pace_at;
use custodian_mind::{Failure, NoteKind, Purpose, Tactic};
use custodian_mind::{WaitReason, Whom};
use custodian_model::{MachineId, Param::*, TICKS_PER_SECOND, Tick, Tuning as Values, tick_at};
use custodian_model::{Param, Unit};
use custodian_runtime::inspect::{EventKind, State, Step};
use glam::Vec2;
use std::sync::LazyLock;

/// Bodies are looked at once in so many ticks.
const INTERVAL: Tick = TICKS_PER_SECOND / 4;
/// In metres: until she is this far from where she stood, she has gone nowhere.
const NOWHERE: f32 = 2.0;
/// In metres: destinations this near each other are one place.
const SAME_PLACE: f32 = 1.0;
/// In body widths: a body this near may be what stops her.
const IN_HER_WAY: f32 = 2.0;
/// For how long an excuse lasts, so that it can pass down a queue.
const EXCUSE_LIFE: Tick = 2 * TICKS_PER_SECOND;
/// So many setbacks that she has not made good, within `MEMORY`, break the rule.
const SETBACKS: usize = 3;
const MEMORY: Tick = 300 * TICKS_PER_SECOND;
/// What it may cost her to stop and turn when she chooses another destination.
const CHANGE_OF_MIND: Tick = 2 * TICKS_PER_SECOND;
/// With `crowd.wait_time`, `move.patience` or `move.blocked_time` below these, the designer has
/// asked her to give up.
const FAIR_WAIT: f32 = 30.0;
const FAIR_PATIENCE: f32 = 1.5;
const FAIR_PUSH: f32 = 1.0;

#[derive(Debug, Clone, Copy)]
struct Move {
    serial: u32,
    to: Vec2,
    purpose: Purpose,
    /// At some time in it she was stopped by something that need not make way.
    is_excused: bool,
}

#[derive(Debug, Clone, Default)]
struct Traveller {
    current: Option<Move>,
    /// Where the move that she last dropped of her own accord was to lead.
    dropped: Option<Vec2>,
    /// Where she was when last looked at.
    last_seen: Vec2,
    /// Where she has been since she last got anywhere.
    anchor: Vec2,
    /// Ticks for which she has had a move there, and those of them with no wait on show.
    trying: Tick,
    unexplained: Tick,
    /// When her deadline was last put off.
    put_off: Tick,
    wait: Option<(WaitReason, Whom)>,
    /// When a wait of hers last ended.
    waited: Option<Tick>,
    /// When something that need not make way was last seen to stop her, or the head of her queue.
    excused: Option<Tick>,
    /// She has a slot, or is dealing with the player, so she need not make way.
    may_stand_firm: bool,
    /// The destinations that she was kept from and has not reached since, and when.
    setbacks: Vec<(Vec2, Tick)>,
}

#[derive(Debug, Clone)]
pub(super) struct Progress {
    /// By machine.
    travellers: Vec<Traveller>,
}

impl Progress {
    pub fn new(state: &State) -> Self {
        let travellers = state.machines.iter().map(|machine| Traveller {
            may_stand_firm: may_stand_firm(machine.mind.tactic()),
            ..Traveller::default()
        });
        Self { travellers: travellers.collect() }
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        self.travellers.resize_with(scene.machines.len(), Traveller::default);
        for (id, _) in &step.joined {
            self.travellers[*id] = Traveller::default();
        }
        // Time that she spent at a crawl cannot be judged by sliders that now make her quick.
        if scene.latest.retuned {
            self.travellers.iter_mut().for_each(Traveller::start_afresh);
        }
        for told in &step.deadlines {
            self.travellers[told.machine].put_off = step.tick;
        }
        for event in &step.events {
            if let (EventKind::Mind(note), Some(who)) = (&event.kind, event.who) {
                self.read(note, &scene.machines[who], step.tick, findings);
            }
        }
        if step.tick.is_multiple_of(INTERVAL) {
            for her in &scene.machines {
                self.look_at(her, step.tick, scene, findings);
            }
        }
    }

    fn read(&mut self, note: &NoteKind, her: &Machine, now: Tick, findings: &mut Findings) {
        let traveller = &mut self.travellers[her.id];
        match *note {
            NoteKind::Activity { tactic, .. } => traveller.may_stand_firm = may_stand_firm(tactic),
            // A move that is refused starts and ends at once, while her present one goes on.
            NoteKind::MoveStarted { serial, purpose, requested: to, .. }
                if traveller.current.is_none() =>
            {
                traveller.set_off(Move { serial, to, purpose, is_excused: false });
            }
            NoteKind::MoveEnded { serial, ref failed } => {
                if let Some(ended) = traveller.current.take_if(|it| it.serial == serial) {
                    traveller.end(ended, failed, &her.values, now);
                }
                if traveller.setbacks.len() >= SETBACKS {
                    traveller.setbacks.clear();
                    findings.accuse(her.id, Rule::KeptFromHerGoal);
                }
            }
            NoteKind::Waiting { reason, whom, .. } => traveller.wait = Some((reason, whom)),
            NoteKind::WaitEnded { .. } => {
                traveller.wait = None;
                traveller.waited = Some(now);
            }
            _ => {}
        }
    }

    fn look_at(&mut self, her: &Machine, now: Tick, scene: &Scene, findings: &mut Findings) {
        let traveller = &mut self.travellers[her.id];
        let Some(current) = traveller.current else { return };
        if her.at.distance(traveller.anchor) > NOWHERE {
            traveller.anchor = her.at;
            traveller.start_afresh();
        }
        // Only one who has slowed can need an excuse, and looking for one is dear.
        let has_slowed = her.at.distance(traveller.last_seen) < scene.radius() / 2.0;
        traveller.last_seen = her.at;
        let excused = if has_slowed { self.excuse(her, now, scene) } else { None };
        let traveller = &mut self.travellers[her.id];
        if excused.is_some() {
            traveller.excused = excused;
            traveller.current = Some(Move { is_excused: true, ..current });
            return traveller.start_afresh();
        }
        let is_waiting = traveller.wait.is_some();
        let pauses =
            !is_waiting && now - traveller.put_off < INTERVAL && may_pause(current.purpose);
        if pauses {
            return;
        }
        traveller.trying += INTERVAL;
        if !is_waiting {
            traveller.unexplained += INTERVAL;
        }
        let limit = time_to_get_going(her, scene);
        if traveller.unexplained > limit
            || traveller.trying > limit + her.values.ticks(CrowdWaitTime)
        {
            traveller.start_afresh();
            findings.accuse(her.id, Rule::GotNowhere);
        }
    }

    /// When she was last stopped by the player, by a machine that may stand firm or has no room to
    /// make way, or by one that is itself stopped so. An excuse keeps its age as it passes down a
    /// queue, so two machines cannot go on excusing each other.
    fn excuse(&self, her: &Machine, now: Tick, scene: &Scene) -> Option<Tick> {
        let is_near = |at: Vec2| scene.distance(at, her.at) <= IN_HER_WAY * 2.0 * scene.radius();
        if scene.player.is_on_the_floor() && is_near(scene.player.at) {
            return Some(now);
        }
        let wait = self.travellers[her.id].wait;
        let is_awaited = |id: MachineId| wait.is_some_and(|(_, whom)| whom == Whom::Machine(id));
        let bodies = scene.machines.iter().filter(|other| other.is_able());
        let excuses = bodies.filter(|it| is_near(it.at) || is_awaited(it.id)).filter_map(|other| {
            let theirs = &self.travellers[other.id];
            let has_no_room = theirs.wait.is_some_and(|(reason, _)| reason == WaitReason::NoRoom);
            let stands_firm =
                other.id != her.id && theirs.may_stand_firm && theirs.current.is_none();
            if has_no_room || stands_firm { Some(now) } else { theirs.excused }
        });
        excuses.max().filter(|excused| now - excused <= EXCUSE_LIFE)
    }
}

impl Traveller {
    fn start_afresh(&mut self) {
        self.trying = 0;
        self.unexplained = 0;
    }

    fn set_off(&mut self, new: Move) {
        if self.dropped.take().is_some_and(|old| old.distance(new.to) > SAME_PLACE) {
            self.trying = self.trying.saturating_sub(CHANGE_OF_MIND);
            self.unexplained = self.unexplained.saturating_sub(CHANGE_OF_MIND);
        }
        self.current = Some(new);
    }

    fn end(&mut self, ended: Move, failed: &[Failure], values: &Values, now: Tick) {
        let gave_up_waiting = self.waited == Some(now) && values[CrowdWaitTime] < FAIR_WAIT;
        let is_setback = match failed {
            [] => {
                self.setbacks.retain(|(place, _)| place.distance(ended.to) > SAME_PLACE);
                self.start_afresh();
                false
            }
            [Failure::Superseded, ..] => {
                self.dropped = Some(ended.to);
                false
            }
            [Failure::Blocked, ..] if gave_up_waiting => false,
            [Failure::Blocked] | [Failure::Blocked, Failure::TimedOut] => {
                values[MoveBlockedTime] >= FAIR_PUSH
            }
            [Failure::TimedOut] => values[MovePatience] >= FAIR_PATIENCE,
            // The building is what stops her.
            _ => {
                self.start_afresh();
                false
            }
        };
        self.setbacks.retain(|(_, when)| now - when < MEMORY);
        if is_setback && !ended.is_excused {
            self.setbacks.push((ended.to, now));
        }
    }
}

fn may_stand_firm(tactic: Tactic) -> bool {
    matches!(tactic, Tactic::Form | Tactic::Pursue | Tactic::Attack | Tactic::Capture)
}

/// She stops of her own accord to peek, and to keep her distance. `EndlessMove` bounds those.
fn may_pause(purpose: Purpose) -> bool {
    matches!(purpose, Purpose::Follow | Purpose::Evidence | Purpose::Slot)
}

/// Time for three tries, in each of which she turns about, opens a door, walks and is blocked.
fn time_to_get_going(her: &Machine, scene: &Scene) -> Tick {
    let values = &her.values;
    let slowest = HER_SPEEDS.iter().map(|speed| values[*speed]).fold(f32::INFINITY, f32::min);
    let turning = 180.0 / values[MoveTurnRate];
    let sheet = &scene.building.sheet;
    let walking = NOWHERE / (slowest * pace_at(her.at, sheet, &scene.values));
    let opening =
        if sheet.is_in_a_vent(her.at) { scene.values[VentTell] } else { values[MoveDoorTime] };
    let one_try = turning + opening + walking + values[MoveBlockedTime];
    tick_at(f64::from(3.0 * one_try))
}

/// Found once, since it takes a look at the key of every parameter.
static HER_SPEEDS: LazyLock<Vec<Param>> =
    LazyLock::new(|| Param::ALL.iter().copied().filter(|param| is_her_speed(*param)).collect());

/// Whether a move of hers may go at this speed. It names the exceptions, so that a new speed counts.
fn is_her_speed(param: Param) -> bool {
    // A Pacifier's own values already have `pacifier.speed` as her speed in pursuit.
    let is_exception = param.key().starts_with("player.")
        || matches!(param, RelocationSpeed | FormationMaxPace | PacifierSpeed);
    param.info().unit == Unit::Speed && !is_exception
}
