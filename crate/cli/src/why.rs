//! `custodian why`.

use crate::failure::Failure;
use crate::options;
use custodian_model::{MachineId, Problem, printable, seconds, suggest};
use custodian_play::explain::inspection::{GateRow, Offer, Offers, RelocationPanel};
use custodian_play::explain::why::{self, Chain, WhyNot};
use custodian_play::{Outcome, Playthrough, Tone};
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    run: options::Run,
    /// An event's id, as `run` prints it [default: the last capture, or else the last danger]
    #[arg(value_name = "EVENT", value_parser = parse_id, conflicts_with_all = ["who", "not"])]
    event: Option<u32>,
    /// Ask what this machine is doing at the end of the run; --seconds sets the moment
    #[arg(long, value_name = "ID")]
    who: Option<String>,
    /// Ask what stops a tactic, a marker or, with `relocate`, any relocation at the end of the run
    #[arg(long, value_name = "NAME")]
    not: Option<String>,
    /// Tell every step of a long chain
    #[arg(long)]
    all: bool,
}

pub fn why(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    let outcome = custodian_play::run(options.run.setup()?, None, |_| {})?;
    let (play, events) = (&outcome.play, outcome.play.journal().events());
    options::warn_of_drift(play.drift());
    let who = options.who.as_deref().map(|id| options::machine(id, play.world())).transpose()?;
    if let Some(name) = &options.not {
        return why_not(
            name,
            who.or_else(|| options::stalker(play.world())).unwrap_or_default(),
            play,
            out,
        );
    }
    let id = options.event.map_or_else(|| telling_event(who, &outcome), Ok)?;
    let chain = outcome.story_log.why(id, events, &play.world().stage).ok_or_else(|| {
        Problem::whole("EVENT", format!("there is no event {id}: this run has {}", events.len()))
    })?;
    Ok(write_chain(&chain, options.all, out)?)
}

pub fn write_chain(chain: &Chain, all: bool, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{} (#{})", printable(chain.question), chain.event)?;
    for steps in chain.steps.chunk_by(|a, b| !all && !a.key && !b.key) {
        match steps {
            [step] if all || step.key => writeln!(out, "{}", printable(&step.to_string()))?,
            _ => writeln!(out, "{:11}({} more)", "", steps.len())?,
        }
    }
    Ok(())
}

fn parse_id(text: &str) -> Result<u32, std::num::ParseIntError> {
    text.trim_start_matches('#').parse()
}

fn telling_event(who: Option<MachineId>, outcome: &Outcome) -> Result<u32, Problem> {
    let (play, lines) = (&outcome.play, outcome.story_log.lines());
    let events = play.journal().events();
    if let Some(who) = who {
        let doing = why::activity_of(who, play.tick(), events).map(|event| event.id);
        return doing
            .ok_or_else(|| Problem::whole("--who", "that machine has not changed its activity"));
    }
    let last = |tone| lines.iter().rfind(|line| line.tone == tone).map(|line| line.id);
    let asked = play.setup().scenario.view.as_ref().and_then(|view| view.why);
    let capture = events.iter().rfind(|event| why::is_capture(event)).map(|event| event.id);
    let found = asked.filter(|id| *id as usize <= events.len()).or(capture);
    let found = found.or(last(Tone::Danger)).or(last(Tone::Stalk)).or(last(Tone::Plain));
    found.ok_or_else(|| Problem::whole("why", "nothing happens in this run"))
}

/// What `--not` takes beside tactics and markers.
const RELOCATE: &str = "relocate";

fn why_not(
    name: &str,
    who: MachineId,
    play: &Playthrough,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mind = play.inspect(who).ok_or_else(|| Problem::whole("--not", "there are no machines"))?;
    let mut rows = why::why_not(&mind);
    rows.push(relocation(&mind.relocation));
    let Some(row) = rows.iter().find(|row| row.id.eq_ignore_ascii_case(name)) else {
        let hint = suggest(name, rows.iter().map(|row| row.id.as_str()));
        return Err(
            Problem::whole("--not", format!("no tactic or marker is `{name}`{hint}")).into()
        );
    };
    let heading = format!("{}, at {:.1} s. Why not {}?", mind.name, seconds(play.tick()), row.name);
    writeln!(out, "{} {}", printable(&heading), printable(&row.answer))?;
    let offers = Offers::new(play.world(), who);
    for gate in &row.gates {
        writeln!(out, "  {}{}", printable(&gate.text), slider(gate, &offers))?;
    }
    Ok(())
}

/// Her own gates that fail, and those of her best marker.
fn relocation(panel: &RelocationPanel) -> WhyNot {
    let best = panel.candidate.as_ref().map(|name| format!(" The best marker is {name}."));
    WhyNot {
        id: RELOCATE.into(),
        name: RELOCATE.into(),
        marker: None,
        answer: format!("{}.{}", panel.status, best.unwrap_or_default()),
        gates: panel.gates.iter().filter(|gate| !gate.passed).cloned().collect(),
    }
}

fn slider(gate: &GateRow, offers: &Offers) -> String {
    match (gate.param, offers.find(gate, false)) {
        (Some(key), Some(Offer { value, alone: false })) => format!(" ({key}; passes at {value})"),
        (Some(key), Some(Offer { value, alone: true })) => {
            format!(" ({key}; passes at {value}, as this machine's own value)")
        }
        (Some(key), None) => format!(" ({key})"),
        (None, _) => String::new(),
    }
}
