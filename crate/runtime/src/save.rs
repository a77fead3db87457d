//! Saving a runtime to bytes, and restoring it.

use crate::bytes::{Format, encode};
use crate::rules::{Fnv, Stage, State};
use crate::runtime::Seam;
use crate::{Error, Floor, Runtime, Tuning};
use custodian_model::Level;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const SAVE: Format = Format { name: "save", tag: *b"CUSTSAVE", version: 1 };

/// The state is borrowed when it is written, and owned when it is read.
#[derive(Serialize, Deserialize)]
struct Save<State, Seam> {
    level: LevelStamp,
    state: State,
    seam: Seam,
}

/// Which level a save was made in.
#[derive(Serialize, Deserialize)]
struct LevelStamp {
    fingerprint: u64,
    body_radius: f32,
    /// By kind, the ids of the things that the state counts, in the order in which it counts them.
    ids: BTreeMap<String, Vec<String>>,
}

impl Runtime {
    /// All its state, at any moment. The level and the tuning are the game's, and are left out.
    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn save(&self) -> Vec<u8> {
        let level = LevelStamp::of(&self.state.stage);
        SAVE.write(&Save { level, state: &self.state, seam: &self.seam })
    }

    /// The runtime that was saved. With the tuning that it had, it goes on exactly as it would have.
    ///
    /// # Errors
    /// Bytes that are damaged, from a later release, or saved in another level or with another
    /// `body.radius`.
    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn restore(floor: &Floor, tuning: &Tuning, bytes: &[u8]) -> Result<Self, Error> {
        let Save::<State, Seam> { level, mut state, seam } = SAVE.decode(&SAVE.open(bytes)?)?;
        let stage = floor.baked_for(tuning)?;
        level.check_against(&LevelStamp::of(&stage))?;
        state.restore(stage, tuning.clone());
        Ok(Self { state, seam })
    }
}

impl LevelStamp {
    #[cfg_attr(target_arch = "wasm32", inline)]
    fn of(stage: &Stage) -> Self {
        // `$schema` is a path on its author's disk, and no part of the level.
        let level = Level { schema: None, ..Level::clone(&stage.written) };
        let mut fingerprint = Fnv::default();
        fingerprint.add(&encode(&level));
        let ids = [
            ("room", level.rooms.iter().map(|it| it.id.clone()).collect()),
            ("opening", level.openings.iter().map(|it| it.id.clone()).collect()),
            ("marker", level.markers.iter().map(|it| it.id.clone()).collect()),
            ("wake point", level.wake_points.iter().map(|it| it.id.clone()).collect()),
            ("station", level.stations.iter().map(|it| it.id.clone()).collect()),
            ("locker", level.lockers.iter().map(|it| it.id.clone()).collect()),
            ("item", level.items.iter().map(|it| it.id.clone()).collect()),
            ("prop", level.props.iter().map(|it| it.id.clone()).collect()),
            ("machine", level.machines.iter().map(|it| it.id.clone()).collect()),
            ("zone", level.zones().into_iter().map(String::from).collect()),
        ];
        Self {
            fingerprint: fingerprint.value(),
            body_radius: stage.space().radius(),
            ids: ids.into_iter().map(|(kind, ids)| (kind.to_owned(), ids)).collect(),
        }
    }

    fn check_against(&self, present: &Self) -> Result<(), Error> {
        if self.fingerprint != present.fingerprint {
            let lost = self.first_id_missing_from(present).map(|it| format!("which had the {it}"));
            let gained = present.first_id_missing_from(self).map(|it| format!("which had no {it}"));
            let how = lost.or(gained).unwrap_or_else(|| "or before this one was changed".into());
            return Err(Error::new(format!("this save was made in another level, {how}")));
        }
        if self.body_radius != present.body_radius {
            return Err(Error::new(format!(
                "this save was made with a `body.radius` of {} m, and the tuning has {} m",
                self.body_radius, present.body_radius
            )));
        }
        Ok(())
    }

    /// Such as "marker `west-end`".
    fn first_id_missing_from(&self, other: &Self) -> Option<String> {
        self.ids.iter().find_map(|(kind, ids)| {
            let others = other.ids.get(kind)?;
            let missing = ids.iter().find(|id| !others.contains(id))?;
            Some(format!("{kind} `{missing}`"))
        })
    }
}
