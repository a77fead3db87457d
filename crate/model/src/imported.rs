//! What a level remembers of the map that it was imported from.

use crate::limits::{MAX_SHAPES, MAX_TEXT};

object! {
    /// A value that the map gave to some things. Importing again tells by it whether the map has
    /// changed the value, or the designer has. It has no effect on play.
    pub struct ImportedValue {
        /// The list that the things are in, such as `openings`.
        pub list: String,
        /// Which of their keys it is.
        pub key: String,
        /// The value, in words.
        #[key(most = MAX_TEXT)]
        pub value: String,
        /// The things that had it.
        #[key(most = MAX_SHAPES)]
        pub ids: Vec<String>,
    }
}
