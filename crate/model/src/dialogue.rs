//! Lines, and what a scenario changes about the shipped ones.

use crate::limits::{MAX_LINES, MAX_TEXT};
use crate::{Defaults, MachineKind, PropKind};

/// In characters.
pub const MAX_LINE: usize = 240;

object! {
    /// Something that a machine or a prop may say.
    #[derive(Eq)]
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
    pub struct Line {
        /// A line with the id of a shipped one takes its place.
        pub id: String,
        /// Who says it.
        pub speaker: Speaker,
        /// When it is said.
        pub context: Context,
        /// It is spoken only while all of these hold.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Claim>>", optional))]
        pub claims: Vec<Claim>,
        /// The words.
        #[key(most = MAX_TEXT)]
        pub text: String,
    }
}

object! {
    /// Changes to the shipped lines, by id.
    #[derive(Default, Eq)]
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
    pub struct Dialogue {
        /// Leaves out every shipped line.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
        pub replace: bool,
        /// Shipped lines to leave out.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>", optional))]
        #[key(most = MAX_LINES)]
        pub remove: Vec<String>,
        /// Each takes the place of the shipped line with its id, or else is added.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Line>>", optional))]
        #[key(most = MAX_LINES)]
        pub lines: Vec<Line>,
        #[not_a_key]
        /// Whose lines are the shipped ones.
        pub defaults: Defaults,
    }
}

impl Dialogue {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The lines that are in force.
    pub fn resolve(&self) -> Vec<Line> {
        let mut all = if self.replace { Vec::new() } else { self.defaults.lines().to_vec() };
        all.retain(|line| !self.remove.contains(&line.id));
        let shipped = all.len();
        for line in &self.lines {
            match all[..shipped].iter().position(|other| other.id == line.id) {
                Some(index) => all[index] = line.clone(),
                None => all.push(line.clone()),
            }
        }
        all
    }
}

named! {
    Speaker {
        Custodian = "custodian",
        Bob = "bob",
        Pacifier = "pacifier",
        Tannoy = "tannoy",
        Vending = "vending",
        Lever = "lever",
    }
}

impl From<MachineKind> for Speaker {
    fn from(kind: MachineKind) -> Self {
        match kind {
            MachineKind::Custodian => Speaker::Custodian,
            MachineKind::Bob => Speaker::Bob,
            MachineKind::Pacifier => Speaker::Pacifier,
        }
    }
}

impl From<PropKind> for Speaker {
    fn from(kind: PropKind) -> Self {
        match kind {
            PropKind::Tannoy => Speaker::Tannoy,
            PropKind::Vending => Speaker::Vending,
            PropKind::Lever | PropKind::Switch => Speaker::Lever,
        }
    }
}

impl Speaker {
    pub fn is_prop(self) -> bool {
        self >= Speaker::Tannoy
    }

    /// Whether this kind of speaker ever finds itself in that context.
    pub fn meets(self, context: Context) -> bool {
        use Context::*;
        match context {
            Scripted => true,
            Announcement | Alarm | Admission => self == Speaker::Tannoy,
            Passing => self == Speaker::Vending,
            Use => matches!(self, Speaker::Vending | Speaker::Lever),
            Muster | Contained | Entrance | Dismissed | Chant => self == Speaker::Bob,
            Stun | NoCharge => self == Speaker::Pacifier,
            _ => !self.is_prop(),
        }
    }
}

named! {
    /// What a line says is so. Those that say more come later.
    Claim {
        /// She heard something.
        Sound = "sound",
        /// She accepted a report or a call.
        Told = "told",
        /// She is carrying out an order.
        Instructed = "instructed",
        /// Another machine accepted a report of hers.
        GroupKnows = "group_knows",
        /// She saw the player herself, and does not now.
        LostSight = "lost_sight",
        /// She sees the player now.
        Sight = "sight",
        /// She is sure that the player hides in lockers.
        KnowsLockers = "knows_lockers",
        /// She is sure that the player makes decoys.
        KnowsDecoys = "knows_decoys",
        /// She is sure that the player keeps using some door.
        KnowsDoor = "knows_door",
    }
}

