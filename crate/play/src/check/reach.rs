//! What cannot be walked to: sealed rooms, and markers, wake points and route points that are cut off.

use custodian_model::{self as model, Action, Findings, MarkerId, Scenario, counted};
use custodian_runtime::inspect::{Stage, point};
use custodian_space::{Access, DoorState, Islands, polygon};
use glam::Vec2;

/// To be on an island, a room needs this many square metres of it, or half of its own floor.
/// Less is only a doorstep, with furniture across the way in.
const FOOTHOLD: f32 = 2.0;

pub struct Reachability<'a> {
    stage: &'a Stage,
    /// As the plan shows them, but for locked ones that the script unlocks.
    doors: Vec<DoorState>,
    islands: Islands,
}

impl<'a> Reachability<'a> {
    pub fn new(stage: &'a Stage, scenario: &Scenario) -> Self {
        let mut doors = stage.floor.doors.clone();
        for step in &scenario.script {
            if let Action::Door { id, state } = &step.action
                && *state != model::DoorState::Locked
                && let Some(door) = stage.level.opening_id(id)
            {
                doors[door] = DoorState::Closed;
            }
        }
        let islands = stage.space().islands(Access { doors: &doors, loaded: &[] });
        Self { stage, doors, islands }
    }

    /// The island of a place, if it is on the mesh.
    pub fn island(&self, at: Vec2) -> Option<usize> {
        self.islands
            .at(self.stage.space(), self.stage.space().nearest(at, self.stage.space().radius())?)
    }

    /// The island that a body starts on. One that leans on a locked door can step back from it.
    pub fn start(&self, at: model::Point) -> Option<usize> {
        let (space, at) = (self.stage.space(), point(at));
        let steps = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        let stepped =
            steps.map(|step| space.throw_reach(at, at + step * 2.0 * space.radius(), &self.doors));
        stepped.into_iter().find_map(|at| self.islands.at(space, at))
    }

    pub fn check(&self, found: &mut Findings) {
        self.check_rooms(found);
        self.check_markers(found);
        self.check_wake_points(found);
        self.check_routes(found);
    }

    /// One warning for each group of rooms that is cut off from the largest.
    fn check_rooms(&self, found: &mut Findings) {
        let (level, footholds) = (&self.stage.level, self.footholds());
        let mut rooms_on = vec![0; self.islands.count];
        footholds.iter().flatten().for_each(|island| rooms_on[*island] += 1);
        let player = self.start(level.player.at);
        let main = (0..rooms_on.len()).max_by_key(|it| (rooms_on[*it], Some(*it) == player));
        let locked = self.locked_ways();
        for (i, (room, islands)) in level.rooms.iter().zip(&footholds).enumerate() {
            let fault = match islands.first() {
                None => "has no floor that a body fits on; enlarge it, or clear it".into(),
                Some(_) if main.is_some_and(|main| islands.contains(&main)) => continue,
                Some(&island) => match std::mem::take(&mut rooms_on[island]) {
                    0 => continue,
                    rooms => sealed(rooms - 1, locked[island]),
                },
            };
            found.warn(format!("rooms/{i}"), format!("`{}` {fault}", room.id));
        }
    }

    /// By room: the islands that it is on.
    fn footholds(&self) -> Vec<Vec<usize>> {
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
        let held = |shares: Vec<(usize, f32)>| {
            let largest = shares.iter().fold(0.0, |most, share| share.1.max(most));
            let enough = FOOTHOLD.min(largest / 2.0);
            shares.into_iter().filter(|share| share.1 >= enough).map(|share| share.0).collect()
        };
        shares.into_iter().map(held).collect()
    }

    /// By island: a locked door that leads from it to another.
    fn locked_ways(&self) -> Vec<Option<&str>> {
        let (stage, mut ways) = (self.stage, vec![None; self.islands.count]);
        for (door, from, to) in stage.floor.door_spans() {
            let step = (to - from).perp().normalize_or_zero() * 2.0 * stage.space().radius();
            if self.doors[door] == DoorState::Locked
                && let [Some(a), Some(b)] =
                    [step, -step].map(|it| self.island(from.midpoint(to) + it))
                && a != b
            {
                let id = Some(stage.level.openings[door].id.as_str());
                (ways[a], ways[b]) = (id, id);
            }
        }
        ways
    }

    fn check_markers(&self, found: &mut Findings) {
        let (level, floor) = (&self.stage.level, &self.stage.floor);
        let mut walked = vec![level.machines.is_empty(); self.islands.count];
        level.machines.iter().filter_map(|it| self.start(it.at)).for_each(|it| walked[it] = true);
        for (i, marker) in level.markers.iter().enumerate() {
            let reached = self.island(floor.markers[i].at).is_some_and(|island| walked[island]);
            if floor.marker_on_mesh(MarkerId::new(i)) && !reached {
                let message = format!("no machine can reach `{}`; {OPEN_A_WAY}", marker.id);
                found.warn(format!("markers/{i}/at"), message);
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
                let fault = format!("a player who wakes at `{}` cannot walk back", wake.id);
                found.warn(format!("wake_points/{i}/at"), format!("{fault}; {OPEN_A_WAY}"));
            }
        }
    }

    /// For each who walks a route, the first of its points that is cut off.
    fn check_routes(&self, found: &mut Findings) {
        let level = &self.stage.level;
        let mut check = |who: &str, at, id: &Option<String>| {
            let i = level.routes.iter().position(|route| Some(&route.id) == id.as_ref())?;
            let (route, start) = (&level.routes[i], self.start(at));
            let j = route.points.iter().position(|at| self.is_cut_off(*at, start))?;
            let fault = format!("{who} cannot reach {:?} on `{}`", route.points[j], route.id);
            found.warn(format!("routes/{i}/points/{j}"), format!("{fault}; {OPEN_A_WAY}"));
            Some(())
        };
        check("the player", level.player.at, &level.player.route);
        for machine in level.machines.iter().filter(|machine| machine.route.is_some()) {
            check(&format!("`{}`", machine.id), machine.at, &machine.route);
        }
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
