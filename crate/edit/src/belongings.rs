//! What goes with a room or a wall that is deleted, cut or copied.

use crate::draft::{Draft, Keys};
use crate::openings::lies_on;
use crate::piece::{List, Piece};
use crate::stack::Stack;
use crate::thickness::Rooms;
use custodian_model::plane::Segment;
use custodian_space::polygon::Overlap;

/// How far to each side of an opening its floor is looked for, in metres.
const DOORSTEP: f64 = 0.1;

/// The selection, with what its rooms hold and the openings and connectors that would be left
/// leading nowhere.
/// There is one player, so that is left out.
pub fn with_belongings(draft: &Draft, selection: &Keys) -> Keys {
    let (going, staying) =
        draft.pieces().filter(|it| it.is_walled()).partition(|it| selection.contains(&it.key));
    let split = Split { going, staying };
    let stack = draft.stack();
    let rooms = Rooms::of(draft);
    let loses_a_face = |opening| {
        let faces = rooms.faces_of(opening);
        faces.is_some_and(|faces| faces.iter().any(|it| selection.contains(&it.room.key)))
    };
    let taken = draft.everything().filter(|piece| match piece.list {
        List::Player => false,
        _ if selection.contains(&piece.key) => true,
        _ if split.going.is_empty() || !stack.shows(piece) => false,
        List::Rooms => false,
        List::Connectors => split.takes_an_end(piece, &stack),
        List::Routes if !stack.shows_all(piece) => false,
        List::Openings if loses_a_face(piece) => true,
        List::Openings if is_cut_in(piece, &split.going) => split.spoils(piece),
        _ => split.takes(piece),
    });
    taken.map(|piece| piece.key).collect()
}

/// The rooms and walls of a level, by whether they are selected.
struct Split<'a> {
    going: Vec<&'a Piece>,
    staying: Vec<&'a Piece>,
}

impl Split<'_> {
    /// Whether an opening would lose its wall, or the floor on one side of it.
    fn spoils(&self, opening: &Piece) -> bool {
        let span = Segment::new(opening.points[0], opening.points[1]);
        let step = span.direction().perp() * DOORSTEP;
        let loses_floor = [span.middle() + step, span.middle() - step].into_iter().any(|side| {
            self.going.iter().any(|room| room.contains(side))
                && !self.staying.iter().any(|room| room.contains(side))
        });
        loses_floor || !is_cut_in(opening, &self.staying)
    }

    fn takes_an_end(&self, connector: &Piece, stack: &Stack) -> bool {
        stack
            .points(connector)
            .any(|end| self.takes(&Piece { points: vec![end], ..connector.clone() }))
    }

    /// Whether it lies wholly in rooms that go, and no room that stays has as good a claim to it.
    fn takes(&self, piece: &Piece) -> bool {
        let is_inside = piece.points.iter().all(|at| self.going.iter().any(|it| it.holds(*at)));
        is_inside && !self.staying.iter().any(|room| self.keeps(room, piece))
    }

    /// A hall has no claim to what is in a closet within it.
    fn keeps(&self, room: &Piece, piece: &Piece) -> bool {
        let is_in_closet = |closet: &&Piece| {
            closet.holds(piece.heart()) && closet.overlap(room) == Overlap::Within
        };
        room.holds(piece.heart())
            && piece.points.iter().all(|at| room.holds(*at))
            && !self.going.iter().any(is_in_closet)
    }
}

fn is_cut_in(opening: &Piece, walled: &[&Piece]) -> bool {
    walled.iter().flat_map(|piece| piece.edges()).any(|wall| lies_on(opening, wall))
}
