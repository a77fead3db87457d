//! Flights of stairs. Each is a sloping tunnel that cuts through whatever walls and floors it meets.
//! Places here are the plan's, with true heights.

use super::super::lamps::{Lamps, Lighting};
use super::super::model::{Builder, Finish, Model, Paint};
use super::super::place::ease;
use super::CEILING;
use super::walls::{PLASTER, STEEL};
use crate::colour::Colour;
use custodian_space::{Connector, Space};
use glam::{Vec2, Vec3, vec2};

/// In metres.
const HIGHEST_STEP: f32 = 0.18;
const MOST_STEPS: f32 = 200.0;
/// The sides are left open for this far from each end, where one can stand beside the flight.
const OPEN_END: f32 = 0.6;
const TREAD: Paint = Finish::Matt.of(0x777a72);
const RISER: Paint = Finish::Matt.of(0x4c504c);
const SHADE: Paint = Finish::Matt.of(0x383b38);
const ROOF: Paint = Finish::Ceiling.of(0x8a8d85);
/// The darkness at the far end is so many veils, between these shares of the way there.
const VEILS: u8 = 8;
const DUSK: f32 = 0.5;
const NIGHT: f32 = 0.86;

/// Each pair is by the connector's side.
#[derive(Clone, Copy)]
pub struct Flight {
    connector: usize,
    pub storeys: [usize; 2],
    /// As points of the sheet.
    mouths: [Vec2; 2],
    ends: [Vec3; 2],
    /// From its middle to one side.
    side: Vec2,
    /// The shares of the way along between which it has walls.
    walled: [f32; 2],
}

impl Flight {
    pub fn all(space: &Space) -> Vec<Self> {
        let connectors = space.sheet().connectors().iter().enumerate();
        let flights = connectors.filter(|(_, it)| it.is_a_flight && it.mouths[0] != it.mouths[1]);
        flights.map(|(index, it)| Self::new(index, it, space)).collect()
    }

    fn new(connector: usize, flight: &Connector, space: &Space) -> Self {
        let ends = flight.mouths.map(|mouth| space.sheet().locate(mouth));
        let run = ends[0].at.distance(ends[1].at).max(0.1);
        // Its walls begin no later than the first wall that it goes through.
        let [first, last] = [0, 1].map(|side| {
            let mouth = flight.mouths[side];
            let reach = space.beam_reach(mouth, mouth + flight.inward(side) * OPEN_END, &[]);
            (reach.distance(mouth) / run).min(0.25)
        });
        Self {
            connector,
            storeys: flight.storeys,
            mouths: flight.mouths,
            ends: ends.map(|end| end.at.extend(end.height)),
            side: flight.axis.perp() * Connector::WIDTH / 2.0 * space.radius(),
            walled: [first, 1.0 - last],
        }
    }

    /// The share of the way along it, and of the way from its middle to its side.
    fn local(self, at: Vec2) -> Vec2 {
        let (run, offset) =
            ((self.ends[1] - self.ends[0]).truncate(), at - self.ends[0].truncate());
        vec2(
            offset.dot(run) / run.length_squared(),
            offset.dot(self.side) / self.side.length_squared(),
        )
    }

    pub fn height_at(self, at: Vec2) -> f32 {
        self.ends[0].lerp(self.ends[1], self.local(at).x).z
    }

    /// The shares of a line between which it is over the flight, if it ever is.
    pub fn crossing(self, line: [Vec2; 2]) -> Option<[f32; 2]> {
        let [from, to] = line.map(|end| self.local(end));
        let step = to - from;
        let step = Vec2::select(step.abs().cmplt(Vec2::splat(1e-6)), Vec2::splat(1e-6), step);
        let [a, b] = [vec2(0.0, -1.0), Vec2::ONE].map(|bound| (bound - from) / step);
        let (first, last) = (a.min(b).max_element().max(0.0), a.max(b).min_element().min(1.0));
        (first < last).then_some([first, last])
    }

    /// The hole that it makes in a floor or a ceiling at this height, if it makes one.
    pub fn well_at(self, height: f32) -> Option<[Vec2; 4]> {
        let rise = self.ends[1].z - self.ends[0].z;
        if rise == 0.0 {
            return None;
        }
        let share = |tread: f32| ((tread - self.ends[0].z) / rise).clamp(0.0, 1.0);
        let [a, b] = [height, height - CEILING].map(|it| self.middle(share(it)).truncate());
        (a.distance(b) > 0.01).then_some([
            a - self.side,
            a + self.side,
            b + self.side,
            b - self.side,
        ])
    }

