//! Whom a room or an opening is closed to.

use crate::drawing::Label;
use crate::names::{has_word, words};
use crate::properties::{Properties, keys};
use custodian_model::Entrant;

const MACHINES: [Entrant; 3] = [Entrant::Custodian, Entrant::Bob, Entrant::Pacifier];

/// From `closed_to`: a list, or one text with anything between its words.
pub fn closed_to(properties: &Properties) -> Vec<Entrant> {
    let named: Vec<Entrant> = given(properties).iter().flat_map(|word| meaning(word)).collect();
    Entrant::ALL.iter().copied().filter(|entrant| named.contains(entrant)).collect()
}

/// The same for a room. A safe room that names nobody is closed to every machine.
pub fn room_closed_to(label: &Label) -> Vec<Entrant> {
    let is_safe = label.properties.flag(keys::SAFE).unwrap_or_else(|| is_called_safe(&label.name));
    match label.properties.get(keys::CLOSED_TO) {
        None if is_safe => MACHINES.to_vec(),
        _ => closed_to(&label.properties),
    }
}

/// Whether it is a safe room by its name alone, which may only mean that it has a safe in it.
pub fn is_safe_by_name(label: &Label) -> bool {
    let says = |keys| label.properties.get(keys).is_some();
    is_called_safe(&label.name) && !says(keys::SAFE) && !says(keys::CLOSED_TO)
}

/// Whether every word of its `closed_to` means something.
pub fn is_understood(properties: &Properties) -> bool {
    let words = given(properties);
    let is_known = |word: &String| !meaning(word).is_empty() || has_word(word, "and none nobody");
    !words.is_empty() && words.iter().all(is_known)
}

fn is_called_safe(name: &str) -> bool {
    has_word(name, "safe saferoom") && !has_word(name, "no non not")
}

fn given(properties: &Properties) -> Vec<String> {
    properties.list(keys::CLOSED_TO).iter().flat_map(|value| words(value)).collect()
}

fn meaning(word: &str) -> Vec<Entrant> {
    match word {
        "machine" | "enemy" | "enemie" => MACHINES.to_vec(),
        "all" | "everyone" => Entrant::ALL.to_vec(),
        _ => Entrant::ALL.iter().copied().filter(|entrant| entrant.name() == word).collect(),
    }
}
