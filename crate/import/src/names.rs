//! What people call things in their maps.

use custodian_model::limits::MAX_NAME;
use custodian_model::{ConnectorKind, Look, Material, OpeningKind, PropKind, clipped};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    Wall(Material),
    Furniture(Material, Option<Look>),
    Floor,
    Room,
    Opening(OpeningKind),
    Player,
    Enemy,
    /// A start that does not say whose it is.
    Spawn,
    Route,
    Marker,
    Wake,
    Item,
    Exit,
    Locker,
    /// One that works lights. Any other switch is scenery.
    Switch,
    /// Any other fixture. Like a station, it is known only in a glTF file.
    Prop(PropKind),
    Station,
    /// One end of it, or all of it. See [`connector`].
    Connector(ConnectorKind),
    /// Known to be of no use, whatever its layer is called.
    Scenery,
}

impl Role {
    /// Whether it becomes a point in the level, whatever its shape in the map.
    pub fn stands(self) -> bool {
        use Role::*;
        matches!(self, Player | Enemy | Spawn | Marker | Wake | Item | Exit | Locker | Switch)
            || matches!(self, Prop(_) | Station)
    }
}

pub const WALL: Role = Role::Wall(Material::Solid);
pub const DOOR: Role = Role::Opening(OpeningKind::Door);

const fn low(look: Look) -> Role {
    Role::Furniture(Material::Low, Some(look))
}

const fn tall(look: Look) -> Role {
    Role::Furniture(Material::Solid, Some(look))
}

/// Words that say what stops a body, where "wall" may only say what is painted.
const COLLISION: &str = "collision collider collide collidable colliding colision collison solid \
    block blocked blocker blocking impassable unwalkable unpassable barrier boundary boundarie physics";

/// Words that say that a body gets through.
const PASSABLE: &str = "passable walkable";

const NEGATIONS: &str = "no non not";

/// What follows one of these only says which thing is meant: a "key to the door" is a key.
const PREPOSITIONS: &str = "to for of from with near beside";

/// These place one thing against another. In a layer's name they give the order of drawing.
const POSITIONS: &str = "above below under over behind beneath underneath front";

/// Words that leave a start the player's, where "bat spawn" is a bat's.
const NEUTRAL: &str = "point pos position location loc place spot area zone layer object tile default \
    main initial first level map game the my character char north south east west left right top bottom";

/// A wall or a boundary of one of these kinds stops no body.
const INTANGIBLE: &str = "bg background camera trigger sensor";

/// Those who live in a map and are neither the player nor an enemy.
pub const BYSTANDERS: &str = "npc npcs villager civilian merchant shopkeeper ally allie pet animal";

/// Words that are often written in two, as in "CheckPoint".
const COMPOUNDS: &[[&str; 2]] = &[
    ["check", "point"],
    ["way", "point"],
    ["nav", "mesh"],
    ["pick", "up"],
    ["sight", "line"],
    ["light", "switch"],
    ["light", "switche"],
    ["fuse", "box"],
];

const ROLES: &[(&str, Role)] = &[
    (COLLISION, WALL),
    ("wall walling obstacle obstruction mur wand pared parede muro", WALL),
    ("fence railing", Role::Wall(Material::Low)),
    ("glass", Role::Wall(Material::Glass)),
    ("curtain", Role::Wall(Material::Curtain)),
    ("bed", low(Look::Bed)),
    ("desk counter", low(Look::Desk)),
    ("table", low(Look::Table)),
    ("chair bench sofa couch", low(Look::Seats)),
    ("furniture crate barrel cover", Role::Furniture(Material::Low, None)),
    ("shelf shelve bookcase bookshelf", tall(Look::Shelf)),
    ("cabinet", tall(Look::Cabinet)),
    ("pillar column", tall(Look::Pillar)),
    ("floor flooring ground walkable navmesh", Role::Floor),
    ("room saferoom corridor hall hallway", Role::Room),
    ("door gate porte puerta porta tür", DOOR),
    ("arch archway doorway opening", Role::Opening(OpeningKind::Archway)),
    ("window", Role::Opening(OpeningKind::Window)),
    ("player hero protagonist playable", Role::Player),
    (
        "enemy enemie custodian stalker bob pacifier guard sentry soldier monster mob zombie \
        skeleton goblin orc slime ghost robot boss foe baddie hostile",
        Role::Enemy,
    ),
    ("spawn spawner spawnpoint start startpoint starting entrance entry", Role::Spawn),
    ("route path patrol waypoint", Role::Route),
    ("marker alcove sightline", Role::Marker),
    ("wake wakepoint respawn checkpoint", Role::Wake),
    (
        "item pickup collectible collectable key keycard fuse loot treasure chest coin gem",
        Role::Item,
    ),
    ("exit goal finish", Role::Exit),
    ("locker wardrobe closet hiding", Role::Locker),
    ("lightswitch lightswitche breaker fusebox", Role::Switch),
    (
        "shadow deco decor decal decoration detail torch lamp light trigger sensor switch button camera \
        sound bg background roof ceiling ornament painting poster banner passable",
        Role::Scenery,
    ),
];

