//! Anything that a level holds, in one shape: its points, and its other fields as a file has them.

use custodian_model::plane::{Segment, area, as_facing, contains, edges, to_millimetres};
use custodian_model::{form, named};
use custodian_space::polygon::{self, Overlap};
use glam::{DVec2, Vec2};
use serde_json::{Map, Value, json};

/// Points this close, in metres, are in one place.
pub const SAME: f64 = 0.003;

/// The keys that name the storeys of a connector's ends.
pub const STOREY_OF_END: [&str; 2] = ["from_storey", "to_storey"];

/// Names a piece for as long as it is being edited, whatever happens to its id.
pub type Key = u32;

named! {
    /// In the order of drawing, so that a later one lies over an earlier one.
    /// Its name is its key in a file.
    List as "PieceList" {
        Rooms = "rooms",
        Obstacles = "obstacles",
        Connectors = "connectors",
        Routes = "routes",
        Walls = "walls",
        Openings = "openings",
        Lockers = "lockers",
        Props = "props",
        Stations = "stations",
        WakePoints = "wake_points",
        Exits = "exits",
        Items = "items",
        Markers = "markers",
        Machines = "machines",
        Player = "player",
        Beats = "beats",
        Objectives = "objectives",
        Storeys = "storeys",
    }
}

/// What a piece's points draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Area,
    Line,
    Span,
    /// Two ends, which may be on different storeys.
    Link,
    Point,
    /// It has no points, and is not on the plan.
    Nothing,
}

impl List {
    pub fn noun(self) -> String {
        self.name().trim_end_matches('s').replace('_', " ")
    }

    pub(crate) fn figure(self) -> Figure {
        match self {
            Self::Rooms | Self::Obstacles => Figure::Area,
            Self::Walls | Self::Routes => Figure::Line,
            Self::Openings => Figure::Span,
            Self::Connectors => Figure::Link,
            Self::Beats | Self::Objectives | Self::Storeys => Figure::Nothing,
            _ => Figure::Point,
        }
    }

    pub(crate) fn is_on_the_plan(self) -> bool {
        self.figure() != Figure::Nothing
    }

