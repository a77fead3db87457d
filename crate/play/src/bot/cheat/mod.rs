//! A player who repeats one cheap trick, for the Lab's search for exploits. Like the other bots it
//! has only the player's controls, the floor plan, and what the player sees and hears.

mod doors;
mod feet;
mod lap;
mod run;
mod senses;
mod tricks;

pub use lap::Lap;
pub use run::CheatRun;

use custodian_mind::{Pose, angle};
use custodian_model::{
    Axis, DT, Gait, LockerId, MachineId, OpeningId, Param, PropId, TICKS_PER_SECOND, Tick,
};
use custodian_sandbox::{Controls, World};
use feet::Feet;
use glam::Vec2;
use senses::Senses;

/// A held cheat presses the use key this often, which is as fast as a person can keep up.
const STRUGGLE_TICKS: Tick = 4;
/// It always calls once, early enough to have finished before she can reach it.
const FIRST_CALL: Tick = TICKS_PER_SECOND / 3;
/// Until she seems to have noticed it, it calls again this often.
const EARLY_CALL_GAP: Tick = 8 * TICKS_PER_SECOND;
/// With its back turned, it calls no later than this.
const LAST_BLIND_CALL: Tick = 20 * TICKS_PER_SECOND;
/// Once they have met, it calls her back after this long in which she has paid it no heed.
const LATER_CALL_GAP: Tick = 20 * TICKS_PER_SECOND;
/// A call is a few running steps, this many ticks each way, and something dropped.
const STAMP_TICKS: Tick = 6;
const CALL_TICKS: Tick = 4 * STAMP_TICKS;
/// It keeps looking at where she was for this long.
const GAZE_TICKS: Tick = 4 * TICKS_PER_SECOND;
/// It leaves its head still while she is this near the middle of its view, in radians.
const GAZE_SLACK: f32 = 0.2;

/// What a cheat does, over and over.
#[derive(Debug, Clone, PartialEq)]
pub enum Trick {
    /// Keeps still, either watching her or with its back turned.
    Stay { crouched: bool, watches: bool },
    /// Keeps to the far side of a lap from her.
    Circle(Lap),
    /// The same, and shuts each door behind it.
    CircleAndShut(Lap),
    /// Walks a lap ahead of her, and saves its breath to sprint at each wind-up.
    DodgeRound(Lap),
    /// Goes from each of these places to the next, which may be on another storey, and runs when she is near.
    Circuit(Vec<Vec2>),
    /// Waits in the open, and sprints clear of each wind-up.
    Dodge,
    /// Gets in and out of a locker, once in so many ticks.
    Flicker { locker: LockerId, every: Tick },
    /// Gets into a locker when she comes near, and out when she leaves.
    Duck(LockerId),
    /// Shuts a door in her face, and changes sides if she gets round. `beyond` is on its far side.
    Slam { door: OpeningId, beyond: Vec2 },
    /// Crouches, and throws at two places in turn.
    Decoys([Vec2; 2]),
    /// Keeps a harmless machine between itself and her.
    Shelter(MachineId),
    /// Works a light switch, once in so many ticks.
    Flick { switch: PropId, every: Tick },
    /// Crouches at a light switch, and turns it off whenever it is on.
    KeepDark(PropId),
}

impl Trick {
    /// The lap that it goes round, if it does.
    pub fn lap(&self) -> Option<&Lap> {
        match self {
            Self::Circle(lap) | Self::CircleAndShut(lap) | Self::DodgeRound(lap) => Some(lap),
            _ => None,
        }
    }

    /// The light switch that it works, if it does.
    pub fn switch(&self) -> Option<PropId> {
        match self {
            Self::Flick { switch, .. } | Self::KeepDark(switch) => Some(*switch),
            _ => None,
        }
    }
}

