//! The canvas, as the page drives it. Positions are CSS pixels from its top left, or metres in the plan.

use crate::js::{from_js, to_js};
use crate::page::sandbox::Sandbox;
use crate::page::signs;
use crate::page::typesetter::BrowserType;
use crate::panics::catch_panics;
use custodian_model::{
    DT, Eyes, FirstPerson, Framing, ItemId, MachineId, Param, PropKind, Side, seconds,
};
use custodian_runtime::inspect::point;
use custodian_sandbox::{Frame, World};
use custodian_view::{
    Gaze, Ghost, MarkerSign, MistakenLight, Options, Picture, Prompt, Scene, Staging, Verdict,
    View, Waymark,
};
use glam::{Vec2, vec2};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// How near a machine, in pixels, a click must be to select her.
const MACHINE_REACH: f32 = 22.0;

#[wasm_bindgen]
pub struct Canvas {
    element: HtmlCanvasElement,
    view: View,
    options: Options,
    storey: usize,
    selected: Option<MachineId>,
    markers: Vec<MarkerSign>,
    wake_points: Vec<Verdict>,
    stagings: Vec<Staging>,
    mistaken_lights: Vec<MistakenLight>,
    dropped: Vec<ItemId>,
    heat: Vec<(Vec2, f32)>,
    trail: Vec<Waymark>,
    /// Waits here for macroquad's next frame.
    picture: Rc<Cell<Option<Picture>>>,
}

#[wasm_bindgen]
impl Canvas {
    /// Starts macroquad, which can happen only once on a page.
    #[wasm_bindgen(constructor)]
    pub fn new(
        element: HtmlCanvasElement,
        font: &str,
        sandbox: &Sandbox,
    ) -> Result<Canvas, JsValue> {
        let view = View::new(&sandbox.live.world().stage, Box::new(BrowserType::new(font)?));
        let picture = Rc::new(Cell::new(None));
        let waiting = picture.clone();
        custodian_view::open_window(move || waiting.take());
        catch_panics();
        Ok(Canvas {
            element,
            view,
            options: Options::default(),
            storey: 0,
            selected: None,
            markers: Vec::new(),
            wake_points: Vec::new(),
            stagings: Vec::new(),
            mistaken_lights: Vec::new(),
            dropped: Vec::new(),
            heat: Vec::new(),
            trail: Vec::new(),
            picture,
        })
    }

    /// Takes in what changes only a few times a second: the options, and one machine's mind.
    pub fn survey(
        &mut self,
        sandbox: &mut Sandbox,
        machine: usize,
        #[wasm_bindgen(unchecked_param_type = "T.Options")] options: JsValue,
    ) -> Result<(), JsError> {
        let machine = MachineId::new(machine);
        self.options = from_js(options)?;
        let shows_a_mind = match self.options.first_person {
            Some(FirstPerson { eyes: Eyes::Machine, .. }) => true,
            Some(FirstPerson { inset: false, .. }) => false,
            _ => !self.options.eyes,
        };
        let inspection = if shows_a_mind { sandbox.live.brief_inspection(machine) } else { None };
        self.selected = inspection.is_some().then_some(machine);
        let stalker = inspection.filter(|_| sandbox.live.uses_markers(machine));
        self.markers = stalker.iter().flat_map(|it| &it.markers).map(signs::marker).collect();
        let world = sandbox.live.world();
        self.wake_points = signs::wake_points(world);
        self.stagings = signs::stagings(world);
        self.mistaken_lights =
            self.selected.map(|who| signs::mistaken_lights(world, who)).unwrap_or_default();
        self.dropped = signs::dropped(sandbox.live.play().journal());
        let believer = self.selected.filter(|_| self.options.overlays.belief);
        self.heat = believer.map(|who| sandbox.live.world().heat(who)).unwrap_or_default();
        Ok(())
    }

    /// As an index into the level's storeys.
    #[wasm_bindgen(js_name = showStorey)]
    pub fn show_storey(&mut self, storey: usize) {
        self.storey = storey;
    }

    /// Draws the steps of a chain of causes, until it is given none.
    pub fn trace(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Waymark[]")] trail: JsValue,
    ) -> Result<(), JsError> {
        self.trail = from_js(trail)?;
        Ok(())
    }

