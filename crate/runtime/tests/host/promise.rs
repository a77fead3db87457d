//! Names every promised signature, so that changing one fails to compile.

use custodian_runtime::*;
use std::path::Path;

type Found<T> = Result<T, Error>;

#[test]
#[allow(clippy::type_complexity, reason = "each is written out, to pin it")]
fn every_function_keeps_its_signature() {
    let _: fn(Point, f32) -> Pose = Pose::new;
    let _: fn(Pose, Point, Gait) -> Figure = Figure::new;
    let _: fn(&str, Pose, Disposition) -> Brief = Brief::new;
    let _: fn(Voice) -> Option<MachineId> = Voice::machine;

    let _: fn(&str) -> Found<Tuning> = Tuning::from_json;
    let _: fn(&str) -> Found<Tuning> = Tuning::from_scenario;
    let _: fn(&str, &str) -> Found<Tuning> = Tuning::from_scenario_and_level;
    let _: fn(&Tuning, Disposition, &str) -> Option<f32> = Tuning::get;
    let _: fn(&mut Tuning, &str, f32) -> Found<()> = Tuning::set;
    let _: fn(&mut Tuning, &str, Disposition) = Tuning::set_disposition;

    let _: fn() -> Plan = Plan::new;
    let _: for<'a> fn(&'a mut Plan, &str, &[Point], f32) -> &'a mut Plan = Plan::room;
    let _: for<'a> fn(&'a mut Plan, &str, Point, Point, DoorState) -> &'a mut Plan = Plan::door;
    let _: for<'a> fn(&'a mut Plan, &str, Point, Point) -> &'a mut Plan = Plan::archway;
    let _: for<'a> fn(&'a mut Plan, &str, Point, Point) -> &'a mut Plan = Plan::window;
    let _: for<'a> fn(&'a mut Plan, &str, &[Point], Material) -> &'a mut Plan = Plan::wall;
    let _: for<'a> fn(&'a mut Plan, &str, &[Point], Material) -> &'a mut Plan = Plan::obstacle;
    let _: for<'a> fn(&'a mut Plan, &str, Pose, MarkerKind) -> &'a mut Plan = Plan::marker;
    let _: for<'a> fn(&'a mut Plan, &str, Pose) -> &'a mut Plan = Plan::locker;
    let _: for<'a> fn(&'a mut Plan, &str, Pose) -> &'a mut Plan = Plan::wake_point;
    let _: for<'a> fn(&'a mut Plan, &str, Point) -> &'a mut Plan = Plan::item;
    let _: for<'a> fn(&'a mut Plan, &str, Entrant) -> &'a mut Plan = Plan::close;
    let _: for<'a> fn(&'a mut Plan, &str, Surface) -> &'a mut Plan = Plan::surface;
    let _: fn(&mut Plan, Brief) -> &mut Plan = Plan::machine;
    let _: fn(&mut Plan, Pose) -> &mut Plan = Plan::player;
    let _: fn(&Plan, &Tuning) -> Found<Floor> = Plan::bake;

    let _: fn(&str, &Tuning) -> Found<Floor> = Floor::from_level;
    let _: fn(&Floor, &str) -> Found<OpeningId> = Floor::door;
    let _: fn(&Floor, &str) -> Found<LockerId> = Floor::locker;
    let _: fn(&Floor, &str) -> Found<ItemId> = Floor::item;
    let _: fn(&Floor, &str) -> Found<PropId> = Floor::prop;
    let _: fn(&Floor, &str) -> Found<ExitId> = Floor::exit;
    let _: fn(&Floor, &str) -> Found<ZoneId> = Floor::zone;
    let _: fn(&Floor, &str) -> Found<RoomId> = Floor::room;
    let _: fn(&Floor, OpeningId) -> Option<ItemId> = Floor::key_of;
    let _: fn(&Floor, PropId) -> Option<ItemId> = Floor::item_for;
    let _: fn(&Floor, Entrant, Point) -> bool = Floor::is_closed_at;
    let _: fn(&Floor, Point) -> Surface = Floor::surface_at;
    let _: fn(&Floor) -> Pose = Floor::player_start;
    let _: fn(&Floor, Point) -> Location = Floor::locate;
    let _: fn(&Floor, &str, [f32; 2]) -> Result<Point, Error> = Floor::point_on;
    let _: fn(&Floor, [f32; 2], f32) -> Point = Floor::point_at_height;
    let _: fn(&Floor) -> Vec<(OpeningId, &str, DoorState)> = |it| Floor::doors(it).collect();
    let _: fn(&Floor) -> Vec<(LockerId, &str, Pose)> = |it| Floor::lockers(it).collect();
    let _: fn(&Floor) -> Vec<(PropId, &str, Pose)> = |it| Floor::props(it).collect();

    let _: fn(&Floor, &Tuning, u64) -> Found<Runtime> = Runtime::new;
    let _: fn(&mut Runtime, Fact) -> Found<()> = Runtime::tell;
    let _: fn(&mut Runtime, &mut dyn Referee) = Runtime::step;
    let _: fn(&mut Runtime) -> Option<Command> = Runtime::next_command;
    let _: fn(&mut Runtime) = Runtime::end;
    let _: fn(&Runtime) -> u32 = Runtime::tick;
    let _: fn(&Runtime, Axis) -> bool = Runtime::allows;
    let _: fn(&Runtime) -> f32 = Runtime::fade;
    let _: fn(&Runtime) -> String = Runtime::hash;
    let _: fn(&Runtime) -> Floor = Runtime::floor;
    let _: fn(&Runtime) -> &Tuning = Runtime::tuning;
    let _: fn(&Runtime) -> Vec<MachineStatus> = |it| Runtime::machines(it).collect();
    let _: fn(&Runtime, MachineId) -> Found<MachineStatus> = Runtime::machine;
    let _: fn(&Runtime, &str) -> Found<MachineId> = Runtime::machine_id;
    let _: fn(&Runtime) -> Vec<FormationStatus> = |it| Runtime::formations(it).collect();
    let _: fn(&Runtime, Option<MachineId>, &str) -> Found<f32> = Runtime::value;
    let _: fn(&Runtime) -> Option<Ending> = Runtime::outcome;
    let _: fn(&Runtime) -> Option<u32> = Runtime::lives;
    let _: fn(&Runtime) -> u32 = Runtime::captures;
    let _: fn(&Runtime) -> Vec<ObjectiveStatus> = |it| Runtime::objectives(it).collect();
    let _: fn(&Runtime, ItemId) -> bool = Runtime::holds;
    let _: fn(&Runtime, RoomId) -> Option<f32> = Runtime::light;
    let _: fn(&Runtime) -> Vec<u8> = Runtime::save;
    let _: fn(&Floor, &Tuning, &[u8]) -> Found<Runtime> = Runtime::restore;

    let _: fn(&Runtime) -> Tape = Tape::new;
    let _: fn(&mut Tape, &Runtime) -> Found<()> = Tape::record;
    let _: fn(&Tape) -> Found<Runtime> = Tape::replay;
    let _: fn(&Tape) -> Vec<u8> = Tape::to_bytes;
    let _: fn(&[u8]) -> Found<Tape> = Tape::from_bytes;

    let _: fn(&mut ByThePlan, MachineId, Point, Point) -> bool = Referee::is_line_clear;
    let _: fn(&mut ByThePlan, Point, f32) -> bool = Referee::is_hidden;
    let _: fn(&mut ByThePlan, Point, f32) -> bool = Referee::is_clear;
    assert_eq!(TICK, 1.0 / 30.0);
}