/// Plays one trick, a tick at a time.
#[derive(Debug, Clone)]
struct Cheat {
    /// Where the trick is played, facing the way that she is expected.
    home: Pose,
    senses: Senses,
    feet: Feet,
    /// When it last began to call for her.
    called: Option<Tick>,
    /// When it last worked a door, a locker or a switch, or threw a decoy.
    acted: Tick,
    decoys_thrown: usize,
    stops_reached: usize,
    /// The way that it is sprinting from a blow, and until when.
    sprint: Option<(Vec2, Tick)>,
    /// Whether it is making for the far side of its door, or is there.
    has_crossed: bool,
    /// It leaves its door open until then.
    peeks_until: Tick,
    /// Where it last saw the machine that it shelters behind.
    shelter: Option<Vec2>,
}

impl Cheat {
    fn new(home: Pose) -> Self {
        Self {
            home,
            senses: Senses::default(),
            feet: Feet::default(),
            called: None,
            acted: 0,
            decoys_thrown: 0,
            stops_reached: 0,
            sprint: None,
            has_crossed: false,
            peeks_until: 0,
            shelter: None,
        }
    }

    /// What it presses on the coming tick.
    fn controls(&mut self, trick: &Trick, world: &World) -> Controls {
        self.senses.update(world);
        if !world.allows(Axis::Move) {
            let is_held = world.inspect().hold.is_some();
            return Controls::default().using(is_held && world.tick.is_multiple_of(STRUGGLE_TICKS));
        }
        let controls = match self.call_for_her(trick, world) {
            Some(call) => call,
            None => self.play(trick, world),
        };
        match self.turn(trick, world) {
            Some(facing) => controls.facing(facing),
            None => controls,
        }
    }

    /// A player whom she never notices tests nothing, so it makes a noise when she is not about.
    fn call_for_her(&mut self, trick: &Trick, world: &World) -> Option<Controls> {
        let now = world.tick;
        let at = world.player.on_the_floor()?;
        if self.is_time_to_call(trick, now) {
            self.called = Some(now);
        }
        let elapsed = now - self.called?;
        if elapsed >= CALL_TICKS {
            return None;
        }
        let ahead = angle::direction(self.home.facing);
        let is_outward = (elapsed / STAMP_TICKS).is_multiple_of(2);
        let stamp = Controls::default().moving(if is_outward { ahead } else { -ahead }, Gait::Run);
        Some(if elapsed == 0 { stamp.throwing_at(world.in_plan(at)) } else { stamp })
    }

    fn is_time_to_call(&self, trick: &Trick, now: Tick) -> bool {
        match (trick, self.senses.last_heeded(), self.called) {
            // Its decoys do the calling, and a noise of its own would give it away.
            (Trick::Decoys(_), ..) => false,
            (_, _, None) => now >= FIRST_CALL,
            // With its back turned it cannot tell that she has gone, and stillness is its trick.
            (Trick::Stay { watches: false, .. }, ..)
                if self.senses.has_met_her() || now > LAST_BLIND_CALL =>
            {
                false
            }
            (_, None, Some(called)) => now - called >= EARLY_CALL_GAP,
            (_, Some(heeded), Some(called)) => now - heeded.max(called) >= LATER_CALL_GAP,
        }
    }

    /// The way to face, if that is not the way that it faces already.
    fn turn(&self, trick: &Trick, world: &World) -> Option<f32> {
        let player = &world.player;
        let wanted = match (trick, self.senses.her_place(GAZE_TICKS, world)) {
            (Trick::Stay { watches: false, .. }, _) | (_, None) => self.resting_gaze(trick),
            (_, Some(her)) => angle::of(world.way_to(her)),
        };
        let most = world.tuning.radians(Param::BotTurnRate) * DT;
        let is_off = angle::between(player.facing, wanted).abs() > GAZE_SLACK;
        is_off.then(|| angle::turn(player.facing, wanted, most))
    }

    fn resting_gaze(&self, trick: &Trick) -> f32 {
        let is_turned_round =
            self.has_crossed || matches!(trick, Trick::Stay { watches: false, .. });
        self.home.facing + if is_turned_round { std::f32::consts::PI } else { 0.0 }
    }
}
