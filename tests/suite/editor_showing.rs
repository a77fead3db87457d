//! The editor takes in a level that an undo, or another tab, has changed.

use crate::editor::{Desk, at, random_commands};
use custodian_edit::{BoardCopy, Command, Command::*, Drawn, Editor, Key, List, Tool};
use custodian_mind::Dice;
use serde_json::json;
use std::collections::BTreeMap;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn undoing_an_edit_selects_its_piece_and_sends_only_what_differs() {
    let rename = Set("id".into(), json!("renamed"));
    let edits: [(List, &str, Command, usize); 6] = [
        (List::Rooms, "Chapel", Delete, 10),
        (List::Rooms, "Chapel", Nudge([0.0, 5.0]), 10),
        (List::Routes, "rounds", Delete, 2),
        (List::Routes, "rounds", rename, 2),
        (List::Markers, "Ward alcove", Delete, 1),
        (List::Markers, "Ward alcove", Turn(90.0), 1),
    ];
    for (list, label, edit, sent) in edits {
        let mut desk = Desk::hospital();
        let level = desk.level();
        desk.select(list, &[label]);
        desk.obey(edit);
        desk.select(List::Rooms, &["Morgue"]);
        let mut copy = BoardCopy::default();
        copy.update(&desk.0);
        desk.0.show(&level);
        assert_eq!(desk.level(), level);
        assert_eq!(desk.selected(), [label]);
        let redraw = copy.update(&desk.0);
        assert_eq!((redraw.changed.len(), redraw.gone.len()), (sent, 0), "{label}");
        assert_eq!(desk.0.last_edit(), &Default::default());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn its_own_level_changes_nothing_and_another_drops_the_gesture() {
    let mut desk = Desk::five_rooms();
    let earlier = desk.level();
    desk.obey(Use(Tool::Room));
    desk.drag(at(22.0, 0.0), at(30.0, 6.0));
    // Reading a level closes a gap as fine as this one.
    desk.obey(Nudge([0.002, 0.0]));
    let saved = Editor::read(&desk.level().to_text()).unwrap().level;
    assert_ne!(*saved, desk.level());
    desk.obey(Press(at(40.0, 0.0)));
    desk.obey(Point(at(45.0, 5.0)));
    let marks = desk.0.marks(1.0);
    desk.0.show(&desk.level());
    desk.0.show(&saved);
    assert_eq!(desk.0.marks(1.0), marks);

    desk.0.show(&earlier);
    assert!(desk.0.marks(1.0).selection.is_empty());
    desk.obey(Release(at(45.0, 5.0)));
    assert_eq!(desk.level(), earlier);
}

/// The page's copy of the pieces, as it stands once it is up to date.
fn drawn(desk: &Desk, copy: &mut BoardCopy, page: &mut BTreeMap<Key, Drawn>) -> Vec<String> {
    let redraw = copy.update(&desk.0);
    page.retain(|key, _| !redraw.gone.contains(key));
    page.extend(redraw.changed.into_iter().map(|piece| (piece.key, piece)));
    let mut pieces =
        Vec::from_iter(page.values().map(|it| format!("{} {:?}", it.label, it.points)));
    pieces.sort();
    pieces
}

#[wasm_bindgen_test(unsupported = test)]
fn after_any_earlier_level_is_shown_it_is_what_is_drawn_and_edited() {
    for seed in 0..4 {
        let mut dice = Dice::new(seed, "showing");
        let mut desk = Desk::five_rooms();
        let mut levels = vec![desk.level()];
        let mut copy = BoardCopy::default();
        let mut page = BTreeMap::new();
        for _ in 0..12 {
            for _ in 0..6 {
                for command in random_commands(&mut dice, &desk.0) {
                    // Some are refused, as they would be in the page.
                    desk.0.obey(command).ok();
                }
                levels.push(desk.level());
            }
            desk.obey(Use(Tool::Select));
            let level = &levels[(dice.unit() * levels.len() as f32) as usize];
            desk.0.show(level);
            let mut setup = Editor::read(&level.to_text()).unwrap();
            setup.level = level.clone().into();
            let mut fresh = Desk(Editor::new(setup));
            fresh.obey(ShowStorey(desk.0.marks(1.0).storey));
            assert_eq!(
                drawn(&desk, &mut copy, &mut page),
                drawn(&fresh, &mut BoardCopy::default(), &mut BTreeMap::new()),
                "seed {seed}"
            );
            // An edit writes the whole level anew from its pieces, so any slip in them would show.
            desk.obey(Select(vec![]));
            desk.set("name", json!("Changed"));
            desk.set("name", json!(level.name));
            assert_eq!(&desk.level(), level, "seed {seed}");
        }
    }
}
