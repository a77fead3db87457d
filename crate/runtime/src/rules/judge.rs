//! Answers a machine's questions from the true state, and measures them for the designer.

use super::{Machine, State};
use crate::referee::{Query, Questioner};
use custodian_mind::{Gate, Question, Referee, RelocationGate, Survey, Verdict, angle};
use custodian_model::{MachineId, MachineKind, MarkerId, Param, Tick, seconds};
use custodian_space::Cone;
use glam::Vec2;
use std::f32::consts::TAU;

/// How many points round a marker stand for its margin.
const MARGIN_POINTS: u8 = 12;

/// The referee for one machine, as far as the plan and the facts can answer.
pub(super) struct Judge<'a> {
    state: &'a State,
    /// The machines before and after her.
    others: [&'a [Machine]; 2],
    pub her_place: Vec2,
    her_kind: MachineKind,
    watched: bool,
    was_ever_seen: bool,
    pub unseen_for: Tick,
    /// Those that have been found already.
    routes: &'a [MarkerRoute],
}

/// How far a machine would walk to one marker, if she could get there.
#[derive(Debug, Clone, Copy)]
pub struct MarkerRoute {
    to: Vec2,
    length: Option<f32>,
}

impl Referee for Judge<'_> {
    fn allows(&mut self, question: Question) -> bool {
        match question {
            Question::Unwatched => !self.watched,
            Question::NeverSeen => !self.was_ever_seen,
            Question::Loaded { zone } => self.state.zones_loaded[zone],
            Question::Hidden { at, margin, angle } => self.is_hidden(at, margin, angle),
            Question::CouldWalk { to, speed, within } => {
                // No route is shorter than the straight line, less the snap at each end.
                let snap = self.state.stage.space().snap_distance();
                let least = self.state.stage.space().sheet().straight_distance(self.her_place, to)
                    - 2.0 * snap;
                least <= speed * seconds(self.unseen_for).min(within)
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

impl<'a> Judge<'a> {
    pub fn new(state: &'a State, her: &Machine, others: [&'a [Machine]; 2]) -> Self {
        Self {
            state,
            others,
            her_place: her.body.at,
            her_kind: her.kind,
            was_ever_seen: her.in_view.was_ever_seen,
            watched: her.is_watched(),
            unseen_for: her.in_view.unseen_for(state.tick),
            routes: &[],
        }
    }

    /// Asks the game too, if it is a question on which the game has a say.
    pub fn game_allows(&self, question: Question, game: &mut Questioner) -> bool {
        match question {
            Question::Hidden { at, margin, .. } => {
                let radius = self.state.stage.space().radius() + margin;
                game.ask(Query::Hidden { at: at.into(), radius })
            }
            Question::Clear { at, distance } => game.ask(Query::Clear { at: at.into(), distance }),
            _ => true,
        }
    }

    pub fn is_every_zone_loaded(&self) -> bool {
        self.state.all_zones_loaded
    }

    /// Fills in the values that she was not told.
    pub fn attach_values(&self, verdict: &mut Verdict) {
        let of_markers = verdict.candidates.iter_mut().flat_map(|candidate| &mut candidate.gates);
        for gate in verdict.gates.iter_mut().chain(of_markers) {
            self.attach_value(gate);
        }
    }

    pub fn attach_value(&self, gate: &mut Gate<RelocationGate>) {
        let Some(question) = gate.asked else { return };
        gate.value = self.measure(question);
        match question {
            Question::Clear { distance, .. } => gate.limit = Some(distance),
            // She is not told whether the spot is in view, or only within one of her two margins.
            Question::Hidden { at, angle, .. } if !gate.passed => {
                if !self.is_hidden(at, 0.0, 0.0) {
                    gate.barred = true;
                } else if self.is_hidden(at, 0.0, angle) {
                    gate.param = Some(Param::RelocationViewMargin);
                } else {
                    gate.param = Some(Param::RelocationAngleMargin);
                }
            }
            _ => {}
        }
    }

    fn measure(&self, question: Question) -> Option<f32> {
        match question {
            Question::Unwatched
            | Question::NeverSeen
            | Question::Loaded { .. }
            | Question::Hidden { .. } => None,
            Question::UnseenFor { .. } => Some(seconds(self.unseen_for)),
            Question::Clear { at, .. } => self.clearance(at),
            Question::FarFromPlayer { at, .. } => {
                Some(self.state.stage.space().distance(self.state.player.at, at))
            }
            // The speed that she would have needed; infinite while she is being watched.
            Question::CouldWalk { to, within, .. } => {
                let known = self.routes.iter().find(|route| route.to == to).copied();
                let length = known
                    .unwrap_or_else(|| self.state.route(self.her_kind, self.her_place, to))
                    .length?;
                Some(if length > 0.0 { length / seconds(self.unseen_for).min(within) } else { 0.0 })
            }
        }
    }

    /// From the nearest other body, or marker that another machine has reserved.
    fn clearance(&self, at: Vec2) -> Option<f32> {
        let State { player, stage, .. } = self.state;
        let space = stage.space();
        let mut nearest = f32::INFINITY;
        if !player.whereabouts.has_left() {
            nearest = space.distance(player.at, at);
        }
        for other in self.others.into_iter().flatten().filter(|other| other.is_able()) {
            nearest = nearest.min(space.distance(other.body.at, at));
            if let Some(marker) = other.mind.bound_for() {
                nearest = nearest.min(space.distance(stage.floor.markers[marker].at, at));
            }
        }
        nearest.is_finite().then_some(nearest)
    }

    /// With `margin` metres round her body, and the view `widen` radians wider on each side.
    fn is_hidden(&self, at: Vec2, margin: f32, widen: f32) -> bool {
        let space = self.state.stage.space();
        let doors = &self.state.doors;
        let view = self.state.player_view();
        let view = Cone { fov: (view.fov + 2.0 * widen).min(TAU), ..view };
        let outer = space.radius() + margin;
        if !space.sees_disc(view, at, outer, doors) {
            return true;
        }
        if space.sees_disc(view, at, space.radius(), doors) {
            return false;
        }
        // The margin may poke through a wall behind her, which gives nothing away.
        !(0..MARGIN_POINTS).any(|index| {
            let point =
                at + angle::direction(TAU * f32::from(index) / f32::from(MARGIN_POINTS)) * outer;
            angle::off(view.at, view.facing, space.image(view.at, point)) <= view.fov / 2.0
                && space.sight_line(view.at, point, doors, false)
                && space.sight_line(at, point, doors, false)
        })
    }
}

impl State {
    /// Judges every marker and gate for the designer. Nothing that it learns reaches her.
    pub fn survey(&self, who: MachineId) -> Survey {
        self.survey_along(who, &[])
    }

    /// Her route to each marker from the `first` on. Finding them is most of the work of a survey.
    pub fn marker_routes(&self, who: MachineId, first: usize) -> impl Iterator<Item = MarkerRoute> {
        let from = self.machines[who].body.at;
        let kind = self.machines[who].kind;
        self.stage
            .floor
            .markers
            .iter()
            .skip(first)
            .map(move |marker| self.route(kind, from, marker.at))
    }

    fn route(&self, kind: MachineKind, from: Vec2, to: Vec2) -> MarkerRoute {
        MarkerRoute { to, length: self.length_of_walk(kind, from, to) }
    }

    /// A survey that is spared some of her [`State::marker_routes`], found earlier in this same state.
    pub fn survey_along(&self, who: MachineId, routes: &[MarkerRoute]) -> Survey {
        let mut judge = Judge { routes, ..self.judge_for(who) };
        let mut survey = self.machines[who].mind.survey(&mut judge);
        judge.attach_values(&mut survey.verdict);
        for gate in survey.markers.iter_mut().flat_map(|marker| &mut marker.gates) {
            judge.attach_value(gate);
        }
        survey
    }

    /// What she would be told if she asked to relocate now: a survey of her shortlist alone.
    pub fn verdict(&self, who: MachineId) -> Verdict {
        self.machines[who].mind.verdict(&mut self.judge_for(who))
    }

    /// One marker's gates, with their values. `None` if there is no such marker.
    pub fn marker_gates(
        &self,
        who: MachineId,
        marker: MarkerId,
    ) -> Option<[Gate<RelocationGate>; 7]> {
        let mut judge = self.judge_for(who);
        let mut gates = self.machines[who].mind.marker_gates(marker, &mut judge)?;
        for gate in &mut gates {
            judge.attach_value(gate);
        }
        Some(gates)
    }

    pub(super) fn judge_for(&self, who: MachineId) -> Judge<'_> {
        let (before, from_her) = self.machines.split_at(who.index());
        Judge::new(self, &from_her[0], [before, &from_her[1..]])
    }
}
