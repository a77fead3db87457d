//! `custodian coverage`: where the player could stand, and how many markers would pass there.

use crate::failure::Failure;
use crate::{input, options, retuning::Retuning};
use custodian_mind::{RelocationGate, Source};
use custodian_model::{Level, MachineId, Param, Problem, Room, StoreyId, printable, to_places};
use custodian_play::probe::{Count, Movable, Place, Probe, Shortfall};
use custodian_play::{Session, storey_note};
use custodian_sandbox::World;
use serde_json::{Value, json};
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Options {
    /// A level, a scenario, a shipped level's name, or a link
    #[arg(value_name = "FILE_OR_LINK")]
    input: String,
    /// The machine to ask about [default: the first that stalks]
    #[arg(long, value_name = "ID")]
    who: Option<String>,
    /// Where she stands [default: where she starts]
    #[arg(long, value_name = "X,Y", value_parser = parse_point, allow_hyphen_values = true)]
    from: Option<[f32; 2]>,
    /// The storey of `--from` [default: the first]
    #[arg(long, value_name = "ID", requires = "from")]
    storey: Option<String>,
    /// The way that the player faces [default: as they start]
    #[arg(long, value_name = "DEGREES", value_parser = parse_number, allow_negative_numbers = true)]
    facing: Option<f32>,
    /// How long she has been unseen, which bounds her reach [default: the longest of her timers]
    #[arg(long, value_name = "S", value_parser = parse_number)]
    unseen: Option<f32>,
    #[command(flatten)]
    tuning: Retuning,
    /// Print it as JSON, with every place
    #[arg(long)]
    json: bool,
}

/// The places of one room, zone or storey, summed up.
struct Row<'a> {
    id: &'a str,
    counts: Vec<&'a Count>,
}

pub fn coverage(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    let probe = survey(&options)?;
    let (level, places) =
        (&probe.world().stage.level, probe.coverage().map_or(&[][..], |it| &it.places));
    let rooms = rows(places, level, |room| Some(room.id.as_str()));
    let zones = rows(places, level, |room| room.zone.as_deref());
    let storeys = rows(places, level, |room| storey_id(room, level));
    let assumed = assumptions(&probe);
    if options.json {
        let rows = |rows: &[Row]| Vec::from_iter(rows.iter().map(Row::json));
        let places =
            Vec::from_iter(places.iter().filter_map(|place| place_json(place, probe.world())));
        let mut report = json!({ "assumed": assumed, "rooms": rows(&rooms), "zones": rows(&zones), "places": places });
        if !storeys.is_empty() {
            report["storeys"] = json!(rows(&storeys));
        }
        return Ok(writeln!(out, "{report}")?);
    }
    let name = printable(level.machines[probe.supposition().who].label());
    let [from, facing, wait] = ["from", "facing", "unseen"].map(|key| &assumed[key]);
    let storey = printable(&storey_note(assumed["storey"].as_str(), level));
    writeln!(
        out,
        "{name} stands at {from}{storey}, has been unseen for {wait} s, and knows where the player is."
    )?;
    writeln!(
        out,
        "The player faces {facing} degrees. She needs 2 markers of her shortlist to pass."
    )?;
    if level.markers.is_empty() {
        writeln!(out, "The level has no markers; the editor can suggest some.")?;
    }
    table("Room", &rooms, out)?;
    table("Zone", &zones, out)?;
    Ok(table("Storey", &storeys, out)?)
}

/// At the start, or at the moment that a link shows.
fn survey(options: &Options) -> Result<Probe, Failure> {
    let mut setup = input::open(&options.input)?;
    options.tuning.apply(&mut setup)?;
    let mut session = Session::open(setup)?;
    session.settle();
    let world = session.retuned().unwrap_or_else(|| session.shown().play().world().clone());
    let who = choose(options.who.as_deref(), &world)?;
    let storey = choose_storey(options.storey.as_deref(), &world.stage.level)?;
    let from = options.from.map(|at| world.stage.space().sheet().place(at.into(), storey.index()));
    if from.is_some_and(|at| world.stage.space().spot(at).is_none()) {
        return Err(Problem::whole("--from", "that is not on the walkable floor").into());
    }
    let mut probe = Probe::new(&world, who);
    probe.suppose(&|it| (it.evidence, it.timers_run) = (Some(Source::Sight), true));
    probe.suppose(&|it| it.unseen = options.unseen);
    probe.put(Movable::Player, None, options.facing.map(f32::to_radians));
    if from.is_some() {
        probe.put(Movable::Machine(who), from, None);
    }
    probe.show_coverage(true);
    while probe.count_next() {}
    Ok(probe)
}

fn choose(id: Option<&str>, world: &World) -> Result<MachineId, Problem> {
    let Some(id) = id else {
        let cure = "make one watchful or hostile, or pass `--set stalk.allowed=true`";
        let refusal = || Problem::whole("coverage", format!("no Custodian stalks; {cure}"));
        return options::stalker(world).ok_or_else(refusal);
    };
    let who = options::machine(id, world)?;
    if !world.machines()[who].mind.tuning().on(Param::StalkAllowed) {
        return Err(Problem::whole(
            "--who",
            format!("`{id}` does not stalk, so it never relocates"),
        ));
    }
    Ok(who)
}

