//! Which storey a thing is on, as the exported files say it.

use custodian_model::Level;

#[derive(Clone, Default)]
pub struct OnStorey {
    /// `None` only if the level lists no storeys.
    pub id: Option<String>,
    /// In metres.
    pub elevation: f64,
}

impl OnStorey {
    /// What a `storey` key means in this level.
    pub fn of(key: &Option<String>, level: &Level) -> Self {
        let storey = level.storeys.get(level.storey_of(key.as_deref()).index());
        storey.map_or_else(Self::default, |it| Self {
            id: Some(it.id.clone()),
            elevation: it.elevation,
        })
    }
}
