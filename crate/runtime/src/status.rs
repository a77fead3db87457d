//! What a game can read of its machines, for animation, sound and debugging.

use crate::floor::unknown;
use crate::{
    Activity, Alert, Condition, Disposition, Error, FormationPhase, MachineId, MachineKind, Point,
    Pose, Runtime, Shape,
};
use custodian_mind::{Band, Tactic};
use custodian_model::Param;

/// One machine, as it is now.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct MachineStatus<'a> {
    /// What facts and commands call it.
    pub id: MachineId,
    /// Its `id` in the level.
    pub name: &'a str,
    /// A Custodian, a BOB or a Pacifier.
    pub kind: MachineKind,
    /// Where the runtime takes its body to be.
    pub pose: Pose,
    /// Whether it is loaded.
    pub condition: Condition,
    /// It perceives nothing and does nothing until it is activated.
    pub is_dormant: bool,
    /// Its disposition, which a theft may have hardened.
    pub disposition: Disposition,
    /// How roused it is.
    pub alert: Alert,
    /// What it is doing.
    pub activity: Activity,
    /// From 0 to 1, at which it is sure of what it sees.
    pub awareness: f32,
    /// Its best guess at where the player is.
    pub believed: Option<Point>,
    /// It is drawing back to strike.
    pub is_winding_up: bool,
    /// It is pursuing or attacking.
    pub is_chasing: bool,
    /// A player could tell that it will not lay hands on them, so its steps should sound at ease.
    pub looks_harmless: bool,
    /// How far its footsteps should carry, in metres: furthest in a chase, and least in a stalk.
    pub footstep_range: f32,
}

/// A formation of BOBs that is forming or holding.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct FormationStatus {
    /// Its shape.
    pub shape: Shape,
    /// The place that was asked for.
    pub at: Point,
    /// How far it has got.
    pub phase: FormationPhase,
    /// Its BOBs.
    pub members: Vec<MachineId>,
}

impl Runtime {
    /// Every machine that has not been destroyed.
    pub fn machines(&self) -> impl Iterator<Item = MachineStatus<'_>> {
        let all = self.state.machines.iter().map(|machine| self.status(machine.id));
        all.filter(|status| status.condition != Condition::Destroyed)
    }

    /// One machine.
    ///
    /// # Errors
    /// An id from another level, or of a destroyed machine whose place another has taken.
    pub fn machine(&self, id: MachineId) -> Result<MachineStatus<'_>, Error> {
        self.state.check_machine(id)?;
        Ok(self.status(id))
    }

    /// The machine with this `id` in the level, or in its [`Brief`](crate::Brief).
    ///
    /// # Errors
    /// There is none. The message suggests the one that may have been meant.
    pub fn machine_id(&self, name: &str) -> Result<MachineId, Error> {
        let names = self.state.machines.iter().map(|machine| machine.spec.id.as_str());
        self.state.machine_named(name).ok_or_else(|| unknown("machine", name, names))
    }

    /// The formations that are under way.
    pub fn formations(&self) -> impl Iterator<Item = FormationStatus> {
        self.state.formations().map(|formation| FormationStatus {
            shape: formation.petition.shape,
            at: formation.petition.at.into(),
            phase: formation.phase,
            members: formation.slots().map(|(member, _)| member).collect(),
        })
    }

    /// A parameter's value for a machine, with all that her kind, her disposition and her own
    /// tuning make of it. With `None`, it is the value for the player and the building.
    ///
    /// # Errors
    /// An unknown key or machine.
    pub fn value(&self, machine: Option<MachineId>, key: &str) -> Result<f32, Error> {
        let param = Param::find(key).map_err(Error::new)?;
        let Some(id) = machine else { return Ok(self.state.values[param]) };
        self.state.check_machine(id)?;
        Ok(self.state.machines[id].mind.tuning()[param])
    }

    fn status(&self, id: MachineId) -> MachineStatus<'_> {
        let machine = &self.state.machines[id];
        let mind = &machine.mind;
        let is_chasing = matches!(mind.tactic(), Tactic::Pursue | Tactic::Attack);
        let footstep = match mind.tactic().band() {
            _ if self.state.stage.space().sheet().is_in_a_vent(machine.body.at) => Param::NoiseVent,
            _ if is_chasing => Param::NoiseMachineChase,
            _ if mind.tactic() == Tactic::Stage => Param::NoiseMachineStalk,
            Band::Stalk => Param::NoiseMachineStalk,
            _ => Param::NoiseMachine,
        };
        MachineStatus {
            id,
            name: &machine.spec.id,
            kind: machine.kind,
            pose: Pose::of(machine.body.at, machine.body.facing),
            condition: machine.body.condition,
            is_dormant: machine.dormant,
            disposition: mind.disposition(),
            alert: mind.alert(),
            activity: mind.activity(),
            awareness: machine.awareness(),
            believed: mind.believed().map(Point::from),
            is_winding_up: mind.is_winding_up(),
            is_chasing,
            looks_harmless: machine.looks_harmless(),
            footstep_range: self.state.values[footstep] * self.state.loudness_at(machine.body.at),
        }
    }
}