#[expect(dead_code, reason = "it need only compile")]
fn every_type_keeps_its_traits() {
    fn plain<T: Clone + std::fmt::Debug + Send + Sync + 'static>() {}
    fn copied<T: Copy>() {}
    fn compared<T: PartialEq>() {}
    fn keyed<T: Copy + Ord + std::hash::Hash>() {}
    fn defaulted<T: Default>() {}
    fn error<T: std::error::Error>() {}
    plain::<(Runtime, Floor, Plan, Tuning, Brief, Tape, Fact, Command, Error)>();
    copied::<(Pose, Figure, Voice)>();
    compared::<(Pose, Figure, Brief, Fact, Command, Tuning, Error)>();
    keyed::<(MachineId, OpeningId, LockerId, ItemId, PropId, ExitId, RoomId, ZoneId)>();
    defaulted::<(Tuning, Plan)>();
    error::<Error>();
}

/// Reads the source, so that no function joins the promise without joining this file.
#[test]
fn every_public_function_is_pinned() {
    const TYPES: [&str; 9] =
        ["Pose", "Figure", "Brief", "Voice", "Tuning", "Plan", "Floor", "Runtime", "Tape"];
    let mut functions = Vec::new();
    for file in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap_or_default();
        let mut owner = None;
        for (before, line) in text.lines().zip(text.lines().skip(1)) {
            if let Some(name) = line.strip_prefix("impl") {
                let is_shown = before != "#[doc(hidden)]";
                owner = TYPES.into_iter().find(|it| is_shown && name == format!(" {it} {{"));
            } else if let Some((owner, rest)) = owner.zip(line.strip_prefix("    pub fn ")) {
                functions.push(format!("{owner}::{}", rest.split_once('(').unwrap().0));
            }
        }
    }
    assert!(functions.len() > 50, "only {} functions were found", functions.len());
    let promise = include_str!("promise.rs");
    for name in functions {
        let is_pinned =
            promise.contains(&format!(" {name};")) || promise.contains(&format!(" {name}(it)"));
        assert!(is_pinned, "add `{name}` to promise.rs");
    }
}

#[test]
fn a_tuning_file_of_version_1_still_loads() {
    let tuning = Tuning::from_json(include_str!("../../examples/tiny_game/tuning.json")).unwrap();
    assert_eq!(tuning.get(Disposition::Watchful, "sight.range"), Some(12.0));
    assert_eq!(tuning.get(Disposition::Procedural, "stalk.allowed"), Some(0.0));
}

#[test]
fn a_game_compiles_no_importer_schema_or_typescript_crate() {
    let tree = std::process::Command::new(env!("CARGO"))
        .args(["tree", "--offline", "-p", "custodian-runtime", "-e", "normal", "--prefix", "none"])
        .output()
        .unwrap();
    assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let tree = String::from_utf8(tree.stdout).unwrap();
    let crates = Vec::from_iter(tree.lines().filter_map(|line| line.split(' ').next()));
    assert!(crates.contains(&"custodian-mind"), "{tree}");
    for unwanted in ["custodian-import", "quick-xml", "schemars", "ts-rs", "wasm-bindgen"] {
        assert!(!crates.contains(&unwanted), "{unwanted}");
    }
}
