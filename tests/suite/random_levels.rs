//! Seeded levels, and seeded edits of any level, for the round-trip tests.

use custodian_mind::Dice;
use serde_json::{Value, json};

const LISTS: [&str; 13] = [
    "rooms",
    "openings",
    "walls",
    "obstacles",
    "markers",
    "wake_points",
    "routes",
    "stations",
    "lockers",
    "items",
    "exits",
    "props",
    "machines",
];
const NAMES: [&str; 8] = [
    "Ward",
    "",
    "null",
    "a/b \"c\" \\",
    "病棟 🚪",
    "\u{1b}[2J\u{9b}\u{202e}",
    "two\nlines",
    "// no comment",
];

pub struct Maker {
    dice: Dice,
    made: usize,
}

impl Maker {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed, "levels"), made: 0 }
    }

    fn below(&mut self, count: usize) -> usize {
        (self.dice.unit() * count as f32) as usize % count
    }

    fn one_of<'a>(&mut self, words: &[&'a str]) -> &'a str {
        words[self.below(words.len())]
    }

    /// On the editor's grid, in millimetres, or with every digit in use.
    fn number(&mut self, reach: f32) -> f64 {
        let value = f64::from(self.dice.range(-reach, reach));
        match self.below(4) {
            0 => value / 3.0,
            1 => (value * 1000.0).round() / 1000.0,
            _ => (value * 20.0).round() / 20.0,
        }
    }

    fn point(&mut self) -> [f64; 2] {
        [self.number(60.0), self.number(60.0)]
    }

    fn polygon(&mut self) -> Value {
        let ([x, y], side) = (self.point(), self.number(6.0).abs() + 1.0);
        let mut corners = vec![[x, y], [x + side, y], [x + side, y + side], [x, y + side]];
        if self.below(2) == 0 {
            corners.iter_mut().flatten().for_each(|it| *it = (*it * 20.0).round() / 20.0);
        }
        corners.truncate(3 + self.below(2));
        json!(corners)
    }

    fn item(&mut self, list: &str) -> Value {
        let (name, at, facing) = (self.one_of(&NAMES), self.point(), self.number(360.0));
        let material = self.one_of(&["solid", "low", "glass", "curtain"]);
        let (mut item, optional) = match list {
            "rooms" => (
                json!({ "polygon": self.polygon() }),
                json!({ "name": name, "zone": self.one_of(&NAMES), "light": self.number(1.0).abs() }),
            ),
            "openings" => (
                json!({ "from": at, "to": [at[0] + 1.4, at[1]] }),
                json!({ "kind": self.one_of(&["door", "archway", "window"]), "state": "locked" }),
            ),
            "walls" => (json!({ "points": self.polygon() }), json!({ "material": material })),
            "obstacles" => (
                json!({ "polygon": self.polygon() }),
                json!({ "material": material, "look": "bed" }),
            ),
            "routes" => (json!({ "points": [at] }), json!({ "pauses": [facing.abs()] })),
            "markers" => {
                (json!({ "at": at }), json!({ "name": name, "kind": "alcove", "tags": [name] }))
            }
            "items" | "exits" => (json!({ "at": at }), json!({ "name": name })),
            "props" => (json!({ "at": at, "kind": "lever" }), json!({ "facing": facing })),
            "machines" => (
                json!({ "at": at, "kind": self.one_of(&["custodian", "bob", "pacifier"]) }),
                json!({ "group": name, "formation": "wall", "tuning": { "sight.range": facing.abs() / 6.0 } }),
            ),
            _ => (json!({ "at": at }), json!({ "name": name, "facing": facing })),
        };
        for (key, value) in optional.as_object().unwrap() {
            if self.below(2) == 0 {
                item[key] = value.clone();
            }
        }
        self.made += 1;
        item["id"] = json!(format!("{}{}", self.one_of(&NAMES), self.made));
        item
    }

    pub fn level(&mut self) -> Value {
        let mut level =
            json!({ "format": "custodian-level", "version": 1, "player": { "at": self.point() } });
        for list in LISTS {
            let count = self.below(5) + usize::from(list == "rooms");
            level[list] = (0..count).map(|_| self.item(list)).collect();
        }
        level
    }

    /// Adds, removes, replaces, renames or reorders something, and leaves no id dangling.
    pub fn edit(&mut self, level: &mut Value) {
        let list = self.one_of(&LISTS);
        let mut items = level[list].as_array().cloned().unwrap_or_default();
        let (mut new, index) = (self.item(list), self.below(items.len().max(1)));
        let is_named_elsewhere = matches!(list, "rooms" | "routes" | "stations");
        match self.below(7) {
            _ if items.is_empty() => items.push(new),
            0 if !is_named_elsewhere => drop(items.remove(index)),
            1 if !is_named_elsewhere => items[index]["id"] = new["id"].take(),
            2 => {
                new["id"] = items[index]["id"].take();
                items[index] = new;
            }
            3 => items[index..].rotate_left(1),
            4 if items.len() < 4 && !is_named_elsewhere => items.clear(),
            5 => level["name"] = json!(Some(self.one_of(&NAMES)).filter(|it| !it.is_empty())),
            _ => items.insert(index, new),
        }
        level[list] = items.into();
    }
}
