//! The formula. It is handed signs and never the world, so it cannot use what the player cannot know.

use super::signs::{PlayersState, Sign};
use super::{CLOSE, NOT_CLOSE};
use custodian_model::{DT, MachineId, Param, Param::*, Tick, Tuning, seconds};
use glam::Vec2;

/// The sliders of the things that one threat can add, in the order of [`Impression::terms`].
const OF_A_THREAT: [Param; 6] =
    [TensionSight, TensionSound, TensionWatched, TensionClose, TensionHidden, TensionChased];

#[derive(Debug, Clone, Default)]
pub(super) struct Curve {
    level: f32,
    /// One for each threat that the player has in mind.
    impressions: Vec<Impression>,
    /// The greatest threat of late. It wears off, and the relief with it.
    worst: f32,
    /// What all threats add now, in the order of `OF_A_THREAT`.
    of_threats: [f32; OF_A_THREAT.len()],
    caught: f32,
    dark: f32,
}

/// What the player last noticed of one threat, and when.
#[derive(Debug, Clone, Copy)]
struct Impression {
    who: MachineId,
    at: Vec2,
    distance: f32,
    seen: Option<Tick>,
    heard: Option<Tick>,
    watching: Option<Tick>,
    chasing: Option<Tick>,
}

impl Curve {
    pub fn level(&self) -> f32 {
        self.level
    }

    pub fn causes(&self) -> impl Iterator<Item = (Param, f32)> {
        let own = [(TensionCaught, self.caught), (TensionDark, self.dark)];
        OF_A_THREAT.into_iter().zip(self.of_threats).chain(own)
    }

    /// Moves the curve on by one tick.
    pub fn follow(&mut self, signs: &[Sign], player: &PlayersState, tuning: &Tuning) {
        for sign in signs {
            self.notice(sign, player.tick);
        }
        self.impressions
            .retain(|it| !player.is_absent && freshness(it.latest(), player.tick, tuning) > 0.0);
        self.weigh_causes(player, tuning);

        let threat = self.of_threats.into_iter().fold(self.caught, together);
        self.worst = threat.max(self.worst - DT / tuning[TensionReliefTime]);
        let relief = tuning[TensionRelief] * (self.worst - threat);
        let target = together(threat, self.dark) * (1.0 - relief);

        let lag = tuning[if target > self.level { TensionRise } else { TensionFall }];
        self.level += (target - self.level) * DT / lag;
    }

    fn notice(&mut self, sign: &Sign, now: Tick) {
        let known = self.impressions.iter().position(|it| it.who == sign.who);
        let index = known.unwrap_or_else(|| {
            self.impressions.push(Impression::first(sign));
            self.impressions.len() - 1
        });
        self.impressions[index].renew(sign, now);
    }

    fn weigh_causes(&mut self, player: &PlayersState, tuning: &Tuning) {
        self.of_threats = Default::default();
        for impression in &self.impressions {
            for (total, term) in self.of_threats.iter_mut().zip(impression.terms(player, tuning)) {
                *total = together(*total, term);
            }
        }
        let is_present = !player.is_absent;
        self.caught = if is_present && player.is_caught { tuning[TensionCaught] } else { 0.0 };
        self.dark = if is_present { tuning[TensionDark] * player.darkness } else { 0.0 };
    }
}

impl Impression {
    fn first(&Sign { who, at, distance, .. }: &Sign) -> Self {
        Self { who, at, distance, seen: None, heard: None, watching: None, chasing: None }
    }

    fn renew(&mut self, sign: &Sign, now: Tick) {
        // The eye places her better than the ear.
        if sign.is_seen || self.seen != Some(now) {
            self.at = sign.at;
            self.distance = sign.distance;
        }
        if sign.is_seen {
            self.seen = Some(now);
        } else {
            self.heard = Some(now);
        }
        if sign.is_watching {
            self.watching = Some(now);
        }
        if sign.is_chasing {
            self.chasing = Some(now);
        }
    }

    fn latest(&self) -> Option<Tick> {
        self.seen.max(self.heard)
    }

    /// What she adds, in the order of `OF_A_THREAT`.
    fn terms(&self, player: &PlayersState, tuning: &Tuning) -> [f32; OF_A_THREAT.len()] {
        let fresh = |noticed| freshness(noticed, player.tick, tuning);
        // Going away from where she was makes her further. Going there does not make her nearer.
        let distance = self.distance.max(player.space.distance(player.at, self.at));
        let nearness = 1.0 - (distance / tuning[TensionRange]).min(1.0);
        let looming = (1.0 + nearness) / 2.0;
        let closeness = ((NOT_CLOSE - distance) / (NOT_CLOSE - CLOSE)).clamp(0.0, 1.0);

        let sight = tuning[TensionSight] * looming * fresh(self.seen);
        let sound = tuning[TensionSound] * looming * fresh(self.heard);
        // Both tell the same news, so only the greater counts.
        let (sight, sound) = if sight >= sound { (sight, 0.0) } else { (0.0, sound) };
        let watched = tuning[TensionWatched] * looming * fresh(self.watching);
        let close = tuning[TensionClose] * closeness * fresh(self.latest());
        let hidden = tuning[TensionHidden] * nearness * fresh(self.latest());
        let chased = tuning[TensionChased] * looming * fresh(self.chasing);
        [sight, sound, watched, close, if player.is_hidden { hidden } else { 0.0 }, chased]
    }
}

/// From 1, for what has just been noticed, to 0, for what is out of mind or never was in it.
fn freshness(noticed: Option<Tick>, now: Tick, tuning: &Tuning) -> f32 {
    noticed.map_or(0.0, |tick| (1.0 - seconds(now - tick) / tuning[TensionMemory]).max(0.0))
}

/// Each takes its share of what is left below 1, so no sum passes it.
fn together(a: f32, b: f32) -> f32 {
    1.0 - (1.0 - a) * (1.0 - b)
}
