//! The world: bodies, senses, referee, doors, zones and journal.
