//! Documents as the browser keeps them: one to a key, so that tabs never write over each other's.

mod shipped;
mod storage;

use crate::content::{self, Content};
use crate::{News, Picture, Store, StoreFault};
use custodian_model::{Setup, ascending, descending};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use storage::Storage;
use ts_rs::TS;

const LEVELS: &str = "custodian.level.";
/// Shorter than `LEVELS`, so that there is room to delete a level when storage is full.
const BIN: &str = "custodian.bin.";
const SAVE_VERSION: u32 = 2;

/// Where a document is kept.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "DocumentPlace")]
pub struct Place {
    /// Of its save.
    pub id: String,
    /// The name of the shipped level that is open. One save holds the tuning for all of them.
    pub shipped: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Save {
    version: u32,
    name: String,
    /// When it was last changed, and first saved.
    time: f64,
    #[serde(default)]
    created: f64,
    /// The text of a scenario.
    scenario: String,
    /// Version 1 kept this apart, with the pixels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
    /// Those of further storeys.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    more_pictures: Vec<Picture>,
    /// If it is tuning for the shipped levels, the name of the one that `scenario` is of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shipped: Option<String>,
    /// Then these are the scenarios of the others, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    others: BTreeMap<String, String>,
}

/// A save, as the list of levels or the bin shows it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "LibraryEntry")]
pub struct Entry {
    pub id: String,
    pub name: String,
    /// Tells apart levels of one name: 1 for the first, or for a shipped level of that name.
    pub copy: usize,
    pub time: f64,
    /// If it is tuning for the shipped levels, the one that was tuned last.
    pub shipped: Option<String>,
    pub binned: bool,
    /// Storage would not take its latest changes.
    pub refused: bool,
    /// The keys of its pictures' pixels.
    pub images: Vec<String>,
    #[serde(skip)]
    created: f64,
}

pub struct Library {
    storage: Storage,
    /// By key. Kept so that an edit does not read every other save again.
    entries: BTreeMap<String, Entry>,
    /// Those of version 1 saves, by id.
    first_pictures: BTreeMap<String, Picture>,
}

impl Library {
    pub fn new(store: Box<dyn Store>, first_pictures: BTreeMap<String, Picture>) -> Self {
        let storage = Storage::new(store);
        let mut library = Self { storage, entries: BTreeMap::new(), first_pictures };
        library.look_again();
        library
    }

    pub fn new_id(&self) -> String {
        self.storage.store.new_id()
    }

    /// Why some work is kept only for as long as the tab is open, if any is.
    pub fn fault(&self) -> Option<StoreFault> {
        self.storage.fault()
    }

    /// Call it when another tab may have changed something.
    pub fn look_again(&mut self) {
        self.storage.try_again();
        self.entries.clear();
        for key in self.storage.keys() {
            self.list(&key);
        }
    }

