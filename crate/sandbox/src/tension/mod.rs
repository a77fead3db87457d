//! How tense the player is, as a curve from 0 to 1 and as named moments. `docs/tension.md` has the formula.
//!
//! It is presentation: it reads the world after each tick, and nothing reads it back. It lives in the
//! world only so that a snapshot holds it. `signs.rs` alone tells the curve anything about a machine.

mod curve;
mod episodes;
mod moment;
mod signs;

pub use moment::{Moment, MomentKind};

use crate::World;
use curve::Curve;
use custodian_model::Param;
use episodes::Episodes;

/// In metres. It is no slider, so that near misses can be compared between tunings.
const CLOSE: f32 = 3.0;
/// In metres: from how far off her closeness starts to count.
const NOT_CLOSE: f32 = 5.0;

/// The player's tension, as the last tick left it.
#[derive(Debug, Clone, Default)]
pub struct Tension {
    curve: Curve,
    episodes: Episodes,
}

impl Tension {
    /// From 0, at ease, to 1.
    pub fn level(&self) -> f32 {
        self.curve.level()
    }

    /// Each thing that can add to it, by its slider, with how much it adds now.
    pub fn causes(&self) -> impl Iterator<Item = (Param, f32)> {
        self.curve.causes()
    }

    /// The moments that ended on the last tick.
    pub fn just_ended(&self) -> &[Moment] {
        self.episodes.just_ended()
    }

    /// The moments that there would also be if the run ended now.
    pub fn under_way(&self) -> impl Iterator<Item = Moment> {
        self.episodes.under_way()
    }
}

impl World {
    /// How tense the player is.
    pub fn tension(&self) -> &Tension {
        &self.tension
    }

    /// Call it last in a tick.
    pub(crate) fn follow_tension(&mut self) {
        let signs = self.signs_of_threats();
        let mut tension = std::mem::take(&mut self.tension);
        tension.curve.follow(&signs, &self.players_state(), &self.tuning);
        tension.episodes.follow(&signs, tension.curve.level(), self);
        self.tension = tension;
    }
}
