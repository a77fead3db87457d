//! The triggers that the form offers. A file may hold any other pattern, which is kept as it is.

use super::wording::Part::Words;
use super::wording::{Holds, MACHINE, Part, Wording, any, blank, metres, optional, seconds};
use crate::piece::{List, Piece};
use crate::subject::Subject;
use custodian_runtime::Alert;

const WHO: Part = optional("/who", "Machine", MACHINE, "any machine");
const DOOR: Part = optional("/door", "Door", Holds::Name(Subject::Doors), "any door");

/// No line matches it. A beat is left with it when what it waited for is deleted, and so keeps its
/// actions.
pub const NOTHING: Wording =
    Wording { lead: "nothing (never)", fixed: r#"{"event":"frame","t":{"max":-1}}"#, parts: &[] };

pub const TIME: Wording = Wording {
    lead: "the run has lasted",
    fixed: r#"{"event":"frame"}"#,
    parts: &[blank("/t/min", "Time", seconds(10.0))],
};

/// For a piece, the first that can name it is the likeliest.
pub static TRIGGERS: &[Wording] = &[
    Wording {
        lead: "the player takes",
        fixed: r#"{"event":"stole"}"#,
        parts: &[optional("/item", "Item", any(List::Items), "any item")],
    },
    Wording {
        lead: "the player enters",
        fixed: r#"{"event":"entered"}"#,
        parts: &[blank("/room", "Room", any(List::Rooms))],
    },
    Wording {
        lead: "the player comes near",
        fixed: r#"{"event":"frame"}"#,
        parts: &[
            blank("/player/at/near", "Spot", Holds::Spot),
            optional("/player/storey", "Storey", Holds::Storey, "on any storey"),
            Words("within"),
            blank("/player/at/within", "Distance", metres(2.0)),
        ],
    },
    Wording {
        lead: "the player reaches",
        fixed: r#"{"event":"frame"}"#,
        parts: &[blank("/player/storey", "Storey", any(List::Storeys))],
    },
    Wording {
        lead: "the player goes into",
        fixed: r#"{"event":"connector","state":"entered","who":null}"#,
        parts: &[blank("/connector", "Connector", any(List::Connectors))],
    },
    Wording {
        lead: "the player uses",
        fixed: r#"{"event":"used"}"#,
        parts: &[optional("/prop", "Prop", Holds::Name(Subject::UsableProps), "any prop")],
    },
    Wording {
        lead: "the player opens",
        fixed: r#"{"event":"door","state":"open","who":null}"#,
        parts: &[DOOR],
    },
    Wording { lead: "the player unlocks", fixed: r#"{"event":"key_used"}"#, parts: &[DOOR] },
    Wording {
        lead: "the player hides in",
        fixed: r#"{"event":"hid"}"#,
        parts: &[optional("/locker", "Locker", any(List::Lockers), "any locker")],
    },
    Wording {
        lead: "the player's torch goes",
        fixed: r#"{"event":"torch"}"#,
        parts: &[blank("/on", "Torch", Holds::Flag(["on", "off"]))],
    },
    Wording {
        lead: "the player is seen by",
        fixed: r#"{"event":"evidence","source":"sight"}"#,
        parts: &[WHO],
    },
    Wording {
        lead: "the player discovers",
        fixed: r#"{"event":"discovered"}"#,
        parts: &[WHO, Words("at"), optional("/marker", "Marker", any(List::Markers), "any marker")],
    },
    Wording {
        lead: "the player is captured by",
        fixed: r#"{"event":"capture_started"}"#,
        parts: &[WHO],
    },
    Wording {
        lead: "the player wakes at",
        fixed: r#"{"event":"woke"}"#,
        parts: &[optional("/wake_point", "Wake point", any(List::WakePoints), "any wake point")],
    },
    Wording {
        lead: "the player leaves by",
        fixed: r#"{"event":"escaped"}"#,
        parts: &[optional("/exit", "Exit", any(List::Exits), "any exit")],
    },
    Wording {
        lead: "the alert level of",
        fixed: r#"{"event":"alert"}"#,
        parts: &[
            WHO,
            Words("becomes"),
            blank("/to", "Alert", Holds::Word(Alert::WORDS.names, Alert::WORDS.names[0])),
        ],
    },
    Wording {
        lead: "a door is opened by",
        fixed: r#"{"event":"door","state":"open"}"#,
        parts: &[optional("/who", "Machine", MACHINE, "anyone"), Words("and it is"), DOOR],
    },
    Wording {
        lead: "the beat",
        fixed: r#"{"event":"beat"}"#,
        parts: &[
            blank("/beat", "Beat", any(List::Beats)),
            Words("has"),
            blank("/outcome", "Outcome", Holds::Word(&["fired", "landed", "missed"], "fired")),
        ],
    },
    Wording {
        lead: "the objective",
        fixed: r#"{"event":"objective"}"#,
        parts: &[
            blank("/objective", "Objective", any(List::Objectives)),
            Words("is"),
            blank("/state", "State", Holds::Word(&["shown", "done"], "done")),
        ],
    },
    TIME,
    NOTHING,
];

/// Whether it is a beat that can never fire, or an objective that can never be done, for want of a trigger.
pub fn waits_for_nothing(piece: &Piece) -> bool {
    *super::trigger_of(piece) == NOTHING.fixed()
}
