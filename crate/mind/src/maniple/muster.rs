//! Picks the BOBs for a formation, and who takes which slot.

use super::layout::{Layout, Site};
use super::{Company, Petition};
use crate::{FormationGate, FormationGate::*, Gate};
use custodian_model::Param::*;
use custodian_space::{Access, Distances, Order};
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
    let Company { floor, tuning, minds, .. } = company;
    let place = |who: &usize| minds[*who].known.body.at;
    let nearest = roll
        .iter()
        .min_by(|a, b| place(a).distance(petition.at).total_cmp(&place(b).distance(petition.at)));
    let access = Access {
        doors: nearest.map_or(&floor.doors[..], |who| minds[*who].doors()),
        loaded: company.loaded,
    };
    let centre = floor.space.nearest(petition.at, tuning[MoveSnap]).unwrap_or(petition.at);
    let open_floor = if petition.word.is_some() { tuning[FormationOpenFloor] } else { 0.0 };
    let site = Site {
        floor,
        tuning,
        access,
        centre,
        open_floor,
        from_centre: floor.space.distances(centre, access),
    };
    let range = if petition.word.is_some() { tuning[FormationRange] } else { f32::INFINITY };
    let walk = |who: &usize| {
        Some((site.from_centre.to(&floor.space, place(who)).filter(|walk| *walk <= range)?, *who))
    };
    let mut free: Vec<(f32, usize)> =
        roll.iter().filter(|who| minds[**who].is_free_to_muster()).filter_map(walk).collect();
    free.order_by(|a, b| a.0.total_cmp(&b.0));
    free.truncate(tuning.count(FormationMaxMembers));
    let mut fewest: Option<usize> = None;
    let layout = site.layouts(petition.shape, petition.facing, free.len()).find(|layout| {
        fewest = Some(fewest.unwrap_or(usize::MAX).min(layout.slots.len()));
        layout.slots.len() <= free.len()
    });
    let needed = fewest.unwrap_or(0).max(tuning.count(FormationMinMembers));
    let gates = vec![
        Gate::new(Loaded, floor.space.room_at(centre).is_none_or(|room| company.loaded[room])),
        Gate {
            param: Some(if open_floor > 0.0 { FormationOpenFloor } else { FormationMinRadius }),
            ..Gate::new(Room, fewest.is_some())
        },
        Gate {
            value: Some(free.len() as f32),
            limit: Some(needed as f32),
            param: Some(if range.is_finite() { FormationRange } else { FormationMinMembers }),
            ..Gate::new(Members, free.len() >= needed)
        },
    ];
    let muster = layout.filter(|_| Gate::all_pass(&gates)).map(|layout| {
        free.truncate(layout.slots.len());
        let mut muster = Muster {
            floods: layout
                .slots
                .iter()
                .map(|slot| floor.space.distances(slot.at, access))
                .collect(),
            members: free.iter().map(|(_, who)| *who).collect(),
            longest_walk: free.last().map_or(0.0, |(walk, _)| *walk) + layout.reach,
            layout,
        };
        muster.reassign(company);
        muster
    });
    (gates, muster)
}

impl Muster {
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
