//! The sheet: every storey and every connector of a building, laid side by side on one plane.
//!
//! So one point says both where and on which storey, and all that works on one floor works on each.
//! Each has a *panel* of the sheet. A storey is moved there whole, and the first is not moved at
//! all. A connector is a straight passage of its true length, and points the way that it does in plan.
//!
//! Panels lie far apart, so things on two of them never touch. To measure or aim from one to
//! another, use [`Sheet::distance`], [`Sheet::straight_distance`] and [`Sheet::image`].

mod connector;
mod measure;
mod panels;
mod vertical;

pub use connector::{Connector, ConnectorKind, ConnectorSpec, Seam};
pub use vertical::Vertical;

use crate::plan::BakeError;
use glam::Vec2;
use panels::Panels;

/// What a panel holds, by its index among the storeys or the connectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Storey(usize),
    Connector(usize),
}

/// A point of the sheet, as a place in the building.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    /// As seen from above.
    pub at: Vec2,
    /// In a connector, that of the nearer end.
    pub storey: usize,
    pub connector: Option<usize>,
    /// Of the floor, or the step, underfoot.
    pub height: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Storey {
    /// From the plan to its panel.
    offset: Vec2,
    elevation: f32,
}

/// The default has one storey and no connector, and there a point is its own place in the plan.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    storeys: Vec<Storey>,
    connectors: Vec<Connector>,
    /// The storeys', and then the connectors'.
    panels: Panels,
    is_flat: bool,
    /// By panel: the seams that lead off it.
    seams: Vec<Vec<Seam>>,
    /// For each pair of connectors' ends: how far apart their mouths are, by stairs and ladders.
    apart: Vec<f32>,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            storeys: vec![Storey::default()],
            connectors: Vec::new(),
            panels: Panels::default(),
            is_flat: true,
            seams: vec![Vec::new()],
            apart: Vec::new(),
        }
    }
}

impl Sheet {
    /// `extent` is the least and greatest corner of the whole plan, and `elevations` is by storey.
    pub fn new(
        extent: (Vec2, Vec2),
        elevations: &[f32],
        connectors: &[ConnectorSpec],
    ) -> Result<Self, BakeError> {
        let elevations = if elevations.is_empty() { &[0.0] } else { elevations };
        let corner = extent.0.floor();
        let mut sizes = vec![extent.1.ceil() - corner; elevations.len()];
        sizes.extend(connectors.iter().map(|spec| spec.span(elevations).abs().ceil()));
        let panels = Panels::pack(corner, &sizes)?;
        let storey = |(index, &elevation): (usize, &f32)| Storey {
            offset: panels.bounds(index).0 - corner,
            elevation,
        };
        let storeys: Vec<Storey> = elevations.iter().enumerate().map(storey).collect();
        let lay = |(index, spec): (usize, &ConnectorSpec)| {
            let (low, high) = panels.bounds(storeys.len() + index);
            let mouths = spec.ends.map(|(at, storey)| at + storeys[storey].offset);
            Connector::new(spec, mouths, low.midpoint(high), spec.span(elevations))
        };
        let connectors = connectors.iter().enumerate().map(lay).collect();
        let is_flat = sizes.len() == 1;
        let mut sheet = Self { storeys, connectors, panels, is_flat, ..Self::default() };
        sheet.join_up();
        Ok(sheet)
    }

    /// Whether it has one storey and no connector.
    #[inline]
    pub fn is_flat(&self) -> bool {
        self.is_flat
    }

    pub fn storey_count(&self) -> usize {
        self.storeys.len()
    }

    pub fn elevation(&self, storey: usize) -> f32 {
        self.storeys[storey].elevation
    }

    /// What to add to a point of the plan to put it on this storey.
    pub fn offset(&self, storey: usize) -> Vec2 {
        self.storeys[storey].offset
    }

    pub fn connectors(&self) -> &[Connector] {
        &self.connectors
    }

    /// The point for a place in the plan. One far outside the building is drawn in to its panel.
    pub fn place(&self, at: Vec2, storey: usize) -> Vec2 {
        if self.is_flat { at } else { self.panels.clamp(at + self.offset(storey), storey) }
    }

