//! Refuses a fact that makes no sense, before it can change anything.

use super::State;
use crate::floor::unknown;
use crate::{Action, Brief, Error, Fact, Floor, Point, Pose};
use custodian_mind::Condition;
use custodian_model::limits::{MAX_COORDINATE, MAX_MACHINES};
use custodian_model::{MachineId, OpeningId, OpeningKind, Param::MoveSnap};

/// No place, speed, range or angle may be greater. It leaves room round the largest level.
const LARGEST: f32 = 100.0 * MAX_COORDINATE as f32;

impl State {
    pub(crate) fn check(&self, fact: &Fact) -> Result<(), Error> {
        let level = &self.stage.level;
        match fact {
            Fact::Player(figure) => {
                check_pose("the player's pose", figure.pose)?;
                check_numbers("the player's velocity", &figure.velocity)
            }
            Fact::Machine { machine, pose } => {
                self.check_machine(*machine)?;
                check_pose("a machine's pose", *pose)
            }
            Fact::Condition { machine, .. } | Fact::Struck(machine) => self.check_machine(*machine),
            Fact::Joined(brief) => self.check_brief(brief),
            Fact::Door { door, .. } => self.check_door(*door),
            Fact::WorkedDoor { door, by, .. } => {
                by.map_or(Ok(()), |machine| self.check_machine(machine))?;
                self.check_door(*door)
            }
            Fact::Zone { zone, .. } => check_index("zone", zone.index(), self.zones_loaded.len()),
            Fact::Light { room, level: light } => {
                check_index("room", room.index(), level.rooms.len())?;
                check_light((*light).into())
            }
            Fact::SwitchedOn { machine, prop } => {
                self.check_machine(*machine)?;
                check_index("prop", prop.index(), level.props.len())
            }
            Fact::Landed { at } => check_numbers("a noise", at),
            Fact::Noise { at, range } => check_noise(*at, *range),
            Fact::Stole(item) => check_index("item", item.index(), level.items.len()),
            Fact::Hid(locker) => check_index("locker", locker.index(), level.lockers.len()),
            Fact::Used(prop) => check_index("prop", prop.index(), level.props.len()),
            Fact::Escaped(exit) => check_index("exit", exit.index(), level.exits.len()),
            Fact::OpenedLocker { machine, locker } => {
                self.check_machine(*machine)?;
                check_index("locker", locker.index(), level.lockers.len())
            }
            Fact::Script(action) => self.check_action(action),
            Fact::Footstep
            | Fact::Torch(_)
            | Fact::LeftLocker
            | Fact::Struggled
            | Fact::WakePointReady { .. }
            | Fact::PlayerMoved { .. }
            | Fact::Tuning(_) => Ok(()),
        }
    }

    pub(crate) fn check_machine(&self, id: MachineId) -> Result<(), Error> {
        check_index("machine", id.index(), self.machines.len())?;
        if self.machines[id].id != id {
            return Err(Error::new("that machine was destroyed, and another has its place"));
        }
        Ok(())
    }

    fn check_door(&self, door: OpeningId) -> Result<(), Error> {
        let openings = &self.stage.level.openings;
        check_index("door", door.index(), openings.len())?;
        if openings[door].kind != OpeningKind::Door {
            return Err(Error::new(format!("`{}` is not a door", openings[door].id)));
        }
        Ok(())
    }

    fn check_brief(&self, brief: &Brief) -> Result<(), Error> {
        let name = &brief.id;
        let namesake = self.machine_named(name).map(|id| self.machines[id].body.condition);
        if namesake.is_some_and(|condition| condition != Condition::Destroyed) {
            return Err(Error::new(format!("the level already has a machine `{name}`")));
        }
        if self.machines.len() >= MAX_MACHINES && self.vacant_place().is_none() {
            return Err(Error::new(format!("a level holds at most {MAX_MACHINES} machines")));
        }
        check_pose("her post", brief.post)?;
        for at in brief.route.iter().chain([&brief.post.at]) {
            check_numbers("her route", at)?;
            if let Some(fault) = self.stage.off_the_floor(name, (*at).into(), self.values[MoveSnap])
            {
                return Err(Error::new(fault));
            }
        }
        Ok(())
    }

