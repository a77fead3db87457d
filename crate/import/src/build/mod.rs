//! Makes a level from one reading of a drawing.

mod cast;
mod closing;
mod cuts;
mod doors;
mod fittings;
mod floor;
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
mod starts;
mod structure;
mod summary;
mod unread;
mod waypoints;
mod write;

pub use scene::extent;

use crate::names::{kept, slug};
use crate::walls::{self, Reading, Trust};
use crate::{Import, Options, Refusal, Report};
use custodian_model::plane::to_millimetres;
use custodian_model::{Level, Point, Severity};
use glam::DVec2;
use scene::Scene;
use std::collections::{BTreeMap, BTreeSet};

/// The width of a body, and a little to spare.
const BODY: f64 = 0.76;

/// [`Refusal::WhichWalls`] says that other walls might do better.
pub fn build(reading: &Reading, options: &Options) -> Result<Import, Refusal> {
    let mut out = Output::new(&reading.drawing.name);
    out.report.assumed.extend(reading.assumed.map(String::from));
    let scene = Scene::new(reading, options, &mut out.report)?;
    let mut structure = structure::Structure::new(&scene, options, &mut out.report)?;
    let cuts = cuts::cuts(&structure);
    let rooms = merge::rooms(&structure, &cuts);
    let floor = plan::lay_out(&scene, &mut structure, rooms, &mut out)?;
    let start = judge::start(&scene, &structure, &floor, &mut out.report)?;
    cast::place(&scene, &floor, start, &mut out);
    fittings::place(&scene, &floor, start, &mut out);
    links::give_doors_their_keys(&mut out);
    summary::write(&scene, &floor, &mut out);
    check(&out.level)?;
    Ok(Import {
        level: out.level,
        report: out.report,
        scale: scene.scale,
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
    links: links::Links,
    ids: BTreeSet<String>,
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
            links: links::Links::default(),
            ids: BTreeSet::new(),
            counts: BTreeMap::new(),
        }
    }

    /// A new id: the map's name for a thing if it has one, or else its kind and a number.
    fn id(&mut self, name: &str, kind: &str) -> String {
        let own = slug(name);
        if !own.is_empty() && own != "player" && self.ids.insert(own.clone()) {
            return own;
        }
        let stem = if own.is_empty() { kind.into() } else { own };
        let count = self.counts.entry(stem.clone()).or_default();
        loop {
            *count += 1;
            let id = format!("{stem}-{count}");
            if self.ids.insert(id.clone()) {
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
