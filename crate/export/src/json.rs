//! The JSON export: the tuning file, with all that makes the level a game.
//!
//! Every key is written, even at its default, so that a game's reader needs to know no defaults.

use crate::place::OnStorey;
use custodian_model::tuning_file::Tuned;
use custodian_model::{
    Beat, Connector, Entrant, Item, Level, Objective, Opening, Prop, Room, Storey, laid_out,
};
use serde_json::{Value, json};

/// `zones` has the zone of each marker.
pub fn write(tuned: Tuned, zones: &[Option<&str>]) -> String {
    let level = tuned.level;
    let stakes = level.stakes.unwrap_or_default();
    let mut file = tuned.to_json(zones);
    file["storeys"] = level.storeys.iter().map(storey).collect();
    file["connectors"] = level.connectors.iter().map(|it| connector(it, level)).collect();
    file["rooms"] = level.rooms.iter().map(room).collect();
    file["openings"] = level.openings.iter().map(opening).collect();
    file["items"] = level.items.iter().map(item).collect();
    file["props"] = level.props.iter().map(|it| prop(it, level)).collect();
    file["beats"] = level.beats.iter().map(beat).collect();
    file["objectives"] = level.objectives.iter().map(objective).collect();
    file["stakes"] = json!({ "lives": stakes.lives, "drops": stakes.drops });
    macro_rules! add_storeys {
        ($($list:ident),+) => {$(
            for (index, thing) in level.$list.iter().enumerate() {
                add_storey(&mut file[stringify!($list)][index], OnStorey::of(&thing.storey, level));
            }
        )+};
    }
    add_storeys!(markers, rooms, openings, items, props);
    laid_out(&file) + "\n"
}

fn add_storey(thing: &mut Value, storey: OnStorey) {
    thing["storey"] = storey.id.into();
    thing["elevation"] = storey.elevation.into();
}

fn storey(storey: &Storey) -> Value {
    json!({ "id": storey.id, "name": storey.label(), "elevation": storey.elevation })
}

fn connector(connector: &Connector, level: &Level) -> Value {
    let closed_to = Entrant::ALL.iter().filter(|who| connector.is_closed_to(**who));
    json!({
        "id": connector.id, "name": connector.label(), "kind": connector.kind,
        "from": connector.from, "from_storey": OnStorey::of(&connector.from_storey, level).id,
        "to": connector.to, "to_storey": OnStorey::of(&connector.to_storey, level).id,
        "closed_to": closed_to.map(|who| who.name()).collect::<Value>(),
    })
}

fn room(room: &Room) -> Value {
    json!({
        "id": room.id, "name": room.label(), "zone": room.zone, "light": room.light,
        "surface": room.surface, "closed_to": room.closed_to,
    })
}

fn opening(opening: &Opening) -> Value {
    json!({
        "id": opening.id, "kind": opening.kind, "from": opening.from, "to": opening.to,
        "state": opening.state, "key": opening.key, "closed_to": opening.closed_to,
    })
}

fn item(item: &Item) -> Value {
    json!({ "id": item.id, "name": item.label(), "at": item.at })
}

fn prop(prop: &Prop, level: &Level) -> Value {
    json!({
        "id": prop.id, "name": prop.label(), "kind": prop.kind, "at": prop.at,
        "facing": prop.facing, "lights": crate::lit_rooms(prop, level), "key": prop.key,
    })
}

fn beat(beat: &Beat) -> Value {
    json!({
        "id": beat.id, "name": beat.label(), "when": beat.when, "after": beat.after,
        "delay": beat.delay, "repeat": beat.repeat, "then": beat.then,
    })
}

fn objective(objective: &Objective) -> Value {
    json!({
        "id": objective.id, "text": objective.text, "after": objective.after,
        "until": objective.until,
    })
}
