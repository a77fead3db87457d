//! Files and links: what is refused, where, and in what words.

use crate::support::{hospital, run_for, setup};
use custodian_model::link::{self, LinkError};
use custodian_model::{Disposition, NoFiles, Overrides, Param, Setting, Source, Tuning, shipped};
use custodian_play::Playthrough;
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

const LEVEL: &str = r#"{
  "format": "custodian-level", "version": 1,
  "rooms": [{ "id": "ward", "polygon": [[0,0],[8,0],[8,6],[0,6]], "zone": "west" }],
  "openings": [{ "id": "door", "from": [8,2], "to": [8,3.4] }],
  "markers": [{ "id": "end", "at": [7,5] }],
  "machines": [{ "id": "c1", "kind": "custodian", "at": [1,1], "disposition": "friendly" }],
  "player": { "at": [2,5] }
}"#;

const SCENARIO: &str = r#"{
  "format": "custodian-scenario", "version": 1, "level": "hospital",
  "tuning": { "sight.range": 12 },
  "script": [{ "t": 3, "do": "door", "id": "ward-a-door", "state": "open" }],
  "expect": [{ "never": { "event": "alert", "to": "engaged" }, "before": 5 }]
}"#;

/// The errors, or else the warnings, for a file with one thing changed.
fn problems(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from}");
    match custodian_play::open(Source::new("f.json", &text.replacen(from, to, 1)), &NoFiles) {
        Ok(loaded) => custodian_model::Problems(loaded.warnings).to_string(),
        Err(problems) => problems.to_string(),
    }
}

