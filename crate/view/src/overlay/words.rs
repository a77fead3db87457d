//! What labels on the plan call a machine's doings.

use custodian_mind::{Activity, Source};

/// To follow her name, such as "patrolling".
pub fn activity(activity: Activity) -> &'static str {
    match activity {
        Activity::Patrol => "patrolling",
        Activity::Routine => "working",
        Activity::Converse => "talking",
        Activity::Hunt => "hunting",
        Activity::Look => "looking",
        Activity::Investigate => "investigating",
        Activity::Inspect => "checking",
        Activity::Search => "searching",
        Activity::Observe => "watching",
        Activity::Shadow => "shadowing",
        Activity::Ambush => "lying in wait",
        Activity::Withdraw => "slipping away",
        Activity::Challenge => "challenging",
        Activity::Pursue => "chasing",
        Activity::Attack => "attacking",
        Activity::Capture => "capturing",
        Activity::Support => "helping",
        Activity::Flee => "fleeing",
        Activity::Lurk => "lurking",
        Activity::Relight => "relighting",
        Activity::Stage => "on cue",
        Activity::Dormant => "dormant",
    }
}

/// How she came by a piece of evidence, to come before its age.
pub fn evidence(source: Source) -> &'static str {
    match source {
        Source::Sight => "seen here",
        Source::Sound => "heard here",
        Source::Touch => "felt here",
        Source::Door => "door moved",
        Source::Light => "light noticed",
        Source::Shared | Source::Scripted => "reported here",
    }
}
