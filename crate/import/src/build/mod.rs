//! Makes a level from one reading of a drawing.

mod cast;
mod closing;
mod connectors;
mod cuts;
mod doors;
mod fittings;
mod floor;
mod floors;
mod game;
mod ground;
mod judge;
mod links;
mod merge;
mod outdoors;
mod parts;
mod plan;
mod quota;
mod reach;
mod routes;
mod scene;
mod site;
mod stack;
mod starts;
mod structure;
mod summary;
mod unread;
mod waypoints;
mod write;

pub use scene::{SCALES, extent};
pub use structure::without_holes;

use crate::names::{kept, slug};
use crate::report::name_any;
use crate::walls::{self, Reading, Trust};
use crate::{Guesses, Import, Options, Refusal, Report};
use custodian_model::plane::to_millimetres;
use custodian_model::{Level, Point, Severity};
use glam::DVec2;
use scene::{Scene, Thing};
use std::collections::{BTreeMap, BTreeSet};

/// The width of a body, and a little to spare.
const BODY: f64 = 0.76;

/// [`Refusal::WhichWalls`] says that other walls might do better.
pub fn build(reading: &Reading, options: &Options) -> Result<Import, Refusal> {
    let mut out = Output::new(&reading.drawing.name);
    out.report.assumed.extend(reading.assumed.map(String::from));
    let scene = Scene::new(reading, options, &mut out.report)?;
    out.reserve_given_ids(&scene);
    let mut floors = stack::lay_out(&scene, options, &mut out)?;
    connectors::place(&scene, &mut floors, &mut out);
    let start = judge::start(&scene, &floors, &mut out.report)?;
    cast::place(&scene, &floors, start, &mut out);
    fittings::place(&scene, &floors, start, &mut out);
    links::give_doors_their_keys(&mut out);
    links::sift_duties(&mut out);
    game::add(&reading.drawing.game, &mut out);
    summary::write(&scene, &floors, start.at, &mut out);
    stack::list_by_rank(&reading.drawing.storeys, &mut out.level);
    out.level.imported = crate::again::values_from_map(&out.level, &out.guesses);
    check(&out.level)?;
    Ok(Import {
        level: out.level,
        report: out.report,
        guesses: out.guesses,
        scale: scene.scale,
        corner: point(scene.bounds.min),
        size: point(scene.bounds.size()),
        frame: (point(scene.frame.min), scene.frame.size().x),
        overflows: scene.outside > 0,
        walls: match reading.trust {
            Trust::Chosen => options.walls.clone(),
            Trust::Likely | Trust::Fallback => walls::ticked(reading),
        },
    })
}

/// Refuses a level that could not be opened.
fn check(level: &Level) -> Result<(), String> {
    match level.findings().iter().find(|it| it.0 == Severity::Error) {
        Some((.., fault)) => Err(format!("the map makes no valid level: {fault}")),
        None => Ok(()),
    }
}

/// The level and its report, as they are filled in.
struct Output {
    level: Level,
    report: Report,
    guesses: Guesses,
    links: links::Links,
    /// Lines for the report, on which nodes of a glTF scene became what.
    sources: Vec<String>,
    ids: BTreeSet<String>,
    /// The ids that the map has given outright and that are in use, each with the list that it is in.
    given: BTreeSet<(String, String)>,
    counts: BTreeMap<String, usize>,
}

impl Output {
    fn new(name: &str) -> Self {
        let blank = serde_json::json!({
            "format": custodian_model::LEVEL_FORMAT,
            "version": custodian_model::LEVEL_VERSION,
            "name": Some(name).filter(|name| !name.is_empty()),
            "rooms": [],
            "player": { "at": [0, 0] },
        });
        let level = serde_json::from_value(blank).expect("these are all the required keys");
        Self {
            level,
            report: Report::default(),
            guesses: Guesses::default(),
            links: links::Links::default(),
            sources: Vec::new(),
            ids: BTreeSet::new(),
            given: BTreeSet::new(),
            counts: BTreeMap::new(),
        }
    }

    /// A name can mislead, so the report says which were taken for the things that matter most.
    fn name_sources<'a>(&mut self, lead: &str, things: impl IntoIterator<Item = &'a Thing<'a>>) {
        let nodes = things.into_iter().filter_map(|thing| thing.label.node.as_deref());
        name_any(&mut self.sources, lead, nodes);
    }

    /// Keeps ids that are made up from taking those that the map gives outright.
    fn reserve_given_ids(&mut self, scene: &Scene) {
        let ways = scene.drawing.ways.iter().map(|way| &*way.label);
        let labels = scene.things.iter().map(|thing| thing.label).chain(ways);
        self.ids.extend(labels.filter_map(|label| label.given.id.clone()));
    }

    /// The id that the map gives outright, unless a copy of the thing has taken it, or else a new one.
    fn id_or(&mut self, given: Option<&str>, name: &str, kind: &str) -> String {
        let Some(id) = given else { return self.id(name, kind) };
        let list = match kind {
            "marker" | "wake-point" | "enemy" => "things that a script can remove",
            "door" | "archway" | "window" => "openings",
            "stairs" | "ladder" | "vent" => "connectors",
            other => other,
        };
        if self.given.insert((list.into(), id.into())) { id.into() } else { self.id(id, kind) }
    }

    /// A new id: the map's name for a thing if it has one, or else its kind and a number.
    fn id(&mut self, name: &str, kind: &str) -> String {
        let own = slug(name);
        if !own.is_empty() && own != "player" && self.ids.insert(own.clone()) {
            return own;
        }
        // Which of several things of one name comes first is as unsure as their numbers.
        self.guesses.numbered.insert(own.clone());
        let stem = if own.is_empty() { kind.into() } else { own };
        let count = self.counts.entry(stem.clone()).or_default();
        loop {
            *count += 1;
            let id = format!("{stem}-{count}");
            if self.ids.insert(id.clone()) {
                self.guesses.numbered.insert(id.clone());
                return id;
            }
        }
    }
}

fn point(at: DVec2) -> Point {
    to_millimetres(at).to_array()
}

fn points(all: &[DVec2]) -> Vec<Point> {
    all.iter().copied().map(point).collect()
}

/// A name to show, if the map gave one.
fn shown(name: &str) -> Option<String> {
    Some(kept(name.trim())).filter(|name| !name.is_empty())
}
