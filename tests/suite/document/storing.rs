//! The autosave, the bin, other tabs, and saves from the first release.

use super::*;
use custodian_document::{Part, Saving};
use custodian_model::{BotKind, link};
use wasm_bindgen_test::wasm_bindgen_test;

fn listed(tab: &Studio) -> Vec<(String, usize)> {
    tab.entries().into_iter().filter(|it| !it.binned).map(|it| (it.name, it.copy)).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn seed_player_and_note_outlast_a_reload_on_any_level() {
    let shipped = Browser::default();
    for (browser, mut tab) in [own_level(), (shipped.clone(), shipped.new_tab())] {
        for player in [Driver::Bot(BotKind::Sneaker), Driver::You] {
            tab.edit(Edit::Seed(u64::MAX)).unwrap();
            tab.edit(Edit::Player(player)).unwrap();
            // Its step is still open.
            tab.drag(Edit::Note(format!("Mind {player:?}"))).unwrap();
            let reloaded = browser.reopen(&tab);
            assert_eq!(reloaded.content(), tab.content());
            assert_eq!(
                (reloaded.session().driver(), reloaded.content().player()),
                (player, player)
            );
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_shipped_levels_share_their_tuning_and_a_new_tab_can_take_it_up() {
    let browser = Browser::default();
    let mut tab = browser.new_tab();
    set_range(&mut tab, 22.0);
    tab.edit(her_slider(Param::SightFov, 50.0)).unwrap();
    tab.open_shipped("guard-post").unwrap();
    assert_eq!((own_range(&tab), tab.layers().machines.len()), (Some(22.0), 0));
    set_range(&mut tab, 23.0);

    let mut later = browser.new_tab();
    assert_eq!(later.layers(), Layers::default());
    later.open_saved(&later.entries()[0].id).unwrap();
    assert_eq!(later.content(), tab.content());
    later.open_shipped("hospital").unwrap();
    assert_eq!((own_range(&later), later.layers().machines.len()), (Some(23.0), 1));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_picture_outlasts_a_reload_a_copy_and_the_bin() {
    let (browser, mut tab) = own_level();
    tab.edit(Edit::Picture(picture("plan", 3.0))).unwrap();
    let traced = tab.content().clone();
    browser.reload(&mut tab);
    tab.duplicate();
    assert_eq!(listed(&tab), [("Annexe".into(), 2), ("Annexe".into(), 1)]);
    let id = tab.status().place.id;
    tab.delete().unwrap();
    assert_eq!((tab.content().title(), listed(&tab).len()), ("Hospital", 1));
    browser.reload(&mut tab);
    assert!(tab.entries().iter().all(|entry| entry.images == ["plan"]));
    tab.restore(&id).unwrap();
    assert_eq!((tab.content(), listed(&tab).len()), (&traced, 2));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_tab_is_told_of_a_later_level_and_an_edit_then_makes_a_copy() {
    let (browser, mut first) = own_level();
    let mut second = browser.reopen(&first);
    move_marker(&mut second, 2.0);
    first.look_at_storage().unwrap();
    assert_eq!(first.status().saving, Saving::Overtaken);
    move_marker(&mut first, 3.0);
    assert_eq!((news(&mut first), first.status().saving), (vec!["forked".into()], Saving::Saved));
    let marker = |tab: &Studio| browser.reopen(tab).content().level().markers[0].at[0];
    assert_eq!([marker(&first), marker(&second)], [3.0, 2.0]);

    browser.reopen(&second).delete().unwrap();
    second.look_at_storage().unwrap();
    assert_eq!((news(&mut second), second.content().title()), (vec!["binned".into()], "Hospital"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_shared_moment_is_resumed_unless_the_level_has_changed_since() {
    let (browser, mut tab) = own_level();
    play(&mut tab, 40);
    let moment = link::encode(&tab.shared(Viewpoint::default(), true), "");
    let mut reloaded = browser.reopen(&tab);
    reloaded.resume_moment(&moment).unwrap();
    assert_eq!((ending(&mut reloaded), reloaded.content()), (ending(&mut tab), tab.content()));

    move_marker(&mut tab, 2.0);
    let mut reloaded = browser.reopen(&tab);
    reloaded.resume_moment(&moment).unwrap();
    assert_eq!(reloaded.session().setup().level.markers[0].at[0], 2.0);
    assert_eq!(
        (news(&mut reloaded), branch_numbers(&reloaded)),
        (vec!["moment_outdated".into()], vec![1])
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn full_storage_is_reported_and_the_work_is_saved_once_the_bin_is_emptied() {
    let (browser, mut tab) = own_level();
    let first = tab.status().place.id;
    tab.duplicate();
    let second = tab.status().place.id;
    browser.quota.set(Some(browser.used()));
    tab.edit(Edit::Note("A note for which there is no room".into())).unwrap();
    assert_eq!(tab.status().saving, Saving::Refused(StoreFault::Full));
    assert_eq!(news(&mut tab), ["not_stored"]);
    tab.open_saved(&first).unwrap();
    tab.delete().unwrap();
    tab.destroy(&first);
    tab.open_saved(&second).unwrap();
    assert_eq!(browser.reopen(&tab).status().note, "A note for which there is no room");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_save_that_cannot_be_opened_is_reported_and_left_as_it_is() {
    for (from, to) in [("\"version\":2", "\"version\":3"), ("rooms", "romos")] {
        let (browser, tab) = own_level();
        for text in browser.stored.borrow_mut().values_mut() {
            *text = text.replace(from, to);
        }
        let stored = browser.stored.borrow().clone();
        let mut reloaded = browser.reopen(&tab);
        assert_eq!(
            (news(&mut reloaded), reloaded.content().title()),
            (vec!["unopened".into()], "Hospital")
        );
        assert_eq!(*browser.stored.borrow(), stored);
    }
}

/// The file is all that the first release's page had stored, after it was used as a designer would.
#[wasm_bindgen_test(unsupported = test)]
fn saves_of_the_first_release_open_whole_and_stay_whole_when_saved_again() {
    let dump: Value = serde_json::from_str(include_str!("../../saved/browser-1.json")).unwrap();
    let browser = Browser::default();
    *browser.stored.borrow_mut() = serde_json::from_value(dump["localStorage"].clone()).unwrap();
    let mut pictures = dump["pictures"].clone();
    for (id, picture) in pictures.as_object_mut().unwrap() {
        picture["image"] = id.as_str().into();
    }
    let pictures = serde_json::from_value(pictures).unwrap();
    let mut tab = Studio::start(Box::new(browser.clone()), pictures, None, None, true).unwrap();
    assert_eq!(own_lines(&tab), ["The annexe is closed."]);
    assert_eq!(listed(&tab), [("Annexe".into(), 1), ("Scripted".into(), 1)]);
    for entry in tab.entries() {
        let stored: Value = serde_json::from_str(&tab.saved_text(&entry.id).unwrap()).unwrap();
        tab.open_saved(&entry.id).unwrap();
        tab.edit(Edit::Seed(123)).unwrap();
        tab.undo();
        let saved_again = browser.reopen(&tab);
        let content = saved_again.content();
        assert_eq!(
            serde_json::to_value(content.setup().inlined()).unwrap(),
            serde_json::to_value(setup(stored).inlined()).unwrap()
        );
        let width = content.pictures().first().map(|picture| picture.width);
        assert_eq!(width, (entry.name == "Annexe").then_some(32.0));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_tab_keeps_its_shipped_tuning_when_later_tabs_push_it_into_the_bin() {
    let browser = Browser::default();
    let mut tab = browser.new_tab();
    tab.open_shipped("guard-post").unwrap();
    set_range(&mut tab, 22.0);
    for _ in 0..8 {
        set_range(&mut browser.new_tab(), 9.0);
    }
    browser.new_tab().edit(reworded(0, "Elsewhere.")).unwrap();
    assert!(browser.new_tab().entries().last().unwrap().binned);
    assert_eq!(own_range(&browser.reopen(&tab)), Some(22.0));
    tab.edit(reworded(1, "Here.")).unwrap();
    let reloaded = browser.reopen(&tab);
    assert_eq!(
        (own_range(&reloaded), own_lines(&reloaded)),
        (Some(22.0), vec!["Elsewhere.", "Here."])
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn with_full_storage_the_bin_takes_the_last_stored_version_and_room_made_elsewhere_is_used() {
    let (browser, mut tab) = own_level();
    let place = tab.status().place;
    browser.quota.set(Some(browser.used()));
    tab.edit(Edit::Note("A note for which there is no room".into())).unwrap();
    assert!(tab.entries()[0].refused);
    tab.delete().unwrap();
    assert!(browser.new_tab().entries()[0].binned);
    tab.take_news();
    tab.open(place.clone()).unwrap();
    assert_eq!(news(&mut tab), ["binned"]);

    browser.quota.set(None);
    tab.look_at_storage().unwrap();
    let mut later = browser.new_tab();
    later.restore(&place.id).unwrap();
    assert_eq!(later.status().note, "A note for which there is no room");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_note_that_is_typed_in_another_tab_is_one_step_here() {
    let (browser, mut tab) = own_level();
    let mut other = browser.reopen(&tab);
    for typed in ["M", "Mi", "Min", "Mind"] {
        other.drag(Edit::Note(typed.into())).unwrap();
        tab.look_at_storage().unwrap();
    }
    assert_eq!(tab.status().note, "Mind");
    assert_eq!(tab.take_news().pop(), Some(News::Followed { part: Part::Note }));
    tab.undo();
    assert_eq!((tab.status().note.as_str(), tab.status().undo), ("", None));
}
