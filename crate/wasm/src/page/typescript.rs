//! Every type that crosses this API, for the TypeScript declarations.

use crate::Declarations;
use crate::page::{
    catalogue, editor, export, importer, lab, moment, pad, probe, rewind, sandbox, sharing,
    sliders, speech,
};
use ts_rs::TypeVisitor;

/// The text of the module that the page imports as `#types`.
pub fn page_types() -> String {
    let mut found = Declarations::default();
    editor::declare(&mut found);
    importer::declare(&mut found);
    lab::declare(&mut found);
    found.visit::<export::ExportedFile>();
    found.visit::<custodian_play::SavedTest>();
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
    found.visit::<custodian_play::explain::timeline::Lane>();
    found.visit::<custodian_play::explain::timeline::Window>();
    found.visit::<custodian_play::explain::why::Chain>();
    found.visit::<custodian_play::explain::why::WhyNot>();
    found.visit::<custodian_model::ParamInfo>();
    found.visit::<custodian_model::Preset>();
    found.visit::<sandbox::Start>();
    found.visit::<pad::Pad>();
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
