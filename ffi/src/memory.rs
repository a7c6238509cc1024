//! Every read and write of the caller's memory. `name` is the parameter's, for messages.
//!
//! Each function is safe to call with a pointer that is null, or else valid as the header's preamble demands.

use std::ffi::CStr;

use libc::{c_char, size_t};

use crate::error::{GraftworkResult, Outcome, c_string};

fn check<T>(pointer: *const T, name: &str) -> Outcome {
    if pointer.is_null() {
        Err(GraftworkResult::NullPointer.because(format!("`{name}` is null")))
    } else if !pointer.is_aligned() {
        Err(GraftworkResult::BadArgument.because(format!("`{name}` is not aligned for its type")))
    } else {
        Ok(())
    }
}

/// An empty array may be null, as C# and `std::vector` make it.
pub unsafe fn read_slice<'a, T>(start: *const T, length: size_t, name: &str) -> Outcome<&'a [T]> {
    if length == 0 {
        return Ok(&[]);
    }
    check(start, name)?;
    if length > isize::MAX as usize / size_of::<T>() {
        return Err(GraftworkResult::BadArgument.because(format!("`{name}` cannot be {length} long")));
    }
    // SAFETY: not null, aligned and of a possible size; the caller vouches for the rest.
    Ok(unsafe { std::slice::from_raw_parts(start, length) })
}

/// Points or triangles. `length` counts their numbers.
pub unsafe fn read_triples<'a, T>(start: *const T, length: size_t, name: &str) -> Outcome<&'a [[T; 3]]> {
    // SAFETY: the same contract.
    match unsafe { read_slice(start, length, name) }?.as_chunks() {
        (triples, []) => Ok(triples),
        _ => {
            Err(GraftworkResult::BadArgument
                .because(format!("`{name}` is {length} long, not a multiple of 3")))
        }
    }
}

pub unsafe fn read<T: Copy>(source: *const T, name: &str) -> Outcome<T> {
    check(source, name)?;
    // SAFETY: not null and aligned; the caller vouches for the rest.
    Ok(unsafe { source.read() })
}

pub unsafe fn read_text<'a>(text: *const c_char, name: &str) -> Outcome<&'a str> {
    check(text, name)?;
    // SAFETY: not null; the caller vouches for the zero byte.
    let text = unsafe { CStr::from_ptr(text) }.to_str();
    text.map_err(|error| GraftworkResult::BadArgument.because(format!("`{name}` is not UTF-8: {error}")))
}

pub unsafe fn read_optional_text<'a>(text: *const c_char, name: &str) -> Outcome<Option<&'a str>> {
    // SAFETY: the same contract.
    (!text.is_null()).then(|| unsafe { read_text(text, name) }).transpose()
}

pub unsafe fn write<T: Copy>(target: *mut T, name: &str, value: T) -> Outcome {
    check(target, name)?;
    // SAFETY: not null and aligned. What is there may be uninitialised, and is not read.
    unsafe { target.write(value) };
    Ok(())
}

/// Gives the size of `items`, and a copy of them if there is room.
pub unsafe fn fill<T: Copy>(buffer: *mut T, capacity: size_t, count: *mut size_t, items: &[T]) -> Outcome {
    let only_asks_size = buffer.is_null() && capacity == 0;
    // An empty `std::vector` or C# array is such a buffer too, and is large enough for nothing.
    if !count.is_null() || (only_asks_size && !items.is_empty()) {
        // SAFETY: the same contract.
        unsafe { write(count, "count", items.len()) }?;
    }
    if only_asks_size {
        return Ok(());
    }
    check(buffer, "buffer")?;
    if capacity < items.len() {
        let message = format!("`buffer` holds {capacity} elements, and {} are needed", items.len());
        return Err(GraftworkResult::ShortBuffer.because(message));
    }
    // SAFETY: not null, aligned and large enough. `items` is the library's own memory, so they do not overlap.
    unsafe { buffer.copy_from_nonoverlapping(items.as_ptr(), items.len()) };
    Ok(())
}

pub unsafe fn fill_text(buffer: *mut c_char, capacity: size_t, count: *mut size_t, text: &str) -> Outcome {
    // SAFETY: the same contract, and `c_char` is a byte.
    unsafe { fill(buffer.cast(), capacity, count, c_string(text).as_bytes_with_nul()) }
}
