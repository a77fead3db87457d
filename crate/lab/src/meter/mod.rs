//! Watches a run tick by tick. It is only ever lent the world, so it cannot change the run.

mod beats;
mod nearness;
mod places;
mod signs;
mod tension;

pub use places::{GATES, Grid};
pub use tension::sample_ticks;

use crate::record::{Calming, Capture, Record, Tally, When};
use crate::runner::Job;
use custodian_mind::{Alert, Band, NoteKind, Tactic};
use custodian_model::{
    Action, Disposition, MachineId, MachineKind, Setup, TICKS_PER_SECOND, Tick, tick_at,
};
use custodian_play::Playthrough;
use custodian_runtime::inspect::{Event, EventKind, Machine, Whereabouts};
use custodian_sandbox::World;
use glam::Vec2;
use nearness::Nearness;
use places::PlaceMeter;
use signs::Signs;
use tension::TensionMeter;

/// The machines that the metrics call "she": the Custodians that are not friendly throughout. If there
/// are none, such Pacifiers. If there are none of those either, all machines.
pub fn measured_machines(setup: &Setup) -> Vec<MachineId> {
    let all = MachineId::all(setup.level.machines.len());
    for kind in [MachineKind::Custodian, MachineKind::Pacifier] {
        let threats: Vec<_> = all.clone().filter(|&who| is_threat(setup, who, kind)).collect();
        if !threats.is_empty() {
            return threats;
        }
    }
    all.collect()
}

/// Whether that machine is of this kind, and starts as no friend or is turned by a beat.
fn is_threat(setup: &Setup, who: MachineId, kind: MachineKind) -> bool {
    let machine = &setup.level.machines[who];
    let nature = setup.scenario.adjustment(machine).nature(machine);
    let turns_her = |action: &Action| match action {
        Action::Disposition { who, to } => *who == machine.id && *to != Disposition::Friendly,
        _ => false,
    };
    let is_turned = setup.level.beats.iter().flat_map(|beat| &beat.then).any(turns_her);
    machine.kind == kind && (nature != Disposition::Friendly || is_turned)
}

/// The time since a machine stopped being calm.
#[derive(Clone, Copy, Default)]
struct AlertPeriod {
    /// `None` while she is calm.
    since: Option<Tick>,
    last_evidence: Tick,
}

/// Builds the record of one run.
pub struct Meter {
    /// From [`measured_machines`].
    subjects: Vec<MachineId>,
    /// By machine.
    alert_periods: Vec<AlertPeriod>,
    signs: Signs,
    nearness: Nearness,
    tension: TensionMeter,
    /// The last tick on which the player had any sign of danger.
    last_danger: Tick,
    place_meter: Option<PlaceMeter>,
    record: Record,
}

impl Meter {
    pub fn new(play: &Playthrough, job: &Job) -> Self {
        let world = play.world();
        Self {
            subjects: measured_machines(play.setup()),
            alert_periods: vec![AlertPeriod::default(); world.machines().len()],
            signs: Signs::new(world.machines().len()),
            nearness: Nearness::default(),
            tension: TensionMeter::new(tick_at(play.setup().scenario.seconds), job.moments),
            last_danger: 0,
            place_meter: job.places.then(|| PlaceMeter::new(world)),
            record: Record::default(),
        }
    }

    /// The player has escaped or lost, and nothing later counts.
    pub fn is_over(&self) -> bool {
        self.record.ending().is_some()
    }

    /// Call it after every tick, with the events of that tick.
    pub fn watch(&mut self, world: &World, events: &[Event]) {
        if self.is_over() {
            return;
        }
        self.record.played = world.tick;
        self.signs.watch(world, events);
        for event in events {
            self.read(event);
            beats::note(event, world, &mut self.record.beats);
        }
        self.follow_subjects(world);
        self.time_the_lull(world);
        self.tension.watch(world);
        self.nearness.watch(world, &self.subjects);
        if let Some(place_meter) = &mut self.place_meter {
            place_meter.watch(world, events, &self.subjects);
        }
    }

    /// The record. A machine that is still alert adds a calming that has not ended.
    pub fn finish(mut self, world: &World) -> Record {
        for &who in self.subjects.iter().filter(|who| self.alert_periods[**who].since.is_some()) {
            let from = When { tick: self.alert_periods[who].last_evidence, who: Some(who) };
            let ticks = self.record.played - from.tick;
            self.record.calmings.push(Calming { from, ticks, ended: false });
        }
        Record {
            thirds: self.nearness.finish(),
            tension: self.tension.finish(world),
            places: self.place_meter.map(PlaceMeter::finish).unwrap_or_default(),
            ..self.record
        }
    }