    /// The keys that each of its pieces may have in a file.
    pub(crate) fn keys(self) -> &'static [form::Key] {
        let list = form::LEVEL.keys().iter().find(|key| key.name == self.name());
        list.expect("each list is a key of the level").form.keys()
    }

    /// The keys that say which storey one of its pieces is on.
    pub(crate) fn storey_keys(self) -> &'static [&'static str] {
        match self.figure() {
            Figure::Link => &STOREY_OF_END,
            Figure::Nothing => &[],
            _ => &["storey"],
        }
    }

    pub(crate) fn faces(self) -> bool {
        self.keys().iter().any(|key| key.name == "facing")
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Piece {
    pub key: Key,
    pub list: List,
    /// Empty only for a beat, an objective or a storey.
    pub points: Vec<DVec2>,
    pub fields: Map<String, Value>,
}

impl Piece {
    /// It gets its key, and a free id, when it joins a draft.
    pub fn new(list: List, points: Vec<DVec2>, fields: Value) -> Self {
        let fields = fields.as_object().cloned().unwrap_or_default();
        Self { key: 0, list, points: points.into_iter().map(to_millimetres).collect(), fields }
    }

    /// `None` if the value is not an item of that list.
    pub fn read(list: List, item: &Value) -> Option<Self> {
        let mut fields = item.as_object()?.clone();
        let mut take = |key| fields.shift_remove(key);
        let points = match list.figure() {
            Figure::Area => take("polygon")?,
            Figure::Line => take("points")?,
            Figure::Span | Figure::Link => json!([take("from")?, take("to")?]),
            Figure::Point => json!([take("at")?]),
            Figure::Nothing => return Some(Self { key: 0, list, points: Vec::new(), fields }),
        };
        let points: Vec<DVec2> = serde_json::from_value(points).ok()?;
        (!points.is_empty()).then_some(Self { key: 0, list, points, fields })
    }

    pub fn write(&self) -> Value {
        let mut item = Value::Object(self.fields.clone());
        match self.list.figure() {
            Figure::Area => item["polygon"] = json!(self.points),
            Figure::Line => item["points"] = json!(self.points),
            Figure::Span | Figure::Link => {
                item["from"] = json!(self.points[0]);
                item["to"] = json!(self.points[1]);
            }
            Figure::Point => item["at"] = json!(self.points[0]),
            Figure::Nothing => {}
        }
        item
    }

    pub fn text(&self, field: &str) -> Option<&str> {
        self.fields.get(field)?.as_str()
    }

    /// What a field holds that is one name or a list of them.
    pub fn names(&self, field: &str) -> Vec<&str> {
        match self.fields.get(field) {
            Some(Value::String(name)) => vec![name],
            Some(Value::Array(names)) => names.iter().filter_map(Value::as_str).collect(),
            _ => Vec::new(),
        }
    }

    /// Maps a field that holds one name or a list of them. `None` drops the name.
    pub fn map_names(&mut self, field: &str, to: impl Fn(&str) -> Option<String>) {
        let mapped = match self.fields.get(field) {
            Some(Value::String(name)) => to(name).into(),
            Some(Value::Array(names)) => names.iter().filter_map(|it| to(it.as_str()?)).collect(),
            _ => return,
        };
        self.set(field, mapped);
    }

    pub fn id(&self) -> &str {
        self.text("id").unwrap_or("player")
    }

    pub fn label(&self) -> &str {
        self.text("name").or(self.text("text")).unwrap_or(self.id())
    }

    /// The id that it gives for the storey of one of its points.
    pub fn storey(&self, point: usize) -> Option<&str> {
        match self.list {
            List::Connectors => self.text(STOREY_OF_END[point]),
            List::Routes => {
                let own = self.fields.get("storeys").and_then(|all| all[point].as_str());
                own.or(self.text("storey"))
            }
            _ => self.text("storey"),
        }
    }

    /// A storey's, in metres.
    pub fn elevation(&self) -> f64 {
        self.fields.get("elevation").and_then(Value::as_f64).unwrap_or(0.0)
    }

    pub fn is_door(&self) -> bool {
        self.list == List::Openings && self.text("kind").is_none_or(|kind| kind == "door")
    }

    pub fn is_usable_prop(&self) -> bool {
        self.list == List::Props && self.text("kind") != Some("tannoy")
    }

    pub fn is_dormant(&self) -> bool {
        self.fields.get("dormant").is_some_and(|dormant| *dormant == true)
    }

    /// With `null`, the field goes back to its default.
    pub fn set(&mut self, field: &str, value: Value) {
        match value {
            Value::Null => self.fields.shift_remove(field),
            value => self.fields.insert(field.into(), value),
        };
    }

    pub fn facing(&self) -> Option<f64> {
        self.list.faces().then(|| self.fields.get("facing").and_then(Value::as_f64).unwrap_or(0.0))
    }

    pub fn face(&mut self, degrees: f64) {
        if self.list.faces() {
            self.set("facing", json!(as_facing(degrees)));
        }
    }

    /// One for each point of a route.
    pub fn pauses(&self) -> Vec<f64> {
        let pause = |i| self.fields.get("pauses").and_then(|all| all[i].as_f64()).unwrap_or(0.0);
        (0..self.points.len()).filter(|_| self.list == List::Routes).map(pause).collect()
    }

    pub fn set_pauses(&mut self, mut pauses: Vec<f64>) {
        pauses.truncate(pauses.iter().rposition(|pause| *pause != 0.0).map_or(0, |last| last + 1));
        self.set("pauses", if pauses.is_empty() { Value::Null } else { json!(pauses) });
    }

    /// Edge `i` starts at point `i`.
    pub fn edges(&self) -> impl Iterator<Item = Segment> + '_ {
        let count =
            self.points.len().saturating_sub(usize::from(self.list.figure() != Figure::Area));
        edges(&self.points).take(count)
    }

    /// Whether an opening can be cut in its edges.
    pub fn is_walled(&self) -> bool {
        matches!(self.list, List::Rooms | List::Walls)
    }

    /// To its outline, or to its one point.
    pub fn distance(&self, to: DVec2) -> f64 {
        self.edges().map(|edge| edge.distance(to)).fold(self.points[0].distance(to), f64::min)
    }

    pub fn contains(&self, point: DVec2) -> bool {
        self.list.figure() == Figure::Area && contains(&self.points, point)
    }

    /// Whether it is a room, with the point inside it or on its walls.
    pub fn holds(&self, point: DVec2) -> bool {
        self.list == List::Rooms && (self.contains(point) || self.distance(point) < SAME)
    }

    /// How its outline lies to another's. Both must be areas.
    pub fn overlap(&self, other: &Self) -> Overlap {
        polygon::overlap(&as_baked(&self.points), &as_baked(&other.points))
    }

    /// In square metres.
    pub fn area(&self) -> f64 {
        if self.list.figure() == Figure::Area { area(&self.points).abs() } else { 0.0 }
    }

    /// A point to write its name at. For an area it is inside, however concave.
    pub fn heart(&self) -> DVec2 {
        if self.list.figure() != Figure::Area {
            return self.edges().next().map_or(self.points[0], Segment::middle);
        }
        let outline = as_baked(&self.points);
        let centre = polygon::centroid(&outline);
        if polygon::contains(&outline, centre) {
            return centre.as_dvec2();
        }
        let triangles = polygon::triangulate(&outline).into_iter();
        let largest = triangles.max_by(|a, b| polygon::area(a).total_cmp(&polygon::area(b)));
        largest.map_or(centre, |it| polygon::centroid(&it)).as_dvec2()
    }

    pub fn map_points(&mut self, to: impl Fn(DVec2) -> DVec2) {
        self.points.iter_mut().for_each(|point| *point = to_millimetres(to(*point)));
    }
}

/// In the 32-bit numbers that `custodian_space` works in.
fn as_baked(points: &[DVec2]) -> Vec<Vec2> {
    points.iter().map(|point| point.as_vec2()).collect()
}
