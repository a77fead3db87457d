//! Notices when this build plays a recording differently from the build that made it.

use custodian_model::{Tick, seconds};
use custodian_runtime::inspect::RunHash;

/// The two ticks between which a run stopped matching its recording's checkpoints.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Drift {
    /// The last checkpoint that matched, or 0.
    pub agreed: Tick,
    /// The first checkpoint that did not.
    pub differs: Tick,
}

impl Drift {
    /// The drift, if this tick has a checkpoint and the hash does not match it.
    pub(crate) fn at(now: Tick, hash: RunHash, checkpoints: &[(Tick, String)]) -> Option<Self> {
        let index = checkpoints.binary_search_by_key(&now, |(tick, _)| *tick).ok()?;
        let agreed = checkpoints[..index].last().map_or(0, |(tick, _)| *tick);
        let same = hash.to_string().starts_with(&checkpoints[index].1);
        (!same).then_some(Self { agreed, differs: now })
    }
}

impl std::fmt::Display for Drift {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let from = seconds(self.agreed);
        let to = seconds(self.differs);
        write!(
            f,
            "this build plays the run differently from the one that recorded it, \
             starting between {from:.1} s and {to:.1} s; the inputs are all still there"
        )
    }
}
