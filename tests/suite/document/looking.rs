//! Looking changes nothing of the designer's.

use super::*;
use custodian_document::{Part, View};
use custodian_model::{BotKind, Side};
use custodian_play::Scope;
use wasm_bindgen_test::wasm_bindgen_test;

/// Range 22 from tick 30 of 60, and rewound to tick 15.
fn rewound() -> (Browser, Studio) {
    let (browser, mut tab) = own_level();
    play(&mut tab, 30);
    set_range(&mut tab, 22.0);
    play(&mut tab, 30);
    tab.go_to(15);
    (browser, tab)
}

#[wasm_bindgen_test(unsupported = test)]
fn rewinding_shows_the_old_sliders_and_keeps_the_new_through_a_restart_and_a_reload() {
    let (browser, mut tab) = rewound();
    assert_eq!((tab.view(), tab.view_has_other_values()), (Some(View::Rewound), true));
    assert_eq!(range_of(tab.layers()), None);
    assert_eq!(tab.status().undo, Some(Part::Tuning));
    assert_eq!(own_range(&browser.reopen(&tab)), Some(22.0));
    tab.restart().unwrap();
    assert_eq!((range_of(tab.layers()), tab.view()), (Some(22.0), None));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_branch_in_the_past_plays_on_with_all_of_the_documents_tuning() {
    let branch_by: [fn(&mut Studio); 2] =
        [|tab| tab.edit(slider(Param::SightFov, 50.0)).unwrap(), |tab| tab.hand_to(Driver::You)];
    for branch in branch_by {
        let (_, mut tab) = rewound();
        branch(&mut tab);
        assert_eq!(tab.session().length(), 15);
        assert_eq!((range_of(tab.layers()), own_range(&tab)), (Some(22.0), Some(22.0)));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn using_a_moments_values_or_undoing_cuts_nothing() {
    let (_, mut tab) = rewound();
    let whole = ending(&mut tab);
    tab.use_values_on_show().unwrap();
    assert_eq!((own_range(&tab), tab.view_has_other_values()), (None, false));
    tab.undo();
    assert_eq!((own_range(&tab), ending(&mut tab)), (Some(22.0), whole));
    tab.leave_view().unwrap();
    assert_eq!((tab.session().tick(), range_of(tab.layers())), (60, Some(22.0)));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_slider_in_a_probe_is_supposed_until_it_is_used_and_cuts_nothing() {
    let (_, mut tab) = rewound();
    let whole = ending(&mut tab);
    let fov = |layers: Layers| layers.shared.get(Param::SightFov);
    tab.begin_probe();
    tab.edit(slider(Param::SightFov, 50.0)).unwrap();
    tab.edit(slider(Param::SightFov, 60.0)).unwrap();
    tab.undo();
    assert_eq!((fov(tab.layers()), fov(tab.content().layers())), (Some(50.0), None));
    tab.end_probe();
    assert_eq!(fov(tab.content().layers()), None);
    take_the_offer(&mut tab);
    // Only what the probe moved is taken, and not the rewound moment's range.
    assert_eq!((fov(tab.content().layers()), own_range(&tab)), (Some(50.0), Some(22.0)));
    assert_eq!((ending(&mut tab), branch_numbers(&tab)), (whole, vec![]));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_lab_has_the_documents_sliders_and_cuts_no_rewound_run() {
    let (_, mut tab) = rewound();
    let whole = ending(&mut tab);
    tab.set_mode(Mode::Lab).unwrap();
    assert_eq!(range_of(tab.layers()), Some(22.0));
    set_range(&mut tab, 9.0);
    assert_eq!((own_range(&tab), ending(&mut tab)), (Some(9.0), whole));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_links_tuning_reaches_no_level_no_save_and_no_undo() {
    let (browser, mut tab) = own_level();
    let id = tab.status().place.id;
    let stored = browser.stored.borrow().clone();
    let link = || setup(json!({ "level": "hospital", "tuning": { "sight.range": 7 } }));
    tab.visit(VisitKind::Link, link()).unwrap();
    assert_eq!((range_of(tab.layers()), tab.undo()), (Some(7.0), None));
    tab.open_saved(&id).unwrap();
    assert_eq!((tab.undo(), own_range(&tab)), (None, None));
    tab.visit(VisitKind::Link, link()).unwrap();
    tab.open_shipped("hospital").unwrap();
    assert_eq!((range_of(tab.layers()), tab.status().note.as_str()), (None, ""));
    assert_eq!(*browser.stored.borrow(), stored);
}

#[wasm_bindgen_test(unsupported = test)]
fn after_any_visit_undo_takes_back_the_designers_own_last_step() {
    for kind in [VisitKind::Link, VisitKind::Gallery, VisitKind::Branch, VisitKind::LabRun] {
        let (_, mut tab) = own_level();
        set_range(&mut tab, 20.0);
        set_range(&mut tab, 22.0);
        play(&mut tab, 20);
        let mine = ending(&mut tab);
        let machines = json!({ "c1": { "disposition": "hostile" } });
        tab.visit(kind, annexe(json!({ "tuning": { "sight.range": 7 }, "machines": machines })))
            .unwrap();
        tab.edit(slider(Param::SightFov, 50.0)).unwrap();
        tab.leave_visit();
        assert_eq!((ending(&mut tab), news(&mut tab)), (mine, vec!["values_left".into()]));
        tab.undo();
        assert_eq!((range_of(tab.layers()), tab.layers().machines.len()), (Some(20.0), 0));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_visits_values_are_used_as_one_step_and_her_own_only_in_the_same_level() {
    let machines = json!({ "c1": { "disposition": "hostile" } });
    let fields = json!({ "tuning": { "sight.range": 7 }, "machines": machines });
    for (name, her_own) in [("Annexe", 1), ("Elsewhere", 0)] {
        let (_, mut tab) = own_level();
        let mut link = annexe(fields.clone());
        std::sync::Arc::make_mut(&mut link.level).name = Some(name.into());
        tab.visit(VisitKind::Link, link).unwrap();
        tab.use_values_of_visit().unwrap();
        assert_eq!((own_range(&tab), tab.layers().machines.len()), (Some(7.0), her_own));
        tab.undo();
        assert_eq!((tab.layers(), tab.status().visits.len()), (Layers::default(), 0));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_labs_run_of_a_link_leads_back_to_that_link() {
    let (_, mut tab) = own_level();
    tab.visit(VisitKind::Link, link_with_range(7.0)).unwrap();
    tab.visit(VisitKind::LabRun, link_with_range(8.0)).unwrap();
    tab.visit(VisitKind::LabRun, link_with_range(9.0)).unwrap();
    tab.set_mode(Mode::Lab).unwrap();
    assert_eq!((range_of(tab.layers()), tab.status().visits.len()), (Some(7.0), 1));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_what_if_has_its_own_undo_and_keeping_a_leaves_nothing_of_b() {
    let (_, mut tab) = own_level();
    play(&mut tab, 60);
    let a = ending(&mut tab);
    tab.pin().unwrap();
    set_range(&mut tab, 3.0);
    set_range(&mut tab, 4.0);
    tab.undo();
    assert_eq!((range_of(tab.layers()), own_range(&tab)), (Some(3.0), None));
    tab.go_to(20);
    tab.keep(Side::A).unwrap();
    assert_eq!((tab.undo(), tab.redo()), (None, None));
    assert_eq!((tab.layers(), ending(&mut tab)), (Layers::default(), a));

    tab.return_to(branch_numbers(&tab)[0]).unwrap();
    assert_eq!((tab.view(), range_of(tab.layers())), (Some(View::WhatIf), Some(3.0)));
    tab.keep(Side::B).unwrap();
    assert_eq!(
        (own_range(&tab), tab.undo(), own_range(&tab)),
        (Some(3.0), Some(Part::Tuning), None)
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_link_can_leave_out_what_was_played_after_its_moment() {
    let (_, mut tab) = rewound();
    for pinned in [false, true] {
        let reopened = |tab: &Studio, whole| {
            let text = tab.shared(Viewpoint::default(), whole).saved_text();
            let mut other = Browser::default().new_tab();
            other.visit(VisitKind::Link, setup(serde_json::from_str(&text).unwrap())).unwrap();
            other.catch_up();
            assert_eq!(other.session().shown().play().hash(), tab.session().shown().play().hash());
            (other.session().length(), range_of(other.content().layers()))
        };
        if pinned {
            tab.pin().unwrap();
            tab.go_to(40);
            play_by_hand(&mut tab, 30);
            tab.go_to(15);
        }
        assert_eq!(reopened(&tab, true), (if pinned { 70 } else { 60 }, Some(22.0)));
        assert_eq!(reopened(&tab, false), (15, None));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn without_keys_a_bot_plays_the_restart_of_a_hand_played_link() {
    let mut sender = Browser::default().tab_with(annexe(json!({})));
    play_by_hand(&mut sender, 20);
    for (has_keys, driver) in [(true, Driver::You), (false, Driver::Bot(BotKind::Explorer))] {
        let mut tab = Browser::default().new_tab();
        tab.set_has_keys(has_keys);
        tab.visit(VisitKind::Link, sender.shared(Viewpoint::default(), true)).unwrap();
        tab.restart().unwrap();
        assert_eq!(tab.session().driver(), driver);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn an_offer_is_of_the_moved_sliders_alone_whatever_has_happened_since() {
    let meanwhile: [fn(&mut Studio); 3] = [
        |tab| tab.leave_visit(),
        |tab| tab.add(annexe(json!({ "name": "Another" })), false).unwrap(),
        |tab| tab.visit(VisitKind::Gallery, link_with_range(8.0)).unwrap(),
    ];
    for leave in meanwhile {
        let (_, mut tab) = own_level();
        set_range(&mut tab, 22.0);
        tab.visit(VisitKind::Gallery, link_with_range(7.0)).unwrap();
        tab.edit(slider(Param::SightFov, 50.0)).unwrap();
        leave(&mut tab);
        if tab.status().visits.is_empty() {
            tab.edit(slider(Param::SearchDuration, 9.0)).unwrap();
        }
        let wanted = tab.own_content().layers();
        let level = Scope::All(tab.own_content().level());
        let wanted = wanted.moved(level, Param::SightFov, Some(50.0)).unwrap();
        take_the_offer(&mut tab);
        assert_eq!(tab.own_content().layers(), wanted);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_visits_values_go_to_the_document_and_not_to_a_what_if_beneath() {
    let (browser, mut tab) = own_level();
    tab.pin().unwrap();
    for is_a_change in [true, false] {
        tab.visit(VisitKind::Link, link_with_range(7.0)).unwrap();
        assert_eq!(tab.use_values_of_visit(), Ok(is_a_change));
        assert_eq!(own_range(&browser.reopen(&tab)), Some(7.0));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_editor_shares_the_document_and_no_run() {
    let (_, tab) = rewound();
    let shared = in_editor(tab).shared(Viewpoint::default(), true).scenario;
    assert_eq!((shared.recording.ticks, shared.tuning.get(Param::SightRange)), (0, Some(22.0)));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_probes_slider_stays_in_the_probe_when_another_tab_has_just_changed_the_seed() {
    let (browser, mut tab) = own_level();
    tab.begin_probe();
    browser.reopen(&tab).edit(Edit::Seed(5)).unwrap();
    set_range(&mut tab, 9.0);
    assert_eq!((range_of(tab.layers()), own_range(&tab)), (Some(9.0), None));
}
