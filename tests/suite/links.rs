//! Links: how long they are, what they survive, and that those made before still open.

use crate::random_levels::Maker;
use crate::support::setup;
use custodian_model::link::{self, CHAT_LENGTH, LinkError};
use custodian_model::{
    Disposition, Framing, Level, NoFiles, Param, Setup, Source, Tuning, Viewpoint, load, shipped,
};
use custodian_play::Session;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

const FIVE_ROOMS: &str = include_str!("../saved/five-rooms.json");
const FIVE_ROOMS_LINK: &str = include_str!("../saved/five-rooms.link");
const EDITED_HOSPITAL_LINK: &str = include_str!("../saved/edited-hospital.link");
const FIRST_VERSION: &str = include_str!("../saved/first-version.json");
const FIRST_VERSION_LINK: &str = include_str!("../saved/first-version.link");

fn loaded(source: Source) -> Setup {
    load(source, &NoFiles).unwrap_or_else(|problems| panic!("{problems}")).setup
}

fn from_file(text: &str) -> Setup {
    loaded(Source::new("file", text))
}

fn from_link(text: &str) -> Setup {
    loaded(link::decode(text).unwrap_or_else(|error| panic!("{error}: {text}")))
}

fn shipped_json(name: &str) -> Value {
    serde_json::from_str(shipped::level(name).unwrap().text()).unwrap()
}

/// Ten edits, and another name.
fn edited_hospital() -> Level {
    let mut level = shipped_json("hospital@1");
    let mut edit = |list: &str, id: &str, change: &dyn Fn(&mut Vec<Value>, usize)| {
        let items = level[list].as_array_mut().unwrap();
        let index = items.iter().position(|item| item["id"] == id).unwrap();
        change(items, index);
    };
    edit("rooms", "theatre", &|rooms, i| rooms[i]["light"] = json!(0.15));
    edit("openings", "pharmacy-back-door", &|doors, i| doors[i]["state"] = json!("locked"));
    edit("markers", "records-stacks", &|markers, i| {
        (markers[i]["at"], markers[i]["facing"]) = (json!([55.35, 24.85]), json!(215));
    });
    edit("obstacles", "canteen-table-3", &|obstacles, i| {
        obstacles[i]["polygon"] =
            json!([[10.35, 36.55], [12.55, 36.55], [12.55, 37.55], [10.35, 37.55]]);
    });
    edit("obstacles", "reception-pillar-2", &|obstacles, i| {
        obstacles.remove(i);
        let polygon = [[41.15, 9.05], [43.35, 9.05], [43.35, 9.75], [41.15, 9.75]];
        obstacles.push(
            json!({ "id": "obstacle-1", "polygon": polygon, "material": "low", "look": "slab" }),
        );
    });
    edit("markers", "chapel-altar", &|markers, i| {
        markers[..=i].rotate_right(1);
        markers.push(json!({ "id": "marker-1", "name": "Service corridor corner", "at": [58.85, 29.15], "facing": 185 }));
    });
    edit("machines", "c1", &|machines, i| machines[i]["route"] = Value::Null);
    level["player"]["at"] = json!([10.45, 20.65]);
    level["name"] = json!("Hospital, after the flood");
    serde_json::from_value(level).unwrap()
}

fn ten_sliders() -> Value {
    json!({
        "sight.range": 11.5, "sight.fov": 95, "sight.far_slowdown": 2.7, "hearing.sensitivity": 0.65,
        "search.duration": 33, "relocation.cooldown": 17, "relocation.unseen_time": 5.5,
        "engage.combat_allowed": false, "move.walk_speed": 1.7, "bot.panic_range": 9.5,
    })
}

/// The length of the link that Share makes after a minute of the bot's play.
fn shared_length(mut setup: Setup) -> usize {
    setup.scenario.recording.ticks = 1800;
    setup.scenario.view = Some(Viewpoint { tick: 1800, ..Viewpoint::default() });
    let (machine, marker) = (setup.level.machines[0].id.clone(), setup.level.markers[3].id.clone());
    let mut session = Session::open(setup).unwrap();
    session.settle();
    let camera = Framing {
        at: [13.482_193_946_838_379, 9.718_204_498_291_016],
        span: 21.738_290_786_743_164,
    };
    let view = Viewpoint {
        machine: Some(machine),
        marker: Some(marker),
        camera: Some(camera),
        ..Viewpoint::default()
    };
    let shared = session.shared(view);
    assert!(shared.scenario.recording.checkpoints.len() > 10);
    let url = link::encode(&shared, &format!("https://{:x<51}/", "example.org/"));
    assert_eq!(from_link(&url).saved_text(), shared.saved_text());
    url.len()
}

