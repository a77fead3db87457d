//! One tab: the designer's document, the run of it, and whatever else is being looked at.
//!
//! | File | Has |
//! |---|---|
//! | `editing` | Edits and undo, and how the run follows them |
//! | `playing` | What is done to a run: rewinding, branching, what-ifs and probes |
//! | `visiting` | Links, the gallery, the Lab's runs and earlier runs |
//! | `opening` | Which document is open |
//! | `saving` | The autosave, and other tabs |
//! | `status` | What the page shows of all this |

mod editing;
mod opening;
mod playing;
mod saving;
mod status;
mod visiting;

pub use opening::TabState;
pub use status::{Saving, Status, View};
pub use visiting::VisitKind;

use crate::branches::{Branches, Cause};
use crate::document::Document;
use crate::history::History;
use crate::library::Library;
use crate::{Content, News, Place};
use custodian_model::{Setup, Viewpoint};
use custodian_play::{Layers, Session};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Which part of the page is in use.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PageMode")]
pub enum Mode {
    #[default]
    Play,
    /// The run waits, so that no edit has to bake the level.
    Edit,
    Lab,
}

pub struct Studio {
    library: Library,
    /// The designer's own document first. Each after it is a visit, and the last is on show.
    opened: Vec<Opened>,
    /// Where the designer's own is saved.
    place: Place,
    /// The id of this tab's save for the shipped levels.
    shipped_id: String,
    /// What was stored for the document when this tab last read or wrote it.
    last_stored: String,
    /// Another tab has changed the level since.
    overtaken: bool,
    mode: Mode,
    /// On a phone nobody can move the player by hand.
    has_keys: bool,
    probe: Option<ProbeValues>,
    branches: Branches,
    news: Vec<News>,
    /// Goes up when a step ends that changed the content on show, and when other content comes on show.
    revision: u32,
    /// The last that was given to a document or a run.
    serial: u32,
}

/// A document with its run. A visit has a document too, which is never saved.
struct Opened {
    serial: u32,
    document: Document,
    visit: Option<visiting::Visit>,
    run: Run,
    /// Where the link or the file that it came from was looking.
    viewpoint: Option<Viewpoint>,
}

struct Run {
    serial: u32,
    session: Session,
    /// B's sliders, from when the first was moved.
    what_if: Option<History<Layers>>,
    /// It came from the list of branches, and goes back there whatever is in it.
    from_list: bool,
}

/// The sliders during a probe.
struct ProbeValues {
    /// As it began.
    start: Layers,
    /// From when the first was moved.
    moved: Option<History<Layers>>,
}

impl Studio {
    /// The content on show: the designer's own, or a visit's.
    pub fn content(&self) -> &Content {
        self.shown().document.content()
    }

    /// The designer's own content, whatever is on show.
    pub fn own_content(&self) -> &Content {
        self.opened[0].document.content()
    }

    /// The run on show.
    pub fn session(&self) -> &Session {
        &self.shown().run.session
    }

    /// Changes when another run comes on show.
    pub fn run_serial(&self) -> u32 {
        self.shown().run.serial
    }

    /// Where the link or the file on show was looking, if it was at a moment.
    pub fn viewpoint(&self) -> Option<&Viewpoint> {
        self.shown().viewpoint.as_ref()
    }

    /// What has happened since the last call that the designer must be told of.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    fn top(&self) -> usize {
        self.opened.len() - 1
    }

    fn shown(&self) -> &Opened {
        &self.opened[self.top()]
    }

    fn shown_mut(&mut self) -> &mut Opened {
        let top = self.top();
        &mut self.opened[top]
    }

    fn next_serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    /// Names a document to its branches. The designer's own keeps its name over a reload.
    fn owner(&self, index: usize) -> String {
        match index {
            0 => format!("{} {}", self.place.id, self.place.shipped.as_deref().unwrap_or_default()),
            _ => format!("visit {}", self.opened[index].serial),
        }
    }

    /// Puts a run in the list of branches.
    fn keep_branch(&mut self, index: usize, setup: &Setup, cause: Cause) {
        self.branches.add(setup, self.owner(index), cause);
        self.drop_oldest_branches();
    }

    fn drop_oldest_branches(&mut self) {
        while let Some(gone) = self.branches.take_excess() {
            self.news.push(News::BranchGone { branch: gone.row, link: gone.link });
        }
    }

    /// Call it before a run is replaced.
    fn keep_run_if_played(&mut self, index: usize, cause: Cause) {
        if self.opened[index].run.is_worth_keeping() {
            self.keep_run(index, cause);
        }
    }

    fn keep_run(&mut self, index: usize, cause: Cause) {
        let setup = self.opened[index].shared(Viewpoint::default());
        self.keep_branch(index, &setup, cause);
    }
}

impl Run {
    /// One that only a bot played is not, as it can be played again.
    fn is_worth_keeping(&self) -> bool {
        self.from_list || self.session.side().is_some() || self.session.has_inputs()
    }
}

impl Opened {
    /// The run as a link holds it.
    fn shared(&self, view: Viewpoint) -> Setup {
        let mut setup = self.run.session.shared(view);
        setup.scenario.note.clone_from(&self.document.content().scenario.note);
        setup
    }

    /// The level, seed or script has changed since the run began, or a bot that has played in it.
    fn is_outdated(&self) -> bool {
        let content = self.document.content();
        let setup = self.run.session.setup();
        let is_as_it_was = |bot| content.scenario.skill_of(bot) == setup.scenario.skill_of(bot);
        !content.is_played_by(setup) || !self.run.session.all_bots_that_play(is_as_it_was)
    }
}
