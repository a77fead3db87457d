use super::{Known, check_facing, check_point, check_range, check_reference, check_tuning, known};
use crate::{Action, Findings, Level, MAX_SECONDS, MachineKind, OpeningKind};

/// What a script can name.
pub(super) struct Ids<'a> {
    pub machines: Known<'a>,
    pacifiers: Known<'a>,
    maniples: Known<'a>,
    doors: Known<'a>,
    zones: Known<'a>,
    removable: Known<'a>,
    markers: Known<'a>,
    props: Known<'a>,
    storeys: Known<'a>,
    /// Rooms and zones.
    pub lights: Known<'a>,
}

impl<'a> Ids<'a> {
    pub fn of(level: &'a Level) -> Self {
        let machines = known(level.machines.iter().map(|m| m.id.as_str()));
        let doors = level.openings.iter().filter(|opening| opening.kind == OpeningKind::Door);
        let mut removable = known(machines.iter().copied());
        removable.extend(level.markers.iter().map(|marker| marker.id.as_str()));
        removable.extend(level.wake_points.iter().map(|point| point.id.as_str()));
        let doors = known(doors.map(|door| door.id.as_str()));
        let pacifiers = level.machines.iter().filter(|m| m.kind == MachineKind::Pacifier);
        let pacifiers = known(pacifiers.map(|machine| machine.id.as_str()));
        let maniples = known(level.maniples().into_iter().flatten());
        let zones = known(level.zones());
        let markers = known(level.markers.iter().map(|marker| marker.id.as_str()));
        let props = known(level.props.iter().map(|prop| prop.id.as_str()));
        let lights = known(level.rooms.iter().map(|room| room.id.as_str()).chain(level.zones()));
        let storeys = known(level.storeys.iter().map(|storey| storey.id.as_str()));
        Self {
            machines,
            pacifiers,
            maniples,
            doors,
            zones,
            removable,
            markers,
            props,
            storeys,
            lights,
        }
    }
}

pub(super) fn check_action(step: &str, action: &Action, ids: &Ids, found: &mut Findings) {
    let path = |key: &str| format!("{step}/{key}");
    let machine = |who: &str, found: &mut Findings| {
        check_reference(path("who"), "machine", who, &ids.machines, found);
    };
    if let Some((_, Some(storey))) = action.place() {
        check_reference(path("storey"), "storey", storey, &ids.storeys, found);
    }
    match action {
        Action::Place { to, who, facing, .. } => {
            check_point(path("to"), *to, found);
            who.iter().for_each(|who| machine(who, found));
            facing.iter().for_each(|facing| check_facing(step, *facing, found));
        }
        Action::Walk { to, seconds, .. } => {
            check_point(path("to"), *to, found);
            if let Some(seconds) = seconds {
                check_range(path("seconds"), *seconds, 0.0..=MAX_SECONDS, found);
            }
        }
        Action::Use {} | Action::LoseCompletion {} | Action::Torch { .. } => {}
        Action::Look { facing } => check_facing(step, *facing, found),
        Action::Noise { at, range, .. } => {
            check_point(path("at"), *at, found);
            check_range(path("range"), *range, 0.0..=10_000.0, found);
        }
        Action::Report { who, at, confidence, .. } => {
            machine(who, found);
            check_point(path("at"), *at, found);
            check_range(path("confidence"), *confidence, 0.0..=1.0, found);
        }
        Action::Order { who, to, .. } => {
            machine(who, found);
            check_point(path("to"), *to, found);
        }
        Action::Formation { at, facing, maniple, .. } => {
            check_point(path("at"), *at, found);
            facing.iter().for_each(|facing| check_facing(step, *facing, found));
            if let Some(name) = maniple {
                check_reference(path("maniple"), "maniple", name, &ids.maniples, found);
            }
        }
        Action::Call { who, at, .. } => {
            machine(who, found);
            check_point(path("at"), *at, found);
        }
        Action::Lock { seconds, .. } => {
            check_range(path("seconds"), *seconds, 0.0..=MAX_SECONDS, found)
        }
        Action::Activate { who } | Action::Deactivate { who } | Action::Disposition { who, .. } => {
            machine(who, found);
        }
        Action::Tune { tuning, who } => {
            if let Some(who) = who {
                machine(who, found);
            }
            if tuning.errors().next().is_some() {
                check_tuning(&path("tuning"), tuning, found);
            } else if let Some(fault) = tuning.fault_in_a_tune(who.is_some()) {
                found.error(path("tuning"), fault);
            }
        }
        Action::Light { id, level } => {
            check_reference(path("id"), "room or zone", id, &ids.lights, found);
            check_range(path("level"), *level, 0.0..=1.0, found);
        }
        Action::Stage { who, marker, within } => {
            machine(who, found);
            check_reference(path("marker"), "marker", marker, &ids.markers, found);
            check_range(path("within"), *within, 0.0..=MAX_SECONDS, found);
        }
        Action::Say { who, prop, .. } => match (who, prop) {
            (Some(who), None) => machine(who, found),
            (None, Some(prop)) => check_reference(path("prop"), "prop", prop, &ids.props, found),
            _ => found.error(step, "`say` needs exactly one of `who` and `prop`"),
        },
        Action::Drain { who } => {
            check_reference(path("who"), "Pacifier", who, &ids.pacifiers, found)
        }
        Action::StaleCompletion { who } => who.iter().for_each(|who| machine(who, found)),
        Action::Door { id, .. } => check_reference(path("id"), "door", id, &ids.doors, found),
        Action::Zone { id, .. } => check_reference(path("id"), "zone", id, &ids.zones, found),
        Action::Remove { id } => {
            check_reference(path("id"), "machine, marker or wake point", id, &ids.removable, found);
        }
    }
}
