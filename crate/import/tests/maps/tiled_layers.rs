//! Tiled's hidden layers, its nested properties and its references between objects.

use crate::support::*;
use custodian_model::DoorState;
use serde_json::json;

fn hidden(xml: &str) -> String {
    xml.replacen(" name=", " visible='0' name=", 1)
}

#[test]
fn hidden_collision_and_spawns_are_used_and_reported() {
    let picture = layer("Walls", &sealed_rooms());
    let logic = layer("Collision", TWO_ROOMS) + &objects("Spawns", &point("player", [2.5, 2.5]));
    let expected = level(&tmx(11, 5, &logic));
    let one_by_one = hidden(&logic).replace("<objectgroup", "<objectgroup visible='0'");
    for logic in [one_by_one, hidden(&format!("<group name='Logic'>{logic}</group>"))] {
        let import = imported(&tmx(11, 5, &(picture.clone() + &logic)));
        assert_eq!(import.level, expected);
        assert_says(&import.report.assumed, "used all the same: `Collision` and `Spawns`");
    }
}

#[test]
fn a_hidden_storey_goes_whole_with_its_own_hidden_collision() {
    let storey = |name: &str, picture: &str, things: &str| {
        let layers =
            layer("Floor", &TWO_ROOMS.replace('.', "2")) + &hidden(&layer("Collision", picture));
        format!("<group name='{name}'>{layers}{}</group>", objects("Things", things))
    };
    let upstairs = hidden(&storey("Upstairs", &sealed_rooms(), &point("guard", [3.0, 3.0])));
    let import = imported(&tmx(11, 5, &(storey("Ground floor", TWO_ROOMS, "") + &upstairs)));
    assert_eq!(import.level, level(&two_rooms("")));
    assert_says(&import.report.left_out, "`Upstairs/Collision`");
}

#[test]
fn a_hidden_draft_of_the_walls_is_set_aside_unless_there_are_no_others() {
    let draft = hidden(&layer("Old walls", &sealed_rooms()));
    assert_eq!(level(&two_rooms(&draft)), level(&two_rooms("")));
    assert_eq!(level(&tmx(11, 5, &hidden(&layer("Walls", TWO_ROOMS)))), level(&two_rooms("")));
}

#[test]
fn json_has_classes_and_lists_too() {
    let item = |value| json!({ "type": "string", "value": value });
    let lock =
        json!({ "name": "settings", "type": "class", "value": { "latch": { "locked": true } } });
    let tags =
        json!({ "name": "tags", "type": "list", "value": [item("very dark"), item("damp")] });
    let defaults = json!({ "name": "mood", "type": "class", "value": {} });
    let objects = json!([
        { "name": "door", "x": 55, "y": 25, "properties": [lock] },
        { "name": "marker", "x": 20, "y": 20, "properties": [tags, defaults] },
    ]);
    let walls = json!({ "name": "Walls", "width": 11, "height": 5, "data": cells(TWO_ROOMS).2 });
    let layers = json!([walls, { "objects": objects }]);
    let map =
        json!({ "width": 11, "height": 5, "tilewidth": 10, "tileheight": 10, "layers": layers });
    let import = imported(&map.to_string());
    assert_eq!(import.level.openings[0].state, DoorState::Locked);
    assert_eq!(import.level.markers[0].tags, ["very dark", "damp"]);
    assert_eq!(import.report.left_out, ["Properties that were not read: `mood`"]);
}

#[test]
fn a_layers_properties_hold_for_its_objects() {
    let doors = objects("Doors", &(property("locked", "true") + &point("", [5.5, 2.5])));
    assert_eq!(level(&two_rooms(&doors)).openings[0].state, DoorState::Locked);
}

#[test]
fn a_route_may_be_a_list_or_a_chain_of_objects() {
    let stop = |id, x, next| {
        format!(
            "<object id='{id}' name='waypoint' x='{x}' y='15'>{}</object>",
            property("next", next)
        )
    };
    let stops = [stop(1, 20, "3"), stop(2, 30, "1"), stop(3, 40, "2")].concat();
    let items = "<item type='object' value='1'/><item type='object' value='3'/><item type='object' value='2'/>";
    let list =
        format!("<properties><property name='patrol' type='list'>{items}</property></properties>");
    for patrol in [list, property("patrol", "1")] {
        let guard = format!("<object id='4' name='guard' x='80' y='30'>{patrol}</object>");
        let level = level(&two_rooms(&objects("All", &(guard + &stops))));
        assert_eq!(level.routes[0].points, [[2.0, 1.5], [4.0, 1.5], [3.0, 1.5]]);
        assert_eq!((level.routes.len(), level.machines[0].route.is_some()), (1, true));
    }
}

#[test]
fn things_that_are_painted_side_by_side_are_each_one() {
    let tileset = "<tileset firstgid='1'><tile id='1' class='coin'/></tileset>";
    let coins = layer("Extras", "........... .222....... ........... ........... ...........");
    let items = level(&two_rooms(&(coins + tileset))).items;
    assert_eq!(Vec::from_iter(items.iter().map(|it| it.at[0])), [1.5, 2.5, 3.5]);
}

#[test]
fn hidden_walls_are_no_draft_for_a_fence_or_a_few_posts() {
    let walls = hidden(&layer("Walls", TWO_ROOMS));
    let one_tile = "........... ........... ........2.. ........... ...........";
    let tree = "<tileset firstgid='1'><tile id='1'><objectgroup><object width='10' height='10'/></objectgroup></tile></tileset>";
    let named = |name| {
        objects("Things", &format!("<object name='{name}' x='20' y='20' width='5' height='5'/>"))
    };
    for shown in [named("fence"), named("block"), layer("Trees", one_tile) + tree] {
        let level = level(&tmx(11, 5, &(walls.clone() + &shown)));
        assert_eq!(floor_extent(&level), [[1.0, 1.0], [10.0, 4.0]], "{shown}");
    }
    assert!(!is_floor(&level(&two_rooms(&hidden(&layer("Obstacles", one_tile)))), [8.5, 2.5]));
}
