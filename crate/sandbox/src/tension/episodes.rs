//! Finds the named moments.
//!
//! A moment begins only with something that the player perceives. How it came out, such as whether she
//! had seen them, is read from the world. That decides its name, and never reaches the curve.

use super::signs::Sign;
use super::{CLOSE, Moment, MomentKind};
use crate::World;
use custodian_model::{MachineId, Param::TensionLull, TICKS_PER_SECOND, Tick};
use custodian_runtime::inspect::Whereabouts;
use glam::Vec2;

/// A sight of her is news after this long without one.
const UNSEEN_FOR: Tick = 8 * TICKS_PER_SECOND;
/// A sound of her is news after this long without sight or sound.
const UNHEARD_FOR: Tick = 15 * TICKS_PER_SECOND;
/// She must be in view for this long to be glimpsed.
const NOTICED: Tick = TICKS_PER_SECOND / 3;
/// The curve needs about this long to answer a sight or a sound.
const SINKS_IN: Tick = TICKS_PER_SECOND;
/// A close pass or a chase is over when it has not gone on for this long.
const OVER_AFTER: Tick = 3 * TICKS_PER_SECOND;
/// A shorter one is not named, unless she seized the player.
const SHORTEST_CHASE: Tick = TICKS_PER_SECOND;
/// If she is back within this long of a near miss, it is the same scare and no new moment.
const SAME_SCARE: Tick = 10 * TICKS_PER_SECOND;
/// In metres. It is further than `CLOSE`, so that one who paces at that distance makes one moment.
const GONE: f32 = 4.0;
/// The curve creeps up for as long as nothing changes. A smaller gain than this is no new peak.
const LEAST_GAIN: f32 = 0.01;

#[derive(Debug, Clone, Default)]
pub(super) struct Episodes {
    /// One for each threat that the player has ever perceived.
    acquaintances: Vec<Acquaintance>,
    /// The moments that have begun. A close pass is a near miss until she finds the player.
    open: Vec<Moment>,
    /// The last tick with a sign of any threat.
    last_danger: Tick,
    /// Where the player was on the tick after it.
    quiet_from: Vec2,
    was_being_captured: bool,
    just_ended: Vec<Moment>,
}

/// When the player last perceived one threat, and she them.
#[derive(Debug, Clone, Copy)]
struct Acquaintance {
    who: MachineId,
    last_sign: Option<Tick>,
    last_seen: Option<Tick>,
    /// Her ticks in view since she was last out of it for `UNSEEN_FOR`.
    in_view_for: Tick,
    /// The last tick of a close pass on which she saw or held the player.
    last_found: Option<Tick>,
    /// The last tick on which she was close, in a near miss that is over or on her return after it.
    last_missed: Option<Tick>,
}

impl Episodes {
    pub fn just_ended(&self) -> &[Moment] {
        &self.just_ended
    }

    /// A chase has not been survived until it is over, and a meeting may yet become one.
    pub fn under_way(&self) -> impl Iterator<Item = Moment> {
        let is_undecided =
            |it: &Moment| matches!(it.kind, MomentKind::ChaseSurvived | MomentKind::FaceToFace);
        self.open.iter().copied().filter(move |moment| !is_undecided(moment))
    }

    /// Call it after every tick, with the curve's level.
    pub fn follow(&mut self, signs: &[Sign], level: f32, world: &World) {
        self.just_ended.clear();
        let now = Now { world, level };
        self.follow_capture(now);
        if world.inspect().capture.is_none() {
            self.follow_grip(now);
            for sign in signs {
                self.notice(sign, now);
            }
        }
        self.follow_lull(!signs.is_empty() || world.player_is_caught(), now);
        for mut moment in std::mem::take(&mut self.open) {
            if self.goes_on(&mut moment, now) && !world.player.whereabouts.has_left() {
                self.open.push(moment);
            } else if !is_a_feint(&moment) {
                self.just_ended.push(moment);
            }
        }
    }

