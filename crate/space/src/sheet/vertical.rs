//! Whether one place is over another, or under it.

use super::Sheet;
use glam::Vec2;

/// In metres. Someone on stairs who is less far up or down than this is not yet overhead or below.
const HEADROOM: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vertical {
    Above,
    Below,
}

impl Sheet {
    /// How `to` lies from `from`. It is neither if they are level, or on the same stairs.
    pub fn vertical(&self, from: Vec2, to: Vec2) -> Option<Vertical> {
        if self.share_a_panel(from, to) {
            return None;
        }
        let [from, to] = [from, to].map(|point| self.locate(point));
        let least = if from.connector.or(to.connector).is_some() { HEADROOM } else { 0.0 };
        let rise = to.height - from.height;
        (rise.abs() > least).then_some(if rise > 0.0 { Vertical::Above } else { Vertical::Below })
    }
}
