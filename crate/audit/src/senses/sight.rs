//! No sight of the player without range, angle, a clear line and the time to make them out.

use crate::building::{Barrier, Traffic};
use crate::rule::Findings;
use crate::scene::{Machine, Player, Scene};
use crate::{Rule, SLACK};
use custodian_mind::Sight;
use custodian_model::{DT, Gait, MachineId, Param::*};
use custodian_runtime::inspect::{self, Query, Refusal};
use glam::{FloatExt, Vec2};
use std::cell::OnceCell;

/// How far out from the centre, in radii, the sides of a body are.
const SHOULDER: f32 = 0.8;

/// A run counts for at most this many walks, in how much it catches her eye.
const MOST_PACE: f32 = 2.0;

/// The most that one machine can have made out of the player.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Eyes {
    in_view: bool,
    /// From 0 to 1, at which she may be sure.
    awareness: f32,
    /// She may have been sure since her awareness was last nothing, and so know them at once.
    recognises: bool,
    /// Her senses gave her a sighting on this tick, and on the one before.
    is_sure: bool,
    was_sure: bool,
    /// What last hid the player from her. It most likely still does, which saves a search.
    screen: Option<Barrier>,
}

impl Eyes {
    pub fn of(machine: &inspect::Machine) -> Self {
        Self {
            awareness: machine.awareness(),
            recognises: machine.awareness() > 0.0,
            is_sure: machine.sees_player(),
            ..Self::default()
        }
    }

    pub fn was_sure(&self) -> bool {
        self.was_sure
    }

    /// Counts one tick.
    pub fn look(&mut self, her: &Machine, view: &View) {
        if !her.is_awake() {
            *self = Self::default();
            return;
        }
        self.was_sure = std::mem::take(&mut self.is_sure);
        self.in_view = if self.was_sure {
            view.lets_her_keep_sight(her)
        } else {
            view.lets_her_catch_sight(her, &mut self.screen)
        };
        if self.in_view {
            let gain = if self.recognises { 1.0 } else { DT / view.seconds_to_be_sure(her) };
            self.awareness = (self.awareness + gain).min(1.0);
        } else if self.awareness > 0.0 {
            self.awareness = (self.awareness - DT / her.values[SightFadeTime]).max(0.0);
            self.recognises &= self.awareness > 0.0;
        }
    }

    /// She needs no time to be sure of someone whom she touches.
    pub fn feel(&mut self) {
        self.awareness = 1.0;
        self.recognises = true;
    }

    /// Checks what her senses gave her on this tick.
    pub fn judge(&mut self, sight: Sight, her: &Machine, player: &Player, findings: &mut Findings) {
        let (is_true, rule, awareness_needed) = match sight {
            Sight::Nothing => return,
            Sight::Glimpse(at) => {
                (at.distance(player.at) <= SLACK, Rule::UnfairGlimpse, her.values[SightGlimpse])
            }
            Sight::Confirmed(seen) => {
                let is_true = seen.at.distance(player.at) <= SLACK
                    && seen.facing == player.facing
                    && seen.velocity == player.velocity;
                self.is_sure = true;
                self.recognises = true;
                (is_true, Rule::UnfairSighting, 1.0)
            }
        };
        if !(self.in_view && is_true) {
            findings.accuse(her.id, rule);
        } else if self.awareness < awareness_needed - SLACK {
            findings.accuse(her.id, Rule::NoticedTooSoon);
        }
    }
}

/// How the player shows on one tick.
pub(super) struct View<'a> {
    scene: &'a Scene,
    refusals: &'a [Refusal],
    /// Where the player stands. It is looked up only if some machine has a line to them.
    light: OnceCell<f32>,
}

impl<'a> View<'a> {
    pub fn new(scene: &'a Scene, refusals: &'a [Refusal]) -> Self {
        Self { scene, refusals, light: OnceCell::new() }
    }

