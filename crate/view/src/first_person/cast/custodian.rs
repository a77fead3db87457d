//! The Custodian: a matron, stretched. She is too tall for a door, her arms hang to her knees, her knees
//! bend backwards, and her head lies on one side under a winged cap that gives her away in silhouette.

use super::super::model::{Builder, Finish, Paint, Ring};
use super::pose::{Mood, Pose};
use crate::colour::{Colour, FRIEND};
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

const GOWN: Paint = Finish::Cloth.of(0x1d2224);
const FRIENDLY_GOWN: Paint = Finish::Cloth.of(0x5f8f82);
const APRON: Paint = Finish::Cloth.of(0x7f7b6e);
const CAP: Paint = Finish::Matt.of(0x24282a);
const MASK: Paint = Finish::Porcelain.of(0xe6e0d0);
const HAND: Paint = Finish::Porcelain.of(0xa8a294);
const IRON: Paint = Finish::Metal.of(0x26282a);
const CROSS: Paint = Finish::Matt.of(0x6e1414);
const VOID: Paint = Finish::Glowing.of(0x020202);
/// The length of each bone of an arm, in metres.
const BONE: f32 = 0.56;

/// The joints that the rest hangs from.
struct Spine {
    hips: Vec3,
    waist: Vec3,
    chest: Vec3,
    collar: Vec3,
    head: Vec3,
}

pub fn build(builder: &mut Builder, pose: &Pose) {
    let spine = spine(pose);
    let gown = if pose.mood == Mood::Friendly { FRIENDLY_GOWN } else { GOWN };
    body(builder, &spine, pose, gown);
    for side in [-1.0, 1.0] {
        leg(builder, &spine, pose, side);
        arm(builder, &spine, pose, side, gown);
    }
    let nod =
        if pose.mood == Mood::Dormant { 0.9 } else { 0.16 + 0.15 * pose.loom - 0.3 * pose.tell };
    let turned = Quat::from_rotation_z(pose.turn)
        * Quat::from_rotation_y(nod)
        * Quat::from_rotation_x(pose.tilt * (1.0 - pose.tell));
    let size = Vec3::splat(1.08);
    builder.within(
        Affine3A::from_scale_rotation_translation(size, turned, spine.head),
        |builder| {
            face(builder, pose);
            cap(builder);
        },
    );
}

fn spine(pose: &Pose) -> Spine {
    let slump = if pose.mood == Mood::Dormant { 0.6 } else { 0.0 };
    let bend = pose.stoop.max(slump).max(0.7 * pose.rush).max(pose.blow) * (1.0 - pose.tell);
    // She brings her face down as she strikes, or it would be over the top of the picture.
    let looms = pose.loom.max(0.6 * pose.wind_up.max(pose.blow));
    // She limps: her hips drop further on one side's step than on the other's.
    let dip = 0.035 * pose.stride.max(0.0) + 0.012 * pose.stride.abs();
    let joint = |upright: Vec3, bent: Vec3, looming: Vec3| {
        upright.lerp(bent, bend).lerp(looming, looms)
            + vec3(0.0, 0.015 * pose.lift, 0.03 * pose.tell - dip)
    };
    Spine {
        hips: joint(vec3(-0.04, 0.0, 1.28), vec3(-0.12, 0.0, 1.2), vec3(-0.2, 0.0, 1.25)),
        waist: joint(vec3(-0.03, -0.01, 1.5), vec3(-0.13, -0.01, 1.42), vec3(-0.18, 0.0, 1.5)),
        chest: joint(vec3(-0.04, -0.01, 1.8), vec3(-0.14, -0.01, 1.68), vec3(-0.08, 0.0, 1.8)),
        collar: joint(vec3(-0.01, 0.0, 1.99), vec3(-0.06, 0.0, 1.84), vec3(0.08, 0.0, 1.94)),
        head: joint(
            vec3(0.07, -0.02 * pose.tilt, 2.24),
            vec3(0.1, 0.02, 1.93),
            vec3(0.36, 0.0, 1.76),
        ),
    }
}