fn choose_storey(id: Option<&str>, level: &Level) -> Result<StoreyId, Problem> {
    let Some(id) = id else { return Ok(StoreyId::default()) };
    level.storey_id(id).ok_or_else(|| {
        let ids = Vec::from_iter(level.storeys.iter().map(|it| format!("`{}`", it.id)));
        let listed = if ids.is_empty() { "none".into() } else { ids.join(", ") };
        Problem::whole("--storey", format!("there is no storey `{id}`; the level lists {listed}"))
    })
}

/// `None` in a level of one storey.
fn storey_id<'a>(room: &Room, level: &'a Level) -> Option<&'a str> {
    let storey = level.storey_of(room.storey.as_deref());
    (level.storey_count() > 1).then(|| level.storeys[storey].id.as_str())
}

/// Adds the id of a storey, in a level that has several.
fn with_storey(mut json: Value, storey: usize, level: &Level) -> Value {
    if level.storey_count() > 1 {
        json["storey"] = json!(level.storeys[storey].id);
    }
    json
}

fn assumptions(probe: &Probe) -> Value {
    let (world, who) = (probe.world(), probe.supposition().who);
    let from = world.stage.space().sheet().locate(world.machines()[who].body.at);
    let json = json!({
        "who": world.stage.level.machines[who].id,
        "from": from.at.to_array().map(hundredths),
        "facing": hundredths(world.player.facing.to_degrees().rem_euclid(360.0)),
        "unseen": hundredths(probe.wait()),
        "tick": world.tick,
    });
    with_storey(json, from.storey, &world.stage.level)
}

/// In the order of the level's rooms. `key` gives the row that a room belongs to, if any.
fn rows<'a>(
    places: &'a [Place],
    level: &'a Level,
    key: impl Fn(&'a Room) -> Option<&'a str>,
) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    for place in places {
        let Some((id, count)) = key(&level.rooms[place.room]).zip(place.count.as_ref()) else {
            continue;
        };
        match rows.iter_mut().rfind(|row| row.id == id) {
            Some(row) => row.counts.push(count),
            None => rows.push(Row { id, counts: vec![count] }),
        }
    }
    rows
}

impl Row<'_> {
    /// The least, the median and the most markers that pass.
    fn passing(&self) -> [usize; 3] {
        let mut passing: Vec<_> = self.counts.iter().map(|count| count.passing).collect();
        passing.sort_unstable();
        [0, passing.len() / 2, passing.len() - 1].map(|i| passing[i])
    }

    fn short(&self, kind: Shortfall) -> usize {
        self.counts.iter().filter(|count| count.shortfall == Some(kind)).count()
    }

    /// The gate that the most markers fail, over all its places.
    fn worst_gate(&self) -> Option<RelocationGate> {
        let blocked = || self.counts.iter().flat_map(|count| &count.blocked);
        let failures = |gate| blocked().filter(|it| it.0 == gate).map(|it| it.1).sum::<usize>();
        RelocationGate::ALL
            .iter()
            .copied()
            .filter(|it| failures(*it) > 0)
            .max_by_key(|it| failures(*it))
    }

    fn json(&self) -> Value {
        let [least, median, most] = self.passing();
        json!({
            "id": self.id, "places": self.counts.len(), "least": least, "median": median, "most": most,
            "too_few": self.short(Shortfall::TooFew),
            "off_shortlist": self.short(Shortfall::OffShortlist),
            "worst_gate": self.worst_gate().map(RelocationGate::name),
        })
    }
}

fn place_json(place: &Place, world: &World) -> Option<Value> {
    let count = place.count.as_ref()?;
    let blocked = count.blocked.iter().map(|(gate, markers)| (gate.name(), *markers));
    let found = world.stage.space().sheet().locate(place.at);
    let json = json!({
        "at": found.at.to_array().map(hundredths),
        "room": world.stage.level.rooms[place.room].id,
        "passing": count.passing, "shortlisted": count.shortlisted,
        "blocked": Value::from_iter(blocked),
    });
    Some(with_storey(json, found.storey, &world.stage.level))
}

fn table(heading: &str, rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    let Some(width) = rows.iter().map(|row| printable(row.id).chars().count()).max() else {
        return Ok(());
    };
    let width = width.max(heading.len());
    writeln!(
        out,
        "\n{heading:width$}  Places  Markers pass  Too few  Off shortlist  Most are refused as"
    )?;
    for row in rows {
        let (id, places, [least, _, most]) = (printable(row.id), row.counts.len(), row.passing());
        let share = |kind| match row.short(kind) {
            0 => "-".into(),
            short => format!("{}%", (100 * short).div_ceil(places)),
        };
        let (few, off) = (share(Shortfall::TooFew), share(Shortfall::OffShortlist));
        let (passing, worst) =
            (format!("{least} to {most}"), row.worst_gate().map_or("-", Count::words));
        writeln!(out, "{id:width$}  {places:6}  {passing:>12}  {few:>7}  {off:>13}  {worst}")?;
    }
    Ok(())
}

fn hundredths(value: f32) -> f64 {
    to_places(value.into(), 2)
}

fn parse_number(text: &str) -> Result<f32, &'static str> {
    text.trim().parse().ok().filter(|it: &f32| it.is_finite()).ok_or("expected a number")
}

fn parse_point(text: &str) -> Result<[f32; 2], &'static str> {
    let (x, y) = text.split_once(',').ok_or("expected two numbers, such as 12,7.5")?;
    Ok([parse_number(x)?, parse_number(y)?])
}
