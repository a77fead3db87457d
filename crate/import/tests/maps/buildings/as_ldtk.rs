//! A building as an LDtk project, in one of the many ways that people draw one.

use super::{Building, Cell, pick, roll, toss};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

pub fn write(building: &Building, has_start: bool, dice: &mut Pcg32) -> String {
    let grid = pick(dice, &[8, 16, 32]);
    let pixels = |at: usize| building.corner(at).map(|it| (it * grid) as i32);
    let mut layers = vec![entities(building, has_start, grid, dice)];

    let (name, wall) = pick(dice, &[("Walls", "stone"), ("IntGrid", "wall"), ("Terrain", "brick")]);
    let mut cells = building.tiles(1, |cell| cell == Cell::Wall);
    if name != "Walls" && toss(dice) {
        for at in building.all(Cell::Floor).into_iter().chain(building.all(Cell::Door)) {
            cells[at] = 2;
        }
    }
    layers.push(json!({
        "__identifier": name, "__type": "IntGrid", "__gridSize": grid,
        "__cWid": building.width, "__cHei": building.height, "intGridCsv": cells,
    }));
    let group = usize::from(name == "Terrain");
    let definition = json!({
        "identifier": name,
        "intGridValuesGroups": [{ "uid": 1, "identifier": "Solid" }],
        "intGridValues": [{ "value": 1, "identifier": wall, "groupUid": group }, { "value": 2, "identifier": "floor" }],
    });

    for (name, key) in [("Above_player", "gridTiles"), ("Default_floor", "autoLayerTiles")] {
        let painted = (0..building.cells.len()).filter(|_| roll(dice, 0..12) == 0);
        let tiles = Vec::from_iter(painted.map(|at| json!({ "px": pixels(at), "t": 3 })));
        layers.push(json!({ "__identifier": name, "__gridSize": grid, key: tiles }));
    }
    layers.push(json!({
        "__identifier": "Biome", "__type": "IntGrid", "__gridSize": 4 * grid,
        "__cWid": 1, "__cHei": 1, "intGridCsv": [roll(dice, 0..2)],
    }));
    let (width, height) = (building.width * grid, building.height * grid);
    let level = json!({ "identifier": "Level_0", "pxWid": width, "pxHei": height, "layerInstances": layers });
    json!({ "defaultGridSize": 16, "defs": { "layers": [definition] }, "levels": [level] })
        .to_string()
}

/// The doors and the start, in a layer that is offset.
fn entities(building: &Building, has_start: bool, grid: usize, dice: &mut Pcg32) -> Value {
    let offset = [0; 2].map(|_| roll(dice, 0..20) as f64 - 10.0);
    let entity = |name: &str, at: usize, pivot: [f64; 2], tiles_high: usize| {
        let corner = building.corner(at);
        let px =
            [0, 1].map(|axis| (corner[axis] as f64 + pivot[axis]) * grid as f64 - offset[axis]);
        json!({ "__identifier": name, "__pivot": pivot, "px": px, "width": grid, "height": tiles_high * grid })
    };
    let pivot = pick(dice, &[[0.0, 0.0], [0.5, 0.5], [0.5, 1.0]]);
    let doors = building.all(Cell::Door).into_iter();
    let mut all = Vec::from_iter(doors.map(|at| entity("Door", at, pivot, 1)));
    all.push(entity("NpcSpawn", pick(dice, &building.all(Cell::Floor)), pivot, 1));
    if has_start {
        let name = pick(dice, &["Player", "PlayerStart"]);
        all.push(entity(name, building.start, [0.5, 1.0], roll(dice, 1..5)));
    }
    json!({
        "__identifier": "Entities", "__gridSize": grid, "entityInstances": all,
        "__pxTotalOffsetX": offset[0], "__pxTotalOffsetY": offset[1],
    })
}
