//! Connectors, routes, and all that only has a place.

use super::flight::Flight;
use super::node::Node;
use custodian_model::plane::degrees_of;
use custodian_model::{Connector, Level, Route, StoreyId};
use glam::DVec2;
use serde_json::Value;

/// Each list of a level, and the word that its nodes' names start with. With none, it is their `kind`.
const PLACES: [(&str, Option<&str>); 7] = [
    ("markers", Some("Marker")),
    ("wake_points", Some("Wake")),
    ("stations", Some("Station")),
    ("items", Some("Item")),
    ("exits", Some("Exit")),
    ("props", None),
    ("machines", None),
];

/// Those of one storey. A connector or a route belongs to the storey on which it starts.
pub fn nodes(level: &Level, written: &Value, storey: StoreyId, flights: &[Flight]) -> Vec<Node> {
    let is_here = |key: Option<&str>| level.storey_of(key) == storey;
    let mut nodes = Vec::new();
    for (index, connector) in level.connectors.iter().enumerate() {
        if is_here(connector.from_storey.as_deref()) {
            let mut node = connector_node(level, connector, &written["connectors"][index]);
            node.mesh = flights[index].mesh(level.elevation(storey));
            nodes.push(node);
        }
    }
    for (index, route) in level.routes.iter().enumerate() {
        if is_here(route.storey_of(0)) {
            nodes.push(route_node(level, route, &written["routes"][index]));
        }
    }
    for (list, word) in PLACES {
        for thing in written[list].as_array().into_iter().flatten() {
            if is_here(thing["storey"].as_str()) {
                nodes.push(Node::of(word.or(thing["kind"].as_str()).unwrap_or(list), thing));
            }
        }
    }
    if is_here(level.player.storey.as_deref()) {
        nodes.push(Node::of("Player", &written["player"]));
    }
    nodes
}

fn connector_node(level: &Level, connector: &Connector, written: &Value) -> Node {
    let mut node = Node::of(connector.kind.name(), written);
    node.at = connector.from.into();
    node.facing = degrees_of(DVec2::from(connector.to) - node.at);
    for (at, storey) in connector.ends() {
        node.add_point(at.into(), rise(level, connector.from_storey.as_deref(), storey));
    }
    node
}

fn route_node(level: &Level, route: &Route, written: &Value) -> Node {
    let mut node = Node::of("Route", written);
    node.at = route.points.first().copied().unwrap_or_default().into();
    for (index, at) in route.points.iter().enumerate() {
        node.add_point((*at).into(), rise(level, route.storey_of(0), route.storey_of(index)));
    }
    node
}

fn rise(level: &Level, from: Option<&str>, to: Option<&str>) -> f64 {
    level.elevation(level.storey_of(to)) - level.elevation(level.storey_of(from))
}
