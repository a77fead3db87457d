//! A scenario's picture for the gallery. It is made by playing the scenario, so it cannot go stale.

use crate::js::{refusal, to_js};
use custodian_edit::{Drawn, List, draw_storeys};
use custodian_model::{MachineId, MachineKind, NoFiles, Setup, Source, Tick, tick_at};
use custodian_play::Playthrough;
use custodian_runtime::inspect::Whereabouts;
use custodian_sandbox::World;
use glam::Vec2;
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

/// Ticks between two points of a trail.
const STRIDE: Tick = 6;
/// No body walks this many metres in one stride, so a longer step is a relocation or a waking.
const LEAP: f32 = 2.0;
/// Belief that is cooler than this would not show.
const LEAST_HEAT: f32 = 0.1;

/// One moment of a scenario, and how the player and the lead machine got there. Points are the plan's.
#[derive(Debug, Serialize, TS)]
pub struct Poster {
    /// The player's storey, as it is lit at that moment, without the bodies and their routes.
    pieces: Vec<Drawn>,
    player: PosterBody,
    /// The first is the lead: a Custodian, if there is one.
    machines: Vec<PosterBody>,
    /// The outline of what the lead can see.
    sight: Vec<[f32; 2]>,
    /// Where the lead thinks that the player may be, with how likely each place is.
    belief: Vec<([f32; 2], f32)>,
}

#[derive(Debug, Serialize, TS)]
pub struct PosterBody {
    /// `None` for the player.
    kind: Option<MachineKind>,
    at: [f32; 2],
    /// In degrees.
    facing: f32,
    /// It is in a locker, or on another storey.
    out_of_sight: bool,
    /// Only the player and the lead have one.
    trail: Vec<PosterLeg>,
}

#[derive(Debug, Serialize, TS)]
pub struct PosterLeg {
    from: [f32; 2],
    to: [f32; 2],
    /// It was not walked on the storey that is shown.
    unseen: bool,
}

/// Plays the text of a scenario for this many seconds.
#[wasm_bindgen(unchecked_return_type = "T.Poster")]
pub fn poster(scenario: &str, seconds: f64) -> Result<JsValue, JsError> {
    let setup = custodian_model::load(Source::new("scenario", scenario), &NoFiles)?.setup;
    Ok(to_js(&Poster::new(setup, tick_at(seconds))?))
}

impl Poster {
    fn new(setup: Setup, moment: Tick) -> Result<Self, JsError> {
        let mut play = Playthrough::new(setup).map_err(refusal)?;
        let mut kinds = play.world().machines().iter().map(|machine| machine.kind);
        let lead = kinds.position(|kind| kind == MachineKind::Custodian).unwrap_or(0);
        let mut players_way = Vec::new();
        let mut leads_way = Vec::new();
        while play.tick() < moment {
            play.step();
            if play.tick() % STRIDE == 1 || play.tick() == moment {
                players_way.push(play.world().player.at);
                leads_way.extend(play.world().bodies.get(lead).map(|body| body.at));
            }
        }
        let world = play.world();
        let frame = world.frame();
        let mut player = body(None, frame.player.at, frame.player.facing, &players_way, world);
        player.out_of_sight = matches!(frame.player.whereabouts, Whereabouts::Locker(_));
        let mut poster = Self {
            pieces: floor(&play),
            player,
            machines: Vec::new(),
            sight: Vec::new(),
            belief: Vec::new(),
        };
        for machine in &frame.machines {
            let kind = Some(machine.kind);
            if machine.id != MachineId::new(lead) {
                poster.machines.push(body(kind, machine.at, machine.facing, &[], world));
                continue;
            }
            poster.machines.insert(0, body(kind, machine.at, machine.facing, &leads_way, world));
            poster.belief = belief(machine.id, world);
            if is_shown(machine.at, world) {
                let rim = world.stage.space().view_polygon(machine.cones[1], &frame.doors);
                let outline = rim.into_iter().chain([machine.at]);
                poster.sight = outline.map(|point| world.in_plan(point).into()).collect();
            }
        }
        Ok(poster)
    }
}

fn storey_of(point: Vec2, world: &World) -> usize {
    world.stage.space().sheet().locate(point).storey
}

fn is_shown(point: Vec2, world: &World) -> bool {
    storey_of(point, world) == storey_of(world.player.at, world)
}

fn floor(play: &Playthrough) -> Vec<Drawn> {
    let world = play.world();
    let mut level = custodian_model::Level::clone(&play.setup().level);
    for (room, light) in level.rooms.iter_mut().zip(&world.lights) {
        room.light = f64::from(*light);
    }
    let mut pieces = draw_storeys(&level).swap_remove(storey_of(world.player.at, world)).pieces;
    let clutter = [List::Player, List::Machines, List::Routes, List::Markers, List::Stations];
    pieces.retain(|piece| !clutter.contains(&piece.list));
    pieces
}

fn body(
    kind: Option<MachineKind>,
    at: Vec2,
    facing: f32,
    way: &[Vec2],
    world: &World,
) -> PosterBody {
    let leg = |ends: &[Vec2]| PosterLeg {
        from: world.in_plan(ends[0]).into(),
        to: world.in_plan(ends[1]).into(),
        unseen: ends[0].distance(ends[1]) > LEAP || !is_shown(ends[1], world),
    };
    PosterBody {
        kind,
        at: world.in_plan(at).into(),
        facing: facing.to_degrees(),
        out_of_sight: !is_shown(at, world),
        trail: way.windows(2).filter(|ends| ends[0] != ends[1]).map(leg).collect(),
    }
}

fn belief(who: MachineId, world: &World) -> Vec<([f32; 2], f32)> {
    let cells = world.heat(who).into_iter();
    let warm = cells.filter(|(at, heat)| *heat > LEAST_HEAT && is_shown(*at, world));
    warm.map(|(at, heat)| (world.in_plan(at).into(), heat)).collect()
}
