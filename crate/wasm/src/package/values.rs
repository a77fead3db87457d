//! What the npm package takes and gives. These are promised, so none is a type that the page uses.

use custodian_model::{
    self as model, BotKind, Disposition, Gait, ItemId, Overrides, Param, ParamInfo, Scale, Setting,
    Severity, Unit,
};
use custodian_play::explain::inspection::{GateRow, Inspection, MarkerStatus, Offers};
use custodian_runtime::Ending;
use custodian_sandbox::World;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

/// Each that is given replaces the scenario's.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Options {
    #[ts(type = "number", optional)]
    pub seed: Option<u64>,
    /// How long `run` plays.
    pub seconds: Option<f64>,
    pub bot: Option<BotKind>,
    /// It holds for the whole run, over the scenario's.
    #[ts(type = "Tuning", optional)]
    pub tuning: Option<Overrides>,
    /// `run` keeps a frame after every Nth tick.
    #[ts(type = "number", optional)]
    pub frames: Option<std::num::NonZeroU32>,
}

/// What the player is pressing.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Controls {
    /// A length of 1 is the gait's full speed.
    pub direction: Option<[f32; 2]>,
    pub gait: Option<Gait>,
    /// In degrees. Left out, the player faces the way that they go.
    pub facing: Option<f32>,
    /// Uses a door, an item or a locker, or struggles. It acts once.
    pub uses: Option<bool>,
    /// Throws something there, to make a noise. It acts once.
    pub throws: Option<[f32; 2]>,
    /// Switches the torch on or off. Left out, it stays as it is.
    pub torch: Option<bool>,
}

/// How the player stands in the game.
#[derive(Serialize, TS)]
pub struct Status {
    /// Null while the player has neither escaped nor lost.
    #[ts(type = "\"escaped\" | \"lost\" | null")]
    outcome: Option<&'static str>,
    /// How many are left. Null if the run cannot be lost.
    lives: Option<u32>,
    captures: u32,
    /// The ids of the items that the player has taken and not dropped.
    items: Vec<String>,
    /// Those that have been shown.
    objectives: Vec<ShownObjective>,
}

/// Something that the player has been told to do.
#[derive(Serialize, TS)]
pub struct ShownObjective {
    id: String,
    text: String,
    done: bool,
}

impl Status {
    pub fn of(world: &World) -> Self {
        let runtime = world.runtime();
        let items = ItemId::enumerate(&world.stage.level.items);
        let objectives = runtime.objectives().map(|it| ShownObjective {
            id: it.id.into(),
            text: it.text.into(),
            done: it.done,
        });
        Self {
            outcome: runtime
                .outcome()
                .map(|it| if it == Ending::Lost { "lost" } else { "escaped" }),
            lives: runtime.lives(),
            captures: runtime.captures(),
            items: items
                .filter(|(item, _)| runtime.holds(*item))
                .map(|(_, it)| it.id.clone())
                .collect(),
            objectives: objectives.collect(),
        }
    }
}

/// A whole run.
#[derive(Serialize, TS)]
pub struct Outcome {
    /// The same as the command line's and the page's.
    pub hash: String,
    /// No expectation failed, and no rule was broken.
    pub passed: bool,
    /// Each that did, in words.
    pub failures: Vec<String>,
    pub warnings: Vec<Problem>,
    /// As the run ended. With no `outcome`, it timed out.
    pub status: Status,
    /// The last is `end`.
    #[ts(type = "TraceEvent[]")]
    pub events: Vec<Value>,
    #[ts(type = "Frame[]")]
    pub frames: Vec<Value>,
}

/// Something that is wrong with an input.
#[derive(Serialize, TS)]
pub struct Problem {
    severity: Severity,
    /// The file, or else the argument.
    file: String,
    line: Option<u32>,
    column: Option<u32>,
    message: String,
    /// All of that on a line, as the command line prints it.
    text: String,
}

pub fn problems(all: &[model::Problem]) -> Vec<Problem> {
    let promised = |it: &model::Problem| {
        let ((line, column), text) = (it.place.unzip(), it.to_string());
        Problem {
            severity: it.severity,
            file: it.file.clone(),
            line,
            column,
            message: it.message.clone(),
            text,
        }
    };
    all.iter().map(promised).collect()
}

