//! A session that runs in real time, with a person who may take the controls.

use crate::goal;
use crate::pad::Pad;
use custodian_lab::probe::Probe;
use custodian_lab::{Inspection, Layers, Playthrough, Session};
use custodian_model::{DT, Disposition, Driver, Machine, Param, Problem, Setup, Tick};
use custodian_sim::{Frame, World};
use glam::Vec2;
use std::rc::Rc;

pub struct Live {
    session: Session,
    pub pad: Pad,
    /// The tick before the one on show, in that run and in its ghost, unless it was jumped to.
    pub before: [Option<Frame>; 2],
    /// How far real time has gone from that tick towards the one on show.
    pub share: f32,
    /// This moment under tuning that the next tick will apply.
    retuned: Option<World>,
    /// What the designer supposes of this moment. The session never hears of it.
    probe: Option<Probe>,
    /// The panels and the canvas both ask for it.
    inspected: Option<(usize, Rc<Inspection>)>,
}

impl Live {
    pub fn new(setup: Setup) -> Result<Self, Problem> {
        let (session, (pad, before, retuned, inspected)) =
            (Session::open(setup)?, Default::default());
        let mut live = Self { session, pad, before, share: 1.0, retuned, inspected, probe: None };
        live.refresh();
        Ok(live)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Every change to the session goes through here, so that nothing stale stays on show.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        let result = change(&mut self.session);
        (self.before, self.share) = (Default::default(), 1.0);
        self.refresh();
        result
    }

    pub fn play(&self) -> &Playthrough {
        self.session.shown().play()
    }

    pub fn restarted(&self, seed: u64) -> Result<Self, Problem> {
        let mut setup = self.session.afresh();
        setup.scenario.seed = seed;
        Self::new(setup)
    }

    /// The world as the designer should see it.
    pub fn world(&self) -> &World {
        self.probe.as_ref().map_or(self.actual(), Probe::world)
    }

    fn actual(&self) -> &World {
        self.retuned.as_ref().unwrap_or(self.play().world())
    }

    pub fn probe(&self) -> Option<&Probe> {
        self.probe.as_ref()
    }

    pub fn start_probe(&mut self, who: usize) {
        if self.probe.is_none() {
            self.change(Session::catch_up);
            self.probe = Some(Probe::new(self.actual(), who));
        }
    }

    pub fn stop_probe(&mut self) {
        if self.probe.take().is_some() {
            self.inspected = None;
        }
    }

    pub fn change_probe(&mut self) -> Option<&mut Probe> {
        self.inspected = None;
        self.probe.as_mut()
    }

    /// For counting its coverage, which changes nothing that is supposed.
    pub fn counting_probe(&mut self) -> Option<&mut Probe> {
        self.probe.as_mut()
    }

    pub fn hand_to(&mut self, driver: Driver) {
        self.change(|session| session.hand_to(driver));
        self.pad = Pad::default();
    }

    /// What the use key would do, while a person has it.
    pub fn prompt(&self) -> Option<(Vec2, String)> {
        (self.session.is_steered() && self.probe.is_none()).then(|| goal::prompt(self.world()))?
    }

    /// Markers matter only to a machine that stalks.
    pub fn uses_markers(&self, who: usize) -> bool {
        let world = self.world();
        let stalks = |it: &custodian_sim::Machine| it.mind.tuning().on(Param::StalkAllowed);
        !world.stage.level.markers.is_empty() && world.machines.get(who).is_some_and(stalks)
    }

    /// A machine of the level, and the disposition that she has now.
    pub fn machine(&self, who: usize) -> Option<(&Machine, Disposition)> {
        let spec = self.play().setup().level.machines.get(who)?;
        Some((spec, self.world().machines[who].mind.disposition()))
    }

    pub fn layers(&self) -> Layers {
        self.session.layers()
    }

    pub fn tune(&mut self, layers: Layers) -> Result<(), String> {
        self.change(|session| session.tune(layers))
    }

    /// Plays some of the backlog. Time goes on gliding unless that brings another tick on show.
    pub fn work(&mut self, ticks: Tick) {
        if self.session.is_ready() {
            self.session.work(ticks);
        } else {
            self.change(|session| session.work(ticks));
        }
    }

