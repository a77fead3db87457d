//! What needs the baked mesh: warnings, and what a piece can see.

use crate::panel::Panel;
use crate::piece::{List, Piece};
use crate::stack::{Rank, Stack};
use crate::{Editor, Key, game};
use custodian_model::plane::Bounds;
use custodian_model::{Param, Point, Tuning};
use custodian_runtime::inspect::Stage;
use custodian_space::Cone;
use glam::DVec2;
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditWarning")]
pub struct Warning {
    pub message: String,
    /// The piece at fault, if one is.
    pub key: Option<Key>,
    pub at: Option<Point>,
    /// That of `at`, or the one at fault, by its place from the lowest up.
    pub storey: Option<usize>,
}

/// Outlines of what can be seen from a piece, with the doors as the level starts.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditSight")]
pub struct Sight {
    /// Facing as it does, within its angle and range.
    pub cone: Vec<[f32; 2]>,
    /// All round, at any range: the places from which it would be in view.
    pub around: Vec<[f32; 2]>,
}

impl Editor {
    pub(crate) fn stage(&self) -> Result<&Stage, String> {
        let bake = || {
            let radius = self.tuning()[Param::BodyRadius];
            Stage::bake(self.level().clone(), radius).map_err(|error| error.to_string())
        };
        self.stage.get_or_init(bake).as_ref().map_err(Clone::clone)
    }

    /// Those that `custodian check` gives.
    pub fn warnings(&self) -> Vec<Warning> {
        let general = |message| Warning { message, key: None, at: None, storey: None };
        let stage = match self.stage() {
            Ok(stage) => stage,
            Err(cause) => return vec![general(cause)],
        };
        let mut lists: BTreeMap<&str, Vec<&Piece>> = BTreeMap::new();
        self.draft.everything().for_each(|it| lists.entry(it.list.name()).or_default().push(it));
        let stack = self.draft.stack();
        let placed = |(_, path, message): (_, &str, &str)| {
            let mut steps = path.split('/');
            let list = steps.next().and_then(|name| lists.get(name));
            let index = steps.next().and_then(|it| it.parse().ok());
            let piece =
                list.and_then(|all| all.get(index.or(path.starts_with("player").then_some(0))?));
            let point = match (steps.next(), steps.next()) {
                (Some("to" | "to_storey"), _) if path.starts_with("connectors") => Some(1),
                _ if path.starts_with("connectors") => Some(0),
                (_, index) => index.and_then(|it| it.parse().ok()),
            };
            let (at, storey) = piece.and_then(|it| self.place_of(it, point, &stack)).unzip();
            let warning = general(message.into());
            match piece {
                Some(storey) if storey.list == List::Storeys => {
                    Warning { storey: stack.find(storey.id()), ..warning }
                }
                _ => Warning {
                    key: piece.map(|it| it.key),
                    at: at.map(Into::into),
                    storey,
                    ..warning
                },
            }
        };
        let findings = custodian_play::level_warnings(stage, &self.scenario);
        let timers = custodian_play::tuning_warnings(self.level(), &self.scenario).into_iter();
        findings.iter().map(placed).chain(timers.map(|(_, message)| general(message))).collect()
    }

    /// That of one of its points, or else of the whole. For a beat or an objective, that of the first
    /// thing that it names on the lowest storey that has any.
    fn place_of(
        &self,
        piece: &Piece,
        point: Option<usize>,
        stack: &Stack,
    ) -> Option<(DVec2, Rank)> {
        if let Some(point) = point.filter(|point| *point < piece.points.len()) {
            return Some((piece.points[point], stack.rank_of(piece, point)));
        }
        let mut there = stack.clone();
        if piece.list.is_on_the_plan() {
            there.shown = stack.rank_of(piece, 0);
            return Some((there.heart(piece), there.shown));
        }
        (0..stack.count()).find_map(|rank| {
            there.shown = rank;
            game::marks(&self.draft, &there, piece).first().map(|mark| (mark.at.into(), rank))
        })
    }

    /// From the selected marker, machine, wake point or player, wherever it is being dragged.
    pub fn sight(&self) -> Option<Sight> {
        let (draft, selection) = self.on_show();
        let piece = draft.only(selection).filter(|it| draft.stack().shows(it))?;
        let tuning = self.tuning();
        let (fov, range) = match piece.list {
            List::Markers | List::Machines => {
                (tuning.exact(Param::SightFov), tuning[Param::SightRange])
            }
            List::Player | List::WakePoints => (tuning.exact(Param::PlayerFov), f32::INFINITY),
            _ => return None,
        };
        let stage = self.stage().ok()?;
        let panel = Panel::of(stage, piece.storey(0));
        let at = panel.to_sheet(piece.points[0]);
        let in_plan = move |point| panel.to_plan(point).as_vec2().to_array();
        stage.space().room_at(at)?;
        let facing = piece.facing()?.to_radians() as f32;
        let rim = |fov: f64, range| {
            let cone = Cone { at, facing, fov: fov.to_radians() as f32, range };
            stage.space().view_polygon(cone, &stage.floor.doors).into_iter().map(in_plan)
        };
        let cone = [in_plan(at)].into_iter().chain(rim(fov, range)).collect();
        Some(Sight { cone, around: rim(360.0, f32::INFINITY).collect() })
    }

    /// The least and greatest corner of the box round everything, on every storey.
    pub fn bounds(&self) -> [Point; 2] {
        let bounds = Bounds::of(self.draft.everything().flat_map(|piece| &piece.points));
        [bounds.min.into(), bounds.max.into()]
    }

    fn tuning(&self) -> Tuning {
        Tuning::resolve(None, &[&self.scenario.tuning])
    }
}