named! {
    /// The occasion for a line.
    Context {
        Patrol = "patrol",
        Chore = "chore",
        Greeting = "greeting",
        Noise = "noise",
        Glimpse = "glimpse",
        Watching = "watching",
        Taunt = "taunt",
        Withdraw = "withdraw",
        Told = "told",
        Search = "search",
        GiveUp = "give_up",
        Challenge = "challenge",
        Flee = "flee",
        Pursue = "pursue",
        Attack = "attack",
        BrokeFree = "broke_free",
        Capture = "capture",
        Stun = "stun",
        NoCharge = "no_charge",
        Shared = "shared",
        Order = "order",
        Theft = "theft",
        Missing = "missing",
        Locker = "locker",
        LockerHabit = "locker_habit",
        DecoyHabit = "decoy_habit",
        DoorHabit = "door_habit",
        Support = "support",
        Hail = "hail",
        Reply = "reply",
        Queue = "queue",
        Muster = "muster",
        Contained = "contained",
        Entrance = "entrance",
        Dismissed = "dismissed",
        Chant = "chant",
        Announcement = "announcement",
        Alarm = "alarm",
        Admission = "admission",
        Passing = "passing",
        Use = "use",
        Scripted = "scripted",
    }
}

impl Context {
    /// When it arises, in a designer's words.
    pub fn when(self) -> &'static str {
        match self {
            Context::Scripted => "Only when a beat or a script says so",
            Context::Patrol => "Calm, on patrol or a hunt",
            Context::Chore => "Calm, at a station",
            Context::Greeting => "A conversation starts",
            Context::Noise => "She turns to a sound",
            Context::Glimpse => "She turns to something half seen",
            Context::Watching => "She starts to observe",
            Context::Taunt => "She stalks on the move, after a long silence",
            Context::Withdraw => "She slips out of sight",
            Context::Told => "She acts on a report",
            Context::Search => "A search or an inspection starts",
            Context::GiveUp => "She stands down from a search or an investigation",
            Context::Challenge => "A challenge starts",
            Context::Flee => "She runs from the player",
            Context::Pursue => "A pursuit starts",
            Context::Attack => "She winds up",
            Context::BrokeFree => "The player breaks her hold",
            Context::Capture => "Her capture starts",
            Context::Stun => "Its blow stuns",
            Context::NoCharge => "Its last charge is gone",
            Context::Shared => "A colleague accepts her report",
            Context::Order => "She takes an order",
            Context::Theft => "She sees a theft",
            Context::Missing => "She finds an item gone",
            Context::Locker => "She goes to open a locker",
            Context::LockerHabit => "She learns that the player hides in lockers",
            Context::DecoyHabit => "She learns that the player makes decoys",
            Context::DoorHabit => "She learns that the player keeps using a door",
            Context::Support => "She accepts a call for support",
            Context::Hail => "Two calm machines meet",
            Context::Reply => "Another machine has hailed her",
            Context::Queue => "She waits her turn at a door or a passage",
            Context::Muster => "A formation starts to form",
            Context::Contained => "It has formed",
            Context::Entrance => "It opens for a Custodian",
            Context::Dismissed => "It is released",
            Context::Chant => "It holds; its BOBs speak as one",
            Context::Announcement => "Now and then, from the tannoy nearest the player",
            Context::Alarm => "A machine raises the alarm",
            Context::Admission => "A capture ends",
            Context::Passing => "The player comes near",
            Context::Use => "The player uses it",
        }
    }

    /// From 0, small talk, to 4. A higher one interrupts a lower.
    pub fn priority(self) -> u8 {
        use Context::*;
        match self {
            Patrol | Chore | Hail | Reply | Queue | Announcement | Passing | Chant => 0,
            Noise | Glimpse | Told | Taunt | Withdraw | Order | Admission | Dismissed => 1,
            Greeting | Watching | Search | GiveUp | Shared | Missing | Locker | DecoyHabit
            | DoorHabit | Support | NoCharge | Alarm | Use | Muster | Contained | Entrance => 2,
            Challenge | Flee | Pursue | Theft | LockerHabit | BrokeFree | Scripted => 3,
            Attack | Capture | Stun => 4,
        }
    }
}
