//! The drawing in metres, with its top left corner at the origin.

use crate::drawing::{Drawing, Group, Label, Origin, Spot, Storey, is_sane};
use crate::limits::MAX_USED_CORNERS;
use crate::names::{DOOR, Role};
use crate::shape::Shape;
use crate::walls::Reading;
use crate::{Format, Options, Report};
use custodian_model::plane::{Bounds, Ring, edges, to_millimetres};
use custodian_model::{ascending, limits::MAX_COORDINATE as MAX_METRES};
use glam::DVec2;
use serde::de::DeserializeOwned;

pub const SCALES: std::ops::RangeInclusive<f64> = 0.001..=100.0;
/// More tiles than this, in a layer that is named for the player or the start, are a picture.
const MOST_START_TILES: usize = 16;

/// One of the map's shapes, with all that is known of it.
#[derive(Clone)]
pub struct Thing<'a> {
    pub role: Role,
    pub shape: Shape,
    pub label: &'a Label,
    pub group: &'a Group,
}

impl Thing<'_> {
    pub fn at(&self) -> DVec2 {
        self.shape.centre()
    }

    pub fn spot(&self) -> Spot {
        Spot { storey: self.group.storey, at: self.at() }
    }

    /// Its own name, or else that of its kind.
    pub fn name(&self) -> &str {
        if self.label.name.is_empty() { &self.group.kind } else { &self.label.name }
    }

    /// What a report calls it.
    pub fn title(&self) -> &str {
        match self.label.given.id.as_ref().or(self.label.node.as_ref()) {
            Some(id) => id,
            None if self.name().is_empty() => &self.group.layer,
            None => self.name(),
        }
    }

    /// Whether its name, kind or layer has one of these words.
    pub fn is_called(&self, any: &str) -> bool {
        let names = [&self.label.name, &self.group.kind, &self.group.layer];
        names.iter().any(|name| crate::names::has_word(name, any))
    }

    /// A property that holds one of the level format's own keywords.
    pub fn keyword<T: DeserializeOwned>(&self, keys: &str) -> Option<T> {
        serde_json::from_value(self.label.properties.get(keys)?.to_lowercase().into()).ok()
    }
}

pub struct Scene<'a> {
    pub drawing: &'a Drawing,
    pub reading: &'a Reading<'a>,
    pub things: Vec<Thing<'a>>,
    /// Metres to a tile.
    pub scale: f64,
    pub bounds: Bounds,
    /// The map's own rectangle, which is `bounds` unless the map is uncropped.
    pub frame: Bounds,
    /// How many walls and doors lie wholly outside `frame`.
    pub outside: usize,
    /// Where the origin is in the drawing.
    origin: DVec2,
    /// The only storey that it shows, if it does not show all.
    storey: Option<usize>,
}

impl<'a> Scene<'a> {
    pub fn new(
        reading: &'a Reading,
        options: &Options,
        report: &mut Report,
    ) -> Result<Self, String> {
        let drawing = &*reading.drawing;
        let used = || {
            let all = drawing.groups.iter().zip(&reading.roles);
            all.filter_map(|(group, role)| Some((group, role.filter(|it| is_used(group, *it))?)))
        };
        let corners: usize =
            used().flat_map(|(it, _)| &it.pieces).map(|it| it.shape.points().len()).sum();
        if corners > MAX_USED_CORNERS {
            return Err(format!("its walls and objects have more than {MAX_USED_CORNERS} corners"));
        }
        let frame = drawing.bounds.or_else(|| extent(drawing.groups.iter())).unwrap_or_default();
        if !(is_sane(frame.min) && is_sane(frame.max) && frame.size().min_element() > 0.0) {
            return Err("the map's width and height must be above 0, and in tiles".into());
        }
        let spread = extent(used().map(|(group, _)| group)).filter(|_| options.uncropped);
        let all = spread
            .map_or(frame, |it| Bounds { min: it.min.min(frame.min), max: it.max.max(frame.max) });
        let doors = used().filter(|(_, role)| *role == DOOR).map(|(group, _)| group);
        let (origin, scale) = match (drawing.format, options.scale) {
            // It is drawn in metres, where the game has it.
            (Format::Gltf, _) => (DVec2::ZERO, 1.0),
            (_, Some(scale)) => (all.min, scale),
            (format, None) => (all.min, default_scale(format, doors, all, report)),
        };
        check_scale(scale, all)?;
        let place = |at| to_millimetres((at - origin) * scale);
        let [bounds, frame] =
            [all, frame].map(|it| Bounds { min: place(it.min), max: place(it.max) });
        let things = used().flat_map(|(group, role)| {
            let pieces = group.pieces.iter();
            pieces.map(move |it| Thing {
                role,
                shape: match it.label.foot {
                    Some(foot) if role.stands() => Shape::Point(place(foot)),
                    _ => it.shape.map(place),
                },
                label: &it.label,
                group,
            })
        });
        let things: Vec<Thing> = things.collect();
        let outside = things.iter().filter(|thing| is_outside(thing, frame)).count();
        Ok(Self { drawing, reading, things, scale, bounds, frame, outside, origin, storey: None })
    }

