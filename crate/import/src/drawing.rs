//! A map with its format forgotten: named groups of shapes. The unit is one tile, and y runs down.

use crate::Format;
use crate::given::Given;
use crate::limits::{MAX_COORDINATE, MAX_DRAWN_CORNERS, MAX_TILES};
use crate::names::{self, Role};
use crate::properties::Properties;
use crate::shape::Shape;
use custodian_model::plane::{Bounds, Ring};
use custodian_model::{ConnectorKind, Material, clipped};
use glam::DVec2;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// What a map says about a shape. Tiles of one kind share it.
#[derive(Debug, Clone, Default)]
pub struct Label {
    /// What other objects call it.
    pub id: String,
    pub name: String,
    /// The whole name of its node, in a glTF scene.
    pub node: Option<String>,
    pub properties: Properties,
    /// Degrees, clockwise, if it is turned.
    pub rotation: Option<f64>,
    /// The round that it walks, where the map keeps that with the walker.
    pub path: Vec<DVec2>,
    /// Where it stands, if its shape is a picture that reaches above that.
    pub foot: Option<DVec2>,
    /// The number of a painted tile.
    pub tile: Option<u32>,
    /// The map's editor does not show it, though it shows its layer.
    pub is_hidden: bool,
    /// A tag says that it is an NPC.
    pub is_bystander: bool,
    /// The storey of each point of a route, if they may differ.
    pub storeys: Vec<usize>,
    pub given: Given,
}

/// A point on one of a drawing's storeys.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spot {
    pub storey: usize,
    pub at: DVec2,
}

impl Spot {
    /// Another point on its storey.
    pub fn moved_to(self, at: DVec2) -> Self {
        Self { at, ..self }
    }

    /// Roughly how far it is to walk, in metres.
    pub fn distance(self, other: Self) -> f64 {
        const FLIGHT: f64 = 10.0;
        self.at.distance(other.at) + FLIGHT * self.storey.abs_diff(other.storey) as f64
    }
}

#[derive(Debug, Clone, Default)]
pub struct Storey {
    pub id: String,
    pub name: Option<String>,
    /// In metres.
    pub elevation: f64,
    /// Its own rectangle, if that is not the map's.
    pub bounds: Option<Bounds>,
    /// The outlines and holes of what its walls leave of the floor, if the reader has worked that out.
    pub floor: Option<Vec<Ring>>,
    /// In metres. No wider gap parts two rooms, if the reader has found their doorways itself.
    pub widest_gap: Option<f64>,
    /// A level lists its storeys by this, and else from the lowest up. Its first is the default.
    pub rank: usize,
}

/// Stairs, a ladder or a vent.
#[derive(Debug, Clone)]
pub struct Way {
    pub kind: ConnectorKind,
    pub label: Rc<Label>,
    pub ends: [Spot; 2],
}

#[derive(Debug, Clone)]
pub struct Piece {
    pub shape: Shape,
    pub label: Rc<Label>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Objects,
    /// Painted tiles, which may be no more than a picture.
    Tiles,
    /// Cells that were painted to mean something: an IntGrid.
    Grid,
    /// The collision shapes of painted tiles.
    Collision,
}

/// The shapes of one kind in one layer.
#[derive(Debug, Clone)]
pub struct Group {
    pub origin: Origin,
    pub layer: String,
    /// Its place in [`Drawing::storeys`].
    pub storey: usize,
    /// A class, a name or a value. It may be empty.
    pub kind: String,
    pub role: Option<Role>,
    /// The role comes from the shapes, and not from their layer.
    pub own_role: bool,
    /// A property, or a layer that is named for collision, says that they stop a body.
    pub is_solid: bool,
    /// Its place in [`Drawing::hidden`], if its layer is hidden.
    pub hidden: Option<usize>,
    /// It is hidden, and seems to be another storey. It is used only if it is chosen.
    pub is_set_aside: bool,
    pub pieces: Vec<Piece>,
    /// How many objects or tiles they were.
    pub count: usize,
    /// Missing files without which the shapes are not known.
    pub needs: BTreeSet<String>,
}

impl Group {
    pub fn new(origin: Origin, layer: &Layer, kind: &str, own: Option<Role>) -> Self {
        Self {
            origin,
            layer: layer.name.clone(),
            storey: layer.storey,
            kind: clipped(kind, 60),
            role: own.or(layer.role),
            own_role: own.is_some(),
            is_solid: layer.is_for_collision,
            hidden: layer.hidden,
            is_set_aside: false,
            pieces: Vec::new(),
            count: 0,
            needs: BTreeSet::new(),
        }
    }

