//! Reports as tables. A cell that may hold a user's text goes through `text`, so none can be a formula.

use crate::fit::Fitted;
use crate::report::{
    BeatFindings, BoundOutcome, Effect, HeatCell, Metrics, Occurrences, PlayerMap, RunRow,
    StudyFindings,
};
use crate::stats::{Difference, Estimate};
use crate::study::Study;
use custodian_model::{BotKind, Metric, printable, to_places};
use serde::Deserialize;
use ts_rs::TS;

const ESTIMATE_COLUMNS: &str = "value,low,high,runs,unfinished,at_least";
const DIFFERENCE_COLUMNS: &str = "difference,low,high,beyond_noise,runs";

/// A table beside that of the findings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum StudyTable {
    /// A row for each beat of each tuning.
    Beats,
    /// A row for each gate that kept a beat from landing.
    Misses,
    /// The player's time in each room, for each bot. Only a batch has rows.
    Rooms,
    /// The player's time in each cell of the floor, for each bot. Only a batch has rows.
    Map,
}

impl Study {
    /// One of the further tables, as CSV.
    pub fn table(&self, table: StudyTable) -> String {
        let findings = self.report().findings;
        let storey = if self.setup().level.storey_count() > 1 { ",storey" } else { "" };
        let lines = match table {
            StudyTable::Beats => beats_table(&self.beats_by_tuning(findings)),
            StudyTable::Misses => misses_table(&self.beats_by_tuning(findings)),
            StudyTable::Rooms => rooms_table(&player_maps(findings), storey),
            StudyTable::Map => map_table(&player_maps(findings), storey),
        };
        lines.into_iter().map(|line| line + "\n").collect()
    }

    /// Each tuning's name, as a cell, with its beats. A ranking and a fit have none.
    fn beats_by_tuning(&self, findings: StudyFindings) -> Vec<(String, Vec<BeatFindings>)> {
        let by_arm = match findings {
            StudyFindings::Batch { beats, .. } => vec![beats],
            StudyFindings::Compare { beats, .. } => beats.into(),
            StudyFindings::Sweep { points, .. } => points.into_iter().map(|it| it.beats).collect(),
            StudyFindings::Rank { .. } | StudyFindings::Fit { .. } => Vec::new(),
        };
        self.schedule.arms.iter().map(|arm| text(&arm.name)).zip(by_arm).collect()
    }

    /// The findings as CSV. With `each_run`, a row for every run in their place.
    pub fn csv(&self, each_run: bool) -> String {
        let lines =
            if each_run { runs_table(self.rows()) } else { findings_table(self.report().findings) };
        lines.into_iter().map(|line| line + "\n").collect()
    }
}

fn runs_table(rows: Vec<RunRow>) -> Vec<String> {
    let names: Vec<_> = Metric::ALL.iter().map(|metric| metric.name()).collect();
    let mut lines = vec![format!("tuning,seed,bot,hash,violations,{}", names.join(","))];
    for RunRow { tuning, seed, bot, hash, violations, values } in rows {
        let tuning = text(&tuning);
        let bot = text(bot.as_ref().map_or("", BotKind::name));
        let hash = hash.unwrap_or_default();
        let values: Vec<_> = values.into_values().map(cell).collect();
        lines.push(format!("{tuning},{seed},{bot},{hash},{violations},{}", values.join(",")));
    }
    lines
}

fn findings_table(findings: StudyFindings) -> Vec<String> {
    let mut lines = Vec::new();
    match findings {
        StudyFindings::Batch { metrics, by_bot, .. } => {
            lines.push(format!("bot,metric,{ESTIMATE_COLUMNS}"));
            lines.extend(metric_rows("all", &metrics));
            for (bot, metrics) in by_bot {
                lines.extend(metric_rows(&text(&bot), &metrics));
            }
        }
        StudyFindings::Sweep { sliders, points } => {
            lines.push(format!("{},metric,{ESTIMATE_COLUMNS}", sliders.join(",")));
            for point in points {
                let values: Vec<_> = point.values.iter().map(f64::to_string).collect();
                lines.extend(metric_rows(&values.join(","), &point.metrics));
            }
        }
        StudyFindings::Compare { a, b, differences, .. } => {
            lines.push(format!("metric,a,b,{DIFFERENCE_COLUMNS}"));
            for (metric, difference) in &differences {
                let cells = difference_cells([&a[metric], &b[metric]], difference);
                lines.push(format!("{},{cells}", metric.name()));
            }
        }
        StudyFindings::Rank { metric, effects } => {
            lines.push(format!("slider,from,to,metric,at_from,at_to,{DIFFERENCE_COLUMNS}"));
            lines.extend(effects.iter().map(|effect| effect_row(metric, effect)));
        }
        StudyFindings::Fit { answer } => {
            lines.push("name,bot,was,value,low,high,min,max,met".into());
            lines.extend(answer.iter().flat_map(fit_rows));
        }
    }
    lines
}

fn beats_table(tunings: &[(String, Vec<BeatFindings>)]) -> Vec<String> {
    let columns = ["fired", "landed", "missed"]
        .map(|it| format!("{it},{it}_runs,{it}_median,{it}_low,{it}_high"));
    let mut lines = vec![format!("tuning,beat,runs,{}", columns.join(","))];
    for (tuning, beats) in tunings {
        for beat in beats {
            let cells = [&beat.fired, &beat.landed, &beat.missed].map(occurrence_cells);
            lines.push(format!("{tuning},{},{},{}", text(&beat.id), beat.runs, cells.join(",")));
        }
    }
    lines
}

