//! Runs and lines are not lost.

use super::*;
use custodian_document::{MAX_BRANCHES, Part};
use custodian_model::Dialogue;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn every_branch_outlasts_more_branches_a_what_if_a_lab_run_and_a_reload() {
    let (browser, mut tab) = own_level();
    play(&mut tab, 90);
    let mut runs = Vec::new();
    for from in [40, 20] {
        runs.push(ending(&mut tab));
        tab.go_to(from);
        play_by_hand(&mut tab, 30);
    }
    runs.push(ending(&mut tab));
    tab.pin().unwrap();
    tab.visit(VisitKind::LabRun, link_with_range(7.0)).unwrap();
    browser.reload(&mut tab);
    for (number, run) in (1..).zip(runs) {
        tab.return_to(number).unwrap();
        assert_eq!((ending(&mut tab), tab.status().visits.len()), (run, 0));
    }
    assert_eq!(branch_numbers(&tab).len(), 2);
}

#[wasm_bindgen_test(unsupported = test)]
fn one_branch_too_many_says_that_the_oldest_has_gone_and_gives_its_link() {
    let (_, mut tab) = own_level();
    for _ in 0..=MAX_BRANCHES {
        assert_eq!(tab.take_news(), []);
        play_by_hand(&mut tab, 3);
        tab.restart().unwrap();
    }
    let [News::BranchGone { branch, link }] = &tab.take_news()[..] else { panic!("nothing went") };
    assert_eq!((branch.number, branch_numbers(&tab).len()), (1, MAX_BRANCHES));
    assert!(custodian_model::link::decode(link).is_ok());
}

