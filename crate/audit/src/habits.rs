//! She learns a habit only by perceiving the player at it.

use crate::rule::Findings;
use crate::scene::{Machine, Scene, admit};
use crate::{Rule, SLACK};
use custodian_mind::{Deed, Habit, NoteKind, Sight, Timbre};
use custodian_model::{MachineId, OpeningId, Param::*};
use custodian_runtime::inspect::{EventKind, Sensed, State, Step};
use glam::Vec2;

/// What one machine has learnt, and what she could yet learn from.
#[derive(Debug, Clone, Default)]
struct Pupil {
    /// She has heard a clatter since she last took one for a decoy.
    has_a_clatter: bool,
    sure_of: Vec<(Habit, Option<OpeningId>)>,
}

#[derive(Debug, Clone)]
pub(crate) struct Habits(Vec<Pupil>);

impl Habits {
    pub fn new(state: &State) -> Self {
        let pupils = state.machines.iter().map(|machine| {
            let sure = machine.mind.habits().iter().filter(|learnt| learnt.sure);
            let sure_of = sure.map(|learnt| (learnt.habit, learnt.door)).collect();
            // In the middle of a run, she may have heard one before.
            Pupil { has_a_clatter: state.tick > 0, sure_of }
        });
        Self(pupils.collect())
    }

    pub fn admit(&mut self, id: MachineId) {
        admit(&mut self.0, id, Pupil::default());
    }

    pub fn is_sure(&self, who: MachineId, habit: Habit) -> bool {
        self.0[who].sure_of.iter().any(|(known, _)| *known == habit)
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        for event in &step.events {
            let (EventKind::Mind(note), Some(who)) = (&event.kind, event.who) else { continue };
            let NoteKind::Habit { habit, door, sure, faded, .. } = *note else { continue };
            let pupil = &mut self.0[who];
            pupil.sure_of.retain(|known| *known != (habit, door));
            pupil.sure_of.extend(sure.then_some((habit, door)));
            if faded {
                continue;
            }
            let sensed = step.sensed.iter().find(|sensed| sensed.machine == who);
            let is_founded = match (habit, door) {
                // A clatter and its undoing may come on one tick.
                (Habit::Decoys, _) => {
                    std::mem::take(&mut pupil.has_a_clatter) || sensed.is_some_and(hears_clatter)
                }
                (Habit::Lockers, _) => sensed.is_some_and(|it| shows_hiding(it, scene)),
                (Habit::Door, Some(door)) => {
                    sensed.is_some_and(|it| shows_use_of(door, it, &scene.machines[who], scene))
                }
                (Habit::Door, None) => false,
            };
            findings.require(is_founded, who, Rule::UnfoundedHabit);
        }
        for sensed in step.sensed.iter().filter(|sensed| hears_clatter(sensed)) {
            self.0[sensed.machine].has_a_clatter = true;
        }
    }
}

fn hears_clatter(sensed: &Sensed) -> bool {
    sensed.sounds.iter().any(|sound| sound.timbre == Timbre::Clatter)
}

/// She sees them get in, or feels them as she pulls them out.
fn shows_hiding(sensed: &Sensed, scene: &Scene) -> bool {
    matches!(sensed.deed, Some(Deed::Hid { .. }))
        || (sensed.touch.is_some() && scene.latest.turned_out_by.contains(&sensed.machine))
}

/// She sees it move, hears a door about there, or sees the player just past it.
fn shows_use_of(door: OpeningId, sensed: &Sensed, her: &Machine, scene: &Scene) -> bool {
    let is_within = |at: Vec2, metres: f32| {
        scene.span_of(door).distance(at.as_dvec2()) <= f64::from(metres + scene.radius() + SLACK)
    };
    let mut door_sounds =
        sensed.sounds.iter().filter(|it| matches!(it.timbre, Timbre::Door | Timbre::Rattle));
    let run_unseen = her.values[PlayerRunSpeed] * her.values[SightFadeTime];
    sensed.door_swung == Some(door)
        || door_sounds.any(|sound| is_within(sound.at, her.values[HearingBlur]))
        || matches!(sensed.sight, Sight::Confirmed(seen) if is_within(seen.at, run_unseen))
}
