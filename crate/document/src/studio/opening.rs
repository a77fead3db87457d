//! Which document is the designer's own: starting, switching, copying and deleting.

use super::{Mode, Opened, Run, Studio, VisitKind};
use crate::branches::{Branches, Cause, read_link};
use crate::document::Document;
use crate::library::Library;
use crate::{Content, News, Picture, Place, Store};
use custodian_model::{Setup, Viewpoint, link, shipped};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a tab keeps for itself over a reload. The document is not in it, being saved already.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct TabState {
    branches: Branches,
    /// The link that was being looked at, with what the designer had done in it.
    touched_link: Option<String>,
}

impl Studio {
    /// Opens the document at `place`, or else the first shipped level. `shipped_id` names the save
    /// that the tab had for the shipped levels; a new tab has none, and starts from them as shipped.
    /// `first_pictures` are those of version 1 saves, by id.
    pub fn start(
        store: Box<dyn Store>,
        first_pictures: BTreeMap<String, Picture>,
        place: Option<Place>,
        shipped_id: Option<String>,
        has_keys: bool,
    ) -> Result<Self, String> {
        let library = Library::new(store, first_pictures);
        let mut news =
            Vec::from_iter(library.kept_lines().err().map(|cause| News::LinesUnread { cause }));
        let open = |place: Place| -> Result<(Place, Opened), String> {
            let (content, setup) = library.read(&place)?;
            let run = Run::new(0, setup, has_keys)?;
            let document = Document::new(content);
            Ok((place, Opened { serial: 0, document, visit: None, run, viewpoint: None }))
        };
        let mut wanted = None;
        if let Some(place) = place {
            match open(place.clone()) {
                Ok(found) => wanted = Some(found),
                Err(_) if library.is_binned(&place.id) => {
                    news.extend(library.binned(&place.id, false))
                }
                Err(cause) => news.push(News::Unopened { id: place.id, cause }),
            }
        }
        let (place, own) = wanted
            .or_else(|| open(first_shipped(shipped_id.clone()?)).ok())
            .map_or_else(|| open(first_shipped(library.new_id())), Ok)?;
        let own_shipped_id = place.shipped.as_ref().map(|_| place.id.clone());
        Ok(Self {
            opened: vec![own],
            shipped_id: own_shipped_id.or(shipped_id).unwrap_or_else(|| library.new_id()),
            last_stored: library.stored(&place),
            place,
            library,
            overtaken: false,
            mode: Mode::Play,
            has_keys,
            probe: None,
            branches: Branches::default(),
            news,
            revision: 0,
            serial: 0,
        })
    }

    /// With `runs`, it has the runs that are being played, and where the designer is looking.
    /// Without, it has no input that could crash the page again.
    pub fn tab_state(&self, runs: Option<Viewpoint>) -> TabState {
        let mut tab = TabState { branches: self.branches.clone(), touched_link: None };
        for (index, opened) in self.opened.iter().enumerate() {
            let setup = |view: &Viewpoint| match runs {
                Some(_) => opened.shared(view.clone()),
                None => opened.document.content().setup(),
            };
            let worth_keeping = match &opened.visit {
                Some(visit) => visit.touched,
                None => runs.is_some() && opened.run.is_worth_keeping(),
            };
            let is_link = opened.visit.as_ref().is_some_and(|it| it.kind == VisitKind::Link);
            // The selection is of the run on show.
            let view = runs.clone().filter(|_| index == self.top()).unwrap_or_default();
            if worth_keeping && is_link {
                tab.touched_link = Some(link::encode(&setup(&view), ""));
            } else if worth_keeping {
                let setup = setup(&view);
                tab.branches.add(&setup, self.owner(index), Cause::Reloaded);
            }
        }
        tab
    }

    /// Takes up what the tab had before a reload. If it is `on_link` again, and had changed what
    /// that link holds, the changed link is put on show.
    pub fn resume(&mut self, tab: TabState, on_link: bool) -> Result<(), String> {
        self.branches = tab.branches;
        match tab.touched_link.as_deref().map(read_link).transpose()? {
            Some(setup) if on_link => {
                self.visit(VisitKind::Link, setup)?;
                self.shown_mut().touch();
            }
            Some(setup) => self.branches.add(&setup, String::new(), Cause::Reloaded),
            None => {}
        }
        self.drop_oldest_branches();
        Ok(())
    }