fn occurrence_cells(Occurrences { count, runs, first }: &Occurrences) -> String {
    let times = first.as_ref().map_or([None; 3], |it| [it.median, it.low, it.high].map(Some));
    format!("{count},{runs},{}", times.map(cell).join(","))
}

fn misses_table(tunings: &[(String, Vec<BeatFindings>)]) -> Vec<String> {
    let mut lines = vec!["tuning,beat,gate,why,slider,misses,example".into()];
    for (tuning, beats) in tunings {
        for beat in beats {
            for gate in &beat.gates {
                let param = gate.param.as_deref().unwrap_or_default();
                let cells = [beat.id.as_str(), &gate.gate, &gate.title, param].map(text).join(",");
                lines.push(format!("{tuning},{cells},{},{}", gate.misses, text(&gate.text)));
            }
        }
    }
    lines
}

fn player_maps(findings: StudyFindings) -> Vec<PlayerMap> {
    match findings {
        StudyFindings::Batch { places, .. } => places.player,
        _ => Vec::new(),
    }
}

fn rooms_table(maps: &[PlayerMap], storey_column: &str) -> Vec<String> {
    let mut lines = vec![format!("bot,room{storey_column},runs,visited_runs,seconds_a_run")];
    for map in maps {
        let bot = text(map.bot.as_deref().unwrap_or("all"));
        for room in &map.rooms {
            let seconds = cell(Some(room.seconds));
            let place = text(&room.id) + &storey_cell(room.storey.as_deref());
            lines.push(format!("{bot},{place},{},{},{seconds}", map.runs, room.runs));
        }
    }
    lines
}

fn map_table(maps: &[PlayerMap], storey_column: &str) -> Vec<String> {
    let mut lines = vec![format!("bot,x,y{storey_column},seconds_a_run")];
    for map in maps {
        let bot = text(map.bot.as_deref().unwrap_or("all"));
        for HeatCell { at: [x, y], storey, amount, .. } in &map.cells {
            let storey = storey_cell(storey.as_deref());
            lines.push(format!("{bot},{x},{y}{storey},{}", cell(Some(amount / map.runs as f64))));
        }
    }
    lines
}

/// With the comma before it, since a level of one storey has no such column.
fn storey_cell(storey: Option<&str>) -> String {
    storey.map(|id| format!(",{}", text(id))).unwrap_or_default()
}

/// A row for each metric, starting with the same cells.
fn metric_rows(first_cells: &str, metrics: &Metrics) -> Vec<String> {
    let mut rows = Vec::new();
    for (metric, estimate) in metrics {
        let Estimate { runs, unfinished, at_least, .. } = estimate;
        let name = metric.name();
        let interval = interval_cells(estimate);
        rows.push(format!("{first_cells},{name},{interval},{runs},{unfinished},{at_least}"));
    }
    rows
}

fn effect_row(metric: Metric, effect: &Effect) -> String {
    let [from, to] = effect.values;
    let difference = difference_cells(effect.estimates.each_ref(), &effect.difference);
    format!("{},{from},{to},{},{difference}", effect.key, metric.name())
}

/// A row for each slider, then one for each target.
fn fit_rows(fitted: &Fitted) -> Vec<String> {
    let mut rows = Vec::new();
    for slider in &fitted.sliders {
        rows.push(format!("{},,{},{},,,,,", slider.key, slider.was, slider.value));
    }
    for (now, before) in fitted.targets.iter().zip(&fitted.before) {
        let beat = now.bound.beat.as_ref().map(|beat| format!("@{beat}")).unwrap_or_default();
        let name = text(&format!("{}{beat}", now.bound.metric.name()));
        let bot = text(now.bound.bot.as_ref().map_or("all", BotKind::name));
        let was = cell(before.found.value);
        let found = interval_cells(&now.found);
        let wanted = [now.bound.min, now.bound.max].map(cell).join(",");
        let is_judged = now.outcome != BoundOutcome::Unchecked;
        let met = if is_judged { now.met.to_string() } else { String::new() };
        rows.push(format!("{name},{bot},{was},{found},{wanted},{met}"));
    }
    rows
}

fn interval_cells(estimate: &Estimate) -> String {
    [estimate.value, estimate.low, estimate.high].map(cell).join(",")
}

/// The two values, then the cells of `DIFFERENCE_COLUMNS`.
fn difference_cells([a, b]: [&Estimate; 2], difference: &Difference) -> String {
    let figures = [a.value, b.value, difference.value, difference.low, difference.high];
    format!("{},{},{}", figures.map(cell).join(","), difference.beyond_noise, a.runs.min(b.runs))
}

fn cell(value: Option<f64>) -> String {
    value.map(|value| to_places(value, 6).to_string()).unwrap_or_default()
}

/// Words as one cell. An apostrophe goes before any that a spreadsheet would run as a formula.
fn text(words: &str) -> String {
    let mut words = printable(words);
    if words.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        words.insert(0, '\'');
    }
    if words.contains([',', ';', '"']) {
        format!("\"{}\"", words.replace('"', "\"\""))
    } else {
        words
    }
}
