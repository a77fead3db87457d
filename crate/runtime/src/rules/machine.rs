//! One machine: its mind, its senses, and what is on its way to them.

use super::connectors::Rattle;
use super::record::NoteEvents;
use super::watch::InView;
use super::{EventId, State};
use crate::step::MoveDeadline;
use crate::{Command, Tuning};
use custodian_mind::vision::Eyes;
use custodian_mind::{
    Band, Blow, Body, Brief, Call, Condition, Dice, Hearsay, Intent, Mind, Percepts, Presence,
    Report, Tactic, angle,
};
use custodian_model::{
    self as model, ConnectorId, DT, Disposition, MachineId, MachineKind, ManipleId, OpeningId,
    Param::*, Tick,
};
use custodian_space::{DoorState, Sheet};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A body that is this many metres from where it last was has been put there.
const JUMP: f32 = 1.0;
/// For how many ticks a game may take to tell that it has relocated her.
const LATE: Tick = 4;
/// Two poses that differ by less, in metres and radians, are the same but for rounding.
const SAME: f32 = 0.005;

/// A mind, and the body that the game moves for it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    pub id: MachineId,
    /// As the level lists her.
    pub spec: Arc<model::Machine>,
    pub kind: MachineKind,
    /// As the game last told it, or as she has just relocated.
    pub body: Body,
    /// She perceives nothing and does nothing until she is activated.
    pub dormant: bool,
    /// The `activate` that is to wake her on the next tick.
    pub(super) waking: Option<EventId>,
    pub mind: Mind,
    /// What she was given on the last tick, but for the machines near her, which her mind keeps.
    #[serde(skip)]
    pub percepts: Percepts,
    pub(super) eyes: Eyes,
    /// The chance by which she misplaces sounds.
    pub(super) ears: Dice,
    pub(super) in_view: InView,
    pub(super) maniple: ManipleId,
    pub(super) inbox: Inbox,
    pub(super) intent: Intent,
    /// The game has been told to strike, and has yet to say that the blow fell.
    pub(super) striking: bool,
    /// Her report of the last tick, and its event.
    pub(super) report: Option<(Hearsay, EventId)>,
    /// Her sight of the player getting into the locker that they last hid in.
    pub(super) saw_hide: Option<EventId>,
    /// A Pacifier's charges that are used and not yet regained. Part of one counts as used.
    pub(super) charges_spent: f32,
    pub(super) note_events: NoteEvents,
    /// The deadline of her move, as the record of a step last gave it.
    move_deadline: Tick,
    /// When she relocated, until the game tells of her at the new place.
    pub relocated: Option<Tick>,
    /// Her zone was unloaded, and the game has said nothing of her since.
    pub(super) suspended_by_zone: bool,
    /// The connector that she was last told to have entered.
    pub(super) connector: Option<ConnectorId>,
    pub(super) vent_tell: Option<Rattle>,
    /// How her body last moved, and on which tick.
    velocity: Vec2,
    moved: Tick,
}

/// What has come for her since she last thought. Each `EventId` is the event that brought it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Inbox {
    pub reports: Vec<(Report, EventId)>,
    pub orders: Vec<(Vec2, EventId)>,
    /// The colleagues' reports that she has accepted.
    pub hearsay: Vec<(Hearsay, EventId)>,
    pub call: Option<(Call, EventId)>,
    /// She has turned the player out of a locker.
    pub found_player: Option<EventId>,
    /// The action that activated or deactivated her.
    pub roused: Option<EventId>,
    /// The action that changed her tuning or her disposition.
    pub retuned: Option<EventId>,
    pub tried_door: Option<(OpeningId, DoorState)>,
    pub blow: Option<Blow>,
}

impl Machine {
    pub(super) fn new(
        spec: model::Machine,
        brief: Brief,
        maniple: ManipleId,
        state: &State,
    ) -> Self {
        let values = state.tuning.values_of(&spec, brief.nature);
        let post = brief.post;
        let body = Body { at: post.at, facing: post.facing, condition: Condition::Able };
        let mind_dice = Dice::new(state.seed, &format!("mind {}", spec.id));
        Self {
            id: brief.rank,
            kind: spec.kind,
            body,
            dormant: spec.dormant,
            waking: None,
            mind: Mind::new(state.stage.floor.clone(), brief, values, mind_dice),
            percepts: Percepts::default(),
            eyes: Eyes::default(),
            ears: Dice::new(state.seed, &format!("senses {}", spec.id)),
            in_view: InView::since(state.tick),
            maniple,
            inbox: Inbox::default(),
            intent: Intent::hold(body),
            striking: false,
            report: None,
            saw_hide: None,
            charges_spent: 0.0,
            note_events: NoteEvents::default(),
            move_deadline: 0,
            relocated: None,
            suspended_by_zone: false,
            connector: None,
            vent_tell: None,
            velocity: Vec2::ZERO,
            moved: 0,
            spec: Arc::new(spec),
        }
    }

    /// Loaded, and not destroyed.
    pub fn is_able(&self) -> bool {
        self.body.condition == Condition::Able
    }

    /// Able, and not dormant.
    pub fn is_awake(&self) -> bool {
        self.is_able() && !self.dormant
    }

