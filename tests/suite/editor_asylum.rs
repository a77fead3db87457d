//! The asylum, drawn in the editor from a new level.
//!
//! The shipped file is only the drawing that the designer works from. Every change is a command that
//! the page sends, and every value goes into a field that the form shows, as that field offers it.

use crate::editor::{Desk, at};
use custodian_edit::{Command::*, Control, List, Pointer, Tool};
use custodian_model::{Level, NoFiles, shipped};
use serde_json::{Value, json};

/// The storeys, in the order in which commands number them.
const FROM_THE_LOWEST: [&str; 3] = ["basement", "ground", "upper"];
/// What is said with the pointer, and not in the form.
const DRAWN: [&str; 9] =
    ["polygon", "points", "at", "from", "to", "storey", "storeys", "from_storey", "to_storey"];

#[test]
fn the_asylum_can_be_drawn_from_a_new_level() {
    let asylum = custodian_play::open(shipped::level("asylum").unwrap(), &NoFiles).unwrap();
    let drawing = json!(*asylum.setup.level);
    let mut desk = Desk::new();
    desk.obey(Grid(0.1));
    add_storeys(&mut desk, &drawing);
    draw_building(&mut desk, &drawing);
    place_things(&mut desk, &drawing);
    write_game(&mut desk, &drawing);

    let [drawn, shipped] = [&desk.setup().level, &asylum.setup.level].map(|it| spelt_out(it));
    for (key, wanted) in shipped.as_object().unwrap() {
        for (index, thing) in all(wanted).iter().enumerate() {
            assert_eq!(drawn[key][index], *thing, "{key}");
        }
    }
    assert_eq!(drawn, shipped);
    assert_eq!(desk.warnings(), [""; 0]);
}

fn add_storeys(desk: &mut Desk, drawing: &Value) {
    desk.obey(AddStorey(true));
    desk.obey(ShowStorey(0));
    desk.obey(AddStorey(false));
    let by_height = [2, 0, 1].map(|index| &drawing["storeys"][index]);
    for (rank, storey) in by_height.into_iter().enumerate() {
        desk.obey(ShowStorey(rank));
        for key in ["id", "name"] {
            desk.obey(SetStorey(key.into(), storey[key].clone()));
        }
    }
}

fn draw_building(desk: &mut Desk, drawing: &Value) {
    for (index, room) in all(&drawing["rooms"]).iter().enumerate() {
        take_up(desk, Tool::Room, &room["storey"]);
        outline(desk, &room["polygon"], on_the_grid);
        fill_in(desk, room);
        // A level always has a room, so the one that it starts with goes once there is another.
        if index == 0 {
            desk.select(List::Rooms, &["Room 1"]);
            desk.obey(Delete);
        }
    }
    for opening in all(&drawing["openings"]) {
        take_up(desk, tool(&opening["kind"]), &opening["storey"]);
        desk.drag(on_the_grid(&opening["from"]), on_the_grid(&opening["to"]));
        // It lands on one face of the wall, and the drawing has it midway between the two.
        for (axis, key) in ["x", "y"].into_iter().enumerate() {
            enter(desk, key, &opening["from"][axis]);
        }
        fill_in(desk, opening);
    }
    for connector in all(&drawing["connectors"]) {
        take_up(desk, tool(&connector["kind"]), &connector["from_storey"]);
        desk.obey(LeadTo(rank(&connector["to_storey"])));
        desk.drag(on_the_grid(&connector["from"]), on_the_grid(&connector["to"]));
        fill_in(desk, connector);
    }
    for obstacle in all(&drawing["obstacles"]) {
        take_up(desk, Tool::Obstacle, &obstacle["storey"]);
        // Furniture stands 10 cm from the walls, to which it would otherwise snap.
        outline(desk, &obstacle["polygon"], with_alt);
        fill_in(desk, obstacle);
    }
}