    /// Lets a property such as `collides` overrule what the names have said.
    pub fn overruled(self, is_solid: Option<bool>) -> Self {
        use Role::*;
        let Some(is_solid) = is_solid else { return self };
        let role = match (self.role, is_solid) {
            (Some(Opening(_)), _) | (Some(Wall(Material::Curtain)), false) => return self,
            (None | Some(Wall(_) | Furniture(..)), false) => Scenery,
            (Some(solid @ (Wall(_) | Furniture(..))), true) => solid,
            (None | Some(Floor | Scenery), true) => names::WALL,
            (_, true) if self.is_picture() => names::WALL,
            // An enemy or a chest that collides is still an enemy or a chest.
            _ => return self,
        };
        Self { role: Some(role), own_role: true, is_solid, ..self }
    }

    /// Whether it is tiles of which nothing is known but their layer's name.
    pub fn is_picture(&self) -> bool {
        self.origin == Origin::Tiles && !self.own_role && !self.is_solid
    }

    pub fn is_wall(&self) -> bool {
        matches!(self.role, Some(Role::Wall(_)))
    }
}

#[derive(Debug, Clone, Default)]
pub struct Layer {
    pub name: String,
    /// Its place in [`Drawing::storeys`].
    pub storey: usize,
    pub role: Option<Role>,
    /// Its name says that it stops a body, where "walls" may only say what is painted.
    pub is_for_collision: bool,
    /// Its place in [`Drawing::hidden`], if it is hidden.
    pub hidden: Option<usize>,
}

impl Layer {
    pub fn named(name: &str) -> Self {
        let is_for_collision = names::means_collision(name);
        // The tops of walls are drawn over the floor behind them.
        let is_top = names::has_word(name, "top above overhead") && !is_for_collision;
        let role = names::role(name).filter(|role| !(is_top && *role == names::WALL));
        Self { name: clipped(name, 60), role, is_for_collision, ..Self::default() }
    }

