//! Streaming: zones load and unload, and the machines in them wake or are suspended.

use crate::{EventId, EventKind, Journal, World};
use custodian_mind::Condition;
use custodian_model::Param::*;
use custodian_space::polygon;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Zone {
    pub loaded: bool,
    /// A script or a designer has unloaded it, so nearness will not bring it back.
    pub held_out: bool,
}

impl World {
    pub fn zone_is_loaded(&self, zone: usize) -> bool {
        self.zones[zone].loaded
    }

    /// Whether it was unloaded by hand or by script, rather than by distance.
    pub fn zone_is_held_out(&self, zone: usize) -> bool {
        self.zones[zone].held_out
    }

    /// Brings every zone, and then every machine, into line with the script and the player's place.
    pub(crate) fn stream(&mut self, cause: Option<EventId>, journal: &mut Journal) {
        for zone in 0..self.zones.len() {
            let loaded = !self.zones[zone].held_out && self.is_wanted(zone);
            if std::mem::replace(&mut self.zones[zone].loaded, loaded) != loaded {
                journal.add(
                    self.tick,
                    None,
                    Vec::from_iter(cause),
                    EventKind::Zone { zone, loaded },
                );
                self.loaded = self.stage.floor.rooms_loaded(|zone| self.zones[zone].loaded);
            }
        }
        let all_loaded = self.zones.iter().all(|zone| zone.loaded);
        (0..self.machines.len()).for_each(|who| self.wake_or_suspend(who, all_loaded));
    }

    fn is_wanted(&self, zone: usize) -> bool {
        let (floor, at) = (&self.stage.floor, self.player.at);
        let range = self.tuning[StreamRange]
            + if self.zones[zone].loaded { self.tuning[StreamMargin] } else { 0.0 };
        let near = |outline: &Vec<glam::Vec2>| {
            polygon::contains(outline, at)
                || polygon::sides(outline)
                    .any(|(a, b)| polygon::distance_to_segment(at, a, b) <= range)
        };
        let mut rooms = floor.rooms.iter().zip(&floor.space.plan().rooms);
        !self.tuning.on(StreamAllowed)
            || rooms.any(|(room, outline)| room.zone == Some(zone) && near(outline))
    }

    /// A machine stays suspended for as long as another body is where it stood.
    fn wake_or_suspend(&mut self, who: usize, all_loaded: bool) {
        let (body, width) = (self.machines[who].body, 2.0 * self.stage.space().radius());
        let loaded = all_loaded
            || self.stage.floor.zone_at(body.at).is_none_or(|zone| self.zones[zone].loaded);
        self.machines[who].body.condition = match body.condition {
            Condition::Able if !loaded => Condition::Unloaded,
            Condition::Unloaded
                if loaded
                    && self
                        .bodies_besides(Some(who))
                        .all(|other| other.distance(body.at) >= width) =>
            {
                Condition::Able
            }
            same => same,
        };
    }
}
