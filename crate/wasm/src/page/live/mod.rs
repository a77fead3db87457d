//! The studio in real time, with a person who may take the controls.

mod sliced_inspection;

use crate::page::goal;
use crate::page::pad::Pad;
use custodian_document::{News, Studio, View};
use custodian_model::{DT, Disposition, Driver, Machine, MachineId, Param, Tick};
use custodian_play::explain::inspection::{ClickedGate, Offers, Remedy};
use custodian_play::probe::Probe;
use custodian_play::{Inspection, Layers, Playthrough, Session};
use custodian_sandbox::{Frame, World};
use sliced_inspection::SlicedInspection;
use std::rc::Rc;

pub struct Live {
    studio: Studio,
    pub pad: Pad,
    /// The tick before the one on show, in that run and in its ghost, unless it was jumped to.
    pub before: [Option<Frame>; 2],
    /// How far real time has gone from that tick towards the one on show.
    pub share: f32,
    /// This moment under tuning that the next tick will apply, or that a probe supposes.
    retuned: Option<World>,
    /// What the designer supposes of this moment. The session never hears of it.
    probe: Option<Probe>,
    /// Several panels ask for it.
    inspected: Option<(MachineId, Rc<Inspection>)>,
    sliced_inspection: Option<SlicedInspection>,
}

impl Live {
    pub fn new(studio: Studio) -> Self {
        let mut live = Self {
            studio,
            pad: Pad::default(),
            before: Default::default(),
            share: 1.0,
            retuned: None,
            probe: None,
            inspected: None,
            sliced_inspection: None,
        };
        live.refresh();
        live
    }

    pub fn studio(&self) -> &Studio {
        &self.studio
    }

    pub fn session(&self) -> &Session {
        self.studio.session()
    }

    /// Every change to the studio goes through here, so that nothing stale stays on show.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Studio) -> T) -> T {
        let result = change(&mut self.studio);
        self.before = Default::default();
        self.share = 1.0;
        self.sliced_inspection = None;
        self.refresh();
        result
    }

    pub fn take_news(&mut self) -> Vec<News> {
        self.studio.take_news()
    }

    pub fn play(&self) -> &Playthrough {
        self.session().shown().play()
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

    pub fn start_probe(&mut self, who: MachineId) {
        if self.probe.is_none() {
            self.change(|studio| {
                studio.catch_up();
                studio.begin_probe();
            });
            self.probe = Some(Probe::new(self.actual(), who));
        }
    }

    pub fn stop_probe(&mut self) {
        self.change(Studio::end_probe);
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
        self.change(|studio| studio.hand_to(driver));
        self.pad = Pad::default();
    }

    /// What the use key would do, while a person has it.
    pub fn prompt(&self) -> Option<goal::Prompt> {
        (self.session().is_steered() && self.probe.is_none()).then(|| goal::prompt(self.world()))?
    }

    /// While a person plays in first person: how far they have turned since the last tick, and how far
    /// they look up. Both are in radians.
    #[cfg(feature = "view")]
    pub fn gaze(&self) -> Option<[f32; 2]> {
        self.pad.gaze(self.share).filter(|_| self.session().is_steered())
    }

    /// Markers matter only to a machine that stalks.
    pub fn uses_markers(&self, who: MachineId) -> bool {
        let world = self.world();
        let stalks =
            |it: &custodian_runtime::inspect::Machine| it.mind.tuning().on(Param::StalkAllowed);
        !world.stage.level.markers.is_empty()
            && world.machines().get(who.index()).is_some_and(stalks)
    }

    /// A machine of the level, and the disposition that she has now.
    pub fn machine(&self, who: MachineId) -> Option<(&Machine, Disposition)> {
        let spec = self.play().setup().level.machines.get(who.index())?;
        Some((spec, self.world().machines()[who].mind.disposition()))
    }

    pub fn layers(&self) -> Layers {
        self.studio.layers()
    }

    /// Plays some of the backlog. Time goes on gliding unless that brings another tick on show.
    pub fn work(&mut self, ticks: Tick) {
        if self.session().is_ready() {
            self.studio.work(ticks);
        } else {
            self.change(|studio| studio.work(ticks));
        }
    }

    /// Runs as many ticks as fall due in this much time. False at the limit of a run's length.
    pub fn advance(&mut self, seconds: f32) -> bool {
        if !self.session().is_ready() {
            return true;
        }
        self.sliced_inspection.iter_mut().for_each(SlicedInspection::work);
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
        self.change(|studio| {
            studio.go_to(tick);
            studio.catch_up();
        });
        self.step(tick - self.session().tick())
    }

    fn tick(&mut self, is_drawn: bool) -> bool {
        if is_drawn {
            let ghost = self.session().ghost().map(|(_, ghost)| ghost.world().frame());
            self.before = [Some(self.play().world().frame()), ghost];
        }
        let press = self.pad.take(self.studio.session().shown().world());
        self.studio.step(press)
    }

    fn refresh(&mut self) {
        self.retuned = match self.studio.probed_layers() {
            Some(layers) => self.session().supposing(layers.clone()),
            None => self.session().retuned(),
        };
        self.inspected = None;
        // A probe outlasts a slider, but not its moment.
        if let Some(mut probe) = self.probe.take().filter(|_| self.studio.is_probing()) {
            if self.session().is_ready() {
                probe.rebase(self.actual());
            }
            self.probe = Some(probe);
        }
    }

    /// What a gate's slider can do for it, judged in the world that moving the slider would make.
    pub fn remedy(&self, who: MachineId, gate: &ClickedGate, alone: bool) -> Remedy {
        let offers = match &self.probe {
            Some(probe) => probe.offers(who),
            None => Offers::new(self.world(), who),
        };
        let studio = &self.studio;
        match studio.view() {
            Some(View::WhatIf) => offers.remedy(gate, alone).in_a_what_if(),
            // A branch takes all of the document's tuning, and not only the slider that is moved.
            Some(View::Rewound) if studio.view_has_other_values() => {
                let branched = self.session().supposing(studio.content().layers());
                let world = branched.as_ref().unwrap_or(self.world());
                let Remedy { text, offer } = Offers::new(world, who).remedy(gate, alone);
                Remedy {
                    text: format!("With your latest tuning, as a branch here has: {text}"),
                    offer,
                }
            }
            _ => offers.remedy(gate, alone),
        }
    }

    pub fn inspect(&mut self, who: MachineId) -> Option<Rc<Inspection>> {
        if self.inspected.as_ref().is_none_or(|(last, _)| *last != who) {
            let found = match &self.probe {
                Some(probe) => probe.inspect(who),
                None => Inspection::new(self.world(), who),
            };
            self.inspected = found.map(|found| (who, found.into()));
        }
        self.inspected.as_ref().map(|(_, inspection)| inspection.clone())
    }

    /// The same, but its markers may have no terms or gates. If one was begun, it is of that moment.
    pub fn brief_inspection(&mut self, who: MachineId) -> Option<Rc<Inspection>> {
        if self.probe.is_some() {
            return self.inspect(who);
        }
        if self.sliced_inspection.as_ref().is_none_or(|begun| begun.who != who) {
            self.begin_brief_inspection(Some(who));
        }
        self.sliced_inspection.as_mut()?.finish()
    }

    /// Each `advance` then does some of its work. With no machine, the next inspection is of its own moment.
    pub fn begin_brief_inspection(&mut self, who: Option<MachineId>) {
        self.sliced_inspection = who.and_then(|who| SlicedInspection::begin(self.actual(), who));
    }
}

#[cfg(test)]
mod tests;
