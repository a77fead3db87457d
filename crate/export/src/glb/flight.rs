//! A connector in three dimensions: its steps or rungs, and the room that it needs to pass.

use super::mesh::{Finish, Mesh, rectangle, strip};
use super::structure::Shell;
use super::{HEADROOM, SLAB};
use custodian_model::plane::{Ring, Segment, TOUCH};
use custodian_model::{Connector, ConnectorKind, Level};
use custodian_space::booleans::{difference, union};

/// The width of stairs, in body radii.
const STAIRS_WIDTH: f64 = 5.0;
const HIGHEST_STEP: f64 = 0.18;
/// The level floor between an end and the first step, where no room's edge is near enough to say.
const LANDING: f64 = 0.5;
const LONGEST_LANDING: f64 = 1.0;
/// The side of the square that a ladder's climber passes through.
const HATCH: f64 = 0.9;
const RUNG_GAP: f64 = 0.3;
/// The thickness of a ladder's rails and rungs.
const BAR: f64 = 0.05;
const LADDER_WIDTH: f64 = 0.5;

pub struct Flight<'a> {
    kind: ConnectorKind,
    /// From the lower end to the upper.
    line: Segment,
    foot: &'a Shell<'a>,
    head: &'a Shell<'a>,
    /// How far along the line the climb starts, and ends.
    climb: [f64; 2],
    width: f64,
}

impl<'a> Flight<'a> {
    pub fn new(connector: &Connector, level: &Level, shells: &'a [Shell], radius: f64) -> Self {
        let mut ends =
            connector.ends().map(|(at, key)| (at, &shells[level.storey_of(key).index()]));
        if ends[0].1.elevation > ends[1].1.elevation {
            ends.reverse();
        }
        let [(from, foot), (to, head)] = ends;
        let line = Segment::new(from.into(), to.into());
        let length = line.length();
        let start = landing(foot, line);
        let end = length - landing(head, Segment::new(line.to, line.from));
        let kind = match connector.kind {
            // With one end over the other there is no room for steps.
            ConnectorKind::Stairs if end - start < HATCH && head.elevation > foot.elevation => {
                ConnectorKind::Ladder
            }
            kind => kind,
        };
        let (climb, width) = match kind {
            ConnectorKind::Ladder => ([end - HATCH, end], HATCH),
            _ => ([start, end], STAIRS_WIDTH * radius),
        };
        Self { kind, line, foot, head, climb, width }
    }

    fn rise(&self) -> f64 {
        self.head.elevation - self.foot.elevation
    }

    /// How far along the line it reaches an elevation.
    fn reaches(&self, elevation: f64) -> f64 {
        let [start, end] = self.climb;
        start + (end - start) * ((elevation - self.foot.elevation) / self.rise()).clamp(0.0, 1.0)
    }

    /// The hole that it needs in a floor at this elevation.
    pub fn well(&self, elevation: f64) -> Option<Ring> {
        let passes = self.foot.elevation < elevation && elevation <= self.head.elevation;
        let along = match self.kind {
            ConnectorKind::Vent => return None,
            ConnectorKind::Ladder => self.climb,
            ConnectorKind::Stairs => {
                [elevation - SLAB - HEADROOM - HIGHEST_STEP, elevation].map(|it| self.reaches(it))
            }
        };
        passes.then(|| strip(self.line, along, self.width))
    }

    /// The gap that it needs in a wall that stands between two elevations.
    pub fn gap(&self, wall: Segment, [bottom, top]: [f64; 2]) -> Option<Segment> {
        let [from, to] = wall.ends().map(|end| self.line.beside(end));
        let is_across = from * to <= 0.0 && from != to;
        if self.kind == ConnectorKind::Vent || !is_across {
            return None;
        }
        let beside = |offset: f64| wall.from.lerp(wall.to, (offset - from) / (to - from));
        let along = self.line.along(beside(0.0));
        let [start, end] = self.climb;
        let climbed = ((along - start) / (end - start).max(TOUCH)).clamp(0.0, 1.0);
        let tread = self.foot.elevation + self.rise() * climbed;
        let is_in_the_way = (start.min(0.0)..=self.line.length()).contains(&along)
            && tread < top
            && tread + HEADROOM > bottom;
        is_in_the_way.then(|| Segment::new(beside(-self.width / 2.0), beside(self.width / 2.0)))
    }

    /// Its heights are above `base`, which is an elevation.
    pub fn mesh(&self, base: f64) -> Mesh {
        let mut mesh = Mesh::new(Finish::Stairs);
        let bottom = self.foot.elevation - base;
        let mut landings = [[0.0, self.climb[0]], [self.climb[1], self.line.length()]];
        match self.kind {
            ConnectorKind::Vent => return mesh,
            _ if self.rise() == 0.0 => landings[0][1] = self.climb[1],
            ConnectorKind::Stairs => self.add_steps(&mut mesh, bottom),
            ConnectorKind::Ladder => {
                landings[0][1] = self.climb[1];
                self.add_ladder(&mut mesh, bottom);
            }
        }
        for (shell, along) in [self.foot, self.head].into_iter().zip(landings) {
            let outside = difference(&[strip(self.line, along, self.width)], &shell.rooms);
            let top = shell.elevation - base;
            mesh.add_solid(&outside, top - SLAB, top);
        }
        mesh
    }

    /// They are open beneath, so that one flight can lie over another.
    fn add_steps(&self, mesh: &mut Mesh, bottom: f64) {
        let count = (self.rise() / HIGHEST_STEP).ceil();
        let rise = self.rise() / count;
        let [start, end] = self.climb;
        for step in (0..count as u32).map(f64::from) {
            let along = [step, step + 1.0].map(|it| start + (end - start) * it / count);
            let below = bottom + rise * step;
            mesh.add_solid(
                &union(&[strip(self.line, along, self.width)]),
                below - SLAB,
                below + rise,
            );
        }
    }

    /// It stands upright against the upper floor's edge.
    fn add_ladder(&self, mesh: &mut Mesh, bottom: f64) {
        let along = [self.climb[1] - BAR, self.climb[1]];
        let half = LADDER_WIDTH / 2.0;
        let rails = [[-half - BAR, -half], [half, half + BAR]];
        let rails = rails.map(|beside| rectangle(self.line, along, beside));
        mesh.add_solid(&union(&rails), bottom, bottom + self.rise());
        let rung = union(&[strip(self.line, along, LADDER_WIDTH)]);
        for number in 1..=(self.rise() / RUNG_GAP) as u32 {
            let top = bottom + f64::from(number) * RUNG_GAP;
            mesh.add_solid(&rung, top - BAR, top);
        }
    }
}

/// How far a line runs level from its start: to the edge of the room, if that is near.
fn landing(shell: &Shell, line: Segment) -> f64 {
    let most = LONGEST_LANDING.min(line.length() / 2.0);
    shell.room_edges.cast(line.from, line.direction(), most).unwrap_or(LANDING)
}
