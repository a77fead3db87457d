//! Short honest runs, in a hall and a ward with an open door between them.

use crate::support::rectangle;
use serde_json::{Value, json};

/// A guard in the hall, who faces away from the player in the ward.
pub fn quiet() -> Value {
    json!({
        "seconds": 1,
        "level": {
            "rooms": [
                { "id": "hall", "polygon": rectangle(0.0, 0.0, 16.0, 14.0) },
                { "id": "ward", "polygon": rectangle(16.0, 0.0, 26.0, 14.0) },
            ],
            "openings": [{ "id": "door", "from": [16, 6.3], "to": [16, 7.7], "state": "open" }],
            "lockers": [{ "id": "locker", "at": [21, 8.2], "facing": 270 }],
            "items": [{ "id": "keys", "at": [24, 2] }],
            "wake_points": [{ "id": "bed", "at": [25, 13] }],
            "machines": [{ "id": "c1", "kind": "custodian", "at": [11, 7], "facing": 180 }],
            "player": { "at": [21, 7], "facing": 90 },
        },
    })
}

fn scripted(seconds: u32, script: Value) -> Value {
    let mut scene = quiet();
    scene["seconds"] = json!(seconds);
    scene["script"] = script;
    scene
}

/// She sees them through the door, from 10 m and 10° to one side, and stays where she is.
pub fn sighting() -> Value {
    let mut scene = scripted(6, json!([]));
    scene["level"]["machines"][0]["facing"] = json!(10);
    scene["tuning"] = json!({ "engage.combat_allowed": false });
    scene
}

/// The same over a low wall, where a crouch costs her no range.
pub fn sighting_over_a_low_wall() -> Value {
    let mut scene = sighting();
    scene["level"]["walls"] =
        json!([{ "id": "w", "points": [[19, 5], [19, 9]], "material": "low" }]);
    scene["tuning"]["sight.crouch_range"] = json!(1);
    scene
}

/// She tells a colleague, who cannot see them.
pub fn report() -> Value {
    let mut scene = sighting();
    let colleague = json!({ "id": "c2", "kind": "custodian", "at": [1, 1], "facing": 180 });
    scene["level"]["machines"].as_array_mut().unwrap().push(colleague);
    scene
}

/// She sees them get into the locker, and comes to turn them out.
pub fn hiding() -> Value {
    let mut scene = sighting();
    scene["seconds"] = json!(25);
    scene["script"] = json!([{ "t": 3, "do": "use" }]);
    scene
}

/// She hears something in the ward, by way of the door, and searches there in vain.
pub fn noise() -> Value {
    let mut scene = scripted(60, json!([{ "t": 1, "do": "noise", "at": [18, 3], "range": 20 }]));
    scene["tuning"] = json!({ "sight.range": 0, "search.locker_chance": 0 });
    scene["level"]["player"]["at"] = json!([25.5, 13.5]);
    scene
}

/// The door shuts before her eyes, with the player out of sight.
pub fn swinging_door() -> Value {
    let mut scene = scripted(2, json!([{ "t": 1, "do": "door", "id": "door", "state": "closed" }]));
    scene["level"]["machines"][0]["facing"] = json!(0);
    scene["level"]["player"]["at"] = json!([17, 1]);
    scene
}

pub fn tip() -> Value {
    scripted(3, json!([{ "t": 1, "do": "report", "who": "c1", "at": [3, 3], "confidence": 0.6 }]))
}

pub fn scripted_call() -> Value {
    scripted(3, json!([{ "t": 1, "do": "call", "who": "c1", "at": [3, 3], "purpose": "inspect" }]))
}

/// She is sent across the hall.
pub fn errand() -> Value {
    scripted(12, json!([{ "t": 1, "do": "order", "who": "c1", "to": [3, 7] }]))
}

/// She walks to and fro in the hall, and never sees the player.
pub fn laps() -> Value {
    let mut scene = scripted(40, json!([]));
    scene["level"]["routes"] = json!([{ "id": "laps", "points": [[3, 2], [8, 2]] }]);
    scene["level"]["machines"][0]["route"] = json!("laps");
    scene["tuning"] = json!({ "sight.range": 0, "hunt.allowed": false });
    scene
}

/// The player is put into her arms.
pub fn capture() -> Value {
    scripted(15, json!([{ "t": 1, "do": "place", "to": [10.3, 7] }]))
}

fn with_bobs(mut scene: Value) -> Value {
    let bob = |i: usize| json!({ "id": format!("b{i}"), "kind": "bob", "at": [1 + i, 1], "facing": 90, "disposition": "procedural" });
    scene["level"]["machines"].as_array_mut().unwrap().extend((0..8).map(bob));
    scene
}

pub fn scripted_ring() -> Value {
    with_bobs(scripted(10, json!([{ "t": 1, "do": "formation", "shape": "circle", "at": [5, 9] }])))
}

/// BOBs see the player, ring them, and call the guard.
pub fn ring_on_sight() -> Value {
    let mut scene = with_bobs(scripted(15, json!([])));
    scene["level"]["machines"][0]["at"] = json!([25, 1]);
    scene["level"]["player"]["at"] = json!([5, 4.5]);
    scene
}

/// Tipped off, she relocates out of the player's sight. This alone is in another level.
pub fn relocation() -> Value {
    let tip = json!([{ "t": 0.5, "do": "report", "who": "c1", "at": [2, 4], "confidence": 1 }]);
    let mut scene = scripted(40, tip);
    scene["level"] = serde_json::from_str(include_str!("../../levels/wing.json")).unwrap();
    scene["tuning"] = json!({ "stalk.close_in": 120, "ambush.weight": 0 });
    scene
}

/// A beat tells her of a spot in the hall, and stages her in a corner of it.
pub fn beat() -> Value {
    let mut scene = scripted(4, json!([]));
    scene["level"]["markers"] = json!([{ "id": "corner", "at": [1, 1] }]);
    scene["level"]["beats"] = json!([{
        "id": "tip", "when": { "event": "entered" },
        "then": [
            { "do": "report", "who": "c1", "at": [3, 12], "confidence": 0.5 },
            { "do": "stage", "who": "c1", "marker": "corner", "within": 2 },
        ],
    }]);
    scene
}

/// The player works the ward's switch behind her back.
pub fn unseen_switch() -> Value {
    let mut scene = scripted(3, json!([{ "t": 1, "do": "use" }]));
    scene["level"]["lockers"] = json!([]);
    scene["level"]["props"] =
        json!([{ "id": "s", "kind": "switch", "at": [21, 7.5], "lights": ["ward"] }]);
    scene
}

/// The player's torch shines through the door, and past her.
pub fn beam() -> Value {
    let script = json!([
        { "t": 0, "do": "place", "to": [18, 7], "facing": 180 },
        { "t": 0, "do": "torch", "on": true },
    ]);
    let mut scene = scripted(1, script);
    scene["level"]["machines"][0]["at"] = json!([12, 6]);
    scene
}

/// She walks into the ward.
pub fn visit() -> Value {
    let mut scene = scripted(8, json!([{ "t": 0, "do": "order", "who": "c1", "to": [18, 3] }]));
    scene["tuning"] = json!({ "sight.range": 0 });
    scene
}
