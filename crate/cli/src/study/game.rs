//! The parts of a report's text that tell of beats, and of where the player went.

use super::tell::{bracketed, setting, table, wrapped};
use custodian_lab::{BeatFindings, Occurrences, PlayerMap, Study, SweepPoint};
use custodian_model::{counted, descending};

/// A larger level's other rooms are in `--json` and `--table rooms`.
const MOST_ROOMS: usize = 30;

pub fn beats(heading: &str, beats: &[BeatFindings]) -> Vec<String> {
    let row = |beat: &BeatFindings| {
        let first = beat.fired.first.as_ref();
        vec![
            beat.id.clone(),
            format!("{} of {}", beat.fired.runs, beat.runs),
            first.map_or("never".into(), |it| bracketed(&it.text, &it.range)),
            landed(beat),
            beat.missed.count.to_string(),
        ]
    };
    let heads = [heading, "Runs fired", "First at (middle half)", "Landed", "Missed"];
    table(&heads, beats.iter().map(row))
}

/// With a study, each gate gets the flags that play a miss again.
pub fn misses(beats: &[BeatFindings], study: Option<&Study>) -> Vec<String> {
    let mut lines = Vec::new();
    for beat in beats.iter().filter(|beat| !beat.gates.is_empty()) {
        let Occurrences { count, .. } = beat.missed;
        lines.push(format!("Why {} missed, {}:", beat.id, counted(count as usize, "time")));
        for gate in &beat.gates {
            let slider = gate.param.as_ref().map(|key| format!(" (see {key})")).unwrap_or_default();
            lines.push(format!("  {} of {count}: {}{slider}", gate.misses, gate.title));
            lines.push(format!("    such as: {}", gate.text));
            lines.extend(study.map(|it| format!("    run with {}", it.flags_to(gate.example))));
        }
    }
    lines
}

/// For a sweep: a row for each setting, and a column for each beat that missed at any.
pub fn landings(sliders: &[&str], points: &[SweepPoint]) -> Vec<String> {
    let Some(first) = points.first() else { return Vec::new() };
    let ever_missed = |beat: &usize| points.iter().any(|it| it.beats[*beat].missed.count > 0);
    let shown: Vec<usize> = (0..first.beats.len()).filter(ever_missed).collect();
    if shown.is_empty() {
        return Vec::new();
    }
    let names: Vec<_> = shown.iter().map(|it| format!("{} landed", first.beats[*it].id)).collect();
    let heads: Vec<_> = sliders.iter().copied().chain(names.iter().map(String::as_str)).collect();
    let row = |point: &SweepPoint| {
        let values = sliders.iter().zip(&point.values).map(|(key, value)| setting(key, *value));
        values.chain(shown.iter().map(|beat| landed(&point.beats[*beat]))).collect()
    };
    table(&heads, points.iter().map(row))
}

/// The first map is of all runs.
pub fn rooms(maps: &[PlayerMap]) -> Vec<String> {
    let Some(all) = maps.first().filter(|all| all.rooms.len() > 1) else { return Vec::new() };
    let (mut entered, never): (Vec<usize>, Vec<usize>) =
        (0..all.rooms.len()).partition(|room| all.rooms[*room].runs > 0);
    entered.sort_by_cached_key(|room| descending(all.rooms[*room].seconds));
    let row = |&room: &usize| {
        let cells = maps.iter().map(|map| {
            let visits = &map.rooms[room];
            format!("{:.0} s ({} of {})", visits.seconds, visits.runs, map.runs)
        });
        std::iter::once(all.rooms[room].id.clone()).chain(cells).collect()
    };
    let mut heads = vec!["The player, a run (runs there)"];
    heads.extend(maps.iter().map(|map| map.bot.as_deref().unwrap_or("All runs")));
    let mut lines = table(&heads, entered.iter().take(MOST_ROOMS).map(row));
    if entered.len() > MOST_ROOMS {
        lines.push(format!("And {} more: see --table rooms", entered.len() - MOST_ROOMS));
    }
    if !never.is_empty() && all.runs > 0 {
        let ids: Vec<_> = never.iter().map(|room| all.rooms[*room].id.as_str()).collect();
        lines.extend(wrapped(&format!("Rooms never entered: {}", ids.join(", "))));
    }
    lines
}

/// Such as "7 of 9".
fn landed(beat: &BeatFindings) -> String {
    format!("{} of {}", beat.landed.count, beat.fired.count)
}