/// One slider.
#[derive(Serialize, TS)]
pub struct Parameter {
    #[ts(type = "keyof Tuning")]
    key: &'static str,
    default: Setting,
    min: Setting,
    max: Setting,
    unit: Unit,
    help: &'static str,
    group: &'static str,
    label: &'static str,
    step: f64,
    /// For a dial: the parameters that it scales.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    moves: Option<Vec<DialMove>>,
    /// The dial that moves it, unless it is set by hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "keyof Tuning", optional)]
    dial: Option<&'static str>,
}

/// What a dial multiplies one parameter by, at -1 and at 1.
#[derive(Serialize, TS)]
pub struct DialMove {
    #[ts(type = "keyof Tuning")]
    key: &'static str,
    down: f64,
    up: f64,
}

impl Parameter {
    pub fn of(param: Param) -> Self {
        let info = param.info();
        let ParamInfo { key, unit, help, group, label, step, .. } = *info;
        let [default, min, max] = [info.default, info.min, info.max].map(|it| info.setting(it));
        let scale = |it: &Scale| DialMove { key: it.param.key(), down: it.down, up: it.up };
        let moves = param.is_dial().then(|| param.scales().iter().map(scale).collect());
        let dial = param.dial().map(Param::key);
        Self { key, default, min, max, unit, help, group, label, step, moves, dial }
    }
}

/// What a machine is doing, and what stops all else. Wording may change in any release.
#[derive(Serialize, TS)]
pub struct Reasons {
    #[ts(type = "Alert")]
    alert: &'static str,
    #[ts(type = "Activity")]
    activity: &'static str,
    disposition: Disposition,
    /// Such as "Observing from Ward B doorway".
    doing: String,
    /// For how long, and why.
    because: String,
    /// The habits that she has learnt, and what has failed for her in this encounter.
    lessons: Vec<String>,
    /// Every gate of a relocation, passed or not.
    relocation: Vec<Gate>,
    tactics: Vec<TacticReasons>,
    markers: Vec<MarkerReasons>,
}

/// A condition that passed or failed.
#[derive(Serialize, TS)]
pub struct Gate {
    gate: &'static str,
    passed: bool,
    /// Value against limit, with units.
    text: String,
    /// The slider that governs it.
    #[ts(type = "keyof Tuning | null")]
    param: Option<&'static str>,
    /// The nearest value of that slider at which it would pass, if set for this machine. A switch is 0 or 1.
    passes_at: Option<f64>,
}

#[derive(Serialize, TS)]
pub struct TacticReasons {
    name: &'static str,
    chosen: bool,
    /// Null if it was refused.
    score: Option<f32>,
    refusals: Vec<Gate>,
}

#[derive(Serialize, TS)]
pub struct MarkerReasons {
    id: String,
    /// She stands at it, or is walking to it.
    chosen: bool,
    score: f32,
    /// What stops her relocating there.
    refusals: Vec<Gate>,
}

impl Reasons {
    pub fn of(mind: Inspection, offers: &Offers) -> Self {
        let gate = |row: GateRow| {
            let passes_at = offers.find(&row, true).map(|offer| offer.value);
            let GateRow { gate, passed, text, param, .. } = row;
            Gate { gate, passed, text, param, passes_at }
        };
        let failed =
            |rows: Vec<GateRow>| rows.into_iter().filter(|it| !it.passed).map(gate).collect();
        let tactics = mind.tactics.into_iter().map(|it| TacticReasons {
            name: it.name,
            chosen: it.chosen,
            score: it.score,
            refusals: failed(it.refusals),
        });
        let markers = mind.markers.into_iter().map(|it| MarkerReasons {
            id: it.id,
            chosen: it.status == MarkerStatus::Chosen,
            score: it.score,
            refusals: failed(it.gates),
        });
        Self {
            alert: mind.alert,
            activity: mind.activity,
            disposition: mind.disposition,
            doing: mind.headline,
            because: mind.because,
            lessons: mind.lessons.iter().map(|it| format!("{}. {}", it.text, it.detail)).collect(),
            relocation: mind.relocation.gates.into_iter().map(gate).collect(),
            tactics: tactics.collect(),
            markers: markers.collect(),
        }
    }
}

/// A step in a chain of causes.
#[derive(Serialize, TS)]
pub struct Cause {
    /// The id of its event.
    pub event: u32,
    pub t: f32,
    /// A name, as the page shows it.
    pub who: String,
    pub text: String,
}
