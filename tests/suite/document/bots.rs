//! The bots that a designer saves.

use super::*;
use custodian_document::{BotEdit, Part};
use custodian_model::{BotKind, NoFiles, Skill, link};
use wasm_bindgen_test::wasm_bindgen_test;

fn bot(name: &str) -> BotKind {
    BotKind::named(name).unwrap()
}

fn saved(tab: &Studio) -> Vec<Skill> {
    tab.content().scenario().bots.clone()
}

fn change(tab: &mut Studio, name: &str, change: impl FnOnce(&mut Skill)) -> Result<(), String> {
    let mut skill = tab.content().scenario().skill_of(bot(name)).unwrap();
    change(&mut skill);
    tab.edit(Edit::Bot(BotEdit::Set(bot(name), skill)))
}

/// Saves a copy of the novice as `Nora`, and gives her the player.
fn let_nora_play(tab: &mut Studio) {
    tab.edit(Edit::Bot(BotEdit::Copy(BotKind::Novice))).unwrap();
    change(tab, "bot-1", |it| it.name = " Nora ".into()).unwrap();
    tab.edit(Edit::Player(Driver::Bot(bot("Nora")))).unwrap();
}

#[wasm_bindgen_test(unsupported = test)]
fn a_saved_bot_comes_back_after_a_reload_and_plays_the_same_from_a_link() {
    let (browser, mut tab) = own_level();
    let_nora_play(&mut tab);
    change(&mut tab, "Nora", |it| it.nerve = 0.85).unwrap();
    play(&mut tab, 200);
    let played = ending(&mut tab);
    let address = link::encode(&tab.shared(Viewpoint::default(), true), "");
    let linked = custodian_model::load(link::decode(&address).unwrap(), &NoFiles).unwrap().setup;
    assert_eq!(ending(&mut Browser::default().tab_with(linked)), played);

    browser.reload(&mut tab);
    let novice = BotKind::Novice.shipped_skill().unwrap();
    assert_eq!(saved(&tab), [Skill { name: "Nora".into(), nerve: 0.85, ..novice }]);
    assert_eq!(tab.session().driver(), Driver::Bot(bot("Nora")));
}

#[wasm_bindgen_test(unsupported = test)]
fn only_a_change_to_a_bot_that_has_played_starts_the_run_again() {
    let (_, mut tab) = own_level();
    play(&mut tab, 30);
    let_nora_play(&mut tab);
    play(&mut tab, 30);
    tab.edit(Edit::Bot(BotEdit::Copy(bot("Nora")))).unwrap();
    change(&mut tab, "bot-1", |it| it.caution = 1.0).unwrap();
    assert_eq!(tab.session().length(), 60);
    change(&mut tab, "Nora", |it| it.reaction = 2.0).unwrap();
    assert_eq!(tab.session().length(), 0);
    assert_eq!(tab.session().setup().scenario.bots, saved(&tab));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_player_and_the_bounds_follow_a_renaming_and_a_deletion_which_can_be_undone() {
    let bounds = json!([{ "metric": "captures", "bot": "Nora", "max": 1 }]);
    let scenario = json!({ "bots": [{ "name": "Nora" }], "bot": "Nora", "bounds": bounds });
    let mut tab = Browser::default().tab_with(annexe(scenario));
    let named = |tab: &Studio| {
        let bounds = &tab.session().setup().scenario.bounds;
        (tab.session().driver().bot(), bounds.first().and_then(|bound| bound.bot))
    };
    change(&mut tab, "Nora", |it| it.name = "Old Zoë".into()).unwrap();
    assert_eq!(named(&tab), (Some(bot("Old Zoë")), Some(bot("Old Zoë"))));
    tab.edit(Edit::Bot(BotEdit::Delete(bot("Old Zoë")))).unwrap();
    assert_eq!((named(&tab), saved(&tab)), ((Some(BotKind::Careful), None), vec![]));
    assert_eq!([tab.undo(), tab.undo()], [Some(Part::Bots); 2]);
    assert_eq!(named(&tab), (Some(bot("Nora")), Some(bot("Nora"))));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_refused_name_or_value_changes_nothing() {
    let (_, mut tab) = own_level();
    let_nora_play(&mut tab);
    tab.edit(Edit::Bot(BotEdit::Copy(BotKind::Veteran))).unwrap();
    let before = saved(&tab);
    let long = "n".repeat(40);
    for name in ["", "nora", "Veteran", "you", "a,b", "<b>", "-x", &long] {
        assert!(change(&mut tab, "bot-1", |it| it.name = name.into()).is_err(), "{name}");
    }
    assert!(change(&mut tab, "bot-1", |it| it.nerve = f64::NAN).is_err());
    assert!(change(&mut tab, "veteran", |it| it.nerve = 0.0).is_err());
    assert!(tab.edit(Edit::Bot(BotEdit::Copy(BotKind::Runner))).is_err());
    assert!(tab.edit(Edit::Player(Driver::Bot(bot("nobody")))).is_err());
    assert_eq!(saved(&tab), before);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_shipped_levels_share_their_saved_bots() {
    let browser = Browser::default();
    let mut tab = browser.new_tab();
    tab.open_shipped("guard-post").unwrap();
    let_nora_play(&mut tab);
    tab.open_shipped("laundry").unwrap();
    change(&mut tab, "Nora", |it| it.name = "Zoe".into()).unwrap();
    tab.open_shipped("guard-post").unwrap();
    browser.reload(&mut tab);
    assert_eq!(saved(&tab)[0].name, "Zoe");
    assert_ne!(tab.session().driver(), Driver::Bot(bot("Nora")));
}
