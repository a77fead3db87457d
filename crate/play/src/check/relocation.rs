//! Whether a stalker has markers enough to relocate. Only what no moment of a run could change
//! counts against a marker: timers run out, recent use is forgotten, and the player looks away.

use super::Reachability;
use custodian_model::{Action, Findings, Machine, NO_RELOCATE, Param::*, Tuning, ZoneId, counted};
use custodian_sandbox::World;

/// The `alternative` gate asks for this many markers to pass at once.
const NEEDED: usize = 2;
/// What can rule a marker out for a whole run, in the order of [`Site::exclusion`].
const EXCLUSIONS: [&str; 5] = [
    "outside her zones",
    "tagged `no_relocate`",
    "with a tag that she avoids",
    "out of her reach",
    "never `relocation.min_player_distance` from the player",
];

/// What this check needs to know of a marker.
struct Site<'a> {
    zone: Option<ZoneId>,
    island: Option<usize>,
    tags: &'a [String],
    /// No player can be further from it than this.
    furthest: f32,
}

impl Site<'_> {
    /// The first of [`EXCLUSIONS`] that applies, as an index.
    fn exclusion(&self, stalker: &Stalker) -> Option<usize> {
        let applies = [
            !stalker.may_use(self.zone),
            self.tags.iter().any(|tag| tag == NO_RELOCATE),
            self.tags.iter().any(|tag| stalker.spec.avoid_tags.contains(tag)),
            self.island.is_none() || self.island != stalker.island,
            self.furthest < stalker.tuning[RelocationMinPlayerDistance],
        ];
        applies.iter().position(|applies| *applies)
    }
}

/// What this check needs to know of a machine that may stalk.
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

/// How many markers a stalker could use, and how many are ruled out for each cause.
#[derive(Clone, Copy, Default)]
struct Tally {
    usable: usize,
    excluded: [usize; EXCLUSIONS.len()],
}

impl Tally {
    fn add(&mut self, exclusion: Option<usize>) {
        match exclusion {
            Some(exclusion) => self.excluded[exclusion] += 1,
            None => self.usable += 1,
        }
    }

    /// "1 marker that she could relocate to (besides 2 out of her reach)".
    fn words(&self) -> String {
        let excluded = self.excluded.iter().zip(EXCLUSIONS).filter(|(count, _)| **count > 0);
        let excluded: Vec<_> =
            excluded.map(|(count, exclusion)| format!("{count} {exclusion}")).collect();
        let usable = format!("{} that she could relocate to", counted(self.usable, "marker"));
        if excluded.is_empty() {
            usable
        } else {
            format!("{usable} (besides {})", excluded.join(", "))
        }
    }
}

/// A machine that can never relocate gets one warning. For the rest, so does each zone in which
/// none of those who may use it finds enough.
pub fn check(world: &World, reach: &Reachability, found: &mut Findings) {
    let level = &world.stage.level;
    let sites = sites(world, reach);
    let zones = &level.zones();
    let mut best: Vec<Option<Tally>> = vec![None; zones.len()];
    for (spec, machine) in level.machines.iter().zip(world.machines()) {
        let tuning = machine.mind.tuning();
        if !tuning.on(StalkAllowed) {
            continue;
        }
        let named = zones.iter().map(|zone| spec.zones.iter().any(|name| name == zone));
        let stalker =
            Stalker { spec, tuning, island: reach.start(spec.at), zones: named.collect() };
        let (whole, by_zone) = tally(&stalker, &sites);
        if whole.usable < NEEDED {
            let cause = format!("the level has {}, and {NEEDED} must pass at once", whole.words());
            let stages_her =
                |it: &Action| matches!(it, Action::Stage { who, .. } if *who == spec.id);
            let is_staged = level.beats.iter().flat_map(|beat| &beat.then).any(stages_her);
            let but = if is_staged { " unless a beat stages her" } else { "" };
            let message = format!("`{}` can never relocate{but}: {cause}; {CURE}", spec.id);
            found.warn(format!("machines/{}", machine.id.index()), message);
            continue;
        }
        for (zone, tally) in ZoneId::enumerate(by_zone) {
            if stalker.may_use(Some(zone))
                && best[zone].is_none_or(|best| best.usable < tally.usable)
            {
                best[zone] = Some(tally);
            }
        }
    }
    for (i, room) in world.stage.floor.rooms.iter().enumerate() {
        let Some(zone) = room.zone else { continue };
        if let Some(tally) = best[zone].take().filter(|tally| tally.usable < NEEDED) {
            let cause = format!("it has {}, and {NEEDED} must pass at once", tally.words());
            let problem = format!("zone `{}` has too few markers for relocation", zones[zone]);
            found.warn(format!("rooms/{i}/zone"), format!("{problem}: {cause}; {CURE}"));
        }
    }
}

const CURE: &str = "add markers, well apart, since she shuns those near one that she has just used";

fn sites<'a>(world: &'a World, reach: &Reachability) -> Vec<Site<'a>> {
    let floor = &world.stage.floor;
    let (least, most) = world.stage.space().bounds();
    let sites = floor.markers.iter().map(|marker| Site {
        zone: floor.zone_at(marker.at),
        island: reach.island(marker.at),
        tags: &marker.tags,
        furthest: (marker.at - least).max(most - marker.at).length(),
    });
    sites.collect()
}

/// For the whole level, and by zone.
fn tally(stalker: &Stalker, sites: &[Site]) -> (Tally, Vec<Tally>) {
    let mut whole = Tally::default();
    let mut by_zone = vec![Tally::default(); stalker.zones.len()];
    for site in sites {
        let exclusion = site.exclusion(stalker);
        whole.add(exclusion);
        if let Some(zone) = site.zone {
            by_zone[zone].add(exclusion);
        }
    }
    (whole, by_zone)
}