fn place_things(desk: &mut Desk, drawing: &Value) {
    let place = |desk: &mut Desk, tool, thing: &Value| {
        take_up(desk, tool, &thing["storey"]);
        desk.click(with_alt(&thing["at"]));
        fill_in(desk, thing);
    };
    for (list, tool) in [
        ("markers", Tool::Marker),
        ("wake_points", Tool::WakePoint),
        ("stations", Tool::Station),
        ("lockers", Tool::Locker),
        ("items", Tool::Item),
        ("exits", Tool::Exit),
    ] {
        for thing in all(&drawing[list]) {
            place(desk, tool, thing);
        }
    }
    for door in all(&drawing["openings"]).iter().filter(|it| it["key"].is_string()) {
        take_up(desk, Tool::Select, &door["storey"]);
        desk.click(on_the_grid(&door["from"]));
        let key = all(&drawing["items"]).iter().find(|item| item["id"] == door["key"]).unwrap();
        pick(desk, "key", &key["at"], &key["storey"]);
    }
    for prop in all(&drawing["props"]) {
        place(desk, if prop["kind"] == "switch" { Tool::Switch } else { Tool::Prop }, prop);
    }
    for route in all(&drawing["routes"]) {
        desk.obey(Use(Tool::Patrol));
        for (point, storey) in all(&route["points"]).iter().zip(all(&route["storeys"])) {
            desk.obey(ShowStorey(rank(storey)));
            desk.click(on_the_grid(point));
        }
        desk.obey(Finish);
        fill_in(desk, route);
    }
    for machine in all(&drawing["machines"]) {
        place(desk, tool(&machine["kind"]), machine);
    }
    place(desk, Tool::Player, &drawing["player"]);
}

fn write_game(desk: &mut Desk, drawing: &Value) {
    for beat in all(&drawing["beats"]) {
        desk.obey(AddBeat);
        write_trigger(desk, "when", &beat["when"]);
        for key in ["id", "name", "after", "delay", "repeat"] {
            enter(desk, key, &beat[key]);
        }
        for (index, action) in all(&beat["then"]).iter().enumerate() {
            write_action(desk, &format!("then/{index}"), action);
        }
    }
    for objective in all(&drawing["objectives"]) {
        desk.obey(AddObjective);
        write_trigger(desk, "until", &objective["until"]);
        for key in ["id", "text", "after"] {
            enter(desk, key, &objective[key]);
        }
    }
    desk.obey(Cancel);
    enter(desk, "name", &drawing["name"]);
    for key in ["lives", "drops"] {
        enter(desk, key, &drawing["stakes"][key]);
    }
}

fn write_trigger(desk: &mut Desk, field: &str, trigger: &Value) {
    let (words, blank) = match trigger["event"].as_str().unwrap() {
        "entered" => ("the player enters", "room"),
        "used" => ("the player uses", "prop"),
        "stole" => ("the player takes", "item"),
        "connector" => ("the player goes into", "connector"),
        "escaped" => ("the player leaves by", "exit"),
        "beat" => ("the beat", "beat"),
        other => panic!("which words wait for `{other}`?"),
    };
    enter(desk, field, &json!(words));
    enter(desk, &format!("{field}/{blank}"), &trigger[blank]);
}

fn write_action(desk: &mut Desk, field: &str, action: &Value) {
    let words = match action["do"].as_str().unwrap() {
        "door" => "set the door",
        "light" => "set the light in",
        "say" => "play a line from",
        "tune" => "set sliders for",
        "report" => "tip off",
        "disposition" => "set the disposition of",
        same => same,
    };
    desk.obey(AddAction(words.into()));
    // An action with a spot asks for a click at once.
    if action["at"].is_array() {
        desk.obey(ShowStorey(rank(&action["storey"])));
        desk.click(on_the_grid(&action["at"]));
    }
    for (key, value) in action.as_object().unwrap() {
        if !["do", "at", "storey"].contains(&key.as_str()) {
            enter(desk, &format!("{field}/{key}"), value);
        }
    }
}

fn take_up(desk: &mut Desk, tool: Tool, storey: &Value) {
    desk.obey(ShowStorey(rank(storey)));
    desk.obey(Use(tool));
}

