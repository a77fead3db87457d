//! All that a machine decides, from what it perceived.
