//! Reports what a map's properties say, and the level does not.

use super::cast::given_facing;
use super::closing;
use super::scene::{Scene, Thing};
use crate::drawing::Origin;
use crate::limits::MAX_PROPERTIES;
use crate::names::{BYSTANDERS, Role, has_word};
use crate::properties::keys;
use crate::report::name_any;
use custodian_model::{
    ConnectorKind, Disposition, DoorState, MachineKind, MarkerKind, Material, PropKind, Surface,
};
use std::collections::BTreeSet;
use std::rc::Rc;

pub fn tell(scene: &Scene, lines: &mut Vec<String>) {
    // Tiles of one kind share a label, so each kind is looked at once.
    let mut seen = BTreeSet::new();
    let mut things = Vec::from_iter(&scene.things);
    things.retain(|thing| seen.insert(std::ptr::from_ref(thing.label)));
    let painted =
        scene.drawing.groups.iter().filter(|it| it.origin == Origin::Tiles && !it.is_set_aside);
    let tiles = painted.flat_map(|group| &group.pieces).map(|piece| &piece.label);
    let pictures = tiles.filter(|label| seen.insert(Rc::as_ptr(label))).map(Rc::as_ref);

    let labels = things.iter().map(|thing| thing.label).chain(pictures);
    let mut unread: BTreeSet<&str> = labels.flat_map(|label| label.properties.unread()).collect();
    unread.extend(scene.drawing.own_properties.iter().map(String::as_str));
    name_any(lines, "Properties that were not read:", unread);

    let misplaced: BTreeSet<String> = things.iter().flat_map(|thing| misplaced(thing)).collect();
    let lead = "Properties that such a thing does not have in a level:";
    name_any(lines, lead, misplaced.iter().map(String::as_str));

    let odd: BTreeSet<String> = things.iter().flat_map(|thing| odd_values(thing)).collect();
    name_any(lines, "Values that mean nothing in a level:", odd.iter().map(String::as_str));

    let crowded = things.iter().filter(|thing| thing.label.properties.is_cut);
    let lead = format!("All but {MAX_PROPERTIES} properties of");
    name_any(lines, &lead, crowded.map(|thing| thing.title()));
}

/// Each is `thing: key`, such as `chest: locked`.
fn misplaced(thing: &Thing) -> Vec<String> {
    let names = thing.label.properties.misplaced(thing.role);
    names.map(|name| format!("{}: {name}", thing.title())).collect()
}

/// Each is `key = value`, where the key is read but the value is none that it can have.
fn odd_values(thing: &Thing) -> Vec<String> {
    let properties = &thing.label.properties;
    let is_light = |light: f64| (0.0..=1.0).contains(&light);
    let understood = [
        (keys::DISPOSITION, thing.keyword::<Disposition>(keys::DISPOSITION).is_some()),
        (keys::MATERIAL, thing.keyword::<Material>(keys::MATERIAL).is_some()),
        (keys::STATE, thing.keyword::<DoorState>(keys::STATE).is_some()),
        (
            keys::LIGHT,
            thing.role == Role::Switch || properties.number(keys::LIGHT).is_some_and(is_light),
        ),
        (keys::SURFACE, thing.keyword::<Surface>(keys::SURFACE).is_some()),
        (keys::CLOSED_TO, closing::is_understood(properties)),
        (keys::FACING, given_facing(thing).is_some()),
    ];
    let read = keys::read_from(thing.role);
    let odd = understood
        .into_iter()
        .filter(|(keys, is_understood)| !is_understood && read.contains(keys));
    let kind = (!knows_kind(thing)).then_some(keys::ROLE);
    odd.map(|(keys, _)| keys).chain(kind).filter_map(|keys| properties.written(keys)).collect()
}

/// Whether a property such as `kind` or `type` has a value that means something for this thing.
fn knows_kind(thing: &Thing) -> bool {
    let is_keyword = match thing.role {
        Role::Enemy | Role::Spawn => thing.keyword::<MachineKind>(keys::KIND).is_some(),
        Role::Marker => thing.keyword::<MarkerKind>(keys::KIND).is_some(),
        Role::Prop(_) => thing.keyword::<PropKind>(keys::KIND).is_some(),
        Role::Connector(_) => thing.keyword::<ConnectorKind>(keys::KIND).is_some(),
        // It is the item's name.
        Role::Item => thing.label.name.is_empty(),
        _ => false,
    };
    let properties = &thing.label.properties;
    let is_bystander = properties.get(keys::ROLE).is_some_and(|it| has_word(it, BYSTANDERS));
    is_keyword || is_bystander || properties.role_in(keys::ROLE).is_some()
}
