//! A command whose reader goes away, whose disk fills, or whose user presses Ctrl-C.

use crate::{STALK, custodian, path_of, root, scenario_file};
use serde_json::json;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_custodian"));
    command.args(arguments).current_dir(root()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[test]
fn with_nobody_to_read_its_messages_a_command_keeps_its_status() {
    for (arguments, status) in [
        (&["check", STALK][..], 0),
        (&["check", "absent.json"], 2),
        (&["run", STALK, "--set", "relocation.unseen_time=3"], 1),
        (&["import", "tests/docs/files/ward.tmx"], 0),
    ] {
        assert_ne!(custodian(arguments).2, "", "{arguments:?} has nothing to say");
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stderr(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments:?}");
    }
}

#[test]
fn a_run_stops_when_its_trace_is_no_longer_read() {
    // Only a run that goes on to its end can say that this has failed.
    let expect = json!([{ "never": { "event": "end" } }]);
    let more = json!({ "seconds": 120, "bot": "explorer", "expect": expect });
    let file = scenario_file("guard-post".into(), more);
    assert_eq!(custodian(&["run", path_of(&file), "--seconds", "1"]).0, 1);

    let mut child = command(&["run", path_of(&file), "--frames", "1"]).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with('{'), "{first}");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
mod unix {
    use super::*;
    use serde_json::Value;
    use std::collections::BTreeMap;
    use std::io::Read;
    use std::path::{Path, PathBuf};

    fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), std::fs::read(path).unwrap())).collect()
    }

    #[test]
    fn an_export_that_runs_out_of_room_leaves_the_earlier_files_whole() {
        let folder = tempfile::tempdir().unwrap();
        let to = folder.path().to_str().unwrap();
        assert_eq!(custodian(&["export", "laundry", "--to", to]).0, 0);
        let earlier = contents(folder.path());
        // In blocks of 512 bytes. The first files fit, and the largest does not.
        let blocks = (earlier.values().map(Vec::len).max().unwrap() - 512) / 512;
        let limited = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\"");
        let output = Command::new("sh")
            .env("POSIXLY_CORRECT", "1")
            .args(["-c", &limited, "sh", env!("CARGO_BIN_EXE_custodian")])
            .args(["export", "laundry", "--set", "sight.range=7", "--to", to])
            .output()
            .unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && errors.contains("cannot be written"),
            "{errors}"
        );
        assert!(contents(folder.path()) == earlier, "the folder has changed");
    }

    #[test]
    fn an_export_writes_through_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let game = folder.path().join("in-the-game.h");
        std::fs::write(&game, "earlier").unwrap();
        std::os::unix::fs::symlink(&game, folder.path().join("CustodianRows.h")).unwrap();
        custodian(&["export", "laundry", "--to", folder.path().to_str().unwrap()]);
        let structs = custodian(&["export", "laundry", "--as", "structs"]).1;
        assert_eq!(std::fs::read_to_string(game).unwrap(), structs);
    }

    /// What a command prints as JSON, after a Ctrl-C at its first warning.
    fn interrupted(arguments: &[&str]) -> Value {
        let mut child = command(arguments).spawn().unwrap();
        let mut errors = BufReader::new(child.stderr.take().unwrap());
        let mut said = String::new();
        errors.read_line(&mut said).unwrap();
        let signal = format!("kill -INT {}", child.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
        let output = child.wait_with_output().unwrap();
        errors.read_to_string(&mut said).unwrap();
        assert_eq!(output.status.code(), Some(130), "{said}");
        let found: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(said.contains(&format!("Stopped by Ctrl-C after {} of ", found["runs"])), "{said}");
        found
    }

    #[test]
    fn ctrl_c_gives_the_runs_so_far() {
        let flags = [STALK, "--seconds", "5", "--json", "--threads", "1", "--seeds"];
        let with = |name, seeds| [&[name], &flags[..], &[seeds]].concat();
        let so_far = interrupted(&with("batch", "20000"));
        let runs = so_far["runs"].to_string();
        let asked: Value = serde_json::from_str(&custodian(&with("batch", &runs)).1).unwrap();
        assert_eq!((&so_far["finished"], &asked["finished"]), (&json!(false), &json!(true)));
        assert_eq!(so_far["metrics"], asked["metrics"]);

        let so_far = interrupted(&with("audit", "20000"));
        assert_eq!(so_far["ticks"].as_u64(), so_far["runs"].as_u64().map(|runs| runs * 150));
    }
}
