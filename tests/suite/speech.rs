//! Speech tells the truth, takes turns, and changes nothing. The full count is ignored by default:
//! `cargo test --release -p custodian-tests speech -- --ignored --nocapture`.

use crate::support::{hospital, run_for, setup, start};
use custodian_mind::Activity;
use custodian_model::{Claim, Context, MachineId, NoFiles, Param, Speaker, shipped, tick_at};
use custodian_play::{Audit, Playthrough, Rule};
use custodian_runtime::Voice;
use custodian_runtime::inspect::{Event, EventKind, Step, Utterance};
use custodian_sandbox::World;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use wasm_bindgen_test::wasm_bindgen_test;

/// Bots neither give orders, chat, pull levers nor keep to a trick, so some runs have a script that does.
fn scenario(seed: u64) -> Value {
    match seed % 100 {
        50 => {
            return serde_json::from_str(include_str!("../scenarios/noise-ping-pong.json"))
                .unwrap();
        }
        99 => {
            return serde_json::from_str(include_str!("../scenarios/habit-lockers.json")).unwrap();
        }
        _ => {}
    }
    let visit = |t: f64, to: [f64; 2], facing: f64| json!({ "t": t, "do": "place", "to": to, "facing": facing });
    let (level, script) = match seed % 5 {
        0 => ("laundry", json!([])),
        1 => ("night-ward", json!([])),
        2 => (
            "hospital",
            json!([{ "t": 1, "do": "order", "who": "c2", "to": [15, 16] }, visit(1.0, [38.3, 33.6], 0.0), { "t": 1, "do": "use" }]),
        ),
        3 => ("hospital@1", json!([visit(0.0, [17.6, 13.3], 60.0), { "t": 1.2, "do": "use" }])),
        _ => ("hospital", json!([])),
    };
    let bot = ["explorer", "runner", "sneaker"][seed as usize % 3];
    let tuning = json!({ "engage.flees": seed % 10 == 9 });
    json!({ "level": level, "seed": seed, "bot": bot, "script": script, "tuning": tuning })
}

/// No two speak at once in earshot, no line repeats early, and chants are spaced.
fn assert_manners(play: &Playthrough, last: &mut BTreeMap<String, u32>) {
    let (world, speaking) = (play.world(), play.world().inspect().speech.speaking());
    for (i, said) in speaking.iter().enumerate() {
        let apart = |other: Voice| {
            world.inspect().place_of(other).distance(world.inspect().place_of(said.voice))
                > world.tuning[Param::SpeechRange]
        };
        assert!(
            speaking[..i].iter().all(|other| apart(other.voice)),
            "two at once on tick {}",
            world.tick
        );
        let mut spaced = |key: &str, gap: Param| {
            let before = last.insert(key.into(), said.since).filter(|before| *before != said.since);
            assert!(
                before.is_none_or(|before| said.since - before >= world.tuning.ticks(gap)),
                "{key}"
            );
        };
        spaced(&said.line.id, Param::SpeechRepeatTime);
        if said.line.context == Context::Chant {
            spaced("any chant", Param::SpeechChantInterval);
        }
    }
}

/// How many lines were heard in each context.
fn listen(seeds: u64, seconds: f64) -> BTreeMap<Context, usize> {
    let mut heard = BTreeMap::new();
    for seed in 1..=seeds {
        let (mut play, mut last) = (start(scenario(seed)), BTreeMap::new());
        for _ in 0..tick_at(seconds) {
            play.step();
            assert_manners(&play, &mut last);
        }
        assert_eq!(play.violations(), [], "seed {seed}");
        for event in play.journal().events() {
            if let EventKind::Said { line, .. } = &event.kind {
                *heard.entry(line.context).or_default() += 1;
            }
        }
    }
    println!(
        "{seeds} seeds: {} lines in {} contexts: {heard:?}",
        heard.values().sum::<usize>(),
        heard.len()
    );
    heard
}

#[test]
fn over_ten_seeds_no_line_is_false_or_out_of_turn() {
    assert!(listen(10, 60.0).len() >= 20);
}

#[test]
#[ignore = "slow"]
fn over_two_hundred_seeds_no_line_is_false_and_every_context_is_heard() {
    let heard = listen(200, 180.0);
    assert_eq!(
        Vec::from_iter(Context::ALL.iter().filter(|context| !heard.contains_key(context))),
        [&Context::Use; 0]
    );
}

