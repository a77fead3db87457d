//! A level that is exported and imported again.

use super::scene::{glb, split};
use super::{Baked, assert_near, elevations, imported};
use custodian_export::Part;
use custodian_model::plane::{Segment, contains, vectors};
use custodian_model::tuning_file::Tuned;
use custodian_model::{ConnectorKind, Level, NoFiles, OpeningKind, Point, Source, shipped};
use glam::DVec2;
use serde_json::{Value, json};

fn opened(source: Source) -> Level {
    custodian_play::open(source, &NoFiles).unwrap().setup.level.as_ref().clone()
}

fn levels() -> Vec<Level> {
    let three = Source::new("three", include_str!("../../cases/three-storeys.json"));
    let shipped = ["hospital", "asylum"].map(|name| shipped::level(name).unwrap());
    shipped.into_iter().chain([three]).map(opened).collect()
}

fn exported(level: &Level) -> Vec<u8> {
    let tuned = Tuned { level, shared: &Default::default(), machines: &Default::default() };
    Part::Glb.write(tuned).unwrap()
}

fn stripped(bytes: &[u8]) -> Vec<u8> {
    fn strip(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(strip),
            Value::Object(fields) => {
                fields.retain(|key, _| key != "name" && key != "extras");
                fields.values_mut().for_each(strip);
            }
            _ => {}
        }
    }
    let (mut json, buffer) = split(bytes);
    strip(&mut json);
    glb(&json, buffer)
}

/// The storeys, from the lowest up.
fn order(level: &Level) -> Vec<usize> {
    let mut order = Vec::from_iter(0..level.storey_count());
    order.sort_by(|a, b| level.storeys[*a].elevation.total_cmp(&level.storeys[*b].elevation));
    order
}

/// Of each storey, from the lowest up.
fn walkable_areas(level: &Level) -> Vec<f32> {
    let Baked(space) = Baked::new(level);
    let mut areas = vec![0.0; level.storey_count()];
    for [a, b, c] in space.triangles() {
        let middle = (a + b + c) / 3.0;
        if space.sheet().connector_at(middle).is_none() {
            areas[space.sheet().locate(middle).storey] += (b - a).perp_dot(c - a).abs() / 2.0;
        }
    }
    order(level).into_iter().map(|storey| areas[storey]).collect()
}

/// For each room, the middle of its largest walkable triangle, and how many storeys lie below it.
fn places(level: &Level, baked: &Baked) -> Vec<(Point, usize)> {
    let mut triangles = Vec::from_iter(baked.0.triangles());
    let size = |[a, b, c]: &[glam::Vec2; 3]| (b - a).perp_dot(c - a).abs();
    triangles.sort_by(|a, b| size(b).total_cmp(&size(a)));
    let mut places = Vec::new();
    for room in &level.rooms {
        let storey = level.storey_of(room.storey.as_deref()).index();
        let middles =
            triangles.iter().map(|[a, b, c]| (a + b + c) / 3.0 - baked.0.sheet().offset(storey));
        let at = middles.map(|at| at.as_dvec2()).find(|at| contains(&vectors(&room.polygon), *at));
        places
            .push((at.unwrap().into(), order(level).iter().position(|it| *it == storey).unwrap()));
    }
    places
}

/// How the ways between the rooms of one level differ in another. A lost doorway lengthens a walk,
/// and a window that became one shortens it.
fn changed_ways(level: &Level, other: &Level) -> Vec<String> {
    let both = [level, other].map(|it| (Baked::new(it), order(it)));
    let places = places(level, &both[0].0);
    let mut changes = Vec::new();
    for (a, from) in places.iter().enumerate() {
        for (b, to) in places.iter().enumerate().skip(a + 1) {
            let walks = both
                .each_ref()
                .map(|(it, order)| it.walk((from.0, order[from.1]), (to.0, order[to.1])));
            let is_same = match walks {
                [Some(old), Some(new)] => (new - old).abs() < 1.0 + 0.05 * old,
                [old, new] => old == new,
            };
            if !is_same {
                changes.push(format!("{} to {}: {walks:?}", level.rooms[a].id, level.rooms[b].id));
            }
        }
    }
    changes
}

/// The room that holds a point, on the storey that has so many below it.
fn room_at(level: &Level, at: DVec2, height: usize) -> Option<usize> {
    level.rooms.iter().position(|room| {
        level.storey_of(room.storey.as_deref()).index() == order(level)[height]
            && contains(&vectors(&room.polygon), at)
    })
}

