//! What is done to a run: rewinding, branching, what-ifs and probes. None of it changes a document,
//! until the designer asks to use a view's values.

use super::editing::Target;
use super::{Mode, ProbeValues, Run, Studio, VisitKind};
use crate::branches::Cause;
use crate::content::hand_played;
use crate::{News, TuningEdit, Values};
use custodian_model::{Action, BotKind, Driver, Press, Recording, Setup, Side, Tick, Viewpoint};
use custodian_play::{Layers, Session};

impl Studio {
    /// The editor cannot be left while no run can be made of the level.
    pub fn set_mode(&mut self, mode: Mode) -> Result<(), String> {
        self.end_step();
        if mode != Mode::Play {
            self.end_probe();
            self.leave_visits_from(VisitKind::LabRun);
        }
        if mode != Mode::Edit && self.shown().is_outdated() {
            self.start_again(self.top(), Cause::Edited)?;
        }
        self.mode = mode;
        Ok(())
    }

    pub fn set_has_keys(&mut self, has_keys: bool) {
        self.has_keys = has_keys;
    }

    /// A new run of the document. A what-if goes on, and so does a person's hold on the controls.
    pub fn restart(&mut self) -> Result<(), String> {
        self.start_again(self.top(), Cause::Restarted)
    }

    /// Goes to a tick that has been played, or to the last.
    pub fn go_to(&mut self, tick: Tick) {
        self.end_probe();
        self.shown_mut().run.session.go_to(tick);
    }

    /// One tick on. False at the limit of a run's length.
    pub fn step(&mut self, press: Press) -> bool {
        self.end_probe();
        // A link may open with a person already at the controls.
        if press != Press::default() && self.session().is_steered() {
            self.shown_mut().touch();
        }
        self.shown_mut().run.session.step(press)
    }

    /// Plays at most this many of the recorded ticks that are still to be played.
    pub fn work(&mut self, ticks: Tick) {
        self.shown_mut().run.session.work(ticks);
    }

    /// Works until the tick asked for is on show.
    pub fn catch_up(&mut self) {
        self.shown_mut().run.session.catch_up();
    }

    /// For this run only, as when a movement key is pressed.
    pub fn hand_to(&mut self, driver: Driver) {
        self.end_probe();
        self.change_run(|session| session.hand_to(driver));
    }

    /// Does what a script could, on the next tick.
    pub fn act(&mut self, action: Action) -> Result<(), String> {
        self.end_probe();
        self.change_run(|session| session.act(action))
    }

    /// Makes this run A, and starts a B that is so far the same.
    pub fn pin(&mut self) -> Result<(), String> {
        self.end_step();
        self.end_probe();
        self.change_run(Session::pin).map_err(|problem| problem.message)
    }

    pub fn show(&mut self, side: Side) {
        self.shown_mut().run.session.show(side);
    }

    /// Ends the what-if. To keep B is to use its values.
    pub fn keep(&mut self, side: Side) -> Result<(), String> {
        self.end_step();
        self.end_probe();
        if self.session().side().is_none() {
            return Ok(());
        }
        if !self.session().differences().is_empty() || self.session().takeover().is_some() {
            self.keep_run(self.top(), Cause::Compared);
        }
        let of_b = self.session().layers();
        let run = &mut self.shown_mut().run;
        run.session.keep(side);
        run.what_if = None;
        match side {
            Side::A => self.update_run(self.top()),
            Side::B => self.use_values(self.content().offer(of_b))?,
        }
        Ok(())
    }

    /// From now until the moment changes, the sliders only suppose.
    pub fn begin_probe(&mut self) {
        if self.probe.is_none() {
            self.end_step();
            self.probe = Some(ProbeValues { start: self.layers(), moved: None });
        }
    }

    pub fn is_probing(&self) -> bool {
        self.probe.is_some()
    }

    /// The sliders of the probe, once one has been moved.
    pub fn probed_layers(&self) -> Option<&Layers> {
        Some(self.probe.as_ref()?.moved.as_ref()?.now())
    }

    pub fn end_probe(&mut self) {
        if let Some(values) = self.take_probe() {
            self.news.push(News::ValuesLeft { values, document: self.shown().serial });
        }
    }

    /// Leaves the innermost view: the probe, the what-if, or the past.
    pub fn leave_view(&mut self) -> Result<(), String> {
        match self.target() {
            Target::Probe => self.end_probe(),
            Target::WhatIf => self.keep(Side::A)?,
            Target::Document => self.go_to(Tick::MAX),
        }
        Ok(())
    }