    /// She needs their centre in range, in her cone and in a clear line. The cheapest tests come first.
    fn lets_her_catch_sight(&self, her: &Machine, screen: &mut Option<Barrier>) -> bool {
        let Scene { player, building, doors, .. } = self.scene;
        let longest_range = self.longest_range(her);
        if !building.sheet.share_a_panel(her.at, player.at) {
            return player.is_on_the_floor()
                && building.is_clear(her.at, player.at, self.traffic(), doors)
                && is_in_cone(her, player.at, self.range(her), self.scene)
                && !self.game_refused(her.id, player.at);
        }
        if her.at.distance(player.at) > longest_range + SLACK
            || !player.is_on_the_floor()
            || screen.is_some_and(|it| it.blocks(her.at, player.at, self.traffic(), doors))
            || !is_in_cone(her, player.at, longest_range, self.scene)
        {
            return false;
        }
        *screen = building.obstruction(her.at, player.at, self.traffic(), doors).copied();
        screen.is_none()
            && is_in_cone(her, player.at, self.range(her), self.scene)
            && !self.game_refused(her.id, player.at)
    }

    /// A shoulder will do, anywhere in her widest cone and a margin further off.
    fn lets_her_keep_sight(&self, her: &Machine) -> bool {
        let player = &self.scene.player;
        let range = self.range(her) + her.values[SightLoseMargin];
        if self.scene.distance(her.at, player.at) > range + SLACK || !player.is_on_the_floor() {
            return false;
        }
        let towards = self.scene.building.sheet.step_between(her.at, player.at);
        let side = towards.normalize_or_zero().perp() * self.scene.radius() * SHOULDER;
        [player.at, player.at + side, player.at - side].into_iter().any(|part| {
            is_within(self.scene.angle_off(her, part), her.values.radians(SightFov))
                && self.scene.is_clear(her.at, part, self.traffic())
                // A shoulder that pokes through a wall shows nothing of them.
                && (part == player.at || self.scene.is_clear(player.at, part, Traffic::Sight))
                && !self.game_refused(her.id, part)
        })
    }

    /// Straight ahead of her, for their light and their stance.
    fn range(&self, her: &Machine) -> f32 {
        let values = &her.values;
        let stance = if self.is_crouched() { values[SightCrouchRange] } else { 1.0 };
        self.longest_range(her) * stance * values[SightDarkRange].lerp(1.0, self.light())
    }

    fn longest_range(&self, her: &Machine) -> f32 {
        let torch = if self.scene.player.torch { her.values[SightTorchRange] } else { 1.0 };
        her.values[SightRange] * torch
    }

    fn traffic(&self) -> Traffic {
        if self.is_crouched() { Traffic::SightOfACrouch } else { Traffic::Sight }
    }

    fn game_refused(&self, who: MachineId, part: Vec2) -> bool {
        self.refusals.iter().any(|refusal| match refusal.query {
            Query::LineClear { machine, to, .. } => {
                machine == who && part.distance(to.into()) <= SLACK
            }
            _ => false,
        })
    }

    fn seconds_to_be_sure(&self, her: &Machine) -> f32 {
        let values = &her.values;
        let distance = self.scene.distance(her.at, self.scene.player.at);
        let far = (distance / self.longest_range(her).max(f32::EPSILON)).min(1.0);
        let for_distance = 1f32.lerp(values[SightFarSlowdown], far * far);
        let for_darkness = values[SightDarkSlowdown].lerp(1.0, self.light());
        let for_stance = if self.is_crouched() { values[SightCrouchSlowdown] } else { 1.0 };
        let walks = (self.scene.player.velocity.length() / values[PlayerWalkSpeed]).min(MOST_PACE);
        let for_pace = 1f32.lerp(values[SightMovingSpeedup], walks);
        values[SightConfirmTime] * for_distance * for_darkness * for_stance / for_pace
    }

    fn light(&self) -> f32 {
        if self.scene.player.torch {
            return 1.0;
        }
        *self.light.get_or_init(|| self.scene.light_at(self.scene.player.at))
    }

    fn is_crouched(&self) -> bool {
        self.scene.player.gait == Gait::Crouch
    }
}

/// Whether a thing is in her cone, which reaches `range` in her focus and less at the sides.
pub(super) fn is_in_cone(her: &Machine, thing: Vec2, range: f32, scene: &Scene) -> bool {
    let values = &her.values;
    let off = scene.angle_off(her, thing);
    let in_focus = is_within(off, values.radians(SightFocus));
    let share = if in_focus { 1.0 } else { values[SightSideRange] };
    is_within(off, values.radians(SightFov))
        && scene.distance(her.at, thing) <= range * share + SLACK
}

fn is_within(off: f32, whole_angle: f32) -> bool {
    off <= whole_angle / 2.0 + SLACK
}
