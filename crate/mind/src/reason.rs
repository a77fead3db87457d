//! Why something changed. Each kind of reason is a type of its own, so that code which decides
//! takes only the kind that it means. [`Reason`] is all of them in one list, and is only ever told.

use serde::{Deserialize, Serialize};

macro_rules! reasons {
    ($(
        $(#[doc = $about:literal])*
        $kind:ident { $($(#[doc = $note:literal])* $variant:ident = $word:literal,)* }
    )*) => {
        named! {
            /// Why an activity or an alert changed.
            Reason { $($($(#[doc = $note])* $variant = $word,)*)* }
        }

        $(
            $(#[doc = $about])*
            #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
            pub(crate) enum $kind { $($variant,)* }

            impl From<$kind> for Reason {
                fn from(it: $kind) -> Self {
                    match it { $($kind::$variant => Reason::$variant,)* }
                }
            }
        )*
    };
}

reasons! {
    /// Something that she has just perceived or been told, weakest first.
    News {
        ItemMissing = "item_missing",
        /// She has found a room dark.
        FoundDark = "found_dark",
        Told = "told",
        Shared = "shared",
        Heard = "heard",
        /// She saw a door move.
        DoorMoved = "door_moved",
        /// A light changed before her eyes.
        LightChanged = "light_changed",
        /// She saw a place that a torch has lit.
        SawBeam = "saw_beam",
        Glimpsed = "glimpsed",
        Touched = "touched",
        Sighted = "sighted",
        SawTheft = "saw_theft",
        SawHide = "saw_hide",
        SawCapture = "saw_capture",
    }

    /// A change in herself, which no one percept brought.
    Impulse {
        /// The player came up to her.
        Approached = "approached",
        /// She has had no evidence for `quiet.limit`.
        Restless = "restless",
        Pressure = "pressure",
        Provoked = "provoked",
        CooledDown = "cooled_down",
    }

    /// How an activity ended.
    Outcome {
        AmbushExpired = "ambush_expired",
        /// The player came to her ambush, but not near enough.
        KeptAway = "kept_away",
        /// The player left a conversation.
        WalkedOff = "walked_off",
        /// She saw the player facing her.
        Noticed = "noticed",
        BeatOver = "beat_over",
        LostSight = "lost_sight",
        Arrived = "arrived",
        Relocated = "relocated",
        InCover = "in_cover",
        CaughtUp = "caught_up",
        EvidenceMoved = "evidence_moved",
        EvidenceFaded = "evidence_faded",
        /// She has stalked for `engage.patience`.
        OutOfPatience = "out_of_patience",
        /// Her evidence has gone where she cannot.
        ShutOut = "shut_out",
        /// It has come out again.
        CameOut = "came_out",
        /// She has lurked for `lurk.duration`.
        Outwaited = "outwaited",
        Looked = "looked",
        NothingThere = "nothing_there",
        SearchTimedOut = "search_timed_out",
        ReachedPlayer = "reached_player",
        Missed = "missed",
        BrokeFree = "broke_free",
        StunOver = "stun_over",
        CaptureOver = "capture_over",
        OutOfCharge = "out_of_charge",
        Dismissed = "dismissed",
        MoveFailed = "move_failed",
        TimeUp = "time_up",
        Finished = "finished",
        Retuned = "retuned",
    }

    /// Something outside her has settled what she does next.
    Summons {
        Ordered = "ordered",
        /// Her maniple gave her a slot.
        Mustered = "mustered",
        Called = "called",
        /// She held the player for long enough.
        Subdued = "subdued",
        /// She is to stand at a marker.
        Staged = "staged",
        Activated = "activated",
        Deactivated = "deactivated",
        Unloaded = "unloaded",
        Destroyed = "destroyed",
    }
}