    fn read(&mut self, event: &Event) {
        let when = When { tick: event.tick, who: event.who };
        let is_subject = event.who.is_some_and(|who| self.subjects.contains(&who));
        match (&event.kind, event.who) {
            (EventKind::Escaped { .. }, _) => self.record.escape = Some(when),
            (EventKind::Lost, _) => self.record.loss = Some(when),
            (EventKind::CaptureStarted { .. }, Some(who)) => {
                let build_up = self.alert_periods[who].since.map_or(0, |since| when.tick - since);
                self.record.captures.push(Capture { when, build_up, warned: self.signs.warned });
            }
            (EventKind::Mind(NoteKind::Relocated { .. }), _) if is_subject => {
                self.record.relocations.add(1, when)
            }
            (EventKind::Mind(NoteKind::Alert { from: Alert::Calm, .. }), Some(who)) => {
                self.alert_periods[who] =
                    AlertPeriod { since: Some(when.tick), last_evidence: when.tick }
            }
            (EventKind::Mind(NoteKind::Alert { time_to_calm: Some(seconds), .. }), Some(who)) => {
                // A machine that was only called over has no evidence in this period to count from.
                let roused_for =
                    self.alert_periods[who].since.take().map_or(0, |it| when.tick - it);
                let ticks = ((seconds * TICKS_PER_SECOND as f32).round() as Tick).min(roused_for);
                let from = When { tick: when.tick - ticks, ..when };
                if is_subject {
                    self.record.calmings.push(Calming { from, ticks, ended: true });
                }
            }
            _ => {}
        }
    }

    /// Counts this tick towards the time watched, stalked and chased, and towards glimpses.
    fn follow_subjects(&mut self, world: &World) {
        let record = &mut self.record;
        let tick = world.tick;
        let count = |tally: &mut Tally, holds: fn(&Machine) -> bool| {
            if let Some(who) =
                able(&self.subjects, world).find(|who| holds(&world.machines()[*who]))
            {
                tally.add(1, When { tick, who: Some(who) });
            }
        };
        count(&mut record.watched, Machine::sees_player);
        count(&mut record.stalked, is_stalking);
        count(&mut record.chased, is_chasing);
        for who in able(&self.subjects, world) {
            let newest = world.machines()[who].mind.evidence().map(|it| it.origin).max();
            let period = &mut self.alert_periods[who];
            period.last_evidence = period.last_evidence.max(newest.unwrap_or(0));
            if self.signs.is_glimpsed(who) {
                record.glimpses.add(1, When { tick, who: Some(who) });
            }
        }
    }

    /// Keeps the longest stretch in which the player had no sign of danger.
    fn time_the_lull(&mut self, world: &World) {
        let gripped = world.inspect().hold.is_some()
            || world.inspect().stun.is_some()
            || world.inspect().capture.is_some();
        let felt = |who: MachineId| {
            self.signs.is_given(who, world.tick) || is_chasing(&world.machines()[who])
        };
        if gripped || able(&self.subjects, world).any(felt) {
            self.last_danger = world.tick;
        } else if world.tick - self.last_danger > self.record.lull.count {
            let first = Some(When { tick: self.last_danger, who: self.subjects.first().copied() });
            self.record.lull = Tally { count: world.tick - self.last_danger, first };
        }
    }
}

/// The measured machines that are not destroyed, unloaded or dormant.
fn able<'a>(subjects: &'a [MachineId], world: &'a World) -> impl Iterator<Item = MachineId> + 'a {
    subjects.iter().copied().filter(|who| world.machines()[*who].is_awake())
}

/// The player's place on the floor. For one who is in a locker, it is the place before its door.
pub fn where_the_player_stands(world: &World) -> Vec2 {
    match world.player.whereabouts {
        Whereabouts::Locker(locker) => world.stage.floor.fittings.lockers[locker].at,
        _ => world.player.at,
    }
}

fn is_stalking(machine: &Machine) -> bool {
    machine.mind.tactic().band() == Band::Stalk
}

fn is_chasing(machine: &Machine) -> bool {
    matches!(machine.mind.tactic(), Tactic::Pursue | Tactic::Attack)
}
