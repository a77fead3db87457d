//! What has failed for her, and what she has learnt of the player.

use crate::explain::words;
use custodian_mind::{Attempt, Learnt, Mind};
use custodian_model::{MachineKind, Param};
use custodian_sandbox::World;
use serde::Serialize;
use ts_rs::TS;

/// A habit that she is learning, or something that has failed in this encounter.
#[derive(Debug, Clone, Serialize, TS)]
pub struct LessonRow {
    /// What it is.
    pub text: String,
    /// How it stands, and what she does about it.
    pub detail: String,
    /// From 0 to 1: a habit's strength, or failures as a share of their limit.
    pub share: f32,
    /// She acts on it.
    pub acted_on: bool,
    /// The key of the slider that governs it.
    pub param: &'static str,
}

/// Her habits, strongest first, and then her failures.
pub fn lesson_rows(mind: &Mind, kind: MachineKind, world: &World) -> Vec<LessonRow> {
    // Any walk through the building teaches her of several doors once.
    let habits = mind.habits().iter().filter(|learnt| learnt.sure || learnt.door.is_none());
    let mut rows: Vec<_> = habits.map(|learnt| habit_row(learnt, mind, kind, world)).collect();
    rows.sort_by(|a, b| b.share.total_cmp(&a.share));
    rows.extend(Attempt::ALL.iter().filter_map(|tried| failure_row(*tried, mind, kind)));
    rows
}

fn habit_row(learnt: &Learnt, mind: &Mind, kind: MachineKind, world: &World) -> LessonRow {
    let strength = learnt.strength(world.tick, mind.tuning());
    let stands = if learnt.sure {
        words::use_of_habit(learnt.habit).into()
    } else {
        format!("She acts on it from {}", words::percent(mind.tuning()[Param::HabitSure]))
    };
    LessonRow {
        text: format!("The player {}", words::habit(learnt.habit, learnt.door, &world.stage)),
        detail: words::about(kind, &format!("{} sure. {stands}", words::percent_below(strength))),
        share: strength,
        acted_on: learnt.sure,
        param: learnt.habit.slider().key(),
    }
}

fn failure_row(tried: Attempt, mind: &Mind, kind: MachineKind) -> Option<LessonRow> {
    let count = Some(mind.failures(tried)).filter(|count| *count > 0)?;
    let limit = mind.tuning().count(Param::SetbackLimit);
    let change = words::change_of_tactic(tried, count >= limit);
    let until_then = || format!("She changes tactic once it has happened {}", words::times(limit));
    let detail = change.map_or_else(until_then, String::from);
    let slider = match tried {
        Attempt::Chase => Param::SetbackPersistence,
        Attempt::Detour => Param::InvestigateDuration,
        _ => Param::SetbackLimit,
    };
    Some(LessonRow {
        text: format!("{} ({})", words::about(kind, words::setback(tried)), words::times(count)),
        detail: words::about(kind, &detail),
        share: (count as f32 / limit as f32).min(1.0),
        acted_on: change.is_some(),
        param: slider.key(),
    })
}