    /// A shipped level, with what this tab has set on the shipped levels.
    pub fn open_shipped(&mut self, name: &str) -> Result<(), String> {
        let left = self.own_content().clone();
        self.open(Place { id: self.shipped_id.clone(), shipped: Some(name.into()) })?;
        let layers = left.layers();
        if !layers.shared.is_empty() && layers.shared != self.content().layers().shared {
            let title = left.title().into();
            let document = self.shown().serial;
            self.news.push(News::ValuesBehind { title, values: left.offer(layers), document });
        }
        Ok(())
    }

    /// A saved level, or another tab's tuning of the shipped ones.
    pub fn open_saved(&mut self, id: &str) -> Result<(), String> {
        self.open(self.library.place_of(id))
    }

    /// It starts with nothing to undo. If it cannot be opened, nothing changes.
    pub fn open(&mut self, place: Place) -> Result<(), String> {
        self.end_step();
        if let Some(news) =
            self.library.binned(&place.id, false).filter(|_| place.shipped.is_none())
        {
            self.news.push(news);
            return Ok(());
        }
        let (content, setup) = self.library.read(&place)?;
        let opened = self.start_document(content, setup)?;
        self.replace_own(opened, place);
        Ok(())
    }

    /// A level or a scenario from outside joins the list. The same one twice is listed once.
    /// A level alone has no lines, so with `give_lines` it gets those of the designer's document.
    pub fn add(&mut self, mut setup: Setup, give_lines: bool) -> Result<(), String> {
        self.end_step();
        if give_lines {
            self.give_own_lines(&mut setup);
        }
        let mut opened = self.start_document(Content::of(&setup), setup)?;
        let same = self.library.find(opened.document.content());
        let place = Place { id: same.unwrap_or_else(|| self.library.new_id()), shipped: None };
        if let Ok((saved, _)) = self.library.read(&place) {
            opened.document = Document::new(saved);
        }
        self.replace_own(opened, place);
        self.save();
        Ok(())
    }

    /// Saves what is on show as a new level, and goes on with that.
    pub fn duplicate(&mut self) {
        self.end_step();
        self.make_own();
        self.save();
    }

    /// Puts the designer's document in the bin, and opens the first shipped level.
    pub fn delete(&mut self) -> Result<(), String> {
        self.end_step();
        self.library.bin(&self.place.id);
        self.leave_binned(false)
    }

    /// Takes a level out of the bin, and opens it.
    pub fn restore(&mut self, id: &str) -> Result<(), String> {
        self.library.restore(id);
        self.open_saved(id)
    }

    /// Deletes for good a level that is in the bin.
    pub fn destroy(&mut self, id: &str) {
        self.library.destroy(id);
    }

    /// A saved scenario's text, even if it cannot be opened.
    pub fn saved_text(&self, id: &str) -> Option<String> {
        self.library.text(id)
    }

    pub(super) fn leave_binned(&mut self, elsewhere: bool) -> Result<(), String> {
        let news = self.library.binned(&self.place.id, elsewhere);
        if self.place.shipped.is_some() {
            self.shipped_id = self.library.new_id();
        }
        self.open(first_shipped(self.shipped_id.clone()))?;
        self.news.extend(news);
        Ok(())
    }

    /// What is on show becomes the designer's document, under a new id, with its history and its run.
    pub(super) fn make_own(&mut self) {
        for index in 0..self.top() {
            self.keep_run_on_closing(index);
        }
        self.opened.drain(..self.top());
        self.opened[0].visit = None;
        self.move_to(Place { id: self.library.new_id(), shipped: None });
    }

    fn replace_own(&mut self, opened: Opened, place: Place) {
        self.end_probe();
        self.leave_visits_from(VisitKind::Link);
        self.keep_run_on_closing(0);
        self.opened[0] = opened;
        self.move_to(place);
    }

    pub(super) fn move_to(&mut self, place: Place) {
        if place.shipped.is_some() {
            self.shipped_id.clone_from(&place.id);
        }
        self.last_stored = self.library.stored(&place);
        self.overtaken = false;
        self.place = place;
        self.revision += 1;
    }
}

fn first_shipped(id: String) -> Place {
    Place { id, shipped: Some(shipped::LEVELS[0].name.into()) }
}
