//! The level editor, driven as the page drives it.

use crate::document::{Browser, in_editor};
use crate::support::{lines, rectangle, run_for, setup};
use custodian_document::Edit;
use custodian_edit::{BoardCopy, Command, Command::*, Control, Editor, List, Pointer, Tool};
use custodian_mind::Dice;
use custodian_model::{BotKind, Level, MarkerKind, OpeningKind, Setup, form, link};
use custodian_play::Playthrough;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

pub fn at(x: f64, y: f64) -> Pointer {
    Pointer { at: [x, y].into(), pixel: 0.04, ..Pointer::default() }
}

pub struct Desk(pub Editor);

impl Desk {
    pub fn new() -> Self {
        Self(Editor::new(Editor::read(&custodian_edit::starter().to_text()).unwrap()))
    }

    /// A corridor with two rooms on each side, and a door to each.
    pub fn five_rooms() -> Self {
        let mut desk = Self::new();
        desk.obey(Use(Tool::Room));
        for [x0, y0, x1, y1] in [[8, 0, 22, 6], [0, 6, 22, 9], [0, 9, 11, 16], [11, 9, 22, 16]] {
            desk.drag(at(x0.into(), y0.into()), at(x1.into(), y1.into()));
        }
        desk.obey(Use(Tool::Door));
        for (x, y) in [(4.0, 6.1), (18.0, 5.9), (3.0, 9.0), (19.0, 9.0), (11.1, 13.0)] {
            desk.click(at(x, y));
        }
        desk.obey(Use(Tool::Select));
        desk
    }

    /// A released revision, since tests count and measure its pieces.
    pub fn hospital() -> Self {
        Self(Editor::new(setup(json!({ "level": "hospital@1" }))))
    }

    /// Selects the pieces of a list that have these names, or with no name these ids.
    #[track_caller]
    pub fn select(&mut self, list: List, labels: &[&str]) {
        let pieces = BoardCopy::default().update(&self.0).changed;
        let wanted = pieces.iter().filter(|it| it.list == list && labels.contains(&&*it.label));
        let keys = Vec::from_iter(wanted.map(|piece| piece.key));
        assert_eq!(keys.len(), labels.len(), "{labels:?}");
        self.obey(Select(keys));
    }

    /// The level, as a file of it would open.
    pub fn setup(&self) -> Setup {
        Editor::read(&self.0.level().to_text()).unwrap()
    }

    /// The latest edit, as the page gives it to the document.
    pub fn as_edit(&self) -> Edit {
        Edit::Level(Box::new(self.level()), self.0.last_edit().clone())
    }

    /// The labels of the selected pieces.
    pub fn selected(&self) -> Vec<String> {
        let keys = self.0.marks(1.0).selection;
        let pieces = BoardCopy::default().update(&self.0).changed;
        pieces.into_iter().filter(|it| keys.contains(&it.key)).map(|it| it.label).collect()
    }

    /// As the page does it. Returns what goes to the clipboard.
    #[track_caller]
    pub fn cut(&mut self) -> String {
        let text = self.0.copy().unwrap();
        self.obey(Cut);
        text
    }

    #[track_caller]
    pub fn obey(&mut self, command: Command) -> Option<String> {
        self.0.obey(command).unwrap()
    }

    #[track_caller]
    pub fn drag(&mut self, from: Pointer, to: Pointer) {
        self.obey(Press(from));
        self.obey(Point(to));
        self.obey(Release(to));
    }

    #[track_caller]
    pub fn click(&mut self, pointer: Pointer) {
        self.drag(pointer, pointer);
    }

    #[track_caller]
    pub fn set(&mut self, field: &str, value: Value) {
        self.obey(Set(field.into(), value));
    }