#[wasm_bindgen_test(unsupported = test)]
fn an_edited_hospital_and_a_furnished_five_room_level_each_fit_in_a_chat_message() {
    let hospital =
        setup(json!({ "level": edited_hospital(), "tuning": ten_sliders(), "bot": "explorer" }));
    let lengths = [hospital, from_file(FIVE_ROOMS)].map(shared_length);
    println!("{lengths:?}");
    assert!(lengths.iter().all(|length| *length <= CHAT_LENGTH), "{lengths:?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn links_and_files_saved_before_open_the_same_level_and_values() {
    let own = from_link(FIVE_ROOMS_LINK);
    assert_eq!(own.saved_text(), FIVE_ROOMS);
    assert_eq!(from_file(FIVE_ROOMS).saved_text(), FIVE_ROOMS);

    let edited = from_link(EDITED_HOSPITAL_LINK);
    assert_eq!(*edited.level, edited_hospital());
    assert_eq!(edited.scenario.tuning, serde_json::from_value(ten_sliders()).unwrap());

    let first = from_link(FIRST_VERSION_LINK);
    assert_eq!(first.saved_text(), FIRST_VERSION);
    assert_eq!(*first.level, serde_json::from_value(shipped_json("guard-post@1")).unwrap());
    assert_ne!(first.level, loaded(shipped::level("guard-post").unwrap()).level);

    let record: Value =
        serde_json::from_str(include_str!("../../levels/revisions/defaults@1.json")).unwrap();
    let sliders = [json!({ "sight.range": 12.5 }), ten_sliders(), json!({ "sight.fov": 95 })];
    for (setup, sliders) in [own, edited, first].iter().zip(sliders) {
        let tuning = Tuning::resolve(Some(Disposition::Hostile), &[&setup.scenario.tuning]);
        for (key, default) in record["values"].as_object().unwrap() {
            let value =
                sliders.get(key).or(record["dispositions"]["hostile"].get(key)).unwrap_or(default);
            let value = value.as_f64().or(value.as_bool().map(f64::from));
            assert_eq!(Some(tuning.exact(Param::find(key).unwrap())), value, "{key}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_link_opens_however_it_was_pasted() {
    let wrapped = |text: &str, width: usize, between: &str| {
        let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        lines.join(between)
    };
    let encoded = |text: &str| -> String {
        let escape =
            |c: char| if c.is_alphanumeric() { c.into() } else { format!("%{:02X}", c as u32) };
        text.chars().map(escape).collect()
    };
    for saved in [FIVE_ROOMS_LINK, EDITED_HOSPITAL_LINK, FIRST_VERSION_LINK] {
        let url = saved.replace('\n', "");
        let (clean, fragment) = (link::decode(&url).unwrap(), url.split_once('#').unwrap().1);
        for pasted in [
            fragment.to_owned(),
            format!("file:///C:/My tools/custodian.html?from=chat#{fragment}"),
            format!("{url}."),
            format!("<{url}>"),
            format!("See bug #12 (it is at {url}), and tell me. Thanks"),
            format!("Try {url} and tell me what you think"),
            format!("“{url}”…"),
            format!("[{}…]({url})", &url[..40]),
            format!("> > {}\r\n> > Ann", wrapped(&url, 22, "\r\n> > ")),
            wrapped(&url, 75, "=\r\n"),
            wrapped(&url, 30, "\u{200b}"),
            wrapped(&url, 60, "%0A"),
            url.replace('#', "%23"),
            url.replace('_', "\\_"),
            wrapped(&encoded(&url), 7, "\n"),
            format!("https://mail.example.org/?url={}&data=05", encoded(&encoded(&url))),
        ] {
            let opened = link::decode(&pasted).unwrap_or_else(|error| panic!("{error}: {pasted}"));
            assert_eq!(opened.text(), clean.text(), "{pasted}");
            assert!(link::is_in(&pasted));
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_link_that_cannot_be_opened_says_why() {
    let url = EDITED_HOSPITAL_LINK.replace('\n', "");
    for (text, error) in [
        (&url[..300], LinkError::CutOff),
        (&format!("{}…", &url[..300]), LinkError::CutOff),
        (&url.replace("#c2", "#c3"), LinkError::Newer(3)),
        ("https://example.org/#c0ffee.", LinkError::NotALink),
        ("", LinkError::NotALink),
    ] {
        assert_eq!(link::decode(text).unwrap_err(), error, "{text}");
    }
    let lost_line = format!("{}{}", &url[..200], &url[276..]);
    assert!(link::decode(&lost_line).is_err());
}

/// Returns the link's length.
fn round_trip(level: &Value) -> usize {
    let first = from_file(&level.to_string());
    let (text, url) = (first.level.to_text(), link::encode(&first, ""));
    assert!(url.ends_with(|c: char| c.is_ascii_alphanumeric()), "{url}");
    assert!(!text.contains("-0,") && !text.contains("-0]") && !text.contains('\u{202e}'), "{text}");
    for again in [from_file(&text), from_file(&first.saved_text()), from_link(&url)] {
        assert_eq!(again.level, first.level);
        assert_eq!(again.level.to_text(), text);
    }
    url.len()
}

#[wasm_bindgen_test(unsupported = test)]
fn random_levels_come_back_the_same_from_files_and_links() {
    for seed in 0..30 {
        let level = Maker::new(seed).level();
        round_trip(&level);
        let mut written: Level = serde_json::from_value(level.clone()).unwrap();
        written.weld();
        assert_eq!(*from_file(&level.to_string()).level, written, "seed {seed}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn random_edits_of_shipped_levels_come_back_the_same_and_in_order() {
    for seed in 0..20 {
        // In the later hospital, a random edit would delete or rename what a key or a beat names.
        let name = if seed < 4 { "hospital@1" } else { "guard-post" };
        let (mut maker, mut level) = (Maker::new(seed), shipped_json(name));
        (0..10).for_each(|_| maker.edit(&mut level));
        let length = round_trip(&level);
        assert!(length <= CHAT_LENGTH, "seed {seed}: {length} characters");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_change_to_the_hospitals_beats_and_stakes_comes_back_the_same() {
    let mut level = shipped_json("hospital");
    level["beats"][0]["when"] = json!({ "event": "entered", "room": "nurses" });
    level["beats"][1]["then"][0]["level"] = json!(0.25);
    level["beats"][2]["when"] = json!({ "event": "woke", "wake_point": null });
    level["stakes"] = json!({ "drops": "all" });
    assert!(round_trip(&level) <= CHAT_LENGTH);
}
