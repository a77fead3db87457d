//! Each relocation gate as a unit: a mind alone, with a referee that the test controls.

use crate::support::{rectangle, start};
use custodian_mind::RelocationGate::{self, *};
use custodian_mind::{Body, Gate, Mind, Percepts, Question, Report, Sight, Sighting};
use custodian_model::{MarkerId, ZoneId};
use glam::{Vec2, vec2};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

const SUSPECT: Vec2 = vec2(20.0, 2.0);

struct Bench {
    mind: Mind,
    percepts: Percepts,
}

impl Bench {
    /// Marker 0 is the suspect, alone in its zone. `change` edits the level.
    fn calm(change: impl FnOnce(&mut Value)) -> Self {
        let mut level = json!({
            "rooms": [
                { "id": "hall", "polygon": rectangle(0.0, 6.0, 50.0, 12.0), "zone": "main" },
                { "id": "bay", "polygon": rectangle(16.0, 0.0, 24.0, 6.0), "zone": "side" },
            ],
            "openings": [{ "id": "arch", "from": [18, 6], "to": [22, 6], "kind": "archway" }],
            "markers": [{ "id": "suspect", "at": [20, 2] }, { "id": "b", "at": [30, 9] }, { "id": "c", "at": [38, 9] }, { "id": "d", "at": [46, 9] }],
            "machines": [{ "id": "c1", "kind": "custodian", "at": [25, 9], "disposition": "watchful" }],
            "player": { "at": [2, 9] },
        });
        change(&mut level);
        let machine = start(json!({ "level": level, "tuning": { "ambush.weight": 0 } }))
            .world()
            .machines()[0]
            .clone();
        Self {
            mind: machine.mind,
            percepts: Percepts { body: machine.body, ..Percepts::default() },
        }
    }

    fn stalking(change: impl FnOnce(&mut Value)) -> Self {
        let mut bench = Self::calm(change);
        bench.percepts.reports = vec![Report { at: vec2(2.0, 9.0), confidence: 1.0 }];
        bench.tick(|question| question != Question::Unwatched);
        bench
    }

    fn tick(&mut self, mut referee: impl FnMut(Question) -> bool) -> Option<Body> {
        self.percepts.now += 1;
        self.mind.think(&self.percepts, &mut referee);
        let moved = self.mind.relocate(&mut referee);
        let body = moved.unwrap_or(self.percepts.body);
        self.percepts = Percepts { now: self.percepts.now, body, ..Percepts::default() };
        moved
    }

    /// Where she relocates to within a second, if she does.
    fn relocation(&mut self, referee: impl FnMut(Question) -> bool + Copy) -> Option<Vec2> {
        (0..30).find_map(|_| self.tick(referee)).map(|body| body.at)
    }

    /// Only this gate fails, all thirteen are reported, and she stays.
    fn is_refused_by(
        &mut self,
        gate: RelocationGate,
        mut referee: impl FnMut(Question) -> bool + Copy,
    ) {
        let gates = self.mind.survey(&mut referee).verdict.gates;
        assert_eq!(gates.iter().map(|gate| gate.kind).collect::<Vec<_>>(), RelocationGate::ALL);
        assert_eq!(failed(&gates), [gate]);
        assert_eq!(self.relocation(referee), None);
    }

    fn suspect_fails(&self, mut referee: impl FnMut(Question) -> bool) -> Vec<RelocationGate> {
        failed(
            &self
                .mind
                .survey(&mut referee)
                .markers
                .iter()
                .find(|m| m.marker == MarkerId::new(0))
                .unwrap()
                .gates,
        )
    }

    /// Only this gate fails for the suspect, and she goes elsewhere.
    fn suspect_is_refused_by(
        &mut self,
        gate: RelocationGate,
        referee: impl FnMut(Question) -> bool + Copy,
    ) {
        assert_eq!(self.suspect_fails(referee), [gate]);
        assert!(self.relocation(referee).is_some_and(|to| to != SUSPECT));
    }
}

fn failed(gates: &[Gate<RelocationGate>]) -> Vec<RelocationGate> {
    gates.iter().filter(|gate| !gate.passed).map(|gate| gate.kind).collect()
}

fn as_is(_: &mut Value) {}

fn yes(_: Question) -> bool {
    true
}

#[wasm_bindgen_test(unsupported = test)]
fn with_every_gate_open_she_relocates_to_the_suspect() {
    assert_eq!(Bench::stalking(as_is).relocation(yes), Some(SUSPECT));
}

#[wasm_bindgen_test(unsupported = test)]
fn stalking_refuses_alone() {
    Bench::calm(as_is).is_refused_by(Stalking, yes);
}

#[wasm_bindgen_test(unsupported = test)]
fn not_watched_refuses_alone() {
    Bench::stalking(as_is).is_refused_by(NotWatched, |q| q != Question::Unwatched);
}

