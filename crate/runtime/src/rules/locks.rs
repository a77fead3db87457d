//! Locks on the player's controls. Each is a token, so that no owner can free another's.

use super::{EventId, EventKind, State};
use crate::Command;
use custodian_model::{Axis, MachineId, Tick, named};
use serde::{Deserialize, Serialize};

/// Who holds a lock, and why.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Holder {
    Hold(MachineId),
    Stun(MachineId),
    Capture(MachineId),
    Script,
}

impl Holder {
    /// Every [`Holder::name`].
    pub const NAMES: &[&str] = &["hold", "stun", "capture", "script"];

    /// As the trace spells it.
    pub fn name(self) -> &'static str {
        match self {
            Holder::Hold(_) => "hold",
            Holder::Stun(_) => "stun",
            Holder::Capture(_) => "capture",
            Holder::Script => "script",
        }
    }

    /// The machine, unless a script holds it.
    pub fn machine(self) -> Option<MachineId> {
        match self {
            Holder::Hold(who) | Holder::Stun(who) | Holder::Capture(who) => Some(who),
            Holder::Script => None,
        }
    }
}

/// One lock on one control.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    pub axis: Axis,
    pub holder: Holder,
    pub serial: u32,
}

named! {
    /// What came of giving back a token.
    Release {
        /// It was the last on its axis, so the control is free again.
        Restored = "restored",
        /// Another token still holds the axis.
        StillHeld = "still_held",
        /// Refused: no such serial is held, or is held any longer.
        NotHeld = "not_held",
        /// Refused: that serial is another owner's, or for the other axis.
        WrongOwner = "wrong_owner",
    }
}

/// The tokens that are held.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Locks {
    held: Vec<Token>,
    last_serial: u32,
}

impl Locks {
    /// Whether no token holds a control.
    pub fn allows(&self, axis: Axis) -> bool {
        self.held.iter().all(|token| token.axis != axis)
    }

    /// Oldest first.
    pub fn held(&self) -> &[Token] {
        &self.held
    }

    /// Takes a control, whoever else holds it.
    pub fn lock(&mut self, axis: Axis, holder: Holder) -> Token {
        self.last_serial += 1;
        *self.held.push_mut(Token { axis, holder, serial: self.last_serial })
    }

    /// Gives back a token. One that is not held changes nothing.
    pub fn release(&mut self, token: Token) -> Release {
        let Some(index) = self.held.iter().position(|held| held.serial == token.serial) else {
            return Release::NotHeld;
        };
        if self.held[index] != token {
            return Release::WrongOwner;
        }
        self.held.remove(index);
        if self.allows(token.axis) { Release::Restored } else { Release::StillHeld }
    }
}

/// A script's lock, which lets go by itself.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct TimedLock {
    token: Token,
    until: Tick,
    event: EventId,
}

impl State {
    pub(super) fn lock(&mut self, axis: Axis, holder: Holder, cause: EventId) -> Token {
        if self.locks.allows(axis) {
            self.commands.push(Command::Lock { axis });
        }
        let token = self.locks.lock(axis, holder);
        self.record(holder.machine(), [cause], EventKind::Locked(token));
        token
    }

    pub(super) fn release(&mut self, token: Token, cause: EventId) {
        let result = self.locks.release(token);
        if result == Release::Restored {
            self.commands.push(Command::Unlock { axis: token.axis });
        }
        self.last_released = Some(token);
        self.record(token.holder.machine(), [cause], EventKind::Released { token, result });
    }

    pub(super) fn lock_for(&mut self, axis: Axis, ticks: Tick, event: EventId) {
        let token = self.lock(axis, Holder::Script, event);
        self.timed_locks.push(TimedLock { token, until: self.tick + ticks, event });
    }

    /// Releases the script's locks that run out by this tick.
    pub(super) fn release_timed_locks(&mut self, by: Tick) {
        while let Some(index) = self.timed_locks.iter().position(|lock| lock.until <= by) {
            let lock = self.timed_locks.remove(index);
            self.release(lock.token, lock.event);
        }
    }
}
