//! How much of the picture each machine may take. A dozen BOBs must not upstage one Custodian.

use crate::{Scene, figures};
use custodian_model::MachineKind;
use custodian_sandbox::frame::MachineFrame;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Billing {
    /// A Custodian, or whoever is selected.
    Lead,
    /// A roused BOB or Pacifier.
    Support,
    /// Only a body: it is calm or suspended, or its formation speaks for it.
    Extra,
}

pub fn of(machine: &MachineFrame, scene: &Scene) -> Billing {
    let mut slots = scene.frame.formations.iter().flat_map(|formation| &formation.slots);
    if machine.kind == MachineKind::Custodian || Some(machine.id) == scene.selected {
        Billing::Lead
    } else if machine.unloaded
        || !figures::is_roused(machine)
        || slots.any(|(who, _)| *who == machine.id)
    {
        Billing::Extra
    } else {
        Billing::Support
    }
}

pub fn cast<'a>(scene: &'a Scene, billing: Billing) -> impl Iterator<Item = &'a MachineFrame> {
    scene.frame.machines.iter().filter(move |machine| of(machine, scene) == billing)
}
