//! What cannot be walked to: sealed rooms, and markers, wake points and route points that are cut off.

use custodian_model::{self as model, Action, Findings, MarkerId, Scenario, counted};
use custodian_runtime::inspect::{Stage, point};
use custodian_space::{Access, DoorState, Islands, polygon};
use glam::Vec2;

/// To be on an island, a room needs this many square metres of it, or half of its own floor.
/// Less is only a doorstep, with furniture across the way in.
const LEAST_AREA: f32 = 2.0;

/// The floor divided into islands: parts within which a body can walk anywhere.
pub struct Reachability<'a> {
    stage: &'a Stage,
    /// As the plan shows them, but for locked ones that a key, a beat or the script unlocks.
    doors: Vec<DoorState>,
    islands: Islands,
}

impl<'a> Reachability<'a> {
    /// Finds the islands, with every zone loaded.
    pub fn new(stage: &'a Stage, scenario: &Scenario) -> Self {
        let mut doors = stage.floor.doors.clone();
        let level = &stage.level;
        let of_beats = level.beats.iter().flat_map(|beat| &beat.then);
        for action in scenario.script.iter().map(|step| &step.action).chain(of_beats) {
            unlock(action, level, &mut doors);
        }
        for (door, _) in level.openings.iter().enumerate().filter(|(_, it)| it.key.is_some()) {
            doors[door] = DoorState::Closed;
        }
        let islands = stage.space().islands(Access::through(&doors));
        Self { stage, doors, islands }
    }

    /// The island of a place, if it is on the mesh.
    pub fn island(&self, at: Vec2) -> Option<usize> {
        let space = self.stage.space();
        self.islands.at(space, space.nearest(at, space.radius())?)
    }

    /// The island that a body starts on. One that leans on a locked door can step back from it.
    pub fn start(&self, at: model::Point) -> Option<usize> {
        let space = self.stage.space();
        let at = point(at);
        let steps = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        let stepped =
            steps.map(|step| space.throw_reach(at, at + step * 2.0 * space.radius(), &self.doors));
        stepped.into_iter().find_map(|at| self.islands.at(space, at))
    }

    /// Warns of all that is cut off.
    pub fn check(&self, found: &mut Findings) {
        self.check_rooms(found);
        self.check_markers(found);
        self.check_wake_points(found);
        self.check_routes(found);
    }

    /// One warning for each group of rooms that is cut off from the largest.
    fn check_rooms(&self, found: &mut Findings) {
        let level = &self.stage.level;
        let islands_by_room = self.islands_by_room();
        let mut rooms_on = vec![0; self.islands.count];
        for &island in islands_by_room.iter().flatten() {
            rooms_on[island] += 1;
        }
        let player = self.start(level.player.at);
        let main = (0..rooms_on.len()).max_by_key(|it| (rooms_on[*it], Some(*it) == player));
        let locked = self.locked_doors();
        for (i, (room, islands)) in level.rooms.iter().zip(&islands_by_room).enumerate() {
            let problem = match islands.first() {
                None => "has no floor that a body fits on; enlarge it, or clear it".into(),
                Some(_) if main.is_some_and(|main| islands.contains(&main)) => continue,
                // Taking the count leaves 0, so only the island's first room is warned of.
                Some(&island) => match std::mem::take(&mut rooms_on[island]) {
                    0 => continue,
                    rooms => sealed(rooms - 1, locked[island]),
                },
            };
            found.warn(format!("rooms/{i}"), format!("`{}` {problem}", room.id));
        }
    }

    /// By room: the islands that it is on.
    fn islands_by_room(&self) -> Vec<Vec<usize>> {
        let space = self.stage.space();
        let mut shares = vec![Vec::<(usize, f32)>::new(); self.stage.level.rooms.len()];
        for (corners, island) in space.triangles().zip(&self.islands.by_triangle) {
            let middle = (corners[0] + corners[1] + corners[2]) / 3.0;
            let Some((room, island)) = space.room_at(middle).zip(*island) else { continue };
            let area = polygon::area(&corners);
            match shares[room].iter_mut().rfind(|share| share.0 == island) {
                Some(share) => share.1 += area,
                None => shares[room].push((island, area)),
            }
        }
        shares.iter().map(|shares| main_islands(shares)).collect()
    }

