//! What a node's name says, once the marks that 3D editors add to it are gone.

use crate::names::{self, DOOR, Role, WALL};
use custodian_model::{ConnectorKind, Material, OpeningKind, PropKind};

/// Unreal's and Unity's, for meshes, blueprints, prefabs and collision shapes.
const PREFIXES: [&str; 9] = ["SM_", "SK_", "BP_", "PF_", "GEO_", "UCX_", "UBX_", "USP_", "UCP_"];
/// Godot's hints for its importer, Unity's copies and Unreal's classes.
const SUFFIXES: [&str; 8] =
    ["-colonly", "-convcolonly", "-convcol", "-col", "-rigid", "-occ", "(Clone)", "_C"];

/// The words that start a name such as `Door_front`, which is how a level is exported.
const KINDS: &[(&str, Role)] = &[
    ("Room", Role::Room),
    ("Wall", WALL),
    ("Obstacle", Role::Furniture(Material::Solid, None)),
    ("Door", DOOR),
    ("Archway", Role::Opening(OpeningKind::Archway)),
    ("Window", Role::Opening(OpeningKind::Window)),
    ("Stairs", Role::Connector(ConnectorKind::Stairs)),
    ("Ladder", Role::Connector(ConnectorKind::Ladder)),
    ("Vent", Role::Connector(ConnectorKind::Vent)),
    ("Player", Role::Player),
    ("Custodian", Role::Enemy),
    ("Bob", Role::Enemy),
    ("Pacifier", Role::Enemy),
    ("Route", Role::Route),
    ("Marker", Role::Marker),
    ("Wake", Role::Wake),
    ("Station", Role::Station),
    ("Locker", Role::Locker),
    ("Item", Role::Item),
    ("Exit", Role::Exit),
    ("Switch", Role::Switch),
    ("Tannoy", Role::Prop(PropKind::Tannoy)),
    ("Vending", Role::Prop(PropKind::Vending)),
    ("Lever", Role::Prop(PropKind::Lever)),
];

#[derive(Debug, Clone)]
pub struct Name {
    /// Without prefixes, suffixes or the number of a copy.
    pub stem: String,
    /// The number of a copy, as it was written: `.001`, `_2` or ` (1)`.
    pub number: String,
    pub role: Option<Role>,
    /// The first word, if that says what it is and the rest says which.
    pub kind: Option<&'static str>,
}

impl Name {
    /// `is_exported` if its node holds a level's own keys.
    pub fn new(written: &str, is_exported: bool) -> Self {
        let (stem, number) = bare(written);
        let by_words = names::connector(stem).map(Role::Connector).or_else(|| names::role(stem));
        let (first, rest) = stem.split_once('_').unwrap_or((stem, ""));
        // An id is in lower case, and a static mesh is named for what it shows.
        let is_id = !rest.starts_with(char::is_uppercase) && !written.starts_with("SM_");
        let is_sure = is_exported || is_id;
        let kind = KINDS.iter().find(|(word, _)| *word == first);
        let kind =
            kind.filter(|(_, role)| is_sure || !by_words.is_some_and(|it| yields(*role, it)));
        let role = kind.map(|(_, role)| *role).or(by_words);
        let is_meant = (is_sure && kind.is_some()) || !role.is_some_and(|it| depicts(stem, it));
        Self {
            stem: stem.into(),
            number: number.into(),
            role: role.filter(|_| is_meant),
            kind: kind.map(|(word, _)| *word).filter(|_| is_meant),
        }
    }

    /// What tells it from others of its kind: `front`, for `Door_front`.
    pub fn own(&self) -> &str {
        let rest = self.kind.and_then(|kind| self.stem.get(kind.len() + 1..));
        rest.filter(|rest| rest.contains(char::is_alphabetic)).unwrap_or(&self.stem)
    }

    /// Whether it is in the plural, as a folder's is.
    pub fn is_plural(&self) -> bool {
        let last = names::words(&self.stem).pop().unwrap_or_default();
        self.own() == self.stem && self.stem.to_lowercase().ends_with(&format!("{last}s"))
    }
}

/// Whether a first word only says whose or where a thing is, as in `Door_Key` and `Room_Table`.
fn yields(first: Role, last: Role) -> bool {
    use Role::*;
    matches!(
        (first, last),
        (Opening(_), Item | Switch | Wall(_))
            | (Player | Enemy, Route | Wake)
            | (Player | Enemy | Exit | Locker, Furniture(..) | Wall(_) | Scenery)
            | (Player, Opening(_) | Room | Floor | Item | Locker | Exit | Switch)
            | (Wall(_), Wall(_))
            | (Connector(_), Opening(_))
            | (Room, Opening(_) | Furniture(..) | Wall(_) | Marker | Connector(_))
    )
}

/// Whether it is only a picture or a sound of what it names, as `Exit_Sign` and `Audio_Monster` are.
fn depicts(stem: &str, role: Role) -> bool {
    use Role::*;
    const LIKENESSES: &str = "sign signage statue bust figurine portrait painting picture photo \
        poster banner logo icon decal decor deco decoration sound audio sfx music ambience vfx fx particle";
    matches!(role, Player | Enemy | Spawn | Wake | Exit | Locker)
        && names::has_word(stem, LIKENESSES)
}

/// The stem of a name, and its number.
fn bare(written: &str) -> (&str, &str) {
    let mut stem = written.trim();
    while let Some(rest) = PREFIXES.iter().find_map(|prefix| stem.strip_prefix(prefix)) {
        stem = rest;
    }
    let mut number = "";
    loop {
        let counted = stem.trim_end_matches(')').trim_end_matches(|c: char| c.is_ascii_digit());
        let has_number = stem[counted.len()..].starts_with(|c: char| c.is_ascii_digit());
        let uncounted = [".", "_", " (", " "].iter().find_map(|mark| counted.strip_suffix(mark));
        if let Some(rest) = uncounted.filter(|_| has_number && number.is_empty()) {
            number = &stem[rest.len()..];
            stem = rest;
        } else if let Some(rest) = SUFFIXES.iter().find_map(|suffix| stem.strip_suffix(suffix)) {
            stem = rest.trim_end();
        } else {
            return (stem.strip_suffix("_LOD0").unwrap_or(stem), number);
        }
    }
}

/// Whether it names a mesh that stops no body in the game, or a coarser copy of another.
pub fn is_intangible(written: &str) -> bool {
    const LAST_WORDS: &str = "sky skybox skydome skysphere trigger volume decal noimp nocol";
    let detail = written.rsplit_once("_LOD").map(|(_, rest)| rest);
    // A `Sky_Bridge` is a bridge, but a `Sky_Sphere` is the sky.
    let mut words = names::words(bare(written).0);
    words.retain(|word| {
        word.len() > 1 && !names::has_word(word, "sphere box dome cube mesh zone area")
    });
    detail.is_some_and(|rest| rest.starts_with(|c: char| ('1'..='9').contains(&c)))
        || words.last().is_some_and(|word| names::has_word(word, LAST_WORDS))
        || written.starts_with("Trigger_")
        || (names::has_word(written, "no non") && names::means_passable(written))
}
