//! A level that is a game, from the game's side.

use crate::game::{at, refuses};
use custodian_runtime::*;

const LEVEL: &str = r#"{
  "format": "custodian-level", "version": 1,
  "rooms": [
    { "id": "hall", "polygon": [[0,0],[20,0],[20,6],[0,6]], "surface": "water" },
    { "id": "lobby", "polygon": [[20,0],[26,0],[26,6],[20,6]], "closed_to": ["custodian"] }
  ],
  "openings": [{ "id": "gate", "from": [20,2], "to": [20,3.4], "state": "locked", "key": "card" }],
  "items": [{ "id": "card", "at": [1,1] }],
  "machines": [{ "id": "c1", "kind": "custodian", "at": [18,5], "dormant": true }],
  "beats": [{ "id": "rise", "when": { "event": "stole" }, "then": [
    { "do": "activate", "who": "c1" }, { "do": "light", "id": "hall", "level": 0.25 },
    { "do": "door", "id": "gate", "state": "open" }, { "do": "tune", "tuning": { "sight.range": 3 } }
  ] }],
  "objectives": [{ "id": "get", "text": "Take the card", "until": { "event": "stole" } }],
  "stakes": { "lives": 2 },
  "player": { "at": [2,3] }
}"#;

fn start() -> (Floor, Runtime) {
    let tuning = Tuning::default();
    let floor = Floor::from_level(LEVEL, &tuning).unwrap();
    let runtime = Runtime::new(&floor, &tuning, 1).unwrap();
    (floor, runtime)
}

/// It takes no command meanwhile.
fn steal(floor: &Floor, runtime: &mut Runtime, ticks: u32) -> Vec<Command> {
    runtime.tell(Fact::Stole(floor.item("card").unwrap())).unwrap();
    for _ in 0..ticks {
        runtime.step(&mut ByThePlan);
    }
    std::iter::from_fn(|| runtime.next_command()).collect()
}

#[test]
fn a_beat_asks_the_game_for_its_part_and_a_late_game_misses_none_of_it() {
    let (floor, mut runtime) = start();
    let light = Command::SetLight { room: floor.room("hall").unwrap(), level: 0.25 };
    let door = Command::SetDoor { door: floor.door("gate").unwrap(), state: DoorState::Open };
    let prompt = steal(&floor, &mut runtime.clone(), 2);
    assert_eq!(prompt[..3], [Command::Beat { id: "rise".into() }, light.clone(), door.clone()]);
    assert_eq!(steal(&floor, &mut runtime, 10)[..2], [light, door]);
}

#[test]
fn a_game_can_read_keys_surfaces_objectives_and_lives() {
    let (floor, mut runtime) = start();
    let card = floor.item("card").unwrap();
    assert_eq!(floor.key_of(floor.door("gate").unwrap()), Some(card));
    assert_eq!(floor.surface_at([1.0, 1.0]), Surface::Water);
    assert!(
        floor.is_closed_at(Entrant::Custodian, [22.0, 3.0])
            && !floor.is_closed_at(Entrant::Player, [22.0, 3.0])
    );
    let state = |runtime: &Runtime| {
        let done: Vec<bool> = runtime.objectives().map(|objective| objective.done).collect();
        (runtime.holds(card), done, runtime.machines().next().unwrap().is_dormant)
    };
    assert_eq!(state(&runtime), (false, vec![false], true));
    steal(&floor, &mut runtime, 2);
    assert_eq!(state(&runtime), (true, vec![true], false));
    assert_eq!((runtime.lives(), runtime.outcome()), (Some(2), None));
}

#[test]
fn what_a_beat_has_tuned_outlasts_new_tuning_and_a_save() {
    let (floor, mut runtime) = start();
    steal(&floor, &mut runtime, 2);
    let mut tuning = Tuning::default();
    tuning.set("sight.range", 30.0).unwrap();
    tuning.set("sight.fov", 90.0).unwrap();
    runtime.tell(Fact::Tuning(tuning.clone())).unwrap();
    let restored = Runtime::restore(&floor, &tuning, &runtime.save()).unwrap();
    for runtime in [runtime, restored] {
        let value = |key| runtime.value(runtime.machine_id("c1").ok(), key).unwrap();
        assert_eq!((value("sight.range"), value("sight.fov")), (3.0, 90.0));
    }
}

#[test]
fn a_light_or_an_action_that_makes_no_sense_is_refused() {
    let (floor, mut runtime) = start();
    let room = floor.room("hall").unwrap();
    refuses(runtime.tell(Fact::Light { room, level: f32::NAN }), "from 0 to 1");
    refuses(runtime.tell(Fact::Light { room: RoomId::new(9), level: 1.0 }), "no room number 9");
    let stage = Action::Stage { who: "c1".into(), marker: "m".into(), within: 1.0 };
    refuses(runtime.tell(Fact::Script(stage)), "no marker `m`");
    let mut plan = crate::game::plan();
    plan.close("cellar", Entrant::Custodian).player(at(1.0, 0.0));
    refuses(plan.bake(&Tuning::default()), "`cellar`, which is no room or opening");
}
