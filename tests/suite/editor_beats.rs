//! Beats, objectives and stakes, made through the editor's forms.

use crate::editor::{Desk, at};
use crate::support::{lines, rectangle, run_for, setup};
use custodian_edit::{Command::*, Control, Editor, Field, List, Offer};
use custodian_model::{BotKind, NoFiles, link, load};
use custodian_play::Playthrough;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// Three rooms in a row, with one of everything that a beat can name. `more` is added to the level.
pub fn wing(more: Value) -> Desk {
    let mut level = json!({
        "rooms": [
            { "id": "office", "name": "Office", "polygon": rectangle(0.0, 0.0, 10.0, 6.0) },
            { "id": "hall", "polygon": rectangle(10.0, 0.0, 20.0, 6.0), "zone": "east" },
            { "id": "lobby", "polygon": rectangle(20.0, 0.0, 30.0, 6.0), "zone": "east" },
        ],
        "openings": [
            { "id": "door", "from": [10, 2], "to": [10, 3.5] },
            { "id": "gate", "from": [20, 2], "to": [20, 3.5], "state": "locked", "key": "card" },
        ],
        "items": [{ "id": "card", "name": "the keycard", "at": [1, 1] }, { "id": "fuse", "at": [15, 1] }],
        "exits": [{ "id": "out", "at": [29, 3] }],
        "markers": [{ "id": "nook", "at": [19, 5] }, { "id": "door", "at": [11, 5] }],
        "wake_points": [{ "id": "bed", "at": [2, 5] }],
        "lockers": [{ "id": "locker", "at": [5, 0.5], "facing": 90 }],
        "props": [
            { "id": "breaker", "kind": "switch", "at": [9, 0.5], "lights": ["office", "east"], "key": "fuse" },
            { "id": "horn", "kind": "tannoy", "at": [12, 0.5] },
        ],
        "machines": [
            { "id": "porter", "kind": "bob", "at": [27, 5], "maniple": "night" },
            { "id": "warden", "kind": "pacifier", "at": [25, 5], "dormant": false },
            { "id": "c1", "name": "Matron", "kind": "custodian", "at": [17, 4], "dormant": true },
        ],
        "player": { "at": [3, 3] },
    });
    for (key, value) in more.as_object().unwrap() {
        level[key] = value.clone();
    }
    Desk(Editor::new(setup(json!({ "level": level }))))
}

impl Desk {
    /// As a file of the level has it.
    pub fn saved(&self, key: &str) -> Value {
        serde_json::from_str::<Value>(&self.level().to_text()).unwrap()[key].take()
    }

    #[track_caller]
    pub fn open(&mut self, label: &str) {
        let row = self.0.listed().into_iter().find(|row| row.label == label).unwrap();
        self.obey(Select(vec![row.key]));
    }

    #[track_caller]
    pub fn field(&self, key: &str) -> Field {
        self.0.properties().field(key).unwrap().clone()
    }

