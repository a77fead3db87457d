//! Random edits, undo, looking, reloads and a second tab, against a model that knows nothing of runs.

use super::*;
use custodian_document::{Content, Part};
use custodian_mind::Dice;
use custodian_model::{BotKind, Side};
use wasm_bindgen_test::wasm_bindgen_test;

const SLIDERS: [Param; 2] = [Param::SightRange, Param::SearchDuration];

/// All of a document that these edits can change.
#[derive(Debug, Clone, PartialEq)]
struct Doc {
    marker: f64,
    /// The two sliders for all, and then the first for her alone.
    sliders: [Option<f64>; 3],
    lines: BTreeMap<String, String>,
    seed: u64,
    player: Driver,
    note: String,
    picture: Option<f64>,
}

fn sliders_of(layers: &Layers) -> [Option<f64>; 3] {
    let hers = layers.machines.get("c1").and_then(|own| own.tuning.get(SLIDERS[0]));
    [layers.shared.get(SLIDERS[0]), layers.shared.get(SLIDERS[1]), hers]
}

impl Doc {
    fn of(content: &Content) -> Self {
        let scenario = content.scenario();
        let lines = scenario.dialogue.lines.iter().map(|it| (it.id.clone(), it.text.clone()));
        Self {
            marker: content.level().markers[0].at[0],
            sliders: sliders_of(&content.layers()),
            lines: lines.collect(),
            seed: scenario.seed,
            player: content.player(),
            note: scenario.note.clone(),
            picture: content.pictures().first().map(|picture| picture.at[0]),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Looking {
    Own,
    WhatIf,
    Visit,
}

/// A tab as the model has it.
struct Tab {
    /// Which of the saves it has open, and how many times that had been written when it last looked.
    save: usize,
    seen: usize,
    doc: Doc,
    past: Vec<Doc>,
    future: Vec<Doc>,
    overtaken: bool,
    looking: Looking,
}

/// Each save is the list of all that was written to it.
type Saves = Vec<Vec<Doc>>;

impl Tab {
    fn open(save: usize, saves: &Saves) -> Self {
        Self {
            save,
            seen: saves[save].len(),
            doc: saves[save].last().unwrap().clone(),
            past: Vec::new(),
            future: Vec::new(),
            overtaken: false,
            looking: Looking::Own,
        }
    }

    fn step_to(&mut self, doc: Doc) -> bool {
        let differs = doc != self.doc;
        if differs {
            self.past.push(std::mem::replace(&mut self.doc, doc));
            self.future.clear();
        }
        differs
    }

    fn catch_up(&mut self, saves: &Saves) {
        if self.seen == saves[self.save].len() {
            return;
        }
        let latest = Self::open(self.save, saves);
        self.seen = latest.seen;
        self.overtaken = latest.doc.marker != self.doc.marker;
        if self.overtaken || latest.doc == self.doc {
            return;
        }
        let only_note =
            |other: &Doc| Doc { note: self.doc.note.clone(), ..other.clone() } == self.doc;
        if only_note(&latest.doc) && self.past.last().is_some_and(only_note) {
            self.doc = latest.doc;
            self.future.clear();
        } else {
            self.step_to(latest.doc);
        }
    }

    fn write(&mut self, saves: &mut Saves) {
        if std::mem::take(&mut self.overtaken) {
            self.save = saves.len();
            saves.push(Vec::new());
        }
        saves[self.save].push(self.doc.clone());
        self.seen = saves[self.save].len();
    }

    fn edit(&mut self, saves: &mut Saves, change: impl FnOnce(&mut Doc)) {
        self.catch_up(saves);
        let mut doc = self.doc.clone();
        change(&mut doc);
        if self.step_to(doc) {
            self.write(saves);
        }
    }

    fn travel(&mut self, saves: &mut Saves, back: bool) {
        self.catch_up(saves);
        let (from, to) = match back {
            true => (&mut self.past, &mut self.future),
            false => (&mut self.future, &mut self.past),
        };
        if let Some(doc) = from.pop_if(|_| self.looking == Looking::Own) {
            to.push(std::mem::replace(&mut self.doc, doc));
            self.write(saves);
        }
    }
}

/// One tab, real and modelled, about to do one thing.
struct Turn<'a> {
    real: &'a mut Studio,
    model: &'a mut Tab,
    saves: &'a mut Saves,
    dice: &'a mut Dice,
    /// Differs on every turn, and is no slider's default.
    fresh: f64,
}

impl Turn<'_> {
    fn pick(&mut self, count: usize) -> usize {
        (self.dice.unit() * count as f32) as usize
    }

    /// Makes an edit, which changes the model's document only while one of these is being looked at.
    fn edit(&mut self, edit: Edit, counts_in: &[Looking], change: impl FnOnce(&mut Doc)) {
        self.real.edit(edit).unwrap();
        let counts = counts_in.contains(&self.model.looking);
        self.model.edit(self.saves, |doc| {
            if counts {
                change(doc);
            }
        });
    }

    fn random_edit(&mut self) {
        use Looking::*;
        let (fresh, which) = (self.fresh, self.pick(3));
        let text = format!("Number {fresh}.");
        match self.pick(9) {
            0..=2 => {
                let edit = match SLIDERS.get(which) {
                    Some(param) => slider(*param, fresh),
                    None => her_slider(SLIDERS[0], fresh),
                };
                self.edit(edit, &[Own], |doc| doc.sliders[which] = Some(fresh));
            }
            3 => self.edit(reworded(which, &text), &[Own, WhatIf, Visit], |doc| {
                doc.lines.insert(shipped::lines()[which].id.clone(), text);
            }),
            4 => {
                let seed = (fresh * 1000.0) as u64;
                self.edit(Edit::Seed(seed), &[Own, WhatIf], |doc| doc.seed = seed);
            }
            5 => {
                let player = Driver::Bot(BotKind::ALL[which]);
                self.edit(Edit::Player(player), &[Own], |doc| doc.player = player);
            }
            6 => self.edit(Edit::Note(text.clone()), &[Own, WhatIf], |doc| doc.note = text),
            _ if self.model.looking != Own => {}
            7 => {
                let edit = Edit::Picture(picture("plan", fresh));
                self.edit(edit, &[Own], |doc| doc.picture = Some(fresh));
            }
            _ => {
                let edit = level_edit(self.real, |level| level.markers[0].at[0] = fresh);
                self.edit(edit, &[Own], |doc| doc.marker = fresh);
            }
        }
    }

    /// Nothing here may change the model's document.
    fn look(&mut self) {
        let tick = self.pick(40) as Tick;
        match self.pick(9) {
            0 | 1 => play(self.real, tick),
            2 | 3 => self.real.go_to(tick),
            4 => play_by_hand(self.real, 5),
            5 => self.real.restart().unwrap(),
            6 => {
                self.real.pin().unwrap();
                if self.model.looking == Looking::Own {
                    self.model.looking = Looking::WhatIf;
                }
            }
            7 => {
                self.real.begin_probe();
                self.real.edit(slider(SLIDERS[0], self.fresh)).unwrap();
                self.real.undo();
                self.real.redo();
                self.real.end_probe();
            }
            _ => {
                self.end_what_if();
                let kinds = [VisitKind::Link, VisitKind::Gallery, VisitKind::LabRun];
                let kind = kinds[self.pick(3)];
                self.real.visit(kind, link_with_range(self.fresh)).unwrap();
                self.model.looking = Looking::Visit;
            }
        }
    }

    /// A branch may be a what-if, or of another level, so only the page can say what is then on show.
    fn return_to_a_branch(&mut self) {
        self.end_what_if();
        let Some(&number) = self.dice.pick(&branch_numbers(self.real)) else { return };
        self.real.return_to(number).unwrap();
        self.model.looking = self.on_show();
    }

    fn on_show(&self) -> Looking {
        if !self.real.status().visits.is_empty() {
            Looking::Visit
        } else if self.real.session().side().is_some() {
            Looking::WhatIf
        } else {
            Looking::Own
        }
    }

    fn next_step_is_a_line(&self) -> bool {
        let status = self.real.status();
        [status.undo, status.redo].contains(&Some(Part::Lines))
    }

    fn end_what_if(&mut self) {
        if self.model.looking == Looking::WhatIf {
            self.real.keep(Side::A).unwrap();
            self.model.looking = Looking::Own;
        }
    }

    fn go_back(&mut self) {
        while !self.real.status().visits.is_empty() {
            self.real.leave_visit();
        }
        self.real.leave_view().unwrap();
        self.model.looking = Looking::Own;
    }

    fn use_these_values(&mut self) {
        let on_show = sliders_of(&self.real.layers());
        match self.real.status().visits.len() {
            0 => self.real.use_values_on_show().unwrap(),
            1 => _ = self.real.use_values_of_visit().unwrap(),
            _ => return,
        }
        self.model.looking = Looking::Own;
        self.model.edit(self.saves, |doc| doc.sliders = on_show);
    }

    fn take(&mut self, browser: &Browser) -> &'static str {
        match self.pick(20) {
            0..=5 => {
                self.random_edit();
                "edit"
            }
            // In a visit that would take back a line, which has a test of its own.
            6..=8 if self.model.looking == Looking::Visit && self.next_step_is_a_line() => {
                "nothing"
            }
            6..=8 => {
                let back = self.pick(3) > 0;
                if back {
                    self.real.undo()
                } else {
                    self.real.redo()
                };
                self.model.travel(self.saves, back);
                "undo or redo"
            }
            9..=13 => {
                self.look();
                "look"
            }
            14 => {
                self.return_to_a_branch();
                "branch"
            }
            15 => {
                self.use_these_values();
                "use these values"
            }
            16 => {
                browser.reload(self.real);
                *self.model = Tab::open(self.model.save, self.saves);
                self.model.looking = self.on_show();
                "reload"
            }
            17 => {
                self.real.look_at_storage().unwrap();
                self.model.catch_up(self.saves);
                "storage event"
            }
            _ => {
                self.go_back();
                "back"
            }
        }
    }
}

