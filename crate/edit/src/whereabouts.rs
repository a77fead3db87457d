//! The fields that say which storey a piece is on, and where a connector's ends are.

use crate::draft::{Draft, Keys};
use crate::piece::{List, Piece, STOREY_OF_END};
use crate::properties::{Control, Field, Offer};
use crate::stack::{Rank, Stack};
use crate::transform;
use custodian_model::plane::to_millimetres;
use serde_json::Value;

/// The keys of a connector's ends, each with its label.
const ENDS: [(&str, &str); 2] = [("from", "From"), ("to", "To")];
/// Before the place of a route's point, it makes the key of that point's storey.
const ROUTE_POINT: &str = "storeys/";

/// In a level of one storey, only a connector has any.
pub fn fields(draft: &Draft, selection: &Keys) -> Vec<Field> {
    let stack = draft.stack();
    let only = draft.only(selection);
    if let Some(connector) = only.filter(|piece| piece.list == List::Connectors) {
        return ends(connector, &stack);
    }
    let Some(first) = draft.among(selection).next().filter(|_| stack.count() > 1) else {
        return Vec::new();
    };
    let rank = if stack.shows(first) { stack.shown } else { stack.rank_of(first, 0) };
    let help = "Moves it to another storey, and a room with what it holds";
    let mut fields = vec![Field::new("storey", "Storey", help, choice(&stack, rank))];
    if let Some(route) = only.filter(|piece| piece.list == List::Routes) {
        for (point, rank) in stack.ranks(route).into_iter().enumerate() {
            let key = format!("{ROUTE_POINT}{point}");
            let label = format!("Storey of {}", point + 1);
            fields.push(Field::new(&key, &label, "Of that point alone", choice(&stack, rank)));
        }
    }
    fields
}

fn ends(connector: &Piece, stack: &Stack) -> Vec<Field> {
    let mut fields = Vec::new();
    for (end, (key, label)) in ENDS.into_iter().enumerate() {
        let help = "The place on the floor at which that end is entered";
        let spot = Control::Spot { value: connector.points[end].into() };
        let storey_key = (stack.count() > 1).then_some(STOREY_OF_END[end]);
        if let Some(key) = storey_key {
            let storey = choice(stack, stack.rank_of(connector, end));
            fields.push(Field::new(key, &format!("{label} storey"), "That of this end", storey));
        }
        let storey_key = storey_key.map(str::to_owned);
        fields.push(Field { storey_key, ..Field::new(key, label, help, spot) });
    }
    fields
}

fn choice(stack: &Stack, rank: Rank) -> Control {
    let options = stack.top_down().map(|storey| Offer::new(storey.id(), storey.label()));
    Control::Choice { value: stack.id(rank).unwrap_or_default().into(), options: options.collect() }
}

/// Sets one of its fields. `Ok(false)` if the key is none of them.
pub fn set(draft: &mut Draft, selection: &Keys, key: &str, value: &Value) -> Result<bool, String> {
    if fields(draft, selection).iter().all(|field| field.key != key) {
        return Ok(false);
    }
    let Some(first) = selection.first().copied() else { return Ok(false) };
    if let Some(end) = ENDS.iter().position(|(name, _)| *name == key) {
        let at = serde_json::from_value(value.clone());
        let at = at.map_err(|_| format!("`{key}` must be an x and a y"))?;
        draft.change(first, |connector| connector.points[end] = to_millimetres(at));
        return Ok(true);
    }
    let stack = draft.stack();
    let rank = value.as_str().and_then(|id| stack.find(id));
    let rank = rank.ok_or_else(|| format!("the level has no storey {value}"))?;
    let end = STOREY_OF_END.iter().position(|name| *name == key);
    match end.or_else(|| key.strip_prefix(ROUTE_POINT)?.parse().ok()) {
        Some(point) => draft.change(first, |piece| {
            let mut ranks = stack.ranks(piece);
            ranks[point] = rank;
            stack.put(piece, &ranks);
        }),
        None => move_to(draft, selection, rank),
    }
    Ok(true)
}

/// Moves what is shown of the selection, with what its rooms hold, and shows it there.
fn move_to(draft: &mut Draft, selection: &Keys, to: Rank) {
    let stack = draft.stack();
    for key in transform::with_contents(draft, selection) {
        draft.change(key, |piece| {
            let ranks = stack.ranks(piece).into_iter();
            let ranks = Vec::from_iter(ranks.map(|it| if it == stack.shown { to } else { it }));
            stack.put(piece, &ranks);
        });
    }
    draft.shown = stack.key(to);
}
