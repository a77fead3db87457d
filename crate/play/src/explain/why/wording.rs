//! One event as steps of a chain. Sight and sound gain what the journal leaves out: what the
//! player was doing, and how it reached her. Any other event keeps its words from the story.

use super::{Cause, beats};
use crate::Tone;
use crate::explain::story_log::{Circumstances, is_of_a_beam};
use crate::explain::words::{self, place, tenths};
use custodian_mind::{NoteKind, Source};
use custodian_model::{Gait, OpeningKind, Surface};
use custodian_runtime::inspect::{Event, EventKind, NoiseKind, Stage};
use custodian_space::Vertical;
use glam::Vec2;

/// One step, or two if what the player was doing must be told first.
pub fn steps(
    event: &Event,
    circumstances: &Circumstances,
    all: &[Event],
    stage: &Stage,
) -> Vec<Cause> {
    let step = plain(event, circumstances, stage);
    if let Some(beat) = beats::beat_behind(event, all) {
        return vec![beats::step(step, event, &stage.level.beats[beat], stage)];
    }
    match event.kind {
        EventKind::Noise { kind: NoiseKind::Footstep, .. } => {
            let steps = player_step(&step, circumstances, stage);
            vec![Cause { text: steps.text.clone() + underfoot(circumstances, stage), ..steps }]
        }
        EventKind::Noise { at, .. } => vec![Cause { at: at.into(), ..step }],
        EventKind::Door { open, locked: false, .. } if event.who.is_none() => {
            let verb = if open { "Opens" } else { "Shuts" };
            vec![reworded(step, format!("{verb} a door {}", place(circumstances.player, stage)))]
        }
        EventKind::Mind(NoteKind::Evidence { source, at, confidence, .. }) => match source {
            Source::Sound => {
                vec![reworded(step, format!("Hears it{}", perception(circumstances, stage)))]
            }
            // These have a cause only when she has opened the player's locker, which is told already.
            Source::Sight | Source::Touch if !event.cause.is_empty() => {
                vec![Cause { tone: Tone::Detail, ..step }]
            }
            Source::Sight => {
                let what = if confidence >= 1.0 { "Sees the player" } else { "Glimpses them" };
                let text = format!("{what}{}", perception(circumstances, stage));
                vec![player_step(&step, circumstances, stage), reworded(step, text)]
            }
            Source::Light if is_of_a_beam(event, all) => {
                let text = format!("Sees the torch's beam {}", place(at, stage));
                vec![player_step(&step, circumstances, stage), reworded(step, text)]
            }
            Source::Light => {
                vec![reworded(
                    step,
                    format!("Takes it that someone is at the switch {}", place(at, stage)),
                )]
            }
            Source::Touch => {
                let kind = words::kind_of_actor(event, stage);
                let text = words::about(kind, "Feels the player against her");
                vec![player_step(&step, circumstances, stage), reworded(step, text)]
            }
            _ => vec![step],
        },
        EventKind::Mind(NoteKind::Relocated { from, to, .. }) => {
            vec![Cause { way: vec![from.into(), to.into()], ..step }]
        }
        // The story leaves a routine report out, but a chain cannot cross to a colleague without it.
        EventKind::Mind(NoteKind::Reported(_)) if step.tone == Tone::Detail => {
            vec![Cause { tone: Tone::Plain, ..step }]
        }
        _ => vec![step],
    }
}

fn reworded(step: Cause, text: String) -> Cause {
    Cause { text, tone: Tone::Plain, ..step }
}

/// What the player was doing at the time of a step.
fn player_step(step: &Cause, circumstances: &Circumstances, stage: &Stage) -> Cause {
    Cause {
        who: "Player".into(),
        machine: None,
        text: doing(circumstances, stage),
        tone: Tone::Plain,
        at: circumstances.player.into(),
        way: Vec::new(),
        ..*step
    }
}

fn plain(event: &Event, circumstances: &Circumstances, stage: &Stage) -> Cause {
    let line = words::tell(event, stage);
    Cause {
        event: event.id,
        tick: event.tick,
        t: line.t,
        who: line.who,
        machine: event.who,
        by_beat: false,
        text: line.text,
        tone: line.tone,
        key: false,
        at: circumstances.actor.into(),
        // The chain sets it, once the place is settled.
        storey: 0,
        way: circumstances.way.iter().map(|point| point.to_array()).collect(),
    }
}

/// What the player was doing, such as "Runs in Ward B".
fn doing(circumstances: &Circumstances, stage: &Stage) -> String {
    let torch = if circumstances.torch { ", with the torch on" } else { "" };
    let place = place(circumstances.player, stage) + torch;
    match circumstances.left_locker {
        Some(locker) => {
            let locker = stage.level.lockers[locker].label();
            format!("Comes out of {locker}, and {} {place}", stance(circumstances).to_lowercase())
        }
        None => format!("{} {place}", stance(circumstances)),
    }
}

/// A floor that makes steps carry otherwise than tile.
fn underfoot(circumstances: &Circumstances, stage: &Stage) -> &'static str {
    match stage.floor.surface_at(circumstances.player) {
        Surface::Tile => "",
        Surface::Carpet => ", on carpet",
        Surface::Water => ", through water",
        Surface::Glass => ", over broken glass",
    }
}

fn stance(circumstances: &Circumstances) -> &'static str {
    match (circumstances.gait, circumstances.moving) {
        (Gait::Crouch, true) => "Creeps",
        (Gait::Crouch, false) => "Crouches",
        (Gait::Walk, true) => "Walks",
        (Gait::Run, true) => "Runs",
        (_, false) => "Stands",
    }
}

/// Such as " through the open door, from Ward B alcove, 7 m away".
fn perception(circumstances: &Circumstances, stage: &Stage) -> String {
    let opening = circumstances.through.map(|(id, open)| (stage.level.openings[id].kind, open));
    let through = match opening {
        Some((OpeningKind::Door, true)) => " through the open door,",
        Some((OpeningKind::Door, false)) => " through the shut door,",
        Some((OpeningKind::Archway, _)) => " through the archway,",
        Some((OpeningKind::Window, _)) => " through the window,",
        None => "",
    };
    let room = match stage.space().sheet().locate(circumstances.actor).connector {
        Some(connector) => Some(stage.level.connectors[connector].label()),
        None => stage.space().room_at(circumstances.actor).map(|it| stage.level.rooms[it].label()),
    };
    let from = circumstances.marker.map(|marker| stage.level.markers[marker].label()).or(room);
    let from = from.map(|name| format!(" from {name},")).unwrap_or_default();
    let (sheet, way) = (stage.space().sheet(), &circumstances.way);
    let metres = way.windows(2).map(|leg| sheet.straight_distance(leg[0], leg[1])).sum();
    format!("{}{through}{from} {} m away", across_storeys(way, stage), tenths(metres))
}

/// Such as " overhead, through the ceiling," or " below, by way of the main stairs,".
fn across_storeys(way: &[Vec2], stage: &Stage) -> String {
    let sheet = stage.space().sheet();
    let [source, .., listener] = *way else { return String::new() };
    let Some(side) = sheet.vertical(listener, source) else { return String::new() };
    // A way through a floor has only its two ends.
    let on_the_way = &way[1..way.len() - 1];
    let means = match on_the_way.iter().rev().find_map(|point| sheet.locate(*point).connector) {
        Some(connector) => format!(" by way of {},", stage.level.connectors[connector].label()),
        None if sheet.seam_between(source, listener).is_some() => String::new(),
        None if side == Vertical::Above => " through the ceiling,".into(),
        None => " through the floor,".into(),
    };
    format!(" {},{means}", words::vertical(side))
}
