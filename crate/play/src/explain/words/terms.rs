//! A phrase for each of the mind's names.

use custodian_mind::{Activity, Failure, Purpose, Reason, Source, Tactic, Term};
use custodian_model::MachineKind;

/// A clause that can follow "because".
pub fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Sighted => "she saw the player",
        Reason::Glimpsed => "she glimpsed something",
        Reason::Heard => "she heard something",
        Reason::DoorMoved => "she saw a door move",
        Reason::FoundDark => "she found a room dark",
        Reason::LightChanged => "a light changed before her eyes",
        Reason::SawBeam => "she saw a torch's beam",
        Reason::ShutOut => "her evidence is in a place that is closed to her",
        Reason::CameOut => "her evidence has left the closed place",
        Reason::Outwaited => "she had lurked for long enough",
        Reason::Staged => "she was cued to a marker",
        Reason::Activated => "she was woken",
        Reason::Deactivated => "she was made dormant",
        Reason::Restless => "it has been quiet for too long",
        Reason::KeptAway => "the player came, but kept away from her ambush",
        Reason::Touched => "the player touched her",
        Reason::Told => "she was given a report",
        Reason::Shared => "she accepted a colleague's report",
        Reason::SawTheft => "she saw the player steal",
        Reason::SawHide => "she saw the player hide",
        Reason::ItemMissing => "she found an item gone",
        Reason::Approached => "the player came up to her",
        Reason::Pressure => "the pressure reached its limit",
        Reason::AmbushExpired => "nobody came to her ambush in time",
        Reason::WalkedOff => "the player walked off",
        Reason::Ordered => "she was given an order",
        Reason::Provoked => "her urge to strike reached its limit",
        Reason::Noticed => "she saw the player facing her",
        Reason::BeatOver => "she has held the player's gaze for long enough",
        Reason::LostSight => "she lost sight of the player",
        Reason::Arrived => "she reached her marker",
        Reason::Relocated => "she relocated",
        Reason::InCover => "she has lain low for long enough",
        Reason::CaughtUp => "she is as near as she wants to be",
        Reason::EvidenceMoved => "her evidence has moved away",
        Reason::EvidenceFaded => "her evidence has faded",
        Reason::OutOfPatience => "her patience has run out",
        Reason::Looked => "she has had her look",
        Reason::NothingThere => "she found nothing there",
        Reason::SearchTimedOut => "her search ran out of time",
        Reason::ReachedPlayer => "she reached the player",
        Reason::Missed => "her attack failed",
        Reason::BrokeFree => "the player broke free",
        Reason::StunOver => "the stun wore off",
        Reason::Subdued => "the player did not break free",
        Reason::CaptureOver => "her capture is over",
        Reason::SawCapture => "she saw the player captured",
        Reason::OutOfCharge => "she has no charge left",
        Reason::Mustered => "her maniple assigned one",
        Reason::Dismissed => "her formation is over",
        Reason::Called => "she accepted a call for support",
        Reason::MoveFailed => "she could not get there",
        Reason::TimeUp => "her last task ran its time",
        Reason::Finished => "she finished her last task",
        Reason::CooledDown => "nothing more has happened",
        Reason::Retuned => "her tuning changed",
        Reason::Unloaded => "her zone was unloaded",
        Reason::Destroyed => "she was destroyed",
    }
}

/// The same, for what follows an activity. It says which wait was over.
pub fn reason_after(ended: Option<Activity>, why: Reason) -> &'static str {
    match ended.filter(|_| why == Reason::TimeUp) {
        Some(Activity::Observe) => "she had watched for long enough",
        Some(Activity::Stage) => "her time on the stage was up",
        Some(Activity::Shadow) => "she had shadowed for long enough",
        Some(Activity::Withdraw) => "she did not reach cover in time",
        Some(Activity::Investigate | Activity::Inspect | Activity::Support) => {
            "it was taking too long to get there"
        }
        Some(Activity::Patrol | Activity::Routine) => "she had been on her round for long enough",
        Some(Activity::Challenge | Activity::Pursue | Activity::Flee) => {
            "she had been engaged for long enough to think again"
        }
        _ => reason(why),
    }
}

/// Changes "she" to "it" in one of our phrases, unless the machine is a Custodian. Not for users'
/// text.
pub fn about(kind: MachineKind, phrase: &str) -> String {
    if kind == MachineKind::Custodian {
        return phrase.into();
    }
    let mut words: Vec<&str> = phrase.split(' ').collect();
    let last = words.len() - 1;
    for (i, word) in words.iter_mut().enumerate() {
        *word = match *word {
            "she" => "it",
            "She" => "It",
            "Her" => "Its",
            "her" if i == last => "it",
            "her" => "its",
            other => other,
        };
    }
    words.join(" ")
}