    pub fn compose(&mut self, sandbox: &Sandbox, density: f32) {
        let (live, element) = (&sandbox.live, &self.element);
        let (world, journal) = (live.world(), live.play().journal());
        let prompt = live.prompt().map(|it| Prompt { at: it.at, words: it.words, works: it.works });
        let now = seconds(world.tick) - (1.0 - live.share) * DT;
        let ghost = live.session().ghost().map(|(side, run)| Ghost {
            name: if side == Side::A { "A" } else { "B" },
            frame: glide(live.before[1].as_ref(), run.world(), live.share),
        });
        // From the device pixels, so that it agrees with them when the density is not whole.
        let pixels = vec2(element.width() as f32, element.height() as f32);
        self.view.resize(pixels / density, density);
        let (before, latest) = (live.before[0].as_ref(), world.frame());
        let sheet = world.stage.space().sheet();
        let gliding = before.map(|it| custodian_view::between(it, &latest, live.share, sheet));
        self.picture.set(Some(
            self.view.compose(&Scene {
                stage: &world.stage,
                frame: gliding.as_ref().unwrap_or(&latest),
                ticks: [before.unwrap_or(&latest), &latest],
                gaze: live
                    .gaze()
                    .map_or(Gaze::default(), |[lead, pitch]| Gaze { lead: Some(lead), pitch }),
                seconds: now,
                options: self.options,
                storey: self.storey,
                selected: self.selected,
                markers: &self.markers,
                heat: &self.heat,
                jumps: &signs::jumps(world, journal),
                reports: &signs::reports(world, journal),
                posts: &signs::posts(world),
                setbacks: &signs::setbacks(world, journal),
                wake_points: &self.wake_points,
                stagings: &self.stagings,
                mistaken_lights: &self.mistaken_lights,
                dropped: &self.dropped,
                torch_range: world.tuning[Param::PlayerTorchRange],
                prompt: prompt.as_ref(),
                ghost: ghost.as_ref(),
                trail: &self.trail,
                coverage: &signs::coverage(live.probe()),
                probing: live.probe().is_some(),
            }),
        ));
    }

    pub fn fit(&mut self) {
        self.view.fit();
    }

    /// `null` while the level is fitted to the screen.
    #[wasm_bindgen(unchecked_return_type = "T.Framing | null")]
    pub fn framing(&self) -> JsValue {
        let tidy = |metres: f32| (f64::from(metres) * 1000.0).round() / 1000.0;
        let framing = |(at, span): (Vec2, f32)| Framing {
            at: at.to_array().map(tidy),
            span: tidy(span).clamp(0.1, 10_000.0),
        };
        to_js(&self.view.framing().map(framing))
    }

    pub fn frame(&mut self, x: f32, y: f32, span: f32) {
        self.view.frame(vec2(x, y), span);
    }

    pub fn pan(&mut self, x: f32, y: f32) {
        self.view.pan(vec2(x, y));
    }

    pub fn zoom(&mut self, factor: f32, x: f32, y: f32) {
        self.view.zoom(factor, vec2(x, y));
    }

    /// Pixels to the metre.
    pub fn scale(&self) -> f32 {
        self.view.camera().scale
    }

    #[wasm_bindgen(js_name = toWorld, unchecked_return_type = "[number, number]")]
    pub fn to_world(&self, x: f32, y: f32) -> JsValue {
        to_js(&self.view.camera().to_world(vec2(x, y)))
    }

    #[wasm_bindgen(js_name = toScreen, unchecked_return_type = "[number, number]")]
    pub fn to_screen(&self, x: f32, y: f32) -> JsValue {
        to_js(&self.view.camera().to_screen(vec2(x, y)))
    }

    #[wasm_bindgen(js_name = markerAt)]
    pub fn marker_at(&self, sandbox: &Sandbox, x: f32, y: f32) -> Option<usize> {
        let placed = &sandbox.live.world().stage.floor.markers;
        let shown = self.markers.iter().filter(|_| self.options.overlays.markers);
        let places =
            shown.filter_map(|sign| Some((sign.index.index(), placed.get(sign.index.index())?.at)));
        self.nearest(
            places.filter(|(_, at)| self.view.shows(*at)),
            vec2(x, y),
            self.view.marker_reach(),
        )
    }

    /// As an index into the level's props.
    #[wasm_bindgen(js_name = switchAt)]
    pub fn switch_at(&self, sandbox: &Sandbox, x: f32, y: f32) -> Option<usize> {
        let props = sandbox.live.world().stage.level.props.iter().enumerate();
        let switches = props.filter(|(_, prop)| prop.kind == PropKind::Switch);
        let places = switches.map(|(index, it)| (index, point(it.at)));
        self.nearest(
            places.filter(|(_, at)| self.view.shows(*at)),
            vec2(x, y),
            self.view.marker_reach(),
        )
    }

    /// One on this storey comes before the mark of one on another.
    #[wasm_bindgen(js_name = machineAt)]
    pub fn machine_at(&self, sandbox: &Sandbox, x: f32, y: f32) -> Option<usize> {
        let frame = sandbox.live.world().frame();
        let shown = frame.machines.iter().filter(|_| !self.options.eyes);
        let places = shown.map(|it| (it.id.index(), it.at));
        let here = places.clone().filter(|(_, at)| self.view.shows(*at));
        self.nearest(here, vec2(x, y), MACHINE_REACH)
            .or_else(|| self.nearest(places, vec2(x, y), self.view.marker_reach()))
    }
}

impl Canvas {
    fn nearest(
        &self,
        places: impl Iterator<Item = (usize, Vec2)>,
        to: Vec2,
        reach: f32,
    ) -> Option<usize> {
        let gaps = places.map(|(index, at)| (index, self.view.to_screen(at).distance(to)));
        let near = gaps.filter(|(_, gap)| *gap <= reach);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

fn glide(before: Option<&Frame>, world: &World, share: f32) -> Frame {
    let frame = world.frame();
    let sheet = world.stage.space().sheet();
    before.map(|before| custodian_view::between(before, &frame, share, sheet)).unwrap_or(frame)
}
