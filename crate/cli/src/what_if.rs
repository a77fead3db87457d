//! `custodian what-if`.

use crate::failure::Failure;
use crate::{input, options, retuning};
use custodian_model::{Problem, Side, Tick, printable, seconds};
use custodian_play::{Layers, Session};
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(mut_arg("set", |set| set.help("Change a parameter in B; A keeps the scenario's")))]
pub struct Options {
    #[command(flatten)]
    run: options::Run,
}

pub fn what_if(Options { mut run }: Options, out: &mut impl Write) -> Result<(), Failure> {
    let pairs = std::mem::take(&mut run.tuning.set);
    let mut setup = run.adjust(input::open(&run.input)?)?;
    let scenario = &mut setup.scenario;
    if pairs.is_empty() && scenario.what_if.is_none() {
        return Err(
            Problem::whole("--set", "give B something to differ in: --set KEY=VALUE").into()
        );
    }
    let like_a = Layers::at(scenario, Tick::MAX).what_if();
    let b = scenario.what_if.get_or_insert(like_a);
    retuning::set(&pairs, &setup.level, &mut b.tuning, &mut b.machines)?;
    if !pairs.is_empty() || scenario.recording.checkpoints.is_empty() {
        b.recording.checkpoints.clear();
    }
    Ok(tell(&options::played(setup)?, out)?)
}

fn tell(session: &Session, out: &mut impl Write) -> io::Result<()> {
    let notes = session.setup().scenario.note.lines().map(|line| format!("Note: {line}"));
    let mut lines: Vec<_> = notes.collect();
    lines.extend(session.differences().iter().map(|it| format!("B has {it}")));
    match session.divergence() {
        None => {
            lines.push(format!("They do not part in {:.1} s.", seconds(session.length_of(Side::B))))
        }
        Some(divergence) => {
            lines.push(format!("They part at {:.1} s (tick {}).", divergence.t, divergence.tick));
            lines.extend(divergence.decision.iter().flat_map(|it| {
                let heading =
                    format!("The first decision to differ is {}'s, at {:.1} s:", it.who, it.t);
                [heading, format!("  A: {}", it.sides[0].0), format!("  B: {}", it.sides[1].0)]
            }));
        }
    }
    lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))
}
