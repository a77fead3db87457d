//! A disposition is a layer of tuning, so a designer can read and override all that it does.

use super::Param::{self, *};
use crate::Disposition;

impl Disposition {
    pub const ALL: &[Self] =
        &[Self::Friendly, Self::Procedural, Self::Suspicious, Self::Watchful, Self::Hostile];

    /// Where it differs from the defaults, which describe a watchful machine.
    pub fn values(self) -> &'static [(Param, f64)] {
        match self {
            Disposition::Friendly => &[
                (StalkAllowed, 0.0),
                (HuntAllowed, 0.0),
                (EngageAllowed, 0.0),
                (InvestigateAllowed, 0.0),
            ],
            Disposition::Procedural => {
                &[(StalkAllowed, 0.0), (HuntAllowed, 0.0), (EngageAggression, 1.0)]
            }
            Disposition::Suspicious => &[(HuntAllowed, 0.0), (EngageAggression, 0.1)],
            Disposition::Watchful => &[],
            Disposition::Hostile => &[(EngageAggression, 0.7), (StalkAdvanceChance, 0.7)],
        }
    }
}
