//! A tiny game that hosts the machines, and tells what they do until its player is caught twice.
//!
//! It holds none of their rules: it tells facts, steps the runtime, and carries out commands.
//!
//! `cargo run -p custodian-runtime --example tiny_game -- [TUNING.json] [--record FILE]`

#![allow(clippy::disallowed_methods, reason = "a game need not play the same on every platform")]

mod building;
mod game;
mod player;

use custodian_runtime::{TICK, Tape, Tuning};
use game::Game;
use std::error::Error;
use std::io::Write;

/// As the page's File menu exports it.
const EXPORTED: &str = include_str!("tuning.json");
const MOST_SECONDS: f32 = 600.0;

fn main() -> Result<(), Box<dyn Error>> {
    let mut tuning = EXPORTED.to_owned();
    let mut tape_path = None;
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        if argument == "--record" {
            tape_path = Some(arguments.next().ok_or("--record needs a file")?);
        } else {
            tuning =
                std::fs::read_to_string(&argument).map_err(|it| format!("{argument}: {it}"))?;
        }
    }
    let (game, tape) = play(&Tuning::from_json(&tuning)?, 1)?;
    if let Some(path) = tape_path {
        std::fs::write(&path, tape.to_bytes()).map_err(|it| format!("{path}: {it}"))?;
    }
    writeln!(std::io::stdout(), "{}\n{}", game.story.join("\n"), game.runtime.hash())?;
    Ok(())
}

fn play(tuning: &Tuning, seed: u64) -> Result<(Game, Tape), custodian_runtime::Error> {
    let mut game = Game::new(tuning, seed)?;
    let mut tape = Tape::new(&game.runtime);
    while !game.is_over() && (game.runtime.tick() as f32) * TICK < MOST_SECONDS {
        game.tick()?;
        tape.record(&game.runtime)?;
    }
    game.runtime.end();
    tape.record(&game.runtime)?;
    Ok((game, tape))
}

#[cfg(test)]
mod tests;
