//! What the inspector is given. Its TypeScript types are generated from these.

use custodian_model::{Disposition, MachineKind, MarkerId, MarkerKind, WakePointId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Inspection {
    pub id: String,
    pub name: String,
    pub kind: MachineKind,
    pub disposition: Disposition,
    pub alert: &'static str,
    pub activity: &'static str,
    /// What she is doing, such as "Observing from Ward B doorway".
    pub headline: String,
    /// For how long, and why.
    pub because: String,
    /// Such as "17 s left.", if a slider sets how long the activity lasts.
    pub time_left: Option<String>,
    /// Her urge to strike and the pressure that she has built, for a machine that has them.
    pub meters: Vec<MeterRow>,
    /// Charges, her slot or call, her place in a queue or a shared search, items that are gone.
    pub remarks: Vec<String>,
    /// Newest first.
    pub evidence: Vec<EvidenceRow>,
    /// The move under way, with its serial, owner and deadline.
    pub movement: Option<String>,
    /// As they stand at this moment, highest band first.
    pub tactics: Vec<TacticRow>,
    pub relocation: RelocationPanel,
    /// In the level's order, without those that have been removed.
    pub markers: Vec<MarkerRow>,
    /// Her latest occasion to speak, if she has had one.
    pub speech: Option<super::SpeechPanel>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct MeterRow {
    pub name: &'static str,
    /// From 0 to 1, at which she acts.
    pub share: f32,
    pub text: String,
    pub param: &'static str,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct EvidenceRow {
    pub source: &'static str,
    pub text: String,
    /// As it has faded to now.
    pub confidence: f32,
    /// The slider for how long it lives.
    pub param: &'static str,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct TacticRow {
    pub name: &'static str,
    pub band: &'static str,
    pub chosen: bool,
    /// `None` if it is refused.
    pub score: Option<f32>,
    /// Its first refusal in a few words.
    pub summary: Option<String>,
    /// The one that she is using has none, since a need is only a condition for starting.
    pub refusals: Vec<GateRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct RelocationPanel {
    pub status: String,
    /// The name of her best candidate, to which the seven marker gates refer.
    pub candidate: Option<String>,
    pub gates: Vec<GateRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct GateRow {
    pub gate: &'static str,
    pub title: &'static str,
    pub passed: bool,
    /// Value against limit, with units.
    pub text: String,
    /// The slider that governs it, unless it fails for a cause in which that slider has no say.
    pub param: Option<&'static str>,
    pub subject: Subject,
    /// The marker that is the cause of its failing, as an index into the level's.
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
    /// An index into the level's markers.
    Marker(MarkerId),
    /// An index into all tactics.
    Tactic(usize),
    /// An index into the level's wake points.
    WakePoint(WakePointId),
    /// A line or a formation, which was judged once, when it was asked for.
    Past,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MarkerStatus {
    /// She stands at it, or is walking to it.
    Chosen,
    /// It passes all seven gates for a relocation.
    Valid,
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

#[derive(Debug, Clone, Serialize, TS)]
pub struct MarkerRow {
    pub index: MarkerId,
    pub id: String,
    pub name: String,
    pub kind: MarkerKind,
    pub at: [f32; 2],
    pub facing: f32,
    pub status: MarkerStatus,
    /// Each failed gate in a few words, most telling first.
    pub reasons: Vec<&'static str>,
    /// She would ask the referee about it.
    pub shortlisted: bool,
    pub score: f32,
    pub terms: Vec<TermRow>,
    pub gates: Vec<GateRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct TermRow {
    pub name: &'static str,
    /// After weighting.
    pub value: f32,
    pub param: &'static str,
}
