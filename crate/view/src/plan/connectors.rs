//! Stairs, ladders and vents, as each shows from one storey.

use crate::colour::{Colour, GROUND, LIT_FLOOR, OUTER_WALL, ROOM_NAME, STEEL};
use crate::cutaway::Cutaway;
use crate::elsewhere;
use crate::outlines::{circle, posed};
use crate::shapes::{Pen, Shapes};
use custodian_model::Level;
use custodian_space::{Connector, ConnectorKind, THICKEST_WALL, Vertical, WallSegment};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// In metres.
const TREAD: f32 = 0.33;
/// A longer flight has deeper treads.
const MOST_TREADS: f32 = 100.0;
/// The radius of the sign at the mouth of a ladder or a vent, in metres.
pub const SIGN: f32 = 0.45;

/// A connector, from an end that is on the storey on show.
pub struct Mouth {
    pub connector: Connector,
    side: usize,
    pub at: Vec2,
    /// Its other end, as it falls on this storey.
    far: Vec2,
    /// With none, both ends are level.
    pub leads: Option<Vertical>,
    /// Such as "up to Attic". It is empty if both ends are on this storey.
    pub words: String,
    half_width: f32,
}

/// One step of a flight.
pub struct Tread {
    corners: [Vec2; 4],
    /// Its middle, in the flight's own passage.
    pub point: Vec2,
    /// From 0, at this end, to 1.
    share: f32,
}

impl Mouth {
    pub fn all(level: &Level, cutaway: Cutaway) -> Vec<Self> {
        let mut mouths = Vec::new();
        for connector in cutaway.sheet().connectors() {
            for side in (0..2).filter(|side| connector.storeys[*side] == cutaway.storey) {
                mouths.push(Self::new(connector, side, level, cutaway));
            }
        }
        mouths
    }

    fn new(connector: &Connector, side: usize, level: &Level, cutaway: Cutaway) -> Self {
        let far = connector.mouths[1 - side];
        let leads = cutaway.vertical(far);
        let way = match leads {
            Some(Vertical::Above) => "up to",
            Some(Vertical::Below) => "down to",
            None => "to",
        };
        let what = if connector.kind == ConnectorKind::Vent { "vent " } else { "" };
        let beyond = level.storeys.get(connector.storeys[1 - side]).filter(|_| !cutaway.holds(far));
        Self {
            connector: connector.clone(),
            side,
            at: connector.mouths[side],
            far: cutaway.project(far),
            leads,
            words: beyond.map(|it| format!("{what}{way} {}", it.label())).unwrap_or_default(),
            half_width: Connector::WIDTH / 2.0 * cutaway.space().radius(),
        }
    }

    /// A unit vector into it, or zero if it goes straight up or down.
    pub fn inward(&self) -> Vec2 {
        (self.far - self.at).normalize_or_zero()
    }

    /// Where its words go, and the radius in metres that they must clear.
    pub fn label_place(&self) -> (Vec2, f32) {
        if self.connector.is_a_flight {
            (self.at.midpoint(self.far), self.half_width)
        } else {
            (self.at, SIGN * 1.2)
        }
    }

    pub fn treads(&self) -> impl Iterator<Item = Tread> {
        let run = if self.connector.is_a_flight { self.at.distance(self.far) } else { 0.0 };
        let count = (run / TREAD).round().min(MOST_TREADS);
        let across = self.inward().perp() * self.half_width;
        let [from, to] = [self.side, 1 - self.side].map(|side| self.connector.ends[side]);
        (0..count as u32).map(move |step| {
            let [near, far] = [step, step + 1].map(|it| self.at.lerp(self.far, it as f32 / count));
            let share = (step as f32 + 0.5) / count;
            let corners = [near - across, far - across, far + across, near + across];
            Tread { corners, point: from.lerp(to, share), share }
        })
    }

    /// A flight fades as it leaves the storey, so that whatever lies over or under it can be read.
    pub fn draw(&self, shapes: &mut Shapes) {
        for tread in self.treads() {
            let fading = if self.words.is_empty() { 0.0 } else { (tread.share - 0.45).max(0.0) };
            tread.draw(shapes, 1.0 - 1.4 * fading);
        }
        self.draw_sign(shapes, 1.0);
    }

    /// All but the treads of a flight.
    pub fn draw_sign(&self, shapes: &mut Shapes, strength: f32) {
        let ink = ROOM_NAME.faded(strength);
        match self.connector.kind {
            _ if self.connector.is_a_flight => return self.draw_arrow(shapes, ink),
            ConnectorKind::Stairs => spiral(shapes, self.at, ink),
            ConnectorKind::Ladder => ladder(shapes, self.at, ink),
            ConnectorKind::Vent => grille(shapes, self.at, STEEL.faded(strength)),
        }
        if self.leads.is_some() {
            elsewhere::arrowhead(shapes, self.at + Vec2::X * 1.55 * SIGN, 0.2, self.leads, ink);
        }
    }

