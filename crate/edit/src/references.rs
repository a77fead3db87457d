//! Fields that name other pieces, and how they are kept true as those are deleted.

use crate::draft::Draft;
use crate::piece::{Key, List};
use crate::subject::Subject;
use custodian_model::form::{self, Form, Hint};
use serde_json::Value;

/// A field that names other pieces. The level is invalid if none bears the name.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reference {
    /// Its key in a file.
    pub field: &'static str,
    /// Whether it holds a list of names, or else one.
    pub holds_several: bool,
    pub subject: Subject,
}

/// The zones that a machine is kept to. A zone is no piece, so it has rules of its own.
pub const ZONES: Reference =
    Reference { field: "zones", holds_several: true, subject: Subject::Zones };

/// Every reference that the level file has, once each.
pub fn all() -> Vec<Reference> {
    let mut all = Vec::new();
    for reference in List::ALL.iter().flat_map(|list| list.keys()).filter_map(Reference::of) {
        if !all.contains(&reference) {
            all.push(reference);
        }
    }
    all
}

impl Reference {
    /// `None` unless the key names other pieces.
    pub fn of(key: &form::Key) -> Option<Self> {
        let Hint::Names { list, by } = key.hint else { return None };
        let subject = match (key.name, by) {
            ("lights", _) => Subject::Lights,
            (_, "zone") => Subject::Zones,
            _ => Subject::of_list(list).expect("a key names the pieces of a list of the level"),
        };
        Some(Self { field: key.name, holds_several: matches!(key.form, Form::List(..)), subject })
    }
}

/// A mention that was dropped, because nothing bore the name any more.
#[derive(Debug, Clone)]
pub struct Dropped {
    /// The piece that made the mention.
    pub holder: Key,
    pub reference: Reference,
    /// Its place among the field's names.
    pub index: usize,
    pub name: String,
}

impl Dropped {
    /// For a key, a light or an earlier beat, whose loss changes how the level plays and may lie
    /// far from the edit. `before` has the lost thing, to give its name.
    pub fn news(&self, before: &Draft, after: &Draft) -> Option<String> {
        let holder = after.get(self.holder)?;
        let label = holder.label();
        let lost = self.reference.subject.label(before, &self.name);
        Some(match self.reference.field {
            "key" if holder.text("state") == Some("locked") => {
                format!("{label} has lost its key, {lost}, and stays locked.")
            }
            "key" => format!("{label} no longer needs {lost}."),
            "lights" => format!("{label} no longer lights {lost}."),
            "after" => format!("“{label}” no longer waits for “{lost}”."),
            _ => return None,
        })
    }
}

/// Drops each mention of a piece or a zone that is no longer there.
pub fn drop_dangling(draft: &mut Draft) -> Vec<Dropped> {
    let mut dropped = Vec::new();
    for reference in all() {
        let known = reference.subject.known(draft);
        for piece in draft.everything() {
            for (index, name) in piece.names(reference.field).into_iter().enumerate() {
                if !known.contains(name) {
                    dropped.push(Dropped {
                        holder: piece.key,
                        reference,
                        index,
                        name: name.into(),
                    });
                }
            }
        }
        draft.map_names(reference.field, |name| known.get(name).cloned());
    }
    dropped
}

/// Puts a mention back in its place, unless the field holds one name and has been set since.
pub fn restore(draft: &mut Draft, dropped: &Dropped) {
    let field = dropped.reference.field;
    draft.change(dropped.holder, |holder| {
        let mut names = holder.names(field);
        if dropped.reference.holds_several {
            names.insert(dropped.index.min(names.len()), &dropped.name);
            holder.set(field, Value::from(names));
        } else if names.is_empty() {
            holder.set(field, dropped.name.as_str().into());
        }
    });
}

/// A machine with no zones may use them all, so losing her last one frees her. This says so.
pub fn news_of_freed(before: &Draft, after: &Draft) -> Option<String> {
    let known = ZONES.subject.known(after);
    let mut freed = Vec::new();
    for machine in after.of(List::Machines).filter(|it| it.names(ZONES.field).is_empty()) {
        let had = before.get(machine.key).map(|old| old.names(ZONES.field)).unwrap_or_default();
        if !had.is_empty() && had.iter().all(|zone| !known.contains(*zone)) {
            freed.push(machine.label());
        }
    }
    let who = freed.join(", ");
    (!freed.is_empty()).then(|| format!("{who} had no other zone, and may now use them all."))
}