    #[track_caller]
    pub fn offers(&self, key: &str) -> Vec<Offer> {
        match self.field(key).control {
            Control::Choice { options, .. } => options,
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub fn pick(&mut self, key: &str, x: f64, y: f64) {
        self.obey(Pick(key.into()));
        self.click(at(x, y));
    }

    pub fn summaries(&self) -> Vec<String> {
        self.0.listed().into_iter().map(|row| row.summary).collect()
    }

    fn picked_field(&self) -> Option<String> {
        self.0.marks(1.0).picking.map(|picking| picking.field)
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_beat_is_built_by_picking_on_the_plan_and_plays() {
    let mut desk = wing(json!({}));
    desk.select(List::Items, &["fuse"]);
    desk.obey(AddBeat);
    desk.pick("when/item", 1.1, 1.0);
    desk.set("delay", json!(2));
    desk.obey(AddAction("activate".into()));
    desk.obey(AddAction("set the light in".into()));
    // The fuse lies there, but only a room will do.
    desk.pick("then/1/id", 15.0, 1.0);
    let then =
        json!([{ "do": "activate", "who": "c1" }, { "do": "light", "id": "hall", "level": 0.1 }]);
    let when = json!({ "event": "stole", "item": "card" });
    let beat = json!({ "id": "beat-1", "name": "Beat 1", "when": when, "delay": 2, "then": then });
    assert_eq!(desk.saved("beats"), json!([beat]));
    assert_eq!(
        desk.summaries(),
        [
            "When the player takes the keycard, after 2 s: activate Matron; set the light in hall to 0.1."
        ]
    );
    let marks = desk.0.ties().beat.into_iter().map(|mark| (mark.at, mark.captions.join("")));
    let expected = [([1.0, 1.0], "When"), ([17.0, 4.0], "1 activate"), ([15.0, 3.0], "2 light")];
    assert_eq!(Vec::from_iter(marks), expected.map(|(at, caption)| (at, caption.to_owned())));

    let link = link::encode(&desk.setup(), link::DEFAULT_BASE);
    let mut sent = load(link::decode(&link).unwrap(), &NoFiles).unwrap().setup;
    assert_eq!(sent.level.beats, desk.level().beats);
    sent.scenario.bot = Some(BotKind::Runner);
    let mut play = Playthrough::new(sent).unwrap();
    run_for(&mut play, 30.0);
    assert_eq!(lines(&play, "beat")[0]["outcome"], "fired");
}

#[wasm_bindgen_test(unsupported = test)]
fn every_trigger_and_action_starts_valid_and_is_read_back_as_itself() {
    let objective = json!({ "id": "leave", "text": "Leave", "until": { "event": "escaped" } });
    let mut desk = wing(json!({
        "objectives": [objective],
        "storeys": [{ "id": "ground", "elevation": 0 }, { "id": "upper", "elevation": 3 }],
        "connectors": [{ "id": "main", "from": [2, 2], "to": [6, 2], "to_storey": "upper" }],
    }));
    desk.obey(AddBeat);
    desk.obey(AddBeat);
    desk.obey(AddAction("activate".into()));
    for key in ["when", "then/0"] {
        for kind in desk.offers(key) {
            assert!(!kind.disabled, "{}", kind.label);
            desk.set(key, json!(kind.value));
            assert_eq!(*desk.setup().level, desk.level(), "{}", kind.label);
            let is_shown = |desk: &Desk| matches!(desk.field(key).control, Control::Choice { value, .. } if value == kind.value);
            assert!(is_shown(&desk), "{}", kind.label);
            let properties = desk.0.properties();
            for blank in properties.all_fields().filter(|it| it.key.starts_with(&format!("{key}/")))
            {
                let Control::Choice { options, .. } = &blank.control else { continue };
                for option in options.iter().rev().take(4) {
                    desk.set(&blank.key, json!(option.value));
                    let shown = desk.field(&blank.key).control;
                    assert!(
                        matches!(shown, Control::Choice { value, .. } if value == option.value)
                    );
                    assert!(is_shown(&desk), "{}: {}", kind.label, option.label);
                }
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn what_the_level_has_nothing_for_says_what_it_needs() {
    let mut desk = Desk::new();
    desk.obey(AddBeat);
    assert_eq!(desk.summaries(), ["When the run has lasted 10 s: do nothing."]);
    let activate = desk.0.properties().sentence.unwrap().addable.remove(0);
    assert_eq!((&*activate.label, activate.disabled), ("activate (no machine yet)", true));
    assert_eq!(desk.0.obey(AddAction(activate.value)).unwrap_err(), "the level has no machine yet");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_pick_waits_through_a_miss_and_ends_with_escape_another_command_or_an_undo() {
    let mut desk = wing(json!({}));
    let bare = desk.level();
    desk.obey(AddBeat);
    let level = desk.level();
    desk.obey(Pick("when/item".into()));
    assert_eq!(desk.0.marks(1.0).picking.unwrap().candidates.len(), 2);
    desk.obey(Press(at(17.0, 4.0)));
    assert_eq!(desk.0.obey(Release(at(18.0, 4.0))).unwrap_err(), "there is no item there");
    assert_eq!((desk.picked_field(), desk.level()), (Some("when/item".into()), level));
    desk.obey(Cancel);
    assert_eq!((desk.picked_field(), &*desk.0.properties().title), (None, "Beat"));

    desk.set("when", json!("the player comes near"));
    assert_eq!(desk.picked_field().unwrap(), "when/player/at/near", "a spot is asked for at once");
    desk.click(at(14.1, 3.4));
    let near = json!({ "near": [14, 3.5], "within": 2 });
    assert_eq!(
        desk.saved("beats")[0]["when"],
        json!({ "event": "frame", "player": { "at": near } })
    );

    desk.obey(AddAction("make a noise at".into()));
    desk.obey(RemoveAction(0));
    assert_eq!(desk.picked_field(), None);
    desk.obey(Pick("when/player/at/near".into()));
    desk.0.show(&bare);
    assert_eq!(desk.picked_field(), None);
}

#[wasm_bindgen_test(unsupported = test)]
fn actions_and_beats_are_reordered_duplicated_and_undone() {
    let mut desk = wing(json!({}));
    desk.obey(AddBeat);
    for kind in ["activate", "stage", "switch the torch"] {
        desk.obey(AddAction(kind.into()));
    }
    desk.obey(MoveAction(2, 0));
    desk.obey(RemoveAction(1));
    desk.set("repeat", json!("true"));
    let words = "Whenever the player takes the keycard: switch the torch on; stage Matron at nook within 20 s.";
    desk.obey(Duplicate);
    assert_eq!(desk.summaries(), [words, words]);
    let level = desk.level();
    desk.obey(Reorder(false));
    assert_eq!(desk.level().beats[0].label(), "Beat 1 copy");
    desk.obey(Delete);
    assert_eq!((desk.level().beats.len(), &*desk.0.properties().title), (1, "Level"));
    desk.0.show(&level);
    assert_eq!(desk.level(), level);
    assert_eq!(desk.0.marks(1.0).selection, [desk.0.listed()[1].key]);
}

#[wasm_bindgen_test(unsupported = test)]
fn beats_that_would_set_each_other_off_for_ever_are_refused() {
    let mut desk = wing(json!({}));
    desk.obey(AddBeat);
    desk.set("when", json!("the beat"));
    let refusal = desk.0.obey(Set("repeat".into(), json!("true"))).unwrap_err();
    assert!(refusal.contains("without end"), "{refusal}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_pattern_that_the_form_has_no_controls_for_is_told_in_words_and_kept_whole() {
    let when = json!({ "event": "stole", "item": { "any": ["card", "fuse"] }, "t": { "min": 5, "max": 60 } });
    let mut desk = wing(json!({ "beats": [{ "id": "late", "when": when }] }));
    desk.open("late");
    desk.set("delay", json!(1));
    desk.obey(AddAction("activate".into()));
    assert_eq!(desk.saved("beats")[0]["when"], when);
    assert_eq!(
        desk.summaries(),
        [
            "When there is any “stole” event in which “item” is the keycard or fuse and the time is from 5 to 60, \
            after 1 s: activate Matron."
        ]
    );
    assert_eq!(desk.0.ties().beat.iter().filter(|mark| mark.is_trigger).count(), 2);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_line_is_chosen_among_its_speakers_and_sliders_among_those_that_may_be_set() {
    let mut desk = wing(json!({}));
    let mut scenario = desk.setup().scenario;
    let line =
        json!({ "id": "mine", "speaker": "custodian", "context": "scripted", "text": "Awake." });
    scenario.dialogue.lines.push(serde_json::from_value(line).unwrap());
    desk.0.retune(scenario);
    desk.obey(AddBeat);
    desk.obey(AddAction("give a line to".into()));
    let lines = desk.offers("then/0/line");
    assert_eq!(lines[0].label, "“Awake.”");
    assert!(lines[1..].iter().all(|line| line.value.starts_with("custodian")));

    desk.obey(AddAction("set sliders for".into()));
    let may_set = |desk: &Desk, key| match desk.field("then/1/tuning").control {
        Control::Tuning { keys, .. } => keys.contains(&key),
        other => panic!("{other:?}"),
    };
    assert!(may_set(&desk, "player.fov") && !may_set(&desk, "body.radius"));
    desk.pick("then/1/who", 17.0, 4.0);
    assert!(may_set(&desk, "sight.range") && !may_set(&desk, "player.fov"));
    desk.set("then/1/tuning", json!({ "sight.range": 25 }));
    let tune = json!({ "do": "tune", "tuning": { "sight.range": 25 }, "who": "c1" });
    assert_eq!(
        desk.saved("beats")[0]["then"],
        json!([{ "do": "say", "who": "c1", "line": "mine" }, tune])
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn an_objective_is_worded_from_its_trigger_until_the_designer_words_it() {
    let mut desk = wing(json!({}));
    desk.obey(AddObjective);
    desk.obey(AddObjective);
    let texts = |desk: &Desk| Vec::from_iter(desk.level().objectives.into_iter().map(|it| it.text));
    assert_eq!(texts(&desk), ["Take the keycard", "Take fuse"]);
    desk.set("until", json!("the player enters"));
    assert_eq!(texts(&desk)[1], "Enter Office");
    desk.set("text", json!("Get out"));
    desk.pick("until/room", 25.0, 3.0);
    assert_eq!(texts(&desk)[1], "Get out");
    assert_eq!(desk.summaries()[1], "Done when the player enters lobby.");
    assert!(desk.0.obey(Set("text".into(), json!(" "))).unwrap_err().contains("has no text"));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_unworded_objective_follows_the_name_of_its_item() {
    let mut desk = wing(json!({}));
    desk.obey(AddObjective);
    desk.click(at(1.0, 1.0));
    desk.set("name", json!("the red key"));
    assert_eq!(desk.level().objectives[0].text, "Take the red key");
}

#[wasm_bindgen_test(unsupported = test)]
fn stakes_are_in_the_file_only_while_capture_costs_something() {
    let mut desk = wing(json!({}));
    let bare = desk.level();
    desk.set("lives", json!("3"));
    desk.set("drops", json!("last"));
    assert_eq!(desk.saved("stakes"), json!({ "lives": 3, "drops": "last" }));
    desk.set("lives", json!(""));
    desk.set("drops", json!(""));
    assert_eq!(desk.level(), bare);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_player_opening_a_door_is_not_a_machine_opening_it() {
    let mut desk = wing(json!({}));
    desk.select(List::Openings, &["door"]);
    desk.obey(AddBeat);
    let fires = |script: Value| {
        let level = serde_json::to_value(desk.level()).unwrap();
        let mut play = crate::support::start(json!({ "level": level, "script": script }));
        run_for(&mut play, 15.0);
        assert_eq!(lines(&play, "door")[0]["door"], "door");
        !lines(&play, "beat").is_empty()
    };
    assert!(fires(json!([{ "t": 0, "do": "walk", "to": [12, 3] }])));
    let wake = json!({ "t": 0, "do": "activate", "who": "c1" });
    assert!(!fires(json!([wake, { "t": 0.5, "do": "order", "who": "c1", "to": [8, 3] }])));
}
