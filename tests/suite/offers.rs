//! "Set it" is offered only where that value really passes the gate.

use crate::rewind::{session, wait};
use crate::support::{rectangle, setup};
use custodian_mind::{Dice, Source};
use custodian_model::{Disposition, MachineId, MachineKind, Param};
use custodian_play::explain::inspection::{ClickedGate, GateRow, Offer, Offers, Remedy, Situation};
use custodian_play::probe::{Movable, Probe};
use custodian_play::{Inspection, Layers, Scope, Session};
use custodian_sandbox::World;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use wasm_bindgen_test::wasm_bindgen_test;

/// A moment as the page shows it: a paused run, a selected machine, and perhaps a probe.
struct Page {
    session: Session,
    who: MachineId,
    probe: Option<Probe>,
    /// The sliders are turned to the selected machine alone.
    alone: bool,
}

/// A gate's row, and the list that it is in, such as "marker corridor-end".
struct Listed {
    list: String,
    row: GateRow,
}

impl Page {
    fn paused_at(scenario: Value, tick: u32) -> Self {
        let mut session = session(scenario);
        wait(&mut session, tick);
        Self { session, who: MachineId::new(0), probe: None, alone: false }
    }

    /// The run's own world, under any slider that has just been moved.
    fn actual(&self) -> World {
        self.session.retuned().unwrap_or_else(|| self.session.shown().play().world().clone())
    }

    fn world(&self) -> World {
        self.probe.as_ref().map_or_else(|| self.actual(), |probe| probe.world().clone())
    }

    /// Every failed gate that the inspector shows, under Machine and under World.
    fn red_rows(&self) -> Vec<Listed> {
        let world = self.world();
        let mind = Inspection::new(&world, self.who).unwrap();
        let situation = Situation::new(&world, self.session.shown().play().journal().events());
        let mut lists = vec![("relocation".to_owned(), mind.relocation.gates)];
        lists.extend(mind.markers.into_iter().map(|it| (format!("marker {}", it.id), it.gates)));
        lists.extend(
            mind.tactics.into_iter().map(|it| (format!("tactic {}", it.name), it.refusals)),
        );
        lists.extend(mind.speech.map(|it| ("speech".to_owned(), it.gates)));
        lists.extend(
            situation.wake_points.into_iter().map(|it| (format!("wake {}", it.id), it.gates)),
        );
        lists.extend(situation.formations.into_iter().map(|it| ("formation".to_owned(), it.gates)));
        let mut red = Vec::new();
        for (list, rows) in lists {
            let failed = rows.into_iter().filter(|row| !row.passed);
            red.extend(failed.map(|row| Listed { list: list.clone(), row }));
        }
        red
    }

    /// What the tuning panel says once the row has been clicked.
    fn remedy(&self, row: &GateRow) -> Option<Remedy> {
        let clicked =
            ClickedGate { subject: row.subject, gate: row.gate.into(), param: row.param?.into() };
        let actual = self.actual();
        let offers = match &self.probe {
            Some(probe) => probe.offers(self.who),
            None => Offers::new(&actual, self.who),
        };
        Some(offers.remedy(&clicked, self.alone))
    }

    fn offer(&self, row: &GateRow) -> Option<Offer> {
        self.remedy(row)?.offer
    }

    #[track_caller]
    fn red(&self, list: &str, gate: &str) -> Listed {
        let mut rows = self.red_rows().into_iter();
        rows.find(|it| it.list == list && it.row.gate == gate).expect("that gate fails")
    }

    /// Presses "set it", sees whether the row is still red, and puts the slider back.
    fn stays_red(&mut self, listed: &Listed, offer: Offer) -> bool {
        let before = self.session.layers();
        let world = self.world();
        let level = &world.stage.level;
        let scope = if offer.alone {
            Scope::One(&level.machines[self.who], world.machines()[self.who].mind.disposition())
        } else {
            Scope::All(level)
        };
        let param = Param::find(listed.row.param.unwrap()).unwrap();
        self.tune(before.clone().moved(scope, param, Some(offer.value)).unwrap());
        let is_red = self.red_rows().iter().any(|other| other.is_same_gate(listed));
        self.tune(before);
        is_red
    }

    fn tune(&mut self, layers: Layers) {
        self.session.tune(layers).unwrap();
        let actual = self.actual();
        if let Some(probe) = &mut self.probe {
            probe.rebase(&actual);
        }
    }
}

impl Listed {
    fn is_same_gate(&self, other: &Self) -> bool {
        // A tactic may need several switches, whose gates all have one name.
        let same_switch = self.row.gate != "allowed" || self.row.param == other.row.param;
        self.list == other.list && self.row.gate == other.row.gate && same_switch
    }

