//! One run, as the page sees it. Machines are named by their index in the level.

use crate::goal::Goal;
use crate::live::Live;
use crate::sliders::Sliders;
use custodian_bridge::{from_js, refusal, to_js};
use custodian_lab::{Scope, inspection};
use custodian_model::{
    Disposition, Driver, Files, Machine, MachineKind, NoFiles, Param, Source, Tick, Viewpoint,
    link, seconds, shipped,
};
use custodian_sim::Whereabouts;
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Sandbox {
    pub(crate) live: Live,
    /// The name of the shipped level, if it is the latest revision of one.
    shipped: Option<&'static str>,
    warnings: Vec<String>,
    /// Where the link that it came from was looking.
    pub(crate) opened_at: Option<Viewpoint>,
}

/// What stays the same throughout a run.
#[derive(Serialize, TS)]
pub struct About {
    title: String,
    shipped: Option<&'static str>,
    /// In digits, since it can be larger than a JavaScript number holds.
    seed: String,
    scripted: bool,
    /// The player has a route for the follower.
    routed: bool,
    /// Their names.
    machines: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct MachineState {
    kind: MachineKind,
    disposition: Disposition,
    /// Her alert, or else "destroyed" or "unloaded".
    alert: &'static str,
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
    player_at: [f32; 2],
    /// The name of the room that the player is in.
    room: Option<String>,
    /// The name of the locker that the player is in.
    locker: Option<String>,
    /// What the use key would do, while a person plays.
    prompt: Option<String>,
    goal: Option<Goal>,
    machines: Vec<MachineState>,
}

#[wasm_bindgen]
impl Sandbox {
    /// A shipped level, or else the first, with the explorer bot.
    pub fn shipped(name: Option<String>) -> Result<Sandbox, JsError> {
        let name = name.as_deref().unwrap_or(shipped::LEVELS[0].name);
        Self::open(shipped::level(name).ok_or_else(|| JsError::new("there is no such level"))?)
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(text: &str) -> Result<Sandbox, JsError> {
        Self::open(link::decode(text)?)
    }

    /// A level or a scenario, as it is saved.
    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(name: &str, bytes: &[u8]) -> Result<Sandbox, JsError> {
        Self::open(Source::decode(name, bytes).map_err(refusal)?)
    }

    /// This run's start, with the tuning on show and its level written in place.
    pub fn scenario(&self) -> String {
        self.live.session().afresh().inlined().to_text()
    }

    pub fn restart(&mut self, seed: &str) -> Result<(), JsError> {
        let refuse = |_| JsError::new(&format!("A seed is a whole number from 0 to {}.", u64::MAX));
        self.live = self.live.restarted(seed.trim().parse().map_err(refuse)?).map_err(refusal)?;
        Ok(())
    }

    /// False at the limit of a run's length.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.live.advance(seconds)
    }

    /// Does what a script could, on the next tick. It is recorded, like any other input.
    pub fn act(&mut self, action: JsValue) -> Result<(), JsError> {
        let action = serde_json::from_value(from_js(action)?)?;
        self.live.change(|session| session.act(action)).map_err(refusal)
    }

    #[wasm_bindgen(js_name = handTo)]
    pub fn hand_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Driver")] driver: JsValue,
    ) -> Result<(), JsError> {
        self.live.hand_to(from_js(driver)?);
        Ok(())
    }

    pub fn press(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Pad")] pad: JsValue,
    ) -> Result<(), JsError> {
        self.live.pad.update(from_js(pad)?);
        Ok(())
    }

    /// For one machine, or without one for all. Without a value, it resets the slider.
    #[wasm_bindgen(js_name = moveSlider)]
    pub fn move_slider(
        &mut self,
        key: &str,
        machine: Option<usize>,
        value: Option<f64>,
    ) -> Result<(), JsError> {
        let scope = match machine {
            Some(who) => self.machine(who).map(|(machine, now)| Scope::One(machine, now))?,
            None => Scope::All(&self.live.play().setup().level),
        };
        let moved = Param::find(key).and_then(|it| self.live.layers().moved(scope, it, value));
        self.live.tune(moved.map_err(refusal)?).map_err(refusal)
    }