    /// Confirmed direct sight of some part of the player, on this tick.
    pub fn sees_player(&self) -> bool {
        self.eyes.sees
    }

    /// From 0 to 1, at which she is sure of what she sees.
    pub fn awareness(&self) -> f32 {
        self.eyes.awareness
    }

    /// Whether some part of her is in the player's view.
    pub fn is_watched(&self) -> bool {
        self.in_view.any_part
    }

    /// Whether the player can see her well enough to know it: her centre, not just an edge.
    pub fn in_plain_view(&self) -> bool {
        self.in_view.centre
    }

    /// Only a Pacifier has any.
    pub fn charges(&self) -> usize {
        let left = self.mind.tuning()[PacifierCharges] - self.charges_spent;
        if self.kind == MachineKind::Pacifier { left.max(0.0) as usize } else { 0 }
    }

    /// Whether a player could tell that she will not lay hands on them: she is friendly or dormant, a BOB, or
    /// a Pacifier at its chores.
    pub fn looks_harmless(&self) -> bool {
        match self.kind {
            _ if self.dormant => true,
            MachineKind::Bob => true,
            MachineKind::Pacifier if self.mind.tactic().band() < Band::Search => true,
            _ => self.mind.disposition() == Disposition::Friendly,
        }
    }

    /// What she signals to other machines on this tick, while she is loaded.
    pub fn presence(&self, now: Tick) -> Option<Presence> {
        let velocity = if self.moved == now { self.velocity } else { Vec2::ZERO };
        self.is_able().then(|| self.mind.presence(self.body.at, velocity))
    }

    /// A door that she has worked and how she found it, until she next thinks.
    pub fn tried_door(&self) -> Option<(OpeningId, DoorState)> {
        self.inbox.tried_door
    }

    /// Her move's deadline, if it has changed since this was last called.
    pub(super) fn take_new_deadline(&mut self) -> Option<MoveDeadline> {
        let deadline = self.mind.current_move()?.deadline;
        if std::mem::replace(&mut self.move_deadline, deadline) == deadline {
            return None;
        }
        Some(MoveDeadline { machine: self.id, deadline })
    }

    /// Takes the game's word for where her body is.
    pub(super) fn move_to(&mut self, at: Vec2, facing: f32, now: Tick, sheet: &Sheet) {
        let step = sheet.step_between(self.body.at, at);
        let length = sheet.distance(self.body.at, at);
        if self.relocated.is_some_and(|tick| now - tick <= LATE) {
            // Until the game has her at the new place, it tells of moves that she made at the old.
            let is_there = length < SAME && angle::between(facing, self.body.facing).abs() < SAME;
            if !is_there {
                return;
            }
        }
        self.relocated = None;
        if length > JUMP {
            return self.displace(at, facing);
        }
        // A game may tell of one tick's move in several parts.
        let earlier = if self.moved == now { self.velocity } else { Vec2::ZERO };
        self.velocity = earlier + step / DT;
        self.moved = now;
        self.body.at = at;
        self.body.facing = facing;
    }

    /// She takes her relocation as done at once, as the referee has just allowed it.
    pub(super) fn relocate(&mut self, body: Body, now: Tick) {
        self.relocated = Some(now);
        self.put(body);
    }

    /// Puts her somewhere else, where what she meant to do no longer applies.
    fn put(&mut self, body: Body) {
        self.body = body;
        self.intent = Intent::hold(body);
        self.striking = false;
    }

    /// Puts her somewhere that she did not choose, and tells her so.
    pub(super) fn displace(&mut self, at: Vec2, facing: f32) {
        self.relocated = None;
        self.put(Body { at, facing, ..self.body });
        self.mind.displace(self.body);
    }

    /// Gives her the nature and the values that a tuning has for her.
    pub(super) fn retune(&mut self, tuning: &Tuning) {
        self.mind.set_nature(tuning.nature_of(&self.spec));
        self.mind.set_tuning(tuning.values_of(&self.spec, self.mind.disposition()));
    }
}

impl State {
    /// Turns what each mind intends into commands: first her hands, and then her feet.
    pub(super) fn command_machines(&mut self) {
        let reach = self.values[DoorReach];
        for her in self.machines.iter_mut().filter(|machine| machine.is_able()) {
            let machine = her.id;
            let Intent { step, facing, door, locker, switch, strike, .. } = her.intent;
            if let Some((door, open)) = door
                && self.stage.floor.door_is_at_hand(her.body.at, door, reach, &self.doors)
            {
                self.commands.push(Command::WorkDoor { machine, door, open });
            }
            if let Some(locker) = locker {
                self.commands.push(Command::OpenLocker { machine, locker });
            }
            if let Some(prop) = switch {
                self.commands.push(Command::SwitchOn { machine, prop });
            }
            if strike {
                self.commands.push(Command::Strike { machine });
            }
            her.striking = strike || (her.striking && her.mind.tactic() == Tactic::Attack);
            if step != Vec2::ZERO || facing != her.body.facing {
                self.commands.push(Command::Move { machine, step: step.into(), facing });
            }
        }
    }
}
