//! Answers a machine's questions from the true state, and measures them for the designer.

use crate::{Machine, Whereabouts, World};
use custodian_mind::{Condition, Gate, Question, Referee, RelocationGate, Survey, Verdict, angle};
use custodian_model::{Param, Tick, seconds};
use custodian_space::Cone;
use glam::Vec2;
use std::f32::consts::TAU;

/// How many points round a marker stand for its margin.
const MARGIN_POINTS: u8 = 12;

/// The facts that one machine's questions are judged on.
pub(crate) struct Facts<'a> {
    world: &'a World,
    /// The machines before and after her.
    others: [&'a [Machine]; 2],
    pub her: Vec2,
    watched: bool,
    pub unseen: Tick,
    /// Those that have been found already.
    ways: &'a [Way],
}

/// How far a machine would walk to one place, if she could get there.
#[derive(Debug, Clone, Copy)]
pub struct Way {
    to: Vec2,
    length: Option<f32>,
}

impl Referee for Facts<'_> {
    fn allows(&mut self, question: Question) -> bool {
        match question {
            Question::Unwatched => !self.watched,
            Question::Loaded { zone } => self.world.zone_is_loaded(zone),
            Question::Hidden { at, margin, angle } => self.hidden(at, margin, angle),
            Question::CouldWalk { to, speed, within } => {
                // No route is shorter than the straight line, less the snap at each end.
                let least = self.her.distance(to) - 2.0 * self.world.stage.space().snap_distance();
                least <= speed * seconds(self.unseen).min(within)
                    && self.measure(question).is_some_and(|needed| needed <= speed)
            }
            Question::UnseenFor { seconds: least }
            | Question::Clear { distance: least, .. }
            | Question::FarFromPlayer { distance: least, .. } => {
                self.measure(question).is_none_or(|value| value >= least)
            }
        }
    }
}

impl Facts<'_> {
    /// Fills in the values that she was not told.
    pub fn attach(&self, verdict: &mut Verdict) {
        let of_markers = verdict.candidates.iter_mut().flat_map(|candidate| &mut candidate.gates);
        verdict.gates.iter_mut().chain(of_markers).for_each(|gate| self.attach_to(gate));
    }

    fn attach_to(&self, gate: &mut Gate<RelocationGate>) {
        if let Some(question) = gate.asked {
            gate.value = self.measure(question);
        }
        if let Some(Question::Clear { distance, .. }) = gate.asked {
            gate.limit = Some(distance);
        }
        // She is not told whether the spot is in view, or only within one of her two margins.
        if let Some(Question::Hidden { at, angle, .. }) = gate.asked.filter(|_| !gate.passed) {
            if !self.hidden(at, 0.0, 0.0) {
                gate.barred = true;
            } else if self.hidden(at, 0.0, angle) {
                gate.param = Some(Param::RelocationViewMargin);
            } else {
                gate.param = Some(Param::RelocationAngleMargin);
            }
        }
    }

    fn measure(&self, question: Question) -> Option<f32> {
        match question {
            Question::Unwatched | Question::Loaded { .. } | Question::Hidden { .. } => None,
            Question::UnseenFor { .. } => Some(seconds(self.unseen)),
            Question::Clear { at, .. } => self.clearance(at),
            Question::FarFromPlayer { at, .. } => Some(self.world.player.at.distance(at)),
            // The speed that she would have needed; infinite while she is being watched.
            Question::CouldWalk { to, within, .. } => {
                let known = self.ways.iter().find(|way| way.to == to).copied();
                let length = known.unwrap_or_else(|| self.world.way(self.her, to)).length?;
                Some(if length > 0.0 { length / seconds(self.unseen).min(within) } else { 0.0 })
            }
        }
    }

    /// From the nearest other body, or marker that another machine has reserved.
    fn clearance(&self, at: Vec2) -> Option<f32> {
        let World { player, stage, .. } = self.world;
        let mut nearest =
            (player.whereabouts != Whereabouts::Escaped).then(|| player.at.distance(at));
        let mut note = |place: Vec2| {
            nearest = Some(place.distance(at).min(nearest.unwrap_or(f32::INFINITY)));
        };
        for other in self.others.into_iter().flatten() {
            if other.body.condition == Condition::Able {
                note(other.body.at);
                other.mind.bound_for().inspect(|marker| note(stage.floor.markers[*marker].at));
            }
        }
        nearest
    }

    fn hidden(&self, at: Vec2, margin: f32, widen: f32) -> bool {
        let (view, space) = (self.world.player_view(), self.world.stage.space());
        let view = Cone { fov: (view.fov + 2.0 * widen).min(TAU), ..view };
        let (radius, doors) = (space.radius(), &self.world.doors);
        let shows = |at, radius| space.sees_disc(view, at, radius, doors);
        if !shows(at, radius + margin) {
            return true;
        }
        // The margin may poke through a wall behind her, which gives nothing away.
        let margin_shows = |i: u8| {
            let point = at
                + angle::direction(TAU * f32::from(i) / f32::from(MARGIN_POINTS))
                    * (radius + margin);
            angle::off(view.at, view.facing, point) <= view.fov / 2.0
                && space.sight_line(view.at, point, doors, false)
                && space.sight_line(at, point, doors, false)
        };
        !shows(at, radius) && !(0..MARGIN_POINTS).any(margin_shows)
    }
}

