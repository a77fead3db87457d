//! "Save as test": a run as a scenario that outlives harmless edits to its level.
//!
//! Recorded controls would walk into the first bed that was moved, so the player is given
//! waypoints. Each expectation has a window of time, and is kept only if it holds both for the
//! waypoints and for a slightly late copy of them, since what hangs on one tick is chance.

mod waypoints;

use crate::explain::event_pattern::event_pattern;
use crate::explain::words::place;
use crate::{History, Tone, run};
use custodian_mind::{Alert, NoteKind};
use custodian_model::{
    Change, Expectation, LevelRef, Pattern, Problem, Recording, Scenario, Setup, TICKS_PER_SECOND,
    Tick, to_places,
};
use custodian_runtime::inspect::{Event, EventKind};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

/// How much earlier or later, in seconds, a thing may happen.
const WINDOW: f64 = 3.0;
/// How late the second trial is, in seconds.
const DELAY: f64 = 0.1;
const MOST_EVENTS: usize = 16;
/// At so many times, the player must be within `NEAR` metres of where they were.
const ROUTE_CHECKS: Tick = 4;
const NEAR: f64 = 1.5;

/// The files of a test that was made from a run.
#[derive(Debug, Clone, Serialize, TS)]
pub struct SavedTest {
    /// The text of the test's file.
    pub scenario: String,
    /// The name and text of the level's file, to be kept beside it, unless the level has one already.
    pub level: Option<(String, String)>,
    /// How many expectations it has.
    pub kept: usize,
    /// How many were left out, because they do not hold reliably with waypoints.
    pub dropped: usize,
}

impl History {
    /// The run up to the tick on show. `level_path` is where the test will find its level.
    pub fn as_test(&self, name: &str, level_path: Option<&str>) -> Result<SavedTest, Problem> {
        let last = self.play().tick();
        if last < TICKS_PER_SECOND {
            return Err(Problem::whole("test", "a test needs at least a second of the run"));
        }
        let mut setup = self.with_waypoints(name);
        setup.scenario.expect =
            [self.expect_route(), self.expect_events(), self.expect_no_early_engagement()].concat();
        let proposed = setup.scenario.expect.len();
        setup.scenario.expect = reliable(&setup)?;
        let kept = setup.scenario.expect.len();
        if kept == 0 {
            return Err(Problem::whole("test", "nothing in this run happens again with waypoints"));
        }
        let (path, level) = level_file(&setup, level_path);
        let scenario = Scenario { level: LevelRef::Named(path), ..setup.scenario }.to_text();
        Ok(SavedTest { scenario: scenario + "\n", level, kept, dropped: proposed - kept })
    }

    fn with_waypoints(&self, name: &str) -> Setup {
        let mut setup = self.play().setup().clone();
        let last = self.play().tick();
        let mut changes = Vec::new();
        for change in self.recording().through(last) {
            if change.tuning.is_some() || change.machines.is_some() {
                changes.push(Change { player: None, actions: Vec::new(), ..change.clone() });
            }
        }
        let ticks = changes.last().map_or(0, |change| change.tick);
        setup.scenario = Scenario {
            name: Some(name.into()),
            bot: None,
            seconds: time(last) + WINDOW,
            script: waypoints::script(self),
            recording: Recording { ticks, changes, ..Recording::default() },
            ..setup.scenario
        };
        setup
    }

    /// The player passes the same places at about the same times.
    fn expect_route(&self) -> Vec<Expectation> {
        let mut expectations = Vec::new();
        for part in 1..=ROUTE_CHECKS {
            let tick = self.play().tick() * part / ROUTE_CHECKS;
            let at = self.track()[tick as usize].at;
            let stage = &self.world().stage;
            let found = stage.space().sheet().locate(at);
            let near = json!({ "near": waypoints::rounded(found.at), "within": NEAR });
            let mut player = json!({ "at": near });
            if stage.level.storeys.len() > 1 {
                player["storey"] = stage.level.storeys[found.storey].id.as_str().into();
            }
            let pattern = fields(json!({ "event": "frame", "player": player }));
            let that = format!("The player is {}", place(at, stage));
            expectations.push(expect_around(that, pattern, tick));
        }
        expectations
    }

