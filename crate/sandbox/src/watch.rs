//! What the player sees of each machine. Only the referee and the presentation read this.

use crate::{EventKind, Journal, World};
use custodian_mind::{Condition, Tactic, angle};
use custodian_model::{Param::PlayerFov, TICKS_PER_SECOND, Tick};
use custodian_space::{Cone, Eye};

/// She is discovered when, after this long out of view, she is in plain view for `NOTICED`.
const FORGOTTEN: Tick = 2 * TICKS_PER_SECOND;
const NOTICED: Tick = TICKS_PER_SECOND / 3;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Watch {
    /// Some part of her is in view.
    pub watched: bool,
    pub plain: bool,
    pub last_watched: Tick,
    /// How long she counts as unseen, in a supposed world where the timers have run.
    pub granted: Option<Tick>,
    /// The marker at which she stood when she came into view, and for how long she has been plain.
    waiting: Option<(usize, Tick)>,
}

impl World {
    /// At any range. Darkness, bodies and low things do not block it.
    pub fn player_view(&self) -> Cone {
        let (at, facing) = (self.player.at, self.player.facing);
        Cone { at, facing, fov: self.tuning.radians(PlayerFov), range: f32::INFINITY }
    }

    pub(crate) fn watch_machines(&mut self, journal: &mut Journal) {
        let eye = Eye::from(self.player_view());
        (0..self.machines.len()).for_each(|who| self.watch(who, eye, journal));
    }

    fn watch(&mut self, who: usize, eye: Eye, journal: &mut Journal) {
        let (view, space, machine) = (eye.cone(), self.stage.space(), &self.machines[who]);
        let (at, mut watch) = (machine.body.at, machine.watch);
        watch.watched = machine.body.condition == Condition::Able
            && space.eye_sees_disc(&eye, at, space.radius(), &self.doors);
        watch.plain = watch.watched
            && angle::off(view.at, view.facing, at) <= view.fov / 2.0
            && space.sight_line(view.at, at, &self.doors, false);
        let standing_at = machine
            .mind
            .at_marker()
            .filter(|_| matches!(machine.mind.tactic(), Tactic::Observe | Tactic::Ambush));
        if self.tick - watch.last_watched >= FORGOTTEN {
            watch.waiting = standing_at.map(|marker| (marker, 0));
        }
        watch.waiting = watch.waiting.filter(|(marker, _)| standing_at == Some(*marker));
        if watch.watched {
            watch.last_watched = self.tick;
        }
        if let Some((marker, ticks)) = watch.waiting.as_mut().filter(|_| watch.plain) {
            *ticks += 1;
            if *ticks == NOTICED {
                journal.add(
                    self.tick,
                    Some(who),
                    Vec::new(),
                    EventKind::Discovered { marker: *marker },
                );
            }
        }
        self.machines[who].watch = watch;
    }
}
