//! Composes a picture from a scene, and keeps whatever need not be built again.

use crate::area::Area;
use crate::cutaway::Cutaway;
use crate::first_person::FirstPersonView;
use crate::lighting::Lamp;
use crate::plan::Plan;
use crate::shapes::Shapes;
use crate::sketch::Sketch;
use crate::text::Atlas;
use crate::{Camera, Picture, Scene, Typesetter, eyes, overlay, things};
use custodian_model::FirstPerson;
use custodian_runtime::inspect::Stage;
use custodian_space::DoorState;
use glam::{Vec2, vec2};
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

/// How many metres the shorter side of the screen spans through the player's eyes.
const EYES_SPAN: f32 = 22.0;

/// The inset's share of the canvas's width, its least width in pixels, and its width over its height.
/// `web/styles/first-person.css` frames it.
const INSET_SHARE: f32 = 0.38;
const LEAST_INSET: f32 = 200.0;
const INSET_ASPECT: f32 = 1.6;

pub struct View {
    /// The designer's camera, which waits while the player's eyes are on show.
    free: Camera,
    /// The designer has not panned or zoomed, so the level stays fitted as the canvas resizes.
    fitted: bool,
    /// The camera of the last picture. Like the other, it looks at the plan, whatever the storey.
    shown: Camera,
    /// The storey of the last picture.
    storey: usize,
    following: bool,
    /// A centre and a span from a link, which hold as the canvas resizes until the designer moves.
    framed: Option<(Vec2, f32)>,
    eyes_zoom: f32,
    stage: Stage,
    plan: Plan,
    mesh: OnceCell<Rc<Shapes>>,
    /// It is built when it is first asked for.
    first_person: Option<FirstPersonView>,
    atlas: Atlas,
    seconds: f32,
}

impl View {
    pub fn new(stage: &Stage, typesetter: Box<dyn Typesetter>) -> Self {
        Self {
            free: Camera::default(),
            fitted: true,
            shown: Camera::default(),
            storey: 0,
            following: false,
            framed: None,
            eyes_zoom: 1.0,
            stage: stage.clone(),
            plan: Plan::new(&stage.level, stage.space()),
            mesh: OnceCell::new(),
            first_person: None,
            atlas: Atlas::new(typesetter),
            seconds: f32::INFINITY,
        }
    }

    pub fn camera(&self) -> Camera {
        self.shown
    }