/// A drag makes a rectangle that starts at its top left corner. Anything else takes a click a corner.
fn outline(desk: &mut Desk, polygon: &Value, pointer: fn(&Value) -> Pointer) {
    let corners = Vec::from_iter(all(polygon).iter().map(pointer));
    match corners[..] {
        [first, _, opposite, _] if first.at.cmplt(opposite.at).all() => desk.drag(first, opposite),
        _ => corners.iter().chain(&corners[..1]).for_each(|corner| desk.click(*corner)),
    }
}

fn pick(desk: &mut Desk, field: &str, point: &Value, storey: &Value) {
    desk.obey(Pick(field.into()));
    desk.obey(ShowStorey(rank(storey)));
    desk.click(on_the_grid(point));
}

/// The form of the piece that has just been drawn. A door's key comes once there are items.
fn fill_in(desk: &mut Desk, thing: &Value) {
    for (key, value) in thing.as_object().unwrap() {
        if key != "key" && !DRAWN.contains(&key.as_str()) {
            enter(desk, key, value);
        }
    }
}

/// Sets a field as its control would, unless it has the value already or there is none to give.
#[track_caller]
fn enter(desk: &mut Desk, key: &str, wanted: &Value) {
    if wanted.is_null() {
        return;
    }
    let form = desk.0.properties();
    let field = form.field(key).unwrap_or_else(|| panic!("`{}` has no `{key}`", form.title));
    let text = wanted.as_str().map_or_else(|| wanted.to_string(), String::from);
    let (held, given) = match &field.control {
        Control::Text { value, .. } => (json!(value), json!(text)),
        Control::Tick { value } => (json!(value), wanted.clone()),
        Control::Number { value, min, max, .. } => {
            assert!((*min..=*max).contains(&wanted.as_f64().unwrap()), "{key}: {wanted}");
            (json!(value), wanted.clone())
        }
        Control::Choice { value, options } => {
            assert!(options.iter().any(|it| it.value == text && !it.disabled), "{key}: {text}");
            (json!(value), json!(text))
        }
        Control::Several { value, options } | Control::Ticks { value, options } => {
            let is_offered = |name: &Value| options.iter().any(|it| *name == it.value);
            assert!(all(wanted).iter().all(is_offered), "{key}: {wanted}");
            (json!(value), wanted.clone())
        }
        Control::Tuning { value, keys } => {
            let mut sliders = wanted.as_object().unwrap().keys();
            assert!(sliders.all(|it| keys.contains(&it.as_str())), "{key}: {wanted}");
            (value.clone(), wanted.clone())
        }
        Control::Spot { .. } => panic!("`{key}` is picked on the plan"),
    };
    if held != given {
        desk.set(key, given);
    }
}

/// With every storey named. The editor always writes it, where a file may leave out the first.
fn spelt_out(level: &Level) -> Value {
    fn name_storeys(value: &mut Value) {
        let is_placed = ["polygon", "at"].iter().any(|key| value[key].is_array())
            || (value["from"].is_array() && value["to_storey"].is_null());
        if is_placed && value["storey"].is_null() {
            value["storey"] = json!("ground");
        }
        match value {
            Value::Array(items) => items.iter_mut().for_each(name_storeys),
            Value::Object(keys) => keys.values_mut().for_each(name_storeys),
            _ => {}
        }
    }
    let mut level = Level { schema: None, ..level.clone() };
    for route in &mut level.routes {
        let each = (0..route.points.len()).map(|point| route.storey_of(point).unwrap_or("ground"));
        route.storeys = each.map(String::from).collect();
        route.storey = None;
    }
    let mut written = json!(level);
    name_storeys(&mut written);
    written
}

fn all(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn tool(kind: &Value) -> Tool {
    serde_json::from_value(kind.clone()).unwrap()
}

fn rank(storey: &Value) -> usize {
    let id = storey.as_str().unwrap_or("ground");
    FROM_THE_LOWEST.iter().position(|it| *it == id).unwrap()
}

/// A hand is never exact, so it is 2 cm out.
fn on_the_grid(point: &Value) -> Pointer {
    at(point[0].as_f64().unwrap() + 0.02, point[1].as_f64().unwrap() - 0.02)
}

fn with_alt(point: &Value) -> Pointer {
    Pointer { free: true, ..at(point[0].as_f64().unwrap(), point[1].as_f64().unwrap()) }
}
