//! The bots that can play the player: those that are shipped, and those that a scenario saves.

use crate::form::{Form, HasForm, Hint};
use crate::text::brief;
use crate::words::Words;
use crate::{Driver, Findings, Level, Scenario, suggest};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The most bots that a scenario may save.
pub const MAX_BOTS: usize = 50;
/// The longest name, in bytes of UTF-8.
const LONGEST_NAME: usize = 39;
/// Files, commands and tables use these words where a bot's name could stand.
const RESERVED: [&str; 4] = ["you", "script", "all", "none"];

/// A bot, by name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum BotKind {
    Explorer,
    Sneaker,
    Runner,
    Follower,
    Novice,
    Careful,
    Veteran,
    /// One of the scenario's `bots`.
    Saved(BotName),
}

/// The name of a saved bot. It is held in place, so that a [`BotKind`] can be copied.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BotName {
    bytes: [u8; LONGEST_NAME],
    length: u8,
}

impl BotName {
    fn as_str(&self) -> &str {
        std::str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl std::fmt::Debug for BotName {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.as_str().fmt(f)
    }
}

impl BotKind {
    /// The shipped bots.
    pub const ALL: &[Self] = &[
        Self::Explorer,
        Self::Sneaker,
        Self::Runner,
        Self::Follower,
        Self::Novice,
        Self::Careful,
        Self::Veteran,
    ];

    /// Their names, in the same order.
    pub(crate) const WORDS: &Words = &Words {
        title: "BotKind",
        doc: "",
        names: &["explorer", "sneaker", "runner", "follower", "novice", "careful", "veteran"],
        notes: &[
            "Wanders from room to room, and retreats from her.",
            "Does what the level asks and leaves, crouching and hiding.",
            "Does what the level asks and leaves at a run, heedless.",
            "Walks the level's `player.route` in a loop, heedless. With no route it explores.",
            "Plays as a newcomer does: explores, gets lost and panics.",
            "Plays as a wary person who knows half of the plan.",
            "Plays as an old hand: knows the plan, listens, throws decoys and uses the dark.",
        ],
    };

    /// The shipped bot with this name in any letter case, or else a saved one, which a scenario may
    /// or may not have. The error says why no bot could be called so.
    pub fn named(name: &str) -> Result<Self, String> {
        let is_it = |word: &&str| word.eq_ignore_ascii_case(name);
        if let Some(shipped) = Self::WORDS.names.iter().position(is_it) {
            return Ok(Self::ALL[shipped]);
        }
        let is_plain = |c: char| c.is_alphanumeric() || matches!(c, ' ' | '-' | '_');
        let fault = if !name.starts_with(char::is_alphanumeric) || name.ends_with(' ') {
            "it must start with a letter or a digit, and not end with a space"
        } else if !name.chars().all(is_plain) {
            "it may have only letters, digits, spaces, `-` and `_`"
        } else if name.len() > LONGEST_NAME {
            "it is too long"
        } else if RESERVED.iter().any(is_it) {
            "that word has another meaning"
        } else {
            let mut bytes = [0; LONGEST_NAME];
            bytes[..name.len()].copy_from_slice(name.as_bytes());
            return Ok(Self::Saved(BotName { bytes, length: name.len() as u8 }));
        };
        Err(format!("`{}` cannot be a bot's name: {fault}", brief(name)))
    }

    /// How files and commands spell it.
    pub fn name(&self) -> &str {
        match self {
            Self::Saved(name) => name.as_str(),
            shipped => {
                Self::WORDS.names[Self::ALL.iter().position(|it| it == shipped).unwrap_or(0)]
            }
        }
    }

    /// The flag that makes it play, as it would be typed in a shell.
    pub fn flag(&self) -> String {
        let quote = if self.name().contains(' ') { "\"" } else { "" };
        format!("--bot {quote}{}{quote}", self.name())
    }

