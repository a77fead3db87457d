//! The dials: five parameters that each scale several others.
//!
//! A dial scales what a machine would have had without it, so a hostile machine stays fiercer than
//! a watchful one. It leaves alone a value that was set by hand.

use super::{Param, Param::*, Tuning, Unit};
use crate::to_places;

/// A parameter that says what a designer means, from -1 to 1. At 0 it changes nothing.
#[derive(Debug)]
pub struct Dial {
    /// Its own row of the tuning table.
    pub param: Param,
    /// What it moves. No parameter is in two dials.
    pub scales: &'static [Scale],
}

/// How one parameter follows its dial.
#[derive(Debug, Clone, Copy)]
pub struct Scale {
    /// The parameter that is scaled.
    pub param: Param,
    /// What its value is multiplied by with the dial at -1.
    pub down: f64,
    /// What its value is multiplied by with the dial at 1.
    pub up: f64,
}

const fn scale(param: Param, down: f64, up: f64) -> Scale {
    Scale { param, down, up }
}

impl Dial {
    /// In the order of the tuning table. `docs/dials.md` has the command that measures them.
    pub const ALL: &[Dial] = &[
        Dial {
            param: DialAlertness,
            scales: &[
                scale(SightRange, 0.65, 1.6),
                scale(SightFov, 0.75, 1.4),
                scale(SightFocus, 0.75, 1.6),
                scale(SightConfirmTime, 2.2, 0.3),
                scale(SightDarkRange, 0.8, 1.4),
                scale(HearingSensitivity, 0.6, 1.5),
                scale(HearingBlur, 1.6, 0.4),
                scale(LookDuration, 1.6, 0.5),
            ],
        },
        Dial {
            param: DialAggression,
            scales: &[
                scale(StalkAdvanceChance, 0.2, 2.0),
                scale(SetbackUrge, 0.33, 1.5),
                scale(EngageAggression, 0.25, 2.0),
                scale(EngageStrikeRange, 0.55, 1.4),
                scale(EngagePatience, 2.5, 0.4),
                scale(AttackWindUp, 1.6, 0.8),
                scale(AttackHoldTime, 1.7, 0.85),
                scale(AttackCooldown, 2.5, 0.5),
                scale(MovePursueSpeed, 0.75, 1.15),
            ],
        },
        Dial {
            param: DialPersistence,
            scales: &[
                scale(EvidenceSightLife, 0.35, 2.0),
                scale(EvidenceSoundLife, 0.4, 2.0),
                scale(EvidenceReportLife, 0.35, 2.0),
                scale(SearchDuration, 0.3, 3.0),
                scale(SearchMaxRepeats, 0.33, 2.0),
                scale(CooldownDuration, 0.4, 3.5),
                scale(LurkDuration, 0.4, 2.0),
                scale(EngageLoseTime, 0.6, 1.5),
            ],
        },
        Dial {
            param: DialPresence,
            scales: &[
                scale(StalkCloseIn, 3.0, 0.3),
                scale(StalkLieLow, 5.0, 0.1),
                scale(StalkShadowWeight, 0.2, 1.2),
                scale(PressureRange, 2.0, 0.75),
                scale(PressureLimit, 0.1, 3.0),
                scale(PressureRest, 5.0, 0.1),
                scale(MarkersVisibilityWeight, 0.1, 2.0),
                scale(MarkersViewWeight, 4.0, 0.0),
                scale(MarkersRevealWeight, 0.1, 1.6),
                scale(MarkersNearDistance, 2.2, 0.7),
                scale(MarkersFarDistance, 1.6, 0.8),
                scale(MarkersDoorWait, 2.0, 0.3),
                scale(MarkersCornerWait, 2.0, 0.3),
                scale(MarkersAlcoveWait, 2.0, 0.3),
                scale(MarkersSightlineWait, 2.0, 0.3),
                scale(PatrolDuration, 4.0, 0.3),
                scale(HuntRooms, 0.4, 1.6),
                scale(QuietLimit, 3.0, 0.25),
            ],
        },
        // It never moves the gates that guard the player's view, or the speed that she could have had.
        Dial {
            param: DialCunning,
            scales: &[
                scale(SearchLockerChance, 0.25, 3.0),
                scale(AmbushWeight, 0.2, 2.0),
                scale(AmbushCooldown, 2.5, 0.4),
                scale(HabitLesson, 0.25, 1.75),
                scale(HabitMemory, 0.4, 2.0),
                scale(RelocationUnseenTime, 2.0, 0.5),
                scale(RelocationSightAbsent, 2.0, 0.5),
                scale(RelocationCooldown, 4.0, 0.3),
                scale(RelocationRecentDistance, 1.5, 0.5),
            ],
        },
    ];

    /// Every parameter that some dial moves.
    pub fn all_moved() -> impl Iterator<Item = Param> {
        Self::ALL.iter().flat_map(|dial| dial.scales).map(|scale| scale.param)
    }
}

impl Scale {
    /// What `start` becomes with the dial at `position`. Half a turn gives half the change.
    pub fn apply(&self, start: f64, position: f64) -> f64 {
        // A full urge is a kind of machine, one that chases on sight. A hair less is another kind.
        if self.param == EngageAggression && start >= 1.0 {
            return start;
        }
        let info = self.param.info();
        let at_the_end = if position < 0.0 { self.down } else { self.up };
        let factor = 1.0 + (at_the_end - 1.0) * position.abs();
        let value = start * factor;
        // No finer than the page can show, so that the number that a designer reads is the true one.
        let places = if info.unit == Unit::Count || value >= 100.0 {
            0
        } else if value >= 10.0 {
            1
        } else {
            2
        };
        to_places(value, places).clamp(info.min, info.max)
    }
}

impl Param {
    /// The parameters that it moves: none, unless it is a dial.
    pub fn scales(self) -> &'static [Scale] {
        Dial::ALL.iter().find(|dial| dial.param == self).map_or(&[], |dial| dial.scales)
    }

    /// The dial that moves it, if one does.
    pub fn dial(self) -> Option<Param> {
        let moves_it = |dial: &&Dial| dial.scales.iter().any(|scale| scale.param == self);
        Dial::ALL.iter().find(moves_it).map(|dial| dial.param)
    }

    /// Whether it is one of the dials.
    pub fn is_dial(self) -> bool {
        self.info().unit == Unit::Dial
    }
}

impl Tuning {
    /// With the work of its dials done, on all values but those that were set by hand.
    pub(crate) fn dialled(mut self, is_set_by_hand: &dyn Fn(Param) -> bool) -> Self {
        for dial in Dial::ALL {
            let position = self.exact(dial.param);
            // Not even rounded, so that a dial at 0 changes no bit.
            if position == 0.0 {
                continue;
            }
            for scale in dial.scales.iter().filter(|scale| !is_set_by_hand(scale.param)) {
                let value = scale.apply(self.exact(scale.param), position);
                self.set(scale.param, value as f32);
            }
        }
        self
    }
}
