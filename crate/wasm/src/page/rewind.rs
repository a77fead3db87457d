//! The timeline, why and what-if, as the page calls them.

use crate::js::{from_js, refusal, to_js};
use crate::page::sandbox::Sandbox;
use custodian_document::{Studio, View};
use custodian_model::{Action, MAX_RECORDED_TICKS, MachineId, Side, TICKS_PER_SECOND, Tick};
use custodian_play::explain::inspection::EventRef;
use custodian_play::explain::timeline::Topic;
use custodian_play::explain::why;
use custodian_play::{Breach, Divergence, Layers, Playthrough};
use custodian_runtime::inspect::{EventId, EventKind, Overlay};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = mostBranches)]
pub fn most_branches() -> usize {
    custodian_document::MAX_BRANCHES
}

/// The list of events holds this many.
const LISTED: usize = 100;

/// The run as a whole, whatever tick is on show.
#[derive(Serialize, TS)]
pub struct Progress {
    /// The tick asked for, which is on show once `ready`.
    tick: Tick,
    ready: bool,
    /// Of the run on show, and of the longer of a what-if's two.
    length: Tick,
    longest: Tick,
    limit: Tick,
    ticks_per_second: Tick,
    /// How many recorded ticks are still to be played.
    backlog: Tick,
    /// Changes whenever an event's id may have come to mean another event.
    edition: u32,
    /// How the run is being looked at, and whether its sliders then differ from the document's.
    view: Option<View>,
    other_values: bool,
    /// What the sliders show. A replay can move them.
    layers: Layers,
    violations: usize,
    breaches: Vec<Breach>,
    /// From about when this build plays a link differently, in words.
    drift: Option<String>,
    /// The latest capture up to this moment.
    capture: Option<EventRef>,
    /// The latest action up to this moment that took a slider or a disposition over.
    last_tune: Option<EventId>,
    what_if: Option<Comparison>,
}

#[derive(Serialize, TS)]
pub struct Comparison {
    side: Side,
    /// Each slider that B has moved, in words.
    differences: Vec<String>,
    parting: Option<Divergence>,
    /// The first tick on which B no longer replays A's player.
    takeover: Option<Tick>,
}

impl Progress {
    fn new(studio: &Studio) -> Self {
        let session = studio.session();
        let comparison = |side| Comparison {
            side,
            differences: session.differences(),
            parting: session.divergence(),
            takeover: session.takeover(),
        };
        Self {
            tick: session.tick(),
            ready: session.is_ready(),
            length: session.length(),
            longest: session.length_of(Side::A),
            limit: MAX_RECORDED_TICKS,
            ticks_per_second: TICKS_PER_SECOND,
            backlog: session.backlog(),
            edition: session.edition(),
            view: studio.view(),
            other_values: studio.view_has_other_values(),
            layers: studio.layers(),
            violations: session.shown().violations().len(),
            breaches: session.shown().breaches(),
            drift: session.drift().map(|drift| drift.to_string()),
            capture: session.shown().last_capture().map(EventRef::from),
            last_tune: last_tune(session.shown().play()),
            what_if: session.side().map(comparison),
        }
    }
}

fn last_tune(play: &Playthrough) -> Option<EventId> {
    if play.world().inspect().overlay == Overlay::default() {
        return None;
    }
    let tune = play.journal().events().iter().rfind(|event| {
        matches!(event.kind, EventKind::Script(Action::Tune { .. } | Action::Disposition { .. }))
    });
    tune.map(|event| event.id)
}

#[wasm_bindgen]
impl Sandbox {
    #[wasm_bindgen(unchecked_return_type = "T.Progress")]
    pub fn progress(&self) -> JsValue {
        to_js(&Progress::new(self.live.studio()))
    }

    /// Goes to a tick that has been played, or to the last. It may leave `work` to do.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, tick: Tick) {
        self.live.change(|studio| studio.go_to(tick));
    }

    /// Goes to any tick at once, playing on if need be. False at the limit of a run's length.
    pub fn seek(&mut self, tick: Tick) -> bool {
        self.live.seek(tick)
    }

    pub fn tick(&self) -> Tick {
        self.live.session().tick()
    }

    pub fn backlog(&self) -> Tick {
        self.live.session().backlog()
    }

    /// Plays at most this many ticks of the backlog.
    pub fn work(&mut self, ticks: Tick) {
        self.live.work(ticks);
    }

    /// Shows a run from the list of branches.
    #[wasm_bindgen(js_name = returnTo)]
    pub fn return_to(&mut self, number: u32) -> Result<(), JsError> {
        self.live.change(|studio| studio.return_to(number)).map_err(refusal)
    }

    /// Leaves the probe, the what-if or the past.
    #[wasm_bindgen(js_name = leaveView)]
    pub fn leave_view(&mut self) -> Result<(), JsError> {
        self.live.change(Studio::leave_view).map_err(refusal)
    }

    #[wasm_bindgen(unchecked_return_type = "T.Lane[]")]
    pub fn timeline(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Window")] window: JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(to_js(&self.live.session().timeline(&from_js(window)?)))
    }

    /// Up to the tick on show, newest first.
    #[wasm_bindgen(unchecked_return_type = "T.Entry[]")]
    pub fn events(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Topic[]")] topics: JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(to_js(&self.live.session().shown().recent(&from_js::<Vec<Topic>>(topics)?, LISTED)))
    }

    /// The tension at the tick on show, and the player's story up to it.
    #[wasm_bindgen(js_name = playersSide, unchecked_return_type = "T.PlayersSide")]
    pub fn players_side(&self) -> JsValue {
        to_js(&self.live.session().shown().players_side(LISTED))
    }

    /// The curve at the tick on show.
    pub fn tension(&self) -> f32 {
        self.live.session().shown().world().tension().level()
    }

    /// The nearest event after, or before, the tick on show.
    #[wasm_bindgen(unchecked_return_type = "T.Entry | null")]
    pub fn neighbour(
        &self,
        #[wasm_bindgen(unchecked_param_type = "T.Topic[]")] topics: JsValue,
        later: bool,
    ) -> Result<JsValue, JsError> {
        Ok(to_js(&self.live.session().shown().neighbour(&from_js::<Vec<Topic>>(topics)?, later)))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Chain | null")]
    pub fn why(&self, event: EventId) -> JsValue {
        to_js(&self.live.session().shown().why(event))
    }

    /// The event with which a machine began what she is doing.
    pub fn doing(&self, machine: usize) -> Option<EventId> {
        let machine = MachineId::new(machine);
        let run = self.live.session().shown();
        run.activity_of(machine, run.play().tick()).map(|event| event.id)
    }

    #[wasm_bindgen(js_name = whyNot, unchecked_return_type = "T.WhyNot[]")]
    pub fn why_not(&mut self, machine: usize) -> JsValue {
        let machine = MachineId::new(machine);
        let mut rows = self.live.inspect(machine).map(|it| why::why_not(&it)).unwrap_or_default();
        rows.retain(|row| row.marker.is_none() || self.live.uses_markers(machine));
        to_js(&rows)
    }

    pub fn pin(&mut self) -> Result<(), JsError> {
        self.live.change(Studio::pin).map_err(refusal)
    }

    pub fn show(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Side")] side: JsValue,
    ) -> Result<(), JsError> {
        from_js(side).map(|side| self.live.change(|studio| studio.show(side)))
    }

    pub fn keep(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Side")] side: JsValue,
    ) -> Result<(), JsError> {
        let side = from_js(side)?;
        self.live.change(|studio| studio.keep(side)).map_err(refusal)
    }
}
