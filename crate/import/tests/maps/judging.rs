//! The player, the machines and the wake points end up on one floor, inside the walls.

use crate::support::*;
use custodian_model::DoorState;

const WEST: [f64; 2] = [2.5, 2.5];
const EAST: [f64; 2] = [8.5, 2.5];
const INSIDE: [[f64; 2]; 2] = [[1.0, 1.0], [10.0, 4.0]];

fn player_and_guard() -> String {
    objects("Cast", &(point("player", WEST) + &point("guard", EAST)))
}

/// A picture in the corner of a canvas of 30 by 30.
fn on_canvas(picture: &str) -> String {
    let rows = picture.split_whitespace().chain(std::iter::repeat(""));
    rows.take(30).map(|row| format!("{row:.<30}\n")).collect()
}

#[test]
fn a_guess_that_cuts_the_cast_apart_gives_way_to_the_next() {
    let plug = "........... ........... .....#..... ........... ...........";
    let collision = layer("Collision", TWO_ROOMS);
    let hidden = layer("Blockers", plug).replace("<layer", "<layer visible='0'");
    let floor = layer("Floor", "........... .####.####. .####.####. .####.####. ...........");
    let expected = level(&tmx(11, 5, &(collision.clone() + &player_and_guard())));
    for (more, said) in [
        (layer("Wall faces", plug), "Painted walls would break the level up"),
        (hidden, "Hidden walls would break the level up"),
        (floor, "The painted floor does not join the level up"),
    ] {
        let import =
            imported(&tmx(11, 5, &[collision.as_str(), &more, &player_and_guard()].concat()));
        assert_eq!(
            (&import.level, import.walls),
            (&expected, vec!["Collision".to_owned()]),
            "{said}"
        );
        assert_says(&import.report.assumed, said);
    }
}

#[test]
fn a_layer_of_walls_with_floor_in_it_falls_back_on_the_tiles_that_say_so() {
    let tileset = "<tileset firstgid='1'><tile id='0' class='wall'/></tileset>";
    let filled = layer("Walls", &TWO_ROOMS.replace('.', "2"));
    assert_eq!(level(&tmx(11, 5, &(filled.clone() + tileset))), level(&two_rooms("")));
    let unsaid = read(&tmx(11, 5, &filled), &[]);
    assert_eq!(question(&unsaid), "the walls leave no floor");
    assert!(unsaid.choices().iter().any(|choice| choice.name == "Walls:1"));
}

#[test]
fn if_no_guess_holds_it_asks_and_the_answer_leaves_out_what_is_sealed_off() {
    // Without the painted walls all would be joined up, but only by having no walls at all.
    let post = objects("Collision", "<object x='15' y='15' width='2' height='2'/>");
    let map =
        read(&tmx(11, 5, &(layer("Walls", &sealed_rooms()) + &post + &player_and_guard())), &[]);
    assert!(question(&map).contains("cut the player off from 1 of 1 enemies"));
    let import = import(&map, &walls(&["Walls"]));
    assert_says(&import.report.left_out, "sealed off from the player: `guard` at (8.5, 2.5)");
    assert!(cast(&import.level).iter().all(|at| at[0] < 5.0));
}

#[test]
fn a_start_deep_in_the_walls_is_a_reason_to_ask() {
    let rock = layer("Walls", &"....############### ".repeat(9));
    let map = tmx(19, 9, &(rock + &objects("Cast", &point("player", [14.0, 5.0]))));
    assert!(question(&read(&map, &[])).contains("no floor at the player's start"));
}

#[test]
fn a_few_that_are_sealed_off_are_left_out_and_named() {
    let west = point("player", WEST) + &point("guard", [3.5, 1.5]) + &point("guard", [3.5, 3.5]);
    let east = point("boss", EAST) + &point("checkpoint", [7.5, 1.5]);
    let import = imported(&tmx(
        11,
        5,
        &(layer("Walls", &sealed_rooms()) + &objects("All", &(west + &east))),
    ));
    assert_eq!(import.level.machines.len(), 2);
    assert!(cast(&import.level).iter().all(|at| at[0] < 5.0));
    assert_says(&import.report.left_out, "1 enemy spawn sealed off from the player: `boss`");
    assert_says(&import.report.left_out, "1 wake point sealed off");
}

#[test]
fn the_player_starts_where_the_enemies_are() {
    let sealed = layer("Walls", &sealed_rooms());
    let starts = point("start", WEST) + &point("start", [7.0, 2.5]);
    for (starts, guard) in [(starts.as_str(), EAST), ("", EAST), ("", WEST)] {
        let all = objects("All", &(point("guard", guard) + starts));
        let level = level(&tmx(11, 5, &(sealed.clone() + &all)));
        assert_eq!(level.machines[0].id, "guard");
        assert!(
            cast(&level).iter().all(|at| (at[0] < 5.0) == (guard == WEST)),
            "{:?}",
            cast(&level)
        );
    }
}

#[test]
fn a_locked_door_connects_but_nothing_is_added_behind_it() {
    let door = format!("<object name='door' x='55' y='25'>{}</object>", property("locked", "true"));
    let guarded = level(&two_rooms(&(objects("Doors", &door) + &player_and_guard())));
    assert_eq!((guarded.openings[0].state, guarded.machines[0].at), (DoorState::Locked, EAST));
    let bare = level(&two_rooms(&objects("All", &(door + &point("player", WEST)))));
    assert!(cast(&bare).iter().all(|at| at[0] < 5.0));
}

