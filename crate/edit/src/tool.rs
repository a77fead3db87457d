//! The tools, and the piece that each makes.

use crate::draft::{Draft, Keys};
use crate::fittings::light_own_room;
use crate::piece::{List, Piece};
use crate::stack::Rank;
use crate::trim::clear_of_rooms;
use custodian_model::named;
use custodian_model::plane::nearest;
use glam::DVec2;
use serde_json::{Value, json};

named! {
    #[derive(Default)]
    Tool as "EditTool" {
        #[default]
        Select = "select",
        Room = "room",
        Wall = "wall",
        Obstacle = "obstacle",
        Door = "door",
        Archway = "archway",
        Window = "window",
        Stairs = "stairs",
        Ladder = "ladder",
        Vent = "vent",
        Player = "player",
        Custodian = "custodian",
        Bob = "bob",
        Pacifier = "pacifier",
        Marker = "marker",
        WakePoint = "wake_point",
        Station = "station",
        Locker = "locker",
        Item = "item",
        Exit = "exit",
        Prop = "prop",
        Switch = "switch",
        Patrol = "patrol",
        PlayerRoute = "player_route",
    }
}

impl Tool {
    pub(crate) fn list(self) -> Option<List> {
        Some(match self {
            Self::Select => return None,
            Self::Room => List::Rooms,
            Self::Wall => List::Walls,
            Self::Obstacle => List::Obstacles,
            Self::Door | Self::Archway | Self::Window => List::Openings,
            Self::Stairs | Self::Ladder | Self::Vent => List::Connectors,
            Self::Player => List::Player,
            Self::Custodian | Self::Bob | Self::Pacifier => List::Machines,
            Self::Marker => List::Markers,
            Self::WakePoint => List::WakePoints,
            Self::Station => List::Stations,
            Self::Locker => List::Lockers,
            Self::Item => List::Items,
            Self::Exit => List::Exits,
            Self::Prop | Self::Switch => List::Props,
            Self::Patrol | Self::PlayerRoute => List::Routes,
        })
    }

    /// Of the opening that a click makes, in metres.
    pub(crate) fn width(self) -> f64 {
        match self {
            Self::Archway => 2.5,
            Self::Window => 2.0,
            _ => 1.5,
        }
    }

    /// Makes an opening that is there into its kind. It keeps its id, which a script may name.
    pub(crate) fn remake_opening(self, opening: &mut Piece, points: Vec<DVec2>) {
        opening.points = points;
        opening.set("kind", self.fields()["kind"].take());
        if self != Self::Door {
            opening.set("state", Value::Null);
        }
    }

    fn fields(self) -> Value {
        match self {
            Self::Door => json!({ "id": "door-1", "kind": "door" }),
            Self::Archway => json!({ "id": "archway-1", "kind": "archway" }),
            Self::Window => json!({ "id": "window-1", "kind": "window" }),
            Self::Stairs | Self::Ladder | Self::Vent => {
                json!({ "id": format!("{}-1", self.name()), "kind": self.name() })
            }
            // The format's default is the classic guard, who would never stalk.
            Self::Custodian => {
                json!({ "id": "custodian-1", "kind": "custodian", "disposition": "watchful" })
            }
            Self::Bob => json!({ "id": "bob-1", "kind": "bob" }),
            Self::Pacifier => json!({ "id": "pacifier-1", "kind": "pacifier" }),
            Self::Obstacle => json!({ "id": "obstacle-1", "material": "low" }),
            Self::Prop => json!({ "id": "prop-1", "kind": "tannoy" }),
            Self::Switch => json!({ "id": "switch-1", "kind": "switch" }),
            Self::Patrol => json!({ "id": "patrol-1" }),
            Self::PlayerRoute => json!({ "id": "player-route" }),
            _ => {
                let noun = self.list().map(List::noun).unwrap_or_default();
                json!({ "id": format!("{}-1", noun.replace(' ', "-")) })
            }
        }
    }

    /// Adds its piece at these points of the storey that is shown.
    pub(crate) fn make(self, draft: &mut Draft, points: Vec<DVec2>) -> Keys {
        let points = if self == Self::Room { clear_of_rooms(draft, points) } else { points };
        let ranks = vec![draft.stack().shown; points.len()];
        self.make_across(draft, points, &ranks)
    }

    /// Adds its piece with each point on a storey of its own. There is one player, so that is moved.
    pub(crate) fn make_across(self, draft: &mut Draft, points: Vec<DVec2>, ranks: &[Rank]) -> Keys {
        let Some(list) = self.list() else { return Keys::new() };
        let stack = draft.stack();
        let mut piece = Piece::new(list, points, self.fields());
        stack.put(&mut piece, ranks);
        if self == Self::Switch {
            light_own_room(draft, &mut piece);
        }
        if list == List::Player {
            let key = draft.player().key;
            draft.change(key, |player| {
                player.points = piece.points;
                stack.put(player, ranks);
            });
            return [key].into();
        }
        let keys = Keys::from_iter(draft.add(vec![piece]));
        if matches!(list, List::Rooms | List::Machines) {
            keys.iter().for_each(|key| draft.change(*key, name_after_id));
        }
        keys
    }

    /// Gives a new route to the player, or to the selected machines, or else to the nearest on
    /// one of its storeys.
    pub(crate) fn assign(
        self,
        draft: &mut Draft,
        route: &Piece,
        selected: &Keys,
    ) -> Option<String> {
        let walkers: Vec<&Piece> = match self {
            Self::PlayerRoute => draft.of(List::Player).collect(),
            Self::Patrol if draft.among(selected).any(|it| it.list == List::Machines) => {
                draft.among(selected).filter(|it| it.list == List::Machines).collect()
            }
            Self::Patrol => {
                let stack = draft.stack();
                let storeys = stack.ranks(route);
                let free = draft.of(List::Machines).filter(|it| it.text("route").is_none());
                let free = free.filter(|it| storeys.contains(&stack.rank_of(it, 0)));
                let gaps = free.map(|it| (it, it.distance(route.points[0])));
                Vec::from_iter(nearest(gaps, f64::INFINITY))
            }
            _ => return None,
        };
        let names = Vec::from_iter(walkers.iter().map(|it| it.label())).join(", ");
        for key in Keys::from_iter(walkers.iter().map(|it| it.key)) {
            draft.change(key, |walker| walker.set("route", route.id().into()));
        }
        Some(match (self, names.as_str()) {
            (Self::PlayerRoute, _) => "The player's bot will follow this route.".into(),
            (_, "") => "No machine walks this route yet. Select one, and choose its Route.".into(),
            _ => format!("This route will be walked by {names}."),
        })
    }
}

/// `room-2` is called "Room 2".
pub fn name_after_id(piece: &mut Piece) {
    piece.set("name", name_for(piece.id()).into());
}

pub fn is_named_after_id(piece: &Piece) -> bool {
    piece.text("name") == Some(&name_for(piece.id()))
}

fn name_for(id: &str) -> String {
    capitalised(&id.replace('-', " ")).replace("Bob", "BOB")
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
