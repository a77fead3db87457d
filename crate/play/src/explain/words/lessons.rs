//! Her failures and what she has learnt, in words.

use super::opening;
use custodian_mind::{Attempt, Habit};
use custodian_model::OpeningId;
use custodian_runtime::inspect::Stage;

/// What went wrong, as a sentence.
pub fn setback(tried: Attempt) -> &'static str {
    match tried {
        Attempt::Ambush => "Her ambush caught nobody",
        Attempt::Watch => "She waited, and nothing came of it",
        Attempt::Retreat => "She withdrew, and the player stayed put",
        Attempt::Chase => "A chase came to nothing",
        Attempt::Blow => "Her blow missed",
        Attempt::Locker => "The player ducked into a locker",
        Attempt::Noise => "A noise had nobody behind it",
        Attempt::Beam => "A torch's beam led her to nobody",
        Attempt::Steps => "The steps kept ahead of her",
        Attempt::Door => "A door was shut in her face",
        Attempt::Detour => "She gave up a long walk",
        Attempt::Route => "She could not get there",
        Attempt::Look => "She looked, and saw nobody",
    }
}

/// What she does about it, if she has changed anything. `worn_out` means at `setback.limit`.
pub fn change_of_tactic(tried: Attempt, worn_out: bool) -> Option<&'static str> {
    Some(match tried {
        Attempt::Chase if worn_out => "She will chase faster and by ear, and barge through doors",
        Attempt::Chase => "She will chase for longer out of sight",
        Attempt::Detour => "She will finish the next long walk",
        _ if !worn_out => return None,
        Attempt::Ambush => "She lays no more ambushes",
        Attempt::Watch => "She closes in",
        Attempt::Retreat => "She stands her ground, and closes in",
        Attempt::Blow => "She lunges from now on",
        Attempt::Locker => "In a chase she will tear lockers open",
        Attempt::Noise => "She ignores clatter from now on",
        Attempt::Beam => "She ignores beams from now on",
        Attempt::Steps => "She will give chase by ear",
        Attempt::Door => "She barges through doors",
        Attempt::Route => "She stops trying",
        Attempt::Look => "She stops turning to sounds",
    })
}

/// Such as "once" or "3 times".
pub fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

/// What one who is sure of a habit does about it.
pub fn use_of_habit(habit: Habit) -> &'static str {
    match habit {
        Habit::Lockers => "She opens more lockers",
        Habit::Decoys => "She trusts clatter less",
        Habit::Door => "She expects the player there",
    }
}

/// What the player does, to follow "the player".
pub fn habit(habit: Habit, door: Option<OpeningId>, stage: &Stage) -> String {
    match (habit, door) {
        (Habit::Lockers, _) => "hides in lockers".into(),
        (Habit::Decoys, _) => "uses decoys".into(),
        (Habit::Door, Some(door)) => format!("uses {}", opening(door, stage)),
        (Habit::Door, None) => "uses one door".into(),
    }
}
