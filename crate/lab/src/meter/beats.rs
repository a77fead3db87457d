//! What each beat did: when it fired, and whether it landed or what kept it from that.

use crate::record::{BeatRecord, FailedGate, Tally, When};
use custodian_mind::Gate;
use custodian_model::MachineKind;
use custodian_play::{brief_stage_refusal, stage_gate};
use custodian_runtime::inspect::{BeatOutcome, Event, EventKind, StageGate};
use custodian_sandbox::World;

/// Adds an event to the records, if it is a beat's.
pub fn note(event: &Event, world: &World, records: &mut Vec<BeatRecord>) {
    let EventKind::Beat { beat, outcome, gates } = &event.kind else { return };
    let id = &world.stage.level.beats[*beat].id;
    let place = records.iter().position(|it| it.id == *id).unwrap_or_else(|| {
        records.push(BeatRecord { id: id.clone(), ..BeatRecord::default() });
        records.len() - 1
    });
    let record = &mut records[place];
    let when = When { tick: event.tick, who: event.who };
    match outcome {
        BeatOutcome::Fired => record.fired.add(1, when),
        BeatOutcome::Landed => record.landed.add(1, when),
        BeatOutcome::Missed => {
            record.missed.add(1, when);
            note_gates(gates, when, &mut record.gates);
        }
    }
}

/// A beat that stages two machines may fail one gate twice, which is still one miss.
fn note_gates(gates: &[Gate<StageGate>], when: When, failed: &mut Vec<FailedGate>) {
    let mut places = Vec::new();
    for gate in Gate::failed(gates) {
        let name = gate.kind.name();
        let title = brief_stage_refusal(gate);
        let known = failed.iter().position(|it| it.gate == name && it.title == title);
        let place = known.unwrap_or_else(|| {
            failed.push(FailedGate {
                gate: name.into(),
                title: title.into(),
                text: stage_gate(gate, MachineKind::Custodian),
                param: gate.param.filter(|_| !gate.barred).map(|param| param.key().into()),
                misses: Tally::default(),
            });
            failed.len() - 1
        });
        if !places.contains(&place) {
            places.push(place);
            failed[place].misses.add(1, when);
        }
    }
}
