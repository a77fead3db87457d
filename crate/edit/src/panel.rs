//! Between a storey's plan and its panel of the baked sheet, on which the storeys lie side by side.

use custodian_runtime::inspect::Stage;
use custodian_space::{Layer, Sheet};
use glam::{DVec2, Vec2};

#[derive(Clone, Copy)]
pub struct Panel<'a> {
    sheet: &'a Sheet,
    /// Its storey's index in the file.
    storey: usize,
}

impl<'a> Panel<'a> {
    /// That of the storey that a `storey` key means.
    pub fn of(stage: &'a Stage, storey: Option<&str>) -> Self {
        Self { sheet: stage.space().sheet(), storey: stage.level.storey_of(storey).index() }
    }

    pub fn holds(self, point: Vec2) -> bool {
        self.sheet.layer(point) == Layer::Storey(self.storey)
    }

    pub fn to_sheet(self, at: DVec2) -> Vec2 {
        self.sheet.place(at.as_vec2(), self.storey)
    }

    pub fn to_plan(self, point: Vec2) -> DVec2 {
        (point - self.sheet.offset(self.storey)).as_dvec2()
    }
}
