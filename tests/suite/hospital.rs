//! The hospital as it ships, over many seeds. The full counts are ignored by default:
//! `cargo test --release -p custodian-tests -- --ignored --nocapture`.

use crate::support::{hospital, run_for};
use custodian_mind::{Band, NoteKind};
use custodian_model::{MachineId, MarkerKind, seconds};
use custodian_play::explain::inspection::MarkerStatus;
use custodian_runtime::inspect::EventKind;
use custodian_space::Access;
use std::collections::BTreeSet;
use wasm_bindgen_test::wasm_bindgen_test;

#[derive(Debug, Default)]
struct Opening {
    stalks_in_a_minute: u64,
    and_relocates: u64,
    discovered: u64,
    violations: usize,
}

fn first_three_minutes(seeds: u64) -> Opening {
    let mut tally = Opening::default();
    for seed in 1..=seeds {
        let mut play = hospital(seed);
        run_for(&mut play, 180.0);
        play.end();
        let events = play.journal().events();
        let within = |limit: f32, wanted: fn(&EventKind) -> bool| {
            events.iter().any(|event| seconds(event.tick) <= limit && wanted(&event.kind))
        };
        let stalks = within(
            60.0,
            |kind| matches!(kind, EventKind::Mind(NoteKind::Activity { tactic, .. }) if tactic.band() == Band::Stalk),
        );
        let relocates =
            within(180.0, |kind| matches!(kind, EventKind::Mind(NoteKind::Relocated { .. })));
        tally.stalks_in_a_minute += u64::from(stalks);
        tally.and_relocates += u64::from(stalks && relocates);
        tally.discovered +=
            u64::from(within(180.0, |kind| matches!(kind, EventKind::Discovered { .. })));
        tally.violations += play.violations().len();
    }
    tally
}

fn assert_she_haunts_it(seeds: u64) {
    let tally = first_three_minutes(seeds);
    println!("{seeds} seeds: {tally:?}");
    assert!(tally.and_relocates * 100 >= seeds * 80, "{tally:?}");
    assert!(tally.discovered * 2 >= seeds, "{tally:?}");
    assert_eq!(tally.violations, 0);
}

#[test]
fn in_most_of_ten_seeds_she_stalks_relocates_and_is_discovered() {
    assert_she_haunts_it(10);
}

#[test]
#[ignore = "slow"]
fn in_most_of_a_hundred_seeds_she_stalks_relocates_and_is_discovered() {
    assert_she_haunts_it(100);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_first_half_minute_shows_a_stalk_and_several_kinds_of_rejection() {
    let mut play = hospital(1);
    let mut most_reasons = 0;
    for _ in 0..30 {
        run_for(&mut play, 1.0);
        if play.world().machines()[0].mind.tactic().band() == Band::Stalk {
            let markers = play.inspect(MachineId::new(0)).unwrap().markers;
            let rejected = markers.iter().filter(|marker| marker.status == MarkerStatus::Rejected);
            most_reasons = most_reasons
                .max(rejected.map(|marker| marker.reasons[0]).collect::<BTreeSet<_>>().len());
        }
    }
    assert!(most_reasons >= 4, "{most_reasons} different reasons at once");
}

#[wasm_bindgen_test(unsupported = test)]
fn the_hospital_is_large_varied_and_free_of_warnings() {
    let source = custodian_model::shipped::level("hospital").unwrap();
    let loaded = custodian_play::open(source, &custodian_model::NoFiles).unwrap();
    assert_eq!(loaded.warnings, []);
    let level = &loaded.setup.level;
    assert!(level.rooms.len() >= 20 && level.rooms.iter().all(|room| room.name.is_some()));
    assert!(level.zones().len() >= 3 && level.markers.len() >= 40);
    for kind in [MarkerKind::Door, MarkerKind::Corner, MarkerKind::Alcove, MarkerKind::Sightline] {
        assert!(level.markers.iter().any(|marker| marker.kind == kind), "no {kind:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_walkable_spot_in_the_hospital_can_be_reached_once_it_is_unlocked() {
    let play = hospital(1);
    let (world, floor) = (play.world(), &play.world().stage.floor);
    let distances = floor.space.distances(world.player.at, Access { doors: &[], ..world.access() });
    for cell in &floor.cells {
        assert!(distances.to(&floor.space, cell.at).is_some(), "{} is cut off", cell.at);
    }
}
