//! What a name in a level can stand for: in a piece's field, in a trigger or in an action.

use crate::draft::Draft;
use crate::fields::shown;
use crate::last_edit::Renamed;
use crate::piece::{List, Piece};
use crate::properties::Offer;
use std::collections::{BTreeMap, BTreeSet};

/// The things among which a name must be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Subject {
    Any(List),
    Doors,
    UsableProps,
    Pacifiers,
    /// Machines, markers and wake points.
    Removable,
    Zones,
    Maniples,
    /// Rooms and zones. Where one of each has the name, it is the room.
    Lights,
}

/// A piece that has a name, as its id or as the zone or the maniple that it is in.
#[derive(Debug, Clone, Copy)]
pub struct Bearer<'a> {
    pub piece: &'a Piece,
    pub field: &'static str,
    pub name: &'a str,
}

impl Subject {
    /// From the name of a level's list, or `zones`.
    pub fn of_list(name: &str) -> Option<Self> {
        if name == "zones" {
            return Some(Self::Zones);
        }
        List::ALL.iter().find(|list| list.name() == name).map(|list| Self::Any(*list))
    }

    pub fn noun(self) -> String {
        match self {
            Self::Any(list) => list.noun(),
            Self::Doors => "door".into(),
            Self::UsableProps => "switch, lever or vending machine".into(),
            Self::Pacifiers => "Pacifier".into(),
            Self::Removable => "machine, marker or wake point".into(),
            Self::Zones => "zone".into(),
            Self::Maniples => "squad".into(),
            Self::Lights => "room".into(),
        }
    }

    pub fn is_on_the_plan(self) -> bool {
        !matches!(self, Self::Any(list) if !list.is_on_the_plan())
    }

    /// Whether its names include the ids of this list.
    pub fn has_ids_of(self, list: List) -> bool {
        self.sources().contains(&(list, "id"))
    }

    /// The name by which it would know this piece, if it is one of its kind.
    pub fn name_of(self, piece: &Piece) -> Option<&str> {
        let (_, field) = self.sources().into_iter().find(|(list, _)| *list == piece.list)?;
        piece.text(field).filter(|_| self.admits(piece))
    }

    /// The names that it has in this draft.
    pub fn known(self, draft: &Draft) -> BTreeSet<String> {
        self.bearers(draft).into_iter().map(|bearer| bearer.name.to_owned()).collect()
    }

    /// The piece with this id, or the members of this zone or maniple.
    pub fn named<'a>(self, draft: &'a Draft, name: &str) -> Vec<Bearer<'a>> {
        let mut bearers = self.bearers(draft);
        bearers.retain(|bearer| bearer.name == name);
        let field = bearers.first().map(|first| first.field);
        bearers.retain(|bearer| Some(bearer.field) == field);
        bearers
    }

    /// Whether a name that it had `before` is the one that was changed. A door and a marker may
    /// share an id.
    pub fn is_renamed(self, name: &str, renamed: &Renamed, before: &Draft) -> bool {
        name == renamed.from
            && self.named(before, name).first().is_some_and(|it| it.what() == renamed.what)
    }

    /// What the page calls the thing with this name.
    pub fn label(self, draft: &Draft, name: &str) -> String {
        self.named(draft, name).first().map_or_else(|| name.to_owned(), |it| it.label())
    }

    /// Each of its names once, in the order of the file. Labels that would be the same get their ids.
    pub fn offers(self, draft: &Draft) -> Vec<Offer> {
        let mut bearers = self.bearers(draft);
        let mut seen = BTreeSet::new();
        bearers.retain(|bearer| seen.insert(bearer.name));
        let mut uses: BTreeMap<String, u32> = BTreeMap::new();
        for bearer in &bearers {
            *uses.entry(bearer.label()).or_default() += 1;
        }
        let mut offers = Vec::new();
        for bearer in bearers {
            let mut label = bearer.label();
            if uses[&label] > 1 {
                label = format!("{label} ({})", bearer.name);
            }
            offers.push(Offer::new(bearer.name, &label));
        }
        offers
    }

    fn bearers(self, draft: &Draft) -> Vec<Bearer<'_>> {
        let mut bearers = Vec::new();
        for (list, field) in self.sources() {
            for piece in draft.of(list).filter(|piece| self.admits(piece)) {
                bearers.extend(piece.text(field).map(|name| Bearer { piece, field, name }));
            }
        }
        bearers
    }

    /// The lists whose pieces bear its names, each with the field that holds them.
    fn sources(self) -> Vec<(List, &'static str)> {
        match self {
            Self::Any(list) => vec![(list, "id")],
            Self::Doors => vec![(List::Openings, "id")],
            Self::UsableProps => vec![(List::Props, "id")],
            Self::Pacifiers => vec![(List::Machines, "id")],
            Self::Removable => {
                vec![(List::Machines, "id"), (List::Markers, "id"), (List::WakePoints, "id")]
            }
            Self::Zones => vec![(List::Rooms, "zone")],
            Self::Maniples => vec![(List::Machines, "maniple")],
            Self::Lights => vec![(List::Rooms, "id"), (List::Rooms, "zone")],
        }
    }

    fn admits(self, piece: &Piece) -> bool {
        match self {
            Self::Doors => piece.is_door(),
            Self::UsableProps => piece.is_usable_prop(),
            Self::Pacifiers => piece.text("kind") == Some("pacifier"),
            _ => true,
        }
    }
}

impl Bearer<'_> {
    /// As [`Renamed`] has it.
    fn what(self) -> &'static str {
        match self.field {
            "zone" => "zones",
            "maniple" => "maniples",
            _ => self.piece.list.name(),
        }
    }

    fn label(self) -> String {
        match self.field {
            "id" => self.piece.label().to_owned(),
            field => format!("{} ({})", self.name, shown(field)),
        }
    }
}
