//! The tables of dispositions and of machines, which share a row struct.

use super::{Column, CppType, FLOAT, SWITCH, WHOLE, centimetres, csv, number, pascal_case, switch};
use custodian_mind::hearing;
use custodian_model::tuning_file::{Tuned, decimal};
use custodian_model::{
    Disposition, Level, Machine, MachineKind, Overrides, Param, Param::*, Surface, Tuning, Unit,
    is_set_by_hand,
};

/// The player's steps on tile, and the other noises that they can make.
const STEPS: [Param; 3] = [NoiseCrouch, NoiseWalk, NoiseRun];
const NOISES: [Param; 6] =
    [NoiseDoor, NoiseDoorCrouched, NoiseLocker, NoiseProp, NoiseSwitch, NoiseThrow];

pub(super) struct Row {
    kind: MachineKind,
    disposition: Disposition,
    dormant: bool,
    tuning: Tuning,
    /// How many times further steps carry on the level's loudest floor than on tile.
    loudest_floor: f32,
}

impl Row {
    fn value(&self, param: Param) -> f64 {
        decimal(self.tuning[param])
    }

    /// How far the player's loudest noise carries, in metres.
    fn loudest_noise(&self) -> f32 {
        let steps = STEPS.map(|step| self.tuning[step] * self.loudest_floor);
        NOISES.map(|noise| self.tuning[noise]).into_iter().chain(steps).fold(0.0, f32::max)
    }
}

fn loudest_floor(level: &Level, tuning: &Tuning) -> f32 {
    let factors = level.rooms.iter().map(|room| match room.surface {
        Surface::Carpet | Surface::Tile => 1.0,
        Surface::Water => tuning[NoiseWater],
        Surface::Glass => tuning[NoiseGlass],
    });
    factors.fold(1.0, f32::max)
}

pub fn dispositions(tuned: Tuned) -> String {
    let row = |&disposition: &Disposition| {
        let tuning = tuned.of_disposition(disposition);
        let loudest_floor = loudest_floor(tuned.level, &tuning);
        let kind = MachineKind::Custodian;
        (disposition.name(), Row { kind, disposition, dormant: false, tuning, loudest_floor })
    };
    csv::table(&columns(), Disposition::ALL.iter().map(row))
}

pub fn machines(tuned: Tuned) -> String {
    let rows = tuned.level.machines.iter().map(|machine| {
        let (disposition, tuning) = tuned.of_machine(machine);
        let loudest_floor = loudest_floor(tuned.level, &tuning);
        let Machine { kind, dormant, .. } = *machine;
        (machine.id.as_str(), Row { kind, disposition, dormant, tuning, loudest_floor })
    });
    csv::table(&columns(), rows)
}

pub(super) fn columns() -> Vec<Column<Row>> {
    let kind = ("ECustodianMachineKind", " = ECustodianMachineKind::Custodian");
    let disposition = ("ECustodianDisposition", " = ECustodianDisposition::Procedural");
    let mut columns = vec![
        Column::new("Machine", "Kind", kind, "What she is.", |row: &Row| {
            pascal_case(row.kind.name())
        }),
        Column::new(
            "Machine",
            "Disposition",
            disposition,
            "The one that these values are for.",
            |row: &Row| pascal_case(row.disposition.name()),
        ),
        Column::new(
            "Machine",
            "bDormant",
            SWITCH,
            "She does nothing until she is activated.",
            |row: &Row| switch(row.dormant),
        ),
    ];
    columns.extend(perception());
    columns.extend(Param::ALL.iter().copied().map(parameter));
    columns
}

/// What Unreal's sight and hearing configs take, under their own names where those are unique.
fn perception() -> [Column<Row>; 7] {
    let column = |name, help, cell: fn(&Row) -> String| {
        Column::new("AI Perception", name, FLOAT, help, cell)
    };
    [
        column("SightRadius", "For the sight config, in centimetres.", |row| {
            centimetres(row.value(SightRange))
        }),
        column("LoseSightRadius", "For the sight config, in centimetres.", |row| {
            centimetres(row.value(SightRange) + row.value(SightLoseMargin))
        }),
        column(
            "PeripheralVisionAngleDegrees",
            "For the sight config: half of her widest cone.",
            |row| number(row.value(SightFov) / 2.0),
        ),
        column(
            "FocusHalfAngleDegrees",
            "Half of the cone within which she sees to full range.",
            |row| number(row.value(SightFocus).min(row.value(SightFov)) / 2.0),
        ),
        column("SightMaxAge", "The sight config's MaxAge, in seconds.", |row| {
            number(row.value(EvidenceSightLife))
        }),
        column(
            "HearingRange",
            "For the hearing config: how far she hears the player's loudest noise.",
            |row| centimetres(decimal(hearing::range(&row.tuning, row.loudest_noise(), false))),
        ),
        column("HearingMaxAge", "The hearing config's MaxAge, in seconds.", |row| {
            number(row.value(EvidenceSoundLife))
        }),
    ]
}

fn parameter(param: Param) -> Column<Row> {
    let info = param.info();
    let (name, kind, write) = property(param);
    let mut help = format!("{}: {}", info.key, info.help);
    if param.is_dial() {
        help += " For reference only: the other columns have the values that result.";
    }
    Column::new(info.group, &name, kind, &help, move |row: &Row| write(row.value(param)))
}

/// What a `tune` sets, and the values that result from any dial that it turns. Those are for the
/// machine that it names, as she starts, or else for a watchful Custodian.
pub(super) fn of_tune(set: &Overrides, who: Option<&str>, tuned: Tuned) -> Vec<(String, String)> {
    let machine = who.and_then(|id| tuned.level.machines.iter().find(|it| it.id == id));
    let mut own = who.and_then(|id| tuned.machines.get(id)).cloned().unwrap_or_default();
    own.tuning.extend(set);
    let mut layers = vec![tuned.shared, &own.tuning];
    layers.extend(machine.map(|machine| &machine.tuning));
    let result = match machine {
        Some(machine) => own.resolve(machine, own.nature(machine), tuned.shared),
        None => Tuning::resolve(None, &layers),
    };
    let mut entries = Vec::new();
    for (param, value) in set.values() {
        entries.push(entry(param, value));
        for scale in param.scales().iter().filter(|it| !is_set_by_hand(it.param, &layers)) {
            entries.push(entry(scale.param, decimal(result[scale.param])));
        }
    }
    entries
}

/// A parameter's property and its value, for a map of floats.
fn entry(param: Param, value: f64) -> (String, String) {
    let (name, kind, write) = property(param);
    (name, if kind == SWITCH { number(value) } else { write(value) })
}

/// Its name, its type, and how a value is written. The name ends in the unit, so that nobody takes
/// centimetres for metres.
fn property(param: Param) -> (String, CppType, fn(f64) -> String) {
    let name = pascal_case(param.key());
    match param.info().unit {
        Unit::Metres => (name + "Cm", FLOAT, centimetres),
        Unit::Speed => (name + "CmPerSecond", FLOAT, centimetres),
        Unit::Seconds => (name + "Seconds", FLOAT, number),
        Unit::Degrees => (name + "Degrees", FLOAT, number),
        Unit::TurnRate => (name + "DegreesPerSecond", FLOAT, number),
        Unit::Factor | Unit::Fraction | Unit::Dial => (name, FLOAT, number),
        Unit::Count => (name, WHOLE, number),
        Unit::Switch => (format!("b{name}"), SWITCH, |value| switch(value != 0.0)),
    }
}
