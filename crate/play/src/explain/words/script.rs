//! A script's actions, as sentences.

use super::{control, game, opening, place};
use custodian_model::{Action, DoorState, Level};
use custodian_runtime::inspect::Stage;

pub(super) fn tell(action: &Action, stage: &Stage) -> String {
    let level = &stage.level;
    let there = || {
        let (at, storey) = action.place().unwrap_or_default();
        place(stage.place(at, storey), stage)
    };

    match action {
        Action::Place { who, .. } => {
            let who = who.as_deref().map_or("the player", |id| machine_name(id, level));
            format!("Puts {who} {}", there())
        }
        Action::Walk { .. } => {
            format!("Sends the player to a spot {}", there())
        }
        Action::Use {} => "Has the player use what is at hand".into(),
        Action::Look { facing } => format!("Turns the player to {facing}°"),
        Action::Noise { range, .. } => {
            format!("Makes a noise {} that carries {range} m", there())
        }
        Action::Report { who, .. } => {
            format!("Tells {} of something {}", machine_name(who, level), there())
        }
        Action::Order { who, .. } => {
            format!("Orders {} to a spot {}", machine_name(who, level), there())
        }
        Action::Door { id, state } => {
            let door = level.opening_id(id).map_or_else(|| id.clone(), |door| opening(door, stage));
            let verb = match state {
                DoorState::Open => "Opens",
                DoorState::Closed => "Shuts",
                DoorState::Locked => "Locks",
            };
            format!("{verb} {door}")
        }
        Action::Zone { id, loaded } => {
            format!("{} the zone {id}", if *loaded { "Loads" } else { "Unloads" })
        }
        Action::Formation { shape, .. } => {
            format!("Asks for a {} {}", shape.name(), there())
        }
        Action::Call { who, purpose, .. } => {
            format!("Calls {} to {} {}", machine_name(who, level), purpose.label(), there())
        }
        Action::Lock { axis, seconds } => {
            format!("Stops the player from {} for {seconds} s", control(*axis))
        }
        Action::Activate { who } => format!("Wakes {}", machine_name(who, level)),
        Action::Deactivate { who } => format!("Makes {} dormant", machine_name(who, level)),
        Action::Disposition { who, to } => {
            format!("Makes {} {}", machine_name(who, level), to.label())
        }
        Action::Tune { tuning, who } => {
            let settings = tuning.values().map(|(param, value)| {
                format!("“{}” to {}", param.info().label, param.info().unit.show(value))
            });
            let whom = who.as_deref().map_or("all machines", |id| machine_name(id, level));
            format!("Sets for {whom}: {}", settings.collect::<Vec<_>>().join(", "))
        }
        Action::Light { id, level: light } => {
            let room = level.rooms.iter().find(|room| room.id == *id);
            let place = room.map_or_else(|| format!("the zone {id}"), |room| room.label().into());
            format!("Makes {place} {}", game::light(*light as f32))
        }
        Action::Torch { on } => format!("Turns the torch {}", if *on { "on" } else { "off" }),
        Action::Stage { who, marker, within } => {
            let marker =
                level.marker_id(marker).map_or(marker.as_str(), |it| level.markers[it].label());
            format!("Asks {} to stand at {marker} within {within} s", machine_name(who, level))
        }
        Action::Say { who, prop, line } => {
            let prop = level.props.iter().find(|it| Some(&it.id) == prop.as_ref());
            let machine = who.as_deref().map(|id| machine_name(id, level));
            let voice = machine.or(prop.map(|it| it.label())).unwrap_or_default();
            format!("Asks {voice} to say the line “{line}”")
        }
        Action::Drain { who } => format!("Drains {}", machine_name(who, level)),
        Action::StaleCompletion { who } => {
            let who = who.as_deref().map_or("the capture", |id| machine_name(id, level));
            format!("Sends {who} a late “done” message")
        }
        Action::LoseCompletion {} => "Loses the capture's next “done” message".into(),
        Action::Remove { id } => format!("Removes {}", removed_name(id, level)),
    }
}

fn machine_name<'a>(id: &'a str, level: &'a Level) -> &'a str {
    level.machine_id(id).map_or(id, |who| level.machines[who].label())
}

/// A marker, a wake point or a machine.
fn removed_name<'a>(id: &'a str, level: &'a Level) -> &'a str {
    let marker = level.markers.iter().find(|it| it.id == id).map(|it| it.label());
    let wake_point = level.wake_points.iter().find(|it| it.id == id).map(|it| it.label());
    marker.or(wake_point).unwrap_or_else(|| machine_name(id, level))
}
