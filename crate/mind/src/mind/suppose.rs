//! A copy of a mind that has been told what a designer supposes. The mind itself is only read.

use super::Mind;
use crate::reason::{News, Summons};
use crate::{Body, Condition, Percepts, Referee, Sight, Sighting, Sound, Source, Tactic, Timbre};
use glam::Vec2;

#[derive(Debug, Clone, Copy)]
pub struct Premise {
    pub body: Body,
    /// The player, if she would see them now.
    pub sighting: Option<Sighting>,
    /// A sighting or else a loud footstep, just now, in place of all her evidence.
    pub clue: Option<(Source, Vec2)>,
    /// Her last sighting, relocation and markers are too long ago to count.
    pub timers_run: bool,
}

impl Mind {
    /// For surveys only: the copy's notes lead nowhere, so it must never think.
    pub fn supposing(&self, premise: &Premise, referee: &mut dyn Referee) -> Mind {
        let mut mind = self.clone();
        mind.known.body = premise.body;
        mind.known.ask_what_is_loaded(referee);
        if premise.body.condition != Condition::Able {
            mind.begin(Tactic::Patrol, Summons::Unloaded, referee);
        } else if let Some((source, at)) = premise.clue {
            mind.plant(source, at, referee);
        }
        let known = &mut mind.known;
        if premise.timers_run {
            known.last_sighting = None;
            known.last_relocation = None;
            known.markers_used.clear();
            if let Some(marker) = known.at_marker {
                known.stand_at(marker);
            }
        }
        known.sighting = premise.sighting;
        known.last_sighting = known.sighting.map(|seen| (known.now, seen)).or(known.last_sighting);
        mind
    }

    /// She takes it in as she would any percept. If it lets her stalk, she is taken to do so.
    fn plant(&mut self, source: Source, at: Vec2, referee: &mut dyn Referee) {
        let known = &mut self.known;
        known.evidence = Default::default();
        known.trail = None;
        known.encounter.truce_until = 0;
        let now = known.now;
        let body = known.body;
        let charges = known.charges;
        let mut percepts = Percepts { now, body, charges, ..Percepts::default() };
        let news = if source == Source::Sight {
            percepts.sight = Sight::Confirmed(Sighting { at, facing: 0.0, velocity: Vec2::ZERO });
            News::Sighted
        } else {
            percepts.sounds.push(Sound { at, loudness: 1.0, timbre: Timbre::Footstep });
            News::Heard
        };
        known.perceive(&percepts, &mut self.notes);
        if self.planner(None).is_open(Tactic::Observe) && !self.is_stalking() {
            self.begin(Tactic::Observe, news, referee);
            self.update_alert();
        }
    }
}