fn play_sequence(seed: u64, turns: u32) -> Saves {
    let (browser, first) = own_level();
    let mut saves = vec![vec![Doc::of(first.content())]];
    let mut models = [Tab::open(0, &saves), Tab::open(0, &saves)];
    let mut reals = [browser.reopen(&first), first];
    let mut dice = Dice::new(seed, "document");
    let mut done = Vec::new();
    for turn in 0..turns {
        let who = usize::from(dice.unit() < 0.3);
        let fresh = 2.0 + f64::from(turn + 1) / 64.0;
        let (real, model) = (&mut reals[who], &mut models[who]);
        let mut turn = Turn { real, model, saves: &mut saves, dice: &mut dice, fresh };
        done.push((who, turn.take(&browser)));
        for (real, model) in reals.iter().zip(&models) {
            assert_eq!(Doc::of(real.own_content()), model.doc, "seed {seed}: {done:?}");
            if model.looking == Looking::Own {
                let status = real.status();
                let steps = (status.undo.is_some(), status.redo.is_some());
                assert_eq!(steps, (!model.past.is_empty(), !model.future.is_empty()));
                let at_end = Layers::at(&real.session().setup().scenario, Tick::MAX);
                assert_eq!(sliders_of(&at_end), model.doc.sliders, "seed {seed}: {done:?}");
            }
        }
        let stored = Doc::of(browser.reopen(&reals[who]).content());
        assert_eq!(Some(&stored), saves[models[who].save].last(), "seed {seed}: {done:?}");
    }
    saves
}

#[wasm_bindgen_test(unsupported = test)]
fn the_document_always_equals_the_models() {
    let all: Vec<Saves> = (0..16).map(|seed| play_sequence(seed, 80)).collect();
    assert!(all.iter().any(|saves| saves.len() > 1), "no tab was ever overtaken");
    assert!(all.iter().flatten().flatten().count() > 200, "there were too few edits");
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
#[ignore = "a many-seed criterion"]
fn the_document_equals_the_models_over_many_seeds() {
    for seed in 0..1000 {
        play_sequence(seed, 200);
    }
}
