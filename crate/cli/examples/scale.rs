//! What it costs to open N hospitals side by side: `cargo run --example scale -- N`.
//! It needs Linux, for the processor time and the peak of memory.

use custodian_model::{NoFiles, Source, laid_out, load, shipped};
use serde_json::Value;
use std::time::Duration;

const TRIES: usize = 5;

fn main() {
    let copies = std::env::args().nth(1).map_or(1, |it| it.parse().expect("N is a number"));
    let source = Source::new("tiled", &laid_out(&tiled(copies)));
    let loading = fastest(|| drop(load(source.clone(), &NoFiles).unwrap()));
    let checking = fastest(|| drop(custodian_play::open(source.clone(), &NoFiles).unwrap()));
    println!("{} kB: load {loading:.1?}, check {checking:.1?}", source.text().len() / 1000);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().filter(|line| line.starts_with("VmHWM")).for_each(|peak| println!("{peak}"));
}

fn fastest(work: impl Fn()) -> Duration {
    let timed = |_| {
        let start = processor_time();
        work();
        processor_time() - start
    };
    (0..TRIES).map(timed).min().unwrap_or_default()
}

fn processor_time() -> Duration {
    // The count is brought up to date when the thread stops running.
    std::thread::sleep(Duration::from_millis(1));
    let counts = std::fs::read_to_string("/proc/thread-self/schedstat").expect("this is Linux");
    Duration::from_nanos(counts.split(' ').next().and_then(|it| it.parse().ok()).unwrap_or(0))
}

fn tiled(copies: u32) -> Value {
    let hospital = shipped::level("hospital@1").expect("the hospital is shipped");
    let mut level: Value = serde_json::from_str(hospital.text()).expect("it is plain JSON");
    for list in level.as_object_mut().into_iter().flat_map(|it| it.values_mut()) {
        if let Value::Array(items) = list {
            let copy = |n| items.iter().map(move |item| copied("", item, n));
            *list = (0..copies).flat_map(copy).collect();
        }
    }
    level
}

/// The value at `key`, moved to the nth place and with its ids numbered.
fn copied(key: &str, value: &Value, n: u32) -> Value {
    match (key, value) {
        (_, Value::Object(fields)) => {
            fields.iter().map(|(key, it)| (key.clone(), copied(key, it, n))).collect()
        }
        ("at" | "from" | "to" | "polygon" | "points", Value::Array(pair))
            if pair[0].is_number() =>
        {
            let shift = [f64::from(n % 10) * 64.0, f64::from(n / 10) * 44.0];
            let moved = pair.iter().filter_map(Value::as_f64).zip(shift);
            moved.map(|(at, shift)| ((at + shift) * 1000.0).round() / 1000.0).collect()
        }
        (_, Value::Array(items)) => items.iter().map(|it| copied(key, it, n)).collect(),
        ("id" | "zone" | "zones" | "route" | "stations", Value::String(id)) => {
            format!("{id}-{n}").into()
        }
        _ => value.clone(),
    }
}
