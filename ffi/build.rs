//! Names the shared library, so that a program linked to it by path does not record that path.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let argument = match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux" | "android") => "-Wl,-soname,libgraftwork.so",
        Ok("macos" | "ios") => "-Wl,-install_name,@rpath/libgraftwork.dylib",
        _ => return,
    };
    println!("cargo::rustc-link-arg-cdylib={argument}");
}
