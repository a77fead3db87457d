//! A Custodian is "she". A BOB or the Pacifier is "it".

use custodian_model::MachineKind;

/// Before one of these words "her" is an object, as it is at the end of a clause.
const AFTER_AN_OBJECT: [&str; 6] = ["to", "in", "away", "from", "so", "elsewhere"];

/// Changes "she" to "it" in one of our phrases, unless the machine is a Custodian. Not for users'
/// text.
pub fn about(kind: MachineKind, phrase: &str) -> String {
    if kind == MachineKind::Custodian {
        return phrase.into();
    }
    let words: Vec<&str> = phrase.split(' ').collect();
    let mut changed = Vec::new();
    for (i, word) in words.iter().enumerate() {
        let (bare, punctuation) = without_punctuation(word);
        let next = words.get(i + 1).map(|next| without_punctuation(next).0);
        let is_an_object =
            !punctuation.is_empty() || next.is_none_or(|next| AFTER_AN_OBJECT.contains(&next));
        let bare = match bare {
            "she" => "it",
            "She" => "It",
            "Her" => "Its",
            "her" if is_an_object => "it",
            "her" => "its",
            "herself" => "itself",
            other => other,
        };
        changed.push(format!("{bare}{punctuation}"));
    }
    changed.join(" ")
}

fn without_punctuation(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches([',', '.', ':', ';']).len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn her_is_it_as_an_object_and_its_as_an_owner() {
        let phrase = "Too far for her to walk: she hides her face from her, by herself";
        let wanted = "Too far for it to walk: it hides its face from it, by itself";
        assert_eq!(about(MachineKind::Bob, phrase), wanted);
        assert_eq!(about(MachineKind::Custodian, phrase), phrase);
    }
}
