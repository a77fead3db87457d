//! The tuning table, for a terminal, a program and the docs.

use crate::failure::Failure;
use custodian_model::{Dial, Disposition, Param, ParamInfo, Problem, Scale, Unit};
use serde_json::{Value, json};
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {
    /// List only those with this in their key, group, label or help
    #[arg(value_name = "WORD", conflicts_with = "markdown")]
    search: Option<String>,
    /// Print them as JSON
    #[arg(long)]
    json: bool,
    /// Print them as a Markdown page
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
}

pub fn params(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    let word = options.search.as_deref().unwrap_or_default().to_lowercase();
    let is_wanted = |param: &Param| {
        let ParamInfo { key, group, label, help, .. } = param.info();
        [key, group, label, help].iter().any(|text| text.to_lowercase().contains(stem(&word)))
    };
    let found: Vec<_> = Param::ALL.iter().copied().filter(is_wanted).collect();
    if found.is_empty() {
        return Err(Problem::whole("params", format!("no parameter mentions `{word}`")).into());
    }
    Ok(match options {
        Options { json: true, .. } => writeln!(out, "{:#}", json(&found)),
        Options { markdown: true, .. } => write!(out, "{}", markdown()),
        _ => write!(out, "{}", text(&found)),
    }?)
}

/// So that "aggressive" finds "aggression", as in the page's search.
fn stem(word: &str) -> &str {
    let stem = ["ive", "ing", "ed", "s"].iter().find_map(|ending| word.strip_suffix(ending));
    stem.filter(|stem| stem.len() >= 4).unwrap_or(word)
}

fn json(params: &[Param]) -> Value {
    let row = |param: &Param| {
        let info = param.info();
        let mut row = json!({
            "key": info.key, "default": info.setting(info.default), "min": info.setting(info.min),
            "max": info.setting(info.max), "unit": info.unit, "help": info.help,
            "group": info.group, "label": info.label, "step": info.step,
        });
        if param.is_dial() {
            let scale = |it: &Scale| json!({ "key": it.param.key(), "down": it.down, "up": it.up });
            row["moves"] = param.scales().iter().map(scale).collect();
        }
        if let Some(dial) = param.dial() {
            row["dial"] = dial.key().into();
        }
        row
    };
    params.iter().map(row).collect()
}

fn text(params: &[Param]) -> String {
    let row = |param: Param| {
        let info = param.info();
        let default = info.unit.show(info.default);
        let mut row =
            format!("  {} = {default}  ({})\n      {}\n", info.key, range(info), info.help);
        for scale in param.scales() {
            let [down, middle, up] = from_end_to_end(scale);
            row += &format!(
                "      Moves {}: {down} at -1, {middle} at 0, {up} at 1\n",
                scale.param.key()
            );
        }
        if let Some(dial) = param.dial() {
            row += &format!("      {} moves it, unless it is set by hand.\n", dial.key());
        }
        row
    };
    by_group(params, |group| format!("{group}\n"), row)
}

fn markdown() -> String {
    let mut worldly: Vec<_> =
        Param::ALL.iter().filter(|it| it.is_world()).map(|it| it.info().group).collect();
    worldly.dedup();
    let head = format!(
        "# Parameters\n\n\
        Written by `custodian params --markdown` from the tuning table. A machine's values are these\n\
        defaults, then her disposition's, then the scenario's `tuning`, then her own from the level and the scenario.\n\
        Last, [the dials](dials.md) scale those that were not set by hand.\n\
        These groups belong to the world, so a machine cannot have its own: {}.\n",
        worldly.join(", ")
    );
    let heading = |group: &str| {
        format!("\n## {group}\n\n| Key | Default | Range | What it does |\n|---|---|---|---|\n")
    };
    let row = |param: Param| {
        let info = param.info();
        format!(
            "| `{}` | {} | {} | {} |\n",
            info.key,
            info.unit.show(info.default),
            range(info),
            info.help
        )
    };
    format!("{head}{}{}{}", dispositions(), dials(), by_group(Param::ALL, heading, row))
}

fn dispositions() -> String {
    let row = |disposition: &Disposition| {
        let value = |(param, value): &(Param, f64)| {
            format!("`{}` {}", param.key(), param.info().unit.show(*value))
        };
        let values: Vec<_> = disposition.values().iter().map(value).collect();
        let values = if values.is_empty() { "Nothing".into() } else { values.join(", ") };
        format!("| `{}` | {values} |\n", disposition.name())
    };
    let rows: String = Disposition::ALL.iter().map(row).collect();
    format!("\n## Dispositions\n\n| Disposition | Changes |\n|---|---|\n{rows}")
}

fn dials() -> String {
    let mut table = String::from(
        "\n## What the dials move\n\nFrom the defaults. Another starting value is scaled alike, \
        within its range.\n\n| Dial | Moves | At -1 | At 0 | At 1 |\n|---|---|---|---|---|\n",
    );
    for dial in Dial::ALL {
        let mut name = format!("`{}` ", dial.param.key());
        for scale in dial.scales {
            let values = from_end_to_end(scale).join(" | ");
            let name = std::mem::take(&mut name);
            table += &format!("| {name}| `{}` | {values} |\n", scale.param.key());
        }
    }
    table
}

/// What its default becomes with the dial at -1, 0 and 1.
fn from_end_to_end(scale: &Scale) -> [String; 3] {
    let info = scale.param.info();
    [-1.0, 0.0, 1.0].map(|position| info.unit.show(scale.apply(info.default, position)))
}

fn by_group(
    params: &[Param],
    heading: impl Fn(&str) -> String,
    row: impl Fn(Param) -> String,
) -> String {
    let groups = params.chunk_by(|a, b| a.info().group == b.info().group);
    let section = |params: &[Param]| {
        heading(params[0].info().group) + &params.iter().map(|p| row(*p)).collect::<String>()
    };
    groups.map(section).collect()
}

fn range(info: &ParamInfo) -> String {
    match info.unit {
        Unit::Switch => "true or false".into(),
        unit => format!("{} to {}", info.min, unit.show(info.max)),
    }
}
