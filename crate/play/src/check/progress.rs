//! How far a player could get at best: take all that can be reached, open what that unlocks, fire
//! every beat that could fire, and go round again. What is left over can never happen.

use super::reach::unlock;
use custodian_mind::angle;
use custodian_model::{
    Action, Drops, Entrant, Level, OpeningId, Param::DoorReach, Pattern, PropId, PropKind,
    Scenario, Tuning, pattern,
};
use custodian_runtime::inspect::{Stage, point};
use custodian_space::{Access, DoorState, Islands};
use glam::Vec2;
use std::f32::consts::TAU;

/// From how many sides a thing is tried for reach.
const SIDES: u8 = 12;

/// All that could come about in some run.
pub struct Progress<'a> {
    stage: &'a Stage,
    reach: f32,
    /// Locked only if nothing could unlock it.
    pub doors: Vec<DoorState>,
    islands: Islands,
    /// The island that the player can walk.
    home: Option<usize>,
    /// Each by its list: it could be taken, fire, be done, or be awake.
    pub items: Vec<bool>,
    pub beats: Vec<bool>,
    pub objectives: Vec<bool>,
    awake: Vec<bool>,
}

impl<'a> Progress<'a> {
    pub fn new(stage: &'a Stage, scenario: &Scenario) -> Self {
        let level = &stage.level;
        let mut progress = Self {
            stage,
            reach: Tuning::resolve(None, &[&scenario.shared_tuning()])[DoorReach],
            doors: stage.floor.doors.clone(),
            islands: Islands { by_triangle: Vec::new(), count: 0 },
            home: None,
            items: vec![false; level.items.len()],
            beats: vec![false; level.beats.len()],
            objectives: vec![false; level.objectives.len()],
            awake: level.machines.iter().map(|machine| !machine.dormant).collect(),
        };
        for step in &scenario.script {
            progress.act(&step.action);
        }
        loop {
            let doors = progress.doors.clone();
            progress.walk();
            while progress.go_on() {}
            if progress.doors == doors {
                return progress;
            }
        }
    }

