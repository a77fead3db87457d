//! One suite, run natively by `cargo test` and in a browser by `wasm-pack test`.

// On the page's own thread, a long run would leave the driver unanswered until it gave up.
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_dedicated_worker);

mod asylum;
mod audit;
mod bad_beats;
mod bad_files;
mod balance;
mod capture;
mod cheats;
mod crowd;
mod dials;
mod document;
mod earlier_defaults;
mod editor;
mod editor_asylum;
mod editor_beat_names;
mod editor_beats;
mod editor_keys;
mod editor_names;
mod editor_rooms;
mod editor_showing;
mod editor_storeys;
mod expectations;
mod fairness;
mod files;
mod follower;
mod formations;
mod game_told;
mod gates;
mod hospital;
mod inspector;
mod lessons;
mod links;
mod locks;
mod moments;
mod moves;
mod offers;
mod people;
#[cfg(not(target_arch = "wasm32"))]
mod plain_words;
mod player;
mod probe;
mod random_levels;
mod rewind;
mod saves;
mod scenarios;
#[cfg(not(target_arch = "wasm32"))]
mod sliders;
mod space;
mod space_plans;
mod space_sight;
mod space_sound;
mod space_walking;
mod speech;
mod storeys;
mod support;
mod tension;
mod tension_leaks;
mod tuning;
mod untidy_files;
mod warnings;
#[cfg(not(target_arch = "wasm32"))]
mod warrens;
mod what_if;
mod why;
