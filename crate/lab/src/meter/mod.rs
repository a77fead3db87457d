//! Watches a run tick by tick. It is only ever lent the world, so it cannot change the run.

mod places;
mod signs;

pub use places::{GATES, Grid};

use crate::record::{Calming, Capture, Record, Tally, When};
use custodian_mind::{Alert, Band, Condition, NoteKind, Tactic};
use custodian_model::{Disposition, MachineKind, Setup, TICKS_PER_SECOND, Tick};
use custodian_play::Playthrough;
use custodian_sandbox::{Event, EventKind, Machine, World};
use places::Surveyor;
use signs::Signs;

/// The machines that "she" stands for: the Custodians that do not start friendly, failing those
/// such Pacifiers, and failing those all.
pub fn subjects(Setup { scenario, level }: &Setup) -> Vec<usize> {
    let threats = |kind| {
        let is_threat = |who: &usize| {
            let machine = &level.machines[*who];
            machine.kind == kind
                && scenario.adjustment(machine).nature(machine) != Disposition::Friendly
        };
        (0..level.machines.len()).filter(is_threat).collect::<Vec<_>>()
    };
    let found = [MachineKind::Custodian, MachineKind::Pacifier].map(threats);
    let found = found.into_iter().find(|found| !found.is_empty());
    found.unwrap_or_else(|| (0..level.machines.len()).collect())
}

/// A machine's present spell of alert.
#[derive(Clone, Copy, Default)]
struct Spell {
    since: Option<Tick>,
    last_evidence: Tick,
}

pub struct Meter {
    subjects: Vec<usize>,
    /// By machine.
    spells: Vec<Spell>,
    signs: Signs,
    /// The last tick on which the player had any sign of danger.
    last_stir: Tick,
    surveyor: Option<Surveyor>,
    record: Record,
}

impl Meter {
    pub fn new(play: &Playthrough, with_places: bool) -> Self {
        let world = play.world();
        Self {
            subjects: subjects(play.setup()),
            spells: vec![Spell::default(); world.machines.len()],
            signs: Signs::new(world.machines.len()),
            last_stir: 0,
            surveyor: with_places.then(|| Surveyor::new(world)),
            record: Record::default(),
        }
    }

    /// The player has escaped, and nothing later counts.
    pub fn is_over(&self) -> bool {
        self.record.escape.is_some()
    }

    pub fn watch(&mut self, world: &World, events: &[Event]) {
        if self.is_over() {
            return;
        }
        self.record.played = world.tick;
        self.signs.watch(world, events);
        events.iter().for_each(|event| self.read(event));
        self.follow_subjects(world);
        self.time_the_lull(world);
        if let Some(surveyor) = &mut self.surveyor {
            surveyor.watch(world, events, &self.subjects);
        }
    }

    pub fn finish(mut self) -> Record {
        for &who in self.subjects.iter().filter(|who| self.spells[**who].since.is_some()) {
            let from = When { tick: self.spells[who].last_evidence, who: Some(who) };
            let ticks = self.record.played - from.tick;
            self.record.calmings.push(Calming { from, ticks, ended: false });
        }
        Record { places: self.surveyor.map(Surveyor::finish).unwrap_or_default(), ..self.record }
    }

    fn read(&mut self, event: &Event) {
        let when = When { tick: event.tick, who: event.who };
        let is_subject = event.who.is_some_and(|who| self.subjects.contains(&who));
        match (&event.kind, event.who) {
            (EventKind::Escaped { .. }, _) => self.record.escape = Some(when),
            (EventKind::CaptureStarted { .. }, Some(who)) => {
                let build_up = self.spells[who].since.map_or(0, |since| when.tick - since);
                self.record.captures.push(Capture { when, build_up, warned: self.signs.warned });
            }
            (EventKind::Mind(NoteKind::Relocated { .. }), _) if is_subject => {
                self.record.relocations.add(1, when)
            }
            (EventKind::Mind(NoteKind::Alert { from: Alert::Calm, .. }), Some(who)) => {
                self.spells[who] = Spell { since: Some(when.tick), last_evidence: when.tick }
            }
            (EventKind::Mind(NoteKind::Alert { time_to_calm: Some(seconds), .. }), Some(who)) => {
                // A machine that was only called over has no evidence of this spell to count from.
                let roused_for = self.spells[who].since.take().map_or(0, |it| when.tick - it);
                let ticks = ((seconds * TICKS_PER_SECOND as f32).round() as Tick).min(roused_for);
                let from = When { tick: when.tick - ticks, ..when };
                self.record.calmings.extend(is_subject.then_some(Calming {
                    from,
                    ticks,
                    ended: true,
                }));
            }
            _ => {}
        }
    }

    fn follow_subjects(&mut self, world: &World) {
        let (record, tick) = (&mut self.record, world.tick);
        let count = |tally: &mut Tally, holds: fn(&Machine) -> bool| {
            if let Some(who) = able(&self.subjects, world).find(|who| holds(&world.machines[*who]))
            {
                tally.add(1, When { tick, who: Some(who) });
            }
        };
        count(&mut record.watched, Machine::sees_player);
        count(&mut record.stalked, is_stalking);
        count(&mut record.chased, is_chasing);
        for who in able(&self.subjects, world) {
            let newest = world.machines[who].mind.evidence().map(|it| it.origin).max();
            let spell = &mut self.spells[who];
            spell.last_evidence = spell.last_evidence.max(newest.unwrap_or(0));
            if self.signs.is_glimpsed(who) {
                record.glimpses.add(1, When { tick, who: Some(who) });
            }
        }
    }

    fn time_the_lull(&mut self, world: &World) {
        let gripped = world.hold.is_some() || world.stun.is_some() || world.capture.is_some();
        let felt =
            |who: usize| self.signs.is_given(who, world.tick) || is_chasing(&world.machines[who]);
        if gripped || able(&self.subjects, world).any(felt) {
            self.last_stir = world.tick;
        } else if world.tick - self.last_stir > self.record.lull.count {
            let first = Some(When { tick: self.last_stir, who: self.subjects.first().copied() });
            self.record.lull = Tally { count: world.tick - self.last_stir, first };
        }
    }
}

/// Those that are neither destroyed nor unloaded.
fn able<'a>(subjects: &'a [usize], world: &'a World) -> impl Iterator<Item = usize> + 'a {
    subjects.iter().copied().filter(|who| world.machines[*who].body.condition == Condition::Able)
}

fn is_stalking(machine: &Machine) -> bool {
    machine.mind.tactic().band() == Band::Stalk
}

fn is_chasing(machine: &Machine) -> bool {
    matches!(machine.mind.tactic(), Tactic::Pursue | Tactic::Attack)
}
