//! A level, described in code.

use crate::rules::{Stage, point};
use crate::{
    Disposition, DoorState, Entrant, Error, Floor, MachineKind, MarkerKind, Material, Point, Pose,
    Shape, Surface, Tuning,
};
use custodian_model::tuning_file::decimal;
use custodian_model::{self as model, Level, MarkerId, OpeningKind, Overrides, Param, Severity};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One machine's standing instructions.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Brief {
    /// Different for each machine. If the tuning has values or a disposition for this id, she gets them.
    pub id: String,
    /// A Custodian, unless you change it.
    pub kind: MachineKind,
    /// Where she starts, and with no route stands guard.
    pub post: Pose,
    /// The one that she starts with.
    pub disposition: Disposition,
    /// Walked in a loop.
    pub route: Vec<Point>,
    /// Machines report only within their group. Those that name none are one group.
    pub group: Option<String>,
    /// The maniple that a BOB serves in, or that a Pacifier asks. Those that name none are one.
    pub maniple: Option<String>,
    /// The shape that a BOB or a Pacifier asks its maniple for.
    pub formation: Shape,
    /// She starts dormant, until an `activate` wakes her.
    pub dormant: bool,
}

impl Brief {
    /// A Custodian with no route.
    pub fn new(id: &str, post: Pose, disposition: Disposition) -> Self {
        Self {
            id: id.into(),
            kind: MachineKind::Custodian,
            post,
            disposition,
            route: Vec::new(),
            group: None,
            maniple: None,
            formation: Shape::Circle,
            dormant: false,
        }
    }

    /// As a level would list her, but for her route.
    pub(crate) fn spec(&self) -> model::Machine {
        model::Machine {
            id: self.id.clone(),
            name: None,
            kind: self.kind,
            at: self.post.at.map(decimal),
            facing: degrees(self.post),
            disposition: self.disposition,
            dormant: self.dormant,
            route: None,
            stations: Vec::new(),
            group: self.group.clone(),
            maniple: self.maniple.clone(),
            formation: self.formation,
            zones: Vec::new(),
            avoid_tags: Vec::new(),
            tuning: Overrides::default(),
            storey: None,
        }
    }
}

/// A level, described in code. Polygons may be concave, and wound either way.
#[derive(Debug, Clone)]
pub struct Plan {
    level: Level,
    has_player: bool,
    faults: Vec<String>,
}

impl Default for Plan {
    fn default() -> Self {
        Self::new()
    }
}

impl Plan {
    /// An empty one.
    pub fn new() -> Self {
        let level = Level { rooms: Vec::new(), ..Level::clone(&Stage::placeholder().level) };
        Self { level, has_player: false, faults: Vec::new() }
    }

    /// A piece of floor. Each edge is a wall, except where an opening lies on it. `light` runs from
    /// 0, dark, to 1.
    pub fn room(&mut self, id: &str, polygon: &[Point], light: f32) -> &mut Self {
        self.level.rooms.push(model::Room {
            id: id.into(),
            name: None,
            polygon: points(polygon),
            zone: None,
            light: decimal(light),
            surface: Surface::Tile,
            closed_to: Vec::new(),
            storey: None,
        });
        self
    }

    /// Closes the room or the opening with this id to someone. Add it first: until then this does nothing
    /// but make [`bake`](Plan::bake) fail.
    pub fn close(&mut self, id: &str, to: Entrant) -> &mut Self {
        let rooms = self.level.rooms.iter_mut().map(|it| (&it.id, &mut it.closed_to));
        let openings = self.level.openings.iter_mut().map(|it| (&it.id, &mut it.closed_to));
        match rooms.chain(openings).find(|(other, _)| *other == id) {
            Some((_, closed_to)) => closed_to.push(to),
            None => self.faults.push(format!("`close` names `{id}`, which is no room or opening")),
        }
        self
    }

    /// Gives the room with this id a floor that is not tile. Add it first, as for [`close`](Plan::close).
    pub fn surface(&mut self, room: &str, surface: Surface) -> &mut Self {
        match self.level.rooms.iter_mut().find(|it| it.id == room) {
            Some(room) => room.surface = surface,
            None => self.faults.push(format!("`surface` names `{room}`, which is no room")),
        }
        self
    }

    /// A door in a wall. Machines take it to be in this state until they find otherwise.
    pub fn door(&mut self, id: &str, from: Point, to: Point, state: DoorState) -> &mut Self {
        let state = match state {
            DoorState::Open => model::DoorState::Open,
            DoorState::Closed => model::DoorState::Closed,
            DoorState::Locked => model::DoorState::Locked,
        };
        self.opening(id, [from, to], OpeningKind::Door, state)
    }

    /// A gap in a wall.
    pub fn archway(&mut self, id: &str, from: Point, to: Point) -> &mut Self {
        self.opening(id, [from, to], OpeningKind::Archway, model::DoorState::default())
    }

    /// A pane in a wall. It passes sight and muffled sound.
    pub fn window(&mut self, id: &str, from: Point, to: Point) -> &mut Self {
        self.opening(id, [from, to], OpeningKind::Window, model::DoorState::default())
    }

    /// A free-standing wall of no thickness.
    pub fn wall(&mut self, id: &str, line: &[Point], material: Material) -> &mut Self {
        self.level.walls.push(model::Wall {
            id: id.into(),
            points: points(line),
            material,
            storey: None,
        });
        self
    }

