//! Whether a captured player would have anywhere to wake.

use crate::explain::words;
use custodian_mind::Gate;
use custodian_model::{Disposition, Findings, MachineId, MachineKind, Param::*, Scenario};
use custodian_sandbox::World;

/// Judges the wake points by a capture's own gates, with every machine where it starts.
pub fn check(world: &World, scenario: &Scenario, found: &mut Findings) {
    let level = &world.stage.level;
    let Some(who) =
        MachineId::all(level.machines.len()).find(|who| can_capture(*who, world, scenario))
    else {
        return;
    };
    let candidates = world.inspect().wake_points();
    match candidates.iter().min_by_key(|it| Gate::failed(&it.gates).count()) {
        Some(best) if best.passes() => {}
        Some(best) => {
            let failed = Gate::failed(&best.gates);
            let reasons: Vec<_> = failed.map(words::brief_wake_refusal).collect();
            let id = &level.wake_points[best.id].id;
            let reasons = reasons.join(", ");
            let message = format!(
                "no wake point is safe with the machines where they start (`{id}`: {reasons}); \
                 put one on open floor, out of every machine's sight and {} m or more from it",
                world.tuning.exact(WakeMachineDistance)
            );
            found.warn(format!("wake_points/{}", best.id.index()), message);
        }
        None => {
            let message = format!(
                "`{}` can capture, but there is no wake point, so the player would wake where \
                 they fell; add one out of the machines' sight",
                level.machines[who].id
            );
            found.warn(format!("machines/{}", who.index()), message);
        }
    }
}

/// A friendly Custodian counts if there is something to steal, since a theft makes her suspicious.
fn can_capture(who: MachineId, world: &World, scenario: &Scenario) -> bool {
    let level = &world.stage.level;
    let mind = &world.machines()[who].mind;
    let spec = &level.machines[who];
    let mut tuning = mind.tuning().clone();
    let turns = !level.items.is_empty() && (tuning.on(TemperTheft) || tuning.on(TemperMissing));
    if turns && mind.disposition() == Disposition::Friendly {
        tuning = scenario.adjustment(spec).resolve(spec, Disposition::Suspicious, &scenario.tuning);
    }
    let armed = spec.kind != MachineKind::Pacifier
        || (tuning.on(PacifierKnocksOut) && tuning.on(PacifierCharges));
    armed && tuning.on(EngageAllowed) && tuning.on(EngageCombatAllowed)
}
