//! Pairs the stairs, ladders and vents that are drawn on each storey into connectors.

use crate::Format;
use crate::drawing::{Drawing, Group, Label, Origin, Spot, Way};
use crate::names::{self, Role, has_word, slug};
use crate::properties::keys;
use crate::report::{coordinates, count_any, listed};
use custodian_model::limits::MAX_CONNECTORS;
use custodian_model::plane::Bounds;
use custodian_model::{ConnectorKind, ascending};
use custodian_space::booleans::union;
use std::rc::Rc;

/// Pairing takes time for each two ends, so more are left out.
const MOST_ENDS: usize = 4 * MAX_CONNECTORS;

struct End {
    kind: ConnectorKind,
    label: Rc<Label>,
    spot: Spot,
    /// Whether it may still lead down, and up.
    is_free: [bool; 2],
    is_paired: bool,
}

/// Gives the groups that are called stairs, ladders or vents that role.
pub fn mark_ends(drawing: &mut Drawing) {
    for group in &mut drawing.groups {
        if let Some(kind) = kind_of(group) {
            group.role = Some(Role::Connector(kind));
            group.own_role = true;
        }
    }
}

pub fn pair_ends(drawing: &mut Drawing) {
    let mut ends = Vec::new();
    for group in &drawing.groups {
        if let Some(Role::Connector(kind)) = group.role {
            ends.extend(ends_in(group, kind));
        }
    }
    let extra = ends.len().saturating_sub(MOST_ENDS);
    ends.truncate(MOST_ENDS);
    let mut pairs = Vec::new();
    for (a, first) in ends.iter().enumerate() {
        for (b, second) in ends.iter().enumerate().filter(|(b, _)| *b != a) {
            let distance = ascending(first.spot.distance(second.spot));
            pairs.extend(bond(first, second).map(|bond| ((bond, distance), a, b)));
        }
    }
    pairs.sort_by_cached_key(|pair| pair.0);
    for (_, a, b) in pairs {
        drawing.ways.extend(pair(&mut ends, a, b));
    }
    let mut lone = Vec::new();
    for end in ends.iter().filter(|end| !end.is_paired) {
        match straight_on(end, drawing.storeys.len()) {
            Some(way) => drawing.ways.push(way),
            None => lone.push(describe(end, drawing)),
        }
    }
    let lines = &mut drawing.left_out;
    let what = "of stairs, ladders or vents";
    count_any(lines, lone.len(), "end", &format!("{what} with no other end: {}", listed(lone)));
    count_any(lines, extra, "end", &format!("{what} past the limit of {MOST_ENDS}"));
}

/// Its place is in the map's own tiles, or in metres in a glTF scene.
fn describe(end: &End, drawing: &Drawing) -> String {
    let name = match end.label.node.as_ref().unwrap_or(&end.label.name).as_str() {
        "" => end.kind.name().into(),
        name => format!("`{name}`"),
    };
    let tile = if drawing.format == Format::Gltf { "" } else { "tile " };
    let storey = drawing.storeys.get(end.spot.storey).filter(|it| !it.id.is_empty());
    let storey = storey.map(|it| format!(" on `{}`", it.id)).unwrap_or_default();
    format!("{name} at {tile}{}{storey}", coordinates(end.spot.at))
}

fn kind_of(group: &Group) -> Option<ConnectorKind> {
    let is_other = matches!(group.role, Some(Role::Opening(_) | Role::Player | Role::Enemy));
    let by_layer = || names::connector(&group.layer).filter(|_| !group.own_role);
    let typed = || names::connector(group.pieces.first()?.label.properties.get(keys::ROLE)?);
    let by_property = || typed().filter(|_| group.role.is_none());
    names::connector(&group.kind).or_else(by_layer).or_else(by_property).filter(|_| !is_other)
}

/// Tiles that touch are one end.
fn ends_in(group: &Group, kind: ConnectorKind) -> Vec<End> {
    let end = |label: &Rc<Label>, at| {
        let says =
            |any| [&label.name, &group.kind, &group.layer].iter().any(|it| has_word(it, any));
        let (up, down) = (says("up"), says("down"));
        let spot = Spot { storey: group.storey, at };
        End {
            kind,
            label: label.clone(),
            spot,
            is_free: [down || !up, up || !down],
            is_paired: false,
        }
    };
    if group.origin == Origin::Objects {
        return group.pieces.iter().map(|piece| end(&piece.label, piece.shape.centre())).collect();
    }
    let tiles = Vec::from_iter(group.pieces.iter().map(|piece| piece.shape.points().to_vec()));
    let merged = union(&tiles).into_iter();
    merged.map(|region| end(&group.pieces[0].label, Bounds::of(&region[0]).centre())).collect()
}

/// Why two ends might be those of one connector, surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bond {
    Reference,
    SameName,
    NextStorey,
}

fn bond(from: &End, to: &End) -> Option<Bond> {
    let name = slug(&to.label.name);
    let target = from.label.properties.get(keys::TARGET);
    if target.is_some_and(|it| it == to.label.id || (!name.is_empty() && slug(it) == name)) {
        return Some(Bond::Reference);
    }
    let is_vent = from.kind == ConnectorKind::Vent;
    let is_next = to.spot.storey == from.spot.storey + 1;
    if from.kind != to.kind || !(is_vent || is_next) {
        None
    } else if !name.is_empty() && name == slug(&from.label.name) {
        Some(Bond::SameName)
    } else {
        (!is_vent).then_some(Bond::NextStorey)
    }
}

/// Joins two ends, unless either already leads that way. A landing may lead both up and down.
fn pair(ends: &mut [End], a: usize, b: usize) -> Option<Way> {
    let [from, to] = ends.get_disjoint_mut([a, b]).ok()?;
    if from.kind == ConnectorKind::Vent || from.spot.storey == to.spot.storey {
        if from.is_paired || to.is_paired {
            return None;
        }
    } else {
        let way = usize::from(to.spot.storey > from.spot.storey);
        if !(from.is_free[way] && to.is_free[1 - way]) {
            return None;
        }
        from.is_free[way] = false;
        to.is_free[1 - way] = false;
    }
    from.is_paired = true;
    to.is_paired = true;
    Some(Way { kind: from.kind, label: from.label.clone(), ends: [from.spot, to.spot] })
}

/// Stairs or a ladder that are drawn only once lead to the same place on the next storey.
fn straight_on(end: &End, storeys: usize) -> Option<Way> {
    let [may_descend, may_climb] = end.is_free;
    let above = Some(end.spot.storey + 1).filter(|storey| may_climb && *storey < storeys);
    let storey = above.or(end.spot.storey.checked_sub(1).filter(|_| may_descend))?;
    let ends = [end.spot, Spot { storey, ..end.spot }];
    (end.kind != ConnectorKind::Vent).then(|| Way {
        kind: end.kind,
        label: end.label.clone(),
        ends,
    })
}
