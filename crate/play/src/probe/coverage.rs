//! How many markers would pass with the player in each place, all else being as supposed.

use super::Probe;
use crate::explain::words;
use custodian_mind::{Gate, Pose, RelocationGate, Survey};
use custodian_runtime::inspect::{Stage, Supposition, WalkAnswers, point};
use custodian_space::polygon;
use glam::{Vec2, vec2};

/// Metres between places. They are further apart on a floor that would need more than `MOST_PLACES`.
const SPACING: f32 = 1.5;
const MOST_PLACES: f32 = 2500.0;

/// One tile of the coverage map.
#[derive(Debug, Clone)]
pub struct Place {
    /// Where the player stands.
    pub at: Vec2,
    /// The room that it is in, as an index into the level's rooms.
    pub room: usize,
    /// The middle of the rectangle of floor that it stands for.
    pub centre: Vec2,
    /// That rectangle's width and height, in metres.
    pub size: Vec2,
    /// Until it is counted again, this is the count under the last supposition.
    pub count: Option<Count>,
}

/// How her markers fare with the player in one place.
#[derive(Debug, Clone, PartialEq)]
pub struct Count {
    /// Markers that pass all seven of their gates.
    pub passing: usize,
    /// Those of them that are on her shortlist. The `alternative` gate counts these.
    pub shortlisted: usize,
    /// Why too few pass for a relocation, if so.
    pub shortfall: Option<Shortfall>,
    /// Each marker gate that fails, with the number of markers that fail it, most first.
    pub blocked: Vec<(RelocationGate, usize)>,
    /// Her own gates that fail, whatever the markers.
    pub held_by: Vec<&'static str>,
}

/// Why the `alternative` gate fails.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shortfall {
    /// Not enough markers pass.
    TooFew,
    /// Enough pass, but they are not on her shortlist.
    OffShortlist,
}

/// A map of where in the level she could relocate from the player. It is counted a place at a time.
#[derive(Debug, Default)]
pub struct Coverage {
    /// Its tiles, room by room.
    pub places: Vec<Place>,
    /// How many of them, from the first, are up to date.
    pub counted: usize,
    walks: WalkAnswers,
}

impl Coverage {
    pub(super) fn begin_again(&mut self, stage: &Stage) {
        let mut places = sample(stage);
        for (new, old) in places.iter_mut().zip(&mut self.places) {
            if old.centre == new.centre {
                new.count = old.count.take();
            }
        }
        *self = Self { places, ..Self::default() };
    }
}

impl Count {
    fn new(survey: &Survey) -> Self {
        let passing = survey.markers.iter().filter(|it| it.passes()).count();
        let shortlisted = survey.verdict.candidates.iter().filter(|it| it.passes()).count();
        let mut blocked = Vec::<(RelocationGate, usize)>::new();
        for &kind in RelocationGate::ALL {
            let gates = survey.markers.iter().flat_map(|marker| &marker.gates);
            let failed = gates.filter(|gate| gate.kind == kind && !gate.passed).count();
            if failed > 0 {
                blocked.insert(blocked.partition_point(|it| it.1 >= failed), (kind, failed));
            }
        }
        let mut shortfall = None;
        let mut held_by = Vec::new();
        for gate in Gate::failed(&survey.verdict.gates) {
            if gate.kind == RelocationGate::Alternative {
                let enough = gate.limit.is_some_and(|needed| passing as f32 >= needed);
                shortfall = Some(if enough { Shortfall::OffShortlist } else { Shortfall::TooFew });
            } else if !blocked.iter().any(|it| it.0 == gate.kind) {
                held_by.push(words::brief_refusal(gate));
            }
        }
        Self { passing, shortlisted, shortfall, blocked, held_by }
    }

    /// What the markers that fail a gate are, such as "too near the player".
    pub fn words(gate: RelocationGate) -> &'static str {
        match gate {
            RelocationGate::RecentMarkers => "near one that was used lately",
            RelocationGate::ZoneAndTags => "barred by zone or tags",
            RelocationGate::Loaded => "in an unloaded zone",
            RelocationGate::Navigation => "out of reach, or too far to walk unseen",
            RelocationGate::Unoccupied => "occupied or reserved",
            RelocationGate::Hidden => "in the player's view",
            RelocationGate::PlayerDistance => "too near the player",
            other => words::relocation_title(other),
        }
    }
}

impl Probe {
    /// The map, while it is shown.
    pub fn coverage(&self) -> Option<&Coverage> {
        self.coverage.as_ref()
    }

    /// Shows the map, with nothing counted yet, or hides it. A level with no machine has none.
    pub fn show_coverage(&mut self, shown: bool) {
        self.coverage = (shown && !self.actual.machines().is_empty()).then(Coverage::default);
        self.refresh(true);
    }

    /// Counts one more place. False if none was left.
    pub fn count_next(&mut self) -> bool {
        let next = self.coverage.as_ref().map(|coverage| coverage.counted);
        let counted = next.and_then(|place| self.count(place)).is_some();
        if counted && let Some(coverage) = &mut self.coverage {
            coverage.counted += 1;
        }
        counted
    }

    /// The place that stands for a point of the floor, counted now.
    pub fn count_at(&mut self, point: Vec2) -> Option<&Place> {
        let room = self.actual.stage.space().room_at(point)?;
        let index = self.coverage()?.places.iter().position(|place| {
            place.room == room && (point - place.centre).abs().cmple(place.size / 2.0).all()
        })?;
        self.count(index)
    }

    fn count(&mut self, place: usize) -> Option<&Place> {
        let Coverage { places, walks, .. } = self.coverage.as_mut()?;
        let place = places.get_mut(place)?;
        let player = Some(Pose { at: place.at, facing: self.supposed.player.facing });
        let supposition = Supposition { player, ..self.supposition.clone() };
        self.actual.machines().get(supposition.who.index())?;
        let survey =
            self.actual.supposing(&supposition).inspect().survey_recalling(supposition.who, walks);
        place.count = Some(Count::new(&survey));
        Some(place)
    }
}

/// Each room has a grid of its own, so that no place lies across a wall between two.
fn sample(stage: &Stage) -> Vec<Place> {
    let space = stage.space();
    let mut places = Vec::new();
    let area: f32 = space.plan().rooms.iter().map(|room| polygon::area(room)).sum();
    let spacing = SPACING.max((area / MOST_PLACES).sqrt());
    // As they were drawn. The baked rooms reach into thick walls, and their tiles would cover those.
    for (room, spec) in stage.level.rooms.iter().enumerate() {
        let (least, most) = polygon::bounds(spec.polygon.iter().copied().map(point));
        let extent = most - least;
        let tiles = (extent / spacing).round().max(Vec2::ONE);
        let size = extent / tiles;
        let columns = tiles.x as u32;
        for i in 0..columns.saturating_mul(tiles.y as u32) {
            let centre = least + (vec2((i % columns) as f32, (i / columns) as f32) + 0.5) * size;
            let at = space.nearest(centre, size.min_element() / 2.0);
            let at = at.filter(|at| space.room_at(*at) == Some(room));
            places.extend(at.map(|at| Place { at, room, centre, size, count: None }));
        }
    }
    places
}