/// Lower-case words in the singular: "EnemySpawns_2" is `enemy`, `spawn`.
pub fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut after_lower) = (String::new(), false);
    for c in name.chars().take(200).nfc() {
        if c.is_uppercase() && after_lower {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphabetic() { c } else { ' ' });
        after_lower = c.is_lowercase();
    }
    let singular = |word: &str| match word.strip_suffix('s') {
        Some(stem) if stem.len() > 2 && !stem.ends_with(['s', 'c', 'u']) => stem.to_owned(),
        _ => word.to_owned(),
    };
    let mut words: Vec<String> = spaced.to_lowercase().split_whitespace().map(singular).collect();
    words.dedup_by(|second, first| {
        let second = second.trim_end_matches('s');
        let is_one = COMPOUNDS.contains(&[first, second]);
        if is_one {
            first.push_str(second);
        }
        is_one
    });
    words
}

/// As names are compared: in lower case, and with accents written one way.
pub fn folded(name: &str) -> String {
    name.trim().nfc().flat_map(char::to_lowercase).collect()
}

/// Whether a user's `pattern` means this name. A `?` in it stands for any one character.
pub fn matches(pattern: &str, name: &str) -> bool {
    let (pattern, name) = (folded(pattern), folded(name));
    let agree = |(wanted, found)| wanted == '?' || wanted == found;
    pattern.chars().count() == name.chars().count() && pattern.chars().zip(name.chars()).all(agree)
}

/// As much of a name as a level can hold.
pub fn kept(name: &str) -> String {
    // One character goes to the mark that shows the cut.
    if name.chars().nth(MAX_NAME).is_some() { clipped(name, MAX_NAME - 1) } else { name.into() }
}

/// Whether a name has one of some words, which are written with spaces between them.
pub fn has_word(name: &str, any: &str) -> bool {
    words(name).iter().any(|word| listed(any, word))
}

pub fn means_collision(name: &str) -> bool {
    has_word(name, if has_word(name, NEGATIONS) { PASSABLE } else { COLLISION })
}

/// Whether it says outright that a body gets through, as "passable" and "no collision" do.
pub fn means_passable(name: &str) -> bool {
    has_word(name, if has_word(name, NEGATIONS) { COLLISION } else { PASSABLE })
}

/// What a property of this name makes a thing by being true. `isDoor` makes it a door, but
/// `opensDoor` and `followPlayer` only say what it does.
pub fn role_as_flag(name: &str) -> Option<Role> {
    const FILLERS: &str = "is a low half locked with up down";
    let role =
        role(name).filter(|it| matches!(it, Role::Wall(_) | Role::Opening(_) | Role::Player))?;
    let is_filler =
        |word: &str| [FILLERS, NEGATIONS, PASSABLE, NEUTRAL].iter().any(|it| listed(it, word));
    words(name).iter().all(|word| is_filler(word) || !roles_in(word).is_empty()).then_some(role)
}

/// Whether a property of this name says if a body is stopped. `blocks_light` does not.
pub fn asks_if_solid(name: &str) -> bool {
    const FILLERS: &str = "is has can ge tile enabled player move movement walk walking path";
    let mut telling = words(name);
    telling.retain(|word| !listed(FILLERS, word));
    let is_solid = |word: &String| listed(COLLISION, word) || listed("wall obstacle", word);
    !telling.is_empty() && telling.iter().all(is_solid)
}

/// Whether a name has no word that could make it anyone's start but the player's.
pub fn is_plain_start(name: &str) -> bool {
    let is_start = |role: &Role| matches!(role, Role::Player | Role::Spawn | Role::Marker);
    let is_plain = |word: &String| {
        let roles = roles_in(word);
        let is_letter = word.chars().count() == 1;
        is_letter || listed(NEUTRAL, word) || (!roles.is_empty() && roles.iter().all(is_start))
    };
    head(&words(name)).iter().all(is_plain)
}

/// Whether its telling words only qualify an unknown one, as in "boss statue" and "room divider".
pub fn only_qualifies(name: &str) -> bool {
    let words = words(name);
    let is_neutral = |word: &&String| word.chars().count() == 1 || listed(NEUTRAL, word);
    head(&words).iter().rfind(|word| !is_neutral(word)).is_some_and(|it| roles_in(it).is_empty())
}

