//! Places things of one kind up to the level's limit, and reports each that it leaves out.

use super::floors::Floors;
use super::scene::Thing;
use crate::Report;
use crate::drawing::Spot;
use crate::report::{count_any, listed};

/// In metres. A thing that is moved further than this is reported.
const NOTABLE_MOVE: f64 = 1.1;

/// One kind of thing, and where it may be.
pub struct Quota {
    /// What a report calls one.
    pub noun: &'static str,
    pub most: usize,
    /// A point that each must be connected to.
    pub connected_to: Option<Spot>,
}

impl Quota {
    /// Each thing that is kept, with its place. `find` looks for that, given the places so far.
    pub fn place<'a>(
        &self,
        things: impl Iterator<Item = &'a Thing<'a>>,
        floors: &Floors,
        report: &mut Report,
        find: impl Fn(&Thing, &[Spot]) -> Option<Spot>,
    ) -> Vec<(&'a Thing<'a>, Spot)> {
        let mut kept = Vec::new();
        let mut places = Vec::new();
        let mut sealed = Vec::new();
        let mut moved = Vec::new();
        let mut adrift = Vec::new();
        let mut extra = 0;
        for (tried, thing) in things.enumerate() {
            // Looking for a place is slow where there is none, so the tries are bounded too.
            if kept.len() == self.most || tried >= 4 * self.most {
                extra += 1;
                continue;
            }
            match find(thing, &places) {
                None => {
                    adrift.push(format!("`{}` at {}", thing.title(), floors.describe(thing.spot())))
                }
                Some(at) if self.connected_to.is_some_and(|it| floors.is_sealed_off(it, at)) => {
                    sealed.push(format!("`{}` at {}", thing.title(), floors.describe(at)));
                }
                Some(at) => {
                    if at.distance(thing.spot()) > NOTABLE_MOVE {
                        moved.push(format!("`{}` to {}", thing.title(), floors.describe(at)));
                    }
                    kept.push(thing);
                    places.push(at);
                }
            }
        }
        let count = moved.len();
        let whither = format!("moved to where a body fits: {}", listed(moved));
        count_any(&mut report.assumed, count, self.noun, &whither);
        let lines = &mut report.left_out;
        count_any(lines, adrift.len(), self.noun, &format!("off the floor: {}", listed(adrift)));
        count_any(
            lines,
            sealed.len(),
            self.noun,
            &format!("sealed off from the player: {}", listed(sealed)),
        );
        count_any(lines, extra, self.noun, &format!("past the limit of {}", self.most));
        kept.into_iter().zip(places).collect()
    }
}