fn check(text: &str, cases: &[(&str, &str, &str)]) {
    assert_eq!(problems(text, "", ""), "");
    let got: Vec<_> = cases.iter().map(|(from, to, _)| problems(text, from, to)).collect();
    let wanted: Vec<_> = cases.iter().map(|(.., message)| format!("f.json:{message}")).collect();
    assert_eq!(got.join("\n"), wanted.join("\n"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bad_level_gets_its_line_column_and_cause() {
    check(
        LEVEL,
        &[
            ("\"version\": 1,", "\"version\": 1", "2:44: error: not valid JSON: Expected comma"),
            (
                "\"version\": 1",
                "\"version\": 2",
                "2:32: error: version 2 is newer than this build, which reads up to version 1; update Custodian",
            ),
            ("\"zone\"", "\"zome\"", "3:67: error: unknown key `zome`; did you mean `zone`?"),
            (
                "\"zone\": \"west\"",
                "\"light\": 2",
                "3:67: error: `light` is 2, but must be from 0 to 1",
            ),
            ("\"zone\"", "\"id\"", "3:67: error: `id` is given twice"),
            (
                "[8,6],[0,6]",
                "[0,6],[8,6]",
                "3:29: error: the polygon of `ward` crosses itself: [8.0, 0.0] to [0.0, 6.0] cuts [8.0, 6.0] to [0.0, 0.0]",
            ),
            (
                "\"custodian\"",
                "\"custodain\"",
                "6:30: error: unknown value `custodain`; did you mean `custodian`?",
            ),
            ("\"kind\": \"custodian\", ", "", "6:16: error: missing key `kind`"),
            ("\"c1\"", "\"end\"", "6:18: error: duplicate id `end`"),
            ("[1,1]", "[1,1], \"route\": \"round\"", "6:64: error: the level has no route `round`"),
            ("[2,5]", "[2,\"5\"]", "7:24: error: found string \"5\", expected a number"),
            ("[2,5]", "[2,5,1]", "7:15: error: found a list of 3, expected a point, [x, y]"),
            (
                "[7,5]",
                "[17,5]",
                "5:30: warning: `end` is where no body can stand; move it on to open floor, clear of walls and furniture",
            ),
            (
                "[8,2], \"to\": [8,3.4]",
                "[4,2], \"to\": [4,3.4]",
                "4:16: warning: `door` lies on no wall; move it on to a wall or a room's edge",
            ),
            (
                "3.4",
                "2.5",
                "4:16: warning: `door` is 0.50 m wide, too narrow for a body of 0.70 m; widen it to 0.8 m or more",
            ),
        ],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bad_scenario_gets_its_line_column_and_cause() {
    check(
        SCENARIO,
        &[
            (
                "hospital",
                "hospitl",
                "2:49: error: cannot open the level `hospitl`: it is not a shipped level, and no files can be read here; did you mean `hospital`?",
            ),
            (
                "sight.range",
                "sight.rnage",
                "3:15: error: unknown parameter `sight.rnage`; did you mean `sight.range`?",
            ),
            ("12", "-1", "3:15: error: `sight.range` is -1, but must be from 0 m to 60 m"),
            ("12", "1e300", "3:15: error: `sight.range` is 1e300, but must be from 0 m to 60 m"),
            (
                r#""door", "id": "ward-a-door", "state": "open""#,
                r#""walk", "to": [90, 9]"#,
                "4:38: warning: [90.0, 9.0] is outside every room",
            ),
            ("12", "true", "3:15: error: `sight.range` must be a number"),
            ("\"state\"", "\"stat\"", "4:59: error: unknown key `stat`; did you mean `state`?"),
            (
                "ward-a-door",
                "ward-a-dor",
                "4:38: error: the level has no door `ward-a-dor`; did you mean `ward-a-door`?",
            ),
            (
                "\"alert\"",
                "\"alret\"",
                "5:27: error: a pattern needs a known `event`, not `alret`; did you mean `alert`?",
            ),
            (
                "\"to\"",
                "\"too\"",
                "5:45: error: `alert` has no field `too` here; did you mean `to`?",
            ),
            ("engaged", "engage", "5:45: error: `to` is never `engage`; did you mean `engaged`?"),
            (
                "\"before\": 5",
                "\"after\": 500",
                "5:14: error: no tick of the run lies between `after` and `before`",
            ),
        ],
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn timers_that_leave_no_window_to_relocate_get_a_warning() {
    let warning = problems(SCENARIO, "\"sight.range\": 12", "\"relocation.unseen_time\": 70");
    assert!(
        warning
            .starts_with("f.json:3:15: warning: The Custodian has no window in which to relocate"),
        "{warning}"
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_name_cannot_drive_the_terminal() {
    let message = problems(LEVEL, "[1,1]", "[1,1], \"route\": \"\\u001b[2J\"");
    assert!(message.ends_with("`\\u{1b}[2J`"), "{message}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_link_pins_the_level_and_defaults_and_opens_the_same_run() {
    let shared = setup(
        json!({ "level": "hospital", "bot": "explorer", "seed": u64::MAX, "tuning": { "sight.range": 9.25 } }),
    );
    let url = link::encode(&shared, "https://example.org/tools/#old");
    assert!(url.starts_with("https://example.org/tools/#c2.") && url.len() < 250, "{url}");
    let opened = custodian_play::open(link::decode(&url).unwrap(), &NoFiles).unwrap().setup;
    assert_eq!(opened.scenario.level, custodian_model::LevelRef::Named("hospital@2".into()));
    assert_eq!((opened.scenario.defaults, opened.scenario.seed), (2, u64::MAX));
    let hash = |setup| {
        let mut play = Playthrough::new(setup).unwrap();
        run_for(&mut play, 20.0);
        play.hash()
    };
    assert_eq!(hash(opened), hash(shared));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_link_carries_a_level_of_ones_own() {
    let own = custodian_play::open(Source::new("f", LEVEL), &NoFiles).unwrap().setup;
    let wrapped = link::encode(&own, "").replace('A', "\n A") + ".";
    assert_eq!(
        custodian_play::open(link::decode(&wrapped).unwrap(), &NoFiles).unwrap().setup.scenario,
        own.scenario
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_damaged_link_is_named_as_such_wherever_it_is_hurt() {
    let url = link::encode(hospital(1).setup(), "");
    // The last character holds spare bits, and a `0` may follow it.
    for cut in 4..url.len() - 2 {
        assert_eq!(link::decode(&url[..cut]).unwrap_err(), LinkError::CutOff, "cut at {cut}");
        let swapped = if &url[cut..=cut] == "x" { "A" } else { "x" };
        assert!(
            link::decode(&format!("{}{swapped}{}", &url[..cut], &url[cut + 1..])).is_err(),
            "changed at {cut}"
        );
    }
    let text = |url: &str| link::decode(url).map(|source| source.text().to_owned());
    for near_the_end in [&url[..url.len() - 1], &url[..url.len() - 2]] {
        assert!([Err(LinkError::CutOff), text(&url)].contains(&text(near_the_end)));
    }
    assert_eq!(link::decode("#c3.abcd").unwrap_err(), LinkError::Newer(3));
    assert_eq!(link::decode("https://example.org/#top").unwrap_err(), LinkError::NotALink);
    assert_eq!(link::decode("#c1.ééé").unwrap_err(), LinkError::Damaged);
}

#[wasm_bindgen_test(unsupported = test)]
fn values_resolve_by_default_then_disposition_then_scenario_then_machine() {
    let layer = |value| {
        let mut layer = Overrides::default();
        layer.set("engage.aggression", Setting::Number(value)).unwrap();
        layer
    };
    let aggression = |disposition, layers: &[&Overrides]| {
        Tuning::resolve(disposition, layers).exact(Param::EngageAggression)
    };
    let guard = Some(Disposition::Procedural);
    assert_eq!(aggression(None, &[]), 0.2);
    assert_eq!(aggression(guard, &[]), 1.0);
    assert_eq!(aggression(guard, &[&layer(0.5)]), 0.5);
    assert_eq!(aggression(guard, &[&layer(0.5), &layer(0.35)]), 0.35);
}

#[wasm_bindgen_test(unsupported = test)]
fn every_default_and_preset_sits_on_its_slider() {
    let presets = shipped::presets();
    assert!(presets.iter().all(|preset| preset.tuning.errors().count() == 0));
    let defaults = Param::ALL.iter().map(|param| (*param, param.info().default));
    let inborn =
        Disposition::ALL.iter().flat_map(|disposition| disposition.values().iter().copied());
    for (param, value) in
        defaults.chain(inborn).chain(presets.iter().flat_map(|preset| preset.tuning.values()))
    {
        let info = param.info();
        let steps = (value - info.min) / info.step;
        assert!(
            (info.min..=info.max).contains(&value) && (steps - steps.round()).abs() < 1e-6,
            "{}",
            info.key
        );
    }
}
