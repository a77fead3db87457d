//! Each tactic's name, and what it means.

use custodian_mind::{Band, Tactic};

/// A tactic's name in a list, such as "Pursue". `custodian why --not` takes it.
pub fn tactic_name(tactic: Tactic) -> &'static str {
    wording(tactic).name
}

/// What she is said to be doing, such as "Chasing the player".
pub fn tactic_doing(tactic: Tactic) -> &'static str {
    wording(tactic).doing
}

/// The same in a word or two, such as "chasing".
pub fn status_word(tactic: Tactic) -> &'static str {
    wording(tactic).status
}

/// What a tactic is, in a sentence.
pub fn tactic_help(tactic: Tactic) -> &'static str {
    wording(tactic).help
}

/// What all of a band's tactics are ways of, such as "stalking".
pub fn band(name: &str) -> &'static str {
    match Band::ALL.iter().find(|band| band.name() == name) {
        Some(Band::Patrol) => "patrolling",
        Some(Band::Investigate) => "investigating",
        Some(Band::Search) => "searching",
        Some(Band::Stalk) => "stalking",
        Some(Band::Support) => "helping others",
        Some(Band::Engage) | None => "confronting the player",
    }
}

struct Wording {
    name: &'static str,
    doing: &'static str,
    status: &'static str,
    help: &'static str,
}

fn wording(tactic: Tactic) -> Wording {
    match tactic {
        Tactic::Pursue => Wording {
            name: "Pursue",
            doing: "Chasing the player",
            status: "chasing",
            help: "She runs the player down",
        },
        Tactic::Challenge => Wording {
            name: "Challenge",
            doing: "Challenging the player",
            status: "challenging",
            help: "She stops and tells the player to stand still",
        },
        Tactic::Flee => Wording {
            name: "Flee",
            doing: "Running for cover",
            status: "fleeing",
            help: "She runs from the player",
        },
        Tactic::Observe => Wording {
            name: "Observe",
            doing: "Watching",
            status: "stalking",
            help: "She stands and watches, waiting to be noticed",
        },
        Tactic::Follow => Wording {
            name: "Shadow: follow",
            doing: "Following the player",
            status: "stalking",
            help: "She follows the player at a distance",
        },
        Tactic::Reposition => Wording {
            name: "Shadow: to a marker",
            doing: "Moving to a marker",
            status: "stalking",
            help: "She walks or relocates to a better place to watch from",
        },
        Tactic::Advance => Wording {
            name: "Shadow: advance",
            doing: "Advancing on the player",
            status: "stalking",
            help: "She walks slowly at the player",
        },
        Tactic::Ambush => Wording {
            name: "Ambush",
            doing: "Lying in wait",
            status: "stalking",
            help: "She hides by the doorway that she expects the player to take",
        },
        Tactic::Converse => Wording {
            name: "Converse",
            doing: "Talking with the player",
            status: "talking",
            help: "She stops to talk with a player who comes up to her",
        },
        Tactic::Routine => Wording {
            name: "Routine",
            doing: "Going about her work",
            status: "working",
            help: "She works at her stations in turn",
        },
        Tactic::Withdraw => Wording {
            name: "Withdraw",
            doing: "Slipping out of sight",
            status: "stalking",
            help: "She slips out of sight, to let the player breathe",
        },
        Tactic::Search => Wording {
            name: "Search",
            doing: "Searching",
            status: "searching",
            help: "She tries the places where the player could be by now",
        },
        Tactic::Inspect => Wording {
            name: "Inspect",
            doing: "Checking where the player last was",
            status: "checking",
            help: "She goes to where she last knew the player to be",
        },
        Tactic::Investigate => Wording {
            name: "Investigate",
            doing: "Investigating",
            status: "investigating",
            help: "She walks over to what she heard or glimpsed",
        },
        Tactic::Look => Wording {
            name: "Look",
            doing: "Turning to look",
            status: "looking",
            help: "She turns towards what she heard or glimpsed",
        },
        Tactic::Hunt => Wording {
            name: "Hunt",
            doing: "Hunting room by room",
            status: "hunting",
            help: "She checks room after room, with no evidence",
        },
        Tactic::Patrol => Wording {
            name: "Patrol",
            doing: "Patrolling",
            status: "patrolling",
            help: "She walks her route, or keeps to her post",
        },
        Tactic::Attack => Wording {
            name: "Attack",
            doing: "Attacking",
            status: "attacking",
            help: "She winds up and strikes",
        },
        Tactic::Capture => Wording {
            name: "Capture",
            doing: "Capturing the player",
            status: "capturing",
            help: "She takes the player, who wakes elsewhere",
        },
        Tactic::Answer => Wording {
            name: "Support",
            doing: "Answering a call",
            status: "responding",
            help: "She goes where a squad has called her",
        },
        Tactic::Form => Wording {
            name: "Form",
            doing: "Joining a formation",
            status: "in formation",
            help: "She takes her place in a formation",
        },
        Tactic::Lurk => Wording {
            name: "Lurk",
            doing: "Lurking outside a safe room",
            status: "lurking",
            help: "She waits outside a place that is closed to her",
        },
        Tactic::Relight => Wording {
            name: "Relight",
            doing: "Putting a light back on",
            status: "relighting",
            help: "She goes to the switch of a room that she found dark",
        },
        Tactic::Stage => Wording {
            name: "Stage",
            doing: "Going where she was cued",
            status: "on cue",
            help: "She goes to the marker that a beat has named, to be seen there",
        },
        Tactic::Dormant => Wording {
            name: "Dormant",
            doing: "Standing dormant",
            status: "dormant",
            help: "She perceives nothing and does nothing until she is woken",
        },
        Tactic::Obey => Wording {
            name: "Obey",
            doing: "Carrying out an order",
            status: "on an errand",
            help: "She walks to where the script has ordered her",
        },
    }
}