    /// The role that an object's own name gives it, unless that only says whose or where it is: in
    /// a layer of doors "boss" is the boss's door, and in any layer a line called "guard" is a route.
    pub fn leaves(&self, own: Role, shape: &Shape) -> Option<Role> {
        use Role::*;
        let (is_line, is_area) = (matches!(shape, Shape::Line(_)), matches!(shape, Shape::Area(_)));
        match (self.role, own) {
            (Some(Wall(_)), Floor | Scenery | Route) => None,
            (Some(Wall(_)), Room) if is_line => None,
            (Some(Opening(_)), Room | Floor | Route | Exit) => None,
            (Some(Opening(_)), Spawn | Enemy) if is_line || is_area => None,
            (Some(Room), Spawn | Enemy | Item | Exit | Floor | Wake) if is_area => None,
            (Some(Route), Enemy | Room | Spawn | Exit | Opening(_)) => None,
            (Some(Marker), Opening(_) | Room | Furniture(..)) => None,
            (_, Player | Enemy) if is_line => Some(Route),
            _ => Some(own),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Drawing {
    pub format: Format,
    pub name: String,
    /// The map's rectangle. `None` if it has no edge.
    pub bounds: Option<Bounds>,
    pub groups: Vec<Group>,
    /// With none, it has one.
    pub storeys: Vec<Storey>,
    pub ways: Vec<Way>,
    /// A level's `beats`, `objectives` and `stakes`, as its file has them.
    pub game: serde_json::Map<String, serde_json::Value>,
    /// The names of hidden layers, and of hidden groups of layers.
    pub hidden: Vec<String>,
    /// The names of images that the map shows, in which no shape can be seen.
    pub images: Vec<String>,
    /// The names of the properties of the map as a whole, none of which is read.
    pub own_properties: Vec<String>,
    /// What the reader chose for itself, and what it passed over.
    pub assumed: Vec<String>,
    pub left_out: Vec<String>,
    pub missing: Vec<String>,
    /// Base64 text of a picture that fills `bounds`.
    pub picture: Option<String>,
    index: BTreeMap<(Origin, String, String, String), usize>,
    corners: usize,
    tiles: usize,
}

impl Drawing {
    pub fn new(format: Format, name: &str, bounds: Option<Bounds>) -> Self {
        Self {
            format,
            name: names::kept(name),
            bounds,
            groups: Vec::new(),
            storeys: Vec::new(),
            ways: Vec::new(),
            game: serde_json::Map::new(),
            hidden: Vec::new(),
            images: Vec::new(),
            own_properties: Vec::new(),
            assumed: Vec::new(),
            left_out: Vec::new(),
            missing: Vec::new(),
            picture: None,
            index: BTreeMap::new(),
            corners: 0,
            tiles: 0,
        }
    }

    /// The place of the group like this one, which is added if it is the first.
    pub fn group(&mut self, like: Group) -> usize {
        let Group { storey, role, own_role, is_solid, hidden, .. } = like;
        let nature = format!("{:?}", (storey, role, own_role, is_solid, hidden));
        let key = (like.origin, like.layer.clone(), like.kind.clone(), nature);
        *self.index.entry(key).or_insert_with(|| {
            self.groups.push(like);
            self.groups.len() - 1
        })
    }

    /// Adds a shape that stands for `count` objects or tiles.
    pub fn add(&mut self, group: usize, piece: Piece, count: usize) -> Result<(), String> {
        let (points, group) = (piece.shape.points(), &mut self.groups[group]);
        if !points.iter().chain(&piece.label.path).chain(&piece.label.foot).copied().all(is_sane) {
            let layer = &group.layer;
            return Err(format!("a shape in `{layer}` lies more than {MAX_COORDINATE} tiles out"));
        }
        self.corners += points.len() + piece.label.path.len();
        if self.corners > MAX_DRAWN_CORNERS {
            return Err(format!("its shapes have more than {MAX_DRAWN_CORNERS} corners"));
        }
        if !points.is_empty() {
            group.count += count;
            group.pieces.push(piece);
        }
        Ok(())
    }

    /// Adds a row of like cells. Walls are one shape, but three chests side by side are three.
    pub fn add_row(
        &mut self,
        group: usize,
        first: Bounds,
        length: usize,
        label: &Rc<Label>,
    ) -> Result<(), String> {
        let Group { role, own_role, .. } = self.groups[group];
        let each = if own_role && role.is_some_and(Role::stands) { 1 } else { length };
        let along = |cells: usize| DVec2::X * first.size().x * cells as f64;
        for cell in (0..length).step_by(each) {
            let shape =
                Shape::rectangle(first.min + along(cell), first.max + along(cell + each - 1));
            self.add(group, Piece { shape, label: label.clone() }, each)?;
        }
        Ok(())
    }

    /// Notes a hidden layer or group, and returns what [`Layer::hidden`] is to be.
    pub fn hide(&mut self, name: &str) -> usize {
        self.hidden.push(clipped(name, 60));
        self.hidden.len() - 1
    }

    /// A layer of "obstacles" that names its walls, and also holds the cast, is a layer of
    /// everything. Its name then says nothing of the other things that are named in it.
    pub fn doubt_mixed_layers(&mut self) {
        let having = |test: fn(Role) -> bool| {
            let own = self.groups.iter().filter(|it| it.own_role && it.role.is_some_and(test));
            own.map(|group| group.layer.clone()).collect::<BTreeSet<_>>()
        };
        let walls = having(|role| matches!(role, Role::Wall(_)));
        let cast = having(|role| matches!(role, Role::Player | Role::Enemy | Role::Spawn));
        for group in &mut self.groups {
            let is_mixed = walls.contains(&group.layer) && cast.contains(&group.layer);
            let inherits = !group.own_role && group.role == Some(names::WALL);
            if is_mixed && inherits && group.origin == Origin::Objects && !group.kind.is_empty() {
                (group.role, group.own_role) = (None, true);
            }
        }
    }

    /// Counts a layer against the limit, before it is read.
    pub fn reserve_tiles(&mut self, width: u32, height: u32) -> Result<usize, String> {
        let count = u64::from(width) * u64::from(height);
        if count > (MAX_TILES - self.tiles) as u64 {
            return Err(format!("its layers have more than {MAX_TILES} tiles"));
        }
        self.tiles += count as usize;
        Ok(count as usize)
    }
}

pub fn is_sane(at: DVec2) -> bool {
    at.abs().cmple(DVec2::splat(MAX_COORDINATE)).all()
}

/// Each run of equal cells in a row, as its first cell, its length and its value. 0 is empty.
pub fn runs(cells: &[u32], width: u32) -> impl Iterator<Item = (DVec2, usize, u32)> {
    let rows = cells.chunks(width.max(1) as usize).enumerate();
    let all = rows.flat_map(|(y, row)| {
        row.chunk_by(|a, b| a == b).scan(0, move |x, run| {
            let first = DVec2::new(*x as f64, y as f64);
            *x += run.len();
            Some((first, run.len(), run[0]))
        })
    });
    all.filter(|(.., value)| *value != 0)
}
