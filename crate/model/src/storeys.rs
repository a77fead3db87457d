//! Storeys, the connectors between them, and which storey each thing of a level is on.

use crate::form::Hint;
use crate::{Entrant, Level, Point, Route, StoreyId};

pub(crate) const NAMES_A_STOREY: Hint = Hint::Names { list: "storeys", by: "id" };

object! {
    /// One floor of the building.
    pub struct Storey {
        /// What scripts and traces call it.
        pub id: String,
        /// What the page calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// The height of its floor, in metres.
        #[key(hint = Hint::Range { min: -1000.0, max: 1000.0, step: 0.5, unit: "m" })]
        pub elevation: f64,
    }
}

object! {
    /// A way between two places, which may be on different storeys. It takes up no floor.
    pub struct Connector {
        /// What scripts and traces call it.
        pub id: String,
        /// What the page calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// Nobody sees into a vent, or out of it.
        #[serde(default)]
        pub kind: ConnectorKind,
        /// The place on the floor at which one end is entered.
        pub from: Point,
        /// The storey of that end. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub from_storey: Option<String>,
        /// The place on the floor at which the other end is entered.
        pub to: Point,
        /// The storey of the other end. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub to_storey: Option<String>,
        /// Who never enters. Without it, a vent is closed to all but Custodians.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub closed_to: Option<Vec<Entrant>>,
    }
}

named! {
    #[derive(Default)]
    ConnectorKind {
        #[default]
        Stairs = "stairs",
        Ladder = "ladder",
        /// Nobody sees into it, or out of it.
        Vent = "vent",
    }
}

impl Connector {
    pub fn is_closed_to(&self, who: Entrant) -> bool {
        match &self.closed_to {
            Some(closed_to) => closed_to.contains(&who),
            None => self.kind == ConnectorKind::Vent && who != Entrant::Custodian,
        }
    }

    /// Its `from` and then its `to`, each with its storey.
    pub fn ends(&self) -> [(Point, Option<&str>); 2] {
        [(self.from, self.from_storey.as_deref()), (self.to, self.to_storey.as_deref())]
    }
}

impl Route {
    /// The storey of one of its points.
    pub fn storey_of(&self, point: usize) -> Option<&str> {
        self.storeys.get(point).or(self.storey.as_ref()).map(String::as_str)
    }
}

/// Calls a macro with the lists whose items have an `at` and a `storey`.
macro_rules! with_lists_of_places {
    ($each:ident) => {
        $each!(markers, wake_points, stations, lockers, items, exits, props, machines)
    };
}

impl Level {
    /// A level that lists no storey has one.
    pub fn storey_count(&self) -> usize {
        self.storeys.len().max(1)
    }

    pub fn storey_id(&self, id: &str) -> Option<StoreyId> {
        self.storeys.iter().position(|storey| storey.id == id).map(StoreyId::new)
    }

    /// The storey that a `storey` key means.
    pub fn storey_of(&self, key: Option<&str>) -> StoreyId {
        storey_among(&self.storeys, key)
    }

    pub fn elevation(&self, storey: StoreyId) -> f64 {
        self.storeys.get(storey.index()).map_or(0.0, |storey| storey.elevation)
    }

    /// Visits every point of the plan, with its storey. The points of beats' actions are not among them.
    pub fn for_each_point(&mut self, mut visit: impl FnMut(StoreyId, &mut Point)) {
        let storeys = &self.storeys;
        let mut visit = |key: Option<&str>, points: &mut [Point]| {
            let storey = storey_among(storeys, key);
            for point in points {
                visit(storey, point);
            }
        };
        let one = std::slice::from_mut;
        for room in &mut self.rooms {
            visit(room.storey.as_deref(), &mut room.polygon);
        }
        for wall in &mut self.walls {
            visit(wall.storey.as_deref(), &mut wall.points);
        }
        for obstacle in &mut self.obstacles {
            visit(obstacle.storey.as_deref(), &mut obstacle.polygon);
        }
        for opening in &mut self.openings {
            visit(opening.storey.as_deref(), one(&mut opening.from));
            visit(opening.storey.as_deref(), one(&mut opening.to));
        }
        for connector in &mut self.connectors {
            visit(connector.from_storey.as_deref(), one(&mut connector.from));
            visit(connector.to_storey.as_deref(), one(&mut connector.to));
        }
        for route in &mut self.routes {
            for index in 0..route.points.len() {
                let key = route.storey_of(index).map(str::to_owned);
                visit(key.as_deref(), &mut route.points[index..=index]);
            }
        }
        macro_rules! places {
            ($($list:ident),+) => {$(
                for item in &mut self.$list {
                    visit(item.storey.as_deref(), one(&mut item.at));
                }
            )+};
        }
        with_lists_of_places!(places);
        visit(self.player.storey.as_deref(), one(&mut self.player.at));
    }

    /// The facing of all that has one, in degrees. Beats' actions are not among them.
    pub fn facings_mut(&mut self) -> Vec<&mut f64> {
        let mut facings = vec![&mut self.player.facing];
        macro_rules! add {
            ($($list:ident),+) => {$(
                facings.extend(self.$list.iter_mut().map(|it| &mut it.facing));
            )+};
        }
        add!(markers, wake_points, stations, lockers, props, machines);
        facings
    }

    /// Every storey that the plan names, with the path of the key. Beats' actions are not among them.
    pub(crate) fn named_storeys(&self) -> Vec<(String, &str)> {
        let mut named = Vec::new();
        macro_rules! keys {
            ($key:ident in $($list:ident),+) => {$(
                for (i, item) in self.$list.iter().enumerate() {
                    if let Some(id) = item.$key.as_deref() {
                        named.push((format!("{}/{i}/{}", stringify!($list), stringify!($key)), id));
                    }
                }
            )+};
            ($($list:ident),+) => { keys!(storey in $($list),+) };
        }
        keys!(rooms, openings, walls, obstacles, routes);
        with_lists_of_places!(keys);
        keys!(from_storey in connectors);
        keys!(to_storey in connectors);
        for (i, route) in self.routes.iter().enumerate() {
            for (j, id) in route.storeys.iter().enumerate() {
                named.push((format!("routes/{i}/storeys/{j}"), id));
            }
        }
        named.extend(self.player.storey.as_deref().map(|id| ("player/storey".into(), id)));
        named
    }
}

pub(crate) fn storey_among(storeys: &[Storey], key: Option<&str>) -> StoreyId {
    let found = key.and_then(|id| storeys.iter().position(|storey| storey.id == id));
    StoreyId::new(found.unwrap_or(0))
}