    /// Such as "marker" or "tactic".
    fn kind(&self) -> &str {
        self.list.split(' ').next().unwrap()
    }
}

/// Sliders behind gates. Random values for them put other gates in the way than the defaults do.
const GATE_SLIDERS: [&str; 12] = [
    "relocation.unseen_time",
    "relocation.sight_absent",
    "relocation.min_player_distance",
    "relocation.recent_distance",
    "relocation.speed",
    "relocation.view_margin",
    "markers.shortlist",
    "engage.aggression",
    "ambush.likelihood",
    "stalk.follow_distance",
    "speech.cooldown",
    "wake.machine_distance",
];

/// A few of them, each in the lower half of its range. Files may hold values between steps.
fn random_tuning(dice: &mut Dice, for_one_machine: bool) -> Value {
    let mut tuning = json!({});
    for key in GATE_SLIDERS {
        let param = Param::find(key).unwrap();
        let info = param.info();
        if dice.unit() < 0.25 && !(for_one_machine && param.is_world()) {
            let value = info.min + f64::from(dice.unit()) * (info.max - info.min) / 2.0;
            tuning[key] =
                json!(if param == Param::MarkersShortlist { value.round() } else { value });
        }
    }
    tuning
}

fn random_run(seed: u64, dice: &mut Dice) -> Page {
    let levels = ["hospital", "night-ward", "laundry", "guard-post"];
    let level = levels[seed as usize % levels.len()];
    let bot = dice.pick(&["explorer", "runner", "sneaker"]).unwrap();
    let mut scenario = json!({ "level": level, "bot": bot, "seed": seed });
    scenario["tuning"] = random_tuning(dice, false);
    let first = setup(scenario.clone()).level.machines[0].id.clone();
    scenario["machines"][&first]["tuning"] = random_tuning(dice, true);
    if dice.unit() < 0.4 {
        scenario["machines"][&first]["disposition"] = json!(dice.pick(Disposition::ALL).unwrap());
    }
    Page::paused_at(scenario, 0)
}