    pub fn access(&self) -> Access<'_> {
        Access {
            closed: self.stage.floor.closed_to(Entrant::Player),
            ..Access::through(&self.doors)
        }
    }

    /// Where the player can stand to lay a hand on something, if doors allow.
    pub fn stands_for(&self, thing: Vec2) -> impl Iterator<Item = Vec2> {
        let space = self.stage.space();
        let round = (0..SIDES).map(move |side| {
            thing + angle::direction(TAU * f32::from(side) / f32::from(SIDES)) * self.reach * 0.9
        });
        let stands = space.nearest(thing, self.reach).into_iter().chain(round);
        stands.filter(move |at| {
            space.on_mesh(*at) && self.stage.is_at_hand(*at, thing, self.reach, &self.doors)
        })
    }

    pub fn can_reach(&self, thing: Vec2) -> bool {
        self.stands_for(thing).any(|at| self.can_walk_to(at))
    }

    fn can_walk_to(&self, at: Vec2) -> bool {
        self.home.is_some() && self.islands.at(self.stage.space(), at) == self.home
    }

    fn walk(&mut self) {
        let space = self.stage.space();
        self.islands = space.islands(self.access());
        // One who starts against a locked door can step back from it.
        let start = point(self.stage.level.player.at);
        let steps = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        let stepped = steps
            .map(|step| space.throw_reach(start, start + step * 2.0 * space.radius(), &self.doors));
        self.home = stepped.into_iter().find_map(|at| self.islands.at(space, at));
        for (item, at) in self.stage.floor.fittings.items.iter().enumerate() {
            self.items[item] = self.items[item] || self.can_reach(*at);
        }
        for door in OpeningId::all(self.doors.len()) {
            if self.stage.key_of(door).is_some_and(|key| self.items[key])
                && self.doors[door] == DoorState::Locked
            {
                self.doors[door] = DoorState::Closed;
            }
        }
    }

    /// Whether any more beats or objectives could come about.
    fn go_on(&mut self) -> bool {
        let level = &self.stage.level;
        let mut has_moved = false;
        for (i, beat) in level.beats.iter().enumerate() {
            if !self.beats[i] && self.why_never(beat.after.as_deref(), &beat.when).is_none() {
                self.beats[i] = true;
                has_moved = true;
                for action in &beat.then {
                    self.act(action);
                }
            }
        }
        for (i, objective) in level.objectives.iter().enumerate() {
            if !self.objectives[i]
                && self.why_never(objective.after.as_deref(), &objective.until).is_none()
            {
                self.objectives[i] = true;
                has_moved = true;
            }
        }
        has_moved
    }

    fn act(&mut self, action: &Action) {
        let level = &self.stage.level;
        unlock(action, level, &mut self.doors);
        if let Action::Activate { who } = action
            && let Some(who) = level.machine_id(who)
        {
            self.awake[who] = true;
        }
    }

    /// Why something that waits for a beat and then for a pattern never comes about, if it does not.
    pub fn why_never(&self, after: Option<&str>, trigger: &Pattern) -> Option<String> {
        let level = &self.stage.level;
        if let Some(after) = after.filter(|id| level.beat_id(id).is_some_and(|it| !self.beats[it]))
        {
            return Some(format!("it comes after `{after}`, which never fires"));
        }
        let none_of = |field: &str, list: &str, could: &dyn Fn(usize) -> bool| {
            let ids = pattern::ids_in(level, list);
            !ids.iter().enumerate().any(|(i, id)| pattern::allows(trigger, field, id) && could(i))
        };
        let latest = trigger.get("t").and_then(|time| time["max"].as_f64());
        let why = match pattern::event_of(trigger) {
            // The editor leaves such a trigger in place of one that named something since deleted.
            _ if latest.is_some_and(|seconds| seconds < 0.0) => "it waits for nothing",
            "stole" | "saw_theft" | "item_missing" | "dropped" | "key_used"
                if none_of("item", "items", &|item| self.items[item]) =>
            {
                "the player cannot get that item"
            }
            "key_used"
                if none_of("door", "openings", &|door| level.openings[door].key.is_some()) =>
            {
                "that door has no key"
            }
            "used" if none_of("prop", "props", &|prop| self.can_use(PropId::new(prop))) => {
                "the player cannot use that prop"
            }
            "entered" if none_of("room", "rooms", &|room| self.can_enter(room)) => {
                "the player cannot get into that room"
            }
            "hid" | "left_locker" | "saw_hide"
                if none_of("locker", "lockers", &|it| self.can_hide(it)) =>
            {
                "the player cannot get to that locker"
            }
            "escaped" if none_of("exit", "exits", &|exit| self.can_leave_by(exit)) => {
                "the player cannot leave by that exit"
            }
            "beat"
                if none_of("beat", "beats", &|beat| {
                    self.beats[beat] && could_end_so(trigger, beat, level)
                }) =>
            {
                "the beat that it waits for never comes to that"
            }
            "objective"
                if !pattern::allows(trigger, "state", "shown")
                    && none_of("objective", "objectives", &|it| self.objectives[it]) =>
            {
                "that objective can never be done"
            }
            "objective"
                if !pattern::allows(trigger, "state", "done")
                    && none_of("objective", "objectives", &|it| self.could_come_on_show(it)) =>
            {
                "that objective is on show from the start, or never"
            }
            "dropped" if level.stakes.unwrap_or_default().drops == Drops::None => {
                "the stakes drop nothing"
            }
            "life_lost" | "lost" if level.stakes.unwrap_or_default().lives.is_none() => {
                "the stakes have no lives"
            }
            event
                if needs_her_awake(event) && none_of("who", "machines", &|who| self.awake[who]) =>
            {
                "no machine that could do that is ever awake"
            }
            _ => return None,
        };
        Some(why.into())
    }

    /// When its beat fires, or again when its item is dropped.
    fn could_come_on_show(&self, objective: usize) -> bool {
        let level = &self.stage.level;
        let spec = &level.objectives[objective];
        let drops = level.stakes.unwrap_or_default().drops != Drops::None;
        match &spec.after {
            Some(after) => level.beat_id(after).is_none_or(|beat| self.beats[beat]),
            None => drops && pattern::event_of(&spec.until) == "stole",
        }
    }

    /// Whether a machine starts awake, or something could wake her.
    pub fn could_be_awake(&self, id: &str) -> bool {
        self.stage.level.machine_id(id).is_none_or(|who| self.awake[who])
    }

    fn can_use(&self, prop: PropId) -> bool {
        let spec = &self.stage.level.props[prop];
        spec.kind != PropKind::Tannoy
            && self.stage.item_for(prop).is_none_or(|item| self.items[item])
            && self.can_reach(point(spec.at))
    }

    fn can_enter(&self, room: usize) -> bool {
        let floor = &self.stage.floor;
        let cells = &floor.cells[floor.cells_in(room)];
        // A room that is too small to have been sampled is given the benefit of the doubt.
        cells.is_empty() || cells.iter().any(|cell| self.can_walk_to(cell.at))
    }

    fn can_hide(&self, locker: usize) -> bool {
        self.can_reach(self.stage.floor.fittings.lockers[locker].at)
    }

    fn can_leave_by(&self, exit: usize) -> bool {
        !self.items.contains(&false) && self.can_reach(self.stage.floor.fittings.exits[exit])
    }
}

/// Only a beat that stages her can miss.
fn could_end_so(trigger: &Pattern, beat: usize, level: &Level) -> bool {
    let stages = level.beats[beat].then.iter().any(|action| matches!(action, Action::Stage { .. }));
    stages || ["fired", "landed"].iter().any(|outcome| pattern::allows(trigger, "outcome", outcome))
}

fn needs_her_awake(event: &str) -> bool {
    let events = "evidence alert discovered relocated marker_chosen reported attack capture_started \
        opened_locker saw_theft saw_hide saw_light item_missing restless setback habit switched_on";
    events.split_whitespace().any(|it| it == event)
}
