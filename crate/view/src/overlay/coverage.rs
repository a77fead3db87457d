//! Coverage: a tile for each place where the player could stand. The more markers pass there, the
//! greener it is. One that leaves her too few has a cross, and one that only her shortlist fails, a bar.

use crate::area::Area;
use crate::colour::{CHOSEN, GROUND, STEEL, VALID, WHITE};
use crate::outlines::posed;
use crate::shapes::{Finish, Pen};
use crate::sketch::Sketch;
use crate::text::{Stamp, Style};
use crate::{Scene, Supply, Tile};

/// A tile of this many pixels has room for its number.
const ROOMY: f32 = 30.0;

pub fn draw(sketch: &mut Sketch, scene: &Scene) {
    let most = scene.coverage.iter().fold(1, |most, tile| tile.passing.max(most));
    for tile in shown(scene) {
        let share = tile.passing as f32 / most as f32;
        let (colour, finish, strokes) = match tile.supply {
            Supply::Enough => (GROUND.mix(VALID, 0.12 + 0.5 * share * share), Finish::Plain, 0),
            Supply::OffShortlist => (GROUND.mix(CHOSEN, 0.4), Finish::Plain, 1),
            Supply::TooFew => (GROUND.mix(STEEL, 0.45), Finish::Hatch, 2),
        };
        let area = Area::centred(tile.centre, tile.size).grown(-0.5 * sketch.camera.pixel());
        let [a, b, c, d] = area.corners();
        sketch.below.fill_triangles(&[[a, b, c], [a, c, d]], colour.faded(0.62), finish);
        let (size, pen) =
            (tile.size.min_element() * 0.4, Pen::pixels(colour.mix(WHITE, 0.45), 1.0));
        for stroke in &[[[-1.0, -1.0], [1.0, 1.0]], [[-1.0, 1.0], [1.0, -1.0]]][..strokes] {
            sketch.below.line(&posed(stroke, tile.centre, 0.0, size), pen);
        }
    }
}

/// Numbers go last, in whatever room the other labels have left.
pub fn label(sketch: &mut Sketch, scene: &Scene) {
    let camera = sketch.camera;
    let roomy = |tile: &&Tile| tile.size.min_element() * camera.scale >= ROOMY;
    for tile in shown(scene).filter(roomy) {
        let text = sketch.atlas.text(&tile.passing.to_string(), Style { size: 11, bold: true });
        let centre = camera.to_screen(tile.centre);
        if sketch.labels.claim(Area::centred(centre, text.extent)) {
            let colour = WHITE.faded(0.75);
            sketch.labels.stamps.push(Stamp { text, centre, colour, upright: true });
        }
    }
}

fn shown<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a Tile> {
    let cutaway = scene.cutaway();
    scene.coverage.iter().filter(move |tile| cutaway.holds(tile.centre))
}
