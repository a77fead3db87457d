//! The player's tension in one run: its average, its curve in outline, and its best and dullest moments.

use crate::record::{KeptMoment, TensionRecord, When};
use custodian_model::Tick;
use custodian_play::explain::players_side::{MomentLog, ToldMoment};
use custodian_sandbox::{Moment, MomentKind, World};

/// A run's whole length is sampled at this many times, evenly spaced.
const SAMPLES: Tick = 90;
/// The player counts as tense from here on. The dark and a far sound together stay just under it.
const TENSE: f32 = 0.35;

/// The ticks between two samples of the curve, in a run of this length.
pub fn sample_ticks(length: Tick) -> Tick {
    length.div_ceil(SAMPLES).max(1)
}

/// Follows the tension in one run.
pub struct TensionMeter {
    /// With none, the curve and the moments are not kept.
    sample_ticks: Option<Tick>,
    log: MomentLog,
    peak: f32,
    record: TensionRecord,
}

impl TensionMeter {
    pub fn new(length: Tick, in_detail: bool) -> Self {
        Self {
            sample_ticks: in_detail.then(|| sample_ticks(length)),
            log: MomentLog::default(),
            peak: 0.0,
            record: TensionRecord::default(),
        }
    }

    pub fn watch(&mut self, world: &World) {
        let level = world.tension().level();
        self.log.watch(world);
        self.record.total += (level * TensionRecord::WHOLE).round() as u64;
        self.record.tense += Tick::from(level >= TENSE);
        if level > self.peak {
            self.peak = level;
            self.record.peak = Some(When { tick: world.tick, who: None });
        }
        if self.sample_ticks.is_some_and(|ticks| world.tick.is_multiple_of(ticks)) {
            self.record.curve.push(hundredths(level));
        }
    }

    pub fn finish(mut self, world: &World) -> TensionRecord {
        let moments = self.log.moments();
        for moment in moments.iter().filter(|it| it.kind == MomentKind::NearMiss) {
            self.record.near_misses.add(1, When { tick: moment.tick, who: moment.who });
        }
        if self.sample_ticks.is_some() {
            for kind in KeptMoment::BEST.into_iter().chain([MomentKind::LongLull]) {
                let of_kind = moments.iter().filter(|moment| moment.kind == kind);
                let kept = of_kind.map(|moment| keep(moment, world));
                self.record.moments.extend(kept.max_by_key(KeptMoment::merit));
            }
        }
        self.record
    }
}

fn keep(moment: &Moment, world: &World) -> KeptMoment {
    KeptMoment {
        kind: moment.kind,
        start: When { tick: moment.from, who: moment.who },
        ticks: moment.until - moment.from,
        tension: hundredths(moment.tension),
        text: ToldMoment::new(moment, &world.stage).text,
    }
}

fn hundredths(level: f32) -> u8 {
    (100.0 * level).round() as u8
}