    /// The latest first.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |(key, it): (&String, &Entry)| Entry {
            refused: self.storage.refused(key),
            ..it.clone()
        };
        let mut entries: Vec<Entry> = self.entries.iter().map(entry).collect();
        entries.sort_by_cached_key(|it| ascending(it.created));
        let shipped_titles = custodian_model::shipped::LEVELS.iter().map(|it| (it.title.into(), 1));
        let mut counts: BTreeMap<String, usize> = shipped_titles.collect();
        for entry in entries.iter_mut().filter(|it| it.shipped.is_none() && !it.binned) {
            let count = counts.entry(entry.name.clone()).or_default();
            *count += 1;
            entry.copy = *count;
        }
        entries.sort_by_cached_key(|it| descending(it.time));
        entries
    }

    /// Where the save with this id opens.
    pub fn place_of(&self, id: &str) -> Place {
        let entry = self.entries.get(&format!("{LEVELS}{id}"));
        Place { id: id.into(), shipped: entry.and_then(|entry| entry.shipped.clone()) }
    }

    /// The id of a saved level that has all of this content, but perhaps for a picture.
    pub fn find(&self, content: &Content) -> Option<String> {
        let text = text_of(content);
        let namesakes = self.entries.values().filter(|entry| entry.name == content.title());
        let mut ids = namesakes.filter(|it| it.shipped.is_none()).map(|entry| entry.id.clone());
        ids.find(|id| self.save(id).is_some_and(|save| save.scenario == text))
    }

    /// All that is stored for a document, as text. It changes whenever any tab saves that document.
    pub fn stored(&self, place: &Place) -> String {
        let save = self.text_wherever(&place.id).unwrap_or_default();
        let lines = place.shipped.as_ref().and_then(|_| self.storage.get(shipped::LINES));
        save + &lines.unwrap_or_default()
    }

    /// The scenario's text, even if it cannot be opened.
    pub fn text(&self, id: &str) -> Option<String> {
        self.save(id).map(|save| save.scenario)
    }

    /// The document, and the run that it opens with.
    pub fn read(&self, place: &Place) -> Result<(Content, Setup), String> {
        if let Some(name) = &place.shipped {
            let content = self.read_shipped(&place.id, name)?;
            let setup = content.setup();
            return Ok((content, setup));
        }
        let save = self.save(&place.id).ok_or("it is no longer saved in this browser")?;
        let setup = save.setup()?;
        let pictures = self.pictures(&place.id, &save);
        Ok((Content { pictures, ..Content::of(&setup) }, setup))
    }

    /// Saving a level that is in the bin takes it out.
    pub fn write(&mut self, place: &Place, content: &Content) {
        if self.is_binned(&place.id) {
            self.restore(&place.id);
        }
        let old = self.save(&place.id);
        let time = self.storage.store.now();
        let save = Save {
            version: SAVE_VERSION,
            name: content.title().into(),
            time,
            created: old.as_ref().map_or(time, |old| old.created),
            scenario: String::new(),
            picture: content.pictures.first().cloned(),
            more_pictures: content.pictures.iter().skip(1).cloned().collect(),
            shipped: place.shipped.clone(),
            others: BTreeMap::new(),
        };
        match &place.shipped {
            Some(_) => self.write_shipped(&place.id, content, save, old),
            None => self.put(&place.id, &Save { scenario: text_of(content), ..save }),
        }
    }

    pub fn has(&self, id: &str) -> bool {
        self.entries.contains_key(&format!("{LEVELS}{id}"))
    }

    /// The news that this level is in the bin, if it is.
    pub fn binned(&self, id: &str, elsewhere: bool) -> Option<News> {
        let entry = self.entries.get(&format!("{BIN}{id}"))?;
        Some(News::Binned { id: id.into(), title: entry.name.clone(), elsewhere })
    }

    pub fn is_binned(&self, id: &str) -> bool {
        self.storage.get(&format!("{BIN}{id}")).is_some()
    }

    pub fn bin(&mut self, id: &str) {
        self.move_key(&format!("{LEVELS}{id}"), &format!("{BIN}{id}"));
    }

    pub fn restore(&mut self, id: &str) {
        self.move_key(&format!("{BIN}{id}"), &format!("{LEVELS}{id}"));
    }

    /// Deletes for good what is in the bin under this id.
    pub fn destroy(&mut self, id: &str) {
        self.remove(&format!("{BIN}{id}"));
    }

    fn move_key(&mut self, from: &str, to: &str) {
        self.storage.rename(from, to);
        self.entries.remove(from);
        self.list(to);
    }

    fn remove(&mut self, key: &str) {
        self.storage.remove(key);
        self.entries.remove(key);
    }

    /// A save's text, in the bin or out of it.
    fn text_wherever(&self, id: &str) -> Option<String> {
        [LEVELS, BIN].into_iter().find_map(|prefix| self.storage.get(&format!("{prefix}{id}")))
    }

    fn save(&self, id: &str) -> Option<Save> {
        serde_json::from_str(&self.storage.get(&format!("{LEVELS}{id}"))?).ok()
    }

    fn put(&mut self, id: &str, save: &Save) {
        let key = format!("{LEVELS}{id}");
        self.storage.set(&key, serde_json::to_string(save).expect("a save is plain data"));
        self.enter(&key, id, save);
    }

    fn pictures(&self, id: &str, save: &Save) -> Vec<Picture> {
        let first =
            if save.version == 1 { self.first_pictures.get(id) } else { save.picture.as_ref() };
        first.into_iter().chain(&save.more_pictures).cloned().collect()
    }

    fn list(&mut self, key: &str) {
        let Some(id) = key.strip_prefix(LEVELS).or(key.strip_prefix(BIN)) else { return };
        if let Some(save) = self.storage.get(key).and_then(|it| serde_json::from_str(&it).ok()) {
            self.enter(key, id, &save);
        }
    }

    fn enter(&mut self, key: &str, id: &str, save: &Save) {
        let entry = Entry {
            id: id.into(),
            name: save.name.clone(),
            copy: 1,
            time: save.time,
            shipped: save.shipped.clone(),
            binned: key.starts_with(BIN),
            refused: false,
            images: self.pictures(id, save).into_iter().map(|picture| picture.image).collect(),
            created: save.created,
        };
        self.entries.insert(key.into(), entry);
    }
}

impl Save {
    fn setup(&self) -> Result<Setup, String> {
        if self.version > SAVE_VERSION {
            return Err("it was saved by a newer Custodian; reload the page to get that".into());
        }
        content::read(&self.name, &self.scenario).map_err(|problems| problems.to_string())
    }
}

/// With its level in place, so that it needs nothing else.
fn text_of(content: &Content) -> String {
    content.setup().inlined().to_text()
}
