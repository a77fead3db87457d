//! Holds each worked case in `docs/embedding.md` to the code. The values are those of the frozen
//! tuning file, so a change to the defaults does not move them.

use custodian_mind::{
    Body, Brief, Dice, Floor, Mind, Percepts, Question, Sight, Sighting, Sound, Term, Timbre,
    hearing, vision,
};
use custodian_model::tuning_file::TuningFile;
use custodian_model::{Disposition, NoFiles, Param, Setting, Source, Tuning};
use glam::Vec2;
use std::sync::Arc;

fn tuning() -> Tuning {
    let text = include_str!("../../examples/tiny_game/tuning.json");
    let mut file = TuningFile::read(&Source::new("tuning", text)).unwrap();
    // Otherwise she would withdraw, which starts her patience afresh.
    file.set("pressure.near_rate", Setting::Number(0.0)).unwrap();
    file.of_disposition(Disposition::Watchful)
}

#[track_caller]
fn shown(case: String) {
    let docs = include_str!("../../../../docs/embedding.md");
    let docs = docs.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(docs.contains(&case), "docs/embedding.md should say: {case}");
}

/// Two rooms in a row, with a curtain across the first, and a marker in the second.
fn floor(door: &str) -> Floor {
    let level = format!(
        r#"{{ "format": "custodian-level", "version": 1, "player": {{ "at": [4, 2] }},
        "rooms": [{{ "id": "a", "polygon": [[0,0],[10,0],[10,4],[0,4]] }},
                  {{ "id": "b", "polygon": [[10,0],[30,0],[30,4],[10,4]] }}],
        "openings": [{{ "id": "way", "from": [10,1], "to": [10,3], "kind": "{door}" }}],
        "walls": [{{ "id": "curtain", "points": [[6,0],[6,4]], "material": "curtain" }}],
        "markers": [{{ "id": "m", "at": [13, 2], "kind": "corner" }}] }}"#
    );
    let level = custodian_model::load(Source::new("level", &level), &NoFiles).unwrap().setup.level;
    Floor::bake(&level, 0.35).unwrap()
}

/// She stands at x = 19, and perceives the same on each of these ticks.
fn after(ticks: u32, sight: Sight, sounds: &[Sound]) -> Mind {
    let brief = Brief { nature: Disposition::Watchful, ..Brief::default() };
    let mut mind = Mind::new(Arc::new(floor("archway")), brief, tuning(), Dice::default());
    let body = Body { at: Vec2::new(19.0, 2.0), ..Body::default() };
    for now in 1..=ticks {
        let percepts = Percepts { now, body, sight, sounds: sounds.into(), ..Percepts::default() };
        mind.think(&percepts, &mut |_: Question| false);
    }
    mind
}

fn seen_at(x: f32) -> Sight {
    let facing = std::f32::consts::PI;
    Sight::Confirmed(Sighting { at: Vec2::new(x, 2.0), facing, velocity: Vec2::ZERO })
}

#[test]
fn sight() {
    let tuning = tuning();
    let crouching = vision::Showing { crouched: true, ..vision::Showing::standing(0.5) };
    let range = vision::range(&tuning, 45f32.to_radians(), crouching);
    shown(format!("12 × 0.5 × 0.6 × 0.75 = **{range:.1} m**"));
    let kept = vision::range(&tuning, 0.0, crouching) + tuning[Param::SightLoseMargin];
    shown(format!("12 × 0.6 × 0.75 + 3 = **{kept:.1} m**"));
    let time = vision::confirm_time(&tuning, 2.4, crouching);
    shown(format!("0.75 × 1.04 × 1.5 × 1.5 = **{time:.3} s**"));
    let Sight::Confirmed(player) = seen_at(0.0) else { unreachable!() };
    let mut eyes = vision::Eyes::default();
    let sights = [(); 99].map(|()| eyes.look(&tuning, Some((player, time)), false));
    let first = |is: fn(&Sight) -> bool| sights.iter().position(is).unwrap() + 1;
    let (glimpse, sure) =
        (first(|it| *it != Sight::Nothing), first(|it| matches!(it, Sight::Confirmed(_))));
    shown(format!("a glimpse on tick **{glimpse}**, and is sure on tick **{sure}**"));
}

#[test]
fn hearing() {
    let (tuning, floor, at) = (tuning(), floor("door"), Vec2::new(7.0, 2.0));
    let (range, muffle) = (hearing::range(&tuning, 22.0, false), tuning[Param::NoiseDoorMuffle]);
    let left =
        floor.space.hear(at, range, Vec2::new(14.0, 2.0), &floor.doors, muffle).unwrap().remaining;
    shown(format!("(22 − 3) × 0.33 − 4 = **{left:.2} m**"));
    let loudness = hearing::loudness(left, range);
    shown(format!("{left:.2} / 22 = **{loudness:.3}**"));
    let mind = after(1, Sight::Nothing, &[Sound { at, loudness, timbre: Timbre::Clatter }]);
    shown(format!(
        "0.4 + 0.15 × {loudness:.3} = **{:.3}**",
        mind.evidence().next().unwrap().confidence
    ));
    let mut dice = Dice::default();
    let worst = (0..5000)
        .map(|_| hearing::error(&tuning, loudness, &mut dice).length())
        .fold(0.0, f32::max);
    shown(format!("1.5 × {:.3} = **{worst:.1} m**", 1.0 - loudness));
}

#[test]
fn evidence_decay() {
    let (mind, tuning) = (after(1, seen_at(14.0), &[]), tuning());
    let confidence =
        |seconds: u32| mind.evidence().next().unwrap().confidence_at(1 + seconds * 30, &tuning);
    shown(format!("1 × (1 − 30 / 75) = **{:.1}**", confidence(30)));
    let faded =
        (0..).find(|seconds| confidence(*seconds) < tuning[Param::StalkMinConfidence]).unwrap();
    shown(format!("below `stalk.min_confidence`, 0.15, within **{faded} s**"));
}

#[test]
fn urge() {
    let urge = after(901, seen_at(14.5), &[]).urge();
    shown(format!("0.2 + (5.4 − 4.5) / 3.6 + 30 / 120 = **{urge:.2}**"));
}

#[test]
fn marker_score() {
    let mind = after(1, seen_at(4.0), &[]);
    let score =
        mind.survey(&mut |it: Question| !matches!(it, Question::Clear { .. })).markers[0].score;
    let term = |term: Term| score.term(term) / tuning()[term.weight()];
    let [distance, navigation] = [Term::Distance, Term::Navigation].map(term);
    shown(format!("exp(−(2 / 7)²) = {distance:.2}"));
    shown(format!("min(1, (15 + 9 − 6) / 12) / (1 + 6 / 24) = {navigation:.2}"));
    let others =
        [Term::Visibility, Term::Reveal, Term::Recent, Term::Occupancy, Term::View].map(term);
    assert_eq!(others, [1.0, 1.0, 0.0, -1.0, 0.0]);
    shown(format!(
        "2 × {distance:.2} + 2 × 1 + 1 × {navigation:.2} + 2.5 × 1 − 1 × 1 = **{:.2}**",
        score.total()
    ));
}