    /// Where a point of the sheet is on screen, or would be marked if it is on another storey.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        let cutaway = Cutaway::new(self.stage.space(), self.storey);
        self.shown.to_screen(cutaway.project(point) - cutaway.offset())
    }

    /// Whether a point of the sheet is on the storey on show, or in a connector that opens on it.
    pub fn shows(&self, point: Vec2) -> bool {
        Cutaway::new(self.stage.space(), self.storey).shows(point)
    }

    /// How near a marker a point on screen must be to count as on it.
    pub fn marker_reach(&self) -> f32 {
        overlay::marker_radius(self.shown) + 6.0
    }

    pub fn resize(&mut self, size: Vec2, density: f32) {
        (self.free.size, self.free.density) = (size.max(Vec2::ONE), density);
    }

    pub fn fit(&mut self) {
        if self.following {
            self.eyes_zoom = 1.0
        } else {
            (self.fitted, self.framed) = (true, None)
        }
    }

    /// The centre, and the metres across the shorter side of the screen, unless the level is fitted.
    pub fn framing(&self) -> Option<(Vec2, f32)> {
        (!self.fitted).then(|| (self.free.centre, self.free.size.min_element() / self.free.scale))
    }

    pub fn frame(&mut self, centre: Vec2, span: f32) {
        self.framed = Some((centre, span));
    }

    pub fn pan(&mut self, pixels: Vec2) {
        if !self.following {
            (self.fitted, self.framed) = (false, None);
            self.free.pan(pixels, self.plan.bounds);
        }
    }

    pub fn zoom(&mut self, factor: f32, anchor: Vec2) {
        if self.following {
            self.eyes_zoom = (self.eyes_zoom * factor).clamp(0.3, 4.0);
        } else {
            (self.fitted, self.framed) = (false, None);
            self.free.zoom(factor, anchor, self.plan.bounds);
        }
    }

    pub fn compose(&mut self, scene: &Scene) -> Picture {
        self.adopt(scene.stage);
        let wanted = scene.options.first_person;
        let inset = wanted.filter(|it| it.inset).map(|_| self.inset());
        self.aim(scene, inset);
        self.atlas.begin_frame(self.shown.density);
        let mut picture = match wanted {
            Some(FirstPerson { inset: false, .. }) => Picture::blank(self.shown),
            _ => self.compose_plan(scene, inset),
        };
        if let Some(FirstPerson { eyes, .. }) = wanted {
            let area = inset.unwrap_or(Area { least: Vec2::ZERO, most: self.shown.size });
            let view = self.first_person.get_or_insert_with(|| FirstPersonView::new(scene.stage));
            let (perspective, stamps) = view.compose(scene, eyes, area, &mut self.atlas);
            picture.perspective = Some(perspective);
            picture.stamps.extend(stamps);
        }
        Picture { patches: self.atlas.take_patches(), ..picture }
    }

    /// Its part of the canvas, at the top right.
    fn inset(&self) -> Area {
        let canvas = self.free.size;
        let width = (canvas.x * INSET_SHARE).max(LEAST_INSET).min(canvas.x);
        Area { least: vec2(canvas.x - width, 0.0), most: vec2(canvas.x, width / INSET_ASPECT) }
    }

    fn compose_plan(&mut self, scene: &Scene, inset: Option<Area>) -> Picture {
        let cutaway = scene.cutaway();
        self.turn_to(cutaway.storey);
        let camera = Camera { centre: self.shown.centre + cutaway.offset(), ..self.shown };
        let mut sketch = Sketch::new(camera, cutaway, &mut self.atlas);
        if let Some(inset) = inset {
            sketch.labels.reserve(inset);
        }
        let elapsed = scene.seconds - std::mem::replace(&mut self.seconds, scene.seconds);
        let (mut mesh, mut hidden, mut remembered) = (None, None, None);
        if scene.options.eyes {
            let storey = self.plan.storey(scene);
            eyes::draw(&mut sketch, scene, &storey.mouths);
            remembered = Some(storey.remembered.clone());
        } else {
            overlay::draw(&mut sketch, scene, &mut self.plan);
            let build = || self.mesh.get_or_init(|| overlay::mesh(cutaway).into()).clone();
            mesh = scene.options.overlays.mesh.then(build);
            hidden = Some(self.plan.storey(scene).hidden.clone());
        }
        let sign = things::size(&sketch);
        for door in self.plan.doors.iter_mut().filter(|door| cutaway.holds(door.middle)) {
            let state = scene.frame.doors[door.opening];
            door.draw(&mut sketch.below, state, elapsed);
            if state == DoorState::Locked {
                door.draw_lock(&mut sketch.below, sign);
            }
        }
        let Sketch { below, above, plates, labels, .. } = sketch;
        let ground = Some(self.plan.ground(scene));
        let walls = Some(self.plan.storey(scene).walls.clone());
        let [below, above, plates] = [below, above, plates].map(|shapes| Some(Rc::new(shapes)));
        Picture {
            lamp: if scene.options.eyes { Lamp::of_the_player(scene) } else { Lamp::default() },
            layers: [ground, hidden, mesh, below, walls, above, remembered, plates]
                .into_iter()
                .flatten()
                .collect(),
            stamps: labels.stamps,
            ..Picture::blank(camera)
        }
    }

    /// The doors of a storey that comes on show are as they stand, and do not swing there.
    fn turn_to(&mut self, storey: usize) {
        if std::mem::replace(&mut self.storey, storey) != storey {
            self.mesh.take();
            self.seconds = f32::INFINITY;
        }
    }

    /// A new body radius rebakes the mesh and moves the connectors; only a new level moves the camera.
    fn adopt(&mut self, stage: &Stage) {
        if Arc::ptr_eq(&stage.floor, &self.stage.floor) {
            return;
        }
        self.mesh.take();
        self.first_person = None;
        let is_new_level = stage.written != self.stage.written;
        if is_new_level || !stage.space().sheet().is_flat() {
            self.plan = Plan::new(&stage.level, stage.space());
            self.seconds = f32::INFINITY;
        }
        if is_new_level {
            self.fitted = true;
        }
        self.stage = stage.clone();
    }

    fn aim(&mut self, scene: &Scene, inset: Option<Area>) {
        if let Some((centre, span)) = self.framed {
            self.fitted = false;
            self.free.frame(centre, span, self.plan.bounds);
        } else if self.fitted {
            self.free.fit(self.plan.bounds, inset.map_or(Vec2::ZERO, Area::size));
        }
        (self.following, self.shown) = (scene.options.eyes, self.free);
        if self.following {
            let cutaway = scene.cutaway();
            self.shown.centre = cutaway.project(scene.frame.player.at) - cutaway.offset();
            self.shown.scale = self.free.size.min_element() / EYES_SPAN * self.eyes_zoom;
        }
    }
}
