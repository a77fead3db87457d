//! The other run of a what-if: hollow bodies, each tied to its twin. One that has not parted
//! from its twin is left out.

use crate::colour::{self, Colour, GHOST, GROUND, PLAYER};
use crate::outlines::{arc, posed};
use crate::shapes::Pen;
use crate::sketch::{Sketch, Tag};
use crate::{Scene, elsewhere};
use custodian_model::MachineKind;
use custodian_sandbox::frame::MachineFrame;
use glam::Vec2;
use std::f32::consts::TAU;

/// Nearer than this, in metres, two bodies are in one place.
const TOGETHER: f32 = 0.1;

struct Shade<'a> {
    at: Vec2,
    facing: f32,
    twin: Option<Vec2>,
    /// `None` for the player.
    machine: Option<&'a MachineFrame>,
}

impl Shade<'_> {
    fn colour(&self) -> Colour {
        self.machine.map_or(PLAYER, |machine| colour::alert(machine.alert))
    }

    /// A crowd's ties and names would bury the map.
    fn stands_out(&self, scene: &Scene) -> bool {
        self.machine.is_none_or(|it| it.kind != MachineKind::Bob || Some(it.id) == scene.selected)
    }
}

pub fn draw(sketch: &mut Sketch, scene: &Scene, size: f32) {
    for shade in shades(scene) {
        let cutaway = sketch.cutaway;
        let (at, shapes, colour) = (cutaway.project(shade.at), &mut sketch.above, shade.colour());
        let size = if shade.stands_out(scene) { size } else { size * 0.7 };
        if let Some(twin) = shade.twin.filter(|_| shade.stands_out(scene)) {
            shapes.dashes(
                &[at, cutaway.project(twin)],
                size / 3.0,
                Pen::pixels(GHOST.faded(0.3), 1.0),
            );
            shapes.glow(at, size * 4.0, GHOST.faded(0.3));
        }
        shapes.disc(at, size * 1.5, GROUND.faded(0.55));
        shapes.dashes(&arc(at, size * 1.5, 0.0, TAU), size * 0.59, Pen::pixels(GHOST, 1.4));
        let dart = [[0.95, 0.0], [-0.6, 0.7], [-0.25, 0.0], [-0.6, -0.7]];
        if cutaway.shows(shade.at) {
            shapes.outline(&posed(&dart, at, shade.facing, size), Pen::pixels(colour, 1.4));
        }
        elsewhere::mark(sketch, shade.at, GHOST);
    }
}

pub fn label(sketch: &mut Sketch, scene: &Scene, clearance: f32) {
    let (Some(ghost), level) = (scene.ghost, &scene.stage.level) else { return };
    for shade in shades(scene).iter().filter(|shade| shade.stands_out(scene)) {
        let doing = |it: &MachineFrame| {
            format!("{} · {}", level.machines[it.id].label(), super::words::activity(it.activity))
        };
        let words = format!("{}: {}", ghost.name, shade.machine.map_or("Player".into(), doing));
        let cutaway = sketch.cutaway;
        let (words, at) = (elsewhere::noted(&words, shade.at, cutaway), cutaway.project(shade.at));
        let side = shade.twin.map_or(Vec2::X, |twin| at - cutaway.project(twin));
        sketch.tag(Tag { side, ..Tag::new(&words, GHOST, at, clearance * 0.75) });
    }
}

fn shades<'a>(scene: &Scene<'a>) -> Vec<Shade<'a>> {
    let Some(ghost) = scene.ghost else { return Vec::new() };
    let machines = ghost.frame.machines.iter().map(|machine| {
        let twin = scene.frame.machines.iter().find(|it| it.id == machine.id);
        let (at, facing) = (machine.at, machine.facing);
        Shade { at, facing, twin: twin.map(|it| it.at), machine: Some(machine) }
    });
    let (player, twin) = (&ghost.frame.player, Some(scene.frame.player.at));
    let player = Shade { at: player.at, facing: player.facing, twin, machine: None };
    let has_parted = |it: &Shade| it.twin.is_none_or(|twin| twin.distance(it.at) > TOGETHER);
    let is_of_note = |it: &Shade| it.stands_out(scene) || scene.cutaway().shows(it.at);
    machines.chain([player]).filter(has_parted).filter(is_of_note).collect()
}
