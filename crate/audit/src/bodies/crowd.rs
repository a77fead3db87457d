//! Finds the bodies near one, among hundreds, by keeping them in order from left to right.

use glam::Vec2;

/// One body on one tick.
#[derive(Debug, Clone, Copy)]
pub(super) struct Member {
    /// Its place in the list of bodies.
    pub index: usize,
    pub at: Vec2,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Crowd {
    /// From left to right.
    members: Vec<Member>,
}

impl Crowd {
    /// Takes the places of `count` bodies, by index.
    pub fn update(&mut self, count: usize, place: impl Fn(usize) -> Vec2) {
        let members = &mut self.members;
        members.extend((members.len()..count).map(|index| Member { index, at: Vec2::ZERO }));
        // An insertion sort, since the order changes little in a tick.
        for mut rank in 0..members.len() {
            members[rank].at = place(members[rank].index);
            while rank > 0 && members[rank].at.x < members[rank - 1].at.x {
                members.swap(rank, rank - 1);
                rank -= 1;
            }
        }
    }

    /// Visits each pair of bodies whose centres are less than `reach` apart.
    pub fn visit_pairs(&self, reach: f32, mut visit: impl FnMut(Member, Member)) {
        for (rank, left) in self.members.iter().enumerate() {
            for right in &self.members[rank + 1..] {
                if right.at.x - left.at.x >= reach {
                    break;
                }
                if left.at.distance_squared(right.at) < reach * reach {
                    visit(*left, *right);
                }
            }
        }
    }

    /// The bodies within `reach` of a place.
    pub fn around(&self, at: Vec2, reach: f32) -> impl Iterator<Item = Member> {
        let first = self.members.partition_point(|member| member.at.x < at.x - reach);
        let abreast = self.members[first..].iter().take_while(move |it| it.at.x <= at.x + reach);
        abreast.copied().filter(move |member| member.at.distance(at) <= reach)
    }
}
