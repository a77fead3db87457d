//! A building as a `.tmx` file, in one of the many ways that people draw one.

use super::{Building, Cell, pick, roll, toss};
use crate::support::{csv, objects, property, tmx};
use rand_pcg::Pcg32;

const SOLID: u32 = 1;
const SHAPED: u32 = 2;
const PLAIN: u32 = 3;

pub fn write(building: &Building, has_start: bool, dice: &mut Pcg32) -> String {
    let Building { width, height, .. } = *building;
    // A group shifts everything one way, and each layer in it shifts itself back.
    let [x, y] = [0; 2].map(|_| roll(dice, 0..40) as i32 - 20);
    let layer = |name: &str, ids: Vec<u32>| {
        let place = format!("width='{width}' height='{height}' offsetx='{}' offsety='{}'", -x, -y);
        format!("<layer name='{name}' {place}><data encoding='csv'>{}</data></layer>", csv(&ids))
    };
    let pixels = |at: usize| {
        let [column, row] = building.corner(at).map(|it| it as i32 * 10);
        [column - x, row - y]
    };
    let mut layers = Vec::new();

    let floor = pick(dice, &["Ground", "Floor", "Below Player", "Tile Layer 1"]);
    let is_all_over = toss(dice) && has_start;
    layers.push(layer(floor, building.tiles(PLAIN, |cell| is_all_over || cell != Cell::Void)));
    let walls = |tile| building.tiles(tile, |cell| cell == Cell::Wall);
    layers.push(match roll(dice, 0..4) {
        0 => layer("Walls", walls(PLAIN)),
        1 => layer("World", walls(SOLID)),
        2 => layer("Tile Layer 2", walls(SHAPED)),
        _ => layer("Collision", walls(PLAIN)).replace("<layer", "<layer visible='0'"),
    });
    for name in ["Above Player", "Decoration", "Shadows", "Wall tops", "Foreground"] {
        if toss(dice) {
            layers.push(layer(name, building.tiles(PLAIN, |_| roll(dice, 0..12) == 0)));
        }
    }

    let door = |at| {
        let [x, y] = pixels(at);
        format!("<object type='door' x='{x}' y='{y}' width='10' height='10'/>")
    };
    let mut things: String = building.all(Cell::Door).into_iter().map(door).collect();
    let [npc_x, npc_y] = pixels(pick(dice, &building.all(Cell::Floor)));
    things += &format!("<object name='NPC spawn' x='{npc_x}' y='{npc_y}'/>");
    let [left, top] = pixels(building.start);
    let name = pick(dice, &["Spawn Point", "player", "Start"]);
    if has_start && toss(dice) {
        things += &format!("<object name='{name}' x='{}' y='{}'/>", left + 5, top + 5);
    } else if has_start {
        let figure = format!("gid='{PLAIN}' width='10' height='30'");
        things += &format!("<object name='{name}' {figure} x='{left}' y='{}'/>", top + 10);
    }
    layers.push(objects("Objects", &things));

    let solid = format!("<tile id='{}'>{}</tile>", SOLID - 1, property("collides", "true"));
    let shape = "<objectgroup><object width='10' height='10'/></objectgroup>";
    let shaped = format!("<tile id='{}'>{shape}</tile>", SHAPED - 1);
    let tileset =
        format!("<tileset firstgid='1' tilewidth='10' tileheight='10'>{solid}{shaped}</tileset>");
    let group =
        format!("<group name='Level' offsetx='{x}' offsety='{y}'>{}</group>", layers.concat());
    tmx(width, height, &(tileset + &group))
}
