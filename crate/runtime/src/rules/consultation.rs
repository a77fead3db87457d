//! Who has a say in the answer to a mind's question: the judge, then the game, and then a test.

use super::judge::Judge;
use crate::referee::Questioner;
use custodian_mind::{Question, Referee};

/// Sees each answer on its way to a mind, and may replace it. This lets a test give one run the
/// answers of another.
pub type Answers<'a> = &'a mut dyn FnMut(Question, bool) -> bool;

/// A test's say in the answers. In a game there is none.
pub(crate) struct Overruler<'a>(pub Option<Answers<'a>>);

impl Overruler<'_> {
    pub fn review(&mut self, question: Question, answer: bool) -> bool {
        match &mut self.0 {
            Some(answers) => answers(question, answer),
            None => answer,
        }
    }
}

/// The referee that a mind is handed during a step.
pub(super) struct Consultation<'a, 'game, 'test> {
    pub judge: Judge<'a>,
    pub game: &'a mut Questioner<'game>,
    pub overruler: &'a mut Overruler<'test>,
}

impl Referee for Consultation<'_, '_, '_> {
    fn allows(&mut self, question: Question) -> bool {
        let answer = self.judge.allows(question) && self.judge.game_allows(question, self.game);
        self.overruler.review(question, answer)
    }

    fn allows_every_zone(&self) -> bool {
        // A test must be shown each question, since it may refuse any.
        self.overruler.0.is_none() && self.judge.is_every_zone_loaded()
    }
}