    /// A capture is the end of the chase, and of any close pass.
    fn follow_capture(&mut self, now: Now) {
        let capture = now.world.inspect().capture;
        if let Some(capture) = capture.filter(|_| !self.was_being_captured) {
            let mut caught = now.begin(MomentKind::Caught, Some(capture.owner));
            caught.from =
                self.open.iter().find(|it| is_a_chase(it)).map_or(caught.from, |it| it.from);
            self.open.retain(|moment| !is_a_chase(moment) && !is_a_pass(moment));
            self.just_ended.push(caught);
        }
        self.was_being_captured = capture.is_some();
    }

    fn follow_grip(&mut self, now: Now) {
        let state = now.world.inspect();
        if let Some(grip) = state.hold.or(state.stun) {
            let chase = self.chase(grip.owner, now);
            chase.who = Some(grip.owner);
            chase.was_seized = true;
        }
    }

    fn notice(&mut self, sign: &Sign, now: Now) {
        let tick = now.world.tick;
        if sign.is_chasing {
            self.chase(sign.who, now);
        }
        // A sound may be made an arm's length from her, as a door's is.
        let distance = sign.distance.max(now.distance_to(sign.who));
        let her = self.acquaintance(sign.who);
        let news = her.news_in(sign, tick);
        let is_close = distance <= CLOSE && !now.is_safe_from(sign.who);
        let is_back = is_close && !is_older(her.last_missed, SAME_SCARE, tick);
        if is_back {
            her.last_missed = Some(tick);
        }
        let is_hers = |moment: &Moment| moment.who == Some(sign.who);
        let is_told =
            is_back || self.open.iter().any(|it| is_a_chase(it) || (is_hers(it) && is_a_pass(it)));
        if !is_told && is_close {
            // A glimpse or a sound that has only just begun is part of it.
            self.open.retain(|moment| !is_hers(moment));
            self.open.push(now.begin(MomentKind::NearMiss, Some(sign.who)));
        } else if !is_told && let Some(kind) = news {
            self.open.push(now.begin(kind, Some(sign.who)));
        }
        for moment in self.open.iter_mut().filter(|moment| is_hers(moment)) {
            moment.distance = Some(moment.distance.map_or(distance, |it| it.min(distance)));
        }
    }

    /// The chase that is on, which begins now if none is. It takes the place of any close pass.
    fn chase(&mut self, who: MachineId, now: Now) -> &mut Moment {
        self.open.retain(|moment| !is_a_pass(moment));
        let known = self.open.iter().position(is_a_chase);
        let index = known.unwrap_or_else(|| {
            self.open.push(now.begin(MomentKind::ChaseSurvived, Some(who)));
            self.open.len() - 1
        });
        self.open[index].until = now.world.tick;
        &mut self.open[index]
    }

    fn follow_lull(&mut self, is_danger: bool, now: Now) {
        let tick = now.world.tick;
        if is_danger || now.world.player.whereabouts.has_left() {
            self.last_danger = tick;
        } else if tick == self.last_danger + 1 {
            self.quiet_from = now.world.player.at;
        } else if tick - self.last_danger >= now.world.tuning.ticks(TensionLull)
            && self.open.iter().all(|moment| moment.kind != MomentKind::LongLull)
        {
            let lull = now.begin(MomentKind::LongLull, None);
            self.open.push(Moment {
                from: self.last_danger,
                at: self.quiet_from,
                locker: None,
                ..lull
            });
        }
    }

    /// Brings a moment up to this tick. Returns whether it is still open.
    fn goes_on(&mut self, moment: &mut Moment, now: Now) -> bool {
        let tick = now.world.tick;
        let Some(who) = moment.who else {
            moment.until = tick;
            return self.last_danger < tick;
        };
        // The curve lags, and going to a glimpse must show her.
        if moment.kind != MomentKind::Glimpse || self.acquaintance(who).last_seen == Some(tick) {
            now.raise_peak(moment);
        }
        match moment.kind {
            MomentKind::ChaseSurvived => {
                if now.world.is_chasing(who) {
                    moment.until = tick;
                }
                tick - moment.until < OVER_AFTER
            }
            MomentKind::NearMiss | MomentKind::FaceToFace => self.pass_goes_on(who, moment, now),
            _ => {
                moment.until = tick;
                tick - moment.from < SINKS_IN
            }
        }
    }