    /// Runs as many ticks as fall due in this much time. False at the limit of a run's length.
    pub fn advance(&mut self, seconds: f32) -> bool {
        if !self.session.is_ready() {
            return true;
        }
        let due = self.share + seconds / DT;
        let went_on = self.step(due as u32);
        self.share = if went_on { due.fract() } else { 1.0 };
        went_on
    }

    /// False at the limit of a run's length.
    pub fn step(&mut self, ticks: u32) -> bool {
        let went_on = (0..ticks).rev().all(|left| self.tick(left == 0));
        if ticks > 0 {
            self.refresh();
        }
        self.share = 1.0;
        went_on
    }

    /// Goes to any tick, playing on past the end if need be.
    pub fn seek(&mut self, tick: Tick) -> bool {
        self.stop_probe();
        self.change(|session| {
            session.go_to(tick);
            session.catch_up();
        });
        self.step(tick - self.session.tick())
    }

    fn tick(&mut self, is_drawn: bool) -> bool {
        if is_drawn {
            let ghost = self.session.ghost().map(|(_, ghost)| ghost.world().frame());
            self.before = [Some(self.play().world().frame()), ghost];
        }
        let press = self.pad.take(self.session.shown().world());
        self.session.step(press)
    }

    fn refresh(&mut self) {
        (self.retuned, self.inspected) = (self.session.retuned(), None);
        // A probe outlasts a slider, but not its moment.
        let tick = self.session.tick();
        if let Some(mut probe) = self.probe.take().filter(|probe| probe.world().tick == tick) {
            if self.session.is_ready() {
                probe.rebase(self.actual());
            }
            self.probe = Some(probe);
        }
    }

    pub fn inspect(&mut self, who: usize) -> Option<Rc<Inspection>> {
        if self.inspected.as_ref().is_none_or(|(last, _)| *last != who) {
            let found = match &self.probe {
                Some(probe) => probe.inspect(who),
                None => Inspection::new(self.world(), who),
            };
            self.inspected = found.map(|found| (who, found.into()));
        }
        self.inspected.as_ref().map(|(_, inspection)| inspection.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use custodian_lab::inspection::MarkerRow;
    use custodian_model::{Dialogue, NoFiles, Setting, shipped};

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
        assert!(watched.play().tick().abs_diff(798) <= 1);
        straight.step(watched.play().tick());
        assert_eq!(watched.play().hash(), straight.play().hash());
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
        assert_eq!(live.play().tick(), 0);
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
    fn other_lines_keep_the_run_its_moment_and_its_other_branch() {
        let mut live = hospital();
        live.seek(200);
        live.seek(100);
        live.hand_to(Driver::You);
        live.seek(150);
        live.seek(120);
        let (hash, silence) =
            (live.play().hash(), Dialogue { replace: true, ..Dialogue::default() });
        live.change(|session| session.set_dialogue(silence.clone())).unwrap();
        live.change(Session::settle);
        assert_eq!((live.play().tick(), live.session().length()), (120, 150));
        assert_eq!(live.play().hash(), hash);
        live.change(Session::bring_back).unwrap();
        assert_eq!((live.session().length(), live.session().dialogue()), (200, &silence));
    }

    #[test]
    fn a_probe_outlasts_a_slider_but_not_its_moment_and_leaves_no_mark_on_the_run() {
        let (mut probed, mut plain, far) = (hospital(), hospital(), Vec2::new(50.0, 11.0));
        let mut layers = Layers::default();
        layers.shared.set("relocation.cooldown", Setting::Number(40.0)).unwrap();
        for live in [&mut probed, &mut plain] {
            live.seek(60);
        }
        probed.start_probe(0);
        let probe = probed.change_probe().unwrap();
        probe.put(custodian_lab::probe::Thing::Player, Some(far), None);
        probe.suppose(&|it| {
            (it.evidence, it.timers_run) = (Some(custodian_mind::Source::Sight), true)
        });
        for live in [&mut probed, &mut plain] {
            live.tune(layers.clone()).unwrap();
        }
        assert_eq!(probed.world().player.at, far);
        assert_eq!(probed.probe().unwrap().wait(), 40.0);
        for live in [&mut probed, &mut plain] {
            live.step(60);
        }
        assert!(probed.probe().is_none());
        assert_eq!(probed.play().hash(), plain.play().hash());
        assert_eq!(
            probed.world().machines[0].mind.believed(),
            plain.world().machines[0].mind.believed()
        );
        probed.start_probe(0);
        probed.seek(120);
        assert!(probed.probe().is_none());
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
