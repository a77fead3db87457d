//! What makes no sense is refused with its cause, and changes nothing.

use crate::game::*;
use custodian_runtime::*;

#[test]
fn a_bad_plan_is_refused_with_its_cause() {
    let tuning = Tuning::default();
    let outside = at(50.0, 0.0);
    refuses(Plan::new().bake(&tuning), "at least one room");
    refuses(Plan::new().room("hall", &square(0.0, 9.0), 1.0).bake(&tuning), "the player's start");
    refuses(plan().room("hall", &square(60.0, 70.0), 1.0).bake(&tuning), "duplicate id `hall`");
    refuses(plan().room("void", &square(60.0, f32::NAN), 1.0).bake(&tuning), "rooms/2");
    refuses(plan().archway("gap", [5.0, 2.0], [5.0, 4.0]).bake(&tuning), "`gap` is on no wall");
    refuses(
        plan().marker("m", outside, MarkerKind::Corner).bake(&tuning),
        "`m` is not on open floor",
    );
    refuses(plan().machine(guard("c1", 50.0, 0.0)).bake(&tuning), "`c1` cannot stand at");
    refuses(Floor::from_level("{", &tuning), "level:1:");
}

#[test]
fn bad_tuning_is_refused_with_its_cause() {
    let file =
        |rest: &str| Tuning::from_json(&format!("{{ \"format\": \"custodian-tuning\",\n{rest} }}"));
    let machine =
        |rest: &str| file(&format!(r#""version": 1, "machines": [{{ "id": "c1", {rest} }}]"#));
    refuses(file(r#""version": 2"#), "newer than this build");
    refuses(
        file(r#""version": 1, "tuning": { "sight.rang": 1 }"#),
        "2:27: error: unknown parameter",
    );
    refuses(file(r#""version": 1, "tuning": { "sight.range": "far" }"#), "expected a number");
    refuses(file(r#""version": 1, "tunning": {}"#), "did you mean `tuning`");
    refuses(file(r#""version": 1, "dispositions": { "hostle": {} }"#), "did you mean `hostile`");
    refuses(machine(r#""tuning": []"#), "must be an object");
    refuses(machine(r#""disposition": "cross""#), "`cross`");
    refuses(Tuning::from_json("[]"), "`format` must be");
    refuses(Tuning::from_scenario("[]"), "scenario:1:");
    refuses(Tuning::default().set("sight.range", f32::NAN), "must be from");
    assert_eq!(file(r#""version": 1"#), Ok(Tuning::default()));
}

#[test]
fn a_bad_name_is_refused_with_a_suggestion() {
    let game = Game::of([guard("warden", 5.0, 0.0)]);
    refuses(game.runtime.floor().door("dor"), "did you mean `door`");
    refuses(game.runtime.floor().locker("door"), "no locker `door`");
    refuses(game.runtime.machine_id("wardn"), "did you mean `warden`");
    refuses(game.runtime.value(None, "sight.rang"), "did you mean `sight.range`");
}

#[test]
fn a_bad_fact_is_refused_and_leaves_the_runtime_as_it_was() {
    let mut game = Game::of([guard("c1", 5.0, 0.0)]);
    let machine = game.id("c1");
    let before = game.runtime.save();
    let script = |action| Fact::Script(action);
    for (fact, cause) in [
        (player(f32::NAN), "the player's pose"),
        (player(1e30), "the player's pose"),
        (Fact::Machine { machine, pose: at(5.0, f32::INFINITY) }, "a machine's pose"),
        (Fact::Noise { at: [1.0, 1.0], range: f32::INFINITY }, "a noise"),
        (Fact::Noise { at: [1.0, 1.0], range: -1.0 }, "range cannot be negative"),
        (
            Fact::Script(Action::Noise { at: [1.0, 1.0], range: -1.0, storey: None }),
            "range cannot be negative",
        ),
        (Fact::Struck(MachineId::new(1)), "no machine number 1"),
        (Fact::Door { door: OpeningId::new(1), state: DoorState::Open }, "no door number 1"),
        (Fact::Zone { zone: ZoneId::new(0), loaded: false }, "no zone number 0"),
        (Fact::Hid(LockerId::new(0)), "no locker number 0"),
        (Fact::OpenedLocker { machine, locker: LockerId::new(0) }, "no locker number 0"),
        (Fact::Stole(ItemId::new(0)), "no item number 0"),
        (Fact::Used(PropId::new(0)), "no prop number 0"),
        (Fact::Escaped(ExitId::new(0)), "no exit number 0"),
        (Fact::Joined(Box::new(guard("c1", 9.0, 0.0))), "already has a machine `c1`"),
        (Fact::Joined(Box::new(guard("c2", 90.0, 0.0))), "off the floor"),
        (order("c2", 9.0), "no machine `c2`"),
        (order("c1", f64::NAN), "a script's action"),
        (script(Action::Remove { id: "kot".into() }), "did you mean `cot`"),
        (
            script(Action::Report {
                who: "c1".into(),
                at: [1.0, 1.0],
                confidence: 5.0,
                storey: None,
            }),
            "from 0 to 1",
        ),
    ] {
        refuses(game.runtime.tell(fact), cause);
    }
    assert_eq!(game.runtime.save(), before);
}

#[test]
fn no_place_that_a_game_may_give_can_crash_it() {
    let places = [[5.0, 3.0], [20.0, 3.0], [0.0, 0.0], [-40.0, 900.0], [1e5, -1e5], [25.9, 5.9]];
    for disposition in [Disposition::Procedural, Disposition::Hostile] {
        let mut game = Game::of([Brief::new("c1", at(5.0, 0.0), disposition)]);
        let machine = game.id("c1");
        for (case, (hers, theirs)) in
            places.iter().flat_map(|a| places.map(|b| (*a, b))).enumerate()
        {
            let point = theirs.map(f64::from);
            let facts = [
                Fact::Machine {
                    machine,
                    pose: Pose::new(hers.map(|it| it * 0.9), case as f32 * 100.0),
                },
                Fact::Player(Figure::new(Pose::new(theirs, -7.0), theirs, Gait::Run)),
                match case % 5 {
                    0 => Fact::Footstep,
                    1 => Fact::Noise { at: theirs, range: theirs[1].abs() },
                    2 => Fact::Script(Action::Report {
                        who: "c1".into(),
                        at: point,
                        confidence: 1.0,
                        storey: None,
                    }),
                    3 => Fact::Script(Action::Order { who: "c1".into(), to: point, storey: None }),
                    _ => Fact::Script(Action::Lock { axis: Axis::Move, seconds: point[1] }),
                },
            ];
            for fact in facts {
                game.tell(fact);
            }
            let pose = game.run(20).status("c1").pose;
            assert!(
                pose.at.iter().all(|it| it.is_finite()) && pose.facing.is_finite(),
                "case {case}"
            );
        }
    }
}
