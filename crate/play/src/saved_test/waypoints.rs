//! The player's track as a script of walks, looks, uses and the torch.

use super::{hundredths, time};
use crate::History;
use crate::history::TickRecord;
use custodian_mind::angle;
use custodian_model::{Action, Driver, Gait, Point, Step, Tick};
use custodian_runtime::inspect::{Event, EventKind, NoiseKind, Stage};
use custodian_space::polygon;
use glam::Vec2;

/// How far, in metres, a walk may stray from the track.
const TOLERANCE: f32 = 0.4;
/// A body that went further than this in a tick was put there.
const LONGEST_STEP: f32 = 0.6;
/// A smaller turn than this, in radians, is not worth a step of the script.
const LEAST_TURN: f32 = 0.35;

/// A script that repeats the run up to the tick on show: the player's moves, and all that a script
/// or the designer did.
pub fn script(run: &History) -> Vec<Step> {
    let last = run.play().tick();
    let events = run.play().journal().events();
    let mut drivers = run.recording().through(last).iter().filter_map(|change| change.player);
    let scripted =
        run.play().setup().scenario.bot.is_none() && drivers.all(|it| it == Driver::Script);
    let stage = &run.play().world().stage;
    let mut actions: Vec<_> =
        events.iter().filter_map(|it| action_for(it, scripted, stage)).collect();
    if !scripted {
        let track = &run.track()[..=last as usize];
        actions.extend(looks(track));
        actions.extend(walks(track, &actions, stage));
    }
    // On one tick, a look comes before the use that it aims.
    actions.sort_by_cached_key(|(tick, action)| (*tick, !matches!(action, Action::Look { .. })));
    actions.into_iter().map(|(tick, action)| Step { t: time(tick), action }).collect()
}

/// To the nearest centimetre.
pub fn rounded(at: Vec2) -> Point {
    [at.x, at.y].map(|metres| hundredths(metres.into()))
}

/// The action that would cause an event again. Opening a door needs none, since a walk does that
/// itself.
fn action_for(event: &Event, scripted: bool, stage: &Stage) -> Option<(Tick, Action)> {
    let action = match &event.kind {
        // The level's beats will do their own again.
        EventKind::Script(_) if !event.cause.is_empty() => return None,
        EventKind::Script(action) if scripted => action.clone(),
        _ if scripted || event.who.is_some() => return None,
        EventKind::Script(Action::Walk { .. } | Action::Look { .. } | Action::Use {}) => {
            return None;
        }
        EventKind::Script(action) => action.clone(),
        EventKind::Noise { kind: NoiseKind::Thrown, at, range } => {
            let (at, storey) = stage.as_written(*at);
            Action::Noise { at: rounded(at), range: hundredths((*range).into()), storey }
        }
        EventKind::Torch { on } if event.cause.is_empty() => Action::Torch { on: *on },
        EventKind::Stole { .. }
        | EventKind::UsedProp { .. }
        | EventKind::PropRefused { .. }
        | EventKind::Hid { .. }
        | EventKind::LeftLocker { .. }
        | EventKind::Door { open: false, locked: false, .. } => Action::Use {},
        _ => return None,
    };
    Some((event.tick, action))
}

/// The gait on the way to this tick, if the player walked.
fn gait_at(track: &[TickRecord], tick: usize) -> Option<Gait> {
    let length = track[tick].at.distance(track[tick - 1].at);
    (length > 1e-3 && length < LONGEST_STEP).then_some(track[tick].gait)
}

/// A walk faces the way that it goes, so only turns made while standing are kept.
fn looks(track: &[TickRecord]) -> Vec<(Tick, Action)> {
    let mut looks = Vec::new();
    let mut facing = track[0].facing;
    for (tick, now) in track.iter().enumerate().skip(1) {
        let turned = angle::off(Vec2::ZERO, facing, angle::direction(now.facing)) > LEAST_TURN;
        let settled = track.get(tick + 1).is_none_or(|next| next.facing == now.facing);
        if gait_at(track, tick).is_some() {
            facing = angle::of(now.at - track[tick - 1].at);
        } else if turned && (settled || tick.is_multiple_of(10)) {
            facing = now.facing;
            looks.push((tick as Tick, Action::Look { facing: facing.to_degrees().round().into() }));
        }
    }
    looks
}

/// Each leg is nearly straight, at one gait, and ends in time for any use.
fn walks(track: &[TickRecord], actions: &[(Tick, Action)], stage: &Stage) -> Vec<(Tick, Action)> {
    let uses = actions.iter().filter(|(_, action)| *action == Action::Use {});
    let uses: Vec<usize> = uses.map(|(tick, _)| *tick as usize).collect();
    let mut walks = Vec::new();
    let mut from = 0;
    let mut stance = Gait::Walk;
    while from + 1 < track.len() {
        let gait = gait_at(track, from + 1);
        let mut to = from + 1;
        while gait.is_some()
            && to + 1 < track.len()
            && gait_at(track, to + 1) == gait
            && !uses.contains(&(to + 1))
            && is_straight(&track[from..=to + 1])
        {
            to += 1;
        }
        let crouch_changed = (track[to].gait == Gait::Crouch) != (stance == Gait::Crouch);
        if gait.is_some() || crouch_changed {
            stance = track[to].gait;
            walks.push((from as Tick + 1, walk_along(track, from, to, stage)));
        }
        from = to;
    }
    walks
}

/// A script cannot name a place on a connector. So a leg there is a walk to the end that it heads
/// for, which is cut short if the player did not go straight on.
fn walk_along(track: &[TickRecord], from: usize, to: usize, stage: &Stage) -> Action {
    let sheet = stage.space().sheet();
    let TickRecord { mut at, gait, .. } = track[to];
    let mut seconds = None;
    if let Some(connector) = sheet.connector_at(at) {
        let goes_on = track.get(to + 1).is_some_and(|next| next.at.distance(at) > 1e-3);
        let is_onward = (at - track[from].at).dot(connector.axis) > 0.0;
        seconds = (!goes_on).then(|| time((to - from) as Tick));
        at = connector.mouths[usize::from(is_onward)];
    }
    let (at, storey) = stage.as_written(at);
    Action::Walk { to: rounded(at), gait, storey, seconds }
}

fn is_straight(leg: &[TickRecord]) -> bool {
    let from = leg[0].at;
    let to = leg[leg.len() - 1].at;
    leg.iter().all(|it| polygon::distance_to_segment(it.at, from, to) <= TOLERANCE)
}
