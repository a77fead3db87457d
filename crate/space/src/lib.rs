//! Walkable mesh, routes, sight lines and sound travel from plain geometry.
