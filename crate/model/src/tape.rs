//! What a person pressed, tick by tick, and the short text that a link holds it in.

use crate::{Gait, MAX_RECORDED_TICKS, Tick};
use serde::{Deserialize, Serialize};
use std::fmt::Write;

/// Tenths of a degree.
const FULL_TURN: i32 = 3600;

/// The controls on one tick, in whole numbers, so that they replay exactly.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Press {
    /// 127 is the gait's full speed.
    pub stick: [i8; 2],
    /// Tenths of a degree.
    pub facing: Option<u16>,
    pub gait: Gait,
    pub uses: bool,
    /// Switches the torch.
    pub torch: bool,
    /// Centimetres.
    pub throw: Option<[i32; 2]>,
}

impl Press {
    /// What goes on after its tick: a use, a throw and the torch's switch act once.
    fn held(self) -> Self {
        Self { uses: false, torch: false, throw: None, ..self }
    }
}

/// Each press that differs from the one held before it, in order of tick.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tape(Vec<(Tick, Press)>);

impl Tape {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn last_tick(&self) -> Tick {
        self.0.last().map_or(0, |(tick, _)| *tick)
    }

    pub fn at(&self, now: Tick) -> Press {
        match self.0[..self.count_through(now)].last() {
            Some(&(tick, press)) if tick == now => press,
            Some((_, press)) => press.held(),
            None => Press::default(),
        }
    }

    /// Replaces all from this tick on.
    pub fn set(&mut self, tick: Tick, press: Press) {
        self.cut(tick - 1);
        if press != self.at(tick) {
            self.0.push((tick, press));
        }
    }

    /// Forgets all after this tick.
    pub fn cut(&mut self, last: Tick) {
        self.0.truncate(self.count_through(last));
    }

    fn count_through(&self, last: Tick) -> usize {
        self.0.partition_point(|(tick, _)| *tick <= last)
    }
}

/// Times and turns are written as differences, which repeat, and so compress well.
impl From<Tape> for String {
    fn from(tape: Tape) -> String {
        let (mut text, mut pen) = (String::new(), Pen::default());
        for (tick, press) in tape.0 {
            pen.write(tick, press, &mut text).expect("writing to a string cannot fail");
        }
        text.trim_end().into()
    }
}

impl TryFrom<String> for Tape {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut pen = Pen::default();
        let entry = |(index, word): (usize, &str)| {
            pen.read(word).map(|()| (pen.tick, pen.press)).ok_or_else(|| {
                let shown: String = word.chars().take(24).collect();
                format!("entry {} of the recorded controls, `{shown}`, cannot be read", index + 1)
            })
        };
        text.split_whitespace().enumerate().map(entry).collect::<Result<_, _>>().map(Tape)
    }
}

/// The last entry that was read or written.
#[derive(Default)]
struct Pen {
    tick: Tick,
    press: Press,
    /// The last facing that was given.
    heading: i32,
}

impl Pen {
    fn write(&mut self, tick: Tick, press: Press, text: &mut String) -> std::fmt::Result {
        write!(text, "{}", tick - self.tick)?;
        if press.stick != self.press.stick {
            write!(text, "m{},{}", press.stick[0], press.stick[1])?;
        }
        match press.facing.map(i32::from) {
            _ if press.facing == self.press.facing => {}
            Some(facing) => {
                let turn = facing - std::mem::replace(&mut self.heading, facing);
                write!(text, "t{}", (turn + FULL_TURN / 2).rem_euclid(FULL_TURN) - FULL_TURN / 2)?;
            }
            None => text.push('n'),
        }
        match press.gait {
            _ if press.gait == self.press.gait => {}
            Gait::Crouch => text.push('c'),
            Gait::Walk => text.push('w'),
            Gait::Run => text.push('r'),
        }
        if let Some([x, y]) = press.throw {
            write!(text, "f{x},{y}")?;
        }
        if press.torch {
            text.push('l');
        }
        self.tick = tick;
        self.press = press;
        text.write_str(if press.uses { "u " } else { " " })
    }

    fn read(&mut self, word: &str) -> Option<()> {
        let mut numbers = word.split(char::is_alphabetic);
        let wait = numbers.next()?.parse().ok().filter(|wait| *wait > 0)?;
        self.tick = self.tick.checked_add(wait).filter(|tick| *tick <= MAX_RECORDED_TICKS)?;
        self.press = self.press.held();
        let letters = word.chars().filter(|letter| letter.is_alphabetic());
        letters.zip(numbers).try_for_each(|(letter, number)| self.read_part(letter, number))
    }

    fn read_part(&mut self, letter: char, number: &str) -> Option<()> {
        match (letter, number) {
            ('m', _) => self.press.stick = pair(number)?,
            ('f', _) => self.press.throw = Some(pair(number)?),
            ('t', _) => {
                self.heading =
                    (self.heading + i32::from(number.parse::<i16>().ok()?)).rem_euclid(FULL_TURN);
                self.press.facing = Some(self.heading as u16);
            }
            ('n', "") => self.press.facing = None,
            ('c', "") => self.press.gait = Gait::Crouch,
            ('w', "") => self.press.gait = Gait::Walk,
            ('r', "") => self.press.gait = Gait::Run,
            ('l', "") => self.press.torch = true,
            ('u', "") => self.press.uses = true,
            _ => return None,
        }
        Some(())
    }
}

fn pair<T: std::str::FromStr>(text: &str) -> Option<[T; 2]> {
    let (x, y) = text.split_once(',')?;
    Some([x.parse().ok()?, y.parse().ok()?])
}
