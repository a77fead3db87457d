//! The numbers in a file's buffers. No index, offset or count is trusted.

use super::file::{Accessor, File, item};
use crate::limits::MAX_ELEMENTS;
use std::borrow::Cow;

const BYTE: u32 = 5120;
const UNSIGNED_BYTE: u32 = 5121;
const SHORT: u32 = 5122;
const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;

pub struct Accessors<'a> {
    file: &'a File,
    buffers: &'a [Cow<'a, [u8]>],
    /// Counted against the limit, since many accessors may share a few bytes.
    elements: usize,
}

/// Where some elements are, and how their numbers are written.
struct Run {
    view: usize,
    offset: usize,
    count: usize,
    component: u32,
    normalized: bool,
}

impl<'a> Accessors<'a> {
    pub fn new(file: &'a File, buffers: &'a [Cow<'a, [u8]>]) -> Self {
        Self { file, buffers, elements: 0 }
    }

    /// The elements of an accessor, each of which must be `N` numbers.
    pub fn read<const N: usize>(&mut self, index: usize) -> Result<Vec<[f64; N]>, String> {
        let accessor = item(&self.file.accessors, index, "accessor").map_err(damaged)?;
        let patched = accessor.sparse.as_ref().map_or(0, |sparse| sparse.count);
        self.elements = self.elements.saturating_add(accessor.count).saturating_add(patched);
        if self.elements > MAX_ELEMENTS {
            return Err(format!("its meshes have more than {MAX_ELEMENTS} vertices and indices"));
        }
        self.elements_of(accessor).map_err(|cause| damaged(format!("at accessor {index}, {cause}")))
    }

    fn elements_of<const N: usize>(&self, accessor: &Accessor) -> Result<Vec<[f64; N]>, String> {
        let shape = if N == 1 { "SCALAR".into() } else { format!("VEC{N}") };
        if accessor.shape != shape {
            return Err(format!("the type should be {shape}"));
        }
        let Accessor { component_type: component, normalized, count, .. } = *accessor;
        let run = |view, offset, count| Run { view, offset, count, component, normalized };
        let mut elements = match accessor.buffer_view {
            Some(view) => self.run(&run(view, accessor.byte_offset, count))?,
            None => vec![[0.0; N]; count],
        };
        if let Some(sparse) = &accessor.sparse {
            let [places, values] = [&sparse.indices, &sparse.values]
                .map(|part| run(part.buffer_view, part.byte_offset, sparse.count));
            let places =
                Run { component: sparse.indices.component_type, normalized: false, ..places };
            for ([place], value) in self.run(&places)?.into_iter().zip(self.run(&values)?) {
                *elements.get_mut(place as usize).ok_or("a sparse index is out of range")? = value;
            }
        }
        if !elements.as_flattened().iter().all(|number| number.is_finite()) {
            return Err("a number is not finite".into());
        }
        Ok(elements)
    }

    fn run<const N: usize>(&self, run: &Run) -> Result<Vec<[f64; N]>, String> {
        let view = item(&self.file.buffer_views, run.view, "buffer view")?;
        let buffer = item(self.buffers, view.buffer, "buffer")?;
        let bytes = buffer.get(view.byte_offset..).and_then(|rest| rest.get(..view.byte_length));
        let bytes = bytes.ok_or("the data runs past the end of its buffer")?;
        let size = match run.component {
            BYTE | UNSIGNED_BYTE => 1,
            SHORT | UNSIGNED_SHORT => 2,
            UNSIGNED_INT | FLOAT => 4,
            other => return Err(format!("{other} is no type of number")),
        };
        let stride = view.byte_stride.unwrap_or(0).max(N * size);
        let element = |place: usize| {
            let start = place.checked_mul(stride)?.checked_add(run.offset)?;
            let own = bytes.get(start..)?.get(..N * size)?;
            Some(std::array::from_fn(|axis| number(&own[axis * size..][..size], run)))
        };
        let elements: Option<Vec<_>> = (0..run.count).map(element).collect();
        Ok(elements.ok_or("the data runs past the end of its buffer view")?)
    }
}

fn number(bytes: &[u8], run: &Run) -> f64 {
    let bits = bytes.iter().rev().fold(0, |bits, byte| bits << 8 | u32::from(*byte));
    let (value, most) = match run.component {
        FLOAT => return f32::from_bits(bits).into(),
        BYTE => (f64::from(bits as i8), f64::from(i8::MAX)),
        SHORT => (f64::from(bits as i16), f64::from(i16::MAX)),
        UNSIGNED_BYTE => (f64::from(bits), f64::from(u8::MAX)),
        UNSIGNED_SHORT => (f64::from(bits), f64::from(u16::MAX)),
        _ => (f64::from(bits), f64::from(u32::MAX)),
    };
    if run.normalized { (value / most).max(-1.0) } else { value }
}

pub fn damaged(cause: String) -> String {
    format!("the file is damaged: {cause}")
}
