//! What the player sees of each machine. No mind is told: only the judge and the presentation read it.

use super::{EventKind, State};
use crate::referee::{Query, Questioner};
use custodian_mind::{Tactic, angle};
use custodian_model::{MarkerId, Param::PlayerFov, TICKS_PER_SECOND, Tick};
use custodian_space::{Cone, Eye, LastScreen};
use serde::{Deserialize, Serialize};

/// She is discovered when, after this long out of view, she is in plain view for `NOTICED`.
const FORGOTTEN: Tick = 2 * TICKS_PER_SECOND;
const NOTICED: Tick = TICKS_PER_SECOND / 3;

/// How much of one machine is in the player's view, and since when none has been.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct InView {
    pub any_part: bool,
    pub centre: bool,
    pub was_ever_seen: bool,
    last_watched: Tick,
    /// How long she counts as unseen, in a supposed moment in which the timers have run.
    pub supposed_unseen: Option<Tick>,
    /// The marker at which she stood when she came into view, and for how long she has been plain.
    waiting_at: Option<(MarkerId, Tick)>,
}

impl InView {
    /// For a machine that joins on this tick.
    pub fn since(now: Tick) -> Self {
        Self { last_watched: now, ..Self::default() }
    }

    pub fn unseen_for(&self, now: Tick) -> Tick {
        self.supposed_unseen.unwrap_or(now - self.last_watched)
    }

    /// Counts one tick, and returns the marker at which she is discovered on it, if she is.
    fn count(&mut self, standing_at: Option<MarkerId>, now: Tick) -> Option<MarkerId> {
        if now - self.last_watched >= FORGOTTEN {
            self.waiting_at = standing_at.map(|marker| (marker, 0));
        }
        self.waiting_at.take_if(|(marker, _)| standing_at != Some(*marker));
        if self.any_part {
            self.last_watched = now;
            self.was_ever_seen = true;
        }
        let (marker, plain_for) = self.waiting_at.as_mut().filter(|_| self.centre)?;
        *plain_for += 1;
        (*plain_for == NOTICED).then_some(*marker)
    }
}

impl State {
    /// The player sees at any range. Darkness, bodies and low things do not block their view.
    pub fn player_view(&self) -> Cone {
        let fov = self.values.radians(PlayerFov);
        Cone { at: self.player.at, facing: self.player.facing, fov, range: f32::INFINITY }
    }

    pub(super) fn watch_machines(&mut self, game: &mut Questioner) {
        let view = self.player_view();
        let eye = Eye::from(view);
        let space = self.stage.space();
        let radius = space.radius();
        self.last_screens.resize(self.machines.len(), LastScreen::default());
        for (machine, last_screen) in self.machines.iter_mut().zip(&mut self.last_screens) {
            let at = machine.body.at;
            let on_the_plan = machine.is_able()
                && space.eye_sees_disc_again(&eye, at, radius, &self.doors, last_screen);
            machine.in_view.any_part = on_the_plan
                || (machine.is_able() && !game.ask(Query::Hidden { at: at.into(), radius }));
            machine.in_view.centre = on_the_plan
                && angle::off(view.at, view.facing, space.image(view.at, at)) <= view.fov / 2.0
                && space.sight_line(view.at, at, &self.doors, false);
            let lies_in_wait =
                matches!(machine.mind.tactic(), Tactic::Observe | Tactic::Ambush | Tactic::Stage);
            let standing_at = machine.mind.at_marker().filter(|_| lies_in_wait);
            if let Some(marker) = machine.in_view.count(standing_at, self.tick) {
                self.journal.add(
                    self.tick,
                    Some(machine.id),
                    None,
                    EventKind::Discovered { marker },
                );
            }
        }
    }
}