/// For each opening between two rooms: those, by their `names`, and whether it is a window.
fn joins<'a>(level: &Level, names: &[&'a str]) -> Vec<([&'a str; 2], bool)> {
    let mut joins = Vec::new();
    for opening in &level.openings {
        let line = Segment::new(opening.from.into(), opening.to.into());
        let storey = level.storey_of(opening.storey.as_deref()).index();
        let height = order(level).iter().position(|it| *it == storey).unwrap();
        let sides = [1.0, -1.0].map(|side| {
            let beside = |depth: f64| line.middle() + line.direction().perp() * side * depth;
            [0.02, 0.5, 1.02].into_iter().find_map(|depth| room_at(level, beside(depth), height))
        });
        if let [Some(a), Some(b)] = sides.map(|room| Some(names[room?])) {
            joins.push(([a.min(b), a.max(b)], opening.kind == OpeningKind::Window));
        }
    }
    joins.sort_unstable();
    joins
}

/// How the rooms of one level differ in another, one by one, and the rooms that openings join.
fn changed_rooms(level: &Level, other: &Level) -> Vec<String> {
    let ids = Vec::from_iter(level.rooms.iter().map(|room| room.id.as_str()));
    let mut names = vec![""; other.rooms.len()];
    let mut changes = Vec::new();
    for (id, (at, height)) in ids.iter().zip(places(level, &Baked::new(level))) {
        match room_at(other, at.into(), height) {
            Some(room) if names[room].is_empty() => names[room] = id,
            Some(room) => changes.push(format!("{id} is one with {}", names[room])),
            None => changes.push(format!("{id} is lost")),
        }
    }
    let new = other.rooms.iter().zip(&names).filter(|(_, name)| name.is_empty());
    changes.extend(new.map(|(room, _)| format!("a new room at {:?}", room.polygon)));
    let mut added = joins(other, &names);
    for join in joins(level, &ids) {
        match added.iter().position(|it| *it == join) {
            Some(place) => drop(added.remove(place)),
            None => changes.push(format!("{join:?} is lost")),
        }
    }
    changes.extend(added.iter().map(|join| format!("{join:?} is new")));
    changes
}

#[test]
fn with_no_names_the_storeys_the_ways_and_the_area_come_back() {
    for mut level in levels() {
        let back = imported(&stripped(&exported(&level))).level;
        let sorted =
            order(&level).into_iter().filter_map(|it| Some(level.storeys.get(it)?.elevation));
        assert_eq!(elevations(&back), Vec::from_iter(sorted), "{:?}", level.name);
        // Only a name tells of a vent or a ladder.
        level.connectors.retain(|connector| connector.kind == ConnectorKind::Stairs);
        assert_eq!(back.connectors.len(), level.connectors.len(), "{:?}", level.name);
        assert_eq!(changed_ways(&level, &back), [""; 0], "{:?}", level.name);
        assert_eq!(changed_rooms(&level, &back), [""; 0], "{:?}", level.name);
        for (old, new) in walkable_areas(&level).into_iter().zip(walkable_areas(&back)) {
            println!(
                "{:?}: {old:.1} m² became {new:.1} m², {:+.1}%",
                level.name,
                100.0 * (new / old - 1.0)
            );
            assert!((new / old - 1.0).abs() < 0.05, "{:?}: {old} m² became {new} m²", level.name);
        }
    }
}

#[test]
fn the_comparisons_notice_one_lost_door() {
    let level = opened(shipped::level("hospital").unwrap());
    let mut walled = level.clone();
    walled.openings.retain(|opening| opening.id != "ward-a-b-door");
    assert!(changed_ways(&level, &walled).iter().any(|it| it.starts_with("ward-a to ward-b")));
    assert_eq!(changed_rooms(&level, &walled), [r#"(["ward-a", "ward-b"], false) is lost"#]);
}

/// Its points may have moved a little, to clear walls that now have a thickness.
#[track_caller]
fn assert_same(old: &Value, new: &Value, first_storey: &Value) {
    let point = |value: &Value| serde_json::from_value::<Point>(value.clone()).unwrap();
    for (key, value) in old.as_object().unwrap() {
        match key.as_str() {
            "polygon" => {}
            "at" | "from" | "to" => assert_near(point(&new[key]), point(value), 0.3),
            "points" => {
                let pairs = value.as_array().unwrap().iter().zip(new[key].as_array().unwrap());
                assert_eq!(pairs.clone().count(), value.as_array().unwrap().len());
                pairs.for_each(|(old, new)| assert_near(point(new), point(old), 0.2));
            }
            _ => assert_eq!(new[key], *value, "`{key}` of {old}"),
        }
    }
    for (key, value) in new.as_object().unwrap().iter().filter(|(key, _)| old.get(key).is_none()) {
        assert!(
            key.ends_with("storey") && (value == first_storey || old["storeys"][0] == *value),
            "`{key}` was added to {old}"
        );
    }
}

#[test]
fn with_names_every_thing_comes_back_by_its_id() {
    let lists = "storeys rooms openings connectors markers wake_points routes stations lockers items \
        exits props machines beats objectives";
    for level in levels() {
        let import = imported(&exported(&level));
        let [mut old, mut new] = [&level, &import.level].map(|it| json!(it));
        // An opening has no direction.
        for opening in
            [&mut old, &mut new].into_iter().flat_map(|it| it["openings"].as_array_mut().unwrap())
        {
            let end = |key: &str| {
                DVec2::from(serde_json::from_value::<Point>(opening[key].clone()).unwrap())
            };
            let middle = end("from").midpoint(end("to")).to_array();
            (opening["from"], opening["to"]) = (json!(middle), json!(middle));
        }
        let first_storey = &old["storeys"][0]["id"];
        for list in lists.split(' ') {
            let Some(things) = old[list].as_array() else { continue };
            assert_eq!(
                new[list].as_array().map(Vec::len),
                Some(things.len()),
                "{list}: {:#?}",
                import.report
            );
            for thing in things {
                let same = new[list].as_array().unwrap().iter().find(|it| it["id"] == thing["id"]);
                assert_same(thing, same.unwrap_or_else(|| panic!("{thing} is lost")), first_storey);
            }
        }
        assert_eq!(import.level.storeys, level.storeys);
        assert_same(&old["player"], &new["player"], first_storey);
        assert_eq!((&new["name"], &new["stakes"]), (&old["name"], &old["stakes"]));
        assert_eq!(changed_ways(&level, &import.level), [""; 0], "{:?}", level.name);
        assert_eq!(changed_rooms(&level, &import.level), [""; 0], "{:?}", level.name);
        assert_eq!(import.report.left_out, [""; 0]);
    }
}
