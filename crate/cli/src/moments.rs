//! `custodian moments`.

use crate::failure::Failure;
use crate::{options, share};
use custodian_model::{MAX_RECORDED_TICKS, Setup, Viewpoint, link, printable, tick_at};
use custodian_play::explain::players_side::ToldMoment;
use custodian_play::explain::trace::time;
use serde_json::{Value, json};
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    run: options::Run,
    /// Print the moments as one JSON list, each with a link
    #[arg(long)]
    json: bool,
    /// Print under each moment a link that opens the page there
    #[arg(long, conflicts_with = "json")]
    links: bool,
}

pub fn moments(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    let base = share::base_from_setting()?;
    let setup = options.run.setup()?;
    let outcome = custodian_play::run(setup.clone(), None, |_| {})?;
    options::warn_of_drift(outcome.play.drift());
    let stage = &outcome.play.world().stage;
    let moments = outcome.story_log.players_story().moments();
    let moments: Vec<_> = moments.iter().map(|moment| ToldMoment::new(moment, stage)).collect();
    if options.json {
        let list: Value = moments.iter().map(|moment| to_json(moment, &setup, &base)).collect();
        return Ok(writeln!(out, "{list}")?);
    }
    Ok(tell(&moments, &setup, options.links.then_some(&base), out)?)
}

fn tell(
    moments: &[ToldMoment],
    setup: &Setup,
    base: Option<&String>,
    out: &mut impl Write,
) -> io::Result<()> {
    if moments.is_empty() {
        return writeln!(out, "No named moment in {} s.", setup.scenario.seconds);
    }
    writeln!(out, "{:>9}  Tension  Moment", "Time")?;
    for moment in moments {
        let ToldMoment { t, tension, name, text, .. } = moment;
        writeln!(out, "{t:7.1} s  {tension:7.2}  {name:14}  {}", printable(text))?;
        if let Some(link) = base.and_then(|base| link_to(moment, setup, base)) {
            writeln!(out, "{link}\n")?;
        }
    }
    Ok(())
}

fn to_json(moment: &ToldMoment, setup: &Setup, base: &str) -> Value {
    json!({
        "t": moment.t,
        "kind": moment.kind,
        "tension": moment.tension,
        "link": link_to(moment, setup, base),
        "tick": moment.tick,
        "from": time(moment.from),
        "until": time(moment.until),
        "who": machine_of(moment, setup),
        "text": moment.text,
    })
}

/// There is none for a moment that is later than the page can go.
fn link_to(moment: &ToldMoment, setup: &Setup, base: &str) -> Option<String> {
    if moment.tick > MAX_RECORDED_TICKS {
        return None;
    }
    let machine = machine_of(moment, setup).cloned();
    let mut setup = setup.clone();
    let scenario = &mut setup.scenario;
    let length = tick_at(scenario.seconds).min(MAX_RECORDED_TICKS);
    scenario.recording.ticks = scenario.recording.ticks.max(length);
    scenario.view = Some(Viewpoint { tick: moment.tick, machine, ..Viewpoint::default() });
    Some(link::encode(&setup, base))
}

fn machine_of<'a>(moment: &ToldMoment, setup: &'a Setup) -> Option<&'a String> {
    moment.machine.map(|who| &setup.level.machines[who].id)
}