/// A tactic's name in a list, such as "Pursue".
pub fn tactic_name(tactic: Tactic) -> &'static str {
    name_and_doing(tactic).0
}

/// What she is said to be doing, such as "Pursuing".
pub fn tactic_doing(tactic: Tactic) -> &'static str {
    name_and_doing(tactic).1
}

fn name_and_doing(tactic: Tactic) -> (&'static str, &'static str) {
    match tactic {
        Tactic::Pursue => ("Pursue", "Pursuing"),
        Tactic::Challenge => ("Challenge", "Challenging the player"),
        Tactic::Flee => ("Flee", "Running for cover"),
        Tactic::Observe => ("Observe", "Observing"),
        Tactic::Follow => ("Shadow: follow", "Following"),
        Tactic::Reposition => ("Shadow: to a marker", "Moving to a marker"),
        Tactic::Advance => ("Shadow: advance", "Advancing on the player"),
        Tactic::Ambush => ("Ambush", "Lying in wait"),
        Tactic::Converse => ("Converse", "Talking with the player"),
        Tactic::Routine => ("Routine", "Going about her work"),
        Tactic::Withdraw => ("Withdraw", "Slipping out of sight"),
        Tactic::Search => ("Search", "Searching"),
        Tactic::Inspect => ("Inspect", "Inspecting the last known place"),
        Tactic::Investigate => ("Investigate", "Investigating"),
        Tactic::Look => ("Look", "Looking"),
        Tactic::Hunt => ("Hunt", "Hunting room by room"),
        Tactic::Patrol => ("Patrol", "Patrolling"),
        Tactic::Attack => ("Attack", "Attacking"),
        Tactic::Capture => ("Capture", "Capturing the player"),
        Tactic::Answer => ("Support", "Answering a call"),
        Tactic::Form => ("Form", "Taking a slot"),
        Tactic::Lurk => ("Lurk", "Lurking outside"),
        Tactic::Relight => ("Relight", "Putting a light back on"),
        Tactic::Stage => ("Stage", "Taking the stage"),
        Tactic::Dormant => ("Dormant", "Standing dormant"),
        Tactic::Obey => ("Obey", "Carrying out an order"),
    }
}

/// What she perceived or was told. A sighting that is not `sure` is a glimpse.
pub fn evidence(source: Source, sure: bool) -> &'static str {
    match source {
        Source::Sight if sure => "Saw the player",
        Source::Sight => "Glimpsed something",
        Source::Sound => "Heard something",
        Source::Touch => "Felt the player",
        Source::Door => "Saw a door move",
        Source::Light => "Took a light for a sign of someone",
        Source::Shared => "A colleague saw the player",
        Source::Scripted => "Was told of something",
    }
}

/// Where a move leads, to follow "to".
pub fn purpose(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::RoutePoint => "a point on her route",
        Purpose::Post => "her post",
        Purpose::CheckRoom => "a room to check",
        Purpose::Evidence => "her evidence",
        Purpose::SearchPoint => "a likely hiding place",
        Purpose::Station => "her station",
        Purpose::Slot => "her part of the search",
        Purpose::Locker => "a locker",
        Purpose::Ambush => "a hiding place",
        Purpose::Marker => "a marker",
        Purpose::Follow => "the player's trail",
        Purpose::Advance | Purpose::Chase => "the player",
        Purpose::Cover => "cover",
        Purpose::Formation => "a slot",
        Purpose::Call => "the place of a call",
        Purpose::Switch => "a switch",
        Purpose::Order => "the place ordered",
    }
}

/// Why a move did not arrive.
pub fn failure(failure: Failure) -> &'static str {
    match failure {
        Failure::NoBody => "she has no body",
        Failure::CannotMove => "she cannot move",
        Failure::OffMesh => "off the walkable mesh",
        Failure::NoPath => "no path",
        Failure::PartialPath => "the path stops short",
        Failure::OwnedByAnother => "another owner has her body",
        Failure::Blocked => "blocked",
        Failure::TimedOut => "timed out",
        Failure::Superseded => "superseded",
        Failure::RunEnded => "the run ended",
    }
}

/// The name of one part of a marker's score.
pub fn term(term: Term) -> &'static str {
    term.weight().info().label
}
