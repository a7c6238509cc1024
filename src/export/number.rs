//! Numbers as text. They are most of an OBJ or SVG file, and `write!` takes several times as long over them.

pub fn push_whole(out: &mut Vec<u8>, value: u32) {
    out.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
}

/// The fewest digits that read back the same, with no exponent.
pub fn push_float(out: &mut Vec<u8>, value: f32) {
    let mut buffer = zmij::Buffer::new();
    match buffer.format(value).as_bytes() {
        text if text.contains(&b'e') => out.extend_from_slice(value.to_string().as_bytes()),
        [text @ .., b'.', b'0'] | text => out.extend_from_slice(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_float_is_plain_decimal() {
        for value in [0.0, -0.0, 1.0, 100.0, -12.5, 0.1, 1234.56, 1e-7, -3e20, f32::MAX] {
            let mut out = Vec::new();
            push_float(&mut out, value);
            assert_eq!(String::from_utf8(out).unwrap(), value.to_string());
        }
    }
}
