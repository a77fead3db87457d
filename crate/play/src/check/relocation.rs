//! Whether a stalker has markers enough to relocate. Only what no moment of a run could change
//! counts against a marker: timers run out, recent use is forgotten, and the player looks away.

use super::Reachability;
use custodian_model::{Findings, Machine, NO_RELOCATE, Param::*, Tuning, ZoneId, counted};
use custodian_sandbox::World;

/// The `alternative` gate asks for this many markers to pass at once.
const NEEDED: usize = 2;
/// What can bar a marker for good, in the order of [`Site::bar`].
const BARS: [&str; 5] = [
    "outside her zones",
    "tagged `no_relocate`",
    "with a tag that she avoids",
    "out of her reach",
    "never `relocation.min_player_distance` from the player",
];

struct Site<'a> {
    zone: Option<ZoneId>,
    island: Option<usize>,
    tags: &'a [String],
    /// No player can be further from it than this.
    furthest: f32,
}

impl Site<'_> {
    fn bar(&self, her: &Stalker) -> Option<usize> {
        let bars = [
            !her.may_use(self.zone),
            self.tags.iter().any(|tag| tag == NO_RELOCATE),
            self.tags.iter().any(|tag| her.spec.avoid_tags.contains(tag)),
            self.island.is_none() || self.island != her.island,
            self.furthest < her.tuning[RelocationMinPlayerDistance],
        ];
        bars.iter().position(|barred| *barred)
    }
}

struct Stalker<'a> {
    spec: &'a Machine,
    tuning: &'a Tuning,
    island: Option<usize>,
    /// By zone: whether she names it.
    zones: Vec<bool>,
}

impl Stalker<'_> {
    fn may_use(&self, zone: Option<ZoneId>) -> bool {
        self.spec.zones.is_empty() || zone.is_some_and(|zone| self.zones[zone])
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    usable: usize,
    barred: [usize; BARS.len()],
}

impl Tally {
    fn add(&mut self, bar: Option<usize>) {
        *bar.map_or(&mut self.usable, |bar| &mut self.barred[bar]) += 1;
    }

    /// "1 marker that she could relocate to (besides 2 out of her reach)".
    fn words(&self) -> String {
        let barred = self.barred.iter().zip(BARS).filter(|(count, _)| **count > 0);
        let barred: Vec<_> = barred.map(|(count, bar)| format!("{count} {bar}")).collect();
        let usable = format!("{} that she could relocate to", counted(self.usable, "marker"));
        if barred.is_empty() { usable } else { format!("{usable} (besides {})", barred.join(", ")) }
    }
}

/// A machine that can never relocate gets one warning. For the rest, so does each zone in which
/// none of those who may use it finds enough.
pub fn check(world: &World, reach: &Reachability, found: &mut Findings) {
    let (level, sites) = (&world.stage.level, sites(world, reach));
    let zones = &level.zones();
    let mut best: Vec<Option<Tally>> = vec![None; zones.len()];
    for (who, (spec, machine)) in level.machines.iter().zip(world.machines()).enumerate() {
        let tuning = machine.mind.tuning();
        if !tuning.on(StalkAllowed) {
            continue;
        }
        let named = zones.iter().map(|zone| spec.zones.iter().any(|name| name == zone));
        let her = Stalker { spec, tuning, island: reach.start(spec.at), zones: named.collect() };
        let (whole, by_zone) = tally(&her, &sites);
        if whole.usable < NEEDED {
            let cause = format!("the level has {}, and {NEEDED} must pass at once", whole.words());
            let message = format!("`{}` can never relocate: {cause}; {CURE}", spec.id);
            found.warn(format!("machines/{who}"), message);
            continue;
        }
        for (zone, tally) in ZoneId::enumerate(by_zone).filter(|it| her.may_use(Some(it.0))) {
            best[zone] = best[zone].filter(|best| best.usable >= tally.usable).or(Some(tally));
        }
    }
    for (i, room) in world.stage.floor.rooms.iter().enumerate() {
        let Some(zone) = room.zone else { continue };
        if let Some(tally) = best[zone].take().filter(|tally| tally.usable < NEEDED) {
            let cause = format!("it has {}, and {NEEDED} must pass at once", tally.words());
            let fault = format!("zone `{}` has too few markers for relocation", zones[zone]);
            found.warn(format!("rooms/{i}/zone"), format!("{fault}: {cause}; {CURE}"));
        }
    }
}

const CURE: &str = "add markers, well apart, since she shuns those near one that she has just used";

fn sites<'a>(world: &'a World, reach: &Reachability) -> Vec<Site<'a>> {
    let (floor, (least, most)) = (&world.stage.floor, world.stage.space().bounds());
    let sites = floor.markers.iter().map(|marker| Site {
        zone: floor.zone_at(marker.at),
        island: reach.island(marker.at),
        tags: &marker.tags,
        furthest: (marker.at - least).max(most - marker.at).length(),
    });
    sites.collect()
}

/// For the whole level, and by zone.
fn tally(her: &Stalker, sites: &[Site]) -> (Tally, Vec<Tally>) {
    let (mut whole, mut by_zone) = (Tally::default(), vec![Tally::default(); her.zones.len()]);
    for site in sites {
        let bar = site.bar(her);
        whole.add(bar);
        site.zone.into_iter().for_each(|zone| by_zone[zone].add(bar));
    }
    (whole, by_zone)
}
