//! What needs the baked mesh: warnings, and what a piece can see.

use crate::piece::{List, Piece};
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
        let general = |message| Warning { message, key: None, at: None };
        let stage = match self.stage() {
            Ok(stage) => stage,
            Err(cause) => return vec![general(cause)],
        };
        let mut lists: BTreeMap<&str, Vec<&Piece>> = BTreeMap::new();
        self.draft.everything().for_each(|it| lists.entry(it.list.name()).or_default().push(it));
        let placed = |(_, path, message): (_, &str, &str)| {
            let mut steps = path.split('/');
            let list = steps.next().and_then(|name| lists.get(name));
            let index = steps.next().and_then(|it| it.parse().ok());
            let piece =
                list.and_then(|all| all.get(index.or(path.starts_with("player").then_some(0))?));
            let corner =
                piece.zip(steps.nth(1)).and_then(|(it, i)| it.points.get(i.parse::<usize>().ok()?));
            let at = corner.copied().or(piece.and_then(|it| self.place_of(it)));
            Warning { message: message.into(), key: piece.map(|it| it.key), at: at.map(Into::into) }
        };
        let findings = custodian_play::level_warnings(stage, &self.scenario);
        let timers = custodian_play::tuning_warnings(self.level(), &self.scenario).into_iter();
        findings.iter().map(placed).chain(timers.map(|(_, message)| general(message))).collect()
    }

    /// For a beat or an objective, that of the first thing that it names.
    fn place_of(&self, piece: &Piece) -> Option<DVec2> {
        if piece.list.is_on_the_plan() {
            return Some(piece.heart());
        }
        game::marks(&self.draft, piece).first().map(|mark| mark.at.into())
    }

    /// From the selected marker, machine, wake point or player, wherever it is being dragged.
    pub fn sight(&self) -> Option<Sight> {
        let (draft, selection) = self.on_show();
        let piece = draft.only(selection)?;
        let tuning = self.tuning();
        let (fov, range) = match piece.list {
            List::Markers | List::Machines => {
                (tuning.exact(Param::SightFov), tuning[Param::SightRange])
            }
            List::Player | List::WakePoints => (tuning.exact(Param::PlayerFov), f32::INFINITY),
            _ => return None,
        };
        let (stage, at) = (self.stage().ok()?, piece.points[0].as_vec2());
        stage.space().room_at(at)?;
        let facing = piece.facing()?.to_radians() as f32;
        let rim = |fov: f64, range| {
            let cone = Cone { at, facing, fov: fov.to_radians() as f32, range };
            stage.space().view_polygon(cone, &stage.floor.doors).into_iter().map(Into::into)
        };
        let cone = [at.into()].into_iter().chain(rim(fov, range)).collect();
        Some(Sight { cone, around: rim(360.0, f32::INFINITY).collect() })
    }

    /// The least and greatest corner of the box round everything.
    pub fn bounds(&self) -> [Point; 2] {
        let bounds = Bounds::of(self.draft.pieces().flat_map(|piece| &piece.points));
        [bounds.min.into(), bounds.max.into()]
    }

    fn tuning(&self) -> Tuning {
        Tuning::resolve(None, &[&self.scenario.tuning])
    }
}
