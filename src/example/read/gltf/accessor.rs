//! Numbers out of a glTF's buffers. The library's own readers trust the file's counts and types.

use std::collections::BTreeMap;

use gltf::json::accessor::{ComponentType, GenericComponentType, IndexComponentType};
use gltf::json::buffer::View;
use gltf::json::validation::Checked::Valid;
use gltf::json::validation::USize64;
use gltf::json::{self, Index};

use super::document::Document;
use crate::grammar::Problem;

/// A list of `N` numbers at a time.
pub struct Accessor<'a, const N: usize> {
    pub count: usize,
    /// Without it, every number is 0.
    dense: Option<Rows<'a, N>>,
    /// The entries that differ from `dense`.
    sparse: BTreeMap<usize, [f64; N]>,
}

impl<'a, const N: usize> Accessor<'a, N> {
    pub fn new(document: &'a Document, index: Index<json::Accessor>) -> Result<Self, Problem> {
        let accessor = document.get("accessor", index)?;
        let wrong_type = || Problem::new(format!("accessor {index}"), "its type does not suit its use");
        let (Valid(GenericComponentType(kind)), Valid(shape)) = (accessor.component_type, accessor.type_)
        else {
            return Err(wrong_type());
        };
        if shape.multiplicity() != N {
            return Err(wrong_type());
        }
        let number = Number { kind, normalized: accessor.normalized && N > 1 };
        let offset = accessor.byte_offset.unwrap_or_default();
        let dense =
            accessor.buffer_view.map(|view| Rows::new(document, view, offset, accessor.count, number));

        let mut sparse = BTreeMap::new();
        if let Some(json::accessor::sparse::Sparse { count, indices, values, .. }) = &accessor.sparse {
            let Valid(IndexComponentType(kind)) = indices.component_type else { return Err(wrong_type()) };
            let whole = Number { kind, normalized: false };
            let places = Rows::<1>::new(document, indices.buffer_view, indices.byte_offset, *count, whole)?;
            let values = Rows::new(document, values.buffer_view, values.byte_offset, *count, number)?;
            sparse.extend((0..size(*count)).map(|row| (places.get(row)[0] as usize, values.get(row))));
        }
        Ok(Self { count: size(accessor.count), dense: dense.transpose()?, sparse })
    }

    pub fn get(&self, row: usize) -> Option<[f64; N]> {
        let dense = || self.dense.as_ref().map_or([0.0; N], |rows| rows.get(row));
        (row < self.count).then(|| self.sparse.get(&row).copied().unwrap_or_else(dense))
    }
}

/// Rows that are known to fit in their bytes.
struct Rows<'a, const N: usize> {
    bytes: &'a [u8],
    stride: usize,
    number: Number,
}

impl<'a, const N: usize> Rows<'a, N> {
    fn new(
        document: &'a Document,
        index: Index<View>,
        offset: USize64,
        count: USize64,
        number: Number,
    ) -> Result<Self, Problem> {
        let view = document.get("buffer view", index)?;
        let width = N * number.kind.size();
        let stride = view.byte_stride.map_or(width, |stride| stride.0.max(width));
        let needed =
            size(count).checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(width));
        let buffer = document.buffer(view.buffer)?;
        let bytes = buffer
            .get(size(view.byte_offset.unwrap_or_default())..)
            .and_then(|rest| rest.get(..size(view.byte_length))?.get(size(offset)..)?.get(..needed))
            .ok_or_else(|| {
                Problem::new(format!("buffer view {index}"), "its data is cut short; export it again")
            })?;
        Ok(Self { bytes, stride, number })
    }

    fn get(&self, row: usize) -> [f64; N] {
        std::array::from_fn(|column| {
            self.number.read(&self.bytes[row * self.stride + column * self.number.kind.size()..])
        })
    }
}

#[derive(Clone, Copy)]
struct Number {
    kind: ComponentType,
    /// Whether the largest integer stands for 1.
    normalized: bool,
}

impl Number {
    fn read(self, bytes: &[u8]) -> f64 {
        let (two, four) = (|| [bytes[0], bytes[1]], || [bytes[0], bytes[1], bytes[2], bytes[3]]);
        let (value, largest): (f64, f64) = match self.kind {
            ComponentType::I8 => ((bytes[0] as i8).into(), i8::MAX.into()),
            ComponentType::U8 => (bytes[0].into(), u8::MAX.into()),
            ComponentType::I16 => (i16::from_le_bytes(two()).into(), i16::MAX.into()),
            ComponentType::U16 => (u16::from_le_bytes(two()).into(), u16::MAX.into()),
            ComponentType::U32 => (u32::from_le_bytes(four()).into(), u32::MAX.into()),
            ComponentType::F32 => return f32::from_le_bytes(four()).into(),
        };
        if self.normalized { (value / largest).max(-1.0) } else { value }
    }
}

fn size(value: USize64) -> usize {
    value.0.try_into().unwrap_or(usize::MAX)
}
