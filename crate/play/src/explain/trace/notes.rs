//! The fields of what a mind notes.

use super::{gates, number, place, places, time};
use custodian_mind::{Deed, Gate, Need, NoteKind, RelocationGate, Score, Term, Verdict};
use custodian_model::Level;
use serde_json::{Value, json};

pub(super) fn fields(note: &NoteKind, level: &Level) -> (&'static str, Value) {
    let marker = |marker: &usize| &level.markers[*marker].id;
    match note {
        NoteKind::Evidence { source, at, confidence, origin, .. } => (
            "evidence",
            json!({ "source": source.name(), "at": place(*at), "confidence": number(*confidence), "observed": time(*origin) }),
        ),
        NoteKind::Alert { from, to, reason, time_to_calm } => {
            let mut fields =
                json!({ "from": from.name(), "to": to.name(), "reason": reason.name() });
            if let Some(seconds) = time_to_calm {
                fields["time_to_calm"] = json!(number(*seconds));
            }
            ("alert", fields)
        }
        NoteKind::Activity { from, to, tactic, reason } => (
            "activity",
            json!({ "from": from.name(), "to": to.name(), "tactic": tactic.name(), "reason": reason.name() }),
        ),
        NoteKind::MoveStarted { serial, owner, purpose, requested, resolved, path, deadline } => (
            "move_started",
            json!({
                "serial": serial, "owner": owner.name(), "purpose": purpose.name(), "requested": place(*requested),
                "resolved": resolved.map(place), "path": places(path), "deadline": number(*deadline),
            }),
        ),
        NoteKind::MoveRerouted { serial, path } => {
            ("move_rerouted", json!({ "serial": serial, "path": places(path) }))
        }
        NoteKind::MoveEnded { serial, failed } => {
            let failed: Vec<_> = failed.iter().map(|failure| failure.name()).collect();
            (
                "move_ended",
                json!({ "serial": serial, "outcome": failed.first().unwrap_or(&"arrived"), "failed": failed }),
            )
        }
        NoteKind::MarkerChosen { marker: chosen, score } => (
            "marker_chosen",
            json!({ "marker": marker(chosen), "score": number(score.total()), "terms": terms(score) }),
        ),
        NoteKind::Relocated { from, to, marker: chosen } => (
            "relocated",
            json!({ "from": place(*from), "to": place(*to), "marker": marker(chosen) }),
        ),
        NoteKind::Reported(report) => (
            "reported",
            json!({ "at": place(report.at), "confidence": number(report.confidence), "observed": time(report.origin), "alarm": report.alarm }),
        ),
        NoteKind::Slot { slot, role, at } => {
            ("slot", json!({ "slot": slot, "role": role.name(), "at": place(*at) }))
        }
        NoteKind::Witnessed(Deed::Stole { item }) => {
            ("saw_theft", json!({ "item": level.items[*item].id }))
        }
        NoteKind::Witnessed(Deed::Hid { locker }) => {
            ("saw_hide", json!({ "locker": level.lockers[*locker].id }))
        }
        NoteKind::Witnessed(Deed::Taken) => ("saw_capture", json!({})),
        NoteKind::Petitioned { shape, at } => {
            ("formation_requested", json!({ "shape": shape, "at": place(*at) }))
        }
        NoteKind::CallWeighed { errand, needs } => (
            if Gate::all_pass(needs) { "support_accepted" } else { "support_declined" },
            json!({ "purpose": errand, "gates": gates(needs, Need::name) }),
        ),
        NoteKind::ItemMissing { item } => {
            ("item_missing", json!({ "item": level.items[*item].id }))
        }
        NoteKind::Disposition { from, to, reason } => {
            ("disposition", json!({ "from": from, "to": to, "reason": reason.name() }))
        }
        NoteKind::RelocationRefused(Verdict { gates: hers, candidates }) => {
            let markers = candidates
                .iter()
                .map(|c| json!({ "id": marker(&c.marker), "gates": gates(&c.gates, RelocationGate::name) }));
            (
                "relocation_refused",
                json!({ "gates": gates(hers, RelocationGate::name), "markers": markers.collect::<Vec<_>>() }),
            )
        }
    }
}

fn terms(score: &Score) -> Value {
    Term::ALL.iter().map(|term| (term.name(), number(score.term(*term)))).collect()
}