    fn check_action(&self, action: &Action) -> Result<(), Error> {
        let level = &self.stage.level;
        if let Some((_, Some(storey))) = action.place()
            && level.storey_id(storey).is_none()
        {
            return Err(unknown("storey", storey, level.storeys.iter().map(|it| &*it.id)));
        }
        match action {
            Action::Place { to, who, facing, .. } => {
                self.check_name(who.as_deref())?;
                check_script(*to, *facing)
            }
            Action::Report { who, at, confidence, .. } => {
                self.check_name(Some(who))?;
                if !(0.0..=1.0).contains(confidence) {
                    return Err(Error::new("a report's confidence must be from 0 to 1"));
                }
                check_script(*at, None)
            }
            Action::Order { who, to: at, .. } | Action::Call { who, at, .. } => {
                self.check_name(Some(who))?;
                check_script(*at, None)
            }
            Action::Formation { at, facing, maniple, .. } => {
                if let Some(name) = maniple
                    && self.maniple_named(Some(name)).is_none()
                {
                    let names = self.maniples.iter().filter_map(|it| it.name.as_deref());
                    return Err(unknown("maniple", name, names));
                }
                check_script(*at, *facing)
            }
            Action::Noise { at, range, .. } => check_noise(at.map(|it| it as f32), *range as f32),
            Action::Walk { to, .. } => check_script(*to, None),
            Action::Look { facing: number } | Action::Lock { seconds: number, .. } => {
                check_script([0.0; 2], Some(*number))
            }
            Action::Door { id, .. } => Floor(self.stage.clone()).door(id).map(drop),
            Action::Zone { id, .. } => Floor(self.stage.clone()).zone(id).map(drop),
            Action::Remove { id } => self.check_removable(id),
            Action::Drain { who }
            | Action::Activate { who }
            | Action::Deactivate { who }
            | Action::Disposition { who, .. } => self.check_name(Some(who)),
            Action::Tune { tuning, who } => {
                self.check_name(who.as_deref())?;
                tuning.fault_in_a_tune(who.is_some()).map_or(Ok(()), |fault| Err(Error::new(fault)))
            }
            Action::Light { id, level: light } => {
                if level.rooms_named(id).is_empty() {
                    let names = level.rooms.iter().map(|it| &*it.id).chain(level.zones());
                    return Err(unknown("room or zone", id, names));
                }
                check_light(*light)
            }
            Action::Stage { who, marker, within } => {
                self.check_name(Some(who))?;
                if level.marker_id(marker).is_none() {
                    return Err(unknown("marker", marker, level.markers.iter().map(|it| &*it.id)));
                }
                check_script([0.0; 2], Some(*within))
            }
            Action::Say { who: Some(who), prop: None, .. } => self.check_name(Some(who)),
            Action::Say { who: None, prop: Some(prop), .. } => {
                Floor(self.stage.clone()).prop(prop).map(drop)
            }
            Action::Say { .. } => Err(Error::new("`say` needs exactly one of `who` and `prop`")),
            Action::StaleCompletion { who } => self.check_name(who.as_deref()),
            Action::Use {} | Action::LoseCompletion {} | Action::Torch { .. } => Ok(()),
        }
    }

    fn check_name(&self, machine: Option<&str>) -> Result<(), Error> {
        match machine {
            Some(name) if self.machine_named(name).is_none() => {
                Err(unknown("machine", name, self.machines.iter().map(|it| &*it.spec.id)))
            }
            _ => Ok(()),
        }
    }

    fn check_removable(&self, name: &str) -> Result<(), Error> {
        let level = &self.stage.level;
        let machines = self.machines.iter().map(|machine| &*machine.spec.id);
        let markers = level.markers.iter().map(|marker| &*marker.id);
        let names = machines.chain(markers).chain(level.wake_points.iter().map(|it| &*it.id));
        if names.clone().any(|other| other == name) {
            return Ok(());
        }
        Err(unknown("machine, marker or wake point", name, names))
    }
}

fn check_index(kind: &str, index: usize, count: usize) -> Result<(), Error> {
    if index >= count {
        return Err(Error::new(format!("this level has no {kind} number {index}; it has {count}")));
    }
    Ok(())
}

fn check_light(level: f64) -> Result<(), Error> {
    if !(0.0..=1.0).contains(&level) {
        return Err(Error::new(format!("a light's level is {level}, but must be from 0 to 1")));
    }
    Ok(())
}

fn check_pose(what: &str, pose: Pose) -> Result<(), Error> {
    let [x, y]: Point = pose.at;
    check_numbers(what, &[x, y, pose.facing])
}

fn check_noise([x, y]: Point, range: f32) -> Result<(), Error> {
    if range < 0.0 {
        return Err(Error::new("a noise's range cannot be negative"));
    }
    check_numbers("a noise", &[x, y, range])
}

fn check_script([x, y]: [f64; 2], number: Option<f64>) -> Result<(), Error> {
    check_numbers("a script's action", &[x as f32, y as f32, number.unwrap_or(0.0) as f32])
}

fn check_numbers(what: &str, numbers: &[f32]) -> Result<(), Error> {
    match numbers.iter().find(|number| !(-LARGEST..=LARGEST).contains(*number)) {
        Some(number) => Err(Error::new(format!(
            "{what} holds {number}, which is not a number within ±{LARGEST}"
        ))),
        None => Ok(()),
    }
}
