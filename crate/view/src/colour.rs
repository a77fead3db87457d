//! The palette. The plan keeps to quiet blue-greys, so that strong colour always means an overlay.

use custodian_mind::Alert;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Colour(pub [f32; 4]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0])
    }

    /// This much of its opacity.
    pub const fn faded(self, share: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, a * share])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + (other.0[i] - self.0[i]) * share))
    }

    pub fn bytes(self) -> [u8; 4] {
        let ([r, g, b, a], byte) = (self.0, |channel: f32| (channel * 255.0 + 0.5) as u8);
        [byte(r), byte(g), byte(b), byte(a)]
    }
}

pub const GROUND: Colour = Colour::hex(0x090c10);
pub const SHADOW: Colour = Colour::hex(0x020305);
pub const WHITE: Colour = Colour::hex(0xffffff);

/// What the dark makes of anything. `shader.frag` has it too.
pub const DARK_FLOOR: Colour = Colour::hex(0x0d1118);
pub const LIT_FLOOR: Colour = Colour::hex(0x2c3a43);
pub const CARPET: Colour = Colour::hex(0x39363f);
pub const WATER: Colour = Colour::hex(0x233d50);
pub const WALL: Colour = Colour::hex(0x667885);
pub const OUTER_WALL: Colour = Colour::hex(0x7b8d99);
pub const GLASS: Colour = Colour::hex(0x6db3cc);
pub const CURTAIN: Colour = Colour::hex(0x5d9a92);
pub const DOOR: Colour = Colour::hex(0xb9a27c);
pub const FURNITURE: Colour = Colour::hex(0x9db2c0);
pub const LEAVES: Colour = Colour::hex(0x62a07c);
pub const LOCKER: Colour = Colour::hex(0x5f9fba);
pub const ROOM_NAME: Colour = Colour::hex(0x96a8b5);

// The page's legend uses these too, in `web/styles/base.css`.
pub const PLAYER: Colour = Colour::hex(0x6cc7e6);
pub const MACHINE: Colour = Colour::hex(0xff4d5e);
pub const FRIEND: Colour = Colour::hex(0xa8e6cf);
pub const STEEL: Colour = Colour::hex(0x9aa9b4);
pub const RANK: Colour = Colour::hex(0xffab5c);
pub const SPARK: Colour = Colour::hex(0xa9b8ff);
pub const GOAL: Colour = Colour::hex(0xc8f169);
pub const CHOSEN: Colour = Colour::hex(0xffd166);
pub const VALID: Colour = Colour::hex(0x6fd6a4);
/// Not red, which is kept for danger.
pub const REJECTED: Colour = Colour::hex(0xd6c3a5);
pub const BELIEF: Colour = Colour::hex(0xb69cff);
pub const LAMP: Colour = Colour::hex(0xfff0b8);
pub const GHOST: Colour = Colour::hex(0xf4f1ff);
pub const SOUND: Colour = Colour::hex(0xdde5eb);

pub fn alert(alert: Alert) -> Colour {
    Colour::hex(match alert {
        Alert::Calm => 0xe8e2cf,
        Alert::Suspicious => 0xffe07a,
        Alert::Investigating => 0xffab5c,
        Alert::Searching => 0xff8ac2,
        Alert::Engaged => 0xff4d5e,
        Alert::Cooldown => 0xb9c2d9,
    })
}