#[test]
fn furniture_can_seal_a_room_too() {
    let all = "<object name='shelf' x='48' y='15' width='14' height='20'/>".to_owned()
        + &point("player", WEST);
    let level = level(&two_rooms(&objects("All", &all)));
    assert!(level.machines.len() == 1 && cast(&level).iter().all(|at| at[0] < 5.0));
}

#[test]
fn blank_canvas_is_left_out_even_if_a_doorway_leads_to_it() {
    let with_entrance = TWO_ROOMS.replace("#.........#", "#..........");
    for picture in [TWO_ROOMS, &with_entrance] {
        let level = level(&tmx(30, 30, &layer("Walls", &on_canvas(picture))));
        let [min, max] = floor_extent(&level);
        assert!(min == INSIDE[0] && max[0] <= 11.0 && max[1] == 4.0, "{min:?} {max:?}");
        assert!(!warnings(&level).contains("archway"), "{}", warnings(&level));
    }
    let parked = objects("Cast", &point("player", [25.0, 25.0]));
    let import = imported(&tmx(30, 30, &(layer("Walls", &on_canvas(TWO_ROOMS)) + &parked)));
    assert_eq!(floor_extent(&import.level), INSIDE);
    assert_says(&import.report.assumed, "start is off the floor");
}

#[test]
fn decoration_that_is_sprinkled_over_the_canvas_makes_no_ground() {
    let sprinkled = on_canvas("").replace(".....", "#....");
    let decoration = ["Leaves", "Stones", "Stars"].map(|name| layer(name, &sprinkled)).concat();
    let level = level(&tmx(30, 30, &(layer("Walls", &on_canvas(TWO_ROOMS)) + &decoration)));
    assert_eq!(floor_extent(&level), INSIDE);
}

#[test]
fn the_slot_between_two_wings_is_canvas_too() {
    let wings = "#####..##### ".to_owned() + &"#...#..#...# ".repeat(8);
    let picture = "............ ".to_owned() + &wings + "#...####...# #..........# ############";
    let level = level(&tmx(30, 30, &layer("Walls", &on_canvas(&picture))));
    assert!(is_floor(&level, [2.5, 5.5]) && !is_floor(&level, [6.0, 5.5]));
}

#[test]
fn ground_outside_is_kept_if_it_is_painted_or_used() {
    let walls = layer("Walls", &on_canvas(&TWO_ROOMS.replace("#.........#", "#..........")));
    let grass = layer("Grass", &on_canvas("").replace('.', "2"));
    let visitor = |name| objects("Cast", &point(name, [25.0, 25.0]));
    for more in [grass, visitor("player"), visitor("exit")] {
        assert!(is_floor(&level(&tmx(30, 30, &(walls.clone() + &more))), [20.0, 20.0]), "{more}");
    }
}

#[test]
fn what_is_added_stays_out_of_the_yard_unless_the_walls_are_all_over_it() {
    let house = on_canvas(&TWO_ROOMS.replace("#.........#", "#.........."));
    let rest =
        layer("Grass", &on_canvas("").replace('.', "2")) + &objects("Cast", &point("player", WEST));
    let goes_out = |picture: &str| {
        cast(&level(&tmx(30, 30, &(layer("Walls", picture) + &rest)))).iter().any(|at| at[1] > 5.0)
    };
    assert!(!goes_out(&house));
    assert!(goes_out(&house.replace(&".".repeat(30), &format!("{:.>30}", "#...."))));
}

#[test]
fn a_wall_just_beyond_the_maps_edge_still_closes_a_room() {
    let walls = [[30, 0, 10, 60], [0, 0, 200, 10], [160, 0, 10, 60], [30, 60, 140, 10]];
    let walls =
        walls.map(|[x, y, w, h]| format!("<object x='{x}' y='{y}' width='{w}' height='{h}'/>"));
    let level = level(&tmx(20, 6, &objects("Walls", &walls.concat())));
    assert_eq!(floor_extent(&level), [[4.0, 1.0], [16.0, 6.0]]);
}

#[test]
fn a_named_thing_in_the_players_layer_yields_to_a_start_and_is_otherwise_reported() {
    let bicycle = objects("Player", &point("bicycle", [8.5, 2.5]));
    let start = objects("Things", &point("start", [2.5, 2.5]));
    assert_eq!(level(&two_rooms(&(bicycle.clone() + &start))).player.at, [2.5, 2.5]);
    let alone = imported(&two_rooms(&bicycle));
    assert_eq!(alone.level.player.at, [8.5, 2.5]);
    assert_says(&alone.report.assumed, "starts at `bicycle`");
}

#[test]
fn a_lone_block_or_a_backdrop_does_not_settle_what_the_walls_are() {
    let block = objects("Things", "<object name='block' x='20' y='20' width='10' height='10'/>");
    for content in [layer("Buildings", TWO_ROOMS) + &block, layer("Background Walls", TWO_ROOMS)] {
        assert_eq!(question(&read(&tmx(11, 5, &content), &[])), "no name says what the walls are");
    }
    let map = read(&tmx(11, 5, &layer("Background Walls", TWO_ROOMS)), &[]);
    assert_eq!(
        import(&map, &walls(&["Background Walls"])).level.rooms,
        level(&two_rooms("")).rooms
    );
}
