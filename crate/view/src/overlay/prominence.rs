//! How much of the picture each machine may take. A dozen BOBs must not upstage one Custodian.

use crate::{Scene, figures};
use custodian_model::MachineKind;
use custodian_sandbox::frame::MachineFrame;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prominence {
    /// A Custodian, or whoever is selected.
    Full,
    /// A roused BOB or Pacifier.
    Reduced,
    /// Only a body: it is calm or suspended, or its formation speaks for it.
    BodyOnly,
}

pub fn of(machine: &MachineFrame, scene: &Scene) -> Prominence {
    let mut slots = scene.frame.formations.iter().flat_map(|formation| &formation.slots);
    if machine.kind == MachineKind::Custodian || Some(machine.id) == scene.selected {
        Prominence::Full
    } else if machine.unloaded
        || !figures::is_roused(machine)
        || slots.any(|(who, _)| *who == machine.id)
    {
        Prominence::BodyOnly
    } else {
        Prominence::Reduced
    }
}

pub fn machines_with<'a>(
    scene: &'a Scene,
    prominence: Prominence,
) -> impl Iterator<Item = &'a MachineFrame> {
    scene.frame.machines.iter().filter(move |machine| of(machine, scene) == prominence)
}
