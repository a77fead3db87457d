//! Which edges can lead to which triangles, so that a search need not look into every dead end.
//!
//! A *bridge* is an edge that is the only way between two parts of the mesh. Triangles are ranked
//! in the order of a depth-first walk, which makes each of those parts a range of ranks.

use crate::triangulation::{Edge, Triangle};

const UNRANKED: u32 = u32::MAX;

/// It may wrap round, and so hold all but a range.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Ranks {
    first: u32,
    count: u32,
}

const ALL: Ranks = Ranks { first: 0, count: u32::MAX };
const NONE: Ranks = Ranks { first: 0, count: 0 };

#[derive(Clone, Debug)]
pub(crate) struct Bridges {
    /// By triangle.
    ranks: Vec<u32>,
    /// By triangle and side: what may lie that way.
    beyond: Vec<[Ranks; 3]>,
}

/// A triangle on the walk's present path.
struct Visit {
    triangle: usize,
    /// The side that the walk came in by.
    entry: Option<Edge>,
    next_side: usize,
    /// The least rank that it, or any triangle found from it, borders on by another way.
    lowest: u32,
}

impl Bridges {
    pub fn new(triangles: &[Triangle]) -> Self {
        let sides = |it: &Triangle| [0, 1, 2].map(|side| it.twin(side).map_or(NONE, |_| ALL));
        let mut bridges = Self {
            ranks: vec![UNRANKED; triangles.len()],
            beyond: triangles.iter().map(sides).collect(),
        };
        let mut ranked = 0;
        for root in 0..triangles.len() {
            if bridges.ranks[root] == UNRANKED {
                bridges.walk(triangles, root, &mut ranked);
            }
        }
        bridges
    }

    /// Tarjan's method, with a stack of its own, since a path may be as long as the mesh is large.
    fn walk(&mut self, triangles: &[Triangle], root: usize, ranked: &mut u32) {
        let mut path = vec![self.visit(root, None, ranked)];
        while let Some(here) = path.last_mut() {
            let (triangle, side) = (&triangles[here.triangle], here.next_side);
            here.next_side += 1;
            if side == 3 {
                let (entry, lowest) = (here.entry, here.lowest);
                path.pop();
                if let Some((before, entry)) = path.last_mut().zip(entry) {
                    before.lowest = before.lowest.min(lowest);
                    if lowest == self.ranks[entry.triangle()] {
                        self.mark(Edge::new(before.triangle, before.next_side - 1), entry, *ranked);
                    }
                }
            } else if let Some(twin) = triangle.twin(side)
                && here.entry != Some(Edge::new(here.triangle, side))
            {
                match self.ranks[twin.triangle()] {
                    UNRANKED => path.push(self.visit(twin.triangle(), Some(twin), ranked)),
                    rank => here.lowest = here.lowest.min(rank),
                }
            }
        }
    }

    fn visit(&mut self, triangle: usize, entry: Option<Edge>, ranked: &mut u32) -> Visit {
        self.ranks[triangle] = *ranked;
        *ranked += 1;
        Visit { triangle, entry, next_side: 0, lowest: self.ranks[triangle] }
    }

    /// The walk went over a bridge from `exit` to `entry`, and ranked all beyond it before `end`.
    fn mark(&mut self, exit: Edge, entry: Edge, end: u32) {
        let first = self.ranks[entry.triangle()];
        self.beyond[exit.triangle()][exit.side()] = Ranks { first, count: end - first };
        self.beyond[entry.triangle()][entry.side()] =
            Ranks { first: end, count: first.wrapping_sub(end) };
    }

    /// False if a path that leaves by `exit` could reach `goal` only by coming back.
    #[inline]
    pub fn may_lead(&self, exit: Edge, goal: usize) -> bool {
        let Ranks { first, count } = self.beyond[exit.triangle()][exit.side()];
        self.ranks[goal].wrapping_sub(first) < count
    }

    /// Whether the triangle is on no loop, so that a search can come to it by one way only.
    #[inline]
    pub fn is_off_loops(&self, triangle: usize) -> bool {
        !self.beyond[triangle].contains(&ALL)
    }
}
