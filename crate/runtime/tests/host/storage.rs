//! Saves and tapes. `tests/suite/saves.rs` has those of whole hospital runs.

use crate::game::*;
use custodian_runtime::*;

/// She has heard a noise, and is on her way to it.
fn roused() -> Game {
    let mut game = Game::of([guard("c1", 5.0, 0.0)]);
    game.tell(Fact::Noise { at: [15.0, 1.0], range: 20.0 }).run(100);
    game
}

fn restore(game: &Game, bytes: &[u8]) -> Result<Runtime, Error> {
    Runtime::restore(&game.runtime.floor(), game.runtime.tuning(), bytes)
}

#[test]
fn a_save_keeps_the_facts_and_commands_that_are_on_their_way() {
    let mut game = roused();
    game.runtime.step(&mut ByThePlan);
    let lock = Action::Lock { axis: Axis::Look, seconds: 1.0 };
    game.tell(Fact::Noise { at: [2.0, 1.0], range: 20.0 }).tell(Fact::Script(lock));
    let mut restored = Game::on(restore(&game, &game.runtime.save()).unwrap());
    game.steps.clear();
    game.commands.clear();
    for game in [&mut game, &mut restored] {
        game.take_commands();
        game.run(300);
    }
    assert!(game.commands.contains(&Command::Lock { axis: Axis::Look }) && game.has("c1", "sound"));
    assert_eq!((game.steps, game.commands), (restored.steps, restored.commands));
}

#[test]
fn a_save_that_is_cut_short_or_has_any_byte_changed_is_refused() {
    let game = roused();
    let bytes = game.runtime.save();
    for length in 0..bytes.len() {
        let cause = if length < 8 { "not a Custodian save" } else { "damaged or cut short" };
        refuses(restore(&game, &bytes[..length]), cause);
        for flip in [0x01, 0x80, 0xff] {
            let mut damaged = bytes.clone();
            damaged[length] ^= flip;
            refuses(restore(&game, &damaged), cause);
        }
    }
    refuses(restore(&game, &Tape::new(&game.runtime).to_bytes()), "not a Custodian save");
    refuses(Tape::from_bytes(&bytes), "not a Custodian tape");
}

#[test]
fn a_save_from_another_level_or_size_of_body_is_refused_by_name() {
    let bytes = roused().runtime.save();
    let tuning = Tuning::default();
    let restore_in = |plan: &mut Plan, tuning: &Tuning| {
        Runtime::restore(&plan.bake(tuning).unwrap(), tuning, &bytes)
    };
    let same = || plan().machine(guard("c1", 5.0, 0.0)).clone();
    restore_in(&mut same(), &tuning).unwrap();
    refuses(restore_in(&mut plan(), &tuning), "another level, which had the machine `c1`");
    refuses(restore_in(same().item("key", [3.0, 3.0]), &tuning), "which had no item `key`");
    refuses(
        restore_in(plan().machine(guard("c1", 6.0, 0.0)), &tuning),
        "before this one was changed",
    );
    let mut wider = tuning.clone();
    wider.set("body.radius", 0.4).unwrap();
    refuses(restore_in(&mut same(), &wider), "`body.radius` of 0.35 m, and the tuning has 0.4 m");
}

#[test]
fn a_save_takes_the_tuning_that_it_is_restored_with() {
    let game = roused();
    let mut tuning = Tuning::default();
    tuning.set("sight.range", 3.0).unwrap();
    let restored = Runtime::restore(&game.runtime.floor(), &tuning, &game.runtime.save()).unwrap();
    assert_eq!(restored.value(Some(game.id("c1")), "sight.range"), Ok(3.0));
    assert_eq!(restored.machine(game.id("c1")).unwrap().activity, Activity::Investigate);
}

#[test]
fn a_tape_can_start_in_the_middle_of_a_tick_and_hold_a_change_of_tuning() {
    let mut game = roused();
    game.tell(Fact::Noise { at: [2.0, 1.0], range: 20.0 });
    let mut tape = Tape::new(&game.runtime);
    let mut quicker = Tuning::default();
    quicker.set("move.turn_rate", 400.0).unwrap();
    game.tell(Fact::Tuning(quicker));
    for _ in 0..200 {
        game.runtime.step(&mut ByThePlan);
        tape.record(&game.runtime).unwrap();
        game.take_commands();
    }
    let replayed = Tape::from_bytes(&tape.to_bytes()).unwrap().replay().unwrap();
    assert_eq!((replayed.tick(), replayed.hash()), (300, game.runtime.hash()));
}

#[test]
fn a_tape_refuses_a_step_that_does_not_follow_and_keeps_what_it_has() {
    let mut game = roused();
    let earlier = game.runtime.clone();
    let mut tape = Tape::new(&game.runtime);
    game.run(1);
    tape.record(&game.runtime).unwrap();
    let hash = game.runtime.hash();

    refuses(tape.record(&game.runtime), "tick 101, and the runtime tick 101");
    refuses(tape.record(&earlier), "tick 101, and the runtime tick 100");
    game.run(2);
    refuses(tape.record(&game.runtime), "tick 101, and the runtime tick 103");
    assert_eq!(tape.replay().unwrap().hash(), hash);
}

#[test]
fn a_tape_of_another_run_says_where_it_parts() {
    let mut tape = Tape::new(&roused().runtime);
    let mut undisturbed = Game::of([guard("c1", 5.0, 0.0)]);
    undisturbed.run(101);
    tape.record(&undisturbed.runtime).unwrap();
    refuses(tape.replay(), "on tick 101");
}

#[test]
fn a_scenario_gives_its_sliders_with_the_level_file_that_it_names() {
    let scenario = include_str!("../../../../levels/gallery/doorway.json");
    let level = include_str!("../../../../levels/gallery/level/east-wing.json");
    refuses(Tuning::from_scenario(scenario), "`Tuning::from_scenario_and_level`");
    let tuning = Tuning::from_scenario_and_level(scenario, level).unwrap();
    let floor = Floor::from_level(level, &tuning).unwrap();
    let runtime = Runtime::new(&floor, &tuning, 1).unwrap();
    let c1 = runtime.machine_id("c1").unwrap();
    assert_eq!(runtime.value(Some(c1), "relocation.unseen_time").unwrap(), 30.0);
}

#[test]
fn a_floor_lists_its_lockers_and_props_under_the_ids_that_it_looks_up() {
    let level = include_str!("../../../../levels/hospital.json");
    let floor = Floor::from_level(level, &Tuning::default()).unwrap();
    let (id, name, pose) = floor.lockers().nth(1).unwrap();
    assert_eq!((floor.locker(name), name, pose.at), (Ok(id), "ward-b-locker", [25.6, 7.4]));
    let (id, name, pose) = floor.props().nth(1).unwrap();
    assert_eq!((floor.prop(name), name, pose.at), (Ok(id), "tannoy-surgery", [45.0, 9.15]));
}
