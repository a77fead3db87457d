//! Room names: each inside its room, clear of furniture and markers where it can be.

use crate::Camera;
use crate::area::Area;
use crate::colour::ROOM_NAME;
use crate::sketch::Sketch;
use crate::text::{Atlas, Stamp, Style};
use custodian_model::{Level, ascending};
use custodian_runtime::inspect::point;
use custodian_space::{Space, polygon};
use glam::{Vec2, vec2};

/// Places are tried on a grid of this many steps each way from a room's middle.
const STEPS: i32 = 8;

pub struct RoomNames {
    rooms: Vec<Room>,
    /// The scale that `Room::setting` was found for.
    scale: f32,
}

struct Room {
    name: String,
    outline: Vec<Vec2>,
    /// Nearest the middle first.
    places: Vec<Vec2>,
    clutter: Vec<Area>,
    setting: Option<Setting>,
}

struct Setting {
    lines: Vec<String>,
    upright: bool,
    /// In metres.
    area: Area,
}

impl RoomNames {
    pub fn new(level: &Level, space: &Space) -> Self {
        let plan = space.plan();
        let furniture = plan.obstacles.iter().map(|it| Area::round(it.polygon.iter().copied()));
        let walls = plan.walls.iter().flat_map(|wall| wall.points.windows(2));
        let walls = walls.map(|ends| Area::round(ends.iter().copied()).grown(0.1));
        let signs = level.markers.iter().map(|it| it.at).chain(level.items.iter().map(|it| it.at));
        let signs = signs.chain(level.exits.iter().map(|it| it.at));
        let signs = signs.chain(level.stations.iter().map(|it| it.at));
        let signs = signs.chain(level.wake_points.iter().map(|it| it.at));
        let signs = signs.chain(level.props.iter().map(|it| it.at));
        let signs = signs.map(|at| Area::centred(point(at), Vec2::splat(1.0)));
        let clutter: Vec<Area> =
            furniture.chain(walls).chain(signs).chain(connectors(space)).collect();
        let rooms = level.rooms.iter().zip(&plan.rooms);
        let rooms = rooms.map(|(room, outline)| Room::new(room.label(), outline, &clutter));
        Self { rooms: rooms.collect(), scale: 0.0 }
    }

    /// Just under a room's name, or in its middle if there was no space for that. Call `draw` first.
    pub fn foot(&self, room: usize) -> Vec2 {
        let Room { setting, places, outline, .. } = &self.rooms[room];
        match setting {
            Some(Setting { area, .. }) => vec2(area.centre().x, area.most.y),
            None => places.first().copied().unwrap_or(outline[0]),
        }
    }

    /// A name fades while one of the `bodies` is under it.
    pub fn draw(&mut self, sketch: &mut Sketch, bodies: &[Area]) {
        let (camera, atlas, labels) = (sketch.camera, &mut *sketch.atlas, &mut sketch.labels);
        let style = Style {
            size: camera.type_size((6.5 + camera.scale * 0.27).clamp(9.0, 14.0)),
            bold: false,
        };
        if std::mem::replace(&mut self.scale, camera.scale) != camera.scale {
            self.rooms.iter_mut().for_each(|room| room.setting = room.set(camera, style, atlas));
        }
        let shown = self.rooms.iter().filter(|room| sketch.cutaway.holds(room.outline[0]));
        for Setting { lines, upright, area } in shown.flat_map(|room| &room.setting) {
            let area = Area::centred(camera.to_screen(area.centre()), area.size() * camera.scale);
            if !labels.claim(area) {
                continue;
            }
            let covers_a_body = bodies.iter().any(|body| body.grown(-4.0).overlaps(area));
            let colour = ROOM_NAME.faded(if covers_a_body { 0.25 } else { 1.0 });
            for (i, line) in lines.iter().enumerate() {
                let down = ((i as f32 + 0.5) / lines.len() as f32 - 0.5) * area.size().y;
                let (text, centre) = (atlas.text(line, style), area.centre() + Vec2::Y * down);
                labels.stamps.push(Stamp { text, centre, colour, upright: *upright });
            }
        }
    }
}

impl Room {
    fn new(name: &str, outline: &[Vec2], clutter: &[Area]) -> Self {
        let bounds = Area::round(outline.iter().copied());
        let (middle, step) = (polygon::centroid(outline), bounds.size() / (2 * STEPS + 1) as f32);
        let row = |y| (-STEPS..=STEPS).map(move |x| vec2(x as f32, y as f32) * step);
        let mut offsets: Vec<Vec2> = (-STEPS..=STEPS).flat_map(row).collect();
        offsets.sort_by_cached_key(|it| ascending(it.length()));
        let places = offsets.into_iter().map(|offset| middle + offset);
        Self {
            name: name.into(),
            outline: outline.into(),
            places: places.filter(|place| polygon::contains(outline, *place)).collect(),
            clutter: clutter.iter().copied().filter(|area| area.overlaps(bounds)).collect(),
            setting: None,
        }
    }

    /// Tries one line, two lines, then on its side: first clear of clutter, then over it.
    fn set(&self, camera: Camera, style: Style, atlas: &mut Atlas) -> Option<Setting> {
        let whole = vec![self.name.clone()];
        let forms = [(whole.clone(), true), (halves(&self.name), true), (whole, false)];
        let bounds = Area::round(self.outline.iter().copied()).size();
        let forms = &forms[..if bounds.y > 1.5 * bounds.x { 3 } else { 2 }];
        let mut attempts = [&self.clutter[..], &[]]
            .into_iter()
            .flat_map(|clutter| forms.iter().map(move |form| (form, clutter)));
        attempts.find_map(|((lines, upright), clutter)| {
            let extents = lines.iter().map(|line| atlas.text(line, style).extent);
            let size = extents.fold(Vec2::ZERO, |a, b| vec2(a.x.max(b.x), a.y + b.y));
            let size = if *upright { size } else { vec2(size.y, size.x) } * camera.pixel();
            let mut areas = self.places.iter().map(|place| Area::centred(*place, size));
            let clear = |area: &Area| !clutter.iter().any(|other| other.overlaps(*area));
            let area = areas.find(|area| clear(area) && self.holds(area.grown(0.2)))?;
            Some(Setting { lines: lines.clone(), upright: *upright, area })
        })
    }

    fn holds(&self, area: Area) -> bool {
        area.corners().iter().all(|corner| polygon::contains(&self.outline, *corner))
            && !self.outline.iter().any(|corner| area.holds(Area::round([*corner])))
    }
}

/// What each connector covers of the storeys at its ends.
fn connectors(space: &Space) -> Vec<Area> {
    let mut areas = Vec::new();
    for connector in space.sheet().connectors() {
        for [near, far] in [connector.mouths, [connector.mouths[1], connector.mouths[0]]] {
            let end = if connector.is_a_flight { space.image(near, far) } else { near };
            areas.push(Area::round([near, end]).grown(0.9));
        }
    }
    areas
}

/// Splits at the space nearest the middle, if there is one.
fn halves(name: &str) -> Vec<String> {
    let spaces = name.match_indices(' ').map(|(at, _)| at);
    match spaces.min_by_key(|at| at.abs_diff(name.len() / 2)) {
        Some(at) => vec![name[..at].into(), name[at + 1..].into()],
        None => vec![name.into()],
    }
}