    /// Takes the values of the innermost view, as one step to undo.
    pub fn use_values_on_show(&mut self) -> Result<(), String> {
        let values = match self.target() {
            Target::WhatIf => return self.keep(Side::B),
            Target::Probe => self.take_probe(),
            Target::Document => Some(self.content().offer(self.layers())),
        };
        values.map_or(Ok(()), |values| self.use_values(values))
    }

    /// Takes up an offer for the document with this serial, or if that has been closed, for the
    /// designer's own.
    pub fn take_offer(&mut self, values: Values, document: u32) -> Result<(), String> {
        let index = self.opened.iter().position(|it| it.serial == document).unwrap_or(0);
        while self.top() > index {
            self.leave_visit();
        }
        self.use_values(values)
    }

    /// One step to undo. Unlike a slider, it never cuts the run that is being looked at.
    pub(super) fn use_values(&mut self, values: Values) -> Result<(), String> {
        self.end_step();
        self.end_probe();
        self.take_other_tabs_changes();
        self.tune(TuningEdit::Use(values), false)?;
        self.end_step();
        Ok(())
    }

    /// The run on show as a link holds it. Unless `whole`, it ends at the moment on show.
    /// The editor shows no run, so from there it is the document alone.
    pub fn shared(&self, view: Viewpoint, whole: bool) -> Setup {
        if self.mode == Mode::Edit {
            return self.content().setup();
        }
        let mut setup = self.shown().shared(view);
        if !whole {
            let tick = self.session().tick();
            setup.scenario.recording.cut(tick);
            let of_b = setup.scenario.what_if.iter_mut().map(|b| &mut b.recording);
            for recording in of_b.filter(|recording| recording.ticks > tick) {
                recording.cut(tick);
            }
        }
        setup
    }

    /// Ends the probe, and gives the sliders that were moved in it, if any were.
    fn take_probe(&mut self) -> Option<Values> {
        let ProbeValues { start, moved } = self.probe.take()?;
        let moved = moved.filter(|moved| *moved.now() != start)?;
        Some(Values { since: Some(start), ..self.content().offer(moved.now().clone()) })
    }

    /// The one way in which an input reaches the run on show. If it branches, the rest is kept.
    pub(super) fn change_run<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        let top = self.top();
        let result = change(&mut self.opened[top].run.session);
        self.opened[top].touch();
        if let Some(mut abandoned) = self.opened[top].run.session.take_abandoned() {
            abandoned.scenario.note.clone_from(&self.content().scenario.note);
            self.keep_branch(top, &abandoned, Cause::Branched);
            // The branch may have cut off the moment at which a slider was moved.
            self.update_run(top);
        }
        result
    }

    pub(super) fn start_again(&mut self, index: usize, cause: Cause) -> Result<(), String> {
        let opened = &self.opened[index];
        let content = opened.document.content();
        let old = &opened.run.session;
        let mut setup = content.setup();
        if old.side().is_some() && old.setup().level == setup.level {
            setup.scenario.what_if = Some(old.layers().what_if());
        } else if old.driver() == Driver::You {
            setup.scenario.recording = hand_played();
        }
        let mut run = self.start_run(setup)?;
        let old = &mut self.opened[index].run;
        let goes_on_comparing = run.session.side().is_some();
        if goes_on_comparing {
            run.what_if = old.what_if.take();
        }
        if !goes_on_comparing || old.session.has_inputs() {
            self.keep_run_if_played(index, cause);
        }
        self.replace_run(index, run);
        Ok(())
    }

    pub(super) fn replace_run(&mut self, index: usize, run: Run) {
        if index == self.top() {
            self.end_probe();
        }
        self.opened[index].run = run;
    }

    pub(super) fn start_run(&mut self, setup: Setup) -> Result<Run, String> {
        Run::new(self.next_serial(), setup, self.has_keys)
    }
}

impl Run {
    pub(super) fn new(serial: u32, mut setup: Setup, has_keys: bool) -> Result<Self, String> {
        let scenario = &mut setup.scenario;
        if !has_keys && scenario.recording == hand_played() {
            scenario.recording = Recording::default();
            if scenario.script.is_empty() {
                scenario.bot.get_or_insert(BotKind::Explorer);
            }
        }
        let session = Session::open(setup).map_err(|problem| problem.message)?;
        Ok(Self { serial, session, what_if: None, from_list: false })
    }
}
