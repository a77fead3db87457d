//! No sighting without range, angle and line, and no relocation in view.

use super::{Findings, Geometry, SLACK};
use custodian_mind::NoteKind;
use custodian_model::{MachineId, Param::*};
use custodian_runtime::inspect::{Event, EventKind};
use custodian_sandbox::World;

pub(super) fn watch(world: &World, events: &[Event], geometry: &Geometry, found: &mut Findings) {
    let player = &world.player;
    for event in events {
        if let EventKind::Mind(NoteKind::Relocated { from, to, .. }) = event.kind {
            let eye = (player.at, player.facing, world.tuning.radians(PlayerFov));
            let seen = [from, to].iter().any(|body| geometry.shows(*body, eye, world));
            found.require(!seen, event.who, "relocated from or into the player's view");
        }
    }
    for (who, machine) in
        MachineId::enumerate(world.machines()).filter(|(_, machine)| machine.sees_player())
    {
        let (body, tuning) = (machine.body, machine.mind.tuning());
        let in_range =
            body.at.distance(player.at) <= tuning[SightRange] + tuning[SightLoseMargin] + SLACK;
        let eye = (body.at, body.facing, tuning.radians(SightFov) + SLACK);
        let fair =
            player.on_the_floor().is_some() && in_range && geometry.shows(player.at, eye, world);
        found.require(fair, Some(who), "saw the player without range, angle and a clear line");
    }
}
