//! The designer's document, driven as the page drives it, over a browser made of a map.

mod bots;
mod keeping;
mod looking;
mod model;
mod naming;
mod storing;

use crate::rewind::going;
use crate::support::{rectangle, setup};
use custodian_document::{
    Edit, LineEdit, Mode, News, Picture, Store, StoreFault, Studio, TuningEdit, VisitKind,
};
use custodian_edit::LastEdit;
use custodian_model::{
    Disposition, Driver, Gait, Level, Line, MachineId, Param, Press, Setup, Tick, Viewpoint,
    shipped,
};
use custodian_play::Layers;
use serde_json::{Value, json};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Clones are tabs of one browser.
#[derive(Clone, Default)]
pub struct Browser {
    stored: Rc<RefCell<BTreeMap<String, String>>>,
    clock: Rc<Cell<u32>>,
    /// In bytes.
    quota: Rc<Cell<Option<usize>>>,
}

impl Browser {
    fn used(&self) -> usize {
        self.stored.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    pub fn new_tab(&self) -> Studio {
        Studio::start(Box::new(self.clone()), BTreeMap::new(), None, None, true).unwrap()
    }

    /// A tab that has added this scenario to the designer's levels.
    pub fn tab_with(&self, scenario: Setup) -> Studio {
        let mut tab = self.new_tab();
        tab.add(scenario, false).unwrap();
        tab
    }

    /// Another tab on the same document, or the same one after a crash.
    pub fn reopen(&self, tab: &Studio) -> Studio {
        let status = tab.status();
        let store = Box::new(self.clone());
        Studio::start(store, BTreeMap::new(), Some(status.place), Some(status.shipped_id), true)
            .unwrap()
    }

    fn reload(&self, tab: &mut Studio) {
        tab.end_step();
        let kept = serde_json::to_string(&tab.tab_state(Some(Viewpoint::default()))).unwrap();
        let on_link = tab.status().visits.first().is_some_and(|it| it.kind == VisitKind::Link);
        *tab = self.reopen(tab);
        tab.resume(serde_json::from_str(&kept).unwrap(), on_link).unwrap();
    }
}

impl Store for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.stored.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreFault> {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let needed = self.used() - freed + key.len() + text.len();
        if self.quota.get().is_some_and(|quota| needed > quota) {
            return Err(StoreFault::Full);
        }
        self.stored.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.stored.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.stored.borrow().keys().cloned().collect()
    }

    fn now(&self) -> f64 {
        self.clock.set(self.clock.get() + 1);
        self.clock.get().into()
    }

    fn new_id(&self) -> String {
        format!("id{}", self.now())
    }
}

/// Two rooms and one Custodian, with any other fields of a scenario.
fn annexe(mut more: Value) -> Setup {
    more["level"] = json!({
        "name": "Annexe",
        "rooms": [
            { "id": "ward", "polygon": rectangle(0.0, 0.0, 10.0, 6.0), "zone": "west" },
            { "id": "hall", "polygon": rectangle(10.0, 0.0, 16.0, 6.0) },
        ],
        "openings": [{ "id": "door", "from": [10, 2], "to": [10, 3.4] }],
        "markers": [{ "id": "nook", "at": [1, 1] }],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [14, 3], "disposition": "friendly" }],
        "player": { "at": [5, 3] },
    });
    setup(more)
}

fn own_level() -> (Browser, Studio) {
    let browser = Browser::default();
    let tab = browser.tab_with(annexe(json!({ "bot": "explorer" })));
    (browser, tab)
}

fn slider(param: Param, value: f64) -> Edit {
    Edit::Tuning(TuningEdit::Slider { param, machine: None, value: Some(value) })
}

/// For the level's first machine alone.
fn her_slider(param: Param, value: f64) -> Edit {
    let machine = Some((MachineId::new(0), Disposition::Friendly));
    Edit::Tuning(TuningEdit::Slider { param, machine, value: Some(value) })
}

fn set_range(tab: &mut Studio, metres: f64) {
    tab.edit(slider(Param::SightRange, metres)).unwrap();
}

fn range_of(layers: Layers) -> Option<f64> {
    layers.shared.get(Param::SightRange)
}

fn own_range(tab: &Studio) -> Option<f64> {
    range_of(tab.own_content().layers())
}

/// Gives the shipped line at this place other words.
fn reworded(place: usize, text: &str) -> Edit {
    Edit::Line(LineEdit::Put(Line { text: text.into(), ..shipped::lines()[place].clone() }))
}

fn own_lines(tab: &Studio) -> Vec<&str> {
    tab.own_content().scenario().dialogue.lines.iter().map(|line| line.text.as_str()).collect()
}

pub fn picture(image: &str, x: f64) -> Picture {
    Picture {
        image: image.into(),
        storey: None,
        at: [x, 0.0],
        width: 20.0,
        shape: 0.5,
        opacity: 0.5,
    }
}

fn level_edit(tab: &Studio, change: impl FnOnce(&mut Level)) -> Edit {
    let mut level = Level::clone(tab.content().level());
    change(&mut level);
    Edit::Level(Box::new(level), LastEdit::default())
}

fn move_marker(tab: &mut Studio, x: f64) {
    tab.edit(level_edit(tab, |level| level.markers[0].at[0] = x)).unwrap();
}

fn play(tab: &mut Studio, ticks: Tick) {
    for _ in 0..ticks {
        assert!(tab.step(Press::default()));
    }
}

fn play_by_hand(tab: &mut Studio, ticks: Tick) {
    tab.hand_to(Driver::You);
    for _ in 0..ticks {
        assert!(tab.step(going([-127, 30], Gait::Walk)));
    }
}

/// The length of the run on show, and its hash at its end.
fn ending(tab: &mut Studio) -> (Tick, String) {
    let tick = tab.session().tick();
    tab.go_to(Tick::MAX);
    tab.catch_up();
    let ending = (tab.session().length(), tab.session().shown().play().hash());
    tab.go_to(tick);
    ending
}

fn branch_numbers(tab: &Studio) -> Vec<u32> {
    tab.status().branches.iter().map(|row| row.number).collect()
}

fn link_with_range(metres: f64) -> Setup {
    annexe(json!({ "tuning": { "sight.range": metres }, "note": "Try this" }))
}

/// Every piece of news so far, by its kind.
fn news(tab: &mut Studio) -> Vec<String> {
    let kind = |news: News| serde_json::to_value(news).unwrap()["kind"].as_str().unwrap().into();
    tab.take_news().into_iter().map(kind).collect()
}

pub fn in_editor(mut tab: Studio) -> Studio {
    tab.set_mode(Mode::Edit).unwrap();
    tab
}

/// Clicks "Use those values" on the latest news.
fn take_the_offer(tab: &mut Studio) {
    let Some(News::ValuesLeft { values, document }) = tab.take_news().pop() else {
        panic!("nothing is offered")
    };
    tab.take_offer(values, document).unwrap();
}
