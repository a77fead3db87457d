//! The values of the study commands' options.

use crate::names;
use custodian_lab::{DEFAULT_RANKED_SLIDERS, SliderSpan, StudyTable};
use custodian_model::{Bound, Param};

/// `[BOT:]METRIC[@BEAT]=MIN..MAX`, with either end left out if need be, and `%` on any number.
pub fn target(text: &str) -> Result<Bound, String> {
    let form =
        || "write it as capture_rate=30%..40%, time_to_calm=20.. or runner:captures=..2".to_owned();
    let (name, range) = text.rsplit_once('=').ok_or_else(form)?;
    let (name, beat) =
        name.split_once('@').map_or((name, None), |(name, beat)| (name, Some(beat.into())));
    let (bot, name) = name.split_once(':').map_or((None, name), |(bot, name)| (Some(bot), name));
    let bot = bot.map(names::bot).transpose()?;
    let (metric, (min, max)) = (names::metric(name)?, range.split_once("..").ok_or_else(form)?);
    // In `30..40%` the sign is for both.
    let percent = range.contains('%');
    if percent && !metric.is_fraction() {
        return Err(format!("`{}` is not a rate or a share, so it takes no %", metric.name()));
    }
    let end = |text: &str| {
        let found = optional(text.trim().trim_end_matches('%'))?;
        Ok::<_, String>(found.map(|it| if percent { it / 100.0 } else { it }))
    };
    let bound = Bound { metric, bot, beat, min: end(min)?, max: end(max)? };
    bound.fault().map_or(Ok(bound), Err)
}

/// `KEY`, `KEY=FROM..TO`, `KEY=FROM..TO:STEPS` or `KEY=A,B,C`.
pub fn span(text: &str) -> Result<SliderSpan, String> {
    let (key, values) = text.split_once('=').unwrap_or((text, ".."));
    let span = SliderSpan { key: Param::find(key.trim())?.key().into(), ..SliderSpan::default() };
    let (range, steps) = values.split_once(':').map_or((values, None), |(a, b)| (a, Some(b)));
    let Some((from, to)) = range.split_once("..") else {
        let values = values.split(',').map(number).collect::<Result<_, _>>()?;
        return Ok(SliderSpan { values: Some(values), ..span });
    };
    let count =
        |it: &str| it.trim().parse().map_err(|_| format!("`{it}` is not a number of steps"));
    Ok(SliderSpan {
        from: optional(from)?,
        to: optional(to)?,
        steps: steps.map(count).transpose()?,
        ..span
    })
}

/// What `--table` names.
pub fn table(text: &str) -> Result<StudyTable, String> {
    serde_json::from_value(text.into()).map_err(|_| "it is beats, misses, rooms or map".into())
}

/// One key, all that start with a prefix, or all that can change a run.
pub fn keys(text: &str) -> Result<Vec<String>, String> {
    let is_meant = |param: &&Param| match text {
        "all" => !param.is_tension(),
        prefix => param.key().split('.').next() == Some(prefix),
    };
    let found: Vec<_> = Param::ALL.iter().filter(is_meant).map(|it| it.key().into()).collect();
    if found.is_empty() { Ok(vec![Param::find(text)?.key().into()]) } else { Ok(found) }
}

pub fn or_usual(mut keys: Vec<String>) -> Vec<String> {
    keys.sort();
    keys.dedup();
    if keys.is_empty() {
        DEFAULT_RANKED_SLIDERS.iter().map(|it| it.key().into()).collect()
    } else {
        keys
    }
}

fn optional(text: &str) -> Result<Option<f64>, String> {
    (!text.trim().is_empty()).then(|| number(text)).transpose()
}

fn number(text: &str) -> Result<f64, String> {
    let switch = || text.trim().parse().ok().map(|on: bool| f64::from(u8::from(on)));
    let found = text.trim().parse().ok().filter(|it: &f64| it.is_finite()).or_else(switch);
    found.ok_or_else(|| format!("`{text}` is not a number"))
}
