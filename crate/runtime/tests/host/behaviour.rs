//! What the machines make of each kind of fact, and of a game's answers.

use crate::game::*;
use custodian_runtime::*;
use std::f32::consts::PI;

fn lone(x: f32, facing: f32) -> Game {
    Game::of([guard("c1", x, facing)])
}

#[test]
fn what_she_does_not_perceive_changes_nothing_in_her() {
    let mut alone = lone(5.0, 0.0);
    let mut stalked = lone(5.0, 0.0);
    alone.run(90);
    stalked.tell(player(2.0)).tell(Fact::Noise { at: [23.0, 3.0], range: 19.0 }).run(90);
    let mind = |game: &Game| format!("{:?}", game.runtime.inspect().machines[0].mind);
    assert_eq!(mind(&alone), mind(&stalked));
}

#[test]
fn her_eyes_take_time() {
    let mut game = lone(5.0, 0.0);
    let her = game.tell(player(11.0)).run(10).status("c1");
    assert!((0.1..0.9).contains(&her.awareness) && her.alert != Alert::Engaged);
    let her = game.run(50).status("c1");
    assert_eq!((her.alert, her.believed), (Alert::Engaged, Some([11.0, 3.0])));
}

#[test]
fn a_game_can_block_her_sight_but_not_open_a_wall() {
    struct Rays(bool);
    impl Referee for Rays {
        fn is_line_clear(&mut self, _: MachineId, _: Point, _: Point) -> bool {
            self.0
        }
    }
    let sees = |x, clear| {
        lone(15.0, 0.0).tell(player(x)).run_with(60, &mut Rays(clear)).has("c1", "sight")
    };
    assert_eq!([sees(19.0, true), sees(19.0, false), sees(21.0, true)], [true, false, false]);
}

