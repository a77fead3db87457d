//! Judges a blow, and runs the hold or the stun that follows one.

use crate::{EventId, EventKind, Holder, Journal, Token, World};
use custodian_mind::{Blow, Condition, Gate};
use custodian_model::{Axis, DT, MachineKind, Param::*, Tick, named, seconds};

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
        Charge = "charge",
    }
}

named! {
    GripEnd {
        BrokeFree = "broke_free",
        /// The hold lasted, and the capture begins.
        Subdued = "subdued",
        WoreOff = "wore_off",
        /// Something moved the player, or the machine, out of reach.
        OutOfReach = "out_of_reach",
        OwnerDestroyed = "owner_destroyed",
        OwnerUnloaded = "owner_unloaded",
        RunEnded = "run_ended",
    }
}

/// A hold or a stun. Either locks the player's movement, and leaves them their eyes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grip {
    pub owner: usize,
    pub since: Tick,
    pub until: Tick,
    /// Presses of the use key so far, and how many break a hold. Nothing breaks a stun.
    pub presses: usize,
    pub needed: usize,
    token: Token,
    event: EventId,
}

impl World {
    pub(crate) fn strike(&mut self, who: usize, journal: &mut Journal) {
        let (gates, mind) = (self.blow_gates(who), &self.machines[who].mind);
        let (lands, tuning) = (Gate::all_pass(&gates), mind.tuning());
        let pacifier = self.is_pacifier(who);
        let stuns = pacifier && !tuning.on(PacifierKnocksOut);
        let until = self.tick + tuning.ticks(if stuns { PacifierStunTime } else { AttackHoldTime });
        let cause = Vec::from_iter(journal.of_note(who, mind.activity_note()));
        let event = journal.add(self.tick, Some(who), cause, EventKind::Struck { gates, stuns });
        self.machines[who].blow = Some(if lands { Blow::Landed } else { Blow::Missed });
        if !lands {
            return;
        }
        if pacifier {
            // What this blow begins goes on whatever becomes of the charge.
            self.spend_charges(who, 1, event, journal);
        }
        let token = self.lock(
            Axis::Move,
            if stuns { Holder::Stun(who) } else { Holder::Hold(who) },
            event,
            journal,
        );
        let needed = self.tuning.count(PlayerStruggle)
            + self.player.escapes * self.tuning.count(PlayerStruggleGrowth);
        let grip =
            Some(Grip { owner: who, since: self.tick, until, presses: 0, needed, token, event });
        *(if stuns { &mut self.stun } else { &mut self.hold }) = grip;
    }

    fn blow_gates(&self, who: usize) -> Vec<Gate<BlowGate>> {
        let (machine, player) = (&self.machines[who], self.player.at);
        let (at, radius) = (machine.body.at, self.stage.space().radius());
        let reach = Gate::at_most(
            BlowGate::Reach,
            at.distance(player) - 2.0 * radius,
            AttackRange,
            machine.mind.tuning(),
        )
        .only_if(self.player.on_the_floor().is_some());
        let screened = self
            .machines
            .iter()
            .any(|other| other.presence().is_some_and(|other| other.screens(at, player, radius)));
        let stunned_again = self.stun.is_some() && self.is_pacifier(who);
        let since = self.player.released.map(|tick| seconds(self.tick - tick));
        let mut gates = vec![
            reach,
            Gate::new(
                BlowGate::Clear,
                !screened && self.stage.space().throw_reach(at, player, &self.doors) == player,
            ),
            Gate::new(
                BlowGate::Unclaimed,
                self.hold.is_none() && self.capture.is_none() && !stunned_again,
            ),
            Gate::at_least(BlowGate::Grace, since, CaptureGrace, &self.tuning),
        ];
        gates.extend(
            self.is_pacifier(who).then(|| Gate::new(BlowGate::Charge, machine.charges() > 0)),
        );
        gates
    }

    pub(crate) fn advance_grips(&mut self, journal: &mut Journal) {
        if let Some(end) = self.hold.and_then(|hold| self.hold_ends(&hold)) {
            self.end_hold(end, journal);
        }
        if self.stun.is_some_and(|stun| self.tick >= stun.until) {
            self.end_stun(GripEnd::WoreOff, journal);
        }
    }

    fn hold_ends(&self, hold: &Grip) -> Option<GripEnd> {
        let machine = &self.machines[hold.owner];
        let reach = machine.mind.tuning()[AttackRange];
        let in_reach =
            self.player.on_the_floor().is_some_and(|at| self.touching(machine.body.at, at, reach));
        match machine.body.condition {
            Condition::Destroyed => Some(GripEnd::OwnerDestroyed),
            Condition::Unloaded => Some(GripEnd::OwnerUnloaded),
            Condition::Able if !in_reach => Some(GripEnd::OutOfReach),
            Condition::Able if hold.presses >= hold.needed => Some(GripEnd::BrokeFree),
            Condition::Able => (self.tick >= hold.until).then_some(GripEnd::Subdued),
        }
    }

    pub(crate) fn end_hold(&mut self, end: GripEnd, journal: &mut Journal) {
        let Some(hold) = self.hold.take() else { return };
        let event =
            journal.add(self.tick, Some(hold.owner), vec![hold.event], EventKind::HoldEnded(end));
        self.machines[hold.owner].blow =
            Some(if end == GripEnd::BrokeFree { Blow::BrokeFree } else { Blow::Missed });
        self.player.escapes += usize::from(end == GripEnd::BrokeFree);
        if end == GripEnd::Subdued {
            // The capture's locks go on before this one comes off, so the player gets no step between.
            self.begin_capture(hold.owner, event, journal);
        }
        self.release(hold.token, event, journal);
    }

    pub(crate) fn end_stun(&mut self, end: GripEnd, journal: &mut Journal) {
        let Some(stun) = self.stun.take() else { return };
        let event =
            journal.add(self.tick, Some(stun.owner), vec![stun.event], EventKind::StunEnded(end));
        self.machines[stun.owner].blow = Some(Blow::StunOver);
        if self.hold.is_none() && self.capture.is_none() {
            self.player.released = Some(self.tick);
        }
        self.release(stun.token, event, journal);
    }

    pub(crate) fn is_pacifier(&self, who: usize) -> bool {
        self.machines[who].kind == MachineKind::Pacifier
    }

    pub(crate) fn spend_charges(
        &mut self,
        who: usize,
        count: usize,
        cause: EventId,
        journal: &mut Journal,
    ) {
        let machine = &mut self.machines[who];
        machine.spent = (machine.spent + count as f32).min(machine.mind.tuning()[PacifierCharges]);
        journal.add(self.tick, Some(who), vec![cause], EventKind::Charges(machine.charges()));
    }

    pub(crate) fn recharge(&mut self, who: usize, journal: &mut Journal) {
        let machine = &mut self.machines[who];
        let before = machine.charges();
        machine.spent = (machine.spent - DT / machine.mind.tuning()[PacifierRecharge]).max(0.0);
        if machine.charges() > before {
            journal.add(self.tick, Some(who), Vec::new(), EventKind::Charges(machine.charges()));
        }
    }
}
