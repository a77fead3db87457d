//! Judges a blow, and runs the hold or the stun that follows one.

use super::{EventId, EventKind, Holder, State, Token};
use custodian_mind::{Blow, Condition, Gate};
use custodian_model::{Axis, DT, MachineId, MachineKind, Param, Param::*, Tick, named, seconds};
use serde::{Deserialize, Serialize};

named! {
    /// The conditions for a blow to land.
    BlowGate {
        /// The player is near enough, and not in a locker.
        Reach = "reach",
        /// No wall, pane or rank of BOBs is between.
        Clear = "clear",
        /// No other machine holds or is capturing them.
        Unclaimed = "unclaimed",
        /// Their last capture or stun is long enough ago.
        Grace = "grace",
        /// The player is not in a room that is closed to her. It is judged only where some room is.
        Open = "open",
        /// A Pacifier has a charge.
        Charge = "charge",
    }
}

named! {
    /// Why a hold or a stun ended.
    GripEnd {
        BrokeFree = "broke_free",
        /// The hold lasted, and the capture begins.
        Subdued = "subdued",
        WoreOff = "wore_off",
        /// Something moved the player, or the machine, out of reach.
        OutOfReach = "out_of_reach",
        OwnerDestroyed = "owner_destroyed",
        OwnerUnloaded = "owner_unloaded",
        OwnerDeactivated = "owner_deactivated",
        RunEnded = "run_ended",
    }
}

/// A hold or a stun. Either locks the player's movement, and leaves them their eyes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Grip {
    pub owner: MachineId,
    pub since: Tick,
    pub until: Tick,
    /// Presses of the use key so far, and how many break a hold. Nothing breaks a stun.
    pub presses: usize,
    pub needed: usize,
    token: Token,
    event: EventId,
}

impl State {
    /// A blow that she was not told to strike, or has given up on, is no blow.
    pub(super) fn judge_blow(&mut self, who: MachineId) {
        if self.player.found_by.is_some_and(|(finder, _)| finder == who) {
            self.player.blow_awaited = Some(who);
            return;
        }
        let machine = &mut self.machines[who];
        if !std::mem::take(&mut machine.striking) || !machine.is_awake() {
            return;
        }
        let gates = self.blow_gates(who);
        let lands = Gate::all_pass(&gates);
        let machine = &self.machines[who];
        let stuns = self.is_pacifier(who) && !machine.mind.tuning().on(PacifierKnocksOut);
        let cause = machine.activity_event();
        let event = self.record(Some(who), cause, EventKind::Struck { gates, stuns });
        self.machines[who].inbox.blow = Some(if lands { Blow::Landed } else { Blow::Missed });
        if !lands {
            return;
        }
        if self.is_pacifier(who) {
            // What this blow begins goes on whatever becomes of the charge.
            self.spend_charges(who, 1, event);
        }
        if stuns {
            self.stun = Some(self.grip(who, Holder::Stun(who), PacifierStunTime, event));
        } else {
            self.hold = Some(self.grip(who, Holder::Hold(who), AttackHoldTime, event));
        }
    }

    fn grip(&mut self, owner: MachineId, holder: Holder, length: Param, event: EventId) -> Grip {
        let more_for_escapes = self.player.escapes * self.values.count(PlayerStruggleGrowth);
        Grip {
            owner,
            since: self.tick,
            until: self.tick + self.machines[owner].mind.tuning().ticks(length),
            presses: 0,
            needed: self.values.count(PlayerStruggle) + more_for_escapes,
            token: self.lock(Axis::Move, holder, event),
            event,
        }
    }

