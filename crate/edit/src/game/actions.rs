//! Every action that a beat can do, in words. The likeliest come first.

use super::wording::Part::Words;
use super::wording::{Holds, MACHINE, Part, Wording, any, blank, metres, optional, seconds, share};
use crate::piece::List;
use crate::subject::Subject;
use custodian_model::{Axis, Disposition, DoorState, Errand, Shape};

const WHO: Part = blank("/who", "Machine", MACHINE);
const AT: Part = blank("/at", "Spot", Holds::Spot);
const STOREY: Part = optional("/storey", "Storey", Holds::Storey, "on the first storey");
const LINE: Part = blank("/line", "Line", Holds::Line);

pub static ACTIONS: &[Wording] = &[
    Wording { lead: "activate", fixed: r#"{"do":"activate"}"#, parts: &[WHO] },
    Wording { lead: "deactivate", fixed: r#"{"do":"deactivate"}"#, parts: &[WHO] },
    Wording {
        lead: "stage",
        fixed: r#"{"do":"stage"}"#,
        parts: &[
            WHO,
            Words("at"),
            blank("/marker", "Marker", any(List::Markers)),
            Words("within"),
            blank("/within", "Time", seconds(20.0)),
        ],
    },
    Wording {
        lead: "set the disposition of",
        fixed: r#"{"do":"disposition"}"#,
        parts: &[
            WHO,
            Words("to"),
            blank("/to", "Disposition", Holds::Word(Disposition::WORDS.names, "hostile")),
        ],
    },
    Wording {
        lead: "tip off",
        fixed: r#"{"do":"report"}"#,
        parts: &[
            WHO,
            Words("about"),
            AT,
            STOREY,
            Words("with confidence"),
            blank("/confidence", "Confidence", share(0.8)),
        ],
    },
    Wording {
        lead: "set sliders for",
        fixed: r#"{"do":"tune"}"#,
        parts: &[
            optional("/who", "Machine", MACHINE, "everyone"),
            blank("/tuning", "Sliders", Holds::Tuning),
        ],
    },
    Wording {
        lead: "set the light in",
        fixed: r#"{"do":"light"}"#,
        parts: &[
            blank("/id", "Room", Holds::Name(Subject::Lights)),
            Words("to"),
            blank("/level", "Light", share(0.1)),
        ],
    },
    Wording {
        lead: "set the door",
        fixed: r#"{"do":"door"}"#,
        parts: &[
            blank("/id", "Door", Holds::Name(Subject::Doors)),
            Words("to"),
            blank("/state", "State", Holds::Word(DoorState::WORDS.names, "open")),
        ],
    },
    Wording {
        lead: "make a noise at",
        fixed: r#"{"do":"noise"}"#,
        parts: &[AT, STOREY, Words("that carries"), blank("/range", "Range", metres(15.0))],
    },
    Wording { lead: "give a line to", fixed: r#"{"do":"say"}"#, parts: &[WHO, LINE] },
    Wording {
        lead: "play a line from",
        fixed: r#"{"do":"say"}"#,
        parts: &[blank("/prop", "Prop", any(List::Props)), LINE],
    },
    Wording {
        lead: "send",
        fixed: r#"{"do":"order"}"#,
        parts: &[WHO, Words("to"), blank("/to", "Spot", Holds::Spot), STOREY],
    },
    Wording {
        lead: "call",
        fixed: r#"{"do":"call"}"#,
        parts: &[
            WHO,
            Words("to"),
            blank("/purpose", "Purpose", Holds::Word(Errand::WORDS.names, "inspect")),
            Words("at"),
            AT,
            STOREY,
        ],
    },
    Wording {
        lead: "switch the torch",
        fixed: r#"{"do":"torch"}"#,
        parts: &[blank("/on", "Torch", Holds::Flag(["on", "off"]))],
    },
    Wording {
        lead: "lock the player's",
        fixed: r#"{"do":"lock"}"#,
        parts: &[
            blank("/axis", "Control", Holds::Word(Axis::WORDS.names, "move")),
            Words("control for"),
            blank("/seconds", "Time", seconds(2.0)),
        ],
    },
    Wording {
        lead: "ask the BOBs for a",
        fixed: r#"{"do":"formation"}"#,
        parts: &[
            blank("/shape", "Shape", Holds::Word(Shape::WORDS.names, "circle")),
            Words("at"),
            AT,
            STOREY,
            Words("facing"),
            optional("/facing", "Facing", Holds::Facing, "any way"),
            Words("from"),
            optional("/maniple", "Squad", Holds::Name(Subject::Maniples), "the nearest squad"),
        ],
    },
    Wording {
        lead: "drain",
        fixed: r#"{"do":"drain"}"#,
        parts: &[blank("/who", "Pacifier", Holds::Name(Subject::Pacifiers))],
    },
    Wording {
        lead: "set the zone",
        fixed: r#"{"do":"zone"}"#,
        parts: &[
            blank("/id", "Zone", Holds::Name(Subject::Zones)),
            Words("to"),
            blank("/loaded", "State", Holds::Flag(["loaded", "unloaded"])),
        ],
    },
    Wording {
        lead: "destroy",
        fixed: r#"{"do":"remove"}"#,
        parts: &[blank("/id", "Piece", Holds::Name(Subject::Removable))],
    },
    Wording {
        lead: "test a stale completion for",
        fixed: r#"{"do":"stale_completion"}"#,
        parts: &[optional("/who", "Machine", MACHINE, "the last capture")],
    },
    Wording { lead: "test a lost completion", fixed: r#"{"do":"lose_completion"}"#, parts: &[] },
];

#[cfg(test)]
mod tests {
    use super::*;
    use custodian_model::Action;

    #[test]
    fn every_key_of_every_action_that_suits_a_beat_has_a_blank() {
        for kind in Action::KINDS {
            let wordings =
                Vec::from_iter(ACTIONS.iter().filter(|it| it.fixed()["do"] == kind.title));
            assert_eq!(!wordings.is_empty(), Action::suits_a_beat(kind.title), "{}", kind.title);
            for key in kind.keys.iter().filter(|_| !wordings.is_empty()) {
                let mut blanks = wordings.iter().flat_map(|wording| wording.blanks());
                assert!(blanks.any(|it| it.path[1..] == *key.name), "{}: {}", kind.title, key.name);
            }
        }
    }
}