    #[wasm_bindgen(js_name = setDisposition)]
    pub fn set_disposition(
        &mut self,
        machine: usize,
        #[wasm_bindgen(unchecked_param_type = "T.Disposition")] disposition: JsValue,
    ) -> Result<(), JsError> {
        let layers =
            self.live.layers().with_nature(self.machine(machine)?.0, from_js(disposition)?);
        self.live.tune(layers).map_err(refusal)
    }

    #[wasm_bindgen(js_name = setLayers)]
    pub fn set_layers(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Layers")] layers: JsValue,
    ) -> Result<(), JsError> {
        self.live.tune(from_js(layers)?).map_err(refusal)
    }

    /// With `alone`, the sliders are that machine's own.
    #[wasm_bindgen(unchecked_return_type = "T.Sliders")]
    pub fn sliders(&self, machine: usize, alone: bool) -> JsValue {
        to_js(&Sliders::new(
            &self.live.play().setup().level,
            self.live.layers(),
            self.live.machine(machine),
            alone,
        ))
    }

    #[wasm_bindgen(unchecked_return_type = "T.About")]
    pub fn about(&self) -> JsValue {
        let setup = self.live.play().setup();
        let title = setup.scenario.name.as_ref().or(setup.level.name.as_ref());
        to_js(&About {
            title: title.map_or("Untitled", String::as_str).into(),
            shipped: self.shipped,
            seed: setup.scenario.seed.to_string(),
            scripted: !setup.scenario.script.is_empty(),
            routed: setup.level.player.route.is_some(),
            machines: setup.level.machines.iter().map(|it| it.label().into()).collect(),
            warnings: self.warnings.clone(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "T.Moment")]
    pub fn moment(&self) -> JsValue {
        let world = self.live.world();
        let room = world.stage.space().room_at(world.player.at);
        let locker = match world.player.whereabouts {
            Whereabouts::Locker(locker) => Some(world.stage.level.lockers[locker].label().into()),
            _ => None,
        };
        let state = |who: usize| MachineState {
            kind: world.machines[who].kind,
            disposition: world.machines[who].mind.disposition(),
            alert: inspection::standing(who, world),
            uses_markers: self.live.uses_markers(who),
        };
        to_js(&Moment {
            tick: world.tick,
            seconds: seconds(world.tick),
            hash: self.live.play().hash(),
            driver: self.live.session().driver(),
            steered: self.live.session().is_steered(),
            player_at: world.player.at.into(),
            room: room.map(|room| world.stage.level.rooms[room].label().into()),
            locker,
            prompt: self.live.prompt().map(|(_, words)| words),
            goal: Goal::new(world),
            machines: (0..world.machines.len()).map(state).collect(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "T.Inspection | null")]
    pub fn inspect(&mut self, machine: usize) -> JsValue {
        to_js(&self.live.inspect(machine).as_deref())
    }
}

impl Sandbox {
    fn machine(&self, who: usize) -> Result<(&Machine, Disposition), JsError> {
        self.live.machine(who).ok_or_else(|| refusal("there is no such machine"))
    }

    fn open(source: Source) -> Result<Sandbox, JsError> {
        Self::open_beside(source, &NoFiles)
    }

    pub(crate) fn open_beside(source: Source, files: &dyn Files) -> Result<Sandbox, JsError> {
        let loaded = custodian_lab::open(source, files)?;
        let shipped = loaded.setup.shipped_name();
        Ok(Sandbox {
            // With a script, it is no longer what the level picker would open.
            shipped: shipped.filter(|_| loaded.setup.scenario.script.is_empty()),
            warnings: loaded.warnings.iter().map(|warning| warning.message.clone()).collect(),
            opened_at: loaded.setup.scenario.view.clone(),
            live: Live::new(loaded.setup).map_err(refusal)?,
        })
    }
}
