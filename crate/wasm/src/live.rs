//! A playthrough that runs in real time, with a person who may take the controls.

use crate::goal;
use crate::layers::Layers;
use crate::pad::Pad;
use custodian_lab::{Inspection, Playthrough};
use custodian_model::{BotKind, DT, Disposition, Machine, Param, Problem, Setup};
use custodian_sim::{Frame, Input, World};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use ts_rs::TS;

/// Who moves the player.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Driver {
    You,
    /// Only the scenario's script.
    Script,
    #[serde(untagged)]
    Bot(BotKind),
}

pub struct Live {
    pub play: Playthrough,
    pub pad: Pad,
    driver: Driver,
    /// The bot for restarts and links. It outlasts a person taking over.
    bot: Option<BotKind>,
    /// The last tick but one, and how far real time has gone from it towards the last.
    pub before: Frame,
    pub share: f32,
    /// This moment under tuning that the next tick will apply.
    retuned: Option<World>,
    /// The panels and the canvas both ask for it.
    inspected: Option<(usize, Rc<Inspection>)>,
}

impl Live {
    pub fn new(setup: Setup) -> Result<Self, Problem> {
        let bot = setup.scenario.bot;
        let play = Playthrough::new(setup)?;
        Ok(Self {
            pad: Pad::default(),
            driver: bot.map_or(Driver::Script, Driver::Bot),
            bot,
            before: play.world().frame(),
            share: 1.0,
            retuned: None,
            inspected: None,
            play,
        })
    }

    pub fn setup(&self) -> Setup {
        let mut setup = self.play.setup().clone();
        setup.scenario.bot = self.bot;
        setup
    }

    /// A person who was playing keeps the controls.
    pub fn restarted(&self, seed: u64) -> Result<Self, Problem> {
        let mut setup = self.setup();
        setup.scenario.seed = seed;
        let mut live = Self::new(setup)?;
        if self.driver == Driver::You {
            live.hand_to(Driver::You);
        }
        Ok(live)
    }

    /// The world as the designer should see it.
    pub fn world(&self) -> &World {
        self.retuned.as_ref().unwrap_or(self.play.world())
    }

    pub fn driver(&self) -> Driver {
        self.driver
    }

    pub fn hand_to(&mut self, driver: Driver) {
        let bot = if let Driver::Bot(kind) = driver { Some(kind) } else { None };
        if driver != Driver::You {
            self.bot = bot;
        }
        if self.driver == Driver::You {
            self.play.input(Input::Controls(Default::default()));
        }
        self.play.set_bot(bot);
        (self.driver, self.pad) = (driver, Pad::default());
    }

    /// What the use key would do, while a person has it.
    pub fn prompt(&self) -> Option<(Vec2, String)> {
        (self.driver == Driver::You).then(|| goal::prompt(self.world()))?
    }

    /// Markers matter only to a machine that stalks.
    pub fn uses_markers(&self, who: usize) -> bool {
        let world = self.world();
        let stalks = |it: &custodian_sim::Machine| it.mind.tuning().on(Param::StalkAllowed);
        !world.stage.level.markers.is_empty() && world.machines.get(who).is_some_and(stalks)
    }

    /// A machine of the level, and the disposition that she has now.
    pub fn machine(&self, who: usize) -> Option<(&Machine, Disposition)> {
        let spec = self.play.setup().level.machines.get(who)?;
        Some((spec, self.world().machines[who].mind.disposition()))
    }

    pub fn layers(&self) -> Layers {
        Layers::of(&self.play.setup().scenario)
    }

    /// Changes to machines that this level lacks are dropped. A fault changes nothing.
    pub fn tune(&mut self, layers: Layers) -> Result<(), String> {
        layers.fault().map_or(Ok(()), Err)?;
        let old = self.layers();
        if layers.shared != old.shared {
            self.preview(&Input::Tune(layers.shared.clone()));
            self.play.tune(layers.shared.clone());
        }
        for (who, machine) in self.play.setup().level.machines.clone().iter().enumerate() {
            let adjustment = layers.adjustment(machine);
            if adjustment != old.adjustment(machine) {
                self.preview(&Input::Adjust(who, adjustment.clone()));
                self.play.adjust(who, adjustment);
            }
        }
        Ok(())
    }

