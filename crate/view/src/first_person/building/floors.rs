//! Floors, ceilings and the lamps that hang from them.

use super::super::model::{Builder, Finish, Paint};
use super::{CEILING, Site};
use crate::colour::Colour;
use custodian_model::Surface;
use custodian_space::{booleans, polygon};
use glam::{DVec2, Vec2};

const CEILING_TILES: Paint = Finish::Ceiling.of(0x9a9d94);
const LAMP_CASE: Paint = Finish::Metal.of(0x54595a);
const NIGHT_LIGHT: Colour = Colour::hex(0x6f9cc4);
const FULL_LIGHT: Colour = Colour::hex(0xfbffe6);

pub fn build(builder: &mut Builder, site: Site) {
    let rooms = &site.cutaway.space().plan().rooms;
    for room in (0..rooms.len()).filter(|room| site.cutaway.holds_room(*room)) {
        builder.lighting = site.lamps.of_room(room);
        let floor = paint(site.stage.level.rooms[room].surface);
        for (height, paint) in [(0.0, floor), (CEILING, CEILING_TILES)] {
            for triangle in triangles(room, height, site) {
                builder.face(&triangle.map(|corner| corner.as_vec2().extend(height)), paint);
            }
        }
        for at in site.lamps.places(room) {
            builder.facing(at, 0.0, lamp);
        }
    }
}

/// A room, less the stairs that pass through it at this height and any smaller room that lies in it.
fn triangles(room: usize, height: f32, site: Site) -> Vec<[DVec2; 3]> {
    let rooms = &site.cutaway.space().plan().rooms;
    let ring = |outline: &[Vec2]| Vec::from_iter(outline.iter().map(|it| it.as_dvec2()));
    let (least, most) = polygon::bounds(rooms[room].iter().copied());
    let lies_over = |other: &&Vec<Vec2>| {
        let (low, high) = polygon::bounds(other.iter().copied());
        let is_near = low.cmplt(most).all() && least.cmplt(high).all();
        is_near && polygon::area(other) < polygon::area(&rooms[room])
    };
    let wells = site.flights().filter_map(|flight| flight.well_at(site.elevation() + height));
    let wells = wells.map(|well| ring(&well.map(|corner| corner + site.cutaway.offset())));
    let holes = Vec::from_iter(rooms.iter().filter(lies_over).map(|it| ring(it)).chain(wells));
    let regions = booleans::difference(&[ring(&rooms[room])], &holes);
    regions.iter().flat_map(|region| booleans::triangles(region)).collect()
}

fn paint(surface: Surface) -> Paint {
    match surface {
        Surface::Carpet => Finish::Carpet.of(0x5e4448),
        Surface::Tile => Finish::Tile.of(0x7d8178),
        Surface::Water => Finish::Water.of(0x2c4250),
        Surface::Glass => Finish::Shards.of(0x70766f),
    }
}

fn lamp(builder: &mut Builder) {
    let level = builder.lighting.level;
    let colour = NIGHT_LIGHT.mix(FULL_LIGHT, level);
    let tube = Colour::hex(0x111517).mix(colour, (1.5 * level).min(1.0));
    builder.block([-0.4, -0.14, CEILING - 0.05], [0.4, 0.14, CEILING], LAMP_CASE);
    let (least, most) = ([-0.36, -0.09, CEILING - 0.09], [0.36, 0.09, CEILING - 0.05]);
    builder.block(least, most, Finish::Glowing.coloured(tube));
    builder.halo(glam::vec3(0.0, 0.0, CEILING - 0.12), 0.9, colour.faded(0.45 * level));
}
