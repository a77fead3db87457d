//! Runs each file in `tests/scenarios` and `levels/gallery` against its own expectations.

use custodian_model::pattern::check as check_pattern;
use custodian_model::{Files, Findings, Setup, Source};
use custodian_play::explain::trace;
use custodian_runtime::inspect::trace::frequent_name;
use wasm_bindgen_test::wasm_bindgen_test;

include!(concat!(env!("OUT_DIR"), "/scenarios.rs"));

/// Finds a level by its path from this folder, or from the tests' scenarios.
struct Embedded<'a>(&'a str);

impl Files for Embedded<'_> {
    fn read(&self, path: &str) -> Result<Source, String> {
        let (_, bytes) = FILES
            .iter()
            .find(|(name, _)| *name == path || *name == format!("{}/{path}", self.0))
            .ok_or("it is not in tests/levels or levels")?;
        Source::decode(path, bytes).map_err(|problem| problem.message)
    }
}

pub fn open(path: &str) -> Setup {
    let files = Embedded(path.rsplit_once('/').unwrap().0);
    let loaded = custodian_play::open(files.read(path).unwrap(), &files);
    loaded.unwrap_or_else(|problems| panic!("{problems}")).setup
}

#[cfg(not(target_arch = "wasm32"))]
pub fn all() -> impl Iterator<Item = (&'static str, Setup)> {
    let paths = FILES.iter().map(|(path, _)| *path);
    paths.filter(|path| path.starts_with("../scenarios")).map(|path| (path, open(path)))
}

/// The tricks that once beat her. What she does about each must not hang on her luck.
#[test]
#[cfg(not(target_arch = "wasm32"))]
fn no_trick_works_on_other_seeds() {
    let tricks = [
        "stalker-paces",
        "stare-forever",
        "long-way-round",
        "noise-ping-pong",
        "dodge-forever",
        "locker-flicker",
        "heard-locker",
        "alarm-stroll",
    ];
    for trick in tricks {
        for seed in 2..=6 {
            let mut setup = open(&format!("../scenarios/{trick}.json"));
            setup.scenario.seed = seed;
            assert_eq!(
                custodian_play::run(setup, None, |_| {}).unwrap().unmet,
                [],
                "{trick} {seed}"
            );
        }
    }
}

fn check(path: &str) {
    let setup = open(path);
    assert!(!setup.scenario.expect.is_empty(), "{path} expects nothing");
    let level = setup.level.clone();
    let outcome = custodian_play::run(setup, Some(300), |line| {
        let mut found = Findings::default();
        check_pattern("", line.as_object().unwrap(), &level, &mut found);
        assert_eq!(found.iter().next(), None, "an expectation could not ask for {line}");
    })
    .unwrap();
    for event in outcome.play.journal().events() {
        if let Some(name) = frequent_name(&event.kind) {
            assert_eq!(trace::event(event, &outcome.play)["event"], name);
        }
    }
    assert_eq!(outcome.unmet, [], "{path}");
    assert_eq!(outcome.play.violations(), [], "{path}");
}
