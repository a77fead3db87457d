//! A capture waits for the game, and ends whatever the game does.

use crate::game::*;
use custodian_runtime::inspect::{CaptureOutcome, EventKind};
use custodian_runtime::*;

fn struck() -> Game {
    let mut game = Game::of([guard("c1", 5.0, 0.0)]);
    game.tell(player(7.0)).until(|it| matches!(it, Command::Strike { .. }).then_some(()));
    game
}

/// The screen is black, and the runtime waits with this serial.
fn in_the_dark() -> (Game, u32) {
    let mut game = struck();
    game.tell(Fact::Struck(game.id("c1")));
    let serial = game.until(|it| match it {
        Command::PrepareWakePoint { serial, at } => (*at == Some([45.0, 3.0])).then_some(*serial),
        _ => None,
    });
    assert!(game.runtime.fade() == 1.0 && !game.runtime.allows(Axis::Look));
    (game, serial)
}

/// Plays until the controls are back, and gives the outcome.
fn outcome(game: &mut Game) -> CaptureOutcome {
    game.until(|it| (*it == Command::Unlock { axis: Axis::Look }).then_some(()));
    assert!(game.commands.contains(&Command::Fade { darkness: 0.0 }));
    assert!(game.commands.contains(&Command::Unlock { axis: Axis::Move }));
    let ended = game.events().find_map(|kind| match kind {
        EventKind::CaptureEnded { outcome, .. } => Some(*outcome),
        _ => None,
    });
    ended.unwrap()
}

#[test]
fn a_slow_game_wakes_the_player_and_she_then_lets_them_be() {
    let (mut game, serial) = in_the_dark();
    game.run(15).tell(Fact::WakePointReady { serial });
    let to =
        game.until(|it| if let Command::MovePlayer { to, .. } = it { Some(*to) } else { None });
    assert_eq!((to.at, game.run(15).runtime.fade()), ([45.0, 3.0], 1.0));
    assert_eq!(game.runtime.inspect().player.at.x, 7.0, "it must not move the player itself");
    game.tell(Fact::PlayerMoved { serial });
    assert_eq!(outcome(&mut game), CaptureOutcome::Woke);
    let her = game.run(1).status("c1");
    assert_eq!((her.activity, her.believed), (Activity::Patrol, None));
}

#[test]
fn it_times_out_if_either_completion_never_comes_or_has_the_wrong_serial() {
    let ready = |serial| Fact::WakePointReady { serial };
    let moved = |serial| Fact::PlayerMoved { serial };
    let (game, serial) = in_the_dark();
    for facts in [
        vec![],
        vec![ready(serial)],
        vec![moved(serial)],
        vec![ready(serial + 1), moved(serial)],
        vec![ready(serial), moved(serial - 1)],
    ] {
        let mut game = game.clone();
        for fact in &facts {
            game.tell(fact.clone());
        }
        assert_eq!(outcome(&mut game), CaptureOutcome::TimedOut, "{facts:?}");
    }
}

#[test]
fn ending_the_run_clears_the_screen_and_frees_the_controls() {
    let (mut game, _) = in_the_dark();
    game.commands.clear();
    game.runtime.end();
    game.take_commands();
    let [movement, eyes] = [Axis::Move, Axis::Look].map(|axis| Command::Unlock { axis });
    for command in [Command::Fade { darkness: 0.0 }, movement, eyes] {
        assert!(game.commands.contains(&command), "{:?}", game.commands);
    }
}

#[test]
fn only_a_blow_that_was_asked_for_can_land_and_only_once() {
    let blows =
        |game: &Game| game.events().filter(|it| matches!(it, EventKind::Struck { .. })).count();
    let mut unasked = Game::of([guard("c1", 5.0, 0.0)]);
    let her = unasked.id("c1");
    assert_eq!(blows(unasked.tell(player(5.8)).tell(Fact::Struck(her)).run(1)), 0);
    assert_eq!(blows(struck().tell(Fact::Struck(her)).tell(Fact::Struck(her)).run(1)), 1);
}

#[test]
fn struggling_breaks_a_hold() {
    let mut game = struck();
    game.tell(Fact::Struck(game.id("c1"))).run(1);
    assert!(!game.runtime.allows(Axis::Move));
    for _ in 0..game.runtime.value(None, "player.struggle").unwrap() as u32 {
        game.tell(Fact::Struggled);
    }
    assert!(game.run(1).runtime.allows(Axis::Move));
}

#[test]
fn a_game_that_misses_steps_of_commands_still_gets_its_controls_and_screen_back() {
    let (mut game, _) = in_the_dark();
    for _ in 0..600 {
        game.runtime.step(&mut ByThePlan);
    }
    game.commands.clear();
    game.take_commands();
    let [movement, eyes] = [Axis::Move, Axis::Look].map(|axis| Command::Unlock { axis });
    assert_eq!(game.commands[..3], [Command::Fade { darkness: 0.0 }, movement, eyes]);
}

#[test]
fn nothing_that_was_about_to_start_outlives_the_end() {
    let mut game = struck();
    let call =
        Action::Call { who: "c1".into(), at: [9.0, 3.0], purpose: Errand::Inspect, storey: None };
    let ticks = game.tell(Fact::Script(call)).runtime.tick();
    game.runtime.end();
    assert_eq!(game.runtime.tick(), ticks);
    game.steps.clear();
    game.tell(Fact::Struck(game.id("c1"))).run(1);
    assert!(game.runtime.allows(Axis::Move) && game.runtime.tick() == ticks + 1);
    assert!(!format!("{:?}", game.steps).contains("CallWeighed"));
}

#[test]
fn she_has_hold_of_a_player_whom_she_turns_out_only_while_she_is_at_the_locker() {
    let feels_them_from = |x| {
        let mut plan = plan();
        plan.locker("locker", at(10.0, 0.0)).machine(guard("c1", 11.8, 0.0));
        let tuning = Tuning::default();
        let floor = plan.bake(&tuning).unwrap();
        let mut game = Game::on(Runtime::new(&floor, &tuning, 1).unwrap());
        let machine = game.id("c1");
        let locker = floor.locker("locker").unwrap();
        game.tell(Fact::Hid(locker)).tell(Fact::OpenedLocker { machine, locker }).run(1);
        game.tell(Fact::Machine { machine, pose: at(x, 0.0) }).tell(Fact::LeftLocker);
        game.run(1).has("c1", "touch")
    };
    assert!(feels_them_from(11.8) && !feels_them_from(30.0));
}
