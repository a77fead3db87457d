//! What changes from frame to frame, while it is being drawn.

use crate::Camera;
use crate::area::Area;
use crate::colour::{Colour, GROUND};
use crate::cutaway::Cutaway;
use crate::shapes::{Pen, Shapes};
use crate::text::{Atlas, Labels, Stamp, Style};
use custodian_model::descending;
use glam::{Vec2, vec2};

pub struct Sketch<'a> {
    /// It looks at the panel of the storey on show.
    pub camera: Camera,
    pub cutaway: Cutaway<'a>,
    /// On the floor, under the walls.
    pub below: Shapes,
    pub above: Shapes,
    /// Behind labels, over all else.
    pub plates: Shapes,
    pub labels: Labels,
    pub atlas: &'a mut Atlas,
}

/// A few words beside something.
pub struct Tag<'a> {
    pub words: &'a str,
    pub colour: Colour,
    pub weight: Weight,
    /// The tag is dropped if this is not shown.
    pub at: Vec2,
    /// The radius in pixels of the thing that it names.
    pub clearance: f32,
    /// The side to try first.
    pub side: Vec2,
}

impl<'a> Tag<'a> {
    pub fn new(words: &'a str, colour: Colour, at: Vec2, clearance: f32) -> Self {
        Self { words, colour, weight: Weight::Plain, at, clearance, side: Vec2::X }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// Bare small words, dropped if there is no room beside the thing.
    Quiet,
    Plain,
    Strong,
}

impl<'a> Sketch<'a> {
    pub fn new(camera: Camera, cutaway: Cutaway<'a>, atlas: &'a mut Atlas) -> Self {
        let (below, above, plates) = Default::default();
        Self { camera, cutaway, below, above, plates, labels: Labels::new(camera.size), atlas }
    }

    /// A length in metres that never looks shorter than `pixels`.
    pub fn at_least(&self, metres: f32, pixels: f32) -> f32 {
        metres.max(pixels * self.camera.pixel())
    }

    /// The part of the screen that a thing with this radius in metres covers.
    pub fn covered(&self, at: Vec2, radius: f32) -> Area {
        Area::centred(self.camera.to_screen(at), Vec2::splat(2.0 * radius * self.camera.scale))
    }

    /// Keeps later labels off a thing, if it is shown.
    pub fn reserve(&mut self, point: Vec2, radius: f32) {
        if let Some(at) = self.cutaway.place(point) {
            let area = self.covered(at, radius);
            self.labels.reserve(area);
        }
    }

    pub fn shows(&self, at: Vec2, radius: f32) -> bool {
        self.covered(at, radius).overlaps(Area { least: Vec2::ZERO, most: self.camera.size })
    }

    /// Whether there was room for it.
    pub fn tag(&mut self, tag: Tag) -> bool {
        self.place(&tag, if tag.weight == Weight::Quiet { &[1.0] } else { &[2.0, 14.0, 30.0] })
    }

    /// In a ring there is no room beside a body, so this label may go outside, on a longer line.
    pub fn insist(&mut self, tag: Tag) -> bool {
        let far = [1.0, 2.0, 3.0].map(|times| 30.0 + times * tag.clearance);
        self.place(&tag, &[2.0, 14.0, 30.0]) || self.place(&tag, &far)
    }

    /// At the first of these gaps, in pixels, that has room.
    fn place(&mut self, tag: &Tag, gaps: &[f32]) -> bool {
        let Some(at) = self.cutaway.place(tag.at).filter(|at| self.shows(*at, 0.0)) else {
            return false;
        };
        let tag = &Tag { at, ..*tag };
        let size =
            10 + u16::from(self.camera.scale > 18.0) + u16::from(tag.weight == Weight::Strong);
        let size = self.camera.type_size(size.into());
        let text = self.atlas.text(tag.words, Style { size, bold: tag.weight == Weight::Strong });
        let padding = if tag.weight == Weight::Quiet { vec2(2.0, 0.0) } else { vec2(8.0, 3.0) };
        let anchor = self.camera.to_screen(tag.at);
        let (size, ways) = (text.extent + padding, ways_from(tag.side));
        let beside =
            move |way, gap| Area::centred(anchor + way * (size / 2.0 + tag.clearance + gap), size);
        let places = |&gap: &f32| ways.into_iter().map(move |(_, way)| beside(way, gap));
        let Some(area) = gaps.iter().flat_map(places).find(|area| self.labels.claim(*area)) else {
            return false;
        };
        self.plate(area, tag);
        self.labels.stamps.push(Stamp {
            text,
            centre: area.centre(),
            colour: tag.colour,
            upright: true,
        });
        true
    }

    fn plate(&mut self, area: Area, tag: &Tag) {
        let camera = self.camera;
        let outline: Vec<Vec2> =
            area.rounded(3.5).into_iter().map(|p| camera.to_world(p)).collect();
        if tag.weight == Weight::Quiet {
            return self.plates.patch(camera.to_world(area.centre()), &outline, GROUND.faded(0.4));
        }
        let pen = Pen::pixels(tag.colour.faded(0.5), 1.0);
        let nearest = camera.to_world(camera.to_screen(tag.at).clamp(area.least, area.most));
        let start = tag.at.move_towards(nearest, tag.clearance * camera.pixel());
        self.plates.line(&[start, nearest], pen);
        self.plates.blob(&outline, GROUND.mix(tag.colour, 0.07).faded(0.92), pen);
    }
}

/// The eight ways from a point, each with how well it suits that side, best first.
fn ways_from(side: Vec2) -> [(f32, Vec2); 8] {
    let ways = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [-1, -1], [1, 1], [-1, 1]];
    let ways = ways.map(|[x, y]| vec2(x as f32, y as f32));
    let mut ways = ways.map(|way| (way.normalize().dot(side), way));
    ways.sort_by_cached_key(|it| descending(it.0));
    ways
}
