//! Owned moves: each ends once, and a stale completion changes nothing.

use crate::support::{lines, rectangle, run_for, start};
use custodian_mind::{Completion, Mind, Percepts, Question};
use custodian_model::Action;
use custodian_play::Playthrough;
use custodian_sandbox::Input;
use glam::vec2;
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

/// A guard who is ordered to [6, 6] on the first tick.
fn ordered() -> Playthrough {
    start(json!({
        "level": {
            "rooms": [{ "id": "hall", "polygon": rectangle(0.0, 0.0, 40.0, 12.0) }],
            "machines": [{ "id": "c1", "kind": "custodian", "at": [2, 6] }],
            "player": { "at": [39, 1] },
        },
        "script": [{ "t": 0, "do": "order", "who": "c1", "to": [6, 6] }],
    }))
}

fn arrival_tick() -> u32 {
    let mut play = ordered();
    run_for(&mut play, 4.0);
    let end = &lines(&play, "move_ended")[0];
    assert_eq!(end["outcome"], "arrived");
    end["tick"].as_u64().unwrap() as u32
}

fn outcomes(play: &Playthrough, serial: u32) -> Vec<String> {
    let ends = lines(play, "move_ended").into_iter().filter(|end| end["serial"] == serial);
    ends.map(|end| end["outcome"].as_str().unwrap().to_owned()).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_move_replaced_on_or_near_its_arrival_tick_ends_exactly_once() {
    let arrival = arrival_tick();
    for tick in arrival - 2..=arrival + 2 {
        let mut play = ordered();
        (1..tick).for_each(|_| play.step());
        play.input(Input::Act(Action::Order { who: "c1".into(), to: [6.0, 10.0], storey: None }));
        play.step();
        assert_eq!(outcomes(&play, 2), [""; 0], "the first move's completion ended the second");
        run_for(&mut play, 5.0);
        assert_eq!(outcomes(&play, 1), [if tick <= arrival { "superseded" } else { "arrived" }]);
        assert_eq!(outcomes(&play, 2), ["arrived"]);
    }
}

/// Her mind after one more tick, some ticks before she would arrive.
fn think_with(completion: Option<Completion>, ticks_early: u32) -> Mind {
    let mut play = ordered();
    (ticks_early..arrival_tick()).for_each(|_| play.step());
    let mut machine = play.world().machines()[0].clone();
    completion.map(|completion| machine.mind.deliver(completion));
    let percepts = Percepts { now: play.tick() + 1, body: machine.body, ..Percepts::default() };
    machine.mind.think(&percepts, &mut |_: Question| true);
    machine.mind
}

#[wasm_bindgen_test(unsupported = test)]
fn a_stale_completion_changes_nothing() {
    let true_one = Completion { serial: 1, destination: vec2(6.0, 6.0) };
    // Minds on separately baked floors never compare equal, but their descriptions do.
    let changes = |completion, early| {
        format!("{:?}", think_with(Some(completion), early))
            != format!("{:?}", think_with(None, early))
    };
    assert!(changes(true_one, 4), "within tolerance, the true completion counts");
    assert!(!changes(Completion { serial: 0, ..true_one }, 4), "an old serial");
    assert!(!changes(Completion { serial: 2, ..true_one }, 4), "a serial not yet given");
    assert!(
        !changes(Completion { destination: vec2(6.0, 6.1), ..true_one }, 4),
        "another destination"
    );
    assert!(!changes(true_one, 30), "the body is not there");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_move_that_is_too_slow_times_out() {
    let mut play = ordered();
    play.step();
    let mut crawl = custodian_model::Overrides::default();
    crawl.set("move.walk_speed", custodian_model::Setting::Number(0.2)).unwrap();
    play.tune(crawl);
    run_for(&mut play, 12.0);
    assert_eq!(outcomes(&play, 1), ["timed_out"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn machines_crowded_at_a_narrow_door_by_a_corner_all_get_to_their_posts() {
    for seed in 1..=40 {
        let mut dice = custodian_mind::Dice::new(seed, "crowd");
        let posts = [[6.5, 6.5], [6.5, 1.5], [2.5, 6.5]];
        let (mut machines, mut script) = (Vec::new(), Vec::new());
        for (i, post) in posts.iter().enumerate() {
            // Each starts by the door, on the far side of it from her post.
            let y = 4.0 + dice.range(0.4, 0.9) * if post[1] > 4.0 { -1.0 } else { 1.0 };
            let x = 0.4 + 0.4 * i as f32 + dice.range(0.0, 0.08);
            machines.push(json!({ "id": format!("m{i}"), "kind": "custodian", "at": post }));
            script.push(json!({ "t": 0, "do": "place", "who": format!("m{i}"), "to": [x, y] }));
        }
        let mut play = start(json!({ "script": script, "level": {
            "rooms": [
                { "id": "north", "polygon": rectangle(0.0, 0.0, 8.0, 4.0) },
                { "id": "south", "polygon": rectangle(0.0, 4.0, 8.0, 8.0) },
                { "id": "cell", "polygon": rectangle(20.0, 0.0, 24.0, 4.0) },
            ],
            "openings": [{ "id": "door", "from": [0.25, 4], "to": [1.25, 4], "state": "open" }],
            "machines": machines, "player": { "at": [22, 2] },
        }}));
        run_for(&mut play, 25.0);
        for (machine, post) in play.world().machines().iter().zip(posts) {
            assert!(
                machine.body.at.distance(custodian_runtime::inspect::point(post)) < 0.3,
                "seed {seed}: at {}",
                machine.body.at
            );
        }
    }
}