    /// Its sliders, if it is one of the shipped bots that play as people do.
    pub fn shipped_skill(self) -> Option<Skill> {
        let [caution, nerve, reaction, mistakes, knowledge] = match self {
            Self::Novice => [0.2, 0.2, 0.7, 0.6, 0.0],
            Self::Careful => CAREFUL,
            Self::Veteran => [0.9, 0.9, 0.25, 0.05, 1.0],
            _ => return None,
        };
        Some(Skill { name: self.name().into(), caution, nerve, reaction, mistakes, knowledge })
    }
}

/// The careful player's sliders, in the order of [`Skill`]'s keys. A file may leave any at this.
const CAREFUL: [f64; 5] = [0.6, 0.55, 0.45, 0.25, 0.5];
const SHARE: Hint = Hint::Range { min: 0.0, max: 1.0, step: 0.05, unit: "" };

object! {
    /// A bot that plays as a person does: its name, and its five sliders.
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
    pub struct Skill {
        /// What `bot`, `bounds` and `--bot` call it.
        pub name: String,
        /// How long it bears her in mind, and how far it goes to avoid her, light and noise. From 0.5 it eases doors open and saves its torch.
        #[serde(default = "usual_caution")]
        #[key(hint = SHARE)]
        pub caution: f64,
        /// How near it lets her come, how seldom it panics, and how hard it struggles. From 0.5 it shuts doors on her and, if it is also cautious, throws decoys.
        #[serde(default = "usual_nerve")]
        #[key(hint = SHARE)]
        pub nerve: f64,
        /// How long anything that it sees or hears takes to sink in.
        #[serde(default = "usual_reaction")]
        #[key(hint = Hint::Range { min: 0.0, max: 2.0, step: 0.05, unit: "s" })]
        pub reaction: f64,
        /// How often it takes a wrong turn, fumbles a door, or forgets to listen and tread softly.
        #[serde(default = "usual_mistakes")]
        #[key(hint = SHARE)]
        pub mistakes: f64,
        /// The share of the rooms that it knows at first, with all that is in them.
        #[serde(default = "usual_knowledge")]
        #[key(hint = SHARE)]
        pub knowledge: f64,
    }
}

fn usual_caution() -> f64 {
    CAREFUL[0]
}

fn usual_nerve() -> f64 {
    CAREFUL[1]
}

fn usual_reaction() -> f64 {
    CAREFUL[2]
}

fn usual_mistakes() -> f64 {
    CAREFUL[3]
}

fn usual_knowledge() -> f64 {
    CAREFUL[4]
}

impl Skill {
    /// Why it cannot be saved beside the `others`. Each fault comes with its key.
    pub fn faults(&self, others: &[Skill]) -> Vec<(&'static str, String)> {
        let mut faults = Vec::new();
        let is_taken = others.iter().any(|it| it.name.to_lowercase() == self.name.to_lowercase());
        match BotKind::named(&self.name) {
            Ok(BotKind::Saved(_)) if !is_taken => {}
            Ok(_) => {
                faults.push(("name", format!("there is already a bot called `{}`", self.name)))
            }
            Err(fault) => faults.push(("name", fault)),
        }
        let values = [self.caution, self.nerve, self.reaction, self.mistakes, self.knowledge];
        for (key, value) in Self::FORM.keys()[1..].iter().zip(values) {
            if let Hint::Range { min, max, .. } = key.hint
                && !(min..=max).contains(&value)
            {
                faults.push((key.name, format!("`{}` must be from {min} to {max}", key.name)));
            }
        }
        faults
    }
}

impl Scenario {
    /// The shipped bots, and then its own.
    pub fn all_bots(&self) -> Vec<BotKind> {
        let mut bots = BotKind::ALL.to_vec();
        bots.extend(self.bots.iter().filter_map(|bot| BotKind::named(&bot.name).ok()));
        bots
    }

