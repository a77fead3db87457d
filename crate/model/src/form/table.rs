//! The keys of each object in a file. A test holds this to the JSON Schema, and so to the types.

use super::Field::{May, Need};
use super::Form::{self, *};
use super::{Field, words_of};
use crate::limits::*;
use crate::{
    Axis, BotKind, Claim, Context, Disposition, DoorState, Errand, Gait, Look, MachineKind,
    MarkerKind, Material, Metric, OpeningKind, PropKind, Shape, Side, Speaker,
};

const NAME: Form = Text(MAX_NAME);
const NAMES: Form = List(&NAME, MAX_NAMES);
const POINTS: Form = List(&Point, MAX_POINTS);
const COUNT: Form = Whole(u32::MAX as u64);

const ID: Field = Need("id", NAME);
const NAMED: Field = May("name", NAME);
const AT: Field = Need("at", Point);
const TO: Field = Need("to", Point);
const FACING: Field = May("facing", Number);
const WHO: Field = Need("who", NAME);
const MATERIAL: Field = May("material", Word(words_of::<Material>));
const DISPOSITION: Field = May("disposition", Word(words_of::<Disposition>));
const TUNING: Field = May("tuning", Tuning);
const ADJUSTMENTS: Field = May("machines", ById(&Object(&[DISPOSITION, TUNING])));

pub const LEVEL: Form = Object(&[
    May("$schema", Text(MAX_TEXT)),
    Need("format", Word(|| vec![crate::LEVEL_FORMAT])),
    Need("version", Version),
    NAMED,
    Need("rooms", List(&ROOM, MAX_ROOMS)),
    May("openings", List(&OPENING, MAX_SHAPES)),
    May("walls", List(&Object(&[ID, Need("points", POINTS), MATERIAL]), MAX_SHAPES)),
    May("obstacles", List(&OBSTACLE, MAX_SHAPES)),
    May("markers", List(&MARKER, MAX_PLACES)),
    May("wake_points", List(&POSED, MAX_WAKE_POINTS)),
    May("routes", List(&ROUTE, MAX_PLACES)),
    May("stations", List(&POSED, MAX_PLACES)),
    May("lockers", List(&POSED, MAX_PLACES)),
    May("items", List(&PLACED, MAX_PLACES)),
    May("exits", List(&PLACED, MAX_PLACES)),
    May("props", List(&PROP, MAX_PLACES)),
    May("machines", List(&MACHINE, MAX_MACHINES)),
    Need("player", Object(&[AT, FACING, May("route", NAME)])),
]);

const PLACED: Form = Object(&[ID, NAMED, AT]);
const POSED: Form = Object(&[ID, NAMED, AT, FACING]);
const PROP: Form = Object(&[ID, NAMED, Need("kind", Word(words_of::<PropKind>)), AT, FACING]);
const ROOM: Form =
    Object(&[ID, NAMED, Need("polygon", POINTS), May("zone", NAME), May("light", Number)]);
const OBSTACLE: Form =
    Object(&[ID, Need("polygon", POINTS), MATERIAL, May("look", Word(words_of::<Look>))]);
const ROUTE: Form = Object(&[ID, Need("points", POINTS), May("pauses", List(&Number, MAX_POINTS))]);
const MARKER: Form =
    Object(&[ID, NAMED, AT, FACING, May("kind", Word(words_of::<MarkerKind>)), May("tags", NAMES)]);

const OPENING: Form = Object(&[
    ID,
    Need("from", Point),
    TO,
    May("kind", Word(words_of::<OpeningKind>)),
    May("state", Word(words_of::<DoorState>)),
]);

const MACHINE: Form = Object(&[
    ID,
    NAMED,
    Need("kind", Word(words_of::<MachineKind>)),
    AT,
    FACING,
    DISPOSITION,
    May("route", NAME),
    May("stations", NAMES),
    May("group", NAME),
    May("maniple", NAME),
    May("formation", Word(words_of::<Shape>)),
    May("zones", NAMES),
    May("avoid_tags", NAMES),
    TUNING,
]);

