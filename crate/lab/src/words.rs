//! Phrases for a designer, who knows sliders and metrics by their labels and not by their keys.

use crate::metric::metric_info;
use crate::slider::title;
use custodian_model::{Level, Metric, Param, StoreyId};

/// Rewrites a refusal or a warning for the page, with labels in place of the keys that files use.
pub fn with_labels(message: &str) -> String {
    let mut message = message
        .replace("`min`, `max`", "a lower end, an upper end")
        .replace("`min`", "lower end")
        .replace("`max`", "upper end");
    let metrics = Metric::ALL.iter().map(|it| (it.name(), metric_info(*it).label.to_owned()));
    let sliders = Param::ALL.iter().map(|it| (it.key(), title(*it)));
    for (key, label) in metrics.chain(sliders) {
        message = message.replace(&format!("`{key}`"), &format!("`{label}`"));
    }
    message
}

/// Such as "Sight: Range 12 m".
pub(crate) fn setting(param: Param, value: f64) -> String {
    format!("{} {}", title(param), param.info().unit.show(value))
}

/// Such as "a, b and c". An empty list gives `None`.
pub(crate) fn listed(items: &[String]) -> Option<String> {
    match items.split_last()? {
        (only, []) => Some(only.clone()),
        (last, rest) => Some(format!("{} and {last}", rest.join(", "))),
    }
}

/// Such as "1 run" or "4 runs".
pub(crate) fn plural(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// The id by which a report names a storey. A level of one storey needs none.
pub(crate) fn storey_key(storey: StoreyId, level: &Level) -> Option<String> {
    (level.storey_count() > 1).then(|| level.storeys[storey].id.clone())
}