    /// A piece of furniture.
    pub fn obstacle(&mut self, id: &str, polygon: &[Point], material: Material) -> &mut Self {
        let polygon = points(polygon);
        self.level.obstacles.push(model::Obstacle {
            id: id.into(),
            polygon,
            material,
            look: None,
            storey: None,
        });
        self
    }

    /// A place from which she can watch. She relocates only when two of them would do.
    pub fn marker(&mut self, id: &str, pose: Pose, kind: MarkerKind) -> &mut Self {
        self.level.markers.push(model::Marker {
            id: id.into(),
            name: None,
            at: pose.at.map(decimal),
            facing: degrees(pose),
            kind,
            tags: Vec::new(),
            storey: None,
        });
        self
    }

    /// A cupboard 0.8 m square to hide in: its centre, and the way that its door faces.
    pub fn locker(&mut self, id: &str, pose: Pose) -> &mut Self {
        let at = pose.at.map(decimal);
        let facing = degrees(pose);
        self.level.lockers.push(model::Locker {
            id: id.into(),
            name: None,
            at,
            facing,
            storey: None,
        });
        self
    }

    /// A place where a captured player may wake.
    pub fn wake_point(&mut self, id: &str, pose: Pose) -> &mut Self {
        let at = pose.at.map(decimal);
        let facing = degrees(pose);
        self.level.wake_points.push(model::WakePoint {
            id: id.into(),
            name: None,
            at,
            facing,
            storey: None,
        });
        self
    }

    /// Something to steal.
    pub fn item(&mut self, id: &str, at: Point) -> &mut Self {
        self.level.items.push(model::Item {
            id: id.into(),
            name: None,
            at: at.map(decimal),
            storey: None,
        });
        self
    }

    /// A machine that is there from the start.
    pub fn machine(&mut self, brief: Brief) -> &mut Self {
        let mut spec = brief.spec();
        if !brief.route.is_empty() {
            let id = format!("{}-route", brief.id);
            spec.route = Some(id.clone());
            let points = points(&brief.route);
            self.level.routes.push(model::Route {
                id,
                points,
                pauses: Vec::new(),
                storey: None,
                storeys: Vec::new(),
            });
        }
        self.level.machines.push(spec);
        self
    }

    /// Where the player starts. Every plan needs it.
    pub fn player(&mut self, pose: Pose) -> &mut Self {
        self.level.player.at = pose.at.map(decimal);
        self.level.player.facing = degrees(pose);
        self.has_player = true;
        self
    }

    /// Works out where a body of the tuning's `body.radius` can walk. Do it once for each level.
    ///
    /// # Errors
    /// Each fault in the plan, such as a repeated id, a polygon that crosses itself, an opening that
    /// is on no wall, or a marker or machine that is not on the floor.
    pub fn bake(&self, tuning: &Tuning) -> Result<Floor, Error> {
        let mut faults = self.faults.clone();
        for (severity, path, message) in self.level.findings().iter() {
            if severity == Severity::Error {
                faults.push(format!("{path}: {message}"));
            }
        }
        if !self.has_player {
            faults.push("the plan needs the player's start: call `player`".into());
        }
        refuse(&faults)?;
        let mut level = self.level.clone();
        level.weld();
        let floor = Floor::bake(Arc::new(level), tuning)?;
        refuse(&misplaced(&floor.0, tuning))?;
        Ok(floor)
    }

    fn opening(
        &mut self,
        id: &str,
        ends: [Point; 2],
        kind: OpeningKind,
        state: model::DoorState,
    ) -> &mut Self {
        let [from, to] = ends.map(|end| end.map(decimal));
        self.level.openings.push(model::Opening {
            id: id.into(),
            from,
            to,
            kind,
            state,
            key: None,
            closed_to: Vec::new(),
            storey: None,
        });
        self
    }
}

/// The faults that show only once the mesh is baked.
fn misplaced(stage: &Stage, tuning: &Tuning) -> Vec<String> {
    let level = &stage.level;
    let mut faults = Vec::new();
    for (index, opening) in level.openings.iter().enumerate() {
        if !stage.space().opening_on_wall(index) {
            faults.push(format!("the opening `{}` is on no wall", opening.id));
        }
    }
    for (id, marker) in MarkerId::enumerate(&level.markers) {
        if !stage.floor.marker_on_mesh(id) {
            faults.push(format!("the marker `{}` is not on open floor", marker.id));
        }
    }
    let posts = level.machines.iter().map(|machine| (&machine.id, machine.at));
    let stops = level.routes.iter().flat_map(|it| it.points.iter().map(|at| (&it.id, *at)));
    let snap = tuning.shared_values()[Param::MoveSnap];
    for (id, at) in posts.chain(stops) {
        faults.extend(stage.off_the_floor(id, point(at), snap));
    }
    faults
}

fn points(points: &[Point]) -> Vec<model::Point> {
    points.iter().map(|point| point.map(decimal)).collect()
}

fn degrees(pose: Pose) -> f64 {
    f64::from(pose.facing).to_degrees() % 360.0
}

fn refuse(faults: &[String]) -> Result<(), Error> {
    if faults.is_empty() { Ok(()) } else { Err(Error::new(faults.join("\n"))) }
}