pub const SCENARIO: Form = Object(&[
    May("$schema", Text(MAX_TEXT)),
    Need("format", Word(|| vec![crate::scenario::SCENARIO_FORMAT])),
    Need("version", Version),
    NAMED,
    Need("level", LevelOrName),
    May("defaults", COUNT),
    TUNING,
    ADJUSTMENTS,
    May("dialogue", DIALOGUE),
    May("seed", Whole(u64::MAX)),
    May("seconds", Number),
    May("bot", Word(words_of::<BotKind>)),
    May("script", List(&Action(&[Need("t", Number)]), MAX_STEPS)),
    May("expect", List(&EXPECTATION, MAX_EXPECTATIONS)),
    May("bounds", List(&BOUND, MAX_EXPECTATIONS)),
    May("recording", RECORDING),
    May("what_if", Object(&[TUNING, ADJUSTMENTS, May("recording", RECORDING)])),
    May("note", Text(MAX_TEXT)),
    May("view", VIEW),
]);

const DIALOGUE: Form = Object(&[
    May("replace", Switch),
    May("remove", List(&NAME, MAX_LINES)),
    May("lines", List(&LINE, MAX_LINES)),
]);

const LINE: Form = Object(&[
    ID,
    Need("speaker", Word(words_of::<Speaker>)),
    Need("context", Word(words_of::<Context>)),
    May("claims", List(&Word(words_of::<Claim>), MAX_NAMES)),
    Need("text", Text(MAX_TEXT)),
]);

const EXPECTATION: Form = Object(&[
    May("that", Text(MAX_TEXT)),
    May("some", Pattern),
    May("count", COUNT),
    May("never", Pattern),
    May("sequence", List(&Pattern, MAX_EXPECTATIONS)),
    May("after", Number),
    May("before", Number),
]);

const BOUND: Form = Object(&[
    Need("metric", Word(words_of::<Metric>)),
    May("bot", Word(words_of::<BotKind>)),
    May("min", Number),
    May("max", Number),
]);

const RECORDING: Form = Object(&[
    Need("ticks", COUNT),
    May("controls", Controls),
    May("changes", List(&CHANGE, MAX_STEPS)),
    May("checkpoints", List(&Pair(&[COUNT, NAME], "a checkpoint, [tick, hash]"), MAX_STEPS)),
]);

const CHANGE: Form = Object(&[
    Need("tick", COUNT),
    May("player", Word(|| [vec!["you", "script"], words_of::<BotKind>()].concat())),
    TUNING,
    ADJUSTMENTS,
    May("actions", List(&Action(&[]), MAX_STEPS)),
]);

const VIEW: Form = Object(&[
    Need("tick", COUNT),
    May("side", Word(words_of::<Side>)),
    May("machine", NAME),
    May("marker", NAME),
    May("why", COUNT),
    May("camera", Object(&[AT, Need("span", Number)])),
]);

/// Each value of `do`, and the keys that go with it.
pub const ACTIONS: &[(&str, &[Field])] = &[
    ("place", &[TO, May("who", NAME), FACING]),
    ("walk", &[TO, May("gait", Word(words_of::<Gait>))]),
    ("look", &[Need("facing", Number)]),
    ("use", &[]),
    ("noise", &[AT, Need("range", Number)]),
    ("report", &[WHO, AT, Need("confidence", Number)]),
    ("order", &[WHO, TO]),
    ("door", &[ID, Need("state", Word(words_of::<DoorState>))]),
    ("zone", &[ID, Need("loaded", Switch)]),
    ("remove", &[ID]),
    ("formation", &[Need("shape", Word(words_of::<Shape>)), AT, FACING, May("maniple", NAME)]),
    ("call", &[WHO, AT, Need("purpose", Word(words_of::<Errand>))]),
    ("lock", &[Need("axis", Word(words_of::<Axis>)), Need("seconds", Number)]),
    ("drain", &[WHO]),
    ("stale_completion", &[May("who", NAME)]),
    ("lose_completion", &[]),
];

pub const DO: Field = Need("do", Word(|| ACTIONS.iter().map(|(name, _)| *name).collect()));

/// The fields of a trace that hold keywords, and never ids or names.
pub const KEYWORD_FIELDS: &str = "activity alert axis claims context disposition do event failed from \
    gait gate kind outcome owner param phase purpose reason role shape source speaker state tactic to";
