//! Undo and redo over whole copies of a value.

/// The most steps that can be undone.
pub const MAX_STEPS: usize = 500;

/// A value, with what it was before each step and after each step that was undone.
#[derive(Debug)]
pub struct History<T> {
    now: T,
    past: Vec<T>,
    future: Vec<T>,
    /// The value as the open step began. A drag is many changes, and one step.
    before_step: Option<T>,
}

impl<T: Clone + PartialEq> History<T> {
    pub fn new(now: T) -> Self {
        Self { now, past: Vec::new(), future: Vec::new(), before_step: None }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    /// Changes the value as part of the open step, or of a new one.
    pub fn set(&mut self, value: T) {
        let old = std::mem::replace(&mut self.now, value);
        self.before_step.get_or_insert(old);
    }

    /// Changes the value as part of the last step.
    pub fn amend(&mut self, value: T) {
        self.now = value;
        self.future.clear();
    }

    /// Closes the open step. One that changed nothing is forgotten, and gives false.
    pub fn end_step(&mut self) -> bool {
        let Some(before) = self.before_step.take().filter(|before| *before != self.now) else {
            return false;
        };
        self.past.push(before);
        self.future.clear();
        self.keep_last(MAX_STEPS);
        true
    }

    /// Forgets all but the latest steps.
    pub fn keep_last(&mut self, steps: usize) {
        self.past.drain(..self.past.len().saturating_sub(steps));
    }

    /// The value that an undo would bring back.
    pub fn previous(&self) -> Option<&T> {
        self.before_step.as_ref().filter(|before| **before != self.now).or(self.past.last())
    }

    /// The value that a redo would bring back.
    pub fn next(&self) -> Option<&T> {
        self.future.last()
    }

    /// False if there was nothing to undo.
    pub fn undo(&mut self) -> bool {
        self.end_step();
        let Some(previous) = self.past.pop() else { return false };
        self.future.push(std::mem::replace(&mut self.now, previous));
        true
    }

    /// False if there was nothing to redo.
    pub fn redo(&mut self) -> bool {
        self.end_step();
        let Some(next) = self.future.pop() else { return false };
        self.past.push(std::mem::replace(&mut self.now, next));
        true
    }
}
