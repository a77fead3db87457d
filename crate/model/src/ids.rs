//! Ids of the things in a level. Each is its place in the level's list of that kind, and indexes any
//! list that is kept in the same order.

use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(u32);

        impl $name {
            /// The one at this place in the level's list.
            #[inline]
            pub const fn new(index: usize) -> Self {
                Self(index as u32)
            }

            /// Its place in the list.
            #[inline]
            pub const fn index(self) -> usize {
                (self.0 & INDEX_MASK) as usize
            }

            /// The ids of a list of this length.
            #[inline]
            pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
                (0..count).map(Self::new)
            }

            /// Each item of a list, with its id.
            #[inline]
            pub fn enumerate<I: IntoIterator>(list: I) -> impl Iterator<Item = (Self, I::Item)> {
                list.into_iter().enumerate().map(|(index, item)| (Self::new(index), item))
            }
        }

        #[cfg(all(feature = "typescript", not(target_arch = "wasm32")))]
        impl ts_rs::TS for $name {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &ts_rs::Config) -> String {
                "number".into()
            }

            fn inline(config: &ts_rs::Config) -> String {
                Self::name(config)
            }
        }

        indexes!($name, [T]);
        indexes!($name, Vec<T>);
    )*};
}

macro_rules! indexes {
    ($id:ty, $list:ty) => {
        impl<T> Index<$id> for $list {
            type Output = T;

            #[inline]
            fn index(&self, id: $id) -> &T {
                &self[id.index()]
            }
        }

        impl<T> IndexMut<$id> for $list {
            #[inline]
            fn index_mut(&mut self, id: $id) -> &mut T {
                &mut self[id.index()]
            }
        }
    };
}

/// The low bits of an id are its index, and the rest its generation.
const INDEX_BITS: u32 = 16;
const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;

ids! {
    /// A machine. One that joins later may take a destroyed one's place, but never its id.
    MachineId,
    /// A room.
    RoomId,
    /// A storey.
    StoreyId,
    /// Stairs, a ladder or a vent.
    ConnectorId,
    /// A beat.
    BeatId,
    /// An objective.
    ObjectiveId,
    /// A door, an archway or a window.
    OpeningId,
    /// A marker.
    MarkerId,
    /// A wake point.
    WakePointId,
    /// A station.
    StationId,
    /// A locker.
    LockerId,
    /// An item.
    ItemId,
    /// An exit.
    ExitId,
    /// A prop.
    PropId,
    /// A zone, in the order in which rooms first name them.
    ZoneId,
    /// A maniple, in the order in which machines first name them, after the one with no name.
    ManipleId,
}

impl MachineId {
    /// The id of the next machine to have this one's place.
    #[doc(hidden)]
    pub const fn successor(self) -> Self {
        Self(self.0.wrapping_add(1 << INDEX_BITS))
    }
}
