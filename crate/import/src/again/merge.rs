//! Makes each list of the merged level from the level's and the map's.

use super::lists::{LISTS, List, PLAYER, Thing};
use super::pairing::{Pairing, Pairs, shared_area, unused_id};
use super::record::{Fate, Record};
use super::remains::Built;
use super::storeys::Stack;
use super::{AgainReport, Guesses, keys};
use crate::report::{name_any, quoted_list};
use custodian_model::plane::{area, contains};
use custodian_model::{Level, counted};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// The keys by which a thing of the map can name another, and the list that each names.
const REFERENCES: [(&str, &str); 4] =
    [("key", "items"), ("lights", "rooms"), ("route", "routes"), ("stations", "stations")];
/// A script's `remove` names any of these by id alone, so no two of them may share one.
const REMOVABLE: [&str; 3] = ["markers", "wake_points", "machines"];

struct Merge<'a> {
    mine: Value,
    map: Value,
    stack: &'a Stack,
    guesses: &'a Guesses,
    report: &'a mut AgainReport,
    /// The values that the last map gave, and those of this one.
    old_record: Record,
    new_record: Record,
    /// Those that have yet to be put in the report.
    differences: keys::Differences,
    /// By list and the map's id: the merged level's id.
    ids: BTreeMap<(String, String), String>,
    /// The level's and the map's, both with the merged level's ids.
    rooms: [Vec<Thing>; 2],
    /// The ids in use among the lists of `REMOVABLE`.
    removable: BTreeSet<String>,
}

pub fn levels(
    mine: &Level,
    map: &Level,
    stack: &Stack,
    guesses: &Guesses,
    report: &mut AgainReport,
) -> Level {
    let mut level = json!(mine);
    let removable = REMOVABLE.iter().flat_map(|list| ids_in(&level[list])).collect();
    let mut merge = Merge {
        mine: level.clone(),
        map: json!(map),
        stack,
        guesses,
        report,
        old_record: Record::kept_in(mine),
        new_record: Record::of_map(map, guesses),
        differences: keys::Differences::default(),
        ids: BTreeMap::new(),
        rooms: Default::default(),
        removable,
    };
    level["storeys"] = json!(stack.storeys);
    for list in &LISTS {
        level[list.key] = merge.list(list).into_iter().map(|it| Value::from(it.keys)).collect();
    }
    level[PLAYER.key] = merge.player().keys.into();
    level["imported"] = json!(merge.new_record.written(|list, id| merge.recorded_as(list, id)));
    serde_json::from_value(level).expect("each key is as one of two levels wrote it")
}

fn ids_in(list: &Value) -> BTreeSet<String> {
    let things = list.as_array().into_iter().flatten();
    things.filter_map(|thing| thing["id"].as_str()).map(String::from).collect()
}