    pub fn level(&self) -> Level {
        (**self.0.level()).clone()
    }

    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings().into_iter().map(|warning| warning.message).collect()
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn five_rooms_and_one_click_make_a_level_in_which_she_stalks_and_relocates() {
    let mut desk = Desk::five_rooms();
    assert!(desk.obey(SuggestMarkers).unwrap().contains("Custodian"));
    assert_eq!(desk.warnings(), [""; 0]);
    let level = desk.level();
    assert!(desk.obey(SuggestMarkers).unwrap().starts_with("No more markers"));
    assert_eq!(desk.level(), level);
    assert!(link::encode(&desk.setup(), link::DEFAULT_BASE).len() < 2000);
    let (mut chose, mut relocated) = (0, 0);
    for seed in 1..=4 {
        let mut setup = desk.setup();
        setup.scenario.seed = seed;
        let mut play = Playthrough::new(setup).unwrap();
        run_for(&mut play, 120.0);
        chose += usize::from(!lines(&play, "marker_chosen").is_empty());
        relocated += usize::from(!lines(&play, "relocated").is_empty());
    }
    assert!(
        chose == 4 && relocated >= 2,
        "markers chosen in {chose} runs, relocations in {relocated}"
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn markers_of_each_kind_are_suggested_where_the_geometry_has_one() {
    let corridor = json!([
        [0, 0],
        [9, 0],
        [9, -1.5],
        [10.6, -1.5],
        [10.6, 0],
        [24, 0],
        [24, 12],
        [21, 12],
        [21, 3],
        [0, 3]
    ]);
    let level = json!({
        "rooms": [{ "id": "hall", "polygon": corridor }, { "id": "ward", "polygon": rectangle(2.0, 3.0, 7.0, 8.0) },
            { "id": "vault", "polygon": rectangle(10.0, 3.0, 16.0, 8.0) }],
        "openings": [{ "id": "door", "from": [4, 3], "to": [5.4, 3] }],
        "player": { "at": [15, 1.5] }
    });
    let mut desk = Desk(Editor::new(setup(json!({ "level": level }))));
    desk.obey(SuggestMarkers);
    let markers = desk.level().markers;
    let has = |kind, [x, y]: [f64; 2], facing: Option<f64>| {
        let near = |at: [f64; 2]| (at[0] - x).abs() < 1.2 && (at[1] - y).abs() < 1.2;
        markers
            .iter()
            .any(|it| it.kind == kind && near(it.at) && facing.is_none_or(|f| f == it.facing))
    };
    assert!(has(MarkerKind::Door, [4.7, 4.1], Some(270.0)), "{markers:?}");
    assert!(has(MarkerKind::Alcove, [9.8, -0.8], Some(90.0)), "{markers:?}");
    assert!(has(MarkerKind::Sightline, [0.6, 1.5], Some(0.0)), "{markers:?}");
    assert!(has(MarkerKind::Corner, [21.0, 3.0], None), "{markers:?}");
    assert!(markers.iter().all(|it| !it.label().starts_with("vault")), "the vault is sealed");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_shared_wall_moves_as_one_with_its_doors_unless_it_is_moved_alone() {
    let mut desk = Desk::five_rooms();
    desk.click(at(5.0, 3.0));
    desk.drag(at(6.5, 6.0), at(6.4, 4.9));
    let level = desk.level();
    assert_eq!(level.rooms[0].polygon, [[0.0, 0.0], [8.0, 0.0], [8.0, 5.0], [0.0, 5.0]]);
    assert_eq!([level.rooms[1].polygon[2], level.rooms[2].polygon[0]], [[22.0, 5.0], [0.0, 5.0]]);
    assert_eq!([0, 1, 2].map(|door| level.openings[door].from[1]), [5.0, 5.0, 9.0]);
    assert_eq!(desk.warnings(), [""; 0]);
    desk.drag(at(8.0, 1.0), Pointer { alone: true, ..at(7.0, 1.0) });
    assert_eq!(
        [desk.level().rooms[0].polygon[1], desk.level().rooms[1].polygon[0]],
        [[7.0, 0.0], [8.0, 0.0]]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_room_drawn_partly_over_another_is_cut_back_and_one_within_it_is_not() {
    let mut desk = Desk::new();
    desk.obey(Use(Tool::Room));
    desk.drag(at(4.0, 2.0), at(12.0, 9.0));
    desk.drag(at(1.0, 1.0), at(3.0, 2.0));
    let mut rooms = desk.level().rooms;
    rooms[1].polygon.sort_by(|a, b| a.partial_cmp(b).unwrap());
    assert_eq!(
        rooms[1].polygon,
        [[4.0, 6.0], [4.0, 9.0], [8.0, 2.0], [8.0, 6.0], [12.0, 2.0], [12.0, 9.0]]
    );
    assert_eq!(rooms[2].polygon, [[1.0, 1.0], [3.0, 1.0], [3.0, 2.0], [1.0, 2.0]]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_room_is_moved_turned_and_copied_with_what_it_holds() {
    let mut desk = Desk::new();
    desk.obey(Use(Tool::Marker));
    desk.drag(at(6.1, 0.9), at(6.0, 4.0));
    desk.obey(Use(Tool::Select));
    desk.click(at(4.0, 4.0));
    desk.drag(at(4.0, 4.0), at(14.1, 4.1));
    desk.obey(Turn(90.0));
    let level = desk.level();
    assert_eq!(level.rooms[0].polygon, [[17.0, -1.0], [17.0, 7.0], [11.0, 7.0], [11.0, -1.0]]);
    assert_eq!((level.markers[0].at, level.markers[0].facing), ([16.0, 5.0], 180.0));
    assert_eq!(level.player.at, [14.0, 1.0]);
    let text = desk.0.copy().unwrap();
    desk.obey(Duplicate);
    assert_eq!(
        (desk.level().markers[1].id.as_str(), desk.level().markers[1].at),
        ("marker-2", [22.0, 5.0])
    );
    let mut other = Desk::new();
    other.obey(Point(at(30.0, 30.0)));
    other.obey(Paste(text));
    assert_eq!(
        (other.level().rooms[1].id.as_str(), other.level().markers[0].at),
        ("room-2", [32.0, 32.0])
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn an_opening_is_cut_where_the_wall_is_clicked_and_replaces_the_one_there() {
    let mut desk = Desk::new();
    desk.obey(Use(Tool::Door));
    desk.click(at(7.9, 0.2));
    let door = &desk.level().openings[0];
    assert_eq!((door.from, door.to), ([8.0, 0.0], [8.0, 1.5]));
    desk.obey(Use(Tool::Window));
    desk.click(at(8.0, 1.0));
    desk.drag(at(1.1, 6.0), at(4.9, 6.3));
    let level = desk.level();
    let found = Vec::from_iter(level.openings.iter().map(|it| (it.kind, it.from, it.to)));
    let window = OpeningKind::Window;
    assert_eq!(found, [(window, [8.0, 0.0], [8.0, 1.5]), (window, [1.0, 6.0], [5.0, 6.0])]);
    desk.obey(Press(at(4.0, 3.0)));
    assert!(desk.0.obey(Release(at(4.0, 3.0))).unwrap_err().contains("goes on a wall"));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_edit_that_would_break_the_level_is_refused_with_the_cause() {
    let mut desk = Desk::five_rooms();
    let (level, revision) = (desk.level(), desk.0.revision());
    desk.click(at(5.0, 3.0));
    desk.obey(Press(at(0.0, 0.0)));
    let refusals = [
        (Release(at(12.0, 3.0)), "crosses itself"),
        (Set("id".into(), json!("room-2")), "duplicate id `room-2`"),
        (Set("light".into(), json!(7)), "must be from 0 to 1"),
        (Set("x".into(), json!(5000)), "from the origin"),
        (Paste("hello".into()), "no part of a level"),
    ];
    for (command, cause) in refusals {
        let message = desk.0.obey(command).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    desk.obey(SelectAll);
    assert!(desk.0.obey(Delete).unwrap_err().contains("at least one room"));
    assert_eq!((desk.level(), desk.0.revision()), (level, revision));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_route_drawn_for_the_player_has_its_pauses_and_is_followed_until_it_is_deleted() {
    let mut desk = Desk::new();
    desk.obey(Use(Tool::PlayerRoute));
    for pointer in
        [at(1.0, 1.0), Pointer { extend: true, ..at(6.0, 1.0) }, at(6.0, 5.0), at(3.0, 3.0)]
    {
        desk.click(pointer);
    }
    desk.obey(Delete);
    desk.obey(Finish);
    desk.obey(Use(Tool::Select));
    desk.obey(DoubleClick(at(3.0, 1.0)));
    desk.set("id", json!("tour"));
    let level = desk.level();
    assert_eq!(level.routes[0].points, [[1.0, 1.0], [3.0, 1.0], [6.0, 1.0], [6.0, 5.0]]);
    assert_eq!(
        (level.routes[0].pauses.as_slice(), level.player.route.as_deref()),
        (&[0.0, 0.0, 3.0][..], Some("tour"))
    );
    let mut tab = Browser::default().tab_with(Desk::new().setup());
    let mut bot_after = |desk: &Desk| {
        tab.edit(desk.as_edit()).unwrap();
        tab.content().scenario().bot
    };
    assert_eq!(bot_after(&desk), Some(BotKind::Follower));
    desk.obey(Delete);
    assert_eq!((desk.level().player.route, bot_after(&desk)), (None, Some(BotKind::Explorer)));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_warning_leads_to_its_piece_and_a_marker_shows_what_it_sees() {
    let mut desk = Desk::five_rooms();
    desk.obey(Use(Tool::Marker));
    desk.drag(at(1.0, 7.5), at(5.0, 7.5));
    let reach = |points: &[[f32; 2]]| points.iter().map(|it| it[0]).fold(0.0, f32::max);
    let sight = desk.0.sight().unwrap();
    assert!((reach(&sight.cone) - 16.0).abs() < 0.1 && (reach(&sight.around) - 22.0).abs() < 0.1);
    assert!(sight.around.iter().all(|[_, y]| (5.99..=9.01).contains(y)), "the doors are shut");
    desk.click(at(30.0, 3.0));
    let warnings = desk.0.warnings();
    let stray = warnings.iter().find(|it| it.message.contains("marker-2")).unwrap();
    assert_eq!(
        (Vec::from_iter(stray.key), stray.at),
        (desk.0.marks(1.0).selection, Some([30.0, 3.0]))
    );
}

/// A new list needs a tool, and a key of a new form needs a control.
#[wasm_bindgen_test(unsupported = test)]
fn every_list_of_the_format_has_a_tool_and_every_key_can_be_set() {
    let mut desk = Desk::five_rooms();
    desk.obey(AddStorey(true));
    desk.obey(ShowStorey(0));
    for (i, tool) in Tool::ALL.iter().copied().enumerate() {
        desk.obey(Use(tool));
        desk.drag(at(2.0 * i as f64, 0.0), at(2.0 * i as f64 + 1.5, 1.0));
    }
    for command in [AddObjective, AddBeat, AddAction("activate".into())] {
        desk.obey(command);
    }
    let drawn = BoardCopy::default().update(&desk.0).changed;
    let mut pieces = Vec::from_iter(drawn.iter().map(|it| (it.list.name(), vec![it.key])));
    pieces.extend(desk.0.listed().iter().map(|it| (it.list.name(), vec![it.key])));
    pieces.push(("stakes", Vec::new()));
    // What a map gave is the importer's record, and is not for a designer to set.
    for list in form::LEVEL.keys().iter().filter(|list| list.name != "imported") {
        let mut fields = Vec::new();
        for (_, selection) in pieces.iter().filter(|(name, _)| *name == list.name) {
            desk.obey(Select(selection.clone()));
            fields.extend(desk.0.properties().all_fields().cloned());
        }
        if list.name == "storeys" {
            fields = desk.0.storeys().fields;
        }
        for key in list.form.keys() {
            let wanted = match key.name {
                "from" | "to" if list.name == "connectors" => key.name,
                "storeys" => "storeys/0",
                "at" | "from" | "to" | "points" | "polygon" => "x",
                "pauses" => "pause/0",
                "then" => "then/0",
                name => name,
            };
            assert!(fields.iter().any(|it| it.key == wanted), "{}: {}", list.name, key.name);
        }
    }
}

pub fn random_commands(dice: &mut Dice, editor: &Editor) -> Vec<Command> {
    let mut pick = |count: usize| (dice.unit() * count as f32) as usize;
    let mut pointer = || Pointer {
        extend: pick(6) == 0,
        free: pick(6) == 0,
        alone: pick(6) == 0,
        ..at(pick(240) as f64 / 10.0 - 1.0, pick(180) as f64 / 10.0 - 1.0)
    };
    let (a, b, c) = (pointer(), pointer(), pointer());
    let grips = editor.marks(a.pixel).grips;
    let grip = grips.get(pick(grips.len())).map_or(a, |(_, [x, y])| at(*x, *y));
    let tool = Use(Tool::ALL[pick(Tool::ALL.len())]);
    let properties = editor.properties();
    let fields = Vec::from_iter(properties.all_fields());
    let field = fields[pick(fields.len())];
    let value = match &field.control {
        Control::Text { .. } => json!(["", "west", "room-1", "<b>é, \"x\""][pick(4)]),
        Control::Number { .. } => json!(pick(12) as f64 / 3.0),
        Control::Tick { value } => json!(!value),
        Control::Choice { options, .. } => json!(options[pick(options.len())].value),
        Control::Several { options, .. } | Control::Ticks { options, .. } => {
            options.iter().filter(|_| pick(3) > 0).map(|it| json!(it.value)).collect()
        }
        Control::Spot { .. } => json!([pick(20), 0.5 * pick(30) as f64]),
        Control::Tuning { .. } => json!({ "sight.range": 1 + pick(20) }),
    };
    let listed = editor.listed();
    let above = pick(2) == 0;
    match pick(21) {
        0 | 1 => vec![tool, Press(a), Point(b), Release(b)],
        2 => {
            [a, b, c].into_iter().flat_map(|it| [Press(it), Release(it)]).chain([Finish]).collect()
        }
        3 => vec![Use(Tool::Select), Press(a), Release(a)],
        4 => vec![Use(Tool::Select), Press(a), Release(b)],
        5 | 6 => vec![Use(Tool::Select), Press(grip), Release(b)],
        7 => vec![Use(Tool::Select), DoubleClick(grip)],
        8 => vec![[Delete, Cut][pick(2)].clone()],
        9 => vec![[Duplicate, Paste(editor.copy().unwrap_or_default())][pick(2)].clone()],
        10 => vec![[Turn(15.0 * pick(24) as f64), Nudge([0.5, -0.05])][pick(2)].clone()],
        11 => vec![SelectNext(pick(2) == 0)],
        12 => vec![[AddBeat, AddObjective][pick(2)].clone()],
        13 => vec![Select(listed.get(pick(listed.len())).map(|it| it.key).into_iter().collect())],
        14 => match properties.sentence.as_ref().filter(|it| !it.addable.is_empty()) {
            Some(form) => vec![AddAction(form.addable[pick(form.addable.len())].value.clone())],
            None => vec![Reorder(pick(2) == 0)],
        },
        15 => vec![Pick(field.key.clone()), Press(a), Release(a)],
        16 => vec![ShowStorey(pick(3))],
        17 => vec![tool, Press(a), Release(a), ShowStorey(pick(3)), Press(b), Release(b), Finish],
        18 => {
            let raise = SetStorey("elevation".into(), json!(pick(9) as f64 - 4.0));
            let rename = SetStorey("id".into(), json!(["ground", "top", ""][pick(3)]));
            let all =
                [AddStorey(above), CopyStorey, MoveStorey(above), RemoveStorey, raise, rename];
            vec![all[pick(all.len())].clone()]
        }
        _ => vec![Set(field.key.clone(), value)],
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn random_edits_leave_a_level_that_saves_and_are_undone_and_redone_exactly() {
    for seed in 0..8 {
        let (mut desk, mut dice) = (Desk::five_rooms(), Dice::new(seed, "edits"));
        let mut levels = vec![desk.level()];
        let mut tab = in_editor(Browser::default().tab_with(desk.setup()));
        for _ in 0..90 {
            for command in random_commands(&mut dice, &desk.0) {
                let (revision, refused) = (desk.0.revision(), desk.0.obey(command).is_err());
                let changed = Some(&**desk.0.level()) != levels.last();
                assert_eq!(changed, desk.0.revision() != revision);
                assert!(!(changed && refused), "seed {seed}");
                if changed {
                    levels.push(desk.level());
                    tab.edit(desk.as_edit()).unwrap();
                }
            }
        }
        assert!(levels.len() > 25, "seed {seed} made only {} changes", levels.len());
        let saved = Editor::read(&tab.saved_text(&tab.status().place.id).unwrap()).unwrap();
        assert_eq!(Editor::read(&saved.level.to_text()).unwrap().level, saved.level, "seed {seed}");
        Playthrough::new(saved).unwrap();
        desk.obey(Cancel);
        for level in levels.iter().rev().skip(1) {
            tab.undo();
            desk.0.show(tab.content().level());
            assert_eq!(&desk.level(), level, "seed {seed}");
        }
        for level in &levels[1..] {
            tab.redo();
            desk.0.show(tab.content().level());
            assert_eq!(&desk.level(), level, "seed {seed}");
        }
    }
}