#[wasm_bindgen_test(unsupported = test)]
fn unseen_time_refuses_alone() {
    Bench::stalking(as_is).is_refused_by(UnseenTime, |q| q != Question::UnseenFor { seconds: 8.0 });
}

#[wasm_bindgen_test(unsupported = test)]
fn sight_absent_refuses_alone() {
    let mut bench = Bench::stalking(as_is);
    bench.percepts.sight =
        Sight::Confirmed(Sighting { at: vec2(12.0, 9.0), facing: 3.0, velocity: Vec2::ZERO });
    bench.tick(yes);
    bench.is_refused_by(SightAbsent, yes);
}

#[wasm_bindgen_test(unsupported = test)]
fn cooldown_refuses_alone() {
    // With so short a wait she wants to move on within the second.
    let mut bench = Bench::stalking(|level| {
        level["machines"][0]["tuning"] = json!({ "markers.corner_wait": 1 })
    });
    bench.relocation(yes).unwrap();
    bench.is_refused_by(Cooldown, yes);
    bench.is_refused_by(Cooldown, yes);
}

#[wasm_bindgen_test(unsupported = test)]
fn alternative_refuses_alone() {
    Bench::stalking(|level| level["markers"].as_array_mut().unwrap().truncate(1))
        .is_refused_by(Alternative, yes);
}

#[wasm_bindgen_test(unsupported = test)]
fn recent_markers_refuses_alone() {
    let mut bench = Bench::stalking(|level| level["markers"][1]["at"] = json!([22, 2]));
    let only_b = |q| !matches!(q, Question::Hidden { at, .. } if at == SUSPECT);
    assert_eq!(bench.relocation(only_b), Some(vec2(22.0, 2.0)));
    assert_eq!(bench.suspect_fails(yes), [RecentMarkers]);
}

#[wasm_bindgen_test(unsupported = test)]
fn zone_and_tags_refuses_alone() {
    let changes: [fn(&mut Value); 3] = [
        |level| level["machines"][0]["zones"] = json!(["main"]),
        |level| level["markers"][0]["tags"] = json!(["no_relocate"]),
        |level| {
            (level["markers"][0]["tags"], level["machines"][0]["avoid_tags"]) =
                (json!(["wet"]), json!(["wet"]))
        },
    ];
    for change in changes {
        Bench::stalking(change).suspect_is_refused_by(ZoneAndTags, yes);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn loaded_refuses_alone() {
    Bench::stalking(as_is)
        .suspect_is_refused_by(Loaded, |q| q != Question::Loaded { zone: ZoneId::new(1) });
}

#[wasm_bindgen_test(unsupported = test)]
fn navigation_refuses_alone() {
    Bench::stalking(as_is).suspect_is_refused_by(
        Navigation,
        |q| !matches!(q, Question::CouldWalk { to, .. } if to == SUSPECT),
    );
    Bench::stalking(|level| level["openings"] = json!([])).suspect_is_refused_by(Navigation, yes);
}

#[wasm_bindgen_test(unsupported = test)]
fn unoccupied_refuses_alone() {
    Bench::stalking(as_is).suspect_is_refused_by(
        Unoccupied,
        |q| !matches!(q, Question::Clear { at, .. } if at == SUSPECT),
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn hidden_refuses_alone() {
    Bench::stalking(as_is).suspect_is_refused_by(
        Hidden,
        |q| !matches!(q, Question::Hidden { at, .. } if at == SUSPECT),
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn player_distance_refuses_alone() {
    Bench::stalking(as_is).suspect_is_refused_by(
        PlayerDistance,
        |q| !matches!(q, Question::FarFromPlayer { at, .. } if at == SUSPECT),
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn the_alternative_is_used_when_her_first_choice_fails_at_the_last_moment() {
    let mut bench = Bench::stalking(as_is);
    let moved = (0..30).find_map(|_| {
        bench.percepts.now += 1;
        bench.mind.think(&bench.percepts, &mut yes);
        bench.mind.relocate(&mut |q| !matches!(q, Question::Clear { at, .. } if at == SUSPECT))
    });
    assert_eq!(moved.map(|body| body.at), Some(vec2(30.0, 9.0)));
}

#[wasm_bindgen_test(unsupported = test)]
fn when_the_referee_refuses_every_marker_she_holds_and_keeps_her_tactic() {
    let (mut refused, mut allowed) = (Bench::calm(as_is), Bench::calm(as_is));
    let no_markers = |q| matches!(q, Question::Loaded { .. });
    refused.percepts.reports = vec![Report { at: vec2(2.0, 9.0), confidence: 1.0 }];
    allowed.percepts = refused.percepts.clone();
    refused.tick(no_markers);
    allowed.tick(|q| q != Question::Unwatched);
    assert_eq!(refused.mind.tactic(), allowed.mind.tactic());
    assert!(refused.mind.current_move().is_none() && allowed.mind.current_move().is_some());
    assert!(refused.mind.evidence().eq(allowed.mind.evidence()));
}
