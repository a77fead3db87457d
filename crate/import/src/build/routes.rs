//! Rounds, from lines, polygons and rows of waypoints, and who walks each.

use super::cast::enemies;
use super::floors::Floors;
use super::scene::{Scene, Thing};
use super::waypoints::Waypoints;
use super::{Output, point};
use crate::drawing::Spot;
use crate::limits::MAX_ROUTE_POINTS;
use crate::names::{Role, has_word, slug};
use crate::properties::keys;
use crate::report::{count_any, name_any};
use crate::shape::Shape;
use custodian_model::limits::{MAX_MACHINES, MAX_PAUSE, MAX_PLACES, MAX_POINTS};
use custodian_model::plane::{Segment, area};
use custodian_model::{Route, ascending, clipped};
use std::collections::BTreeSet;

/// A machine that names no route takes one that passes this near, in metres.
const NEAR: f64 = 3.0;

pub struct Round {
    pub id: String,
    /// What the map calls it: a name, and an object's id.
    aliases: [String; 2],
    pub stops: Vec<Spot>,
    pub is_players: bool,
    is_taken: bool,
}

impl Round {
    fn distance(&self, from: Spot) -> f64 {
        let legs = self.stops.iter().zip(self.stops.iter().cycle().skip(1));
        let nearest = legs.map(|(a, b)| a.moved_to(Segment::new(a.at, b.at).nearest(from.at)));
        nearest.map(|spot| spot.distance(from)).fold(f64::MAX, f64::min)
    }
}

pub struct Rounds<'a> {
    floors: &'a Floors,
    pub all: Vec<Round>,
    waypoints: Waypoints<'a>,
    /// How many points have been tried, and how many of those were off the floor.
    tried: usize,
    adrift: usize,
    /// Points past a limit.
    extra: usize,
    /// Routes that machines name, and the map does not have.
    unknown: Vec<String>,
}

impl<'a> Rounds<'a> {
    pub fn new(scene: &'a Scene, floors: &'a Floors, out: &mut Output) -> Self {
        let waypoints = Waypoints::new(scene);
        let walked = enemies(scene).take(MAX_MACHINES).flat_map(|enemy| waypoints.of(enemy));
        let claimed: BTreeSet<&str> = walked.map(|(id, _)| id).collect();
        let mut rounds = Self {
            floors,
            all: Vec::new(),
            waypoints,
            tried: 0,
            adrift: 0,
            extra: 0,
            unknown: Vec::new(),
        };
        let is_line = |it: &&Thing| match &it.shape {
            Shape::Line(_) => true,
            Shape::Area(ring) => {
                !it.is_called("waypoint point node")
                    && it.label.path.is_empty()
                    && area(ring).abs() > 2.0 * scene.scale * scene.scale
            }
            Shape::Point(_) => false,
        };
        let (lines, mut stops): (Vec<&Thing>, Vec<&Thing>) = scene
            .all(Role::Route)
            .filter(|it| !claimed.contains(it.label.id.as_str()))
            .partition(is_line);
        for thing in lines {
            rounds.add(thing.name(), thing, drawn_stops(thing), out);
        }
        for thing in stops.extract_if(.., |it| !it.label.path.is_empty()) {
            rounds.add(thing.name(), thing, own_path(scene, thing), out);
        }
        stops.sort_by_cached_key(|it| (round_name(it).to_owned(), order(it)));
        for row in stops.chunk_by(|a, b| round_name(a) == round_name(b)) {
            rounds.add(round_name(row[0]), row[0], row.iter().map(|it| it.spot()).collect(), out);
        }
        rounds
    }

    fn add(
        &mut self,
        name: &str,
        thing: &Thing,
        drawn: Vec<Spot>,
        out: &mut Output,
    ) -> Option<String> {
        let room = if self.all.len() < MAX_PLACES { MAX_ROUTE_POINTS - self.tried } else { 0 };
        let tried = drawn.len().min(room).min(MAX_POINTS);
        let is_route = thing.role == Role::Route;
        let given = is_route.then_some(&thing.label.given);
        let pause = |place| given.and_then(|it| it.pauses.get(place).copied());
        let settled = drawn[..tried].iter().enumerate().filter_map(|(place, spot)| {
            Some((self.floors.settle_thing(thing.label, *spot, 1.5)?, pause(place)))
        });
        let mut stops: Vec<(Spot, Option<f64>)> = settled.collect();
        self.tried += tried;
        self.adrift += tried - stops.len();
        self.extra += drawn.len() - tried;
        stops.dedup();
        if stops.len() > 1 && stops.first() == stops.last() {
            stops.pop();
        }
        let pauses = stops.iter().map_while(|stop| Some(stop.1?.clamp(0.0, MAX_PAUSE))).collect();
        let stops: Vec<Spot> = stops.into_iter().map(|(spot, _)| spot).collect();
        let first = *stops.first()?;
        let climbs = stops.iter().any(|spot| spot.storey != first.storey);
        let storeys = stops.iter().filter(|_| climbs).filter_map(|spot| self.floors.key(*spot));
        let id = out.id_or(given.and_then(|it| it.id.as_deref()), name, "route");
        out.level.routes.push(Route {
            id: id.clone(),
            points: stops.iter().map(|spot| point(spot.at)).collect(),
            pauses,
            storey: self.floors.key(first),
            storeys: storeys.collect(),
        });
        let (aliases, is_players) =
            ([slug(name), slug(&thing.label.id)], has_word(name, "player bot"));
        self.all.push(Round { id: id.clone(), aliases, stops, is_players, is_taken: is_players });
        Some(id)
    }

