use super::*;
use custodian_document::{Edit, Store, StoreFault, TuningEdit};
use custodian_model::{MachineId, Setting};
use custodian_play::explain::inspection::MarkerRow;
use glam::Vec2;

/// A browser whose storage is off.
struct NoStore;

impl Store for NoStore {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: &str) -> Result<(), StoreFault> {
        Err(StoreFault::Off)
    }

    fn remove(&self, _: &str) {}

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn now(&self) -> f64 {
        0.0
    }

    fn new_id(&self) -> String {
        "tab".into()
    }
}

fn hospital() -> Live {
    Live::new(Studio::start(Box::new(NoStore), Default::default(), None, None, true).unwrap())
}

fn tune(live: &mut Live, layers: Layers) {
    live.change(|studio| studio.edit(Edit::Tuning(TuningEdit::All(layers)))).unwrap();
}

#[test]
fn the_frame_rate_and_the_inspector_change_nothing_in_a_run() {
    let (mut watched, mut straight) = (hospital(), hospital());
    for frame in 0..600 {
        watched.advance([0.007, 0.016, 0.11][frame % 3]);
        watched.inspect(MachineId::new(0));
    }
    assert!(watched.play().tick().abs_diff(798) <= 1);
    straight.step(watched.play().tick());
    assert_eq!(watched.play().hash(), straight.play().hash());
}

#[test]
fn an_inspection_spread_over_frames_is_of_its_first_moment_and_lacks_only_the_detail_of_markers() {
    let mut live = hospital();
    live.seek(300);
    let mut whole = (*live.inspect(MachineId::new(0)).unwrap()).clone();
    live.begin_brief_inspection(Some(MachineId::new(0)));
    for _ in 0..4 {
        live.advance(0.5);
    }
    let sliced_inspection = live.brief_inspection(MachineId::new(0)).unwrap();
    for marker in &mut whole.markers {
        assert!(marker.gates.drain(..).count() > 0 && marker.terms.drain(..).count() > 0);
    }
    assert_eq!(format!("{sliced_inspection:?}"), format!("{whole:?}"));
    live.begin_brief_inspection(None);
    assert_ne!(
        format!("{:?}", live.brief_inspection(MachineId::new(0)).unwrap()),
        format!("{whole:?}")
    );
}

#[test]
fn a_slider_changes_the_gates_on_show_without_a_tick() {
    let mut live = hospital();
    let all_too_near = |live: &mut Live| {
        let too_near = |marker: &MarkerRow| marker.reasons.contains(&"too near the player");
        live.inspect(MachineId::new(0)).unwrap().markers.iter().all(too_near)
    };
    assert!(!all_too_near(&mut live));
    let mut layers = Layers::default();
    layers.shared.set("relocation.min_player_distance", Setting::Number(100.0)).unwrap();
    tune(&mut live, layers);
    assert!(all_too_near(&mut live));
    assert_eq!(live.play().tick(), 0);
}

#[test]
fn a_disposition_changes_one_machine_without_a_tick_and_outlasts_a_restart() {
    let mut live = hospital();
    let dispositions = |live: &Live| [0, 1].map(|who| live.machine(MachineId::new(who)).unwrap().1);
    let [first, _] = dispositions(&live);
    let sister = live.machine(MachineId::new(1)).unwrap().0;
    let hostile = live.layers().with_nature(sister, Disposition::Hostile);
    tune(&mut live, hostile);
    assert_eq!(dispositions(&live), [first, Disposition::Hostile]);
    live.change(Studio::restart).unwrap();
    assert_eq!(dispositions(&live), [first, Disposition::Hostile]);
}

#[test]
fn a_probe_outlasts_a_slider_but_not_its_moment_and_leaves_no_mark_on_the_run() {
    let (mut probed, mut plain, far) = (hospital(), hospital(), Vec2::new(50.0, 11.0));
    let mut layers = Layers::default();
    layers.shared.set("relocation.cooldown", Setting::Number(40.0)).unwrap();
    for live in [&mut probed, &mut plain] {
        live.seek(60);
    }
    probed.start_probe(MachineId::new(0));
    let probe = probed.change_probe().unwrap();
    probe.put(custodian_play::probe::Movable::Player, Some(far), None);
    probe.suppose(&|it| (it.evidence, it.timers_run) = (Some(custodian_mind::Source::Sight), true));
    tune(&mut probed, layers);
    assert_eq!(probed.world().player.at, far);
    assert_eq!(probed.probe().unwrap().wait(), 40.0);
    for live in [&mut probed, &mut plain] {
        live.step(60);
    }
    assert!(probed.probe().is_none());
    assert_eq!(probed.play().hash(), plain.play().hash());
    assert_eq!(
        probed.world().machines()[0].mind.believed(),
        plain.world().machines()[0].mind.believed()
    );
    probed.start_probe(MachineId::new(0));
    probed.seek(120);
    assert!(probed.probe().is_none());
}

#[test]
fn a_press_between_ticks_is_kept_for_the_next() {
    let mut live = hospital();
    live.hand_to(Driver::You);
    live.pad.update(Pad { throw: true, ..Pad::default() });
    live.pad.update(Pad::default());
    live.step(1);
    assert!(!live.world().player_can_throw());
}

#[test]
fn the_torch_is_switched_once_for_each_press_however_the_presses_fall_between_ticks() {
    let mut live = hospital();
    live.hand_to(Driver::You);
    for (presses, is_on) in [(1, true), (0, true), (2, true), (3, false)] {
        for _ in 0..presses {
            live.pad.update(Pad { torch: true, ..Pad::default() });
            live.pad.update(Pad::default());
        }
        live.step(3);
        assert_eq!(live.world().player.torch, is_on, "after {presses} presses");
    }
}
