//! The tuning table, for a terminal, a program and the docs.

use custodian_model::{Disposition, Param, ParamInfo, Unit};
use serde_json::{Value, json};

pub fn json() -> Value {
    let row = |param: &Param| {
        let info = param.info();
        json!({
            "key": info.key, "default": info.setting(info.default), "min": info.setting(info.min),
            "max": info.setting(info.max), "unit": info.unit, "help": info.help,
            "group": info.group, "label": info.label, "step": info.step,
        })
    };
    Param::ALL.iter().map(row).collect()
}

pub fn text() -> String {
    let row = |info: &ParamInfo| {
        format!(
            "  {} = {}  ({})\n      {}\n",
            info.key,
            info.unit.show(info.default),
            range(info),
            info.help
        )
    };
    by_group(|group| format!("{group}\n"), row)
}

pub fn markdown() -> String {
    let head = "# Parameters\n\n\
        Written by `custodian params --markdown` from the tuning table. A machine's values are these\n\
        defaults, then her disposition's, then the scenario's `tuning`, then her own from the level and the scenario.\n\
        Player, Noise and building, and Bots belong to the world, so a machine cannot have its own.\n";
    let heading = |group: &str| {
        format!("\n## {group}\n\n| Key | Default | Range | What it does |\n|---|---|---|---|\n")
    };
    let row = |info: &ParamInfo| {
        format!(
            "| `{}` | {} | {} | {} |\n",
            info.key,
            info.unit.show(info.default),
            range(info),
            info.help
        )
    };
    format!("{head}{}{}", dispositions(), by_group(heading, row))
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

fn by_group(heading: impl Fn(&str) -> String, row: impl Fn(&ParamInfo) -> String) -> String {
    let groups = Param::ALL.chunk_by(|a, b| a.info().group == b.info().group);
    let section = |params: &[Param]| {
        heading(params[0].info().group) + &params.iter().map(|p| row(p.info())).collect::<String>()
    };
    groups.map(section).collect()
}

fn range(info: &ParamInfo) -> String {
    match info.unit {
        Unit::Switch => "true or false".into(),
        unit => format!("{} to {}", info.min, unit.show(info.max)),
    }
}