#[wasm_bindgen_test(unsupported = test)]
fn play_by_hand_outlasts_an_edit_a_seed_and_another_level_but_a_bots_is_not_kept() {
    let leave_by: [fn(&mut Studio); 3] = [
        |tab| {
            tab.set_mode(Mode::Edit).unwrap();
            move_marker(tab, 2.0);
            tab.set_mode(Mode::Play).unwrap();
        },
        |tab| tab.edit(Edit::Seed(5)).unwrap(),
        |tab| tab.open_shipped("guard-post").unwrap(),
    ];
    for leave in leave_by {
        let (_, mut tab) = own_level();
        play(&mut tab, 30);
        leave(&mut tab);
        assert_eq!(branch_numbers(&tab), [0; 0]);

        let (_, mut tab) = own_level();
        play_by_hand(&mut tab, 30);
        let played = ending(&mut tab);
        leave(&mut tab);
        let document = tab.content().clone();
        assert_eq!(tab.session().length(), 0);
        tab.return_to(1).unwrap();
        assert_eq!((ending(&mut tab), tab.status().visits[0].kind), (played, VisitKind::Branch));
        assert_eq!(*tab.own_content(), document);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn one_history_serves_play_and_edit() {
    let (_, mut tab) = own_level();
    let start = tab.content().clone();
    set_range(&mut tab, 22.0);
    tab.set_mode(Mode::Edit).unwrap();
    move_marker(&mut tab, 2.0);
    tab.edit(Edit::Picture(picture("first", 0.0))).unwrap();
    for x in [1.0, 2.0, 3.0] {
        tab.drag(Edit::Picture(picture("first", x))).unwrap();
    }
    tab.edit(Edit::Picture(picture("second", 0.0))).unwrap();
    tab.set_mode(Mode::Play).unwrap();
    tab.edit(reworded(0, "Mine.")).unwrap();
    let steps: Vec<_> = std::iter::from_fn(|| tab.undo()).collect();
    let pictures = [Part::Picture; 3];
    assert_eq!(steps, [&[Part::Lines][..], &pictures, &[Part::Level, Part::Tuning]].concat());
    assert_eq!((tab.content(), &tab.session().setup().level), (&start, start.level()));
}

#[wasm_bindgen_test(unsupported = test)]
fn other_lines_keep_the_run_and_its_moment_and_reach_its_branches() {
    let (_, mut tab) = own_level();
    play(&mut tab, 60);
    tab.go_to(30);
    play_by_hand(&mut tab, 20);
    tab.go_to(40);
    let run = ending(&mut tab);
    let silence = Dialogue { replace: true, ..Dialogue::default() };
    tab.edit(Edit::Lines(silence.clone())).unwrap();
    assert_eq!((tab.session().tick(), ending(&mut tab)), (40, run));
    tab.return_to(1).unwrap();
    assert_eq!((tab.session().length(), tab.session().dialogue()), (60, &silence));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_line_that_is_written_in_a_visit_joins_the_designers_and_the_senders_do_not() {
    let theirs = Line { text: "Theirs.".into(), ..shipped::lines()[3].clone() };
    let added = |text: &str| Line { id: "line-1".into(), text: text.into(), ..theirs.clone() };
    let link = annexe(json!({ "dialogue": { "lines": [theirs, added("Their own.")] } }));
    let browser = Browser::default();
    let mut tab = browser.new_tab();
    tab.edit(Edit::Line(LineEdit::Put(added("My own.")))).unwrap();
    tab.visit(VisitKind::Gallery, annexe(json!({}))).unwrap();
    tab.edit(reworded(0, "In the gallery.")).unwrap();
    tab.visit(VisitKind::Link, link).unwrap();
    tab.edit(reworded(1, "In a link.")).unwrap();
    // Their added line has the id of mine.
    for text in ["Better.", "Best."] {
        tab.edit(Edit::Line(LineEdit::Put(added(text)))).unwrap();
    }
    tab.edit(Edit::Line(LineEdit::Delete(theirs.id.clone()))).unwrap();
    tab.edit(Edit::Lines(Dialogue::default())).unwrap();
    tab.leave_visit();
    tab.edit(reworded(2, "At home.")).unwrap();
    let later = browser.new_tab();
    assert_eq!(
        own_lines(&later),
        ["My own.", "In the gallery.", "In a link.", "Best.", "At home."]
    );
    assert_eq!(later.content().scenario().dialogue.remove, [""; 0]);
}

#[wasm_bindgen_test(unsupported = test)]
fn lines_edited_in_two_tabs_are_all_kept() {
    let shipped = Browser::default();
    let (own, first) = own_level();
    let second = own.reopen(&first);
    let pairs = [(shipped.new_tab(), shipped.new_tab(), &shipped), (first, second, &own)];
    for (mut first, mut second, browser) in pairs {
        first.edit(reworded(0, "First.")).unwrap();
        second.edit(reworded(1, "Second.")).unwrap();
        first.edit(reworded(2, "Third.")).unwrap();
        assert_eq!(own_lines(&browser.reopen(&second)), ["First.", "Second.", "Third."]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn changes_to_a_link_outlast_a_reload_and_building_on_it_makes_it_a_level() {
    let (browser, mut tab) = own_level();
    tab.visit(VisitKind::Link, link_with_range(7.0)).unwrap();
    set_range(&mut tab, 8.0);
    browser.reload(&mut tab);
    assert_eq!((range_of(tab.layers()), own_range(&tab)), (Some(8.0), None));
    move_marker(&mut tab, 2.0);
    assert_eq!((tab.status().visits.len(), tab.entries().len()), (0, 2));
    assert_eq!(own_range(&browser.reopen(&tab)), Some(8.0));
}

#[wasm_bindgen_test(unsupported = test)]
fn playing_on_from_the_end_of_a_hand_played_link_is_kept() {
    let (_, mut sender) = own_level();
    play_by_hand(&mut sender, 10);
    let mut tab = Browser::default().new_tab();
    tab.visit(VisitKind::Link, sender.shared(Viewpoint::default(), true)).unwrap();
    tab.step(going([0, 127], Gait::Run));
    tab.leave_visit();
    assert_eq!(tab.status().branches[0].length, 11);
}

#[wasm_bindgen_test(unsupported = test)]
fn undo_in_a_visit_takes_a_line_back_from_the_designers_own_too() {
    let (browser, mut tab) = own_level();
    tab.edit(reworded(0, "Mine.")).unwrap();
    let theirs = Line { text: "Theirs.".into(), ..shipped::lines()[0].clone() };
    tab.visit(VisitKind::Link, annexe(json!({ "dialogue": { "lines": [theirs] } }))).unwrap();
    tab.edit(reworded(0, "A slip.")).unwrap();
    tab.undo();
    assert_eq!(own_lines(&browser.reopen(&tab)), ["Mine."]);
    tab.redo();
    assert_eq!(own_lines(&browser.reopen(&tab)), ["A slip."]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_reload_over_a_link_brings_back_the_link_and_keeps_what_lay_over_it() {
    let (browser, mut tab) = own_level();
    for (kind, range) in [(VisitKind::Link, 8.0), (VisitKind::Gallery, 9.0)] {
        tab.visit(kind, link_with_range(7.0)).unwrap();
        set_range(&mut tab, range);
    }
    browser.reload(&mut tab);
    assert_eq!(range_of(tab.layers()), Some(8.0));
    tab.return_to(1).unwrap();
    assert_eq!(range_of(tab.layers()), Some(9.0));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_level_that_names_a_schema_knows_its_own_branches() {
    let mut scenario = annexe(json!({}));
    std::sync::Arc::make_mut(&mut scenario.level).schema = Some("level.schema.json".into());
    let mut tab = Browser::default().tab_with(scenario);
    play_by_hand(&mut tab, 10);
    tab.restart().unwrap();
    tab.return_to(1).unwrap();
    assert_eq!((tab.session().length(), tab.status().visits.len()), (10, 0));
}
