//! Keeps the script's places and the pictures on their storeys, as those are renamed, reordered and
//! removed.

use crate::Content;
use custodian_edit::Renamed;
use custodian_model::{Action, Level};

/// What an edit did to the meaning of a `storey` key.
pub struct StoreyChange {
    renamed: Vec<Renamed>,
    /// The id of the storey that was first, if it is no longer.
    former_first: Option<String>,
}

impl StoreyChange {
    pub fn between(old: &Level, new: &Level, renamed: &[Renamed]) -> Self {
        let renamed = renamed.iter().filter(|it| it.what == "storeys").cloned().collect();
        let mut change = Self { renamed, former_first: None };
        let mut was_first = old.storeys.first().map(|storey| storey.id.clone());
        change.apply_to_key(&mut was_first);
        // Where no storey is listed any more, the one that is left takes the first one's place.
        if new.storeys.first().is_some_and(|first| Some(&first.id) != was_first.as_ref()) {
            change.former_first = was_first;
        }
        change
    }

    /// A picture goes with its storey. A step is left naming one that has gone, and so is an orphan.
    pub fn apply_to(&self, content: &mut Content) {
        let Content { level, scenario, pictures, .. } = content;
        for step in &mut scenario.script {
            self.apply_to_action(&mut step.action);
        }
        pictures.retain_mut(|picture| {
            self.apply_to_key(&mut picture.storey);
            picture.storey.as_ref().is_none_or(|id| level.storey_id(id).is_some())
        });
    }

    pub fn apply_to_action(&self, action: &mut Action) {
        if let Action::Place { storey, .. }
        | Action::Walk { storey, .. }
        | Action::Order { storey, .. }
        | Action::Noise { storey, .. }
        | Action::Report { storey, .. }
        | Action::Formation { storey, .. }
        | Action::Call { storey, .. } = action
        {
            self.apply_to_key(storey);
        }
    }

    fn apply_to_key(&self, key: &mut Option<String>) {
        if key.is_none() {
            key.clone_from(&self.former_first);
        } else if let Some(rename) = self.renamed.iter().find(|it| key.as_ref() == Some(&it.from)) {
            *key = Some(rename.to.clone());
        }
    }
}