    /// The route that a machine carries, lists the waypoints of, or names.
    pub fn own(&mut self, scene: &Scene, thing: &Thing, out: &mut Output) -> Option<String> {
        let drawn = match thing.label.path.is_empty() {
            true => self.waypoints.of(thing).into_iter().map(|(_, at)| at).collect(),
            false => own_path(scene, thing),
        };
        let round = if drawn.is_empty() {
            self.named_by(thing)?
        } else {
            // A waypoint that it refers to may be in another level.
            let listed = thing.label.properties.list(keys::ROUTE).len();
            self.adrift += listed.saturating_sub(drawn.len());
            self.add("", thing, drawn, out)?;
            self.all.last_mut()?
        };
        round.is_taken = true;
        Some(round.id.clone())
    }

    /// The one that the player's start names, or else one that is called the player's.
    pub fn players(&mut self, start: Option<&Thing>) -> Option<String> {
        if let Some(round) = start.and_then(|thing| self.named_by(thing)) {
            round.is_taken = true;
            return Some(round.id.clone());
        }
        self.all.iter().find(|round| round.is_players).map(|round| round.id.clone())
    }

    fn named_by(&mut self, thing: &Thing) -> Option<&mut Round> {
        // Tiled writes a reference to nothing as 0.
        let name = thing.label.properties.get(keys::ROUTE).filter(|name| *name != "0")?;
        let alias = Some(slug(name)).filter(|alias| !alias.is_empty())?;
        let round = self.all.iter_mut().find(|round| round.aliases.contains(&alias));
        if round.is_none() {
            self.unknown.push(clipped(name, 60));
        }
        round
    }

    /// Gives each route that no one walks to the nearest machine that has none. `idle` has the
    /// place in the level, and on the floor, of each machine that may take one.
    pub fn share_out(&mut self, idle: &[(usize, Spot)], out: &mut Output) {
        let machines = &mut out.level.machines;
        let free = self.all.iter().filter(|it| !it.is_taken).count();
        let reach = if idle.len() <= free { f64::MAX } else { NEAR };
        let mut pairs = Vec::new();
        for (r, round) in self.all.iter().enumerate().filter(|(_, it)| !it.is_taken) {
            for (m, spot) in idle {
                pairs.push((round.distance(*spot), r, *m, *spot));
            }
        }
        pairs.sort_by_cached_key(|it| ascending(it.0));
        let mut given = 0;
        for (_, r, m, spot) in pairs.into_iter().filter(|pair| pair.0 <= reach) {
            let (round, machine) = (&mut self.all[r], &mut machines[m]);
            let is_free = !round.is_taken && machine.route.is_none();
            if is_free && self.floors.connects(spot, round.stops[0]) {
                round.is_taken = true;
                machine.route = Some(round.id.clone());
                given += 1;
            }
        }
        let report = &mut out.report;
        count_any(&mut report.assumed, given, "machine", "named no route, and took the nearest");
        count_any(&mut report.left_out, self.adrift, "route point", "off the floor");
        count_any(&mut report.left_out, self.extra, "route point", "past the limits on routes");
        let lead = "Routes that machines name, and the map does not have:";
        name_any(&mut report.left_out, lead, self.unknown.iter().map(String::as_str));
    }
}

/// A path that is kept with a thing starts where the thing stands.
fn own_path(scene: &Scene, thing: &Thing) -> Vec<Spot> {
    let path = thing.label.path.iter().map(|at| thing.spot().moved_to(scene.metres(*at)));
    [thing.spot()].into_iter().chain(path).collect()
}

/// The points of a route that is drawn as a line or a polygon.
fn drawn_stops(route: &Thing) -> Vec<Spot> {
    let storey =
        |place: usize| route.label.storeys.get(place).copied().unwrap_or(route.group.storey);
    let points = route.shape.points().iter().enumerate();
    points.map(|(place, at)| Spot { storey: storey(place), at: *at }).collect()
}

/// Waypoints are one round if they name the same one, or differ only in the number at their end.
fn round_name<'a>(stop: &'a Thing) -> &'a str {
    let stem = stop
        .name()
        .trim_end_matches(|c: char| c.is_ascii_digit())
        .trim_end_matches([' ', '_', '-']);
    let given = stop.label.properties.get(keys::ROUTE);
    given.or(Some(stem).filter(|it| !it.is_empty())).unwrap_or(&stop.group.layer)
}

fn order(stop: &Thing) -> i64 {
    let digits =
        stop.name().rsplit(|c: char| !c.is_ascii_digit()).next().and_then(|it| it.parse().ok());
    stop.label.properties.number(keys::ORDER).map(|it| it as i64).or(digits).unwrap_or(0)
}
