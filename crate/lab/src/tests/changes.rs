//! What a study says it was played with, and what makes it stale.

use super::*;
use custodian_model::Param;

fn hall(scenario: Value) -> Setup {
    setup("hall", scenario)
}

fn questions() -> [Value; 5] {
    let sliders = json!([{ "key": "sight.range" }]);
    let targets = json!([{ "metric": "capture_rate", "max": 0.5 }]);
    [
        json!({ "kind": "batch" }),
        json!({ "kind": "sweep", "sliders": sliders }),
        json!({ "kind": "compare", "b": { "shared": {}, "machines": {} } }),
        json!({ "kind": "rank", "metric": "captures", "sliders": ["sight.range"] }),
        json!({ "kind": "fit", "targets": targets, "sliders": sliders, "rounds": 1 }),
    ]
}

/// What has changed for a study of the plain hall, when this scenario is on show.
fn stale(question: &Value, now: &Value) -> Option<String> {
    let base = hall(json!({}));
    let plan = plan(&base, 2, question.clone());
    Study::new(base, plan.clone()).unwrap().changes(&hall(now.clone()), &plan).subject
}

#[test]
fn all_that_the_runs_depend_on_makes_every_kind_of_study_stale() {
    let edits = [
        (json!({ "level": { "player": { "at": [20, 6] } } }), "the level"),
        (json!({ "tuning": { "sight.fov": 50 } }), "the tuning"),
        (json!({ "machines": { "c1": { "disposition": "hostile" } } }), "c1’s disposition"),
        (json!({ "machines": { "c1": { "tuning": { "sight.fov": 50 } } } }), "c1’s own values"),
        (json!({ "script": [{ "t": 0, "do": "walk", "to": [4, 6] }] }), "the script"),
        (json!({ "dialogue": { "replace": true } }), "the lines"),
        (json!({ "seed": 9 }), "the seed"),
        (json!({ "seed": 9, "tuning": { "sight.fov": 50 } }), "the seed and the tuning"),
    ];
    for question in questions() {
        for (now, words) in &edits {
            assert_eq!(stale(&question, now).as_deref(), Some(*words), "{question}");
        }
    }
}

#[test]
fn what_no_run_reads_makes_none_stale() {
    let edits = [
        json!({}),
        json!({ "note": "Look at the door", "name": "Mine", "level": { "name": "Renamed" } }),
        json!({ "seconds": 5, "bot": "sneaker" }),
        json!({ "machines": { "c1": {} } }),
        json!({ "tuning": { "body.radius": Param::BodyRadius.info().default } }),
    ];
    for question in questions() {
        for now in &edits {
            assert_eq!(stale(&question, now), None, "{question} {now}");
        }
    }
}

#[test]
fn a_sweep_or_a_fit_outlasts_a_move_of_its_own_slider_and_no_other_change() {
    let applied = json!({ "tuning": { "sight.range": 7 } });
    let is_stale = questions().map(|question| stale(&question, &applied).is_some());
    assert_eq!(is_stale, [true, false, true, true, false]);

    let mut then_hostile = applied.clone();
    then_hostile["machines"] = json!({ "c1": { "disposition": "hostile" } });
    assert_eq!(stale(&questions()[4], &then_hostile).as_deref(), Some("c1’s disposition"));

    let has = |range| has_values(&hall(applied.clone()), &[(Param::SightRange, range)]).unwrap();
    assert!(has(7.0) && !has(8.0));
}

#[test]
fn bounds_matter_only_to_the_batch_that_checks_them() {
    let bounded = json!({ "bounds": [{ "metric": "captures", "max": 1 }] });
    let is_stale = questions().map(|question| stale(&question, &bounded).is_some());
    assert_eq!(is_stale, [true, false, false, false, false]);
}

#[test]
fn another_plan_is_another_question_but_another_b_is_another_tuning() {
    let base = hall(json!({}));
    let [_, sweep, compare, rank, _] = questions();
    let changes = |played: &Value, now: StudyPlan| {
        let study = Study::new(base.clone(), plan(&base, 2, played.clone())).unwrap();
        study.changes(&base, &now)
    };
    let bots = vec![custodian_model::BotKind::Runner];
    let longer = StudyPlan { seconds: 90.0, bots, ..plan(&base, 3, sweep.clone()) };
    let question = Some("the number of runs, the length of a run and who plays".into());
    assert_eq!(changes(&sweep, longer), StudyChanges { subject: None, question });

    let other = json!({ "kind": "sweep", "sliders": [{ "key": "sight.fov" }] });
    assert_eq!(changes(&sweep, plan(&base, 2, other)).question.unwrap(), "the question");

    let other = json!({ "kind": "rank", "metric": "longest_lull", "sliders": ["sight.range"] });
    assert_eq!(changes(&rank, plan(&base, 2, other)), StudyChanges::default());

    let other =
        json!({ "kind": "compare", "b": { "shared": { "sight.fov": 50 }, "machines": {} } });
    let subject = Some("the tuning".into());
    assert_eq!(changes(&compare, plan(&base, 2, other)), StudyChanges { subject, question: None });
}

#[test]
fn a_study_says_what_it_was_played_with() {
    let base = hall(json!({
        "level": { "name": "Hall" }, "seed": 7, "seconds": 12, "bot": "runner",
        "tuning": { "sight.range": 9 }, "machines": { "c1": { "disposition": "hostile" } },
    }));
    let [batch, sweep, compare, ..] = questions()
        .map(|question| Study::new(base.clone(), plan(&base, 4, question)).unwrap().conditions());
    assert_eq!(batch.summary, "Hall: 4 runs of 12 s, by the runner, from seed 7.");
    assert_eq!(batch.tunings, [["Sight: Range 9 m", "c1 is hostile"]]);
    assert_eq!(sweep.tunings, [["c1 is hostile"]]);
    assert_eq!(compare.tunings, [batch.tunings[0].clone(), Vec::new()]);
}

#[test]
fn the_page_is_told_of_sliders_and_metrics_by_their_labels() {
    let base = hall(json!({ "machines": { "c1": { "tuning": { "sight.range": 7 } } } }));
    let sweep = |span: Value| json!({ "kind": "sweep", "sliders": [span] });
    let fit = |target: Value| {
        let sliders = json!([{ "key": "sight.range" }]);
        json!({ "kind": "fit", "targets": [target], "sliders": sliders, "rounds": 1 })
    };
    for (question, words) in [
        (
            fit(json!({ "metric": "detection_rate" })),
            "the range for `Detection rate` needs a lower end, an upper end or both",
        ),
        (
            fit(json!({ "metric": "detection_rate", "min": 0.6, "max": 0.2 })),
            "the range for `Detection rate` has its lower end above its upper end",
        ),
        (
            sweep(json!({ "key": "sight.range", "from": 9, "to": 3 })),
            "`Sight: Range` must go from less to more, not 9 to 3",
        ),
    ] {
        let refusal = Study::new(base.clone(), plan(&base, 1, question)).err().unwrap();
        assert_eq!(with_labels(&refusal), words);
    }
    let question = sweep(json!({ "key": "sight.range" }));
    let study = Study::new(base.clone(), plan(&base, 1, question)).unwrap();
    assert!(with_labels(&study.warnings()[0]).contains("`Sight: Range`"));
}
