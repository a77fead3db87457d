//! Which of a map's groups of layers are storeys.

use super::file::Layer;
use crate::drawing::Storey;
use crate::names::has_word;
use crate::properties::keys;
use crate::stack::{STOREY_HEIGHT, named_storeys};
use custodian_model::ascending;

const STOREY: &str = "storey story floor level lvl deck etage upstair downstair";
const BELOW: &str = "basement cellar underground";
const ABOVE: &str = "upstair upper attic loft roof rooftop";

#[derive(Default)]
pub struct Floors {
    /// From the lowest up.
    pub storeys: Vec<Storey>,
    /// For each storey, its group's place among the map's own layers.
    groups: Vec<usize>,
    /// The storey of the layers that are in no storey's group.
    pub ground: usize,
}

impl Floors {
    /// `None` unless there are two or more.
    pub fn of(layers: &[Layer]) -> Option<Self> {
        let mut groups = Vec::from_iter((0..layers.len()).filter(|it| is_storey(&layers[*it])));
        if groups.len() < 2 {
            return None;
        }
        // Tiled lists layers from the bottom up, which settles a tie.
        groups.sort_by_cached_key(|group| rank(&layers[*group].name));
        let ground = groups.iter().position(|it| rank(&layers[*it].name).0 >= 0).unwrap_or(0);
        let ground_group = groups[ground];
        let mut found = Vec::new();
        for (place, group) in groups.into_iter().enumerate() {
            let given = layers[group].properties.number(keys::ELEVATION);
            found.push((group, given.unwrap_or((place as f64 - ground as f64) * STOREY_HEIGHT)));
        }
        found.sort_by_cached_key(|(_, elevation)| ascending(*elevation));
        let groups = Vec::from_iter(found.iter().map(|(group, _)| *group));
        Some(Self {
            storeys: named_storeys(found.iter().map(|it| (layers[it.0].name.as_str(), it.1))),
            ground: groups.iter().position(|group| *group == ground_group)?,
            groups,
        })
    }

    /// The storey that one of the map's own layers is, if it is one.
    pub fn storey_of(&self, layer: usize) -> Option<usize> {
        self.groups.iter().position(|group| *group == layer)
    }
}

fn is_storey(group: &Layer) -> bool {
    let is_called_so =
        |name: &str| [STOREY, BELOW, ABOVE, "ground"].iter().any(|it| has_word(name, it));
    let says_so = is_called_so(&group.name)
        || has_word(&group.class, STOREY)
        || is_numbered_floor(&group.name)
        || group.properties.number(keys::ELEVATION).is_some();
    group.kind == "group" && !group.layers.is_empty() && says_so
}

/// As in `1F`, `F2` and `B1`.
fn is_numbered_floor(name: &str) -> bool {
    let letters = name.trim().trim_matches(|c: char| c.is_ascii_digit());
    letters.len() < name.trim().len()
        && ["f", "b"].iter().any(|it| letters.eq_ignore_ascii_case(it))
}

/// Sorts from the lowest up. The first number is below 0 for what lies underground.
fn rank(name: &str) -> (i32, i32) {
    let digits = name.split(|c: char| !c.is_ascii_digit()).find(|part| !part.is_empty());
    let number: Option<i32> = digits.and_then(|digits| digits.parse().ok());
    let is_negative = digits.is_some_and(|digits| name.contains(&format!(" -{digits}")));
    let is_below = has_word(name, BELOW) || (is_numbered_floor(name) && has_word(name, "b"));
    match number {
        _ if is_below || is_negative => (-1, -number.unwrap_or(0)),
        _ if has_word(name, "ground downstair lower") => (0, 0),
        _ if has_word(name, "attic loft roof rooftop") => (3, 0),
        _ if has_word(name, ABOVE) => (2, number.unwrap_or(0)),
        _ => (1, number.unwrap_or(0)),
    }
}
