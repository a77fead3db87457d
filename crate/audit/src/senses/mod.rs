//! All that a machine's senses gave her is checked against what happened.

mod hearing;
mod sight;
mod things;

use crate::rule::Findings;
use crate::scene::{Machine, Scene, admit};
use crate::{Rule, SLACK};
use custodian_mind::{Deed, Sight};
use custodian_model::MachineId;
use custodian_runtime::Fact;
use custodian_runtime::inspect::{EventKind, State, Step};
use glam::Vec2;
use sight::{Eyes, View};

/// Bodies this close, in metres, are in contact.
const CONTACT: f32 = 0.03;

#[derive(Debug, Clone)]
pub(crate) struct Senses {
    /// By machine.
    eyes: Vec<Eyes>,
}

impl Senses {
    pub fn new(state: &State) -> Self {
        Self { eyes: state.machines.iter().map(Eyes::of).collect() }
    }

    pub fn admit(&mut self, id: MachineId) {
        admit(&mut self.eyes, id, Eyes::default());
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        let view = View::new(scene, &step.refusals);
        for (eyes, her) in self.eyes.iter_mut().zip(&scene.machines) {
            eyes.look(her, &view);
        }
        for sensed in &step.sensed {
            let her = &scene.machines[sensed.machine];
            let eyes = &mut self.eyes[sensed.machine];
            if let Some(at) = sensed.touch {
                findings.require(could_feel(her, at, scene), her.id, Rule::UnfairTouch);
                eyes.feel();
            }
            eyes.judge(sensed.sight, her, &scene.player, findings);
            if let Some(deed) = sensed.deed {
                let witnessed = match deed {
                    // Getting into a locker ends her sight of them, so it is the tick before that counts.
                    Deed::Hid { .. } => eyes.was_sure(),
                    _ => matches!(sensed.sight, Sight::Confirmed(_)),
                };
                findings.require(witnessed && happened(deed, step), her.id, Rule::UnseenDeed);
            }
            hearing::judge(sensed, her, scene, findings);
            things::judge(sensed, her, scene, findings);
        }
    }
}

/// They are against her, or she has just pulled them out of a locker.
fn could_feel(her: &Machine, at: Vec2, scene: &Scene) -> bool {
    let player = &scene.player;
    let is_against_her = scene.is_at_hand(her.at, player.at, 2.0 * scene.radius() + CONTACT);
    let is_pulled_out = scene.latest.turned_out_by.contains(&her.id)
        && scene.is_at_hand(her.at, player.at, scene.values.locker_reach());
    her.is_awake()
        && player.is_on_the_floor()
        && at.distance(player.at) <= SLACK
        && (is_against_her || is_pulled_out)
}

fn happened(deed: Deed, step: &Step) -> bool {
    match deed {
        Deed::Stole { item } => step.facts.contains(&Fact::Stole(item)),
        Deed::Hid { locker } => step.facts.contains(&Fact::Hid(locker)),
        Deed::Taken => {
            step.events.iter().any(|event| matches!(event.kind, EventKind::CaptureStarted { .. }))
        }
    }
}
