use super::*;

fn exported() -> Tuning {
    Tuning::from_json(EXPORTED).unwrap()
}

fn story(tuning: &Tuning, seed: u64) -> String {
    play(tuning, seed).unwrap().0.story.join("\n")
}

#[test]
fn it_gets_a_ring_a_capture_a_locker_search_and_lines_in_that_order() {
    let stages = [
        "The ring is formed",
        "The player cannot move",
        "The player cannot look",
        "The screen is black",
        "The player wakes",
        "The screen is clear",
        "The player can move",
        "The player can look",
        "The player hides",
        "She opens the locker",
        "The player is turned out",
        "The player wakes",
    ];
    for seed in 1..=4 {
        let story = story(&exported(), seed);
        let mut rest = story.as_str();
        for stage in stages {
            let found = rest.split_once(stage);
            rest = found.unwrap_or_else(|| panic!("seed {seed} lacks `{stage}`:\n{story}")).1;
        }
        assert!(story.contains("Custodian: “") && story.contains("BOB"), "{story}");
    }
}

#[test]
fn the_tuning_is_what_drives_them() {
    let mut tuning = exported();
    assert_ne!(tuning, Tuning::default());
    tuning.set("engage.combat_allowed", 0.0).unwrap();
    tuning.set("speech.allowed", 0.0).unwrap();
    let story = story(&tuning, 1);
    assert!(story.contains("The ring is formed"), "{story}");
    assert!(!story.contains("cannot move") && !story.contains('“'), "{story}");
}

#[test]
fn its_tape_replays_to_its_hash_under_the_audit() {
    for seed in 1..=4 {
        let (game, tape) = play(&exported(), seed).unwrap();
        let tape = Tape::from_bytes(&tape.to_bytes()).unwrap();
        assert_eq!(tape.replay().unwrap().hash(), game.runtime.hash());
        assert_eq!(custodian_audit::audit_tape(&tape).unwrap(), [], "seed {seed}");
        assert!(tape.steps().iter().any(|step| !step.refusals.is_empty()), "the steam hid nothing");
    }
}
