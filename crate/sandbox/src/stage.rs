//! A level, baked. It never changes during a run, so snapshots share it.

pub use custodian_mind::blueprint::{door_state, facing, locker_outline, point};

use custodian_mind::blueprint::{points, pose};
use custodian_mind::{Brief, Floor};
use custodian_model::{self as model, Level};
use custodian_space::{BakeError, Space};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct Stage {
    pub level: Arc<Level>,
    pub floor: Arc<Floor>,
}

impl Stage {
    pub fn bake(level: Arc<Level>, radius: f32) -> Result<Self, BakeError> {
        let floor = Floor::bake(&level.building(), radius)?;
        Ok(Self { level, floor: Arc::new(floor) })
    }

    pub fn space(&self) -> &Space {
        &self.floor.space
    }

    pub(crate) fn brief(&self, who: usize, nature: model::Disposition) -> Brief {
        let machine = &self.level.machines[who];
        let station =
            |id: &String| self.level.stations.iter().position(|station| station.id == *id);
        let route =
            self.level.routes.iter().find(|route| Some(&route.id) == machine.route.as_ref());
        let zones = if machine.zones.is_empty() { Vec::new() } else { self.level.zones() };
        let zone = |id: &String| zones.iter().position(|zone| zone == id);
        Brief {
            kind: machine.kind,
            shape: machine.formation,
            post: pose(machine.at, machine.facing),
            nature,
            rank: who,
            stations: machine.stations.iter().filter_map(station).collect(),
            route: route.map_or_else(Vec::new, |route| points(&route.points)),
            pauses: route.iter().flat_map(|it| &it.pauses).map(|it| model::tick_at(*it)).collect(),
            zones: machine.zones.iter().filter_map(zone).collect(),
            avoid_tags: machine.avoid_tags.clone(),
        }
    }

    pub(crate) fn maniple(&self, name: Option<&str>) -> usize {
        self.level.maniples().iter().position(|maniple| *maniple == name).unwrap_or(0)
    }

    pub(crate) fn zone(&self, id: &str) -> Option<usize> {
        self.level.zones().iter().position(|zone| *zone == id)
    }
}