    /// The way of a vent or a ladder to its other end, which no player sees.
    pub fn draw_duct(&self, shapes: &mut Shapes) {
        let is_drawn_from_the_other_end = self.words.is_empty() && self.side == 1;
        if self.connector.is_a_flight || is_drawn_from_the_other_end {
            return;
        }
        let (start, across) = (self.at.move_towards(self.far, SIGN), self.inward().perp() * 0.24);
        for edge in [across, -across] {
            shapes.dashes(
                &[start + edge, self.far + edge],
                0.22,
                Pen::pixels(STEEL.faded(0.5), 1.0),
            );
        }
    }

    /// The way that it is walked from here.
    fn draw_arrow(&self, shapes: &mut Shapes, ink: Colour) {
        if self.words.is_empty() {
            return;
        }
        let (tip, pen) = (self.at.lerp(self.far, 0.55), Pen::pixels(ink, 1.3));
        let head = [[-1.0, -0.8], [0.0, 0.0], [-1.0, 0.8]];
        shapes.line(&[self.at, tip], pen);
        shapes.line(&posed(&head, tip, self.inward().to_angle(), 0.35), pen);
    }

    /// What is left of a wall once this flight has gone through it, as one does just past its foot.
    pub fn cut(&self, wall: WallSegment) -> Vec<WallSegment> {
        let inward = self.inward();
        let local = |at: Vec2| vec2((at - self.at).dot(inward), (at - self.at).dot(inward.perp()));
        let (from, to) = (local(wall.from), local(wall.to));
        let share_at = |across: f32| (across - from.y) / (to.y - from.y);
        let deepest = (THICKEST_WALL + self.half_width).min(self.at.distance(self.far));
        let is_in_the_way = self.connector.is_a_flight
            && from.y * to.y <= 0.0
            && (0.0..deepest).contains(&from.lerp(to, share_at(0.0)).x);
        if !is_in_the_way {
            return vec![wall];
        }
        let [first, last] = [from.y, to.y].map(|side| share_at(self.half_width.copysign(side)));
        let piece = |a: f32, b: f32| {
            let [from, to] = [a, b].map(|share| wall.from.lerp(wall.to, share));
            (a < b).then_some(WallSegment { from, to, ..wall })
        };
        [piece(0.0, first.min(last)), piece(first.max(last), 1.0)].into_iter().flatten().collect()
    }
}

impl Tread {
    pub fn draw(&self, shapes: &mut Shapes, strength: f32) {
        let [near_left, far_left, far_right, near_right] = self.corners;
        let fill = LIT_FLOOR.mix(OUTER_WALL, 0.12).faded(strength);
        shapes.patch(near_left.midpoint(far_right), &self.corners, fill);
        shapes.line(&[near_left, near_right], Pen::pixels(OUTER_WALL.faded(0.6 * strength), 0.9));
        let string = Pen { colour: OUTER_WALL.faded(strength), metres: 0.08, pixels: 1.2 };
        shapes.line(&[near_left, far_left], string);
        shapes.line(&[near_right, far_right], string);
    }
}

pub fn grille(shapes: &mut Shapes, at: Vec2, ink: Colour) {
    let sign = |points: &[[f32; 2]]| posed(points, at, 0.0, SIGN);
    let frame = sign(&[[-0.9, -0.75], [0.9, -0.75], [0.9, 0.75], [-0.9, 0.75]]);
    shapes.blob(&frame, GROUND, Pen::pixels(ink, 1.2));
    for y in [-0.36, 0.0, 0.36] {
        shapes.line(&sign(&[[-0.6, y], [0.6, y]]), Pen::pixels(ink, 1.0));
    }
}

fn ladder(shapes: &mut Shapes, at: Vec2, ink: Colour) {
    let sign = |points: &[[f32; 2]]| posed(points, at, 0.0, SIGN);
    shapes.patch(
        at,
        &sign(&[[-0.9, -1.2], [0.9, -1.2], [0.9, 1.2], [-0.9, 1.2]]),
        GROUND.faded(0.7),
    );
    for x in [-0.6, 0.6] {
        shapes.line(&sign(&[[x, -1.1], [x, 1.1]]), Pen::pixels(ink, 1.4));
    }
    for y in [-0.75, -0.25, 0.25, 0.75] {
        shapes.line(&sign(&[[-0.6, y], [0.6, y]]), Pen::pixels(ink, 1.0));
    }
}

/// Stairs that cover no ground.
fn spiral(shapes: &mut Shapes, at: Vec2, ink: Colour) {
    let (radius, pen) = (SIGN * 1.1, Pen::pixels(ink, 1.0));
    shapes.blob(&circle(at, radius), GROUND.faded(0.7), pen);
    for step in 0..8 {
        shapes.line(&posed(&[[0.15, 0.0], [1.0, 0.0]], at, TAU * step as f32 / 8.0, radius), pen);
    }
}
