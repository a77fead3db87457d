//! Sound in a whole building: along stairwells and vents, and much muffled through floors.

use crate::access::DoorState;
use crate::sheet::{ConnectorKind, Seam};
use crate::sound::Heard;
use crate::space::Space;
use glam::Vec2;

/// The share of what is left of a sound's range that gets past each thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Muffling {
    /// A shut door, a window, or the grille of a vent.
    pub door: f32,
    /// A floor, or the side of a vent.
    pub floor: f32,
}

impl Space {
    /// How a sound that carries `range` metres reaches a listener anywhere, by the way that leaves most.
    #[inline]
    pub fn carry(
        &self,
        source: Vec2,
        range: f32,
        listener: Vec2,
        doors: &[DoorState],
        muffling: Muffling,
    ) -> Option<Heard> {
        if self.sheet().is_flat() {
            return self.hear(source, range, listener, doors, muffling.door);
        }
        let through = self.through_floors(source, range, listener, muffling.floor);
        self.along_connectors(source, range, listener, doors, muffling.door, through)
    }

    /// The structure carries it, so walls do not count. It goes no further than it would in the open.
    fn through_floors(
        &self,
        source: Vec2,
        range: f32,
        listener: Vec2,
        share: f32,
    ) -> Option<Heard> {
        let sheet = self.sheet();
        if sheet.share_a_panel(source, listener) {
            return None;
        }
        let [from, to] = [source, listener].map(|point| sheet.locate(point));
        let is_ducted = sheet.is_in_a_vent(source) || sheet.is_in_a_vent(listener);
        let floors = sheet.floors_between(from.storey, to.storey).max(usize::from(is_ducted));
        let beyond = (0..floors).fold(range, |left, _| left * share);
        let remaining = beyond - from.at.distance(to.at);
        (floors > 0 && remaining > 0.0 && sheet.straight_distance(source, listener) <= range).then(
            || Heard {
                remaining,
                path: vec![source, listener],
                muffled_by: Vec::new(),
                is_through_a_floor: true,
            },
        )
    }

    /// Dijkstra's search over the seams, loudest first. `best` is the loudest way that is already known.
    fn along_connectors(
        &self,
        source: Vec2,
        range: f32,
        listener: Vec2,
        doors: &[DoorState],
        muffle: f32,
        mut best: Option<Heard>,
    ) -> Option<Heard> {
        let sheet = self.sheet();
        let mut crossed = vec![false; 4 * sheet.connectors().len()];
        let made = Heard { remaining: range, path: Vec::new(), ..Heard::default() };
        let mut waiting: Vec<(Option<Seam>, Heard)> = vec![(None, made)];
        while let Some(loudest) = (0..waiting.len())
            .max_by(|&a, &b| waiting[a].1.remaining.total_cmp(&waiting[b].1.remaining))
        {
            let (seam, so_far) = waiting.swap_remove(loudest);
            if let Some(seam) = seam {
                if std::mem::replace(&mut crossed[seam.index()], true) {
                    continue;
                }
                crossed[seam.reversed().index()] = true;
            }
            let at = seam.map_or(source, |seam| seam.to);
            let on_to =
                |to: Vec2| Some(so_far.then(self.hear(at, so_far.remaining, to, doors, muffle)?));
            let to_beat = |best: &Option<Heard>| best.as_ref().map_or(-1.0, |it| it.remaining);
            if sheet.share_a_panel(at, listener)
                && let Some(heard) = on_to(listener).filter(|it| it.remaining > to_beat(&best))
            {
                best = Some(heard);
            }
            for &seam in sheet.seams_from(at) {
                let least =
                    at.distance(seam.from) + sheet.straight_distance(seam.mouth(), listener);
                let may_win = so_far.remaining - least >= to_beat(&best).max(0.0);
                if may_win
                    && !crossed[seam.index()]
                    && self.is_connected(seam.connector)
                    && let Some(mut heard) = on_to(seam.from)
                {
                    if sheet.connectors()[seam.connector].kind == ConnectorKind::Vent {
                        heard.remaining *= muffle;
                    }
                    waiting.push((Some(seam), heard));
                }
            }
        }
        best
    }
}

impl Heard {
    fn then(&self, next: Heard) -> Heard {
        Heard {
            path: [&self.path[..], &next.path].concat(),
            muffled_by: [&self.muffled_by[..], &next.muffled_by].concat(),
            ..next
        }
    }
}
