//! One storey of a level, baked by itself, so that its places are the plan's own.

use custodian_mind::Floor;
use custodian_model::{Level, Problem, StoreyId};

pub struct BakedStorey {
    /// A level of one storey, with the rooms, openings, walls, furniture and markers of this one.
    pub level: Level,
    pub floor: Floor,
}

/// In the level's order. A level that lists no storey has one.
pub fn bake_each(level: &Level, radius: f32) -> Result<Vec<BakedStorey>, Problem> {
    let mut storeys = Vec::new();
    for storey in 0..level.storey_count() {
        let level = only(level, StoreyId::new(storey));
        let floor = Floor::bake(&level, radius).map_err(|error| Problem::whole("level", error))?;
        storeys.push(BakedStorey { level, floor });
    }
    Ok(storeys)
}

fn only(level: &Level, storey: StoreyId) -> Level {
    let mut part = level.clone();
    part.storeys.clear();
    part.connectors.clear();
    macro_rules! keep {
        ($($list:ident),+) => {$(
            part.$list.retain(|it| level.storey_of(it.storey.as_deref()) == storey);
        )+};
    }
    keep!(rooms, openings, walls, obstacles, markers, lockers);
    part
}
