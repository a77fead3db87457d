//! The questions that a game may answer for itself.

use crate::{MachineId, Point};
use serde::{Deserialize, Serialize};

/// A game's say in what the floor plan cannot know, such as smoke, a mirror or a pushed trolley.
///
/// It may only say no: each question is asked only when the plan's own answer is yes, which is also
/// the default. A machine learns no more than that a spot is forbidden, or that she saw nothing.
pub trait Referee {
    /// Can this machine see along the line from her eyes to a part of the player?
    fn is_line_clear(&mut self, machine: MachineId, from: Point, to: Point) -> bool {
        let _ = (machine, from, to);
        true
    }

    /// Is all of this disc out of the player's view? It is asked of every machine on every tick, and
    /// of the spots that one might relocate to.
    fn is_hidden(&mut self, at: Point, radius: f32) -> bool {
        let _ = (at, radius);
        true
    }

    /// Is this spot free of obstructions, out to `distance`?
    fn is_clear(&mut self, at: Point, distance: f32) -> bool {
        let _ = (at, distance);
        true
    }
}

/// The referee of a game that has nothing to add to the plan.
#[derive(Debug, Clone, Copy, Default)]
pub struct ByThePlan;

impl Referee for ByThePlan {}

/// One call of a [`Referee`]'s methods, as data.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant is the method of that name, with its arguments")]
pub enum Query {
    LineClear { machine: MachineId, from: Point, to: Point },
    Hidden { at: Point, radius: f32 },
    Clear { at: Point, distance: f32 },
}

/// A question that the game answered with no. It answered all others with yes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    /// How many questions came before it in the step.
    pub number: u32,
    /// What was asked.
    pub query: Query,
}

/// Puts one step's questions to a game, and keeps its refusals.
pub(crate) struct Questioner<'a> {
    game: &'a mut dyn Referee,
    asked: u32,
    pub refusals: Vec<Refusal>,
}

impl<'a> Questioner<'a> {
    pub fn new(game: &'a mut dyn Referee) -> Self {
        Self { game, asked: 0, refusals: Vec::new() }
    }

    pub fn ask(&mut self, query: Query) -> bool {
        let answer = match query {
            Query::LineClear { machine, from, to } => self.game.is_line_clear(machine, from, to),
            Query::Hidden { at, radius } => self.game.is_hidden(at, radius),
            Query::Clear { at, distance } => self.game.is_clear(at, distance),
        };
        if !answer {
            self.refusals.push(Refusal { number: self.asked, query });
        }
        self.asked += 1;
        answer
    }
}
