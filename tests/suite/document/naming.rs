//! What names a piece of the level follows it through the editor.

use super::*;
use crate::editor::Desk;
use custodian_edit::{Command, Editor, List};
use wasm_bindgen_test::wasm_bindgen_test;

/// The editor and the document, joined as the page joins them.
struct Bench {
    desk: Desk,
    tab: Studio,
}

impl Bench {
    fn new() -> Self {
        let scenario = annexe(json!({
            "machines": { "c1": { "tuning": { "sight.range": 4 } } },
            "script": [
                { "t": 1, "do": "noise", "at": [2, 2], "range": 5 },
                { "t": 2, "do": "door", "id": "door", "state": "open" },
                { "t": 3, "do": "order", "who": "c1", "to": [12, 1] },
                { "t": 4, "do": "zone", "id": "west", "loaded": false },
            ],
            "expect": [
                { "sequence": [{ "event": "door", "door": { "any": ["door"] } }] },
                { "never": { "event": "activity", "who": "c1", "to": "pursue" } },
            ],
        }));
        let desk = Desk(Editor::new(scenario.clone()));
        Self { desk, tab: in_editor(Browser::default().tab_with(scenario)) }
    }

    fn edit(&mut self, list: List, label: &str, command: Command) {
        self.desk.select(list, &[label]);
        self.obey(command);
    }

    fn obey(&mut self, command: Command) {
        self.desk.obey(command);
        self.tab.edit(self.desk.as_edit()).unwrap();
    }

    /// As it is saved, which must open and play.
    fn saved(&self) -> Value {
        let saved = serde_json::to_value(self.tab.content().setup().inlined()).unwrap();
        setup(saved.clone());
        saved
    }

    fn steps(&self) -> Vec<Value> {
        self.saved()["script"].as_array().unwrap().iter().map(|step| step["do"].clone()).collect()
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn her_own_values_the_script_and_the_expectations_follow_a_new_name() {
    let mut bench = Bench::new();
    let set = |field: &str, to: &str| Command::Set(field.into(), to.into());
    bench.edit(List::Machines, "c1", set("id", "matron"));
    bench.edit(List::Openings, "door", set("id", "gate"));
    bench.edit(List::Rooms, "ward", set("zone", "old wing"));
    let saved = bench.saved();
    assert_eq!(saved["machines"], json!({ "matron": { "tuning": { "sight.range": 4.0 } } }));
    let script = &saved["script"];
    assert_eq!(
        [&script[1]["id"], &script[2]["who"], &script[3]["id"]],
        ["gate", "matron", "old wing"]
    );
    assert_eq!(saved["expect"][0]["sequence"][0]["door"]["any"][0], "gate");
    assert_eq!(saved["expect"][1]["never"]["who"], "matron");
    assert_eq!(news(&mut bench.tab), [""; 0]);
}

#[wasm_bindgen_test(unsupported = test)]
fn only_what_names_a_deleted_piece_goes_and_undo_brings_it_back_even_after_playing() {
    let cases = [
        (List::Openings, "door", ["noise", "order", "zone"]),
        (List::Machines, "c1", ["noise", "door", "zone"]),
    ];
    for (list, id, left) in cases {
        let mut bench = Bench::new();
        let whole = bench.saved();
        bench.edit(list, id, Command::Delete);
        assert_eq!(bench.steps(), left);
        assert_eq!(bench.saved()["expect"].as_array().unwrap().len(), 1);
        assert_eq!(news(&mut bench.tab), ["dropped"]);
        bench.tab.set_mode(Mode::Play).unwrap();
        play(&mut bench.tab, 10);
        bench.tab.undo();
        assert_eq!(bench.saved(), whole);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_paste_brings_back_what_went_with_the_cut() {
    let mut bench = Bench::new();
    let whole = bench.saved();
    bench.desk.select(List::Rooms, &["hall"]);
    let text = bench.desk.0.copy().unwrap();
    bench.obey(Command::Cut);
    assert_eq!(bench.saved()["machines"], Value::Null);
    bench.obey(Command::Paste(text));
    let pasted = bench.saved();
    for part in ["machines", "script", "expect"] {
        assert_eq!(pasted[part], whole[part]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn undo_between_a_cut_and_a_paste_neither_doubles_nor_loses_a_step() {
    let mut bench = Bench::new();
    let whole = bench.steps();
    bench.desk.select(List::Machines, &["c1"]);
    let paste = Command::Paste(bench.desk.0.copy().unwrap());
    bench.obey(Command::Cut);
    bench.obey(paste.clone());
    for undos in [1, 2] {
        for _ in 0..undos {
            bench.tab.undo();
        }
        bench.desk.0.show(bench.tab.content().level());
        bench.obey(paste.clone());
        assert_eq!(bench.steps(), whole);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn steps_that_stage_speak_or_light_and_expectations_of_beats_follow_new_names() {
    let mut scenario = json!({ "level": crate::editor_beats::wing(json!({})).level() });
    scenario["level"]["beats"] = json!([{ "id": "rise", "when": { "event": "hid" } }]);
    scenario["expect"] = json!([{ "some": { "event": "beat", "beat": "rise" } }]);
    scenario["script"] = json!([
        { "t": 1, "do": "stage", "who": "c1", "marker": "nook", "within": 5 },
        { "t": 2, "do": "say", "prop": "horn", "line": "tannoy-alarm-1" },
        { "t": 3, "do": "light", "id": "hall", "level": 0 },
    ]);
    let scenario = setup(scenario);
    let desk = Desk(Editor::new(scenario.clone()));
    let mut bench = Bench { desk, tab: in_editor(Browser::default().tab_with(scenario)) };
    let id = |to: &str| Command::Set("id".into(), to.into());
    bench.edit(List::Markers, "nook", id("corner"));
    bench.edit(List::Props, "horn", id("speaker"));
    bench.edit(List::Rooms, "lobby", Command::Set("rename_zone".into(), "hall".into()));
    bench.edit(List::Rooms, "hall", id("ward"));
    bench.desk.open("rise");
    bench.obey(id("wake"));
    let saved = bench.saved();
    let script = &saved["script"];
    assert_eq!(
        [&script[0]["marker"], &script[1]["prop"], &script[2]["id"]],
        ["corner", "speaker", "ward"]
    );
    assert_eq!(saved["expect"][0]["some"]["beat"], "wake");
    bench.edit(List::Markers, "corner", Command::Delete);
    assert_eq!(bench.steps(), ["say", "light"]);
    assert_eq!(news(&mut bench.tab), ["dropped"]);
}