/// The words that say what a thing is: "guard" in "guard behind the door".
fn head(words: &[String]) -> &[String] {
    let ends = |(place, word): (usize, &String)| {
        listed(PREPOSITIONS, word) || (place > 0 && listed(POSITIONS, word))
    };
    &words[..words.iter().enumerate().position(ends).unwrap_or(words.len())]
}

fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// The last telling word decides, as in English: a "guard room" is a room, and a "door key" a key.
pub fn role(name: &str) -> Option<Role> {
    let words = words(name);
    if words.iter().any(|word| listed(NEGATIONS, word)) {
        if means_collision(name) {
            return Some(WALL);
        }
        return means_passable(name).then_some(Role::Scenery);
    }
    let mut roles: Vec<Role> = head(&words).iter().flat_map(|word| roles_in(word)).collect();
    // "Above player" is not the player.
    if words.iter().any(|word| listed(POSITIONS, word)) && !roles.contains(&Role::Spawn) {
        roles.retain(|role| *role != Role::Player);
    }
    // In "walls floor 2" the floor is a storey.
    if let [
        ..,
        Role::Wall(Material::Solid) | Role::Opening(_) | Role::Spawn | Role::Enemy,
        Role::Floor,
    ] = roles[..]
    {
        roles.pop();
    }
    // In "enemy spawn" and "player marker" the last word only says that it is a place.
    let whose = roles.iter().find(|role| matches!(role, Role::Player | Role::Enemy));
    match (*roles.last()?, whose) {
        (Role::Spawn | Role::Marker, Some(whose)) => Some(*whose),
        (Role::Spawn, None) => roles.first().copied(),
        (WALL, _) => match roles[0] {
            made_of @ (Role::Wall(_) | Role::Furniture(..)) => Some(made_of),
            opening @ Role::Opening(_) if roles.len() == 2 && means_collision(name) => {
                Some(opening)
            }
            _ if words.iter().any(|word| listed(INTANGIBLE, word)) => Some(Role::Scenery),
            _ if words.iter().any(|word| listed("low half", word)) => {
                Some(Role::Wall(Material::Low))
            }
            _ => Some(WALL),
        },
        (last, _) => Some(last),
    }
}

/// These words are not among the roles, since they mean nothing in a map of one storey. A "stair
/// door" is a door, and a "stair hall" a room.
pub fn connector(name: &str) -> Option<ConnectorKind> {
    const KINDS: [(&str, ConnectorKind); 3] = [
        ("stair staircase stairway stairwell step ramp", ConnectorKind::Stairs),
        ("ladder", ConnectorKind::Ladder),
        ("vent duct", ConnectorKind::Vent),
    ];
    let kind_of = |word: &str| KINDS.iter().find(|(list, _)| listed(list, word)).map(|row| row.1);
    let words = words(name);
    let is_telling = |word: &&String| kind_of(word).is_some() || !roles_in(word).is_empty();
    kind_of(head(&words).iter().rfind(is_telling)?)
}

/// The first role that a thing's names give it. A mere "spawn" is whoever's a later one says.
pub fn settled<const N: usize>(own: [Option<Role>; N], layer: Option<Role>) -> Option<Role> {
    let first = own.into_iter().flatten().next()?;
    let mut all = own.into_iter().chain([layer]).flatten();
    let whose = all.find(|role| matches!(role, Role::Player | Role::Enemy | Role::Item));
    whose.filter(|_| matches!(first, Role::Spawn | Role::Marker)).or(Some(first))
}

/// A word's role, or those of two that were run together, as in "playerstart".
fn roles_in(word: &str) -> Vec<Role> {
    let find = |word: &str| ROLES.iter().find(|(list, _)| listed(list, word)).map(|row| row.1);
    if let Some(role) = find(word) {
        return vec![role];
    }
    let pair = |(at, _): (usize, char)| {
        let (first, second) = word.split_at(at);
        let first = find(first)?;
        match find(second) {
            None => listed("layer tile map object point pos box area", second).then(|| vec![first]),
            Some(second) => Some(vec![first, second]),
        }
    };
    word.char_indices().skip(3).take(9).find_map(pair).unwrap_or_default()
}

/// An id made from a name: "Guard Room" is `guard-room`.
pub fn slug(name: &str) -> String {
    let lower: String = folded(name).chars().take(40).collect();
    let is_in_word = |c: char| c.is_alphanumeric() || is_combining_mark(c);
    let parts = lower.split(|c| !is_in_word(c)).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("-")
}
