//! The lights that can change, as they are now.

use crate::explain::words;
use custodian_model::{Action, Level, RoomId};
use custodian_sandbox::World;
use serde::Serialize;
use ts_rs::TS;

/// A room whose light a switch or a beat can change, or that has changed.
#[derive(Debug, Clone, Serialize, TS)]
pub struct LightRow {
    /// The room's id in the level.
    pub id: String,
    /// Its name, for showing.
    pub name: String,
    /// From 0, dark, to 1.
    pub level: f32,
    /// It is not as it began.
    pub changed: bool,
    /// It is dark, or darker than it began.
    pub dimmed: bool,
    /// How it is lit, and its switches.
    pub text: String,
}

/// In the level's order.
pub fn light_rows(world: &World) -> Vec<LightRow> {
    let level = &world.stage.level;
    let mut switches = vec![Vec::new(); level.rooms.len()];
    for prop in &level.props {
        for room in level.building().lights_of(prop) {
            switches[room].push(prop.label());
        }
    }
    let lit_by_beats = lit_by_beats(level);
    let mut rows = Vec::new();
    for (id, room) in RoomId::enumerate(&level.rooms) {
        let now = world.lights[id];
        let began = room.light as f32;
        if now == began && switches[id].is_empty() && !lit_by_beats.contains(&id) {
            continue;
        }
        let mut text = words::light(now);
        if !switches[id].is_empty() {
            text += &format!(" · {}", switches[id].join(", "));
        }
        rows.push(LightRow {
            id: room.id.clone(),
            name: room.label().into(),
            level: now,
            changed: now != began,
            dimmed: now == 0.0 || now < began,
            text,
        });
    }
    rows
}

fn lit_by_beats(level: &Level) -> Vec<RoomId> {
    let mut rooms = Vec::new();
    for action in level.beats.iter().flat_map(|beat| &beat.then) {
        if let Action::Light { id, .. } = action {
            rooms.extend(level.rooms_named(id));
        }
    }
    rooms
}
