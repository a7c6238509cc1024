//! The committed header is the one that the source gives.

use std::path::Path;
use std::{env, fs};

#[test]
fn the_header_is_up_to_date() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let bindings = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs")).generate();
    let mut fresh = Vec::new();
    bindings.unwrap().write(&mut fresh);

    let path = root.join("../include/graftwork.h");
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().lines().eq(String::from_utf8(fresh).unwrap().lines()),
        "include/graftwork.h is stale: run `UPDATE_HEADER=1 cargo test -p graftwork-ffi --test header`"
    );
}