    /// By island: a locked door that leads from it to another.
    fn locked_doors(&self) -> Vec<Option<&str>> {
        let stage = self.stage;
        let mut ways = vec![None; self.islands.count];
        for (door, from, to) in stage.floor.door_spans() {
            let step = (to - from).perp().normalize_or_zero() * 2.0 * stage.space().radius();
            if self.doors[door] == DoorState::Locked
                && let [Some(a), Some(b)] =
                    [step, -step].map(|it| self.island(from.midpoint(to) + it))
                && a != b
            {
                let id = Some(stage.level.openings[door].id.as_str());
                ways[a] = id;
                ways[b] = id;
            }
        }
        ways
    }

    fn check_markers(&self, found: &mut Findings) {
        let level = &self.stage.level;
        let floor = &self.stage.floor;
        let mut walked = vec![level.machines.is_empty(); self.islands.count];
        for island in level.machines.iter().filter_map(|machine| self.start(machine.at)) {
            walked[island] = true;
        }
        for (id, marker) in MarkerId::enumerate(&level.markers) {
            let reached = self.island(floor.markers[id].at).is_some_and(|island| walked[island]);
            if floor.marker_on_mesh(id) && !reached {
                let message = format!("no machine can reach `{}`; {OPEN_A_WAY}", marker.id);
                found.warn(format!("markers/{}/at", id.index()), message);
            }
        }
    }

    fn is_cut_off(&self, at: model::Point, from: Option<usize>) -> bool {
        self.island(point(at)).zip(from).is_some_and(|(island, from)| island != from)
    }

    fn check_wake_points(&self, found: &mut Findings) {
        let player = self.start(self.stage.level.player.at);
        for (i, wake) in self.stage.level.wake_points.iter().enumerate() {
            if self.is_cut_off(wake.at, player) {
                let problem = format!("a player who wakes at `{}` cannot walk back", wake.id);
                found.warn(format!("wake_points/{i}/at"), format!("{problem}; {OPEN_A_WAY}"));
            }
        }
    }

    /// For each who walks a route, the first of its points that is cut off.
    fn check_routes(&self, found: &mut Findings) {
        let level = &self.stage.level;
        if let Some(route) = &level.player.route {
            self.check_route("the player", level.player.at, route, found);
        }
        for machine in &level.machines {
            if let Some(route) = &machine.route {
                self.check_route(&format!("`{}`", machine.id), machine.at, route, found);
            }
        }
    }

    fn check_route(&self, who: &str, start: model::Point, id: &str, found: &mut Findings) {
        let routes = &self.stage.level.routes;
        let Some(i) = routes.iter().position(|route| route.id == id) else { return };
        let points = &routes[i].points;
        let start = self.start(start);
        if let Some(j) = points.iter().position(|at| self.is_cut_off(*at, start)) {
            let problem = format!(
                "{who} cannot reach {:?} on `{id}`",
                self.stage.written.routes[i].points[j]
            );
            found.warn(format!("routes/{i}/points/{j}"), format!("{problem}; {OPEN_A_WAY}"));
        }
    }
}

/// Counts a door as unlocked if the action would leave it so.
pub(super) fn unlock(action: &Action, level: &model::Level, doors: &mut [DoorState]) {
    if let Action::Door { id, state } = action
        && *state != model::DoorState::Locked
        && let Some(door) = level.opening_id(id)
    {
        doors[door] = DoorState::Closed;
    }
}

const OPEN_A_WAY: &str = "move it, or open a way there";

fn sealed(others: usize, locked: Option<&str>) -> String {
    let with = match others {
        0 => String::new(),
        _ => format!(", with {} joined to it", counted(others, "room")),
    };
    let cure = match locked {
        Some(door) => format!("unlock `{door}`, or add another door"),
        None => "add a door or an archway, or clear the one that it has".into(),
    };
    format!("is sealed off from the rest of the level{with}; {cure}")
}

/// Given a room's area on each island, the islands that it counts as being on.
fn main_islands(shares: &[(usize, f32)]) -> Vec<usize> {
    let largest = shares.iter().fold(0.0, |most, (_, area)| area.max(most));
    let enough = LEAST_AREA.min(largest / 2.0);
    shares.iter().filter(|(_, area)| *area >= enough).map(|(island, _)| *island).collect()
}
