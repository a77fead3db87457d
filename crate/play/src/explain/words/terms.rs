//! A phrase for each of the mind's names.

use custodian_mind::{Activity, Failure, Owner, Purpose, Reason, Source, Term};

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
        Reason::ShutOut => "she thinks that the player is where she may not go",
        Reason::CameOut => "she thinks that the player has come out",
        Reason::Outwaited => "she had lurked for long enough",
        Reason::Staged => "she was given her cue",
        Reason::Activated => "she was woken",
        Reason::Deactivated => "she was made dormant",
        Reason::Restless => "it has been quiet for too long",
        Reason::KeptAway => "the player came, but kept away from her ambush",
        Reason::Touched => "the player touched her",
        Reason::Told => "she was told where to look",
        Reason::Shared => "a colleague told her where the player was",
        Reason::SawTheft => "she saw the player steal",
        Reason::SawHide => "she saw the player hide",
        Reason::ItemMissing => "she found an item gone",
        Reason::Approached => "the player came up to her",
        Reason::Pressure => "she has pressed the player for long enough",
        Reason::AmbushExpired => "nobody came to her ambush in time",
        Reason::WalkedOff => "the player walked off",
        Reason::Ordered => "she was given an order",
        Reason::Provoked => "she can no longer resist striking",
        Reason::Noticed => "she saw the player facing her",
        Reason::BeatOver => "she has held the player's gaze for long enough",
        Reason::LostSight => "she lost sight of the player",
        Reason::Arrived => "she reached her marker",
        Reason::Relocated => "she relocated",
        Reason::InCover => "she has lain low for long enough",
        Reason::CaughtUp => "she has caught up with the player",
        Reason::EvidenceMoved => "she thinks that the player has moved on",
        Reason::EvidenceFaded => "the trail has gone cold",
        Reason::OutOfPatience => "her patience has run out",
        Reason::Looked => "she has had a look from where she stood",
        Reason::NothingThere => "she found nothing there",
        Reason::SearchTimedOut => "she searched and found nobody",
        Reason::ReachedPlayer => "she reached the player",
        Reason::Missed => "her attack failed",
        Reason::BrokeFree => "the player broke free",
        Reason::StunOver => "the stun wore off",
        Reason::Subdued => "the player did not break free",
        Reason::CaptureOver => "she has finished capturing the player",
        Reason::SawCapture => "she saw the player captured",
        Reason::OutOfCharge => "she has no charge left",
        Reason::Mustered => "her squad is forming up",
        Reason::Dismissed => "her formation has broken up",
        Reason::Called => "she was called to help",
        Reason::MoveFailed => "she could not get there",
        Reason::TimeUp => "she had waited for long enough",
        Reason::Finished => "she had finished what she was doing",
        Reason::CooledDown => "nothing more has happened",
        Reason::Retuned => "one of her sliders was moved",
        Reason::Unloaded => "her zone was unloaded",
        Reason::Destroyed => "she was destroyed",
    }
}

/// The same, for what follows an activity. It says which wait was over.
pub fn reason_after(ended: Option<Activity>, why: Reason) -> &'static str {
    match ended.filter(|_| why == Reason::TimeUp) {
        Some(Activity::Observe) => "she watched, and nothing came of it",
        Some(Activity::Stage) => "she had stood on her cue for long enough",
        Some(Activity::Shadow) => "she had shadowed the player for long enough",
        Some(Activity::Withdraw) => "she did not reach cover in time",
        Some(Activity::Investigate | Activity::Inspect | Activity::Support) => {
            "it was taking too long to get there"
        }
        Some(Activity::Patrol | Activity::Routine) => "she had been on her round for long enough",
        Some(Activity::Challenge | Activity::Pursue | Activity::Flee) => {
            "the confrontation had dragged on"
        }
        _ => reason(why),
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
        Source::Light => "Noticed a light",
        Source::Shared => "Was told of the player",
        Source::Scripted => "Was told of something",
    }
}

/// Where a move leads, to follow "heading for".
pub fn purpose(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::RoutePoint => "a point on her route",
        Purpose::Post => "her post",
        Purpose::CheckRoom => "a room to check",
        Purpose::Evidence => "the spot that she suspects",
        Purpose::SearchPoint => "a likely hiding place",
        Purpose::Station => "her station",
        Purpose::Slot => "her part of the search",
        Purpose::Locker => "a locker",
        Purpose::Ambush => "a hiding place",
        Purpose::Marker => "a marker",
        Purpose::Follow => "the player's trail",
        Purpose::Advance | Purpose::Chase => "the player",
        Purpose::Cover => "cover",
        Purpose::Formation => "her place in a formation",
        Purpose::Call => "the spot that she was called to",
        Purpose::Switch => "a switch",
        Purpose::Order => "the spot that she was ordered to",
    }
}

/// Who or what a move is for, such as "to patrol" or "for the script".
pub fn move_owner(owner: Owner) -> String {
    match owner {
        Owner::Activity(Activity::Routine) => "for work".into(),
        Owner::Activity(Activity::Stage) => "for a cue".into(),
        Owner::Activity(Activity::Support) => "for a call".into(),
        Owner::Activity(activity) => format!("to {}", activity.name()),
        Owner::Script => "for the script".into(),
        Owner::Maniple => "for the squad".into(),
    }
}

/// Why a move did not arrive.
pub fn failure(failure: Failure) -> &'static str {
    match failure {
        Failure::NoBody => "she has no body",
        Failure::CannotMove => "she cannot move",
        Failure::OffMesh => "no body can stand there",
        Failure::NoPath => "no way leads there",
        Failure::PartialPath => "the way stops short of it",
        Failure::OwnedByAnother => "something else is already moving her",
        Failure::Blocked => "her way is blocked",
        Failure::TimedOut => "it took too long",
        Failure::Superseded => "she was sent elsewhere",
        Failure::RunEnded => "the run ended",
    }
}

/// The name of one part of a marker's score.
pub fn term(term: Term) -> &'static str {
    term.weight().info().label
}
