//! What a capture costs, as two fields of the level's form.

use crate::draft::Draft;
use crate::properties::{Control, Field, Offer};
use custodian_model::limits::MAX_LIVES;
use serde_json::{Map, Value};

const STAKES: &str = "stakes";
const LIVES: &str = "lives";
const DROPS: &str = "drops";

pub fn fields(draft: &Draft) -> [Field; 2] {
    let stakes = draft.head.get(STAKES).unwrap_or(&Value::Null);
    let mut options = vec![Offer::new("", "no limit")];
    options.extend((1..=MAX_LIVES).map(|lives| Offer::word(&lives.to_string())));
    let value = stakes[LIVES].as_u64().map(|lives| lives.to_string()).unwrap_or_default();
    let lives = Control::Choice { value, options };
    let options = vec![
        Offer::new("", "nothing"),
        Offer::new("last", "the last item taken"),
        Offer::new("all", "every item"),
    ];
    let drops =
        Control::Choice { value: stakes[DROPS].as_str().unwrap_or_default().into(), options };
    [
        Field::new(LIVES, "Lives", "The capture that takes the last one loses the run", lives),
        Field::new(DROPS, "Capture drops", "What is dropped goes back to its place", drops),
    ]
}

pub fn has_field(key: &str) -> bool {
    key == LIVES || key == DROPS
}

/// A level in which capture costs nothing is left without the key.
pub fn set(draft: &mut Draft, key: &str, given: &Value) {
    let old = draft.head.shift_remove(STAKES);
    let mut stakes = old.as_ref().and_then(Value::as_object).cloned().unwrap_or_else(Map::new);
    match given.as_str().unwrap_or_default() {
        "" => stakes.shift_remove(key),
        text => stakes.insert(key.into(), text.parse::<u32>().map_or(text.into(), Value::from)),
    };
    if !stakes.is_empty() {
        draft.head.insert(STAKES.into(), stakes.into());
    }
}