    fn blow_gates(&self, who: MachineId) -> Vec<Gate<BlowGate>> {
        let machine = &self.machines[who];
        let at = machine.body.at;
        let player = self.player.at;
        let radius = self.stage.space().radius();

        let gap = self.stage.space().distance(at, player) - 2.0 * radius;
        let reach = Gate::at_most(BlowGate::Reach, gap, AttackRange, machine.mind.tuning());
        let mut presences = self.machines.iter().filter_map(|other| other.presence(self.tick));
        let clear = !presences.any(|other| other.screens(at, player, radius))
            && self.stage.space().is_unobstructed(at, player, &self.doors);
        let stunned_again = self.stun.is_some() && self.is_pacifier(who);
        let unclaimed = self.hold.is_none() && self.capture.is_none() && !stunned_again;
        let free_for = self.player.released.map(|tick| seconds(self.tick - tick));
        let is_waking = self.player.has_woken && self.values[WakeGrace] > self.values[CaptureGrace];
        let grace = if is_waking { WakeGrace } else { CaptureGrace };

        let mut gates = vec![
            reach.only_if(self.player.on_the_floor().is_some()),
            Gate::new(BlowGate::Clear, clear),
            Gate::new(BlowGate::Unclaimed, unclaimed),
            Gate::at_least(BlowGate::Grace, free_for, grace, &self.values),
        ];
        let floor = &self.stage.floor;
        if !floor.closed_to(machine.kind).is_nothing() {
            gates.push(Gate::new(BlowGate::Open, !floor.is_closed_at(machine.kind, player)));
        }
        if self.is_pacifier(who) {
            gates.push(Gate::new(BlowGate::Charge, machine.charges() > 0));
        }
        gates
    }

    pub(super) fn struggled(&mut self) {
        if let Some(hold) = &mut self.hold {
            hold.presses += 1;
        }
    }

    pub(super) fn advance_grips(&mut self) {
        if let Some(end) = self.hold.and_then(|hold| self.reason_to_end(&hold)) {
            self.end_hold(end);
        }
        if self.stun.is_some_and(|stun| self.tick >= stun.until) {
            self.end_stun(GripEnd::WoreOff);
        }
    }

    fn reason_to_end(&self, hold: &Grip) -> Option<GripEnd> {
        let machine = &self.machines[hold.owner];
        let reach = machine.mind.tuning()[AttackRange];
        let in_reach = (self.player.on_the_floor())
            .is_some_and(|at| self.stage.are_touching(machine.body.at, at, reach, &self.doors));
        match machine.body.condition {
            Condition::Destroyed => Some(GripEnd::OwnerDestroyed),
            Condition::Unloaded => Some(GripEnd::OwnerUnloaded),
            Condition::Able if machine.dormant => Some(GripEnd::OwnerDeactivated),
            Condition::Able if !in_reach => Some(GripEnd::OutOfReach),
            Condition::Able if hold.presses >= hold.needed => Some(GripEnd::BrokeFree),
            Condition::Able => (self.tick >= hold.until).then_some(GripEnd::Subdued),
        }
    }

    pub(super) fn end_hold(&mut self, end: GripEnd) {
        let Some(hold) = self.hold.take() else { return };
        let event = self.record(Some(hold.owner), [hold.event], EventKind::HoldEnded(end));
        let blow = if end == GripEnd::BrokeFree { Blow::BrokeFree } else { Blow::Missed };
        self.machines[hold.owner].inbox.blow = Some(blow);
        match end {
            GripEnd::BrokeFree => self.player.escapes += 1,
            // The capture's locks go on before this one comes off, so the player gets no step between.
            GripEnd::Subdued => self.begin_capture(hold.owner, event),
            _ => {}
        }
        self.release(hold.token, event);
    }

    pub(super) fn end_stun(&mut self, end: GripEnd) {
        let Some(stun) = self.stun.take() else { return };
        let event = self.record(Some(stun.owner), [stun.event], EventKind::StunEnded(end));
        self.machines[stun.owner].inbox.blow = Some(Blow::StunOver);
        if self.hold.is_none() && self.capture.is_none() {
            self.player.released = Some(self.tick);
            self.player.has_woken = false;
        }
        self.release(stun.token, event);
    }

    fn is_pacifier(&self, who: MachineId) -> bool {
        self.machines[who].kind == MachineKind::Pacifier
    }

    pub(super) fn spend_charges(&mut self, who: MachineId, count: usize, cause: EventId) {
        let machine = &mut self.machines[who];
        let capacity = machine.mind.tuning()[PacifierCharges];
        machine.charges_spent = (machine.charges_spent + count as f32).min(capacity);
        let left = machine.charges();
        self.record(Some(who), [cause], EventKind::Charges(left));
    }

    pub(super) fn recharge_pacifiers(&mut self) {
        for machine in &mut self.machines {
            if machine.charges_spent == 0.0 || !machine.is_able() {
                continue;
            }
            let before = machine.charges();
            let regained = DT / machine.mind.tuning()[PacifierRecharge];
            machine.charges_spent = (machine.charges_spent - regained).max(0.0);
            if machine.charges() > before {
                let kind = EventKind::Charges(machine.charges());
                self.journal.add(self.tick, Some(machine.id), None, kind);
            }
        }
    }
}
