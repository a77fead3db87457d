//! Every slider changes some run. The full count is ignored by default:
//! `cargo test --release -p custodian-tests every_slider -- --ignored --nocapture`.

use crate::{scenarios, support::setup};
use custodian_model::{Param, Setup, tick_at};
use custodian_play::Playthrough;
use custodian_play::explain::inspection::{Ears, PlayerAudio};
use custodian_runtime::inspect::EventKind;
use serde_json::json;

/// What a player could tell of one tick. The limits in her reasons are left out, since those
/// repeat a slider whether or not it mattered.
fn outwardly(play: &Playthrough, first_new: usize) -> String {
    let (world, events) = (play.world(), &play.journal().events()[first_new..]);
    let lines = events.iter().filter_map(|event| match &event.kind {
        EventKind::Said { line, seconds, .. } => {
            Some((&line.id, seconds, PlayerAudio::new(world, &[], 0, Ears::Plan).damage))
        }
        _ => None,
    });
    let noises = world.sounds.iter().filter(|noise| noise.tick == world.tick);
    let heard = noises.filter(|noise| noise.heard_by_player).count();
    format!("{} {} {heard} {:?}", play.hash(), world.fade(), lines.collect::<Vec<_>>())
}

fn ticks(setup: Setup) -> impl Iterator<Item = String> {
    let last = tick_at(setup.scenario.seconds);
    let mut play = Playthrough::new(setup).unwrap();
    (0..last).map(move |_| {
        let first_new = play.journal().events().len();
        play.step();
        outwardly(&play, first_new)
    })
}

struct Run {
    name: String,
    setup: Setup,
    ticks: Vec<String>,
}

impl Run {
    fn new((name, setup): (impl ToString, Setup)) -> Self {
        Self { name: name.to_string(), ticks: ticks(setup.clone()).collect(), setup }
    }

    fn changes_with(&self, param: Param, value: f64) -> bool {
        let mut setup = self.setup.clone();
        setup.scenario.tuning.set(param.key(), param.info().setting(value)).unwrap();
        ticks(setup).zip(&self.ticks).any(|(now, before)| now != *before)
    }
}

fn hospital((seed, bot): (u64, &str), seconds: u32) -> Run {
    let scenario = json!({ "level": "hospital", "bot": bot, "seed": seed, "seconds": seconds });
    Run::new((format!("hospital, {bot}, seed {seed}"), setup(scenario)))
}

/// Those that change none of the runs at either end of their range.
fn idle(params: impl Iterator<Item = Param>, runs: &[Run]) -> Vec<&'static str> {
    let is_idle = |param: &Param| {
        let ends = [param.info().min, param.info().max];
        let changed = runs.iter().find(|run| ends.iter().any(|end| run.changes_with(*param, *end)));
        changed.inspect(|run| println!("{}: {}", param.key(), run.name)).is_none()
    };
    params.filter(is_idle).map(Param::key).collect()
}

#[test]
fn the_sight_sliders_change_a_short_run_and_the_lockers_do_not() {
    let runs = [hospital((1, "explorer"), 6)];
    let tried = [Param::SightRange, Param::SightConfirmTime, Param::SearchLockerChance];
    assert_eq!(idle(tried.into_iter(), &runs), ["search.locker_chance"]);
}

#[test]
#[ignore = "slow"]
fn every_slider_changes_some_run() {
    let mut runs = vec![hospital((1, "explorer"), 60)];
    runs.extend(scenarios::all().map(Run::new));
    let bots = ["explorer", "sneaker", "runner"].into_iter().cycle();
    runs.extend((1..=12).zip(bots).map(|run| hospital(run, 240)));
    // Those of the tension curve must change no run. `tension.rs` checks that each changes the curve.
    let params = Param::ALL.iter().copied().filter(|param| !param.is_tension());
    assert_eq!(idle(params, &runs), [""; 0]);
}
