//! Machines come and go.

use crate::game::*;
use custodian_runtime::*;

fn destroy(game: &mut Game, name: &str) {
    game.tell(Fact::Condition { machine: game.id(name), condition: Condition::Destroyed });
}

#[test]
fn a_machine_that_joins_walks_her_route_and_hears() {
    let mut game = Game::of([]);
    let mut brief = guard("late", 2.0, 0.0);
    brief.route = vec![[12.0, 3.0], [2.0, 3.0]];
    game.run(300).tell(Fact::Joined(Box::new(brief))).run(150);
    assert!(game.status("late").pose.at[0] > 4.0);
    assert!(game.tell(Fact::Noise { at: [10.0, 1.0], range: 15.0 }).run(1).has("late", "sound"));
}

#[test]
fn a_newcomer_takes_a_destroyed_ones_place_but_not_her_id() {
    let mut game = Game::of([guard("first", 2.0, 0.0)]);
    let first = game.id("first");
    destroy(&mut game, "first");
    game.run(1).tell(Fact::Joined(Box::new(guard("second", 4.0, 0.0))));
    let second = game.id("second");
    assert!(second != first && second.index() == first.index());
    refuses(game.runtime.tell(Fact::Struck(first)), "was destroyed");
    refuses(game.runtime.machine(first), "was destroyed");
    assert_eq!(Vec::from_iter(game.runtime.machines().map(|it| it.name)), ["second"]);
}

#[test]
fn destruction_is_final() {
    let mut game = Game::of([guard("c1", 2.0, 0.0)]);
    destroy(&mut game, "c1");
    game.tell(Fact::Condition { machine: game.id("c1"), condition: Condition::Able });
    assert_eq!(game.run(1).status("c1").condition, Condition::Destroyed);
}

/// Each is destroyed at another point of a chase, a hold, a capture or a ring.
#[test]
fn spawning_without_end_needs_no_more_places_and_leaves_no_lock_behind() {
    let mut game = Game::of([]);
    for round in 0..60_u32 {
        game.tell(player(10.0));
        let names = Vec::from_iter((0..7).map(|number| format!("m{round}-{number}")));
        for (number, name) in (0_u8..).zip(&names) {
            let mut brief = guard(name, 8.0 - f32::from(number), 0.0);
            brief.kind = if number == 0 { MachineKind::Custodian } else { MachineKind::Bob };
            brief.maniple = Some(format!("wave-{round}"));
            game.tell(Fact::Joined(Box::new(brief)));
        }
        let ring = Action::Formation {
            shape: Shape::Circle,
            at: [4.0, 3.0],
            facing: None,
            maniple: None,
            storey: None,
        };
        game.tell(Fact::Script(ring));
        for _ in 0..round * 3 {
            game.run(1);
            game.tell(Fact::Struck(game.id(&names[0])));
        }
        for name in &names {
            destroy(&mut game, name);
        }
        game.run(round % 2);
    }
    assert!(game.commands.iter().any(|it| matches!(it, Command::Fade { .. })));
    assert!(game.runtime.inspect().machines.len() <= 21);
    assert!(game.runtime.inspect().maniples().count() <= 8);
    game.run(120);
    assert!(game.runtime.allows(Axis::Move) && game.runtime.fade() == 0.0);
    assert_eq!(game.runtime.formations().count(), 0);
}