    /// The point for a place in the plan, on whichever panel `other` is.
    pub fn place_beside(&self, at: Vec2, other: Vec2) -> Vec2 {
        match self.layer(other) {
            Layer::Storey(storey) => self.place(at, storey),
            Layer::Connector(_) => other + (at - self.locate(other).at),
        }
    }

    #[inline]
    pub fn layer(&self, point: Vec2) -> Layer {
        let panel = self.panel(point);
        match panel.checked_sub(self.storeys.len()) {
            Some(connector) => Layer::Connector(connector),
            None => Layer::Storey(panel),
        }
    }

    /// The connector that a point is in.
    #[inline]
    pub fn connector_at(&self, point: Vec2) -> Option<&Connector> {
        match self.layer(point) {
            Layer::Connector(index) => Some(&self.connectors[index]),
            Layer::Storey(_) => None,
        }
    }

    #[inline]
    pub fn is_in_a_vent(&self, point: Vec2) -> bool {
        self.connector_at(point).is_some_and(|it| it.kind == ConnectorKind::Vent)
    }

    #[inline]
    pub fn share_a_panel(&self, a: Vec2, b: Vec2) -> bool {
        self.is_flat || self.panels.hold_together(a, b)
    }

    pub fn locate(&self, point: Vec2) -> Location {
        let index = match self.layer(point) {
            Layer::Connector(index) => index,
            Layer::Storey(storey) => {
                let at = point - self.offset(storey);
                return Location { at, storey, connector: None, height: self.elevation(storey) };
            }
        };
        let connector = &self.connectors[index];
        let share = connector.share(point);
        let [from, to] =
            [0, 1].map(|side| connector.mouths[side] - self.offset(connector.storeys[side]));
        let [low, high] = connector.storeys.map(|storey| self.elevation(storey));
        Location {
            at: from.lerp(to, share) + connector.sidestep(point),
            storey: connector.storeys[connector.nearer_side(point)],
            connector: Some(index),
            height: low + (high - low) * share,
        }
    }

    /// The point itself, or for one in a connector the nearer mouth.
    #[inline]
    pub fn on_a_storey(&self, point: Vec2) -> Vec2 {
        self.connector_at(point).map_or(point, |it| it.mouths[it.nearer_side(point)])
    }

    /// The ways off the panel that a point is on.
    pub fn seams_from(&self, point: Vec2) -> &[Seam] {
        &self.seams[self.panel(point)]
    }

    /// If one point is in a connector and the other on a storey that it opens on, the seam that
    /// leads from the first to the second. Of two, it is the nearer.
    pub fn seam_between(&self, from: Vec2, to: Vec2) -> Option<Seam> {
        let leads_there = |seam: &&Seam| self.share_a_panel(seam.to, to);
        let length = |seam: &Seam| from.distance(seam.from) + seam.to.distance(to);
        let seams = self.seams_from(from).iter().filter(leads_there);
        seams.min_by(|a, b| length(a).total_cmp(&length(b))).copied()
    }

    /// Moves each mouth to where `settle` puts it.
    pub(crate) fn settle_mouths(&mut self, settle: impl Fn(Vec2) -> Vec2) {
        for connector in &mut self.connectors {
            connector.mouths = connector.mouths.map(&settle);
        }
        self.join_up();
    }

    /// The least and greatest corner of the panel that a point is on.
    pub(crate) fn panel_bounds(&self, point: Vec2) -> (Vec2, Vec2) {
        self.panels.bounds(self.panel(point))
    }

    #[inline]
    fn panel(&self, point: Vec2) -> usize {
        if self.is_flat { 0 } else { self.panels.at(point) }
    }

    fn join_up(&mut self) {
        self.seams = vec![Vec::new(); self.storeys.len() + self.connectors.len()];
        for (index, connector) in self.connectors.iter().enumerate() {
            for side in 0..2 {
                let way_in = connector.way_in(index, side);
                self.seams[connector.storeys[side]].push(way_in);
                self.seams[self.storeys.len() + index].push(way_in.reversed());
            }
        }
        self.apart = measure::between_mouths(&self.connectors);
    }
}
