//! A trigger or an action as words with blanks to fill in.

use super::Scene;
use crate::piece::{List, Piece};
use crate::properties::Offer;
use crate::subject::Subject;
use custodian_model::{Context, clipped};
use serde_json::{Value, json};

/// A line is cut to so many characters in a list.
const LINE_LENGTH: usize = 70;
const FACINGS: [(u32, &str); 4] = [(0, "right"), (90, "down"), (180, "left"), (270, "up")];

pub struct Wording {
    /// Its first words, by which it is chosen from a list.
    pub lead: &'static str,
    /// As JSON, what every trigger or action of its kind holds.
    pub fixed: &'static str,
    pub parts: &'static [Part],
}

pub enum Part {
    Words(&'static str),
    Blank(Blank),
}

pub struct Blank {
    /// A JSON pointer to its value.
    pub path: &'static str,
    pub label: &'static str,
    pub holds: Holds,
    /// What leaving it out means, if it may be left out.
    pub absent: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub enum Holds {
    Name(Subject),
    /// One of these words, and the one to start with.
    Word(&'static [&'static str], &'static str),
    /// The words for true and for false.
    Flag([&'static str; 2]),
    Number {
        start: f64,
        max: f64,
        step: f64,
        unit: &'static str,
    },
    Facing,
    Spot,
    /// That of the spot. It is shown only in a level that has several.
    Storey,
    Tuning,
    Line,
}

pub const MACHINE: Holds = Holds::Name(Subject::Any(List::Machines));

pub const fn blank(path: &'static str, label: &'static str, holds: Holds) -> Part {
    Part::Blank(Blank { path, label, holds, absent: None })
}

pub const fn optional(
    path: &'static str,
    label: &'static str,
    holds: Holds,
    absent: &'static str,
) -> Part {
    Part::Blank(Blank { path, label, holds, absent: Some(absent) })
}

pub const fn any(list: List) -> Holds {
    Holds::Name(Subject::Any(list))
}

pub const fn seconds(start: f64) -> Holds {
    Holds::Number { start, max: custodian_model::MAX_SECONDS, step: 1.0, unit: "s" }
}

pub const fn metres(start: f64) -> Holds {
    Holds::Number { start, max: 1000.0, step: 0.5, unit: "m" }
}

pub const fn share(start: f64) -> Holds {
    Holds::Number { start, max: 1.0, step: 0.1, unit: "" }
}

impl Wording {
    /// The one that says all that a trigger or an action holds, and nothing more.
    pub fn find(wordings: &'static [Self], value: &Value) -> Option<&'static Self> {
        wordings.iter().find(|wording| wording.fits(value))
    }

    pub fn fixed(&self) -> Value {
        serde_json::from_str(self.fixed).expect("a wording's fixed part is JSON")
    }

    pub fn blanks(&self) -> impl Iterator<Item = &'static Blank> {
        self.parts.iter().filter_map(|part| match part {
            Part::Blank(blank) => Some(blank),
            Part::Words(_) => None,
        })
    }

    /// Those that are shown in this level.
    pub fn parts_in(&self, scene: Scene) -> impl Iterator<Item = &'static Part> {
        let has_storeys = scene.draft.of(List::Storeys).nth(1).is_some();
        self.parts.iter().filter(move |part| {
            has_storeys || !matches!(part, Part::Blank(Blank { holds: Holds::Storey, .. }))
        })
    }

    /// A valid one of its kind, which names the first of the `likely` pieces that it can.
    /// The error is the kind of thing that it needs and the level lacks.
    pub fn start(&self, scene: Scene, likely: &[&Piece]) -> Result<Value, String> {
        let mut value = self.fixed();
        let is_action = value.get("do").is_some();
        for blank in self.blanks() {
            let hinted = blank.subject().and_then(|it| likely.iter().find_map(|p| it.name_of(p)));
            let start = match (hinted, blank.absent) {
                _ if matches!(blank.holds, Holds::Storey) => blank.start(scene, &value)?,
                (Some(name), Some(_)) if !is_action => name.into(),
                (_, Some(_)) => continue,
                (Some(name), None) => name.into(),
                (None, None) => blank.start(scene, &value)?,
            };
            put(&mut value, blank.path, start);
        }
        Ok(value)
    }

    fn fits(&self, value: &Value) -> bool {
        let mut said = self.fixed();
        for blank in self.blanks() {
            match value.pointer(blank.path) {
                Some(held) if blank.can_show(held) => put(&mut said, blank.path, held.clone()),
                None if blank.absent.is_some() => {}
                _ => return false,
            }
        }
        said == *value
    }
}

impl Blank {
    pub fn subject(&self) -> Option<Subject> {
        match self.holds {
            Holds::Name(subject) => Some(subject),
            Holds::Storey => Some(Subject::Any(List::Storeys)),
            _ => None,
        }
    }

    /// What can be chosen for it in this trigger or action. Its present value is always among them.
    pub fn offers(&self, scene: Scene, holder: &Value) -> Vec<Offer> {
        let mut offers = Vec::from_iter(self.absent.map(|words| Offer::new("", words)));
        match self.holds {
            Holds::Name(subject) => offers.extend(subject.offers(scene.draft)),
            Holds::Word(words, _) => offers.extend(words.iter().map(|word| Offer::word(word))),
            Holds::Flag([yes, no]) => {
                offers.extend([Offer::new("true", yes), Offer::new("false", no)]);
            }
            Holds::Facing => {
                offers.extend(FACINGS.map(|(degrees, way)| Offer::new(&degrees.to_string(), way)));
            }
            Holds::Line => offers.extend(lines(scene, holder)),
            Holds::Storey => {
                let stack = scene.draft.stack();
                // An action that names no storey is on the first, which so needs no second offer.
                let is_action = holder.get("do").is_some();
                let unnamed = stack
                    .id(stack.rank(None))
                    .filter(|_| is_action && self.chosen(holder).is_empty());
                offers.retain(|_| !is_action);
                for storey in stack.top_down() {
                    let value = if unnamed == Some(storey.id()) { "" } else { storey.id() };
                    offers.push(Offer::new(value, &format!("on {}", storey.label())));
                }
            }
            Holds::Number { .. } | Holds::Spot | Holds::Tuning => {}
        }
        let chosen = self.chosen(holder);
        if !chosen.is_empty() && offers.iter().all(|offer| offer.value != chosen) {
            offers.push(Offer::new(&chosen, &self.unlisted(scene, &chosen)));
        }
        offers
    }

    /// Its value as an [`Offer`] has it.
    pub fn chosen(&self, holder: &Value) -> String {
        match holder.pointer(self.path) {
            None => String::new(),
            Some(Value::String(text)) => text.clone(),
            Some(other) => other.as_f64().map_or_else(|| other.to_string(), |it| it.to_string()),
        }
    }

    /// Takes a value as its control gives it.
    pub fn fill(&self, holder: &mut Value, given: Value) {
        let value = match (self.holds, given.as_str()) {
            (_, Some("")) => Value::Null,
            (Holds::Flag(_) | Holds::Facing, Some(text)) => {
                serde_json::from_str(text).unwrap_or(given)
            }
            _ => given,
        };
        put(holder, self.path, as_saved(value));
    }

    fn start(&self, scene: Scene, holder: &Value) -> Result<Value, String> {
        let first = |lacking: String| match self.offers(scene, holder).into_iter().next() {
            Some(offer) => Ok(offer.value.into()),
            None => Err(lacking),
        };
        match self.holds {
            Holds::Name(subject) => first(subject.noun()),
            Holds::Line => first("line".into()),
            Holds::Word(_, start) => Ok(start.into()),
            Holds::Flag(_) => Ok(true.into()),
            Holds::Number { start, .. } => Ok(as_saved(start.into())),
            Holds::Facing => Ok(0.into()),
            Holds::Spot => Ok(as_saved(json!(scene.draft.player().points[0]))),
            Holds::Storey => {
                let stack = scene.draft.stack();
                let players = stack.id(stack.rank_of(scene.draft.player(), 0));
                Ok(players.filter(|_| stack.count() > 1).into())
            }
            Holds::Tuning => Ok(json!({})),
        }
    }

    fn can_show(&self, value: &Value) -> bool {
        match self.holds {
            Holds::Name(_) | Holds::Word(..) | Holds::Line | Holds::Storey => value.is_string(),
            Holds::Flag(_) => value.is_boolean(),
            Holds::Number { .. } | Holds::Facing => value.is_number(),
            Holds::Spot => as_point(value).is_some(),
            Holds::Tuning => value.is_object(),
        }
    }

    /// Words for a value from a file that would not be offered.
    fn unlisted(&self, scene: Scene, value: &str) -> String {
        match self.holds {
            Holds::Facing => format!("{value}°"),
            Holds::Line => match scene.dialogue.resolve().iter().find(|line| line.id == value) {
                Some(line) => quoted(&line.text),
                None => format!("{value} (no such line)"),
            },
            _ => value.to_owned(),
        }
    }
}

/// The lines of whoever speaks in a `say`, with those that were written for beats first.
fn lines(scene: Scene, action: &Value) -> Vec<Offer> {
    let (list, key) =
        if action.get("who").is_some() { (List::Machines, "who") } else { (List::Props, "prop") };
    let speaker = scene.draft.of(list).find(|piece| action[key] == piece.id());
    let kind = match speaker.and_then(|piece| piece.text("kind")) {
        Some("switch") => Some("lever"),
        other => other,
    };
    let mut lines = scene.dialogue.resolve();
    lines.retain(|line| Some(line.speaker.name()) == kind);
    let mut offers = Vec::new();
    for is_scripted in [true, false] {
        for line in lines.iter().filter(|it| (it.context == Context::Scripted) == is_scripted) {
            let mut label = quoted(&line.text);
            if !line.claims.is_empty() {
                label += ", if it is true";
            }
            offers.push(Offer::new(&line.id, &label));
        }
    }
    offers
}

fn quoted(line: &str) -> String {
    format!("“{}”", clipped(line, LINE_LENGTH))
}

pub fn as_point(value: &Value) -> Option<[f64; 2]> {
    let [x, y] = value.as_array()?.as_slice() else { return None };
    Some([x.as_f64()?, y.as_f64()?])
}

/// A file writes 2.0 as 2, and a pattern keeps its numbers as they were read. So that a level is
/// equal to its saved self, whole numbers are made so here.
fn as_saved(value: Value) -> Value {
    match (value.as_f64(), value) {
        (Some(number), _) if number.fract() == 0.0 => (number as i64).into(),
        (_, Value::Array(items)) => items.into_iter().map(as_saved).collect(),
        (_, other) => other,
    }
}

/// Sets the value at a JSON pointer, and makes the objects on the way to it. Null removes it.
fn put(holder: &mut Value, path: &str, value: Value) {
    let (parents, key) = path.rsplit_once('/').expect("a pointer starts with a slash");
    let mut parent = holder;
    for step in parents.split('/').skip(1) {
        parent = &mut parent[step];
    }
    match parent.as_object_mut() {
        Some(object) if value.is_null() => drop(object.shift_remove(key)),
        _ => parent[key] = value,
    }
}
