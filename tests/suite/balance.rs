//! How the watchful Custodian plays against a lost, a heedless and a careful player. The full count is ignored by default:
//! `cargo test --release -p custodian-tests balance -- --ignored --nocapture`.

use crate::support::start;
use custodian_mind::{Activity, Band, FormationPhase, NoteKind, Reason, Source};
use custodian_model::{MachineId, TICKS_PER_SECOND, Tick};
use custodian_play::Playthrough;
use custodian_runtime::inspect::{Event, EventKind, Whereabouts};
use serde_json::json;
use std::collections::BTreeMap;

const BOTS: [&str; 3] = ["explorer", "runner", "veteran"];
const LENGTH: Tick = 300 * TICKS_PER_SECOND;

#[derive(Debug, Default)]
struct Tally {
    /// Sightings that open an encounter, and those that she answers with pursuit.
    first_sightings: u32,
    pursued: u32,
    /// The runs in which each occurs.
    activities: BTreeMap<&'static str, u32>,
    reached: BTreeMap<&'static str, u32>,
    captured: BTreeMap<&'static str, u32>,
    stunned: BTreeMap<&'static str, u32>,
    formed: BTreeMap<&'static str, u32>,
    escaped: BTreeMap<&'static str, u32>,
    faults: Vec<String>,
}

fn notes(play: &Playthrough, who: MachineId) -> impl Iterator<Item = (Tick, &NoteKind)> {
    play.journal().events().iter().filter_map(move |event| match event {
        Event { kind: EventKind::Mind(note), tick, .. } if event.who == Some(who) => {
            Some((*tick, note))
        }
        _ => None,
    })
}

/// Plays until the run ends or time is up. The audit tells of any machine that gets nowhere.
fn play_out(play: &mut Playthrough) {
    while play.tick() < LENGTH && play.world().runtime().outcome().is_none() {
        play.step();
    }
}

/// A flip is going from one activity to another, back, and there again within 3 s.
fn flips(play: &Playthrough, who: MachineId) -> Vec<String> {
    let changes = notes(play, who).filter_map(|(tick, note)| match note {
        NoteKind::Activity { from, to, .. } if from != to => Some((tick, *from, *to)),
        _ => None,
    });
    let changes: Vec<_> = changes.collect();
    let flipped = changes.windows(3).filter(|w| {
        (w[0].1, w[0].2) == (w[2].1, w[2].2) && w[2].0 - w[0].0 <= 3 * TICKS_PER_SECOND
    });
    flipped.map(|w| format!("flips {:?}", w[0])).collect()
}

/// Pursuit counts as her answer if it starts within a second of her first being sure.
fn count_first_sightings(play: &Playthrough, tally: &mut Tally) {
    let (mut seen, mut waiting) = (false, None);
    for (tick, note) in notes(play, MachineId::new(0)) {
        match note {
            NoteKind::Evidence { source: Source::Sight, confidence: 1.0, .. } if !seen => {
                (seen, waiting) = (true, Some(tick));
                tally.first_sightings += 1;
            }
            NoteKind::Activity { to: Activity::Pursue, .. } => {
                tally.pursued +=
                    u32::from(waiting.take().is_some_and(|since| tick - since <= TICKS_PER_SECOND));
            }
            NoteKind::Activity { tactic, .. } if tactic.band() == Band::Patrol => seen = false,
            _ => {}
        }
    }
}

fn tally(seeds: u64) -> Tally {
    let mut tally = Tally::default();
    for (seed, bot) in (1..=seeds).flat_map(|seed| BOTS.map(|bot| (seed, bot))) {
        let mut play = start(json!({ "level": "hospital", "bot": bot, "seed": seed }));
        play_out(&mut play);
        let machines = MachineId::all(play.world().machines().len());
        let mut faults = Vec::from_iter(machines.flat_map(|who| flips(&play, who)));
        faults.extend(play.violations().iter().map(|violation| format!("{violation:?}")));
        tally.faults.extend(faults.into_iter().map(|fault| format!("{bot} {seed}: {fault}")));
        count_first_sightings(&play, &mut tally);
        for activity in Activity::ALL {
            let occurs = notes(&play, MachineId::new(0))
                .any(|(_, note)| matches!(note, NoteKind::Activity { to, .. } if to == activity));
            *tally.activities.entry(activity.name()).or_default() += u32::from(occurs);
        }
        let reached = notes(&play, MachineId::new(0)).any(|(_, note)| {
            matches!(note, NoteKind::Activity { reason: Reason::ReachedPlayer, .. })
        });
        let occurs = |wanted: fn(&EventKind) -> bool| {
            u32::from(play.journal().events().iter().any(|event| wanted(&event.kind)))
        };
        *tally.captured.entry(bot).or_default() +=
            occurs(|kind| matches!(kind, EventKind::CaptureStarted { .. }));
        *tally.stunned.entry(bot).or_default() +=
            occurs(|kind| matches!(kind, EventKind::StunEnded(_)));
        *tally.formed.entry(bot).or_default() += occurs(
            |kind| matches!(kind, EventKind::Formation { note, .. } if note.phase == FormationPhase::Formed),
        );
        *tally.reached.entry(bot).or_default() += u32::from(reached);
        *tally.escaped.entry(bot).or_default() +=
            u32::from(play.world().player.whereabouts == Whereabouts::Escaped);
    }
    println!("{seeds} seeds for each bot: {tally:#?}");
    tally
}

fn assert_she_is_varied_and_sound(tally: &Tally) {
    assert!(tally.pursued * 2 <= tally.first_sightings);
    for activity in ["observe", "shadow", "ambush", "search", "pursue"] {
        assert!(tally.activities[activity] > 0, "no {activity}");
    }
    assert_eq!(tally.faults, [""; 0]);
    assert!(tally.escaped["veteran"] > 0);
}

#[test]
fn over_ten_seeds_she_is_varied_and_never_stuck() {
    assert_she_is_varied_and_sound(&tally(10));
}

#[test]
#[ignore = "slow"]
fn over_two_hundred_seeds_she_is_varied_never_stuck_and_punishes_carelessness() {
    let tally = tally(200);
    assert_she_is_varied_and_sound(&tally);
    for careless in ["explorer", "runner"] {
        assert!(tally.reached[careless] * 2 >= tally.reached["veteran"] * 3, "{careless}");
    }
}
