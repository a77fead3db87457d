//! Suppositions about the moment on show, as the page makes them. Places are in the plan, in metres.

use crate::js::to_js;
use crate::page::sandbox::Sandbox;
use custodian_mind::Source;
use custodian_model::MachineId;
use custodian_play::probe::{Count, Coverage, Movable, Probe, Shortfall};
use custodian_sandbox::World;
use custodian_space::Location;
use glam::{Vec2, vec2};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

/// How many gates a place's card names.
const BLOCKERS: usize = 3;

#[derive(Serialize, TS)]
pub struct ProbeState {
    player: Option<Stance>,
    /// The machine in question.
    machine: Option<Stance>,
    evidence: Option<Stance>,
    #[ts(type = r#""sight" | "sound" | null"#)]
    source: Option<&'static str>,
    /// Planted evidence goes where the player goes.
    follows: bool,
    timers_run: bool,
    /// The seconds for which she has been unseen, if the timers have run.
    wait: f64,
    coverage: Option<CoverageState>,
}

#[derive(Serialize, TS)]
pub struct Stance {
    at: [f32; 2],
    storey: usize,
    /// In radians.
    facing: f32,
}

/// Numbers of places, but for `most`.
#[derive(Serialize, TS)]
pub struct CoverageState {
    places: usize,
    counted: usize,
    too_few: usize,
    off_shortlist: usize,
    /// The most markers that pass in any place.
    most: usize,
}

#[derive(Serialize, TS)]
pub struct PlaceCard {
    room: String,
    passing: usize,
    shortlisted: usize,
    enough: bool,
    /// The gates that most markers fail, such as "12 too near the player".
    blockers: Vec<String>,
    /// Her own gates that fail.
    held_by: Vec<&'static str>,
}

impl ProbeState {
    fn new(probe: &Probe) -> Self {
        let stance = |thing| {
            let pose = probe.pose(thing)?;
            let Location { at, storey, .. } = probe.world().stage.space().sheet().locate(pose.at);
            Some(Stance { at: at.into(), storey, facing: pose.facing })
        };
        let supposition = probe.supposition();
        Self {
            player: stance(Movable::Player),
            evidence: stance(Movable::Evidence),
            source: supposition.evidence.map(Source::name),
            follows: supposition.evidence_at.is_none(),
            timers_run: supposition.timers_run,
            wait: (f64::from(probe.wait()) * 10.0).round() / 10.0,
            coverage: probe.coverage().map(CoverageState::new),
            machine: stance(Movable::Machine(supposition.who)),
        }
    }
}

impl CoverageState {
    fn new(Coverage { places, counted, .. }: &Coverage) -> Self {
        let counts = || places.iter().filter_map(|place| place.count.as_ref());
        let short = |kind| counts().filter(|count| count.shortfall == Some(kind)).count();
        Self {
            places: places.len(),
            counted: *counted,
            too_few: short(Shortfall::TooFew),
            off_shortlist: short(Shortfall::OffShortlist),
            most: counts().fold(0, |most, count| count.passing.max(most)),
        }
    }
}

#[wasm_bindgen]
impl Sandbox {
    #[wasm_bindgen(unchecked_return_type = "T.ProbeState | null")]
    pub fn probe(&self) -> JsValue {
        to_js(&self.live.probe().map(ProbeState::new))
    }

    /// Starts a probe about this machine, or turns the one under way to her.
    #[wasm_bindgen(js_name = probeMachine)]
    pub fn probe_machine(&mut self, machine: usize) {
        let machine = MachineId::new(machine);
        self.live.start_probe(machine);
        self.suppose(&|it| it.who = machine);
    }

    #[wasm_bindgen(js_name = probeStop)]
    pub fn probe_stop(&mut self) {
        self.live.stop_probe();
    }

