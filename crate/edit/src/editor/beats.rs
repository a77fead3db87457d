//! The commands for beats and objectives.

use super::{Editor, Reply};
use crate::game::{self, Scene};
use crate::piece::{List, Piece};
use crate::{Tool, properties};
use serde_json::Value;

impl Editor {
    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene { draft: &self.draft, dialogue: &self.scenario.dialogue }
    }

    /// The beat or the objective that is selected.
    pub(crate) fn selected_beat(&self) -> Option<&Piece> {
        self.draft.only(&self.selection).filter(|piece| !piece.list.is_on_the_plan())
    }

    pub(super) fn set(&mut self, key: &str, value: Value) -> Reply {
        let news = self.set_all(vec![(key.into(), value)])?;
        if self.selected_beat().is_some() {
            self.pick_spot_of(key);
        }
        Ok(news)
    }

    /// As one edit.
    pub(super) fn set_all(&mut self, values: Vec<(String, Value)>) -> Reply {
        let mut draft = self.draft.clone();
        for (key, value) in values {
            let beat = self.selected_beat().and_then(|beat| draft.get(beat.key));
            if let Some(mut beat) = beat.cloned()
                && game::set(&mut beat, self.scene(), &key, &value)?
            {
                draft.change(beat.key, |it| *it = beat);
            } else {
                properties::set(&mut draft, &self.selection, &key, value)?;
            }
        }
        self.keep((draft, self.selection.clone()), None)
    }

    pub(super) fn add(&mut self, list: List) -> Reply {
        let mut draft = self.draft.clone();
        let key = game::add(&mut draft, self.scene(), list, &self.selection);
        self.tool = Tool::Select;
        self.keep((draft, [key].into()), None)
    }

    pub(super) fn add_action(&mut self, kind: &str) -> Reply {
        let mut beat = self.beat()?;
        let key = game::add_action(&mut beat, self.scene(), kind)?;
        let news = self.keep_beat(beat)?;
        self.pick_spot_of(&key);
        Ok(news)
    }

    pub(super) fn remove_action(&mut self, index: usize) -> Reply {
        let mut beat = self.beat()?;
        game::remove_action(&mut beat, index)?;
        self.keep_beat(beat)
    }

    pub(super) fn move_action(&mut self, from: usize, to: usize) -> Reply {
        let mut beat = self.beat()?;
        game::move_action(&mut beat, from, to)?;
        self.keep_beat(beat)
    }

    /// Swaps the selected beat or objective with the next in its list, or with the one before.
    pub(super) fn reorder(&mut self, later: bool) -> Reply {
        let Some(piece) = self.selected_beat() else { return Ok(None) };
        let mut keys = Vec::from_iter(self.draft.of(piece.list).map(|it| it.key));
        let from = keys.iter().position(|key| *key == piece.key).unwrap_or_default();
        let to = if later { (from + 1).min(keys.len() - 1) } else { from.saturating_sub(1) };
        keys.swap(from, to);
        let mut draft = self.draft.clone();
        draft.reorder(keys.into_iter());
        self.keep((draft, self.selection.clone()), None)
    }

    fn beat(&self) -> Result<Piece, String> {
        let beat = self.selected_beat().filter(|piece| piece.list == List::Beats);
        beat.cloned().ok_or_else(|| "no beat is selected".into())
    }

    fn keep_beat(&mut self, beat: Piece) -> Reply {
        let mut draft = self.draft.clone();
        draft.change(beat.key, |it| *it = beat);
        self.keep((draft, self.selection.clone()), None)
    }
}
