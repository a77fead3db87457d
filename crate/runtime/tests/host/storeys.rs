//! A game with heights of its own, in a level with storeys.

use custodian_runtime::{Action, ByThePlan, Command, Fact, Floor, Pose, Runtime, Tuning};

const LEVEL: &str = r#"{ "format": "custodian-level", "version": 1,
    "storeys": [{ "id": "ground", "elevation": 0 }, { "id": "upper", "elevation": 4 }],
    "rooms": [
        { "id": "hall", "polygon": [[0,0],[12,0],[12,10],[0,10]] },
        { "id": "loft", "polygon": [[0,0],[12,0],[12,10],[0,10]], "storey": "upper" }],
    "connectors": [
        { "id": "main", "kind": "stairs", "from": [2,8], "to": [2,2], "to_storey": "upper" },
        { "id": "hatch", "kind": "ladder", "from": [11,1], "to": [11,1], "to_storey": "upper", "closed_to": ["custodian"] }],
    "machines": [{ "id": "c1", "kind": "custodian", "at": [5,9] }],
    "player": { "at": [11,9] } }"#;

fn floor() -> Floor {
    Floor::from_level(LEVEL, &Tuning::default()).unwrap()
}

#[test]
fn a_place_and_a_height_make_a_point_that_gives_them_back() {
    let floor = floor();
    let cases = [
        ([6.0, 5.0], 0.0, "ground", None),
        ([6.0, 5.0], 4.0, "upper", None),
        ([2.0, 3.5], 0.0, "ground", None),
        ([2.3, 6.5], 1.0, "ground", Some("main")),
        ([2.0, 3.5], 3.0, "upper", Some("main")),
        ([11.0, 1.0], 1.5, "ground", Some("hatch")),
    ];
    for (at, height, storey, connector) in cases {
        let found = floor.locate(floor.point_at_height(at, height));
        assert_eq!((found.storey, found.connector), (Some(storey), connector), "{at:?} {height}");
        let errors = [found.at[0] - at[0], found.at[1] - at[1], found.height - height];
        assert!(errors.iter().all(|error| error.abs() < 0.001), "{found:?}");
    }
    let in_a_jump = floor.point_at_height([6.0, 5.0], 2.5);
    assert_eq!(floor.point_on("ground", [6.0, 5.0]).unwrap(), in_a_jump);
    assert!(floor.point_on("uper", [0.0, 0.0]).unwrap_err().to_string().contains("`upper`"));
}

#[test]
fn a_game_that_obeys_its_commands_sees_her_climb_without_a_jump() {
    let floor = floor();
    let mut runtime = Runtime::new(&floor, &Tuning::default(), 1).unwrap();
    let her = runtime.machine_id("c1").unwrap();
    let order = Action::Order { who: "c1".into(), to: [4.0, 1.0], storey: Some("upper".into()) };
    runtime.tell(Fact::Script(order)).unwrap();
    let mut pose = runtime.machine(her).unwrap().pose;
    let mut heights = Vec::new();
    for _ in 0..400 {
        runtime.step(&mut ByThePlan);
        let before = floor.locate(pose.at);
        while let Some(command) = runtime.next_command() {
            match command {
                Command::Move { step, facing, .. } => {
                    pose = Pose::new([pose.at[0] + step[0], pose.at[1] + step[1]], facing);
                }
                Command::Cross { to, .. } => pose.at = to,
                _ => {}
            }
        }
        runtime.tell(Fact::Machine { machine: her, pose }).unwrap();
        let now = floor.locate(pose.at);
        let moves =
            [now.at[0] - before.at[0], now.at[1] - before.at[1], now.height - before.height];
        assert!(moves.iter().all(|metres| metres.abs() < 0.1), "{before:?} to {now:?}");
        heights.push(now.height);
    }
    assert!(heights.contains(&0.0) && heights.contains(&4.0));
}

#[test]
fn an_action_on_a_storey_that_the_level_lacks_is_refused() {
    let mut runtime = Runtime::new(&floor(), &Tuning::default(), 1).unwrap();
    let noise = Action::Noise { at: [1.0, 1.0], range: 5.0, storey: Some("attic".into()) };
    assert!(
        runtime.tell(Fact::Script(noise)).unwrap_err().to_string().contains("no storey `attic`")
    );
}