    fn middle(self, share: f32) -> Vec3 {
        self.ends[0].lerp(self.ends[1], share)
    }

    pub fn build(self, builder: &mut Builder, lamps: Lamps) {
        let climb = self.ends[1] - self.ends[0];
        let steps = (climb.z.abs() / HIGHEST_STEP).ceil().clamp(4.0, MOST_STEPS);
        let levels = self.mouths.map(|mouth| lamps.at(mouth).level);
        let lamp = self.middle(0.5).truncate();
        let lighting = |share: f32| Lighting {
            level: levels[0] + (levels[1] - levels[0]) * share,
            floor: self.middle(share).z,
            lamp,
            spacing: Vec2::splat(2.0 * climb.length()),
        };
        for step in 0..steps as u32 {
            let shares = [step, step + 1].map(|it| it as f32 / steps);
            builder.lighting = lighting(shares[0].midpoint(shares[1]));
            self.build_step(builder, shares);
        }
        builder.lighting = lighting(0.5);
        for side in [self.side, -self.side] {
            let [from, to] = self.walled.map(|it| self.middle(it) + (side * 0.93).extend(0.95));
            builder.rod(from, to, 0.025, STEEL);
        }
    }

    fn build_step(self, builder: &mut Builder, shares: [f32; 2]) {
        let [from, to] = shares.map(|share| self.middle(share));
        let (side, up) = (self.side.extend(0.0), Vec3::Z * CEILING);
        let across = |a: Vec3, b: Vec3| [a - side, a + side, b + side, b - side];
        // A hair above the floor, which the first step of a level flight would otherwise lie in.
        let tread = from.z.midpoint(to.z) + 0.003;
        let [front, back] = [from, to].map(|it| it.with_z(tread));
        builder.face(&across(front, back), TREAD);
        // The half of each riser that is under a tread's edge is in its shade, or a flight would be one blank slope.
        let [first, second] = if to.z > from.z { [SHADE, RISER] } else { [RISER, SHADE] };
        builder.face(&across(from, front), first);
        builder.face(&across(back, to), second);
        builder.face(&across(from + up * 0.998, to + up * 0.998), ROOF);
        let walled = shares.map(|share| share.clamp(self.walled[0], self.walled[1]));
        let [start, end] = walled.map(|share| self.middle(share));
        for side in [side, -side] {
            let low = from.z.min(to.z) - 0.2;
            builder.face(
                &[front, back, to.with_z(low), from.with_z(low)].map(|it| it + side * 0.999),
                RISER,
            );
            if walled[0] < walled[1] {
                let wall = [start.with_z(low), end.with_z(low), end + up, start + up];
                builder.face(&wall.map(|it| it + side), PLASTER);
            }
        }
    }
}

/// The referee lets nobody see from one storey to another, so the far end of a flight is lost in the
/// dark, and whoever goes that way melts into it. It lifts as the eye itself starts along the flight.
pub fn darkness(flights: &[Flight], eye: Vec2, space: &Space) -> Model {
    let sheet = space.sheet();
    let location = sheet.locate(eye);
    let mut builder = Builder::default();
    for flight in flights.iter().filter(|it| it.storeys.contains(&location.storey)) {
        let distance = |side: usize| sheet.distance(eye, flight.mouths[side]);
        let near = usize::from(distance(1) < distance(0));
        let from_near = |share: f32| if near == 0 { share } else { 1.0 - share };
        let gone = match location.connector {
            Some(on) if on == flight.connector => from_near(sheet.connectors()[on].share(eye)),
            _ => 0.0,
        };
        let strength = 1.0 - ease(0.0, 0.3, gone);
        for veil in (1..=VEILS).rev() {
            let depth = f32::from(veil) / f32::from(VEILS);
            let at = flight.middle(from_near(DUSK + (NIGHT - DUSK) * depth));
            let ends = [flight.side, -flight.side].map(|side| at.truncate() + side);
            let black = Colour::hex(0x020303)
                .faded(strength * if veil == VEILS { 1.0 } else { 0.45 * depth });
            builder.upright(ends, [at.z - 0.2, at.z + CEILING], Finish::Film.coloured(black));
        }
    }
    builder.finish()
}
