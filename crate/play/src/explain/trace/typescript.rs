//! The lines of a trace as TypeScript types, made from its vocabulary.

use super::vocabulary::{EVENTS, inner_fields};
use custodian_mind::{Activity, Alert, Source};

/// What a field holds, and whether a line can lack it. `npm test -- package` holds real lines to this.
fn field(event: &str, key: &str) -> (&'static str, bool) {
    let kind = match (event, key) {
        ("alert", "from" | "to") | (_, "alert") => "Alert",
        ("activity", "from" | "to") | (_, "activity") => "Activity",
        ("disposition", "from" | "to") | (_, "disposition") => "Disposition",
        ("frame", "kind") => "MachineKind",
        ("wake_point_chosen" | "wake_points_refused", "wake_point") => "string | null",
        ("completion_ignored", "current") => "number | null",
        ("tuned", "value") => "number | boolean",
        (_, "source") => "EvidenceSource",
        (_, "at" | "from" | "to" | "requested") => "Point",
        (_, "resolved") => "Point | null",
        (_, "path") => "Point[]",
        (_, "gates") => "TracedGate[]",
        (_, "markers" | "wake_points") => "{ id: string; gates: TracedGate[] }[]",
        (_, "slots") => "{ id: string; at: Point }[]",
        (_, "terms") => "Record<string, number>",
        (_, "action") => "Action",
        (_, "gait") => "Gait",
        (_, "player") => "FramedPlayer",
        (_, "machines") => "FramedMachine[]",
        (_, "failed" | "claims" | "open_doors") => "string[]",
        (
            _,
            "confidence" | "observed" | "time_to_calm" | "serial" | "deadline" | "score" | "slot",
        )
        | (_, "left" | "seconds" | "range" | "violations" | "facing" | "radius" | "fade") => {
            "number"
        }
        (_, "alarm" | "found" | "loaded" | "hidden" | "escaped" | "can_move" | "can_look")
        | (_, "sees_player") => "boolean",
        _ => "string",
    };
    let optional = matches!(
        (event, key),
        (_, "time_to_calm" | "visitor")
            | ("formation", "reason")
            | ("said" | "line_cut" | "line_refused", "prop")
    );
    (kind, optional)
}

fn fields(event: &str, keys: &[&str]) -> String {
    let declare = |key: &&str| {
        let (kind, optional) = field(event, key);
        format!(" {key}{}: {kind};", if optional { "?" } else { "" })
    };
    keys.iter().map(declare).collect()
}

fn names(name: &str, all: impl Iterator<Item = &'static str>) -> String {
    let all: Vec<_> = all.map(|it| format!("\"{it}\"")).collect();
    format!("export type {name} = {};\n", all.join(" | "))
}

/// They need `Action`, `Disposition`, `Gait` and `MachineKind` to be declared beside them.
pub fn typescript() -> String {
    let mut text = names("Alert", Alert::ALL.iter().map(|it| it.name()))
        + &names("Activity", Activity::ALL.iter().map(|it| it.name()))
        + &names("EvidenceSource", Source::ALL.iter().map(|it| it.name()))
        + "/** x and y, in metres. */\nexport type Point = [number, number];\n"
        + "export type TracedGate = { gate: string; passed: boolean; value?: number; limit?: number; param?: string };\n";
    for (name, key) in [("FramedPlayer", "player"), ("FramedMachine", "machines")] {
        let keys = inner_fields(key).unwrap_or_default();
        text += &format!("export type {name} = {{{} }};\n", fields("frame", keys));
    }
    let mut events = String::new();
    for (event, keys) in EVENTS {
        let line =
            format!("{{ event: \"{event}\"; tick: number; t: number;{}", fields(event, keys));
        match *event {
            "frame" => {
                text += &format!(
                    "/** Every body's pose after a tick. */\nexport type Frame = {line} }};\n"
                )
            }
            "end" => events += &format!("\n  | {line} id: number; cause: number[] }}"),
            _ => {
                events += &format!(
                    "\n  | {line} id: number; cause: number[]; who?: string; text: string }}"
                )
            }
        }
    }
    text + "/** A line of the trace. Later releases may add events and fields. */\nexport type TraceEvent ="
        + &events
        + ";\n"
}