    /// Those that each play this level in a way of their own. The follower needs a route.
    pub fn bots_suited_to(&self, level: &Level) -> Vec<BotKind> {
        let mut bots = self.all_bots();
        bots.retain(|bot| *bot != BotKind::Follower || level.player.route.is_some());
        bots
    }

    /// The sliders of a bot that plays as a person does, whether it is shipped or saved here.
    pub fn skill_of(&self, bot: BotKind) -> Option<Skill> {
        bot.shipped_skill().or_else(|| self.bots.iter().find(|it| it.name == bot.name()).cloned())
    }

    /// The bot that a person means by a name, in any letter case. The error suggests one.
    pub fn find_bot(&self, name: &str) -> Result<BotKind, String> {
        let is_meant = |bot: &BotKind| bot.name().to_lowercase() == name.to_lowercase();
        self.all_bots().into_iter().find(is_meant).ok_or_else(|| self.no_such_bot(name))
    }

    /// Refuses a saved bot that it lacks.
    pub fn check_bot(&self, bot: BotKind) -> Result<(), String> {
        let is_missing = matches!(bot, BotKind::Saved(_)) && self.skill_of(bot).is_none();
        if is_missing { Err(self.no_such_bot(bot.name())) } else { Ok(()) }
    }

    fn no_such_bot(&self, name: &str) -> String {
        let bots = self.all_bots();
        let names: Vec<_> = bots.iter().map(BotKind::name).collect();
        match suggest(name, names.iter().copied()) {
            hint if hint.is_empty() => {
                format!("unknown bot `{name}`; there are {}", names.join(", "))
            }
            hint => format!("unknown bot `{name}`{hint}"),
        }
    }

    /// Each bot that has the player at some time in its run or its what-if, with the path of its key.
    fn bots_that_play(&self) -> Vec<(String, BotKind)> {
        let mut bots = Vec::from_iter(self.bot.map(|bot| ("bot".to_owned(), bot)));
        let of_b = self.what_if.as_ref().map(|b| ("what_if/recording", &b.recording));
        for (path, recording) in [("recording", &self.recording)].into_iter().chain(of_b) {
            for (i, change) in recording.changes.iter().enumerate() {
                if let Some(Driver::Bot(bot)) = change.player {
                    bots.push((format!("{path}/changes/{i}/player"), bot));
                }
            }
        }
        bots
    }
}

pub(crate) fn check_bots(scenario: &Scenario, found: &mut Findings) {
    for (i, bot) in scenario.bots.iter().enumerate() {
        for (key, fault) in bot.faults(&scenario.bots[..i]) {
            found.error(format!("bots/{i}/{key}"), fault);
        }
    }
    let mut named = scenario.bots_that_play();
    for (i, bound) in scenario.bounds.iter().enumerate() {
        named.extend(bound.bot.map(|bot| (format!("bounds/{i}/bot"), bot)));
    }
    for (path, bot) in named {
        if !found.is_full()
            && let Err(fault) = scenario.check_bot(bot)
        {
            found.error(path, fault);
        }
    }
}

impl HasForm for BotKind {
    const FORM: Form = Form::Bot;
}

impl Serialize for BotKind {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for BotKind {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(from)?).map_err(serde::de::Error::custom)
    }
}

#[cfg(all(feature = "typescript", not(target_arch = "wasm32")))]
impl ts_rs::TS for BotKind {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(_: &ts_rs::Config) -> String {
        Self::WORDS.title.into()
    }

    // A plain `string` would swallow the shipped names, and editors would not offer them.
    fn inline(_: &ts_rs::Config) -> String {
        format!("{} | (string & {{}})", Self::WORDS.typescript_union())
    }

    fn decl(config: &ts_rs::Config) -> String {
        format!("type {} = {};", Self::WORDS.title, Self::inline(config))
    }

    // To ts-rs, a type with a path is one that has a declaration of its own.
    fn output_path() -> Option<std::path::PathBuf> {
        Some("BotKind.ts".into())
    }
}
