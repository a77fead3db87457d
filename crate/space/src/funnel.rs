//! Taut paths through corridors of triangles.
//!
//! A search extends many corridors at once. Their paths share beginnings, so all are kept in one
//! tree of bends, and a funnel is three indices into it. So each corridor's exact length is known
//! at every step, and no path needs smoothing afterwards.

use glam::Vec2;

use crate::segment::{Segment, side};

pub(crate) type BendId = u32;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bend {
    pub point: Vec2,
    /// Of the path from the start to here.
    pub cost: f32,
    /// The start is its own parent.
    parent: BendId,
}

/// The paths to the two ends of a corridor's last edge, which part at `apex`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Funnel {
    pub apex: BendId,
    pub left: BendId,
    pub right: BendId,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Bends(Vec<Bend>);

impl std::ops::Index<BendId> for Bends {
    type Output = Bend;

    fn index(&self, id: BendId) -> &Bend {
        &self.0[id as usize]
    }
}

impl Bends {
    pub const START: BendId = 0;

    pub fn restart(&mut self, point: Vec2) {
        self.0.clear();
        self.0.push(Bend { point, cost: 0.0, parent: Self::START });
    }

    #[inline]
    pub fn cost_via(&self, bend: BendId, point: Vec2) -> f32 {
        self[bend].cost + self[bend].point.distance(point)
    }

    pub fn add_at_cost(&mut self, parent: BendId, point: Vec2, cost: f32) -> BendId {
        self.0.push(Bend { point, cost, parent });
        (self.0.len() - 1) as BendId
    }

    fn add(&mut self, parent: BendId, point: Vec2) -> BendId {
        self.add_at_cost(parent, point, self.cost_via(parent, point))
    }

    /// The funnel from `apex` out through a side of the triangle that it is in.
    pub fn open(&mut self, apex: BendId, side: Segment) -> Funnel {
        Funnel { apex, left: self.add(apex, side.to), right: self.add(apex, side.from) }
    }

    /// The funnels on each side of `corner`, which lies beyond the mouth: right, then left.
    #[inline(always)]
    pub fn split(&mut self, funnel: Funnel, corner: Vec2) -> [Funnel; 2] {
        let on_left = self.hiding(funnel.left, funnel.apex, corner, 1.0);
        let on_right = if on_left.is_some() {
            None
        } else {
            self.hiding(funnel.right, funnel.apex, corner, -1.0)
        };
        let bend = self.add(on_left.or(on_right).unwrap_or(funnel.apex), corner);
        [
            Funnel { apex: on_right.unwrap_or(funnel.apex), left: bend, right: funnel.right },
            Funnel { apex: on_left.unwrap_or(funnel.apex), left: funnel.left, right: bend },
        ]
    }

    /// The last bend on the taut path to `point`, which lies in or beyond the mouth.
    #[inline]
    pub fn last_before(&self, funnel: Funnel, point: Vec2) -> BendId {
        self.hiding(funnel.left, funnel.apex, point, 1.0)
            .or_else(|| self.hiding(funnel.right, funnel.apex, point, -1.0))
            .unwrap_or(funnel.apex)
    }

    /// The last bend from `apex` to `tip` that `point` is round, turning the way of `sign`.
    #[inline]
    fn hiding(&self, mut tip: BendId, apex: BendId, point: Vec2, sign: f64) -> Option<BendId> {
        while tip > apex {
            let bend = &self[tip];
            if side(self[bend.parent].point, bend.point, point) * sign > 0.0 {
                return Some(tip);
            }
            tip = bend.parent;
        }
        None
    }

    /// The path from the start, by way of `last`, to `end`.
    pub fn path(&self, last: BendId, end: Vec2) -> Vec<Vec2> {
        let before = |&bend: &BendId| (bend != Self::START).then(|| self[bend].parent);
        let bends = std::iter::successors(Some(last), before).map(|bend| self[bend].point);
        let mut points: Vec<Vec2> = std::iter::once(end).chain(bends).collect();
        points.reverse();
        points.dedup();
        points
    }
}