fn body(builder: &mut Builder, spine: &Spine, pose: &Pose, gown: Paint) {
    let Spine { hips, waist, chest, collar, head } = *spine;
    let hem = vec3(-0.02 - 0.05 * pose.rush, 0.02 * pose.stride, 0.5);
    let knees = hem.lerp(hips, 0.55);
    let rings = [
        Ring(hem, 0.2, 0.2),
        Ring(knees, 0.145, 0.165),
        Ring(hips, 0.1, 0.135),
        Ring(waist, 0.05, 0.06),
        Ring(chest, 0.1, 0.14),
        Ring(chest.lerp(collar, 0.75), 0.075, 0.19),
        Ring(collar, 0.03, 0.04),
    ];
    builder.tube(&rings, 10, gown);
    // The hem hangs in rags.
    for rag in 0..10 {
        let rim = |turn: f32| {
            hem + Vec2::from_angle((rag as f32 + turn) * std::f32::consts::TAU / 10.0).extend(0.0)
                * 0.2
        };
        let tip = rim(0.5) - Vec3::Z * [0.2, 0.07, 0.13, 0.26, 0.05][rag % 5];
        // It starts above the hem, which tilts as she walks.
        let tuck = Vec3::Z * 0.03;
        builder.face(&[rim(0.0) + tuck, rim(1.0) + tuck, tip], gown);
    }
    let front =
        |Ring(at, deep, _): Ring, half: f32| [-half, half].map(|y| at + vec3(deep + 0.006, y, 0.0));
    let lap = Ring(hem.lerp(knees, 0.3), 0.185, 0.0);
    let apron = [
        front(lap, 0.11),
        front(rings[1], 0.095),
        front(rings[2], 0.07),
        front(rings[3], 0.03),
        front(rings[4], 0.07),
    ];
    for pair in apron.windows(2) {
        builder.face(&[pair[0][0], pair[0][1], pair[1][1], pair[1][0]], APRON);
    }
    let badge = |y: f32, along: f32| {
        apron[3][0].midpoint(apron[3][1]).lerp(apron[4][0].midpoint(apron[4][1]), along)
            + vec3(0.004, y, 0.0)
    };
    for (half, low, high) in [(0.011, 0.6, 0.9), (0.04, 0.71, 0.79)] {
        builder.face(
            &[badge(-half, low), badge(half, low), badge(half, high), badge(-half, high)],
            CROSS,
        );
    }
    let nape = collar.lerp(head, 0.5) + vec3(-0.02, 0.02 * pose.tilt, 0.03);
    builder.tube(
        &[Ring::round(collar, 0.03), Ring::round(nape, 0.019), Ring::round(head, 0.022)],
        6,
        IRON,
    );
}

fn leg(builder: &mut Builder, spine: &Spine, pose: &Pose, side: f32) {
    let lifted = (pose.lift * side).max(0.0);
    let toe = vec3(0.03 + 0.27 * pose.stride * side, 0.07 * side, 0.16 * lifted);
    let hip = spine.hips + vec3(0.0, 0.06 * side, -0.2);
    let hock = vec3(0.4 * toe.x - 0.14, toe.y, 0.42 + 0.14 * lifted);
    let bones = [
        Ring::round(hip, 0.03),
        Ring::round(hock, 0.028),
        Ring::round(hock.lerp(toe, 0.3), 0.016),
        Ring::round(toe, 0.007),
    ];
    builder.tube(&bones, 5, IRON);
}

fn arm(builder: &mut Builder, spine: &Spine, pose: &Pose, side: f32, gown: Paint) {
    // One shoulder rides higher than the other.
    let shoulder = spine.chest.lerp(spine.collar, 0.75) + vec3(0.0, 0.19 * side, 0.035 * side);
    let wrist = wrist(shoulder, pose, side);
    let (along, span) = (wrist - shoulder).normalize_and_length();
    let out = vec3(-1.0, side * (0.25 + 1.5 * pose.reach()), 0.2)
        .reject_from_normalized(along)
        .normalize();
    let crook = (BONE * BONE - span * span / 4.0).max(0.0).sqrt();
    let elbow = shoulder.midpoint(wrist) + out * crook.min(0.14 + pose.reach());
    let point = shoulder + vec3(-0.02, 0.035 * side, 0.13);
    builder.tube(
        &[Ring::round(shoulder - Vec3::Z * 0.03, 0.048), Ring::round(point, 0.0)],
        6,
        gown,
    );
    builder.tube(
        &[
            Ring::round(shoulder, 0.04),
            Ring::round(shoulder.lerp(elbow, 0.8), 0.022),
            Ring::round(elbow, 0.032),
        ],
        6,
        gown,
    );
    builder.tube(&[Ring::round(elbow, 0.032), Ring::round(wrist, 0.016)], 6, gown);
    hand(builder, wrist, (wrist - elbow).normalize(), pose, side);
}

fn wrist(shoulder: Vec3, pose: &Pose, side: f32) -> Vec3 {
    let hanging = match pose.mood {
        Mood::Friendly => vec3(0.16, 0.04 * side, 1.3),
        _ => vec3(
            0.02 - (0.02 + 0.08 * pose.rush) * pose.stride * side,
            0.255 * side,
            shoulder.z - 1.08,
        ),
    };
    let spread = vec3(0.15, 0.85 * side, 1.5);
    let (raised, fallen) = match side > 0.0 {
        true => (vec3(0.05, 0.42, 2.2), vec3(0.85, -0.25, 1.2)),
        false => (vec3(0.42, -0.28, 1.5), vec3(-0.2, -0.5, 1.2)),
    };
    let cradling = vec3(0.38, 0.2 * side, 1.5);
    hanging
        .lerp(spread, pose.tell)
        .lerp(raised, pose.wind_up)
        .lerp(fallen, pose.blow)
        .lerp(cradling, pose.loom)
}