#[test]
fn she_taunts_only_on_the_move_and_after_a_silence() {
    let mut taunts = 0;
    for seed in 1..=3 {
        let (mut play, mut silent_since) = (hospital(seed), 0);
        for _ in 0..tick_at(90.0) {
            play.step();
            let world = play.world();
            let hers = |said: &&Utterance| said.voice == Voice::Machine(MachineId::new(0));
            let Some(said) = world.inspect().speech.speaking().iter().find(hers) else { continue };
            if said.line.context == Context::Taunt && said.since == world.tick {
                assert_eq!(world.machines()[0].mind.activity(), Activity::Shadow);
                assert!(world.tick - silent_since >= world.tuning.ticks(Param::SpeechTauntAfter));
                taunts += 1;
            }
            silent_since = world.tick;
        }
    }
    assert!(taunts >= 2, "{taunts}");
}

#[wasm_bindgen_test(unsupported = test)]
fn with_speech_off_or_the_lines_removed_every_decision_is_unchanged() {
    let spoken = |play: &Playthrough| {
        play.journal()
            .events()
            .iter()
            .filter(|it| matches!(it.kind, EventKind::Said { .. }))
            .count()
    };
    for seed in [2, 5, 6] {
        let with = |key: &str, value: Value| {
            let mut scenario = scenario(seed);
            scenario[key] = value;
            let mut play = start(scenario);
            run_for(&mut play, 45.0);
            play
        };
        let plain = with("name", json!("As shipped"));
        let minds = |play: &Playthrough| {
            format!("{:?}", Vec::from_iter(play.world().machines().iter().map(|it| &it.mind)))
        };
        let (off, wordless) = (
            with("tuning", json!({ "speech.allowed": false })),
            with("dialogue", json!({ "replace": true })),
        );
        assert!(spoken(&plain) > 3 && spoken(&off) + spoken(&wordless) == 0);
        assert_eq!([off.hash(), wordless.hash()], [plain.hash(), plain.hash()]);
        assert!(minds(&wordless) == minds(&plain));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_shipped_lines_are_many_distinct_and_cover_every_context() {
    let lines = shipped::lines();
    assert!(lines.len() >= 100);
    assert_eq!(BTreeSet::from_iter(lines.iter().map(|line| &line.id)).len(), lines.len());
    assert_eq!(
        BTreeSet::from_iter(lines.iter().map(|line| line.context)).len(),
        Context::ALL.len()
    );
    assert_eq!(
        BTreeSet::from_iter(lines.iter().map(|line| line.speaker)).len(),
        Speaker::ALL.len()
    );
    assert_eq!(
        BTreeSet::from_iter(lines.iter().flat_map(|line| &line.claims)).len(),
        Claim::ALL.len()
    );
    assert_eq!(
        Vec::from_iter(lines.iter().filter_map(|line| line.error().or(line.warning()))),
        [""; 0]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bad_line_is_refused_and_a_doubtful_one_is_warned_of() {
    let open = |dialogue: Value| {
        let text = json!({ "format": "custodian-scenario", "version": 1, "level": "guard-post", "dialogue": dialogue });
        match custodian_play::open(
            custodian_model::Source::new("test", &text.to_string()),
            &NoFiles,
        ) {
            Ok(loaded) => loaded.warnings.iter().map(ToString::to_string).collect(),
            Err(problems) => problems.to_string(),
        }
    };
    let line = |speaker: &str, context: &str, text: &str| json!({ "lines": [{ "id": "mine", "speaker": speaker, "context": context, "text": text }] });
    for (dialogue, expected) in [
        (line("bob", "noise", " "), "error: `mine` has no text"),
        (line("bob", "noise", &"a".repeat(241)), "error: `mine` has 241 characters"),
        (line("bob", "nosie", "Hm."), "did you mean `noise`?"),
        (line("bob", "noise", "I SEE you."), "warning: `mine` says “see”"),
        (line("lever", "pursue", "Run."), "warning: `mine` is never spoken"),
        (json!({ "remove": ["bob-chant-9"] }), "error: no shipped line is `bob-chant-9`"),
    ] {
        let said: String = open(dialogue);
        assert!(said.contains(expected), "{said}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_audit_catches_each_false_claim() {
    let world = World::new(&setup(json!({ "level": "guard-post" }))).unwrap();
    for claim in Claim::ALL {
        let line = shipped::lines().iter().find(|line| line.claims == [*claim]).unwrap();
        let kind = EventKind::Said {
            voice: Voice::Machine(MachineId::new(0)),
            line: line.clone().into(),
            seconds: 1.0,
        };
        let said = Event { id: 1, tick: 1, who: Some(MachineId::new(0)), cause: vec![], kind };
        let mut audit = Audit::new(world.runtime());
        audit.watch(&Step { tick: 1, events: vec![said], ..Step::default() });
        assert_eq!(audit.violations()[0].rule, Rule::FalseLine);
    }
}