    fn preview(&mut self, change: &Input) {
        (self.retuned, self.inspected) = (Some(self.world().retuned(change)), None);
    }

    /// Runs as many ticks as fall due in this much time.
    pub fn advance(&mut self, seconds: f32) {
        let due = self.share + seconds / DT;
        self.step(due as u32);
        self.share = due.fract();
    }

    pub fn step(&mut self, ticks: u32) {
        for left in (0..ticks).rev() {
            if left == 0 {
                self.before = self.play.world().frame();
            }
            self.tick();
        }
        self.share = 1.0;
    }

    fn tick(&mut self) {
        if self.driver == Driver::You {
            let world = self.play.world();
            let controls = self.pad.take(&world.player, world.tuning[Param::PlayerThrowRange]);
            self.play.input(Input::Controls(controls));
        }
        self.play.step();
        (self.retuned, self.inspected) = (None, None);
    }

    pub fn inspect(&mut self, who: usize) -> Option<Rc<Inspection>> {
        if self.inspected.as_ref().is_none_or(|(last, _)| *last != who) {
            self.inspected = Inspection::new(self.world(), who).map(|found| (who, found.into()));
        }
        self.inspected.as_ref().map(|(_, inspection)| inspection.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use custodian_lab::inspection::MarkerRow;
    use custodian_model::{NoFiles, Setting, shipped};

    fn hospital() -> Live {
        let source = shipped::level("hospital").unwrap();
        Live::new(custodian_lab::open(source, &NoFiles).unwrap().setup).unwrap()
    }

    #[test]
    fn the_frame_rate_and_the_inspector_change_nothing_in_a_run() {
        let (mut watched, mut straight) = (hospital(), hospital());
        for frame in 0..600 {
            watched.advance([0.007, 0.016, 0.11][frame % 3]);
            watched.inspect(0);
        }
        assert!(watched.play.tick().abs_diff(798) <= 1);
        straight.step(watched.play.tick());
        assert_eq!(watched.play.hash(), straight.play.hash());
    }

    #[test]
    fn a_slider_changes_the_gates_on_show_without_a_tick() {
        let mut live = hospital();
        let all_too_near = |live: &mut Live| {
            let too_near = |marker: &MarkerRow| marker.reasons.contains(&"too near");
            live.inspect(0).unwrap().markers.iter().all(too_near)
        };
        assert!(!all_too_near(&mut live));
        let mut layers = Layers::default();
        layers.shared.set("relocation.min_player_distance", Setting::Number(100.0)).unwrap();
        live.tune(layers).unwrap();
        assert!(all_too_near(&mut live));
        assert_eq!(live.play.tick(), 0);
    }

    #[test]
    fn a_disposition_changes_one_machine_without_a_tick_and_outlasts_a_restart() {
        let mut live = hospital();
        let dispositions = |live: &Live| [0, 1].map(|who| live.machine(who).unwrap().1);
        let [first, _] = dispositions(&live);
        let sister = live.machine(1).unwrap().0;
        live.tune(live.layers().with_nature(sister, Disposition::Hostile)).unwrap();
        assert_eq!(dispositions(&live), [first, Disposition::Hostile]);
        assert_eq!(dispositions(&live.restarted(2).unwrap()), [first, Disposition::Hostile]);
    }

    #[test]
    fn a_press_between_ticks_is_kept_for_the_next() {
        let mut live = hospital();
        live.hand_to(Driver::You);
        live.pad.update(Pad { throw: true, ..Pad::default() });
        live.pad.update(Pad::default());
        live.step(1);
        assert!(!live.world().player_can_throw());
    }
}
