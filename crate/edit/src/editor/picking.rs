//! Filling in a field by a click on the plan.

use super::{Editor, Reply};
use crate::grips::piece_among;
use crate::piece::{Key, Piece};
use crate::properties::{Control, Field};
use crate::{Pointer, Tool};
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

/// A field that waits for a click.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditPicking")]
pub struct Picking {
    /// Its key.
    pub field: String,
    pub hint: String,
    /// The pieces that would do. For a spot there are none.
    pub candidates: Vec<Key>,
}

impl Editor {
    pub(super) fn start_picking(&mut self, key: &str) -> Reply {
        let field = self.properties().field(key).filter(|field| field.can_pick).cloned();
        self.picking = Some(field.ok_or_else(|| format!("`{key}` cannot be picked on the plan"))?);
        self.tool = Tool::Select;
        Ok(None)
    }

    /// A spot has no good first value, so a new trigger or action that has one asks for it at once.
    pub(super) fn pick_spot_of(&mut self, key: &str) {
        let prefix = format!("{key}/");
        let properties = self.properties();
        let is_spot = |field: &&Field| matches!(field.control, Control::Spot { .. });
        let spot = properties.all_fields().filter(is_spot).find(|it| it.key.starts_with(&prefix));
        if let Some(spot) = spot {
            self.picking = Some(spot.clone());
            self.tool = Tool::Select;
        }
    }

    /// A list takes one click after another, each of which adds a name or takes it out. A miss
    /// changes nothing, and the field goes on waiting.
    pub(super) fn pick(&mut self, pointer: Pointer) -> Reply {
        self.pointer = pointer;
        let Some(field) = self.picking.clone() else { return Ok(None) };
        let Some(subject) = field.subject else {
            self.picking = None;
            let stack = self.draft.stack();
            let mut values = vec![(field.key, json!(self.snapper().to_grid(pointer.at)))];
            values.extend(field.storey_key.map(|key| (key, stack.id(stack.shown).into())));
            return self.set_all(values);
        };
        let name = self.pointed_candidate().and_then(|piece| subject.name_of(piece));
        let name = name.ok_or_else(|| format!("there is no {} there", subject.noun()))?.to_owned();
        let Control::Several { value: mut names, .. } = field.control else {
            self.picking = None;
            return self.set(&field.key, name.into());
        };
        match names.iter().position(|it| *it == name) {
            Some(index) => drop(names.remove(index)),
            None => names.push(name),
        }
        let news = self.set(&field.key, names.into())?;
        self.start_picking(&field.key)?;
        Ok(news)
    }

    pub(crate) fn pointed_candidate(&self) -> Option<&Piece> {
        piece_among(&self.candidates(), &self.draft.stack(), self.pointer)
    }

    pub(crate) fn picking(&self) -> Option<Picking> {
        let field = self.picking.as_ref()?;
        let noun = field.subject.map_or("spot".into(), |subject| subject.noun());
        let hint = match field.control {
            Control::Several { .. } => {
                format!("Click each {noun} to add or remove it. Escape ends.")
            }
            _ => format!("Click the {noun} on the plan. Escape leaves it as it is."),
        };
        let candidates = self.candidates().iter().map(|piece| piece.key).collect();
        Some(Picking { field: field.key.clone(), hint, candidates })
    }

    fn candidates(&self) -> Vec<&Piece> {
        let Some(subject) = self.picking.as_ref().and_then(|field| field.subject) else {
            return Vec::new();
        };
        self.draft.pieces().filter(|piece| subject.name_of(piece).is_some()).collect()
    }
}
