use crate::support::*;
use crate::{ldtk, uvtt};
use base64::prelude::*;
use custodian_import::{Map, Options, is_for_import};
use serde_json::{Value, json};

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let found = refusal(text, &Options::default());
    assert!(found.contains(cause), "{found}");
}

#[test]
fn files_as_people_save_them_give_the_same_level() {
    for text in [two_rooms(""), ldtk::project(), format!("{:#}", uvtt::house())] {
        let wide = |order: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
        };
        let mut saved: Vec<Vec<u8>> = vec![wide(u16::to_le_bytes), wide(u16::to_be_bytes)];
        saved.extend(
            [format!("\u{feff}{text}"), text.replace('\n', "\r\n")].map(String::into_bytes),
        );
        if text.starts_with('{') {
            saved.push(
                format!("// é \"\n{}", text.replace("\n}", ", /* ] */ \"a\\\"//\": [1,],\n}"))
                    .into(),
            );
        }
        let expected = level(&text);
        for bytes in saved {
            let map = Map::read("test", &bytes, None, &Vec::new()).unwrap();
            assert_eq!(map.import(&Options::default()).unwrap().level, expected);
        }
    }
}

#[test]
fn a_damaged_file_gets_its_place_and_cause() {
    let map = two_rooms("");
    assert_refused("", "empty");
    assert_refused("\u{89}PNG", "not a Tiled, LDtk or Universal VTT map");
    assert_refused("<tileset/>", "import the map that uses it");
    (1..map.len()).for_each(|end| assert_refused(&map[..end], "cut off"));
    let project = ldtk::project();
    (1..project.len()).step_by(3).for_each(|end| assert_refused(&project[..end], "cut off"));
    assert_refused("{ \"layers\": x }", "test:1:13: error: not valid JSON");
    assert_refused(
        &map.replace("<layer name='Walls' width='11'", "<layer width='x'"),
        "test:3:1: error: `x` is not a valid number for `width`",
    );
    assert_refused(
        &map.replace("1,1\n", "1\n"),
        "at the layer `Walls`: it should have 55 tiles, but has 54",
    );
    assert_refused(&map.replace("tilewidth='10'", "tilewidth='0'"), "must be above 0");
    assert_refused(&two_rooms(&objects("Walls", "<object x='NaN'/>")), "tiles out");
    assert_refused(&tmx(2, 2, &layer("Walls", "## ##")), "leave no floor");
    assert_refused("{\n\"resolution\": {} }", "test:2:15: error: missing field `map_size`");
}

#[test]
fn past_a_limit_it_is_refused() {
    let zeros =
        BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&[0; 100_000], 1));
    let packed = |side| {
        format!(
            "<layer width='{side}' height='{side}'><data encoding='base64' compression='zlib'>{zeros}</data></layer>"
        )
    };
    assert_refused(&tmx(9, 9, &packed(9)), "larger than the layer");
    assert_refused(&tmx(9, 9, &packed(4_000_000_000_u32)), "more than 8000000 tiles");
    assert_refused(&tmx(9, 9, &"<group>".repeat(100_000)), "nested more than 40 deep");
    let nested = format!("{{\"tilewidth\":1,{}{}}}", "\"layers\":[{".repeat(500), "}]".repeat(500));
    assert_refused(&nested, "nested too deeply");
    let nested = format!("{{\"tilewidth\":1,{}{}}}", "\"layers\":[{".repeat(65), "}]".repeat(65));
    assert_refused(&nested, "nested too deeply");
    assert_refused(
        &two_rooms(&objects("Doors", &"<object x='20' y='20'/>".repeat(5001))),
        "more than 5000 doors",
    );
    let huge = refusal(&two_rooms(""), &Options { scale: Some(100.0), ..Options::default() });
    assert!(huge.contains("1100 m across") && huge.contains("90.909 at most"), "{huge}");
    let mut star = uvtt::house();
    let spoke =
        |i| uvtt::line(&[[20.0 + f64::from(i) / 100.0, 10.0], [30.0 - f64::from(i) / 100.0, 16.0]]);
    star["line_of_sight"] = json!((0..700).map(spoke).collect::<Vec<_>>());
    assert_refused(&star.to_string(), "too many of its shapes cross");
}

#[test]
fn a_stray_latin_1_letter_is_reported_and_the_map_still_opens() {
    let text = two_rooms(&objects("Rooms", &point("Caf#", [2.0, 2.0])));
    let bytes: Vec<u8> = text.bytes().map(|byte| if byte == b'#' { 0xe9 } else { byte }).collect();
    let map = Map::read("old.tmx", &bytes, None, &Vec::new()).unwrap();
    let import = import(&map, &Options::default());
    assert_eq!((import.level.rooms.len(), import.level.rooms[0].label()), (2, "Caf\u{fffd}"));
    assert_says(&import.report.assumed, "not UTF-8 were read as \u{fffd}, in `old.tmx`");
}

#[test]
fn utf_16_with_no_mark_is_told_how_to_be_saved() {
    let bytes: Vec<u8> = two_rooms("").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let unread = Map::read("test", &bytes, None, &Vec::new()).unwrap_err();
    assert!(unread.problem.message.ends_with("save it as UTF-8"), "{}", unread.problem);
}

#[test]
fn whole_numbers_may_have_a_decimal_point() {
    fn as_decimals(json: &Value) -> Value {
        match json {
            Value::Number(number) => json!(number.as_f64()),
            Value::Array(items) => items.iter().map(as_decimals).collect(),
            Value::Object(all) => {
                all.iter().map(|(key, it)| (key.clone(), as_decimals(it))).collect()
            }
            other => other.clone(),
        }
    }
    let player = json!({ "id": 1, "name": "player", "gid": 1, "x": 16, "y": 24 });
    let tiled = json!({
        "width": 11, "height": 5, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{ "firstgid": 1, "tiles": [{ "id": 0, "type": "wall" }] }],
        "layers": [{ "width": 11, "height": 5, "data": cells(TWO_ROOMS).2 }, { "objects": [player] }],
    });
    for whole in [tiled.clone(), serde_json::from_str(&ldtk::project()).unwrap()] {
        let decimals = as_decimals(&whole).to_string();
        assert!(decimals.contains("11.0"));
        assert_eq!(level(&decimals), level(&whole.to_string()));
    }
    assert_eq!(level(&two_rooms("").replace("'11'", "'11.0'")), level(&two_rooms("")));
    assert_refused(&tiled.to_string().replace("11", "10.5"), "found 10.5, expected a whole number");
}

#[test]
fn maps_and_companions_are_for_import_but_a_level_is_not() {
    let companions = ["<tileset/>", r#"{"tilewidth": 8}"#, r#"{"object": {}}"#, r#"{"maps": []}"#]
        .map(String::from);
    for text in
        [two_rooms(""), ldtk::project(), uvtt::house().to_string()].iter().chain(&companions)
    {
        assert!(is_for_import(text.as_bytes()), "{text}");
    }
    for text in [r#"{"rooms": []}"#, r#"{"level": "hospital"}"#, "{", ""] {
        assert!(!is_for_import(text.as_bytes()), "{text}");
    }
}
