//! Every map gets a usable choice of walls.

use crate::buildings::{Building, Cell, roll};
use crate::support::*;
use custodian_import::{Map, Options};
use rand_pcg::Pcg32;
use serde_json::json;
use std::collections::BTreeSet;

/// A building in one layer, as Tiled and as LDtk, with 40 different tiles. `number` makes a tile's
/// number from whether it is wall and which of 20 variants it is.
fn mixed(seed: u64, number: fn(bool, u32) -> u32) -> (Building, [Map; 2]) {
    let mut dice = Pcg32::new(seed, 4);
    let building = Building::random(&mut dice, 4);
    let (width, height) = (building.width, building.height);
    let tile = |cell: &Cell| match cell {
        Cell::Void => 0,
        cell => number(*cell == Cell::Wall, roll(&mut dice, 0..20) as u32),
    };
    let ids: Vec<u32> = building.cells.iter().map(tile).collect();
    let layers = json!([{ "name": "Level", "width": width, "height": height, "data": ids }]);
    let tiled = json!({ "width": width, "height": height, "tilewidth": 8, "tileheight": 8, "layers": layers });
    let painted = ids.iter().enumerate().filter(|(_, id)| **id != 0);
    let tiles =
        painted.map(|(at, id)| json!({ "px": [at % width * 16, at / width * 16], "t": id }));
    let layers =
        json!([{ "__identifier": "Level", "__gridSize": 16, "gridTiles": Vec::from_iter(tiles) }]);
    let ldtk = json!({ "pxWid": width * 16, "pxHei": height * 16, "layerInstances": layers });
    (building, [tiled, ldtk].map(|map| read(&map.to_string(), &[])))
}

#[test]
fn a_few_ticks_tell_walls_from_floor_in_a_layer_of_many_tiles() {
    let numberings: [fn(bool, u32) -> u32; 2] = [
        |is_wall, variant| 1 + variant + 20 * u32::from(is_wall),
        // Side by side in a sheet that is ten tiles wide.
        |is_wall, variant| 1 + variant / 5 * 10 + variant % 5 + 5 * u32::from(is_wall),
    ];
    for seed in 0..6 {
        let number = numberings[seed as usize % 2];
        let floors = Vec::from_iter((0..20).map(|variant| format!("{}", number(false, variant))));
        let (building, maps) = mixed(seed, number);
        for map in maps {
            question(&map);
            let squares = |name: &str| {
                let [areas, _] = map.sketch(name);
                BTreeSet::from_iter(areas.split('M').skip(1).map(String::from))
            };
            // As a user would, it ticks each choice whose picture adds walls and shows no floor.
            let floor = squares(&floors.join(","));
            let mut shown = BTreeSet::new();
            let mut options = Options::default();
            for choice in map.choices() {
                let own = squares(&choice.name);
                if own.is_disjoint(&floor) && !own.is_subset(&shown) {
                    shown.extend(own);
                    options.walls.push(choice.name);
                }
            }
            assert!(options.walls.len() <= 3, "seed {seed}: {:?}", options.walls);
            assert_eq!(building.misfit(&import(&map, &options).level), None, "seed {seed}");
        }
    }
}

#[test]
fn tiles_can_be_listed_as_the_walls_or_as_the_floor() {
    let (building, [map, _]) = mixed(9, |is_wall, variant| 1 + variant + 20 * u32::from(is_wall));
    for names in [&["Level:21-40"][..], &["level:21, 22-30", "25-99"], &["around:Level:1-20"]] {
        assert_eq!(building.misfit(&import(&map, &walls(names)).level), None, "{names:?}");
    }
    let unused = map.import(&walls(&["Level:41-50"])).unwrap_err();
    assert!(format!("{unused:?}").contains("no layer or type `Level:41-50`"));
}

#[test]
fn a_map_of_only_floor_can_have_walls_all_around_that() {
    let floor = TWO_ROOMS.replace('.', "2").replace('#', ".");
    let map = read(&tmx(11, 5, &layer("Layer 1", &floor)), &[]);
    let names = Vec::from_iter(map.choices().into_iter().map(|choice| choice.name));
    assert_eq!(names, ["Layer 1", "around:Layer 1"]);
    assert_eq!(import(&map, &walls(&["around:Layer 1"])).level, level(&two_rooms("")));
}

#[test]
fn a_layer_that_is_called_the_ground_still_offers_its_tiles() {
    let map = read(&tmx(11, 5, &layer("Ground", &TWO_ROOMS.replace('.', "2"))), &[]);
    assert!(map.choices().iter().any(|choice| choice.name == "Ground:1"));
    assert_eq!(import(&map, &walls(&["Ground:1"])).level, level(&two_rooms("")));
}

#[test]
fn the_choices_that_an_import_ticks_make_the_same_level_and_each_has_a_picture() {
    let tileset = format!(
        "<tileset firstgid='1'><tile id='0'>{}</tile></tileset>",
        property("solid", "true")
    );
    let map = read(&tmx(11, 5, &(tileset + &layer("World", &TWO_ROOMS.replace('.', "2")))), &[]);
    let guessed = import(&map, &Options::default());
    assert_eq!(guessed.walls, ["World:1"]);
    assert_eq!(import(&map, &walls(&["World:1"])).level, guessed.level);
    let names = Vec::from_iter(map.choices().into_iter().map(|choice| choice.name));
    assert_eq!(names, ["World:1", "World", "World:2"]);
    let pictures = BTreeSet::from_iter(names.iter().map(|name| map.sketch(name)));
    assert_eq!(pictures.len(), 3);
}