/// Four fingers, each as long as a forearm. They never keep quite still.
fn hand(builder: &mut Builder, wrist: Vec3, along: Vec3, pose: &Pose, side: f32) {
    let length = if pose.mood == Mood::Friendly { 0.13 } else { 0.34 };
    let fan = vec3(0.6, -0.8 * side, 0.0)
        .lerp(Vec3::Z, pose.reach())
        .reject_from_normalized(along)
        .normalize_or(Vec3::X);
    let curl = along.cross(fan) * side;
    for finger in 0..4 {
        let place = finger as f32 - 1.5;
        let twitch = if pose.mood == Mood::Dormant {
            0.0
        } else {
            (pose.seconds * 2.3 + finger as f32 * 1.9 + side).sin()
        };
        let splay = fan * place * (0.11 + 0.2 * pose.reach());
        let long = length * (1.0 - 0.1 * place.abs());
        let knuckle = wrist + (along + splay * 1.3) * long * 0.4;
        let tip = wrist + (along + splay + curl * 0.06 * twitch) * long;
        // Half pale and half black, so that they show against the dark and against the light.
        let knuckle = Ring::round(knuckle, 0.011);
        builder.tube(&[Ring::round(wrist, 0.014), knuckle], 4, HAND);
        builder.tube(&[knuckle, Ring::round(tip, 0.003)], 4, IRON);
    }
}

/// A doll's mask with nothing behind its eyes but two points of light, and a smile cut too wide.
fn face(builder: &mut Builder, pose: &Pose) {
    let skull = [
        (-0.15, 0.05, 0.0),
        (-0.135, 0.045, 0.025),
        (-0.08, 0.02, 0.058),
        (-0.01, 0.005, 0.075),
        (0.06, 0.0, 0.076),
        (0.11, 0.0, 0.052),
        (0.125, 0.0, 0.0),
    ];
    builder.tube(
        &skull.map(|(z, x, radius)| Ring(vec3(x, 0.0, z), radius * 1.08, radius)),
        12,
        MASK,
    );
    let pupil = match pose.mood {
        Mood::Dormant => None,
        Mood::Friendly => Some(FRIEND),
        Mood::Watchful => Some(Colour::hex(0xf2f6e8)),
        Mood::Hunting => Some(Colour::hex(0xff3020)),
    };
    for side in [-1.0, 1.0] {
        let socket = vec3(0.064, 0.033 * side, 0.018);
        builder.ball(socket, vec3(0.019, 0.024, 0.029 + 0.003 * side), VOID);
        if pose.mood != Mood::Friendly {
            let tear = [
                Ring::round(socket + vec3(0.01, 0.0, -0.02), 0.007),
                Ring::round(vec3(0.073, 0.036 * side, -0.055 + 0.012 * side), 0.001),
            ];
            builder.tube(&tear, 3, VOID);
        }
        if let Some(colour) = pupil {
            let at = socket + vec3(0.019, 0.0, 0.0);
            builder.ball(at, Vec3::splat(0.0045), Finish::Glowing.coloured(colour));
            builder.halo(at + Vec3::X * 0.012, 0.022 + 0.05 * pose.tell, colour);
        }
    }
    let gape = if pose.mood == Mood::Hunting { 0.012 + 0.02 * pose.reach() } else { 0.0055 };
    let width = if pose.mood == Mood::Friendly { 0.4 } else { 1.0 };
    let smile: [Ring; 7] = std::array::from_fn(|index| {
        let along = (index as f32 / 3.0 - 1.0) * width;
        let at = vec3(0.082 - 0.036 * along * along, 0.058 * along, -0.088 + 0.045 * along * along);
        Ring::round(at, gape * (1.05 - (along / width).abs()))
    });
    builder.tube(&smile, 4, VOID);
}

/// A hood, with two starched wings.
fn cap(builder: &mut Builder) {
    builder.ball(vec3(-0.03, 0.0, 0.015), vec3(0.088, 0.1, 0.14), CAP);
    for side in [-1.0, 1.0] {
        let at = |x: f32, y: f32, z: f32| vec3(x, y * side, z);
        let (brow, temple, back) =
            (at(0.085, 0.0, 0.095), at(0.035, 0.095, 0.06), at(-0.08, 0.05, 0.11));
        let (crown, tip) = (at(0.02, 0.0, 0.175), at(-0.02, 0.23, 0.165));
        builder.face(&[brow, temple, tip], CAP);
        builder.face(&[brow, tip, crown], CAP);
        builder.face(&[crown, tip, back], CAP);
        builder.face(&[temple, back, tip], CAP);
    }
}
