//! Tiles and tile objects lie where Tiled draws them.

use crate::support::*;
use custodian_model::Point;

/// The box around the only obstacle in a map of 10 by 10.
fn obstacle(map: &str) -> [Point; 2] {
    let obstacles = level(map).obstacles;
    assert_eq!(obstacles.len(), 1);
    extent(&obstacles[0].polygon)
}

/// A map with one tile, at (4, 4), which is solid all over.
fn painted(tileset: &str, offset: &str, [width, height]: [u32; 2]) -> String {
    let shape = format!("<objectgroup><object width='{width}' height='{height}'/></objectgroup>");
    let size = format!("tilewidth='{width}' tileheight='{height}'");
    let tileset = format!(
        "<tileset firstgid='1' {size} {tileset}>{offset}<tile id='0'>{shape}</tile></tileset>"
    );
    let rows = (0..10).map(|y| if y == 4 { "....#..... " } else { ".......... " });
    tmx(10, 10, &(tileset + &layer("Level", &rows.collect::<String>())))
}

#[test]
fn a_painted_tile_is_shifted_and_fitted_as_its_tileset_says() {
    let offset = "<tileoffset x='4' y='-2'/>";
    assert_eq!(obstacle(&painted("", offset, [10, 10])), [[4.4, 3.8], [5.4, 4.8]]);
    assert_eq!(obstacle(&painted("", "", [20, 10])), [[4.0, 4.0], [6.0, 5.0]]);
    let fitted = "tilerendersize='grid' fillmode='preserve-aspect-fit'";
    assert_eq!(obstacle(&painted(fitted, "", [20, 10])), [[4.0, 4.25], [5.0, 4.75]]);
    assert_eq!(obstacle(&painted(fitted, offset, [20, 20])), [[4.2, 3.9], [5.2, 4.9]]);
}

#[test]
fn a_tall_figure_stands_on_its_feet() {
    let figure = "<object name='player' gid='1' x='20' y='80' width='10' height='40'/>";
    assert_eq!(level(&tmx(10, 10, &objects("Cast", figure))).player.at, [2.5, 7.5]);
}

#[test]
fn an_isometric_object_is_aligned_and_turned_on_the_screen() {
    let isometric = |content: &str| {
        tmx(10, 10, content)
            .replace("orthogonal", "isometric")
            .replace("tilewidth='10'", "tilewidth='20'")
    };
    let centred = "<tileset firstgid='1' objectalignment='center'/>".to_owned();
    let table =
        objects("All", "<object name='table' gid='1' x='45' y='45' width='20' height='10'/>");
    assert_eq!(obstacle(&isometric(&(centred + &table))), [[4.0, 4.0], [5.0, 5.0]]);
    // A step south-east on the screen is (10, 5) pixels, which a quarter turn makes (-5, 10).
    let turned =
        "<object name='path' x='40' y='40' rotation='90'><polyline points='0,0 10,0'/></object>";
    assert_eq!(
        level(&isometric(&objects("All", turned))).routes[0].points,
        [[4.0, 4.0], [4.75, 5.25]]
    );
}

#[test]
fn an_oblique_map_is_seen_from_above() {
    let start =
        |offset: &str, at| format!("<objectgroup {offset}>{}</objectgroup>", point("player", at));
    let oblique = two_rooms(&start("offsetx='5' offsety='10'", [2.5, 1.5]));
    let oblique = oblique.replace("'orthogonal'", "'oblique' skewx='5'");
    assert_eq!(level(&oblique), level(&two_rooms(&start("", [2.5, 2.5]))));
}
