//! What the inspector is given. Its TypeScript types are generated from these.

use custodian_model::{Disposition, MachineId, MachineKind, MarkerId, MarkerKind, WakePointId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// All that the inspector shows of one machine at one moment.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Inspection {
    /// Her id in the level.
    pub id: String,
    /// Her name, for showing.
    pub name: String,
    /// What kind of machine she is.
    pub kind: MachineKind,
    /// Her disposition now, which a run can change.
    pub disposition: Disposition,
    /// The name of her alert level.
    pub alert: &'static str,
    /// The name of her activity.
    pub activity: &'static str,
    /// What she is doing, such as "Watching from Ward B doorway".
    pub headline: String,
    /// For how long, and why.
    pub because: String,
    /// Such as "17 s left.", if a slider sets how long the activity lasts.
    pub time_left: Option<String>,
    /// Her urge to strike, the pressure that she has built and the quiet, for a machine that has them.
    pub meters: Vec<MeterRow>,
    /// Charges, her slot or call, her wait, her place in a shared search, items that are gone.
    pub remarks: Vec<String>,
    /// Newest first.
    pub evidence: Vec<EvidenceRow>,
    /// The habits that she has learnt, and what has failed for her in this encounter.
    pub lessons: Vec<super::LessonRow>,
    /// The move under way, and how long she gives it.
    pub movement: Option<String>,
    /// As they stand at this moment, highest band first.
    pub tactics: Vec<TacticRow>,
    /// The marker that she has been cued to, until she is there.
    pub staging: Option<super::StagingPanel>,
    /// Whether she could relocate now.
    pub relocation: RelocationPanel,
    /// In the level's order, without those that have been removed.
    pub markers: Vec<MarkerRow>,
    /// Her latest occasion to speak, if she has had one.
    pub speech: Option<super::SpeechPanel>,
}

/// A quantity that builds until she acts on it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct MeterRow {
    /// Such as "Urge" or "Pressure".
    pub name: &'static str,
    /// What it measures, in a sentence.
    pub help: String,
    /// From 0 to 1, at which she acts.
    pub share: f32,
    /// Its value against its limit.
    pub text: String,
    /// The key of the slider that governs it.
    pub param: &'static str,
}

/// One piece of her evidence about the player.
#[derive(Debug, Clone, Serialize, TS)]
pub struct EvidenceRow {
    /// How she came by it, such as "sight".
    pub source: &'static str,
    /// What it was, where and when.
    pub text: String,
    /// As it has faded to now.
    pub confidence: f32,
    /// The slider for how long it lives.
    pub param: &'static str,
}

/// A tactic that she could use.
#[derive(Debug, Clone, Serialize, TS)]
pub struct TacticRow {
    /// Its name, for showing.
    pub name: &'static str,
    /// What it is, in a sentence.
    pub help: String,
    /// The name of its band. A tactic in a higher band wins whatever the scores.
    pub band: &'static str,
    /// She is using it.
    pub chosen: bool,
    /// `None` if it is refused.
    pub score: Option<f32>,
    /// Its first refusal in a few words.
    pub summary: Option<String>,
    /// Each need that it fails. The tactic in use has none, since a need is only a condition for
    /// starting.
    pub refusals: Vec<GateRow>,
}

/// The inspector's section on relocation.
#[derive(Debug, Clone, Serialize, TS)]
pub struct RelocationPanel {
    /// Such as "She is held back by 2 gates".
    pub status: String,
    /// The name of her best candidate, to which the seven marker gates refer.
    pub candidate: Option<String>,
    /// Every gate, passed or failed.
    pub gates: Vec<GateRow>,
}

/// One condition, and how it stands.
#[derive(Debug, Clone, Serialize, TS)]
pub struct GateRow {
    /// Its name in the trace.
    pub gate: &'static str,
    /// Its name, for showing.
    pub title: &'static str,
    /// The condition holds.
    pub passed: bool,
    /// Value against limit, with units.
    pub text: String,
    /// The slider that governs it, unless it fails for a cause in which that slider has no say.
    pub param: Option<&'static str>,
    /// What it is a condition for.
    pub subject: Subject,
    /// The marker that is the cause of its failing.
    pub blames: Option<MarkerId>,
    /// Where the slider would just meet the gate's value. [`super::Offers`] looks there first.
    #[serde(skip)]
    pub(super) break_even: Option<f32>,
}

/// What a gate is a condition for. With the gate's name, it finds the same row at another moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// Her relocation, to whichever marker is her best.
    Relocation,
    /// A relocation to this marker.
    Marker(MarkerId),
    /// An index into all tactics.
    Tactic(usize),
    /// Waking the player at this wake point.
    WakePoint(WakePointId),
    /// This machine's coming to the marker that she has been cued to.
    Staging(MachineId),
    /// A line, a formation or a beat, which was judged once, when it was asked for.
    Past,
}

/// How a marker stands. Wake points and spoken lines are rated in the same way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MarkerStatus {
    /// She stands at it, or is walking to it.
    Chosen,
    /// It passes all seven gates for a relocation.
    Valid,
    /// It fails a gate.
    Rejected,
}

impl MarkerStatus {
    pub(super) fn of(passes: bool, chosen: bool) -> Self {
        match passes {
            true if chosen => Self::Chosen,
            true => Self::Valid,
            false => Self::Rejected,
        }
    }
}

/// A marker, as a place for one machine to relocate to.
#[derive(Debug, Clone, Serialize, TS)]
pub struct MarkerRow {
    /// Its place in the level's list.
    pub index: MarkerId,
    /// Its id in the level.
    pub id: String,
    /// Its name, for showing.
    pub name: String,
    /// What kind of marker it is.
    pub kind: MarkerKind,
    /// Where it is in the plan, in metres.
    pub at: [f32; 2],
    /// The storey that it is on, as an index into the level's storeys.
    pub storey: usize,
    /// The way that she would face there, in radians.
    pub facing: f32,
    /// Whether she could relocate to it.
    pub status: MarkerStatus,
    /// Each failed gate in a few words, most telling first.
    pub reasons: Vec<&'static str>,
    /// She would ask the referee about it.
    pub shortlisted: bool,
    /// The sum of its terms. She prefers the highest.
    pub score: f32,
    /// What its score is made of. Empty in a brief inspection.
    pub terms: Vec<TermRow>,
    /// Its gates, passed or failed. Empty in a brief inspection.
    pub gates: Vec<GateRow>,
}

/// One part of a marker's score.
#[derive(Debug, Clone, Serialize, TS)]
pub struct TermRow {
    /// The label of its weight's slider.
    pub name: &'static str,
    /// After weighting.
    pub value: f32,
    /// The key of that slider.
    pub param: &'static str,
}
