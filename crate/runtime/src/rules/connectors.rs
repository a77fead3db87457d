//! Stairs, ladders and vents: who is on them, and the tell before a machine comes out of a vent.

use super::{EventKind, State};
use crate::Command;
use custodian_model::{ConnectorId, MachineId, Param::*, TICKS_PER_SECOND, Tick, named};
use custodian_space::{Access, ConnectorKind, Layer, Seam};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A tell that she has not followed up for this long no longer warns of anything.
const STALE: Tick = TICKS_PER_SECOND / 2;

named! {
    /// What has happened at a connector.
    ConnectorState {
        Entered = "entered",
        /// She is at the mouth of a vent, and about to come out.
        Rattled = "rattled",
        Left = "left",
    }
}

/// The warning that a machine is giving at the mouth of a vent.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Rattle {
    seam: Seam,
    since: Tick,
    /// When she last asked to come out.
    asked: Tick,
}

impl super::Machine {
    /// The mouth at which she is giving her tell.
    pub fn rattling(&self, now: Tick) -> Option<Vec2> {
        self.vent_tell.filter(|tell| now == tell.asked).map(|tell| tell.seam.to)
    }

    /// The mouth and the start of her last tell, unless she has since entered a connector.
    pub fn last_rattle(&self) -> Option<(Vec2, Tick)> {
        self.vent_tell.map(|tell| (tell.seam.to, tell.since))
    }
}

impl State {
    /// Records each body that has entered or left a connector since the last tick.
    pub(super) fn note_connectors(&mut self) {
        if self.stage.space().sheet().is_flat() {
            return;
        }
        self.player.connector = self.note_connector(None, self.player.at, self.player.connector);
        for index in 0..self.machines.len() {
            let her = &self.machines[index];
            self.machines[index].connector =
                self.note_connector(Some(her.id), her.body.at, her.connector);
        }
    }

    fn note_connector(
        &mut self,
        who: Option<MachineId>,
        at: Vec2,
        before: Option<ConnectorId>,
    ) -> Option<ConnectorId> {
        let sheet = self.stage.space().sheet();
        let now = match sheet.layer(at) {
            Layer::Connector(index) => Some(ConnectorId::new(index)),
            Layer::Storey(_) => None,
        };
        if now != before {
            let at = sheet.on_a_storey(at);
            for (connector, state) in
                [(before, ConnectorState::Left), (now, ConnectorState::Entered)]
            {
                if let Some(connector) = connector {
                    self.record(who, None, EventKind::Connector { connector, state, at });
                }
            }
        }
        now
    }

    /// Lets each machine that asks cross her seam, once any tell is over.
    pub(super) fn grant_crossings(&mut self) {
        if self.stage.space().sheet().is_flat() {
            return;
        }
        for index in 0..self.machines.len() {
            let her = &self.machines[index];
            let Some(seam) = her.intent.cross.filter(|_| her.is_able()) else { continue };
            let (machine, at, kind) = (her.id, her.body.at, her.kind);
            if self.stage.space().may_cross(seam, self.access(kind))
                && self.has_warned(machine, seam)
            {
                // As if every door were shut, for she has not seen those beyond.
                let to = self.stage.space().across(at, seam, Access::through(&[]));
                self.commands.push(Command::Cross { machine, to: to.into() });
            }
        }
    }

    /// Starts or continues her tell, if she needs one. True once it has lasted long enough.
    fn has_warned(&mut self, who: MachineId, seam: Seam) -> bool {
        let kind = self.stage.space().sheet().connectors()[seam.connector].kind;
        if kind != ConnectorKind::Vent || seam.is_inward {
            self.machines[who].vent_tell = None;
            return true;
        }
        let now = self.tick;
        let going_on =
            self.machines[who].vent_tell.filter(|it| it.seam == seam && now - it.asked <= STALE);
        if going_on.is_none() {
            let connector = ConnectorId::new(seam.connector);
            let state = ConnectorState::Rattled;
            self.record(Some(who), None, EventKind::Connector { connector, state, at: seam.to });
            let range = self.values[NoiseVentTell];
            self.commands.push(Command::Rattle { machine: who, at: seam.to.into(), range });
        }
        let since = going_on.map_or(now, |tell| tell.since);
        self.machines[who].vent_tell = Some(Rattle { seam, since, asked: now });
        now - since >= self.values.ticks(VentTell)
    }
}
