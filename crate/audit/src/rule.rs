//! The rules, and the record of those that were broken.

use custodian_model::{MachineId, Tick};
use std::fmt;

macro_rules! rules {
    ($($rule:ident = $words:literal,)*) => {
        /// A rule, named for the way in which it is broken.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Rule {
            $(#[doc = $words] $rule,)*
        }

        impl Rule {
            /// Every rule.
            pub const ALL: &[Self] = &[$(Self::$rule,)*];

            /// What went wrong, as the page and the command say it.
            pub fn words(self) -> &'static str {
                match self {
                    $(Self::$rule => $words,)*
                }
            }
        }
    };
}

rules! {
    UnfairSighting = "saw the player without range, angle and a clear line",
    UnfairGlimpse = "glimpsed the player without range, angle and a clear line",
    NoticedTooSoon = "made out the player sooner than she could have",
    PhantomSound = "heard a sound that was never made",
    SoundOutOfEarshot = "heard a sound better than it could have reached her",
    SoundMisplaced = "placed a sound further off than her hearing allows",
    UnfairTouch = "felt a player who was not against her",
    UnseenDeed = "witnessed something that she did not see happen",
    UnseenDoor = "knew of a door that she neither saw nor tried",
    UnseenItem = "missed an item that she did not see to be gone",
    UnseenLight = "knew of a light that she did not see",
    UnseenBeam = "saw a beam that was not there to see",

    BeatNotAsWritten = "a beat did something that its level does not say",
    EvidenceNotSensed = "took as evidence something that her senses did not give her",
    EvidenceNotScripted = "took as scripted something that no script told her",
    EvidenceNotShared = "took as shared something that no colleague could have told her",
    FalseReport = "passed on something that was not perceived",
    AlertWithoutEvidence = "raised an alert that traces to no evidence",
    ActWithoutEvidence = "acted on something that traces to no evidence",
    FormationWithoutEvidence = "formed on a place that was neither perceived nor scripted",
    UnfoundedHabit = "learnt a habit from something that she did not perceive",
    FalseLine = "spoke a line whose claims are false",

    RelocatedInView = "relocated from or into the player's view",
    ThroughWall = "passed through a wall or a floor",
    Trespassed = "went where the level is closed to them",
    NoTell = "came out of a vent without warning",
    BlowInSafeRoom = "landed a blow in a room that is closed to her",
    IntoBody = "walked into another body",
    MovedUncommanded = "moved or turned otherwise than she was commanded",
    MovedWhileAbsent = "moved while dormant, unloaded or destroyed",
    MovedWhileLocked = "moved while the controls were locked",

    EndlessMove = "a move never ended",
    GotNowhere = "had somewhere to go, and got nowhere",
    KeptFromHerGoal = "was turned back again and again",
    EndlessSearch = "a search never ended",
    EndlessCapture = "a capture never ended",
    EndlessLock = "a lock was never released",
    EndlessFormation = "a formation never ended",
    EndlessBeat = "a beat neither landed nor missed",
    StartedTwice = "something started twice",
    EndedTwice = "something ended twice",
    TwoCaptures = "two captures ran at once",
    ScreenStayedDark = "the screen stayed dark after a capture",
    ControlDisagrees = "a control and its locks disagree",

    TwinsDiffer = "acted on where an unperceived player was",
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.words())
    }
}

/// One rule, broken on one tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Violation {
    /// When.
    pub tick: Tick,
    /// The machine, or `None` for the player.
    pub who: Option<MachineId>,
    /// Which rule.
    pub rule: Rule,
}

/// The violations so far.
#[derive(Debug, Clone, Default)]
pub(crate) struct Findings {
    violations: Vec<Violation>,
    tick: Tick,
    count_before_this_step: usize,
}

impl Findings {
    pub fn begin(&mut self, tick: Tick) {
        self.tick = tick;
        self.count_before_this_step = self.violations.len();
    }

    pub fn accuse(&mut self, who: impl Into<Option<MachineId>>, rule: Rule) {
        self.violations.push(Violation { tick: self.tick, who: who.into(), rule });
    }

    /// Records that the rule was broken, unless `holds`.
    pub fn require(&mut self, holds: bool, who: impl Into<Option<MachineId>>, rule: Rule) {
        if !holds {
            self.accuse(who, rule);
        }
    }

    pub fn withdraw_this_step(&mut self) {
        self.violations.truncate(self.count_before_this_step);
    }

    pub fn all(&self) -> &[Violation] {
        &self.violations
    }
}
