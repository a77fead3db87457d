//! Pieces as text, in the shape of a level file, so that they can go between levels and tabs.

use crate::belongings::with_belongings;
use crate::draft::{Draft, Keys};
use crate::piece::{List, Piece};
use crate::stack::Stack;
use serde_json::{Map, Value};

/// Names the storey that was shown. A level file lacks it, and so is taken from its first.
const SHOWN: &str = "storey";

/// The selection and what goes with it, in the order of the file.
pub fn copies(draft: &Draft, selection: &Keys) -> Vec<Piece> {
    let keys = with_belongings(draft, selection);
    draft.everything().filter(|piece| keys.contains(&piece.key)).cloned().collect()
}

/// With the storeys of their level, by which a paste tells where their other ends are.
pub fn write(pieces: &[Piece], draft: &Draft) -> String {
    let mut text = Map::new();
    for &list in List::ALL {
        let of_list = pieces.iter().chain(draft.of(List::Storeys)).filter(|it| it.list == list);
        let items = Vec::from_iter(of_list.map(Piece::write));
        if !items.is_empty() {
            text.insert(list.name().into(), items.into());
        }
    }
    let stack = draft.stack();
    text.extend(stack.id(stack.shown).map(|id| (SHOWN.into(), id.into())));
    Value::Object(text).to_string()
}

/// The pieces, and the storeys that they were taken from.
pub fn read(text: &str) -> Result<(Vec<Piece>, Stack), String> {
    let json: Value = serde_json::from_str(text).unwrap_or_default();
    let items = |list: List| {
        let items = json[list.name()].as_array().into_iter().flatten();
        items.map(move |item| Piece::read(list, item))
    };
    let lists = List::ALL.iter().copied().filter(|it| !matches!(it, List::Player | List::Storeys));
    let pieces: Option<Vec<Piece>> = lists.flat_map(items).collect();
    let pieces = pieces.filter(|it| !it.is_empty());
    let pieces = pieces.ok_or("the clipboard holds no part of a level")?;
    let mut source = Draft::default();
    for storey in items(List::Storeys).flatten().take(custodian_model::limits::MAX_STOREYS) {
        let is_shown = json[SHOWN] == storey.id();
        let key = source.push(storey);
        source.shown = source.shown.or(is_shown.then_some(key));
    }
    Ok((pieces, source.stack()))
}
