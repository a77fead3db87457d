//! The player's track as a script of walks, looks and uses.

use super::{hundredths, time};
use crate::History;
use crate::history::TickRecord;
use custodian_mind::angle;
use custodian_model::{Action, Driver, Gait, Point, Step, Tick};
use custodian_runtime::inspect::{Event, EventKind, NoiseKind};
use custodian_space::polygon;
use glam::Vec2;

/// How far, in metres, a walk may stray from the track.
const TOLERANCE: f32 = 0.4;
/// A body that went further than this in a tick was put there.
const LONGEST_STEP: f32 = 0.6;
/// A smaller turn than this, in radians, is not worth a step of the script.
const LEAST_TURN: f32 = 0.35;

/// Up to the tick on show, with all else that a script or the designer did.
pub fn script(run: &History) -> Vec<Step> {
    let (last, events) = (run.play().tick(), run.play().journal().events());
    let mut drivers = run.recording().through(last).iter().filter_map(|change| change.player);
    let scripted =
        run.play().setup().scenario.bot.is_none() && drivers.all(|it| it == Driver::Script);
    let mut actions: Vec<_> = events.iter().filter_map(|it| deed(it, scripted)).collect();
    if !scripted {
        let track = &run.track()[..=last as usize];
        actions.extend(looks(track));
        actions.extend(walks(track, &actions));
    }
    // On one tick, a look comes before the use that it aims.
    actions.sort_by_key(|(tick, action)| (*tick, !matches!(action, Action::Look { .. })));
    actions.into_iter().map(|(tick, action)| Step { t: time(tick), action }).collect()
}

pub fn rounded(at: Vec2) -> Point {
    [at.x, at.y].map(|metres| hundredths(metres.into()))
}

/// A walk opens doors by itself, so opening one is no deed.
fn deed(event: &Event, scripted: bool) -> Option<(Tick, Action)> {
    let action = match &event.kind {
        EventKind::Script(action) if scripted => action.clone(),
        _ if scripted || event.who.is_some() => return None,
        EventKind::Script(Action::Walk { .. } | Action::Look { .. } | Action::Use {}) => {
            return None;
        }
        EventKind::Script(action) => action.clone(),
        EventKind::Noise { kind: NoiseKind::Thrown, at, range } => {
            Action::Noise { at: rounded(*at), range: hundredths((*range).into()) }
        }
        EventKind::Stole { .. }
        | EventKind::Hid { .. }
        | EventKind::LeftLocker { .. }
        | EventKind::Door { open: false, locked: false, .. } => Action::Use {},
        _ => return None,
    };
    Some((event.tick, action))
}

/// The gait on the way to this tick, if the player walked.
fn stride(track: &[TickRecord], tick: usize) -> Option<Gait> {
    let length = track[tick].at.distance(track[tick - 1].at);
    (length > 1e-3 && length < LONGEST_STEP).then_some(track[tick].gait)
}

/// A walk faces the way that it goes, so only turns made while standing are kept.
fn looks(track: &[TickRecord]) -> Vec<(Tick, Action)> {
    let (mut looks, mut facing) = (Vec::new(), track[0].facing);
    for (tick, now) in track.iter().enumerate().skip(1) {
        let turned = angle::off(Vec2::ZERO, facing, angle::direction(now.facing)) > LEAST_TURN;
        let settled = track.get(tick + 1).is_none_or(|next| next.facing == now.facing);
        if stride(track, tick).is_some() {
            facing = angle::of(now.at - track[tick - 1].at);
        } else if turned && (settled || tick.is_multiple_of(10)) {
            facing = now.facing;
            looks.push((tick as Tick, Action::Look { facing: facing.to_degrees().round().into() }));
        }
    }
    looks
}

/// Each leg is nearly straight, at one gait, and ends in time for any use.
fn walks(track: &[TickRecord], deeds: &[(Tick, Action)]) -> Vec<(Tick, Action)> {
    let uses = deeds.iter().filter(|(_, action)| *action == Action::Use {});
    let uses: Vec<usize> = uses.map(|(tick, _)| *tick as usize).collect();
    let (mut walks, mut from, mut stance) = (Vec::new(), 0, Gait::Walk);
    while from + 1 < track.len() {
        let gait = stride(track, from + 1);
        let goes_on = |to: &usize| {
            stride(track, *to) == gait && !uses.contains(to) && is_straight(&track[from..=*to])
        };
        let onward = (from + 2..track.len()).take_while(|to| gait.is_some() && goes_on(to));
        let to = onward.last().unwrap_or(from + 1);
        let crouch_changed = (track[to].gait == Gait::Crouch) != (stance == Gait::Crouch);
        if gait.is_some() || crouch_changed {
            stance = track[to].gait;
            walks
                .push((from as Tick + 1, Action::Walk { to: rounded(track[to].at), gait: stance }));
        }
        from = to;
    }
    walks
}

fn is_straight(leg: &[TickRecord]) -> bool {
    let (from, to) = (leg[0].at, leg[leg.len() - 1].at);
    leg.iter().all(|it| polygon::distance_to_segment(it.at, from, to) <= TOLERANCE)
}