    /// Each notable kind of event happens at about the time that it first did.
    fn expect_events(&self) -> Vec<Expectation> {
        let mut found: Vec<Expectation> = Vec::new();
        for line in self.story_log().through(self.play().tick()) {
            let event = &self.events()[line.id as usize - 1];
            if found.len() == MOST_EVENTS || !is_worth_expecting(event, line.tone) {
                continue;
            }
            let mut pattern = event_pattern(event, self.play());
            pattern.retain(|key, _| key != "from" && key != "reason");
            if found.iter().all(|earlier| earlier.some.as_ref() != Some(&pattern)) {
                let words = line.text.split([':', '(']).next().unwrap_or_default().trim();
                found.push(expect_around(format!("{}: {words}", line.who), pattern, line.tick));
            }
        }
        found
    }

    /// Nobody engages sooner than they did.
    fn expect_no_early_engagement(&self) -> Vec<Expectation> {
        let first = self.play().journal().events().iter().find(|event| {
            matches!(event.kind, EventKind::Mind(NoteKind::Alert { to: Alert::Engaged, .. }))
        });
        let before = first.map_or(time(self.play().tick()), |event| time(event.tick) - WINDOW);
        if before <= 0.0 {
            return Vec::new();
        }
        vec![Expectation {
            never: Some(fields(json!({ "event": "alert", "to": "engaged" }))),
            before: Some(hundredths(before)),
            ..named("Nobody engages before then".into())
        }]
    }
}

fn is_worth_expecting(event: &Event, tone: Tone) -> bool {
    match event.kind {
        EventKind::Mind(NoteKind::Activity { .. } | NoteKind::Evidence { .. }) => true,
        EventKind::Stole { .. } | EventKind::KeyUsed { .. } | EventKind::Escaped { .. } => true,
        _ => matches!(tone, Tone::Stalk | Tone::Danger),
    }
}

/// The expectations that hold both as the script is and with it a little late.
fn reliable(setup: &Setup) -> Result<Vec<Expectation>, Problem> {
    let mut late = setup.clone();
    for step in &mut late.scenario.script {
        step.t += DELAY;
    }
    let mut unmet = run(setup.clone(), None, |_| {})?.unmet;
    unmet.extend(run(late, None, |_| {})?.unmet);
    let all = setup.scenario.expect.iter().enumerate();
    let held = all.filter(|(index, _)| unmet.iter().all(|it| it.index != *index));
    Ok(held.map(|(_, expectation)| expectation.clone()).collect())
}

/// How the test names its level, and the level's file if there is none yet. Unless a path is given,
/// the test runs from any folder.
fn level_file(setup: &Setup, given: Option<&str>) -> (String, Option<(String, String)>) {
    let shipped = setup.shipped_name().map(str::to_owned);
    if let Some(path) = given.map(str::to_owned).or(shipped) {
        return (path, None);
    }
    let words = setup.level.name.as_deref().unwrap_or_default().to_ascii_lowercase();
    let words = words.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).take(6).chain(["level"]).collect();
    let file = format!("{}.json", words.join("-"));
    (file.clone(), Some((file, setup.level.to_text() + "\n")))
}

fn expect_around(that: String, pattern: Pattern, tick: Tick) -> Expectation {
    let after = Some(hundredths(time(tick) - WINDOW)).filter(|after| *after > 0.0);
    let before = Some(hundredths(time(tick) + WINDOW));
    Expectation { some: Some(pattern), after, before, ..named(that) }
}

fn named(that: String) -> Expectation {
    Expectation {
        that: Some(that),
        some: None,
        count: None,
        never: None,
        sequence: Vec::new(),
        after: None,
        before: None,
    }
}

fn fields(pattern: Value) -> Pattern {
    if let Value::Object(fields) = pattern { fields } else { Pattern::new() }
}

/// Rounded down, so that the first tick at or after it is this one.
fn time(tick: Tick) -> f64 {
    f64::from(tick * 100 / TICKS_PER_SECOND) / 100.0
}

fn hundredths(value: f64) -> f64 {
    to_places(value, 2)
}
