//! Locks on the player's controls. Each is a token, so that no owner can free another's.

use crate::{EventId, EventKind, Journal, World};
use custodian_model::{Axis, Tick, named};

/// Each machine is given by its index in the level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Hold(usize),
    Stun(usize),
    Capture(usize),
    Script,
}

impl Holder {
    pub const NAMES: &[&str] = &["hold", "stun", "capture", "script"];

    pub fn name(self) -> &'static str {
        match self {
            Holder::Hold(_) => "hold",
            Holder::Stun(_) => "stun",
            Holder::Capture(_) => "capture",
            Holder::Script => "script",
        }
    }

    pub fn machine(self) -> Option<usize> {
        match self {
            Holder::Hold(who) | Holder::Stun(who) | Holder::Capture(who) => Some(who),
            Holder::Script => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token {
    pub axis: Axis,
    pub holder: Holder,
    pub serial: u32,
}

named! {
    Release {
        /// It was the last on its axis, which is now as it was before the first.
        Restored = "restored",
        /// Another token still holds the axis.
        StillHeld = "still_held",
        /// Refused: no such serial is held, or is held any longer.
        NotHeld = "not_held",
        /// Refused: that serial is another owner's, or for the other axis.
        WrongOwner = "wrong_owner",
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Locks {
    /// By axis: whether the control works, and what it was before the first lock that is on it.
    enabled: [bool; 2],
    original: [Option<bool>; 2],
    held: Vec<Token>,
    last_serial: u32,
}

impl Locks {
    /// The controls as the game has them, before any lock.
    pub fn new(can_move: bool, can_look: bool) -> Self {
        Self {
            enabled: [can_move, can_look],
            original: [None; 2],
            held: Vec::new(),
            last_serial: 0,
        }
    }

    pub fn allows(&self, axis: Axis) -> bool {
        self.enabled[axis as usize]
    }

    pub fn held(&self) -> &[Token] {
        &self.held
    }

    pub fn lock(&mut self, axis: Axis, holder: Holder) -> Token {
        let was = std::mem::replace(&mut self.enabled[axis as usize], false);
        self.original[axis as usize].get_or_insert(was);
        self.last_serial += 1;
        *self.held.push_mut(Token { axis, holder, serial: self.last_serial })
    }

    pub fn release(&mut self, token: Token) -> Release {
        let Some(index) = self.held.iter().position(|held| held.serial == token.serial) else {
            return Release::NotHeld;
        };
        if self.held[index] != token {
            return Release::WrongOwner;
        }
        self.held.remove(index);
        let (axis, last) =
            (token.axis as usize, self.held.iter().all(|held| held.axis != token.axis));
        let Some(original) = self.original[axis].take_if(|_| last) else {
            return Release::StillHeld;
        };
        self.enabled[axis] = original;
        Release::Restored
    }
}

/// A script's lock, which lets go by itself.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TimedLock {
    token: Token,
    until: Tick,
    event: EventId,
}

impl World {
    pub(crate) fn lock(
        &mut self,
        axis: Axis,
        holder: Holder,
        cause: EventId,
        journal: &mut Journal,
    ) -> Token {
        let token = self.locks.lock(axis, holder);
        journal.add(self.tick, holder.machine(), vec![cause], EventKind::Locked(token));
        token
    }

    pub(crate) fn release(&mut self, token: Token, cause: EventId, journal: &mut Journal) {
        let result = self.locks.release(token);
        self.last_released = Some(token);
        journal.add(
            self.tick,
            token.holder.machine(),
            vec![cause],
            EventKind::Released { token, result },
        );
    }

    pub(crate) fn lock_for(
        &mut self,
        axis: Axis,
        ticks: Tick,
        event: EventId,
        journal: &mut Journal,
    ) {
        let token = self.lock(axis, Holder::Script, event, journal);
        self.timed_locks.push(TimedLock { token, until: self.tick + ticks, event });
    }

    /// Releases the script's locks that run out by this tick.
    pub(crate) fn release_timed_locks(&mut self, by: Tick, journal: &mut Journal) {
        let due: Vec<_> = self.timed_locks.extract_if(.., |lock| lock.until <= by).collect();
        due.into_iter().for_each(|lock| self.release(lock.token, lock.event, journal));
    }
}
