//! Locks that she has cause to doubt. A key or a beat may have undone one since she last tried it.

use super::Knowledge;
use super::habits::ONE_OCCASION;
use crate::Sound;
use custodian_model::{MachineKind, Param::*, TICKS_PER_SECOND};
use custodian_space::{Access, DoorState};
use glam::Vec2;

/// How many different ways in she will try.
const MOST_WAYS: usize = 3;

impl Knowledge {
    /// Someone who is behind a locked door got there somehow. Once her lead has lain there for
    /// `investigate.doubt_time`, she takes the doors between to be unlocked until she has tried them.
    pub(super) fn doubt_locks(&mut self) {
        // Routes are costly, so she asks once a second.
        let is_due = self.now.is_multiple_of(TICKS_PER_SECOND)
            && self.brief.kind == MachineKind::Custodian
            && self.tuning.on(InvestigateWalks);
        let Some(lead) = self.trail.filter(|_| is_due) else { return };
        let between = self.locks_on_the_ways_to(lead.at);
        if between.is_empty() {
            self.locked_out_since = None;
            return;
        }
        let since = *self.locked_out_since.get_or_insert(self.now);
        if self.since(since) >= self.tuning[InvestigateDoubtTime] {
            for door in between {
                self.doors[door] = DoorState::Closed;
            }
            self.locked_out_since = None;
        }
    }

    /// A door that swings is not locked. She may have misplaced one sound, so it takes two
    /// occasions. From then on she counts the door among her ways, unless she tries it and it is locked.
    pub(super) fn hear_swing(&mut self, sound: &Sound) {
        let error = self.error_in(sound);
        let doors = self.floor.door_spans().map(|(door, ..)| door);
        let suspects = Vec::from_iter(
            doors.filter(|it| self.floor.distance_to_opening(sound.at, *it) <= error),
        );
        if suspects.iter().any(|door| self.doors[*door] != DoorState::Locked) {
            return;
        }
        for door in suspects {
            match self.swings_heard.iter().find(|(heard, _)| *heard == door) {
                None => self.swings_heard.push((door, self.now)),
                Some((_, first)) if self.since(*first) < ONE_OCCASION => {}
                Some(_) => {
                    self.doors[door] = DoorState::Closed;
                    self.heard_a_way_open = Some(self.now);
                }
            }
        }
    }

    /// Empty unless it is locks alone that keep her from a place.
    fn locks_on_the_ways_to(&self, place: Vec2) -> Vec<usize> {
        let way = |doors: &[DoorState]| {
            let access = Access { doors, ..self.access() };
            self.floor.space.route(self.body.at, place, access).ok().filter(|route| route.complete)
        };
        let mut locks = Vec::new();
        if !self.doors.contains(&DoorState::Locked) || way(&self.doors).is_some() {
            return locks;
        }
        let mut supposed = vec![DoorState::Closed; self.doors.len()];
        for _ in 0..MOST_WAYS {
            let Some(route) = way(&supposed) else { break };
            for door in route.crossings.iter().map(|crossing| crossing.opening) {
                if self.doors[door] == DoorState::Locked {
                    locks.push(door);
                    supposed[door] = DoorState::Locked;
                }
            }
        }
        locks
    }
}
