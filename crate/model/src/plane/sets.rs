//! Disjoint sets, for finding which faces, or which coordinates, belong together.

/// Which things have been joined to which. They are numbered from 0.
pub struct Sets(Vec<usize>);

impl Sets {
    /// So many things, each in a set of its own.
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The member that names this one's set.
    pub fn find(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Merges two members' sets. The result keeps the name that `into`'s had.
    pub fn join(&mut self, member: usize, into: usize) {
        let joining = self.find(member);
        self.0[joining] = self.find(into);
    }
}