impl Merge<'_> {
    /// The level's things stay in their order, on which a run depends. New ones follow.
    fn list(&mut self, list: &'static List) -> Vec<Thing> {
        let mine = Thing::all(list, &self.mine, &self.stack.mine);
        let mut theirs = Thing::all(list, &self.map, &self.stack.map);
        theirs.retain(|thing| !self.guesses.added.contains(thing.id()));
        for thing in &mut theirs {
            self.restate_references(thing);
        }
        let pairing = Pairing { list, mine: &mine, theirs: &theirs, guesses: self.guesses };
        let pairs = pairing.pairs(&self.rooms);
        let renamed = self.give_ids(list, &mine, &theirs, &pairs);
        let mut merged = self.old_things(list, &mine, &theirs, &pairs);
        let first_new = merged.len();
        let single = renamed.iter().enumerate().filter(|(i, _)| pairs.mine_of(*i).is_none());
        merged.extend(single.map(|(_, thing)| thing.clone()));
        let new = &mut merged[first_new..];
        tell(&mut self.report.changed, list, "added", new.iter().map(Thing::id).collect());
        if list.key == "rooms" {
            self.hand_on_to_parts(&mine, new);
            self.rooms = [mine, renamed];
        }
        merged
    }

    /// The map's things, with the merged level's ids. A new one never takes the id of one that has
    /// gone, or a beat would come to mean it.
    fn give_ids(
        &mut self,
        list: &List,
        mine: &[Thing],
        theirs: &[Thing],
        pairs: &Pairs,
    ) -> Vec<Thing> {
        let mut own_ids = ids_in(&self.mine[list.key]);
        let taken = if REMOVABLE.contains(&list.key) { &mut self.removable } else { &mut own_ids };
        let mut renamed = theirs.to_vec();
        for (index, thing) in renamed.iter_mut().enumerate() {
            let id = match pairs.mine_of(index) {
                Some(own) => mine[own].id().to_owned(),
                None => unused_id(thing.id(), taken),
            };
            if id != thing.id() && !self.guesses.numbered.contains(thing.id()) {
                self.report
                    .kept
                    .push(format!("The id `{id}`, for {} of the map", thing.title(list)));
            }
            self.ids.insert((list.key.into(), thing.id().into()), id.clone());
            thing.keys["id"] = id.into();
        }
        renamed
    }

    /// What becomes of the level's things.
    fn old_things(
        &mut self,
        list: &List,
        mine: &[Thing],
        theirs: &[Thing],
        pairs: &Pairs,
    ) -> Vec<Thing> {
        let is_furnished = self.is_furnished();
        let mut merged = Vec::new();
        let mut moved = Vec::new();
        let mut kept = Vec::new();
        let mut gone = Vec::new();
        let mut thickened = Vec::new();
        let mut absorbed = Vec::new();
        let built = ["walls", "obstacles"].contains(&list.key).then(|| self.built());
        let obstacles = &ids_in(&self.map["obstacles"]) - &self.guesses.numbered;
        for (index, own) in mine.iter().enumerate() {
            let mut thing = own.clone();
            if let Some(other) = pairs.theirs_of(index) {
                if self.update(list, &mut thing, &theirs[other]) {
                    moved.push(own.id());
                }
            } else if self.stays(list, own, is_furnished) {
                kept.push(own.id());
                if list.key == "connectors" && self.is_unbuilt(own, theirs) {
                    self.report.misfits.push(format!(
                        "The map has no stairs where `{}` are; they stay until you delete them in the editor",
                        own.id()
                    ));
                }
            } else if list.key == "walls" && obstacles.contains(own.id()) {
                thickened.push(own.id());
                continue;
            } else if built.as_ref().is_some_and(|built| built.has(own)) {
                absorbed.push(own.id());
                continue;
            } else {
                let settings = keys::settings(own);
                if !settings.is_empty() {
                    self.report
                        .misfits
                        .push(format!("Gone with {}: its {settings}", own.title(list)));
                }
                gone.push(own.id());
                continue;
            }
            merged.push(thing);
        }
        tell(&mut self.report.changed, list, "moved or reshaped", moved);
        tell(&mut self.report.changed, list, "gone", gone);
        tell(
            &mut self.report.changed,
            list,
            "now among the obstacles, with a thickness",
            thickened,
        );
        tell(&mut self.report.changed, list, "still there, within the map's own shapes", absorbed);
        tell(&mut self.report.kept, list, "that the map lacks", kept);
        self.tell_differences(list);
        merged
    }

    fn tell_differences(&mut self, list: &List) {
        let keys::Differences { taken, kept } = std::mem::take(&mut self.differences);
        for (lines, all) in [(&mut self.report.changed, taken), (&mut self.report.kept, kept)] {
            for (how, ids) in all {
                tell(lines, list, &how, ids.iter().map(String::as_str).collect());
            }
        }
    }

    /// Says whether it has moved.
    fn update(&mut self, list: &List, own: &mut Thing, theirs: &Thing) -> bool {
        let mut theirs = theirs.clone();
        let recorded_as = self.recorded_as(list.key, theirs.id());
        let fates = self.old_record.fates(&self.new_record, list, &recorded_as, theirs.id());
        // An importer hands out spare routes, so it must not bring back one that was taken away.
        let old_routes = self.mine["routes"].as_array().into_iter().flatten();
        let is_old = |id: &Value| old_routes.into_iter().any(|it| it["id"] == *id);
        if theirs.keys.get("route").is_some_and(is_old)
            && fates.get("route") != Some(&Fate::Changed)
        {
            theirs.keys.shift_remove("route");
        }
        if list.is_built {
            keys::line_up(own, &mut theirs);
        }
        keys::move_pauses(own, &theirs);
        keys::take_choices(own, &theirs, &fates, list, &mut self.differences);
        keys::take_place(own, &theirs, self.guesses)
    }

    /// The id under which a thing of the map is in the level's record. The map's own name for it
    /// outlasts a rename in the editor, and the level's id outlasts a shift in the map's numbers.
    fn recorded_as(&self, list: &str, id: &str) -> String {
        let in_level = self.ids.get(&(list.into(), id.into()));
        in_level.filter(|_| self.guesses.numbered.contains(id)).map_or(id, String::as_str).into()
    }

    fn built(&self) -> Built {
        let shapes = LISTS.iter().filter(|list| ["walls", "obstacles"].contains(&list.key));
        let others = shapes.flat_map(|list| Thing::all(list, &self.map, &self.stack.map));
        Built { rooms: self.rooms[1].clone(), others: others.collect() }
    }

    /// For a thing that the map lacks.
    fn stays(&self, list: &List, own: &Thing, is_map_furnished: bool) -> bool {
        let has_its_storeys = !own.storeys.iter().any(|storey| self.stack.gone.contains(storey));
        if list.is_built {
            return has_its_storeys && !is_map_furnished && is_furnishing(&own.keys);
        }
        has_its_storeys || list.key != "connectors"
    }

    /// Whether a connector that the map lacks is stairs that the map could be expected to have.
    fn is_unbuilt(&self, own: &Thing, theirs: &[Thing]) -> bool {
        let is_stairs = |it: &Thing| it.text("kind").is_none_or(|kind| kind == "stairs");
        let has_none =
            |storey: &String| !theirs.iter().any(|it| is_stairs(it) && it.storeys.contains(storey));
        is_stairs(own)
            && own.storeys[0] != own.storeys[1]
            && (self.guesses.has_all_stairs || own.storeys.iter().any(has_none))
    }

    /// If the map has no furniture or screens at all, the level's were drawn by the designer.
    fn is_furnished(&self) -> bool {
        let lists = ["walls", "obstacles"].into_iter().filter_map(|list| self.map[list].as_array());
        lists.flatten().filter_map(Value::as_object).any(is_furnishing)
    }

    fn hand_on_to_parts(&mut self, old_rooms: &[Thing], new_rooms: &mut [Thing]) {
        let mut heirs = Vec::new();
        for room in new_rooms {
            let half = area(&room.points).abs() / 2.0;
            let whole = old_rooms.iter().find(|old| shared_area(old, room) > half);
            if whole.is_some_and(|whole| keys::hand_on(whole, room)) {
                heirs.push(room.id());
            }
        }
        let lead = "What you set on a room, in the parts that were split from it:";
        name_any(&mut self.report.kept, lead, heirs);
    }

    fn restate_references(&self, theirs: &mut Thing) {
        for (key, list) in REFERENCES {
            let names = match theirs.keys.get_mut(key) {
                Some(Value::Array(names)) => names.iter_mut().collect(),
                other => Vec::from_iter(other),
            };
            for name in names {
                if let Some(id) =
                    name.as_str().and_then(|it| self.ids.get(&(list.into(), it.into())))
                {
                    *name = id.as_str().into();
                }
            }
        }
    }

    /// A start that the importer made up is taken only if the level's has lost its floor.
    fn player(&mut self) -> Thing {
        let mut own = Thing::new(&PLAYER, &self.mine[PLAYER.key], &self.stack.mine);
        let mut theirs = Thing::new(&PLAYER, &self.map[PLAYER.key], &self.stack.map);
        self.restate_references(&mut theirs);
        let holds_it =
            |room: &Thing| room.shares_storeys_with(&own) && contains(&room.points, own.points[0]);
        let is_made_up = self.guesses.added.contains(Guesses::PLAYER);
        if is_made_up && self.rooms[1].iter().any(holds_it) {
            theirs.keys.extend(own.keys.clone());
            theirs.storeys.clone_from(&own.storeys);
        }
        if self.update(&PLAYER, &mut own, &theirs) {
            let [x, y] = theirs.points[0].to_array();
            let news = format!("now starts at [{x}, {y}]");
            if is_made_up {
                self.report
                    .misfits
                    .push(format!("The player's start is off the floor, so the player {news}"));
            } else {
                self.report.changed.push(format!("The player {news}"));
            }
        }
        self.tell_differences(&PLAYER);
        own
    }
}

fn is_furnishing(keys: &serde_json::Map<String, Value>) -> bool {
    keys.contains_key("look") || keys.get("material").is_some_and(|it| it != "solid")
}

/// Adds a line such as "2 rooms added: `a` and `b`", if there are any.
fn tell(lines: &mut Vec<String>, list: &List, what: &str, ids: Vec<&str>) {
    if !ids.is_empty() {
        lines.push(format!("{} {what}: {}", counted(ids.len(), list.noun), quoted_list(ids)));
    }
}
