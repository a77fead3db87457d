//! Every type that crosses this API, for the TypeScript declarations.

use crate::Declarations;
use crate::page::{
    bots, catalogue, export, lab, moment, pad, poster, probe, rewind, sandbox, sharing, sliders,
    speech,
};
use ts_rs::TypeVisitor;

/// The text of the module that the page imports as `#types`.
pub fn page_types() -> String {
    let mut found = Declarations::default();
    found.visit::<custodian_edit::Command>();
    found.visit::<custodian_edit::DrawnStorey>();
    found.visit::<custodian_edit::Listed>();
    found.visit::<custodian_edit::Marks>();
    found.visit::<custodian_edit::Properties>();
    found.visit::<custodian_edit::Redraw>();
    found.visit::<custodian_edit::Sight>();
    found.visit::<custodian_edit::Storeys>();
    found.visit::<custodian_edit::Ties>();
    found.visit::<custodian_edit::Warning>();
    #[cfg(feature = "import")]
    {
        found.visit::<custodian_import::Options>();
        found.visit::<crate::importer::MapReading>();
        found.visit::<crate::importer::MapOutcome>();
        found.visit::<crate::import_again::AgainOutcome>();
    }
    found.visit::<custodian_lab::StudyPlan>();
    found.visit::<custodian_lab::StudyReport>();
    found.visit::<custodian_lab::Progress>();
    found.visit::<custodian_lab::StudyDot>();
    found.visit::<custodian_lab::MetricInfo>();
    found.visit::<lab::Subject>();
    found.visit::<custodian_lab::StudyChanges>();
    found.visit::<custodian_lab::StudyConditions>();
    found.visit::<custodian_lab::StudyTable>();
    found.visit::<custodian_lab::ExploitPlan>();
    found.visit::<custodian_lab::ExploitReport>();
    found.visit::<export::ExportedFile>();
    found.visit::<custodian_play::SavedTest>();
    found.visit::<bots::BotRow>();
    found.visit::<bots::BotSlider>();
    found.visit::<custodian_document::BotEdit>();
    found.visit::<catalogue::LevelEntry>();
    found.visit::<custodian_document::Entry>();
    found.visit::<custodian_document::News>();
    found.visit::<custodian_document::Status>();
    found.visit::<custodian_document::lines::BookRow>();
    found.visit::<custodian_play::Inspection>();
    found.visit::<custodian_play::explain::inspection::ClickedGate>();
    found.visit::<custodian_play::explain::inspection::PlayerAudio>();
    found.visit::<custodian_play::explain::inspection::FaultGroup>();
    found.visit::<custodian_play::explain::inspection::Restraint>();
    found.visit::<custodian_play::explain::inspection::Remedy>();
    found.visit::<custodian_play::explain::inspection::Situation>();
    found.visit::<custodian_play::explain::players_side::PlayersSide>();
    found.visit::<custodian_play::explain::timeline::Lane>();
    found.visit::<custodian_play::explain::timeline::Window>();
    found.visit::<custodian_play::explain::why::Chain>();
    found.visit::<custodian_play::explain::why::WhyNot>();
    found.visit::<custodian_model::ParamInfo>();
    found.visit::<custodian_model::Preset>();
    found.visit::<sandbox::Start>();
    found.visit::<pad::Pad>();
    found.visit::<poster::Poster>();
    found.visit::<probe::PlaceCard>();
    found.visit::<probe::ProbeState>();
    found.visit::<rewind::Progress>();
    found.visit::<moment::About>();
    found.visit::<moment::Moment>();
    found.visit::<sharing::Selection>();
    found.visit::<sliders::Sliders>();
    found.visit::<speech::LineTerms>();
    found.visit::<speech::LineVerdict>();
    #[cfg(feature = "view")]
    found.visit::<custodian_view::Options>();
    #[cfg(feature = "view")]
    found.visit::<custodian_view::Waymark>();
    found.text()
}