#[test]
fn a_game_can_forbid_a_relocation_for_either_reason() {
    struct Forbids(&'static str);
    impl Referee for Forbids {
        fn is_hidden(&mut self, _: Point, _: f32) -> bool {
            self.0 != "view"
        }
        fn is_clear(&mut self, _: Point, _: f32) -> bool {
            self.0 != "room"
        }
    }
    let relocates = |forbidden| {
        let mut plan = plan();
        plan.machine(Brief::new("c1", at(2.0, 0.0), Disposition::Watchful));
        for (id, at) in
            [("a", [8.0, 1.0]), ("b", [12.0, 5.0]), ("c", [16.0, 1.0]), ("d", [19.0, 5.0])]
        {
            plan.marker(id, Pose::new(at, 0.0), MarkerKind::Corner);
        }
        let tuning = Tuning::default();
        let mut game = Game::on(Runtime::new(&plan.bake(&tuning).unwrap(), &tuning, 1).unwrap());
        for _ in 0..6 {
            let tip =
                Action::Report { who: "c1".into(), at: [24.0, 3.0], confidence: 1.0, storey: None };
            game.tell(Fact::Script(tip)).run_with(600, &mut Forbids(forbidden));
        }
        game.commands.iter().any(|command| matches!(command, Command::Relocate { .. }))
    };
    assert_eq!(["nothing", "view", "room"].map(relocates), [true, false, false]);
}

#[test]
fn a_shut_door_muffles_a_noise_that_an_open_one_lets_through() {
    let hears = |state| {
        let mut game = lone(12.0, PI);
        let door = game.runtime.floor().door("door").unwrap();
        game.tell(Fact::Door { door, state }).tell(Fact::Noise { at: [23.0, 3.0], range: 15.0 });
        game.run(1).has("c1", "sound")
    };
    assert!(hears(DoorState::Open) && !hears(DoorState::Closed));
}

#[test]
fn a_footstep_is_as_loud_as_the_tuning_makes_the_gait() {
    let hears = |gait| {
        let figure = Figure::new(at(12.0, 0.0), [1.0, 0.0], gait);
        lone(5.0, PI).tell(Fact::Player(figure)).tell(Fact::Footstep).run(1).has("c1", "sound")
    };
    assert!(hears(Gait::Run) && !hears(Gait::Crouch));
}

#[test]
fn a_touch_and_a_report_are_evidence_of_their_own_kinds() {
    assert!(lone(5.0, 0.0).tell(player(4.3)).run(1).has("c1", "touch"));
    let tip = Action::Report { who: "c1".into(), at: [9.0, 3.0], confidence: 0.8, storey: None };
    assert!(lone(5.0, 0.0).tell(Fact::Script(tip)).run(1).has("c1", "scripted"));
}

#[test]
fn she_asks_for_a_door_and_learns_of_a_lock_only_by_trying_it() {
    let gets_to = |state| {
        let mut game = lone(16.0, 0.0);
        let door = game.runtime.floor().door("door").unwrap();
        game.tell(Fact::Door { door, state: DoorState::Locked }).tell(order("c1", 23.0));
        let machine = game.id("c1");
        game.until(|it| (*it == Command::WorkDoor { machine, door, open: true }).then_some(()));
        game.tell(Fact::WorkedDoor { door, by: Some(machine), state });
        game.run(60).status("c1").pose.at[0]
    };
    assert!(gets_to(DoorState::Open) > 20.5 && gets_to(DoorState::Locked) < 20.0);
}

#[test]
fn colleagues_pass_on_a_sighting_only_within_their_group() {
    let is_told = |group: Option<&str>| {
        let mut hearer = guard("hearer", 2.0, PI);
        hearer.group = group.map(String::from);
        let mut game = Game::of([guard("seer", 8.0, 0.0), hearer]);
        game.tell(player(17.0)).run(120).has("hearer", "shared")
    };
    assert!(is_told(None) && !is_told(Some("night shift")));
}

#[test]
fn colleagues_give_way_to_each_other() {
    let mut game = Game::of([guard("west", 4.0, 0.0), guard("east", 14.0, PI)]);
    game.tell(order("west", 18.0)).tell(order("east", 1.0));
    let gap = |game: &Game| {
        [0, 1].map(|i| game.status("west").pose.at[i] - game.status("east").pose.at[i])
    };
    for _ in 0..210 {
        let [x, y] = gap(game.run(1));
        assert!((x * x + y * y).sqrt() > 0.6);
    }
    assert!(gap(&game)[0] > 0.0);
}

#[test]
fn a_body_that_the_game_puts_elsewhere_finds_its_way_from_there() {
    let mut game = lone(2.0, 0.0);
    let machine = game.id("c1");
    game.tell(order("c1", 10.0)).run(20);
    game.tell(Fact::Machine { machine, pose: Pose::new([14.0, 5.0], 0.0) }).run(120);
    let [x, y] = game.status("c1").pose.at;
    assert!((x - 10.0).abs() < 0.5 && (y - 3.0).abs() < 0.5, "{x}, {y}");
}

#[test]
fn a_clone_is_a_snapshot() {
    let mut game = lone(5.0, 0.0);
    let mut copy = game.tell(Fact::Noise { at: [12.0, 1.0], range: 20.0 }).run(1).clone();
    assert_eq!(game.run(600).steps, copy.run(600).steps);
    assert!(game.events().count() > 4);
}

#[test]
fn new_tuning_and_a_new_disposition_take_effect() {
    let mut game = lone(5.0, 0.0);
    let mut tuning = Tuning::default();
    tuning.set("sight.range", 3.0).unwrap();
    game.tell(Fact::Tuning(tuning.clone())).tell(player(9.0));
    assert!(!game.run(90).has("c1", "sight"));
    tuning.set_disposition("c1", Disposition::Friendly);
    let her = game.tell(Fact::Tuning(tuning)).tell(player(7.9)).run(90).status("c1");
    assert_eq!((her.alert, her.disposition), (Alert::Calm, Disposition::Friendly));
    assert_eq!(game.runtime.value(Some(game.id("c1")), "sight.range"), Ok(3.0));
}

#[test]
fn she_hunts_through_a_level_file_and_keeps_out_of_an_unloaded_zone() {
    let level = r#"{ "format": "custodian-level", "version": 1, "player": { "at": [91, 1] },
        "rooms": [{ "id": "a", "polygon": [[0,0],[6,0],[6,6],[0,6]], "zone": "west" },
                  { "id": "b", "polygon": [[6,0],[26,0],[26,6],[6,6]], "zone": "east" },
                  { "id": "apart", "polygon": [[90,0],[96,0],[96,6],[90,6]] }],
        "openings": [{ "id": "arch", "from": [6,2], "to": [6,4], "kind": "archway" }],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [2,3], "facing": 180, "disposition": "watchful" }] }"#;
    let furthest = |loaded| {
        let tuning = Tuning::default();
        let floor = Floor::from_level(level, &tuning).unwrap();
        let mut game = Game::on(Runtime::new(&floor, &tuning, 1).unwrap());
        game.tell(Fact::Zone { zone: floor.zone("east").unwrap(), loaded });
        (0..2700).map(|_| game.run(1).status("c1").pose.at[0]).fold(0.0, f32::max)
    };
    assert!(furthest(true) > 6.5 && furthest(false) < 6.0);

    let tuning = Tuning::default();
    let floor = Floor::from_level(level, &tuning).unwrap();
    let mut game = Game::on(Runtime::new(&floor, &tuning, 1).unwrap());
    let zone = floor.zone("west").unwrap();
    let conditions = [false, true]
        .map(|loaded| game.tell(Fact::Zone { zone, loaded }).run(1).status("c1").condition);
    assert_eq!(conditions, [Condition::Unloaded, Condition::Able]);
}

#[test]
fn commands_that_are_never_taken_do_not_pile_up() {
    let mut game = lone(2.0, 0.0);
    game.tell(order("c1", 18.0));
    for _ in 0..20 {
        game.runtime.step(&mut ByThePlan);
    }
    let waiting = std::iter::from_fn(|| game.runtime.next_command());
    assert_eq!(waiting.filter(|it| matches!(it, Command::Move { .. })).count(), 1);
}
