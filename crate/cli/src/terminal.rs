//! Standard output and standard error.

use custodian_model::escape_unprintable;
use std::io::{self, Write};

/// Prints a line on standard error. If nobody reads that, the command goes on to its usual status.
macro_rules! say {
    ($($message:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($message)*);
    }};
}

/// Standard output, on which no name or line from a file can drive a terminal. It writes controls
/// as JSON escapes, so that JSON keeps its meaning. Every command prints through it.
pub struct Inert<W>(pub W);

impl<W: Write> Write for Inert<W> {
    /// Formatting hands over whole characters, and this takes all that it is handed.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(escape_unprintable(&String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
