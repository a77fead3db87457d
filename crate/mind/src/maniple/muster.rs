//! Picks the BOBs for a formation, and who takes which slot.

use super::layout::{Layout, Site};
use super::{Company, Petition};
use crate::{FormationGate, FormationGate::*, Gate};
use custodian_model::Param::*;
use custodian_space::{Access, Distances};
use std::sync::Arc;

/// In square metres: two BOBs change slots only for a gain of this much.
const WORTH_A_SWAP: f32 = 0.3;

#[derive(Debug, Clone)]
pub(super) struct Muster {
    pub layout: Layout,
    /// By slot: its BOB.
    pub members: Vec<usize>,
    pub longest_walk: f32,
    /// By slot: the walk from it to anywhere.
    floods: Arc<[Distances]>,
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
    roll: &[usize],
    company: Company,
) -> (Vec<Gate<FormationGate>>, Option<Muster>) {
    let (site, tuning) = (site(petition, roll, company), company.tuning);
    let range = if petition.word.is_some() { tuning[FormationRange] } else { f32::INFINITY };
    let free = recruits(&site, range, roll, company);
    let mut fewest: Option<usize> = None;
    let layout = site.layouts(petition.shape, petition.facing, free.len()).find(|layout| {
        fewest = Some(fewest.unwrap_or(usize::MAX).min(layout.slots.len()));
        layout.slots.len() <= free.len()
    });
    let needed = fewest.unwrap_or(0).max(tuning.count(FormationMinMembers));
    let room = site.floor.space.room_at(site.centre);
    let gates = vec![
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
    let layout = layout.filter(|_| Gate::all_pass(&gates));
    (gates, layout.map(|layout| Muster::new(layout, &free, site.access, company)))
}

/// The place, with the doors as the nearest BOB knows them.
fn site<'a>(petition: &Petition, roll: &[usize], company: Company<'a>) -> Site<'a> {
    let Company { floor, tuning, minds, loaded, .. } = company;
    let gap = |who: &usize| minds[*who].known.body.at.distance(petition.at);
    let nearest = roll.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
    let doors = nearest.map_or(&floor.doors[..], |who| minds[*who].doors());
    let access = Access { doors, loaded };
    let centre = floor.space.nearest(petition.at, tuning[MoveSnap]).unwrap_or(petition.at);
    let open_floor = if petition.word.is_some() { tuning[FormationOpenFloor] } else { 0.0 };
    let from_centre = floor.space.distances(centre, access);
    Site { floor, tuning, access, centre, open_floor, from_centre }
}

/// The free BOBs within a walk of `range`, each after the length of that walk, nearest first.
fn recruits(site: &Site, range: f32, roll: &[usize], company: Company) -> Vec<(f32, usize)> {
    let walk = |who: &usize| {
        let walk = site.from_centre.to(&site.floor.space, company.minds[*who].known.body.at)?;
        (walk <= range).then_some((walk, *who))
    };
    let free = roll.iter().filter(|who| company.minds[**who].is_free_to_muster());
    let mut recruits: Vec<_> = free.filter_map(walk).collect();
    recruits.sort_by(|a, b| a.0.total_cmp(&b.0));
    recruits.truncate(company.tuning.count(FormationMaxMembers));
    recruits
}

impl Muster {
    fn new(layout: Layout, recruits: &[(f32, usize)], access: Access, company: Company) -> Self {
        let (space, recruits) = (&company.floor.space, &recruits[..layout.slots.len()]);
        let mut muster = Self {
            floods: layout.slots.iter().map(|slot| space.distances(slot.at, access)).collect(),
            members: recruits.iter().map(|(_, who)| *who).collect(),
            longest_walk: recruits.last().map_or(0.0, |(walk, _)| *walk) + layout.reach,
            layout,
        };
        muster.reassign(company);
        muster
    }

    /// Swaps slots while that lowers the sum of squared walks. So the first to come take the far
    /// side, and one that finds a slotted BOB in its way has it move along.
    pub fn reassign(&mut self, Company { floor, minds, .. }: Company) {
        let cost = |who: &usize| {
            let spot = floor.space.spot(minds[*who].known.body.at);
            let walks = self
                .floods
                .iter()
                .map(|flood| spot.and_then(|spot| flood.to_spot(spot)).unwrap_or(1e3));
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
