//! The bots, metrics and presets that options name.

use custodian_model::{BotKind, Metric, Overrides, shipped, suggest};

/// Whether there is such a bot is known only once the scenario has been read.
pub fn bot(name: &str) -> Result<BotKind, String> {
    BotKind::named(name.trim())
}

pub fn metric(name: &str) -> Result<Metric, String> {
    named("metric", name, Metric::ALL, |it| it.name())
}

pub fn preset(name: &str) -> Result<Overrides, String> {
    named("preset", name, &shipped::presets(), |it| &it.id).map(|preset| preset.tuning)
}

fn named<T: Clone>(
    what: &str,
    name: &str,
    all: &[T],
    name_of: fn(&T) -> &str,
) -> Result<T, String> {
    all.iter().find(|it| name_of(it).eq_ignore_ascii_case(name.trim())).cloned().ok_or_else(|| {
        let names: Vec<_> = all.iter().map(name_of).collect();
        match suggest(name, names.iter().copied()) {
            hint if hint.is_empty() => {
                format!("unknown {what} `{name}`; there are {}", names.join(", "))
            }
            hint => format!("unknown {what} `{name}`{hint}"),
        }
    })
}
