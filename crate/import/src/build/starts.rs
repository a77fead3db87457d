//! Which of a map's starts are the player's.

use super::scene::{Scene, Thing};
use crate::drawing::Origin;
use crate::names::{self, BYSTANDERS, Role};
use crate::properties::keys;

/// How well a thing claims to be the player's start, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Player,
    /// A spawn that a property gives to the player.
    Playable,
    /// Such as "start", or "spawn point".
    Plain,
    /// Such as "player knight", or "player house".
    QualifiedPlayer,
    Painted,
    /// Such as "forest spawn", or "bat spawn".
    QualifiedSpawn,
}

/// All that are plainly the player's, best first, or else those with the next best claim.
pub fn best<'a>(scene: &'a Scene) -> Vec<&'a Thing<'a>> {
    let mut all: Vec<_> = all(scene).filter_map(|thing| Some((claim(thing)?, thing))).collect();
    all.sort_by_cached_key(|(claim, _)| *claim);
    let weakest = all.first().map_or(Claim::Plain, |(best, _)| Claim::Plain.max(*best));
    all.into_iter().filter(|(claim, _)| *claim <= weakest).map(|(_, thing)| thing).collect()
}

/// Every start that is no enemy's.
pub fn all<'a>(scene: &'a Scene) -> impl Iterator<Item = &'a Thing<'a>> {
    scene.all(Role::Player).chain(scene.all(Role::Spawn).filter(|spawn| !is_unplayable(spawn)))
}

/// Whether its name leaves open whose it is.
pub fn is_doubtful(start: &Thing) -> bool {
    matches!(claim(start), Some(Claim::QualifiedPlayer | Claim::QualifiedSpawn))
}

pub fn is_unplayable(spawn: &Thing) -> bool {
    spawn.label.properties.flag(keys::PLAYABLE) == Some(false)
}

/// `None` if it is someone else's.
fn claim(thing: &Thing) -> Option<Claim> {
    let Thing { label, group, .. } = thing;
    let layer = if group.own_role { "" } else { group.layer.as_str() };
    // A class such as "event" says nothing either way.
    let is_telling = !group.own_role || names::role(&group.kind).is_some();
    let names = [label.name.as_str(), if is_telling { &group.kind } else { "" }, layer];
    let is_playable = label.properties.role() == Some(Role::Player);
    let is_bystander = |name: &str| names::has_word(name, BYSTANDERS);
    let said = [&label.name, &group.kind, label.properties.get(keys::ROLE).unwrap_or_default()];
    // A layer of NPCs may hold the player's start as well, if that has a name of its own.
    let is_among_bystanders = is_bystander(&group.layer);
    let is_anothers = label.is_bystander
        || said.into_iter().any(is_bystander)
        || (is_among_bystanders && (label.name.is_empty() || !group.own_role));
    let mut of_player =
        names.iter().filter(|name| names::role(name) == Some(Role::Player)).peekable();
    Some(match thing.role {
        Role::Spawn if is_anothers && !is_playable => return None,
        _ if group.origin != Origin::Objects => Claim::Painted,
        Role::Player if is_playable || of_player.peek().is_none() => Claim::Player,
        // A layer for the player also holds their things, such as a `bicycle`.
        Role::Player if !group.own_role && !names::is_plain_start(&label.name) => {
            Claim::QualifiedPlayer
        }
        Role::Player if of_player.any(|name| names::is_plain_start(name)) => Claim::Player,
        Role::Player => Claim::QualifiedPlayer,
        _ if is_playable => Claim::Playable,
        _ if is_among_bystanders => Claim::QualifiedSpawn,
        _ if names.into_iter().all(names::is_plain_start) => Claim::Plain,
        _ => Claim::QualifiedSpawn,
    })
}
