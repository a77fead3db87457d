//! What users write: levels, tuning, scenarios and links.
