//! Which of the map's storeys is which of the level's.

use super::pairing::{Pairs, unused_id};
use super::shift::{SAME_CORNER, corners, indexed};
use super::{AgainReport, places};
use custodian_model::{Level, Scenario, Storey};
use glam::DVec2;
use serde_json::{Map, Value};
use std::collections::{BTreeMap, BTreeSet};

/// Two storeys may be one if they share this much of their corners, or are this near in height.
const LEAST_LIKENESS: f64 = 0.3;
const NEAR_IN_HEIGHT: f64 = 1.0;

pub struct Stack {
    /// Those of the merged level. The ones that the map lacks come last.
    pub storeys: Vec<Storey>,
    pub gone: Vec<String>,
    pub mine: Side,
    pub map: Side,
}

/// What the `storey` keys of the level, or of the map, mean in the merged level.
pub struct Side {
    renamed: BTreeMap<String, String>,
    /// What a missing key means here, and in the merged level. Empty if that lists no storeys.
    first: String,
    merged_first: String,
}

impl Side {
    pub fn id_of(&self, key: Option<&str>) -> String {
        key.map_or(&*self.first, |id| self.renamed.get(id).map_or(id, String::as_str)).into()
    }

    /// Rewrites a key so that it means the same storey in the merged level, and returns that storey.
    pub fn restate(&self, keys: &mut Map<String, Value>, key: &str) -> String {
        let written = keys.get(key).and_then(Value::as_str);
        let id = self.id_of(written);
        if written.is_some() || id != self.merged_first {
            keys.insert(key.into(), id.as_str().into());
        }
        id
    }
}

impl Stack {
    pub fn new(mine: &Level, map: &Level, report: &mut AgainReport) -> Self {
        let pairs = pair(mine, map);
        let mut taken: BTreeSet<String> = mine.storeys.iter().map(|it| it.id.clone()).collect();
        // One for each of the map's. If neither lists any, there are none.
        let mut storeys = Vec::new();
        for index in 0..map.storey_count() {
            let own = pairs.mine_of(index).and_then(|own| mine.storeys.get(own));
            storeys.extend(match (own, map.storeys.get(index)) {
                (Some(own), Some(theirs)) => Some(merged(own, theirs, report)),
                (own, None) => own.cloned(),
                (None, Some(theirs)) => {
                    let id = unused_id(&theirs.id, &mut taken);
                    if pairs.mine_of(index).is_none() {
                        report.changed.push(format!("A new storey: `{id}`"));
                    }
                    Some(Storey { id, ..theirs.clone() })
                }
            });
        }
        let id_at = |index: usize| storeys.get(index).map(|it| it.id.clone()).unwrap_or_default();
        let renamed = map.storeys.iter().enumerate().map(|(i, it)| (it.id.clone(), id_at(i)));
        let renamed = renamed.collect();
        let map_first = id_at(0);
        let my_first = pairs.theirs_of(0).map_or_else(|| mine.storeys[0].id.clone(), id_at);
        if storeys.iter().all(|it| mine.storey_id(&it.id).is_some()) {
            storeys.sort_by_key(|it| mine.storey_id(&it.id).map(|place| place.index()));
        }
        let mut gone = Vec::new();
        for (index, storey) in mine.storeys.iter().enumerate() {
            if pairs.theirs_of(index).is_none() {
                gone.push(storey.id.clone());
                storeys.push(storey.clone());
            }
        }
        let merged_first = storeys.first().map(|it| it.id.clone()).unwrap_or_default();
        Self {
            mine: Side {
                renamed: BTreeMap::new(),
                first: my_first,
                merged_first: merged_first.clone(),
            },
            map: Side { renamed, first: map_first, merged_first },
            storeys,
            gone,
        }
    }

    /// A storey that the map lacks stays, with no floor, for as long as anything is on it.
    pub fn drop_unused(
        &self,
        level: &mut Level,
        scenario: &mut Scenario,
        report: &mut AgainReport,
    ) {
        let mut used = BTreeSet::new();
        level.for_each_point(|storey, _| {
            used.insert(self.storeys.get(storey.index()).map(|it| it.id.clone()));
        });
        for action in places::actions(level, scenario) {
            used.insert(action.place().and_then(|(_, storey)| storey).map(String::from));
        }
        for id in &self.gone {
            let news = format!("The storey `{id}` is gone");
            if used.contains(&Some(id.clone())) {
                let cure = "move them, and then delete it";
                report
                    .misfits
                    .push(format!("{news}, but stays with no floor to hold your things; {cure}"));
            } else {
                level.storeys.retain(|storey| storey.id != *id);
                report.misfits.push(news);
            }
        }
    }
}

fn merged(own: &Storey, theirs: &Storey, report: &mut AgainReport) -> Storey {
    let Storey { id, name, elevation: was } = own.clone();
    let elevation = theirs.elevation;
    if elevation != was {
        report
            .changed
            .push(format!("The storey `{id}` is now at {elevation} m, and was at {was} m"));
    }
    Storey { id, name: name.or_else(|| theirs.name.clone()), elevation }
}

/// By name if they have one, then by the likeness of their plans, and then by height.
fn pair(mine: &Level, map: &Level) -> Pairs {
    let [my_plans, their_plans] = [mine, map].map(plans);
    let is_sole = mine.storeys.is_empty() || map.storeys.is_empty();
    let mut offers = Vec::new();
    for (theirs, plan) in their_plans.iter().enumerate() {
        let index = indexed(plan);
        for (own, my_plan) in my_plans.iter().enumerate() {
            let shared = my_plan.iter().filter(|at| index.touches(**at, SAME_CORNER)).count();
            let likeness = shared as f64 / my_plan.len().max(plan.len()).max(1) as f64;
            let both = mine.storeys.get(own).zip(map.storeys.get(theirs));
            let is_named = both.is_some_and(|(a, b)| has_own_name(a) && a.name == b.name);
            let has_same_id = both.is_some_and(|(a, b)| a.id == b.id);
            let height =
                |level: &Level, i: usize| level.storeys.get(i).map_or(0.0, |it| it.elevation);
            let rise = (height(mine, own) - height(map, theirs)).abs();
            let may_be_one = likeness >= LEAST_LIKENESS || rise <= NEAR_IN_HEIGHT || has_same_id;
            if is_sole || is_named || may_be_one {
                // Height only tells apart storeys whose plans are much alike.
                let cost = rise.min(10.0) / 100.0 - likeness - if is_named { 2.0 } else { 0.0 };
                offers.push((cost, own, theirs));
            }
        }
    }
    let mut pairs = Pairs::new(my_plans.len(), their_plans.len());
    pairs.join_cheapest(offers);
    pairs
}

/// "Floor 2" may be another floor once a basement is added.
fn has_own_name(storey: &Storey) -> bool {
    storey.name.as_ref().is_some_and(|name| !name.ends_with(|c: char| c.is_ascii_digit()))
}

fn plans(level: &Level) -> Vec<Vec<DVec2>> {
    let plan = |storey| corners(level, |key| level.storey_of(key).index() == storey);
    (0..level.storey_count()).map(plan).collect()
}