impl World {
    /// Judges every marker and gate for the designer. Nothing that it learns reaches her.
    pub fn survey(&self, who: usize) -> Survey {
        self.survey_along(who, &[])
    }

    /// Her way to each marker from the `first` on. Finding them is most of the work of a survey.
    pub fn ways(&self, who: usize, first: usize) -> impl Iterator<Item = Way> {
        let her = self.machines[who].body.at;
        self.stage.floor.markers.iter().skip(first).map(move |marker| self.way(her, marker.at))
    }

    fn way(&self, from: Vec2, to: Vec2) -> Way {
        let route = self.stage.space().route(from, to, self.access()).ok();
        Way { to, length: route.filter(|route| route.complete).map(|route| route.length) }
    }

    /// A survey that is spared some of her [`World::ways`], found earlier in this same state.
    pub fn survey_along(&self, who: usize, ways: &[Way]) -> Survey {
        let mut facts = Facts { ways, ..self.facts(who) };
        let mut survey = self.machines[who].mind.survey(&mut facts);
        facts.attach(&mut survey.verdict);
        survey
            .markers
            .iter_mut()
            .flat_map(|marker| &mut marker.gates)
            .for_each(|gate| facts.attach_to(gate));
        survey
    }

    /// What she would be told if she asked to relocate now: a survey of her shortlist alone.
    pub fn verdict(&self, who: usize) -> Verdict {
        self.machines[who].mind.verdict(&mut self.facts(who))
    }

    /// One marker's gates, with their values. `None` if there is no such marker.
    pub fn marker_gates(&self, who: usize, marker: usize) -> Option<[Gate<RelocationGate>; 7]> {
        let mut facts = self.facts(who);
        let mut gates = self.machines[who].mind.marker_gates(marker, &mut facts)?;
        for gate in &mut gates {
            facts.attach_to(gate);
        }
        Some(gates)
    }

    pub(crate) fn facts(&self, who: usize) -> Facts<'_> {
        self.facts_among(&self.machines[who], [&self.machines[..who], &self.machines[who + 1..]])
    }

    pub(crate) fn facts_among<'a>(
        &'a self,
        her: &Machine,
        others: [&'a [Machine]; 2],
    ) -> Facts<'a> {
        let unseen = her.watch.granted.unwrap_or(self.tick - her.watch.last_watched);
        Facts {
            world: self,
            others,
            her: her.body.at,
            watched: her.watch.watched,
            unseen,
            ways: &[],
        }
    }
}
