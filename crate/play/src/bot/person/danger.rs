//! What it knows of the machines that could harm it: where it lately saw or heard one.

use super::since;
use custodian_model::Tick;
use custodian_sandbox::World;
use glam::Vec2;

/// It can keep track of this many places at once.
const MOST_SIGNS: usize = 3;
/// A new sign is taken for the same machine as an old one within this many metres, plus a brisk
/// walk for the time between them.
const SAME_MACHINE: f32 = 3.0;
const BRISK_WALK: f32 = 2.0;
/// A sign this many seconds old still says where she is, and not only where she was.
const FRESH: f32 = 1.5;

/// A sight or a sound of her.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Sign {
    pub at: Vec2,
    /// When it sank in.
    pub tick: Tick,
    pub seen: bool,
    /// She was seen to face the player.
    pub watching: bool,
    pub chasing: bool,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Danger {
    /// Perceived, but not yet sunk in. Oldest first.
    pending: Vec<Sign>,
    /// Oldest first.
    signs: Vec<Sign>,
    last_sign: Option<Tick>,
    last_watched: Option<Tick>,
    last_chased: Option<Tick>,
}

impl Danger {
    /// The sign changes nothing until the tick on which it is `due`.
    pub fn notice(&mut self, sign: Sign, due: Tick) {
        self.pending.push(Sign { tick: due, ..sign });
    }

    /// Takes in the signs that are due, and forgets those older than `span` seconds.
    pub fn take_in(&mut self, span: f32, world: &World) {
        while self.pending.first().is_some_and(|sign| sign.tick <= world.tick) {
            let sign = self.pending.remove(0);
            self.signs.retain(|old| {
                world.stage.space().distance(old.at, sign.at)
                    > SAME_MACHINE + BRISK_WALK * since(old.tick, world)
            });
            if self.signs.len() == MOST_SIGNS {
                self.signs.remove(0);
            }
            self.signs.push(sign);
            self.last_sign = Some(world.tick);
            if sign.watching {
                self.last_watched = Some(world.tick);
            }
            if sign.chasing {
                self.last_chased = Some(world.tick);
            }
        }
        self.signs.retain(|sign| since(sign.tick, world) <= span);
    }

    /// Being held is as good as being chased, and needs no time to sink in.
    pub fn feel_a_hand(&mut self, world: &World) {
        self.last_chased = Some(world.tick);
    }

    /// The chase is over. Where she was is still worth knowing.
    pub fn calm_down(&mut self) {
        self.pending.clear();
        self.last_watched = None;
        self.last_chased = None;
    }

    pub fn signs(&self) -> &[Sign] {
        &self.signs
    }

    /// The nearest of the fresh signs, or else the newest.
    pub fn her(&self, world: &World) -> Option<Sign> {
        let away = |sign: &Sign| world.distance_to(sign.at);
        let fresh = self.signs.iter().filter(|sign| sign.is_fresh(world));
        fresh.min_by(|a, b| away(a).total_cmp(&away(b))).or(self.signs.last()).copied()
    }

    /// The seconds since any sign of her.
    pub fn quiet_for(&self, world: &World) -> f32 {
        age(self.last_sign, world)
    }

    /// The seconds since it saw her facing it.
    pub fn unwatched_for(&self, world: &World) -> f32 {
        age(self.last_watched, world)
    }

    /// The seconds since it saw or heard her give chase.
    pub fn unchased_for(&self, world: &World) -> f32 {
        age(self.last_chased, world)
    }
}

impl Sign {
    pub fn is_fresh(&self, world: &World) -> bool {
        since(self.tick, world) <= FRESH
    }
}

fn age(tick: Option<Tick>, world: &World) -> f32 {
    tick.map_or(f32::INFINITY, |tick| since(tick, world))
}