    fn pass_goes_on(&mut self, who: MachineId, pass: &mut Moment, now: Now) -> bool {
        let tick = now.world.tick;
        let her = self.acquaintance(who);
        let is_turned_out = now.world.inspect().player.found_by.is_some_and(|(by, _)| by == who);
        if now.world.machines()[who].sees_player() || is_turned_out {
            pass.kind = MomentKind::FaceToFace;
            her.last_found = Some(tick);
        }
        if now.distance_to(who) <= GONE && now.world.machines()[who].is_able() {
            pass.until = tick;
        }
        // If she loses them and stays close, that is a near miss of its own.
        let has_lost_them =
            pass.kind == MomentKind::FaceToFace && is_older(her.last_found, OVER_AFTER, tick);
        let is_over = tick - pass.until >= OVER_AFTER || has_lost_them;
        if is_over && pass.kind == MomentKind::NearMiss {
            her.last_missed = Some(pass.until);
        }
        !is_over
    }

    fn acquaintance(&mut self, who: MachineId) -> &mut Acquaintance {
        let known = self.acquaintances.iter().position(|it| it.who == who);
        let index = known.unwrap_or_else(|| {
            let stranger = Acquaintance {
                who,
                last_sign: None,
                last_seen: None,
                in_view_for: 0,
                last_found: None,
                last_missed: None,
            };
            self.acquaintances.push(stranger);
            self.acquaintances.len() - 1
        });
        &mut self.acquaintances[index]
    }
}

impl Acquaintance {
    /// Takes in a sign of her. Returns the kind of moment that it makes, if it is news.
    fn news_in(&mut self, sign: &Sign, now: Tick) -> Option<MomentKind> {
        let was_forgotten = is_older(self.last_sign.replace(now), UNHEARD_FOR, now);
        if !sign.is_seen {
            return was_forgotten.then_some(MomentKind::Heard);
        }
        if is_older(self.last_seen.replace(now), UNSEEN_FOR, now) {
            self.in_view_for = 0;
        }
        self.in_view_for += 1;
        (self.in_view_for == NOTICED).then_some(MomentKind::Glimpse)
    }
}

/// The tick that has just been played.
#[derive(Clone, Copy)]
struct Now<'a> {
    world: &'a World,
    level: f32,
}

impl Now<'_> {
    fn begin(self, kind: MomentKind, who: Option<MachineId>) -> Moment {
        let World { tick, player, .. } = self.world;
        Moment {
            kind,
            from: *tick,
            tick: *tick,
            until: *tick,
            tension: self.level,
            who,
            distance: None,
            at: player.at,
            locker: match player.whereabouts {
                Whereabouts::Locker(locker) => Some(locker),
                _ => None,
            },
            was_seized: false,
        }
    }

    fn raise_peak(self, moment: &mut Moment) {
        if self.level >= moment.tension + LEAST_GAIN {
            let Moment { tick, tension, at, locker, .. } = self.begin(moment.kind, moment.who);
            *moment =
                Moment { tick, tension, at, locker, until: moment.until.max(tick), ..*moment };
        }
    }

    /// In a room that is closed to her, her being near is no narrow escape.
    fn is_safe_from(self, who: MachineId) -> bool {
        let World { stage, player, .. } = self.world;
        let her = self.world.machines()[who].kind.into();
        let room = stage.space().room_at(player.at);
        room.is_some_and(|room| stage.level.rooms[room].closed_to.contains(&her))
    }

    fn distance_to(self, who: MachineId) -> f32 {
        self.world.distance_to(self.world.machines()[who].body.at)
    }
}

fn is_a_chase(moment: &Moment) -> bool {
    moment.kind == MomentKind::ChaseSurvived
}

/// She started for the player and stopped at once, as at the door of a safe room.
fn is_a_feint(moment: &Moment) -> bool {
    is_a_chase(moment) && !moment.was_seized && moment.until - moment.from < SHORTEST_CHASE
}

/// Whether she has come close without a chase.
fn is_a_pass(moment: &Moment) -> bool {
    matches!(moment.kind, MomentKind::NearMiss | MomentKind::FaceToFace)
}

/// What never happened counts as old.
fn is_older(happened: Option<Tick>, age: Tick, now: Tick) -> bool {
    happened.is_none_or(|tick| now - tick >= age)
}
