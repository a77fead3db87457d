//! What a person is pressing.

use custodian_mind::angle;
use custodian_model::{Axis, Gait, Param, Press};
use custodian_sandbox::{Controls, Usable, World};
use glam::Vec2;
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, Default, Deserialize, TS)]
pub struct Pad {
    /// Each of x and y is -1, 0 or 1.
    pub direction: [f32; 2],
    pub gait: Gait,
    /// Where the pointer is in the plan, in metres. Without it, the player faces the way that they go.
    pub aim: Option<[f32; 2]>,
    /// Presses of the use key: a door, an item, a locker or a struggle.
    pub uses: u32,
    pub throw: bool,
    /// Switches the torch.
    pub torch: bool,
    /// In first person. With it, `direction` is to the right and backwards, and `aim` is not used.
    pub head: Option<Head>,
}

/// How a person turns their head.
#[derive(Debug, Clone, Copy, Default, Deserialize, TS)]
pub struct Head {
    /// Radians to the right, by the mouse, that no tick has taken yet.
    pub turn: f32,
    /// By the keys: -1 to the left, 0, or 1.
    pub spin: f32,
    /// Radians above the horizon. Only the picture has it, so it is not recorded.
    #[cfg_attr(not(feature = "view"), allow(dead_code, reason = "only the picture reads it"))]
    pub pitch: f32,
    /// On a ladder or in a vent: the way in the plan that leads on from where they got in.
    #[serde(skip)]
    onward: Option<Vec2>,
}

/// How far a key turns the player in a tick, in radians.
const SPIN: f32 = 4.0_f32.to_radians();

impl Pad {
    /// Takes over `newer`, but keeps a press that no tick has seen yet.
    pub fn update(&mut self, newer: Pad) {
        let Head { turn: unspent, onward, .. } = self.head.unwrap_or_default();
        *self = Pad {
            uses: self.uses.saturating_add(newer.uses),
            throw: self.throw || newer.throw,
            // Two presses while the run is paused leave it as it was.
            torch: self.torch != newer.torch,
            head: newer.head.map(|head| Head { turn: head.turn + unspent, onward, ..head }),
            ..newer
        };
    }

    /// How far the picture is turned from the last tick's facing, `share` of the way to the next, and
    /// its pitch. The mouse turns it at once, without waiting for a tick.
    #[cfg(feature = "view")]
    pub fn gaze(&self, share: f32) -> Option<[f32; 2]> {
        self.head.map(|head| [head.turn - (1.0 - share) * head.spin * SPIN, head.pitch])
    }

    /// The controls for one tick. A press is spent by it.
    pub fn take(&mut self, world: &World) -> Press {
        let (player, throw_range) = (&world.player, world.tuning[Param::PlayerThrowRange]);
        let at = world.in_plan(player.at);
        let pushed = Vec2::from(self.direction).normalize_or_zero();
        let aim = self.aim.filter(|_| self.head.is_none()).map(Vec2::from);
        let (direction, turn) = match &mut self.head {
            Some(head) => {
                let facing = head.take_facing(world);
                let forwards = head.way_on(world).unwrap_or(angle::direction(facing));
                // A step as they take hold of a ladder could lead straight off it again.
                let takes_hold = player.is_approaching()
                    || (self.uses > 0 && matches!(world.usable(), Some(Usable::Connector(_))));
                (if takes_hold { Vec2::ZERO } else { forwards.rotate(pushed.perp()) }, Some(facing))
            }
            None => {
                let look = aim.map_or(pushed, |aim| aim - at);
                (pushed, (look != Vec2::ZERO).then(|| in_whole_degrees(angle::of(look))))
            }
        };
        let controls = Controls::default().moving(direction, self.gait);
        let controls = turn.map_or(controls, |facing| controls.facing(facing));
        let controls =
            controls.using(self.uses > 0).switching_torch(std::mem::take(&mut self.torch));
        // A tick takes one press. In a struggle the rest wait, but they must not flap a door.
        self.uses = if world.inspect().hold.is_some() { self.uses.saturating_sub(1) } else { 0 };
        if !std::mem::take(&mut self.throw) {
            return controls.into();
        }
        let ahead = at + angle::direction(turn.unwrap_or(player.facing)) * throw_range;
        controls.throwing_at(aim.unwrap_or(ahead)).into()
    }
}

impl Head {
    /// A ladder's direction in the plan means nothing to one who is on it, so there forwards is onwards.
    fn way_on(&mut self, world: &World) -> Option<Vec2> {
        let at = world.player.at;
        let shaft = world.stage.space().sheet().connector_at(at).filter(|it| !it.is_a_flight);
        self.onward = shaft.map(|shaft| {
            // One who takes over part way along goes on as the player was going.
            let is_under_way = (0.1..0.9).contains(&shaft.share(at));
            let going = world.player.velocity.project_onto(shaft.axis).try_normalize();
            let inward = shaft.inward(shaft.nearer_side(at));
            self.onward.or(going.filter(|_| is_under_way)).unwrap_or(inward)
        });
        self.onward
    }

    /// The way to face on this tick. What is less than a degree is kept for the next.
    fn take_facing(&mut self, world: &World) -> f32 {
        if !world.allows(Axis::Look) {
            self.turn = 0.0;
            return world.player.facing;
        }
        let wanted = world.player.facing + self.turn + self.spin * SPIN;
        let facing = in_whole_degrees(wanted);
        self.turn = wanted - facing;
        facing
    }
}

/// Whole degrees change less often than a mouse's bearing, which keeps links short.
fn in_whole_degrees(radians: f32) -> f32 {
    radians.to_degrees().round().to_radians()
}
