//! What the panels read of the run: the level, the moment on show and one machine's mind.

use crate::js::{from_js, to_js};
use crate::page::ending::RunEnding;
use crate::page::goal::Goal;
use crate::page::sandbox::Sandbox;
use custodian_model::{
    Disposition, Driver, MachineId, MachineKind, MarkerId, Storey, Tick, seconds,
};
use custodian_play::explain::inspection;
use custodian_runtime::inspect::Whereabouts;
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

/// What stays the same throughout a run.
#[derive(Serialize, TS)]
pub struct About {
    /// In digits, since it can be larger than a JavaScript number holds.
    seed: String,
    scripted: bool,
    /// The player has a route for the follower.
    routed: bool,
    /// Their names.
    machines: Vec<String>,
    /// How many there are.
    markers: usize,
    /// Where each is in the plan.
    exits: Vec<[f64; 2]>,
    /// In the level's order. A level that lists none has none here.
    storeys: Vec<StoreyRow>,
    /// It has several storeys, or a connector.
    is_stacked: bool,
}

#[derive(Serialize, TS)]
pub struct StoreyRow {
    label: String,
    elevation: f64,
}

#[derive(Serialize, TS)]
pub struct MachineState {
    kind: MachineKind,
    disposition: Disposition,
    /// Her alert, or else "dormant", "destroyed" or "unloaded".
    alert: &'static str,
    /// What she is doing, in a word or two.
    doing: &'static str,
    uses_markers: bool,
}

#[derive(Serialize, TS)]
pub struct Moment {
    tick: Tick,
    seconds: f32,
    /// The same as the command line's for a run of this length.
    hash: String,
    driver: Driver,
    /// Keys reach the player: a person has them, and no recording is being replayed.
    steered: bool,
    /// In the plan.
    player_at: [f32; 2],
    /// As an index into the level's storeys. On stairs, it is that of their nearer end.
    player_storey: usize,
    /// The name of the room that the player is in.
    room: Option<String>,
    /// The name of the locker that the player is in.
    locker: Option<String>,
    /// What the use key would do, while a person plays.
    prompt: Option<String>,
    /// If not, the prompt says what the player lacks.
    prompt_works: bool,
    torch: bool,
    goal: Option<Goal>,
    ending: Option<RunEnding>,
    machines: Vec<MachineState>,
}

#[wasm_bindgen]
impl Sandbox {
    #[wasm_bindgen(unchecked_return_type = "T.About")]
    pub fn about(&self) -> JsValue {
        let setup = self.live.play().setup();
        let row = |it: &Storey| StoreyRow { label: it.label().into(), elevation: it.elevation };
        to_js(&About {
            seed: setup.scenario.seed.to_string(),
            scripted: !setup.scenario.script.is_empty(),
            routed: setup.level.player.route.is_some(),
            machines: setup.level.machines.iter().map(|it| it.label().into()).collect(),
            markers: setup.level.markers.len(),
            exits: setup.level.exits.iter().map(|exit| exit.at).collect(),
            storeys: setup.level.storeys.iter().map(row).collect(),
            is_stacked: !self.live.world().stage.space().sheet().is_flat(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "T.Moment")]
    pub fn moment(&self) -> JsValue {
        let world = self.live.world();
        let room = world.stage.space().room_at(world.player.at);
        let player = world.stage.space().sheet().locate(world.player.at);
        let locker = match world.player.whereabouts {
            Whereabouts::Locker(locker) => Some(world.stage.level.lockers[locker].label().into()),
            _ => None,
        };
        let state = |who: MachineId| MachineState {
            kind: world.machines()[who].kind,
            disposition: world.machines()[who].mind.disposition(),
            alert: inspection::alert_or_condition(who, world),
            doing: inspection::doing(who, world),
            uses_markers: self.live.uses_markers(who),
        };
        let prompt = self.live.prompt();
        to_js(&Moment {
            tick: world.tick,
            seconds: seconds(world.tick),
            hash: self.live.play().hash(),
            driver: self.live.session().driver(),
            steered: self.live.session().is_steered(),
            player_at: player.at.into(),
            player_storey: player.storey,
            room: room.map(|room| world.stage.level.rooms[room].label().into()),
            locker,
            prompt_works: prompt.as_ref().is_some_and(|prompt| prompt.works),
            prompt: prompt.map(|prompt| prompt.words),
            torch: world.player.torch,
            goal: Goal::new(world),
            ending: RunEnding::new(self.live.studio()),
            machines: MachineId::all(world.machines().len()).map(state).collect(),
        })
    }

    /// The storey of a machine, or else of the player. It is cheap enough to ask on every tick.
    #[wasm_bindgen(js_name = storeyOfBody)]
    pub fn storey_of_body(&self, machine: Option<usize>) -> usize {
        let world = self.live.world();
        let body = machine.and_then(|machine| world.bodies.get(machine));
        world.stage.space().sheet().locate(body.map_or(world.player.at, |it| it.at)).storey
    }

    #[wasm_bindgen(js_name = storeyOfMarker)]
    pub fn storey_of_marker(&self, marker: usize) -> Option<usize> {
        let level = &self.live.world().stage.level;
        Some(level.storey_of(level.markers.get(marker)?.storey.as_deref()).index())
    }

    #[wasm_bindgen(unchecked_return_type = "T.Inspection | null")]
    pub fn inspect(&mut self, machine: usize) -> JsValue {
        let machine = MachineId::new(machine);
        to_js(&self.live.inspect(machine).as_deref())
    }

    /// The same, but its markers may have no terms or gates. It is for showing five times a second.
    #[wasm_bindgen(js_name = briefInspection, unchecked_return_type = "T.Inspection | null")]
    pub fn brief_inspection(&mut self, machine: usize) -> JsValue {
        let machine = MachineId::new(machine);
        to_js(&self.live.brief_inspection(machine).as_deref())
    }

    /// Starts on the next `brief_inspection`, which will be of this moment. With no machine, it will be of its own.
    #[wasm_bindgen(js_name = beginBriefInspection)]
    pub fn begin_brief_inspection(&mut self, machine: Option<usize>) {
        let machine = machine.map(MachineId::new);
        self.live.begin_brief_inspection(machine);
    }

    /// What a gate's slider can do for it at this moment. With `alone`, the sliders are that machine's own.
    #[wasm_bindgen(unchecked_return_type = "T.Remedy")]
    pub fn remedy(
        &self,
        machine: usize,
        #[wasm_bindgen(unchecked_param_type = "T.ClickedGate")] gate: JsValue,
        alone: bool,
    ) -> Result<JsValue, JsError> {
        let machine = MachineId::new(machine);
        Ok(to_js(&self.live.remedy(machine, &from_js(gate)?, alone)))
    }

    #[wasm_bindgen(js_name = inspectMarker, unchecked_return_type = "T.MarkerRow | null")]
    pub fn inspect_marker(&mut self, machine: usize, marker: usize) -> JsValue {
        let machine = MachineId::new(machine);
        let marker = MarkerId::new(marker);
        let found = self.live.inspect(machine);
        to_js(&found.as_ref().and_then(|it| it.markers.iter().find(|row| row.index == marker)))
    }
}