    /// The part of it that is on one storey.
    pub fn on(&self, storey: usize) -> Self {
        let things = self.things.iter().filter(|thing| thing.group.storey == storey);
        let own = self.drawing.storeys.get(storey).and_then(|it| it.bounds);
        let place = |at| to_millimetres(self.metres(at));
        Self {
            things: things.cloned().collect(),
            bounds: own.map_or(self.bounds, |it| Bounds { min: place(it.min), max: place(it.max) }),
            storey: Some(storey),
            ..*self
        }
    }

    /// Whether a group is on the storey that it shows.
    pub fn shows(&self, group: &Group) -> bool {
        self.storey.is_none_or(|storey| storey == group.storey)
    }

    /// The one that it shows, if the drawing lists any.
    pub fn storey(&self) -> Option<&'a Storey> {
        self.drawing.storeys.get(self.storey?)
    }

    /// Its storey's floor, if the reader has worked that out.
    pub fn given_floor(&self) -> Option<&'a [Ring]> {
        self.storey()?.floor.as_deref()
    }

    /// Where connectors are entered on its storey.
    pub fn landings(&self) -> impl Iterator<Item = DVec2> {
        let ends = self.drawing.ways.iter().flat_map(|way| way.ends);
        ends.filter(|end| Some(end.storey) == self.storey).map(|end| self.metres(end.at))
    }

    pub fn metres(&self, tiles: DVec2) -> DVec2 {
        (tiles - self.origin) * self.scale
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = &Thing<'a>> {
        self.things.iter().filter(move |thing| thing.role == role)
    }

    /// Each group, with its role.
    pub fn groups(&self) -> impl Iterator<Item = (&'a Group, Option<Role>)> + use<'a> {
        self.drawing.groups.iter().zip(self.reading.roles.iter().copied())
    }

    pub fn walls(&self) -> impl Iterator<Item = &Thing<'a>> {
        self.things.iter().filter(|thing| matches!(thing.role, Role::Wall(_)))
    }
}

/// Painted tiles can be walls and doors. A painted "path" or "chest" is only a picture.
pub fn is_used(group: &Group, role: Role) -> bool {
    match (group.origin, role) {
        (_, Role::Scenery) => false,
        (Origin::Objects, _) | (_, Role::Wall(_) | Role::Opening(_) | Role::Connector(_)) => true,
        (origin, Role::Furniture(..)) => origin == Origin::Grid || group.is_solid,
        (_, Role::Floor | Role::Room | Role::Route) => false,
        (_, Role::Player | Role::Spawn) => group.own_role || group.count <= MOST_START_TILES,
        (origin, _) => origin == Origin::Grid || group.own_role,
    }
}

pub fn extent<'a>(groups: impl Iterator<Item = &'a Group>) -> Option<Bounds> {
    let pieces = groups.flat_map(|group| &group.pieces);
    Bounds::around(pieces.flat_map(|piece| piece.shape.points()).copied())
}

fn is_outside(thing: &Thing, frame: Bounds) -> bool {
    let meets = |it: Bounds| it.max.cmpge(frame.min).all() && it.min.cmple(frame.max).all();
    matches!(thing.role, Role::Wall(_) | Role::Opening(_) | Role::Furniture(..))
        && !Bounds::around(thing.shape.points().iter().copied()).is_some_and(meets)
}

/// A metre to a tile, or five feet to a square; more if the doors would be too narrow, and less if
/// the map would be too large.
fn default_scale<'a>(
    format: Format,
    doors: impl Iterator<Item = &'a Group>,
    all: Bounds,
    report: &mut Report,
) -> f64 {
    let usual = if format == Format::UniversalVtt { 1.5 } else { 1.0 };
    let width = |shape: &Shape| edges(shape.points()).map(|edge| edge.length()).fold(0.0, f64::max);
    let pieces = doors.flat_map(|group| &group.pieces).filter(|it| it.shape.points().len() <= 4);
    let mut widths: Vec<f64> = pieces.map(|it| width(&it.shape)).filter(|it| *it > 0.2).collect();
    widths.sort_by_cached_key(|it| ascending(*it));
    let narrow = widths.get(widths.len() / 4).filter(|width| **width * usual < 0.85);
    let scale = narrow.map_or(usual, |width| (10.0 / width).ceil() / 10.0);
    let scale = scale.min(largest_scale(all)).max(*SCALES.start());
    if scale != usual {
        let aim = if scale > usual { "a body fits the doors" } else { "the map fits a level" };
        report.assumed.push(format!("The scale is {scale} m and not {usual} m, so that {aim}"));
    }
    scale
}

fn largest_scale(all: Bounds) -> f64 {
    (MAX_METRES / all.size().max_element() * 1000.0).floor() / 1000.0
}

fn check_scale(scale: f64, all: Bounds) -> Result<(), String> {
    let (least, most, size) = (SCALES.start(), SCALES.end(), all.size() * scale);
    if !SCALES.contains(&scale) {
        Err(format!("the scale must be from {least} to {most} metres to a tile"))
    } else if size.max_element() > MAX_METRES + 1e-4 {
        let (across, most) = (size.max_element(), largest_scale(all));
        Err(format!(
            "at this scale the map is {across:.0} m across, and the limit is {MAX_METRES} m; \
            the scale can be {most} at most"
        ))
    } else if size.min_element() < 1.0 {
        Err(format!(
            "at this scale the map is {:.2} by {:.2} m, too small for a body",
            size.x, size.y
        ))
    } else {
        Ok(())
    }
}
