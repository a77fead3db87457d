//! Picks the BOBs for a formation, and who takes which slot.

use super::layout::{Layout, Site};
use super::{Company, Petition};
use crate::{FormationGate, FormationGate::*, Gate};
use custodian_model::{Entrant, MachineId, Param::*, ascending};
use custodian_space::{Access, Distances, DoorState};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// In square metres: two BOBs change slots only for a gain of this much.
const WORTH_A_SWAP: f32 = 0.3;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Muster {
    pub layout: Layout,
    /// By slot: its BOB.
    pub members: Vec<MachineId>,
    pub longest_walk: f32,
    /// The doors and the loaded rooms that it was laid out for.
    doors: Vec<DoorState>,
    loaded: Vec<bool>,
    /// By slot: the walk from it to anywhere. They are found when first needed.
    #[serde(skip)]
    floods: Option<Arc<[Distances]>>,
}

/// The floods follow from the layout.
impl PartialEq for Muster {
    fn eq(&self, other: &Self) -> bool {
        (&self.layout, &self.members) == (&other.layout, &other.members)
    }
}

/// The gates for the place and the BOBs, and the muster if they pass.
pub(super) fn muster(
    petition: &Petition,
    roll: &[MachineId],
    company: Company,
) -> (Vec<Gate<FormationGate>>, Option<Muster>) {
    let site = site(petition, roll, company);
    let tuning = company.tuning;
    let range = if petition.word.is_some() { tuning[FormationRange] } else { f32::INFINITY };
    let free = recruits(&site, range, roll, company);
    let mut fewest: Option<usize> = None;
    let layout = site.layouts(petition.shape, petition.facing, free.len()).find(|layout| {
        fewest = Some(fewest.unwrap_or(usize::MAX).min(layout.slots.len()));
        layout.slots.len() <= free.len()
    });
    let needed = fewest.unwrap_or(0).max(tuning.count(FormationMinMembers));
    let room = site.floor.space.room_at(site.centre);
    let mut gates = vec![
        Gate::new(Loaded, room.is_none_or(|room| company.loaded[room])),
        Gate {
            param: Some(if site.open_floor > 0.0 {
                FormationOpenFloor
            } else {
                FormationMinRadius
            }),
            ..Gate::new(Room, fewest.is_some())
        },
        Gate {
            value: Some(free.len() as f32),
            limit: Some(needed as f32),
            param: Some(if range.is_finite() { FormationRange } else { FormationMinMembers }),
            ..Gate::new(Members, free.len() >= needed)
        },
    ];
    if !company.taken.is_empty() {
        // A second ring round the same place would stand in the way of the first, whatever its size.
        let surrounded = petition.word.is_some()
            && layout.as_ref().is_some_and(|layout| {
                company.taken.iter().any(|slot| slot.distance(site.centre) <= layout.reach)
            });
        let apart = layout.as_ref().is_none_or(|layout| site.is_clear_of(company.taken, layout));
        gates.push(Gate::new(Clear, apart && !surrounded));
    }
    let layout = layout.filter(|_| Gate::all_pass(&gates));
    (gates, layout.map(|layout| Muster::new(layout, &free, site.access, company)))
}

/// The place, with the doors as the nearest BOB knows them.
fn site<'a>(petition: &Petition, roll: &[MachineId], company: Company<'a>) -> Site<'a> {
    let Company { floor, tuning, minds, loaded, .. } = company;
    let gap = |who: &MachineId| minds[*who].known.distance_to(petition.at);
    let nearest = roll.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
    let doors = nearest.map_or(&floor.doors[..], |who| minds[*who].doors());
    let access = Access { doors, loaded, closed: floor.closed_to(Entrant::Bob) };
    let centre = floor.space.nearest(petition.at, tuning[MoveSnap]).unwrap_or(petition.at);
    let open_floor = if petition.word.is_some() { tuning[FormationOpenFloor] } else { 0.0 };
    let from_centre = floor.space.distances(centre, access);
    Site { floor, tuning, access, centre, open_floor, from_centre }
}

/// The free BOBs within a walk of `range`, each after the length of that walk, nearest first.
fn recruits(
    site: &Site,
    range: f32,
    roll: &[MachineId],
    company: Company,
) -> Vec<(f32, MachineId)> {
    let walk = |who: &MachineId| {
        let walk = site.from_centre.to(&site.floor.space, company.minds[*who].known.body.at)?;
        (walk <= range).then_some((walk, *who))
    };
    let free = roll.iter().filter(|who| company.minds[**who].is_free_to_muster());
    let mut recruits: Vec<_> = free.filter_map(walk).collect();
    recruits.sort_by_cached_key(|it| ascending(it.0));
    recruits.truncate(company.tuning.count(FormationMaxMembers));
    recruits
}

impl Muster {
    fn new(
        layout: Layout,
        recruits: &[(f32, MachineId)],
        access: Access,
        company: Company,
    ) -> Self {
        let recruits = &recruits[..layout.slots.len()];
        let mut muster = Self {
            doors: access.doors.into(),
            loaded: access.loaded.into(),
            floods: None,
            members: recruits.iter().map(|(_, who)| *who).collect(),
            longest_walk: recruits.last().map_or(0.0, |(walk, _)| *walk) + layout.reach,
            layout,
        };
        muster.reassign(company);
        muster
    }

    pub fn forget_floods(&mut self) {
        self.floods = None;
    }

    /// Swaps slots while that lowers the sum of squared walks. So the first to come take the far
    /// side, and one that finds a slotted BOB in its way has it move along.
    pub fn reassign(&mut self, Company { floor, minds, .. }: Company) {
        let closed = floor.closed_to(Entrant::Bob);
        let access = Access { doors: &self.doors, loaded: &self.loaded, closed };
        let floods = self.floods.get_or_insert_with(|| {
            self.layout.slots.iter().map(|slot| floor.space.distances(slot.at, access)).collect()
        });
        let cost = |who: &MachineId| {
            let spot = floor.space.spot(minds[*who].known.body.at);
            let walks =
                floods.iter().map(|flood| spot.and_then(|spot| flood.to_spot(spot)).unwrap_or(1e3));
            walks.map(|walk| walk * walk).collect::<Vec<f32>>()
        };
        let mut costs: Vec<_> = self.members.iter().map(cost).collect();
        let count = costs.len();
        for _ in 0..count {
            for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
                if costs[a][b] + costs[b][a] + WORTH_A_SWAP < costs[a][a] + costs[b][b] {
                    costs.swap(a, b);
                    self.members.swap(a, b);
                }
            }
        }
    }
}