/// Plays on, selects a machine of a random kind, and sometimes probes.
fn go_to_a_random_moment(page: &mut Page, dice: &mut Dice) {
    page.probe = None;
    wait(&mut page.session, dice.range(30.0, 600.0) as u32);
    let world = page.actual();
    let kind = *dice.pick(&[MachineKind::Bob, MachineKind::Pacifier]).unwrap();
    let other = world.machines().iter().position(|machine| machine.kind == kind);
    page.who = MachineId::new(other.filter(|_| dice.unit() < 0.5).unwrap_or(0));
    page.alone = dice.unit() < 0.3;
    if dice.unit() < 0.3 {
        let mut probe = Probe::new(&world, page.who);
        let place = dice.pick(&world.stage.floor.cells).unwrap().at;
        probe.put(Movable::Player, Some(place), Some(dice.range(0.0, 6.0)));
        let timers_run = dice.unit() < 0.5;
        probe.suppose(&|it| it.timers_run = timers_run);
        probe.suppose(&|it| it.evidence = Some(Source::Sight));
        page.probe = Some(probe);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_offer_at_random_moments_of_random_runs_passes_its_gate() {
    let mut taken = 0;
    let mut met = BTreeSet::new();
    let mut untrue = Vec::new();
    for seed in 0..8 {
        let mut dice = Dice::new(seed, "offers");
        let mut page = random_run(seed, &mut dice);
        for _ in 0..5 {
            go_to_a_random_moment(&mut page, &mut dice);
            let kind = page.actual().machines()[page.who].kind;
            for listed in page.red_rows() {
                let Some(offer) = page.offer(&listed.row) else { continue };
                taken += 1;
                met.insert(listed.kind().to_owned());
                met.insert(kind.name().to_owned());
                met.insert(if offer.alone { "alone" } else { "for all" }.to_owned());
                met.insert(if page.probe.is_some() { "probe" } else { "run" }.to_owned());
                if page.stays_red(&listed, offer) {
                    let tick = page.session.tick();
                    let Listed { list, row } = listed;
                    untrue
                        .push(format!("seed {seed}, tick {tick}, {list}: {}, {offer:?}", row.text));
                }
            }
        }
    }
    assert!(untrue.is_empty(), "{} of {taken} offers are untrue: {untrue:#?}", untrue.len());
    let lists = ["relocation", "marker", "tactic", "wake"];
    let ways = ["custodian", "bob", "pacifier", "alone", "for all", "probe", "run"];
    for wanted in lists.into_iter().chain(ways) {
        assert!(met.contains(wanted), "none of {taken} offers was of the sort “{wanted}”");
    }
}

fn hospital_at(tick: u32) -> Page {
    Page::paused_at(json!({ "level": "hospital", "bot": "explorer", "seed": 1 }), tick)
}

#[wasm_bindgen_test(unsupported = test)]
fn no_timer_is_offered_while_she_sees_the_player_or_stands_on_the_marker() {
    let mut page = hospital_at(1);
    while !page.actual().machines()[0].sees_player() {
        assert!(page.actual().tick < 9000, "she never saw the player");
        wait(&mut page.session, 10);
    }
    let row = page.red("relocation", "sight_absent").row;
    assert_eq!((row.text.as_str(), row.param), ("She can see the player now", None));

    while page.actual().machines()[0].mind.at_marker().is_none() {
        assert!(page.actual().tick < 9000, "she never stood at a marker");
        wait(&mut page.session, 10);
    }
    let world = page.actual();
    let marker = &world.stage.level.markers[world.machines()[0].mind.at_marker().unwrap()];
    let row = page.red(&format!("marker {}", marker.id), "recent_markers").row;
    assert_eq!((row.text.as_str(), row.param), ("She is standing there now", None));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_gallerys_refused_relocation_blames_the_players_view() {
    let mut scenario: Value =
        serde_json::from_str(include_str!("../../levels/gallery/refused.json")).unwrap();
    scenario["level"] =
        serde_json::from_str(include_str!("../../levels/gallery/level/east-wing.json")).unwrap();
    let page = Page::paused_at(scenario, 14 * 30);
    let row = page.red("relocation", "alternative").row;
    assert!(row.text.ends_with("Corridor end (in the player's view)"), "{row:?}");
    assert_eq!(row.param, None);
    let blamed = page.actual().stage.level.markers[row.blames.unwrap()].id.clone();
    assert_eq!(page.red(&format!("marker {blamed}"), "hidden").row.param, None);
}

/// The player stands at [10, 4] and looks east, down a hall with one machine.
fn hall_with(machine: Value, markers: Value) -> Page {
    let level = json!({
        "rooms": [{ "id": "hall", "polygon": rectangle(0.0, 0.0, 40.0, 20.0) }],
        "markers": markers,
        "machines": [machine],
        "player": { "at": [10, 4] },
    });
    Page::paused_at(json!({ "level": level }), 1)
}

fn custodian() -> Value {
    json!({ "id": "c1", "kind": "custodian", "at": [35, 4] })
}

#[wasm_bindgen_test(unsupported = test)]
fn an_offer_is_the_nearest_step_and_is_for_her_alone_if_her_own_value_wins() {
    let markers = json!([{ "id": "behind", "at": [3.8, 4] }]);
    let page = hall_with(custodian(), markers.clone());
    let row = page.red("marker behind", "player_distance").row;
    assert_eq!(page.offer(&row), Some(Offer { value: 6.0, alone: false }));

    let mut wary = custodian();
    wary["tuning"] = json!({ "relocation.min_player_distance": 12 });
    assert_eq!(hall_with(wary, markers).offer(&row), Some(Offer { value: 6.0, alone: true }));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_marker_at_the_edge_of_the_view_is_offered_the_margin_that_holds_it() {
    let edge = (Param::PlayerFov.info().default / 2.0 + 6.0).to_radians();
    let at = [10.0 + 14.0 * libm::cos(edge), 4.0 + 14.0 * libm::sin(edge)];
    let mut page = hall_with(custodian(), json!([{ "id": "edge", "at": at }]));
    let listed = page.red("marker edge", "hidden");
    assert_eq!(listed.row.text, "It is at the edge of the player's view");
    assert_eq!(listed.row.param, Some("relocation.angle_margin"));
    let offer = page.offer(&listed.row).unwrap();
    assert!(!page.stays_red(&listed, offer));
    assert!(page.stays_red(&listed, Offer { value: offer.value + 1.0, ..offer }));
}

#[wasm_bindgen_test(unsupported = test)]
fn what_is_said_under_a_slider_follows_the_moment() {
    let mut page = hall_with(custodian(), json!([{ "id": "behind", "at": [3.8, 4] }]));
    let row = page.red("marker behind", "player_distance").row;
    let in_a_what_if = page.remedy(&row).unwrap().in_a_what_if();
    assert!(in_a_what_if.offer.is_none() && in_a_what_if.text.contains("replays B"));

    let mut remedy_from = |x: f64| {
        let place = serde_json::from_value(json!({ "do": "place", "to": [x, 4] })).unwrap();
        page.session.act(place).unwrap();
        wait(&mut page.session, 1);
        page.remedy(&row).unwrap()
    };
    assert_eq!(remedy_from(7.0).offer, Some(Offer { value: 3.0, alone: false }));
    let far = remedy_from(20.0);
    assert!(far.offer.is_none() && far.text.starts_with("It passes. It is 16."), "{far:?}");
}
