//! Ways to write a map, import it and look at the level.

use custodian_import::{Import, Map, Options, Refusal};
use custodian_model::plane::Bounds;
use custodian_model::{Level, NoFiles, OpeningKind, Point, Source};

pub fn read(text: &str, companions: &[(&str, &str)]) -> Map {
    let files: Vec<_> = companions
        .iter()
        .map(|(name, text)| (name.to_string(), text.as_bytes().to_vec()))
        .collect();
    Map::read("test", text.as_bytes(), None, &files).unwrap_or_else(|it| panic!("{}", it.problem))
}

/// The level must open as any file would.
pub fn import(map: &Map, options: &Options) -> Import {
    let import = map.import(options).unwrap();
    warnings(&import.level);
    import
}

pub fn warnings(level: &Level) -> String {
    let loaded = custodian_play::open(Source::new("imported", &level.to_text()), &NoFiles);
    let warnings = loaded.unwrap_or_else(|problems| panic!("{problems}")).warnings;
    warnings.iter().map(|it| it.message.clone() + "\n").collect()
}

/// With no companions and no options.
pub fn imported(text: &str) -> Import {
    import(&read(text, &[]), &Options::default())
}

pub fn level(text: &str) -> Level {
    imported(text).level
}

/// Why it asks which the walls are.
#[track_caller]
pub fn question(map: &Map) -> String {
    match map.import(&Options::default()) {
        Err(Refusal::WhichWalls(cause)) => cause,
        other => panic!("not asked: {other:?}"),
    }
}

#[track_caller]
pub fn assert_says(lines: &[String], words: &str) {
    assert!(lines.iter().any(|line| line.contains(words)), "no `{words}` in {lines:#?}");
}

pub fn walls(names: &[&str]) -> Options {
    Options { walls: names.iter().map(|name| name.to_string()).collect(), ..Options::default() }
}

/// Why a file makes no level.
pub fn refusal(text: &str, options: &Options) -> String {
    match Map::read("test", text.as_bytes(), None, &Vec::new()).map(|map| map.import(options)) {
        Err(unread) => unread.problem.to_string(),
        Ok(Err(Refusal::Because(cause) | Refusal::WhichWalls(cause))) => cause,
        Ok(other) => panic!("not refused: {other:?}"),
    }
}

/// Two rooms of 4 by 3 tiles, and a gap between them at (5, 2).
pub const TWO_ROOMS: &str = "
    ###########
    #....#....#
    #.........#
    #....#....#
    ###########";

/// The same two rooms, with no way between them.
pub fn sealed_rooms() -> String {
    TWO_ROOMS.replace("#.........#", "#....#....#")
}

/// The width, the height and the ids: 1 for `#`, 0 for `.`, and a digit for itself.
pub fn cells(picture: &str) -> (usize, usize, Vec<u32>) {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let ids = rows.concat().chars().map(|c| c.to_digit(10).unwrap_or((c == '#').into())).collect();
    (rows[0].len(), rows.len(), ids)
}

pub fn csv(ids: &[u32]) -> String {
    ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

pub fn layer(name: &str, picture: &str) -> String {
    let (width, height, ids) = cells(picture);
    let data = format!("<data encoding='csv'>\n{}\n</data>", csv(&ids));
    format!("<layer name='{name}' width='{width}' height='{height}'>{data}</layer>")
}

pub fn objects(name: &str, objects: &str) -> String {
    format!("<objectgroup name='{name}'>{objects}</objectgroup>")
}

/// A named point, at so many metres.
pub fn point(name: &str, [x, y]: Point) -> String {
    format!("<object name='{name}' x='{}' y='{}'/>", x * 10.0, y * 10.0)
}

pub fn property(name: &str, value: &str) -> String {
    format!("<properties><property name='{name}' value='{value}'/></properties>")
}

/// Its tiles are 10 pixels square.
pub fn tmx(width: usize, height: usize, content: &str) -> String {
    let size = format!("width='{width}' height='{height}' tilewidth='10' tileheight='10'");
    format!("<?xml version='1.0'?>\n<map orientation='orthogonal' {size}>\n{content}\n</map>")
}

pub fn two_rooms(more: &str) -> String {
    tmx(11, 5, &(layer("Walls", TWO_ROOMS) + more))
}

fn edges(ring: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    (0..ring.len()).map(|i| [ring[i], ring[(i + 1) % ring.len()]])
}

fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

pub fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    turn(a, b, c) * turn(a, b, d) < 0.0 && turn(c, d, a) * turn(c, d, b) < 0.0
}

fn contains(ring: &[Point], at: Point) -> bool {
    edges(ring).filter(|edge| cross(*edge, [at, [-3001.7, -1234.5]])).count() % 2 == 1
}

/// The top left and bottom right corners of the box around some points.
pub fn extent<'a>(points: impl IntoIterator<Item = &'a Point>) -> [Point; 2] {
    let bounds = Bounds::around(points.into_iter().map(|at| (*at).into())).unwrap();
    [bounds.min.into(), bounds.max.into()]
}

/// The box around all the rooms.
pub fn floor_extent(level: &Level) -> [Point; 2] {
    extent(level.rooms.iter().flat_map(|room| &room.polygon))
}

/// The player, the machines and the wake points.
pub fn cast(level: &Level) -> Vec<Point> {
    let machines = level.machines.iter().map(|it| it.at);
    machines.chain(level.wake_points.iter().map(|it| it.at)).chain([level.player.at]).collect()
}

pub fn is_floor(level: &Level, at: Point) -> bool {
    level.rooms.iter().any(|it| contains(&it.polygon, at))
        && !level.obstacles.iter().any(|it| contains(&it.polygon, at))
}

/// Whether a line meets a wall, an obstacle or a door. Other openings let it through.
pub fn is_blocked(level: &Level, line: [Point; 2]) -> bool {
    let share =
        |[c, d]: [Point; 2]| turn(c, d, line[0]) / (turn(c, d, line[0]) - turn(c, d, line[1]));
    let open =
        level.openings.iter().filter(|it| it.kind != OpeningKind::Door).map(|it| [it.from, it.to]);
    let gaps: Vec<f64> = open.filter(|it| cross(line, *it)).map(share).collect();
    let rooms = level.rooms.iter().flat_map(|it| edges(&it.polygon));
    let free = level.walls.iter().flat_map(|it| it.points.windows(2).map(|leg| [leg[0], leg[1]]));
    let mut met = rooms.chain(free).filter(|it| cross(line, *it)).map(share);
    met.any(|at| gaps.iter().all(|gap| (gap - at).abs() > 0.02))
        || level.obstacles.iter().flat_map(|it| edges(&it.polygon)).any(|it| cross(line, it))
}

/// The ends of each opening of a kind, in order.
pub fn spans(level: &Level, kind: OpeningKind) -> Vec<[Point; 2]> {
    let all = level.openings.iter().filter(|it| it.kind == kind);
    all.map(|it| if it.from < it.to { [it.from, it.to] } else { [it.to, it.from] }).collect()
}
