//! Answers a machine's questions from the true state, and measures them for the designer.

use crate::zones::Zone;
use crate::{Machine, Whereabouts, World};
use custodian_mind::{Condition, Gate, Question, Referee, RelocationGate, Survey, Verdict, angle};
use custodian_model::{Tick, seconds};
use custodian_space::{Access, Cone, Space};
use glam::Vec2;
use std::f32::consts::TAU;

/// How many points round a marker stand for its margin.
const MARGIN_POINTS: u8 = 12;

/// The facts that one machine's questions are judged on.
pub(crate) struct Facts<'a> {
    pub space: &'a Space,
    pub access: Access<'a>,
    pub zones: &'a [Zone],
    pub view: Cone,
    pub her: Vec2,
    pub watched: bool,
    pub unseen: Tick,
    /// Other bodies, and markers that other machines have reserved.
    pub taken: &'a [Vec2],
}

impl Referee for Facts<'_> {
    fn allows(&mut self, question: Question) -> bool {
        match question {
            Question::Unwatched => !self.watched,
            Question::Loaded { zone } => self.zones[zone].loaded,
            Question::Hidden { at, margin, angle } => self.hidden(at, margin, angle),
            Question::CouldWalk { speed, .. } => {
                self.measure(question).is_some_and(|needed| needed <= speed)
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
    }

    fn measure(&self, question: Question) -> Option<f32> {
        match question {
            Question::Unwatched | Question::Loaded { .. } | Question::Hidden { .. } => None,
            Question::UnseenFor { .. } => Some(seconds(self.unseen)),
            Question::Clear { at, .. } => {
                self.taken.iter().map(|body| body.distance(at)).reduce(f32::min)
            }
            Question::FarFromPlayer { at, .. } => Some(self.view.at.distance(at)),
            // The speed that she would have needed; infinite while she is being watched.
            Question::CouldWalk { to, within, .. } => {
                let route = self
                    .space
                    .route(self.her, to, self.access)
                    .ok()
                    .filter(|route| route.complete)?;
                Some(if route.length > 0.0 {
                    route.length / seconds(self.unseen).min(within)
                } else {
                    0.0
                })
            }
        }
    }

    fn hidden(&self, at: Vec2, margin: f32, widen: f32) -> bool {
        let view = Cone { fov: (self.view.fov + 2.0 * widen).min(TAU), ..self.view };
        let (radius, doors) = (self.space.radius(), self.access.doors);
        let shows = |at, radius| self.space.sees_disc(view, at, radius, doors);
        if !shows(at, radius + margin) {
            return true;
        }
        // The margin may poke through a wall behind her, which gives nothing away.
        let margin_shows = |i: u8| {
            let point = at
                + angle::direction(TAU * f32::from(i) / f32::from(MARGIN_POINTS))
                    * (radius + margin);
            angle::off(view.at, view.facing, point) <= view.fov / 2.0
                && self.space.sight_line(view.at, point, doors, false)
                && self.space.sight_line(at, point, doors, false)
        };
        !shows(at, radius) && !(0..MARGIN_POINTS).any(margin_shows)
    }
}

impl World {
    /// Judges every marker and gate for the designer. Nothing that it learns reaches her.
    pub fn survey(&self, who: usize) -> Survey {
        let (taken, machine) = (self.taken(who), &self.machines[who]);
        let mut facts = self.facts(machine, &taken);
        let mut survey = machine.mind.survey(&mut facts);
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
        let (taken, machine) = (self.taken(who), &self.machines[who]);
        machine.mind.verdict(&mut self.facts(machine, &taken))
    }

    pub(crate) fn taken(&self, who: usize) -> Vec<Vec2> {
        let others = self
            .machines
            .iter()
            .enumerate()
            .filter(|(i, other)| *i != who && other.body.condition == Condition::Able);
        let reserved = others.filter_map(|(_, other)| other.mind.bound_for());
        let hiding =
            matches!(self.player.whereabouts, Whereabouts::Locker(_)).then_some(self.player.at);
        self.bodies_besides(Some(who))
            .chain(hiding)
            .chain(reserved.map(|marker| self.stage.floor.markers[marker].at))
            .collect()
    }

    pub(crate) fn facts<'a>(&'a self, machine: &Machine, taken: &'a [Vec2]) -> Facts<'a> {
        Facts {
            space: self.stage.space(),
            access: self.access(),
            zones: &self.zones,
            view: self.player_view(),
            her: machine.body.at,
            watched: machine.watch.watched,
            unseen: machine.watch.granted.unwrap_or(self.tick - machine.watch.last_watched),
            taken,
        }
    }
}
