//! Hides beside the doorway that her evidence says the player will take, until a deadline.

use super::{Context, Gaze, Step};
use crate::knowledge::{Doorway, Knowledge, Milestone};
use crate::{Purpose, Question, markers, moves::Progress, reason::Outcome};
use custodian_model::{MarkerId, Param::*, Tick, ascending};
use custodian_space::{Crossing, Seam, polygon};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lair {
    at: Vec2,
    marker: Option<MarkerId>,
    /// The mouth of the vent that it is in.
    grille: Option<Vec2>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ambush {
    doorway: Option<Vec2>,
    /// With none, the referee refused them all, and she waits where she is.
    lair: Option<Lair>,
    /// How far her evidence was from the doorway.
    gap: f32,
    /// Since when she has had the player in sight.
    sighted: Option<Tick>,
}

impl Ambush {
    pub fn start(cx: &mut Context) -> Self {
        let doorway = expected(&cx.known).map(|doorway| doorway.beyond);
        let distance = 2.0 * cx.known.floor.space.radius();
        let free = |lair: &Lair| {
            cx.known.may_go_to(lair.at)
                && cx.referee.allows(Question::Clear { at: lair.at, distance })
        };
        let lair = doorway.and_then(|doorway| lairs(doorway, &cx.known).find(free));
        if let Some(lair) = &lair {
            cx.go(lair.at, Purpose::Ambush, MoveShadowSpeed);
        }
        let gap = doorway
            .zip(cx.known.trail)
            .map_or(0.0, |(doorway, trail)| cx.known.distance(doorway, trail.at));
        Self { doorway, lair, gap, sighted: None }
    }

    pub fn marker(&self) -> Option<MarkerId> {
        self.lair?.marker
    }

    pub fn step(&mut self, cx: &mut Context) -> Step {
        let (Some(doorway), Some(trail)) = (self.doorway, cx.known.trail) else {
            return Step::Stop(Outcome::EvidenceFaded);
        };
        if cx.caught_moving() {
            return Step::Stop(Outcome::Noticed);
        }
        // They have come, but not near enough for her to spring.
        self.sighted = self
            .sighted
            .filter(|_| cx.known.tracking())
            .or(cx.known.sighting.map(|_| cx.known.now));
        if cx.progress() != Progress::Moving
            && self.sighted.is_some_and(|since| cx.passed(since, PlanCommitTime))
        {
            return Step::Stop(Outcome::KeptAway);
        }
        if cx.lasted(AmbushDuration) {
            return Step::Stop(Outcome::AmbushExpired);
        }
        if cx.known.distance(doorway, trail.at) - self.gap > cx.known.tuning[StalkRethinkDistance] {
            return Step::Stop(Outcome::EvidenceMoved);
        }
        self.spring_from_a_vent(cx);
        match (cx.progress(), self.marker()) {
            (Progress::Failed, _) => return Step::Stop(Outcome::MoveFailed),
            (Progress::Moving, _) => return Step::Go(Gaze::Ahead),
            (Progress::Arrived, Some(marker)) => cx.known.log(Milestone::AtMarker(marker)),
            _ => {}
        }
        Step::Go(match cx.wary_gaze() {
            Gaze::Ahead => Gaze::At(doorway),
            gaze => gaze,
        })
    }

    /// In a vent she sees nothing, so she comes out when she hears them near its mouth.
    fn spring_from_a_vent(&mut self, cx: &mut Context) {
        let known = &*cx.known;
        let is_near = |grille: Vec2| {
            let gap = known.fresh_lead().map(|lead| known.distance(lead, grille));
            gap.is_some_and(|gap| gap <= known.tuning[AmbushSpringRange])
        };
        if cx.progress() == Progress::Arrived
            && let Some(lair) = &mut self.lair
            && let Some(grille) = lair.grille.take_if(|grille| is_near(*grille))
        {
            cx.go(grille, Purpose::Ambush, MovePursueSpeed);
        }
    }
}

/// The doorway that the player is likeliest to take.
pub(crate) fn expected(known: &Knowledge) -> Option<Doorway> {
    known.expected_doorways().first().copied()
}

/// Her best few places to wait: vents first, and then markers. Each has the doorway in view, is hidden from the
/// player, and can be reached in good time without passing them.
pub(crate) fn lairs(doorway: Vec2, known: &Knowledge) -> impl Iterator<Item = Lair> {
    let floor = &known.floor;
    let tuning = &known.tuning;
    let player = known.believed.unwrap_or(doorway);
    let range = tuning[AmbushDistance];
    let usable = |i: &MarkerId| {
        !known.marker_removed[*i] && floor.marker_on_mesh(*i) && markers::permitted(*i, known)
    };
    let markers = MarkerId::all(floor.markers.len()).filter(usable).map(|i| Lair {
        at: floor.markers[i].at,
        marker: Some(i),
        grille: None,
    });
    let cells = floor.cells_within(doorway, range).map(|cell| Lair {
        at: floor.cells[cell].at,
        marker: None,
        grille: None,
    });
    // A colleague who came to work there would keep moving her on.
    let is_a_workplace = |at: Vec2| {
        floor.fittings.stations.iter().any(|station| station.at.distance(at) < tuning[DoorReach])
    };
    let suits = |lair: &Lair| {
        (tuning[DoorReach]..=range).contains(&lair.at.distance(doorway))
            && (lair.marker.is_some() || !is_a_workplace(lair.at))
            && known.in_line(lair.at, doorway)
            && !known.in_line(lair.at, player)
            && floor.space.room_at(lair.at) != floor.space.room_at(player)
    };
    let mut lairs: Vec<_> = markers.chain(cells).filter(suits).collect();
    let cost = |lair: &Lair| (lair.at.distance(doorway) - tuning[AmbushSpringRange]).abs();
    lairs.sort_by_cached_key(|lair| (usize::from(lair.marker.is_none()), ascending(cost(lair))));
    let overlooks = move |seam: &&Seam| {
        floor.space.sheet().is_in_a_vent(seam.to)
            && floor.space.may_cross(**seam, known.access())
            && seam.from.distance(doorway) <= range
            && known.in_line(seam.from, doorway)
    };
    let vents = floor.space.sheet().seams_from(doorway).iter().filter(overlooks);
    vents
        .map(|seam| Lair { at: seam.to, marker: None, grille: Some(seam.from) })
        .chain(lairs)
        .take(tuning.count(MarkersShortlist))
        .filter(move |lair| can_slip_to(lair.at, player, known))
}

fn can_slip_to(lair: Vec2, player: Vec2, known: &Knowledge) -> bool {
    let tuning = &known.tuning;
    let Ok(route) = known.floor.space.route(known.body.at, lair, known.access()) else {
        return false;
    };
    let passes = |leg: &[Vec2]| {
        let nearest = polygon::closest_on_segment(player, leg[0], leg[1]);
        known.distance(nearest, player) < tuning[StalkFollowDistance]
            && known.in_line(nearest, player)
    };
    let in_time = route.length / tuning[MoveShadowSpeed] <= tuning[AmbushDuration] / 2.0;
    let space = &known.floor.space;
    let room = known.floor.space.room_at(player);
    let enters = |crossing: &Crossing| space.opening_rooms(crossing.opening).contains(&room);
    let through_their_room =
        space.room_at(known.body.at) != room && route.crossings.iter().any(enters);
    route.complete && in_time && !through_their_room && !route.legs().any(passes)
}
