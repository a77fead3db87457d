//! The places where the reader made something up. An error that follows from one is not shown.

use crate::Findings;
use crate::validate::NO_SUCH;

/// For each thing that an id can name: its list, and the keys of an item that the naming rests on.
const NAMED: [(&str, &str, &str); 9] = [
    ("route", "routes", "id"),
    ("station", "stations", "id"),
    ("zone", "rooms", "zone"),
    ("door", "openings", "id kind"),
    ("machine", "machines", "id"),
    ("Pacifier", "machines", "id kind"),
    ("maniple", "machines", "maniple"),
    ("marker", "markers", "id"),
    ("wake point", "wake_points", "id"),
];

/// The second is checked against the first.
const RESTING: [(&str, &str); 6] = [
    ("seconds", "expect"),
    ("recording/ticks", "recording"),
    ("recording/ticks", "what_if/recording/ticks"),
    ("recording/ticks", "view/tick"),
    ("what_if/recording/ticks", "what_if/recording"),
    ("what_if/recording/ticks", "view"),
];

/// Paths from the top of the level, or of the scenario.
#[derive(Debug, Default)]
pub(crate) struct Repairs {
    /// What was meant is fairly clear, as with `"3"` for 3.
    pub guessed: Vec<String>,
    /// A stand-in has taken its place.
    pub lost: Vec<String>,
}

impl Repairs {
    /// The findings that stand on their own. Ids are looked up in the `level`, which has its repairs.
    pub fn sift(&self, mut found: Findings, level: &Repairs) -> Findings {
        found.0.retain(|(_, path, message)| {
            let dangling = message.strip_prefix(NO_SUCH).and_then(|rest| rest.split('`').next());
            !self.touch(path) && !dangling.is_some_and(|what| level.may_have(what))
        });
        found
    }

    /// Whether what is found at this path may be the reader's own doing.
    pub fn touch(&self, path: &str) -> bool {
        let rests_on =
            |lost: &str| RESTING.iter().any(|it| within(it.0, lost) && within(path, it.1));
        self.guessed.iter().any(|repair| within(path, repair))
            || self.lost.iter().any(|it| within(path, it) || within(it, path) || rests_on(it))
    }

    /// Whether the level may after all have the `what`, such as "route", that an id names.
    fn may_have(&self, what: &str) -> bool {
        let lost = |list: &str, keys: &str| {
            self.lost.iter().any(|repair| {
                let mut parts = repair.split('/');
                let in_list = repair.is_empty() || parts.next() == Some(list);
                in_list && parts.nth(1).is_none_or(|key| keys.split(' ').any(|it| it == key))
            })
        };
        NAMED.iter().any(|(name, list, keys)| what.contains(name) && lost(list, keys))
    }
}

fn within(path: &str, outer: &str) -> bool {
    let rest = path.strip_prefix(outer);
    outer.is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
