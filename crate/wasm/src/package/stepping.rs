//! A run that a program steps. It is the page's own session, so it can be shared as a link.

use super::opening::{HeadlessSetup, set, warning};
use super::values::{self, Cause, Controls, Reasons};
use super::{Refusal, read, write};
use custodian_mind::angle;
use custodian_model::{
    BotKind, Driver, MAX_RECORDED_TICKS, MachineId, Press, Problem, Viewpoint, link, seconds,
};
use custodian_play::explain::inspection::Offers;
use custodian_play::explain::trace;
use custodian_play::{Playthrough, Session};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct HeadlessRun {
    session: Session,
    press: Press,
    warnings: Vec<Problem>,
}

#[wasm_bindgen]
impl HeadlessRun {
    #[wasm_bindgen(constructor)]
    pub fn new(from: &HeadlessSetup) -> Result<Self, JsValue> {
        let mut session = Session::open(from.setup.clone()).map_err(Refusal::from)?;
        session.catch_up();
        Ok(Self { session, press: Press::default(), warnings: from.warnings.clone() })
    }

    pub fn tick(&self) -> u32 {
        self.session.tick()
    }

    pub fn hash(&self) -> String {
        self.play().hash()
    }

    pub fn warnings(&self) -> String {
        let drift = self.session.drift().map(|drift| warning("recording", drift));
        write(&values::problems(&[&self.warnings, drift.as_slice()].concat()))
    }

    /// Gives the events of those ticks.
    pub fn step(&mut self, ticks: &str) -> Result<String, JsValue> {
        let (ticks, seen): (u32, _) = (read("ticks", ticks)?, self.play().journal().events().len());
        if ticks > MAX_RECORDED_TICKS - self.tick() {
            let message = format!("a stepped run lasts at most {} s", seconds(MAX_RECORDED_TICKS));
            return Err(Refusal::of("ticks", message).into());
        }
        for _ in 0..ticks {
            self.session.step(self.press);
            self.press.uses = false;
            self.press.throw = None;
            self.press.torch = false;
        }
        Ok(self.events(seen))
    }

    /// All but the first few.
    pub fn events(&self, skip: usize) -> String {
        let events = self.play().journal().events().iter().skip(skip);
        write(&events.map(|event| trace::event(event, self.play())).collect::<Vec<_>>())
    }

    pub fn frame(&self) -> String {
        trace::frame(self.play().world()).to_string()
    }

    pub fn status(&self) -> String {
        write(&values::Status::of(self.play().world()))
    }

    pub fn control(&mut self, controls: &str) -> Result<(), JsValue> {
        let Controls { direction, gait, facing, uses, throws, torch } = read("controls", controls)?;
        let direction = direction.unwrap_or_default();
        let heading = (direction != [0.0; 2]).then(|| angle::of(direction.into()));
        let mut press = custodian_sandbox::Controls::default()
            .moving(direction.into(), gait.unwrap_or_default());
        press = facing
            .map(|it| (it % 360.0).to_radians())
            .or(heading)
            .map_or(press, |it| press.facing(it));
        // A link cannot hold a place further off than a level can.
        let limit = custodian_model::limits::MAX_COORDINATE as f32;
        press = throws
            .map_or(press, |at| press.throwing_at(at.map(|it| it.clamp(-limit, limit)).into()));
        let switches = torch.is_some_and(|on| on != self.play().world().player.torch);
        self.press = press.using(uses.unwrap_or_default()).switching_torch(switches).into();
        if !self.session.is_steered() {
            self.session.hand_to(Driver::You);
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = setBot)]
    pub fn set_bot(&mut self, bot: &str) -> Result<(), JsValue> {
        let scenario = &self.session.setup().scenario;
        let bot = read::<Option<BotKind>>("bot", bot)?.map(|bot| scenario.find_bot(bot.name()));
        self.session.hand_to(bot.transpose().map_err(|it| Refusal::of("bot", it))?.into());
        Ok(())
    }

    pub fn act(&mut self, action: &str) -> Result<(), JsValue> {
        Ok(self.session.act(read("action", action)?).map_err(|it| Refusal::of("action", it))?)
    }

    pub fn tune(&mut self, values: &str, machine: &str) -> Result<(), JsValue> {
        let mut layers = self.session.layers();
        let layer = match read::<Option<String>>("machine", machine)? {
            Some(id) => {
                self.find(&id).map(|_| &mut layers.machines.entry(id).or_default().tuning)?
            }
            None => &mut layers.shared,
        };
        set(&read("tuning", values)?, layer)?;
        Ok(self.session.tune(layers).map_err(|it| Refusal::of("tuning", it))?)
    }

    pub fn reasons(&self, machine: &str) -> Result<String, JsValue> {
        let who = self.find(&read::<String>("machine", machine)?)?;
        let offers = Offers::new(self.play().world(), who);
        Ok(write(&self.play().inspect(who).map(|mind| Reasons::of(mind, &offers))))
    }

    pub fn why(&self, event: &str) -> Result<String, JsValue> {
        let (id, count): (u32, _) = (read("event", event)?, self.play().journal().events().len());
        let chain = self.session.shown().why(id).filter(|_| id as usize <= count);
        let unknown =
            || Refusal::of("event", format!("there is no event {id}: this run has {count}"));
        let steps = chain.ok_or_else(unknown)?.steps.into_iter();
        let causes = steps.map(|it| Cause { event: it.event, t: it.t, who: it.who, text: it.text });
        Ok(write(&causes.collect::<Vec<_>>()))
    }

    pub fn link(&self, base: &str) -> Result<String, JsValue> {
        let base: Option<String> = read("base", base)?;
        let setup = self.session.shared(Viewpoint::default());
        Ok(link::encode(&setup, base.as_deref().unwrap_or(link::DEFAULT_BASE)))
    }
}

impl HeadlessRun {
    fn play(&self) -> &Playthrough {
        self.session.shown().play()
    }

    fn find(&self, id: &str) -> Result<MachineId, Refusal> {
        self.play().setup().level.find_machine(id).map_err(|cause| Refusal::of("machine", cause))
    }
}