    /// Moves a thing if it is given a place, and turns it if it is given a facing, in radians.
    #[wasm_bindgen(js_name = probePut)]
    pub fn probe_put(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = r#""player" | "machine" | "evidence""#)] thing: &str,
        storey: usize,
        x: Option<f32>,
        y: Option<f32>,
        facing: Option<f32>,
    ) {
        let Some(probe) = self.live.change_probe() else { return };
        let thing = movable(thing, probe);
        let to = x.zip(y).and_then(|at| on_the_sheet(at.into(), storey, probe.world()));
        probe.put(thing, to, facing);
    }

    /// Moves a thing to the floor of a storey that is nearest to straight over or under it.
    #[wasm_bindgen(js_name = probeBring)]
    pub fn probe_bring(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = r#""player" | "machine" | "evidence""#)] thing: &str,
        storey: usize,
    ) {
        if let Some(probe) = self.live.change_probe() {
            probe.bring(movable(thing, probe), storey);
        }
    }

    /// Without a source, she has her own evidence again.
    #[wasm_bindgen(js_name = probePlant)]
    pub fn probe_plant(&mut self, source: Option<String>) {
        let source = source.map(|it| if it == "sound" { Source::Sound } else { Source::Sight });
        self.suppose(&|it| it.evidence = source);
    }

    /// From now on, planted evidence is wherever the player is.
    #[wasm_bindgen(js_name = probeFollow)]
    pub fn probe_follow(&mut self) {
        self.suppose(&|it| it.evidence_at = None);
    }

    #[wasm_bindgen(js_name = probeTimers)]
    pub fn probe_timers(&mut self, run: bool) {
        self.suppose(&|it| it.timers_run = run);
    }

    /// Without a number of seconds, it is the longest of her timers.
    #[wasm_bindgen(js_name = probeWait)]
    pub fn probe_wait(&mut self, seconds: Option<f32>) {
        self.suppose(&|it| it.unseen = seconds);
    }

    #[wasm_bindgen(js_name = probeCoverage)]
    pub fn probe_coverage(&mut self, shown: bool) {
        self.live.change_probe().into_iter().for_each(|probe| probe.show_coverage(shown));
    }

    /// Counts one more place of the coverage. False if none was left.
    #[wasm_bindgen(js_name = probeCount)]
    pub fn probe_count(&mut self) -> bool {
        self.live.counting_probe().is_some_and(Probe::count_next)
    }

    #[wasm_bindgen(js_name = probePlace, unchecked_return_type = "T.PlaceCard | null")]
    pub fn probe_place(&mut self, storey: usize, x: f32, y: f32) -> JsValue {
        let level = self.live.world().stage.level.clone();
        let point = on_the_sheet(vec2(x, y), storey, self.live.world());
        let place = self.live.counting_probe().and_then(|probe| probe.count_at(point?));
        let blocker = |(gate, markers): &(_, usize)| format!("{markers} {}", Count::words(*gate));
        to_js(&place.and_then(|place| {
            let count = place.count.as_ref()?;
            Some(PlaceCard {
                room: level.rooms[place.room].label().into(),
                passing: count.passing,
                shortlisted: count.shortlisted,
                enough: count.shortfall.is_none(),
                blockers: count.blocked.iter().take(BLOCKERS).map(blocker).collect(),
                held_by: count.held_by.clone(),
            })
        }))
    }
}

impl Sandbox {
    fn suppose(&mut self, change: &dyn Fn(&mut custodian_runtime::inspect::Supposition)) {
        self.live.change_probe().into_iter().for_each(|probe| probe.suppose(change));
    }
}

fn movable(thing: &str, probe: &Probe) -> Movable {
    match thing {
        "player" => Movable::Player,
        "machine" => Movable::Machine(probe.supposition().who),
        _ => Movable::Evidence,
    }
}

/// `None` if the level has no such storey.
fn on_the_sheet(at: Vec2, storey: usize, world: &World) -> Option<Vec2> {
    let sheet = world.stage.space().sheet();
    (storey < sheet.storey_count()).then(|| sheet.place(at, storey))
}
