//! Pieces as text, in the shape of a level file, so that they can go between levels and tabs.

use crate::belongings::with_belongings;
use crate::draft::{Draft, Keys};
use crate::piece::{List, Piece};
use serde_json::{Map, Value};

/// The selection and what goes with it, in the order of the file.
pub fn copies(draft: &Draft, selection: &Keys) -> Vec<Piece> {
    let keys = with_belongings(draft, selection);
    draft.everything().filter(|piece| keys.contains(&piece.key)).cloned().collect()
}

pub fn write(pieces: &[Piece]) -> String {
    let list = |list: List| {
        let items: Vec<Value> =
            pieces.iter().filter(|it| it.list == list).map(Piece::write).collect();
        (!items.is_empty()).then(|| (list.name().to_owned(), items.into()))
    };
    Value::Object(List::ALL.iter().copied().filter_map(list).collect::<Map<_, _>>()).to_string()
}

pub fn read(text: &str) -> Result<Vec<Piece>, String> {
    let json: Value = serde_json::from_str(text).unwrap_or_default();
    let items = |list: List| {
        let items = json[list.name()].as_array().into_iter().flatten();
        items.map(move |item| Piece::read(list, item))
    };
    let lists = List::ALL.iter().copied().filter(|list| *list != List::Player);
    let pieces: Option<Vec<Piece>> = lists.flat_map(items).collect();
    pieces.filter(|it| !it.is_empty()).ok_or("the clipboard holds no part of a level".into())
}
