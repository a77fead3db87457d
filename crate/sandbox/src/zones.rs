//! Streaming: zones load and unload, and the machines in them wake or are suspended.

use crate::World;
use custodian_mind::Condition;
use custodian_model::{MachineId, Param::*, ZoneId};
use custodian_runtime::Fact;
use custodian_space::polygon;
use glam::Vec2;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Zone {
    pub unloaded: bool,
    /// A script or a designer has unloaded it, so nearness will not bring it back.
    pub held_out: bool,
}

impl World {
    /// Whether a zone is streamed in.
    pub fn zone_is_loaded(&self, zone: ZoneId) -> bool {
        !self.zones[zone].unloaded
    }

    /// Whether it was unloaded by hand or by script, rather than by distance.
    pub fn zone_is_held_out(&self, zone: ZoneId) -> bool {
        self.zones[zone].held_out
    }

    /// Brings every zone, and then every machine, into line with the script and the player's place.
    pub(crate) fn stream(&mut self) {
        for zone in ZoneId::all(self.zones.len()) {
            let loaded = !self.zones[zone].held_out && self.is_wanted(zone);
            if loaded != self.zone_is_loaded(zone) {
                self.zones[zone].unloaded = !loaded;
                self.loaded = self.stage.floor.rooms_loaded(|zone| self.zone_is_loaded(zone));
                self.tell(Fact::Zone { zone, loaded });
            }
        }
        let all_loaded = self.zones.iter().all(|zone| !zone.unloaded);
        for machine in MachineId::all(self.bodies.len()) {
            if let Some(condition) = self.new_condition(machine, all_loaded) {
                self.bodies[machine].condition = condition;
                self.tell(Fact::Condition { machine, condition });
            }
        }
    }

    fn is_wanted(&self, zone: ZoneId) -> bool {
        if !self.tuning.on(StreamAllowed) {
            return true;
        }
        let margin = if self.zone_is_loaded(zone) { self.tuning[StreamMargin] } else { 0.0 };
        let range = self.tuning[StreamRange] + margin;
        let floor = &self.stage.floor;
        let mut rooms = floor.rooms.iter().zip(&floor.space.plan().rooms);
        // As seen from above, so that the floors over and under the player are ready for them.
        let sheet = floor.space.sheet();
        let at = self.in_plan(self.player.at);
        rooms.any(|(room, outline)| {
            room.zone == Some(zone) && is_near(outline, sheet.place_beside(at, outline[0]), range)
        })
    }

    /// A machine stays suspended for as long as another body is where it stood.
    fn new_condition(&self, who: MachineId, all_loaded: bool) -> Option<Condition> {
        let body = &self.bodies[who];
        let loaded = all_loaded
            || self.stage.floor.zone_at(body.at).is_none_or(|zone| self.zone_is_loaded(zone));
        match body.condition {
            Condition::Able if !loaded => Some(Condition::Unloaded),
            Condition::Unloaded if loaded && self.is_vacant(body.at, Some(who)) => {
                Some(Condition::Able)
            }
            _ => None,
        }
    }
}

fn is_near(outline: &[Vec2], at: Vec2, range: f32) -> bool {
    polygon::contains(outline, at)
        || polygon::sides(outline).any(|(a, b)| polygon::distance_to_segment(at, a, b) <= range)
}
