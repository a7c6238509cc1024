use graftwork::example::Example;

use super::{assert_refused, material, read, rings};

const CORNERS: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

fn obj(rest: &str) -> Result<Example, String> {
    read(&[("a.obj", format!("{CORNERS}{rest}").as_bytes())])
}

#[test]
fn a_keyhole_stays_one_ring_with_all_its_digits() {
    let more = "v 0.123456789012 0.1 0 1 0 0\nv 0.1 0.3 0\nv 0.3 0.1 0 # hole\n";
    let example =
        obj(&format!("{more}g yard\nl 1 2 3\nf 1/1/1 2//2 3/3 1 \\\n -3 -2 -1 -3\ng\nf 1 2 3")).unwrap();
    let [a, b, c, d] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.123456789012, 0.1, 0.0]];
    assert_eq!(rings(&example), [vec![a, b, c, a, d, [0.1, 0.3, 0.0], [0.3, 0.1, 0.0], d], vec![a, b, c]]);
}

#[test]
fn names_survive_a_missing_library_in_any_encoding() {
    let text = format!(
        "mtllib gone.mtl\n{CORNERS}f 1 2 3\nusemtl\t城 壁\nf 1 2 3\nusemtl unused\nusemtl a#1\nf 1 2 3\n"
    );
    let example = read(&[("a.obj", text.as_bytes())]).unwrap();
    assert_eq!(example.materials, [material("", None), material("a#1", None), material("城_壁", None)]);
    assert!(example.polygons.iter().map(|polygon| polygon.material).eq([0, 2, 1]));

    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [wide, windows.into_bytes(), text.replace('\n', "\r").into_bytes()] {
        assert_eq!(read(&[("a.obj", &bytes)]).unwrap(), example);
    }
}

#[test]
fn colours_come_from_libraries_beside_the_model() {
    let colors = |names: &str, library: &str, content: &str| {
        let text = format!("mtllib {names}\n{CORNERS}usemtl old brick\nf 1 2 3");
        read(&[("in/a.obj", text.as_bytes()), (library, content.as_bytes())])
    };
    let grey = "newmtl old brick\nKd 0.2\nd 0.6";
    for (names, library) in
        [("my b.mtl", "in/my b.mtl"), ("a.mtl b.mtl", "in/b.mtl"), (r"C:\x\b.mtl", "in/b.mtl")]
    {
        assert_eq!(
            colors(names, library, grey).unwrap().materials,
            [material("old_brick", Some([51, 51, 51, 153]))]
        );
    }
    let textured = format!("{grey}\nmap_Kd a.png");
    for (names, library, content) in
        [("../b.mtl", "b.mtl", grey), ("b.mtl", "in/b.mtl", ""), ("b.mtl", "in/b.mtl", &textured)]
    {
        assert_eq!(colors(names, library, content).unwrap().materials, [material("old_brick", None)]);
    }
    assert_refused(colors("b.mtl", "in/b.mtl", "newmtl a\nKd 0,5 0,5 0,5"), "b.mtl, line 2");
}

#[test]
fn faults_name_their_line() {
    assert_refused(obj("\nv 1,5 0 0\nf 1 2 3"), "line 5: \"1,5 0 0\"");
    assert_refused(obj("f 1 2 x"), "line 4: \"1 2 x\"");
    assert_refused(obj("f 1 2"), "line 4: a face needs 3");
    for corner in ["0", "4", "-4", "-5", "9223372036854775807", "-9223372036854775808", "/1"] {
        assert_refused(obj(&format!("f 1 2 3\nf 1 2 {corner}\nf 1 2 3")), "line 5");
    }
    assert_refused(obj("v nan 0 0\nf 1 2 4"), "finite");
    assert_refused(obj("l 1 2 3"), "no faces");
    assert_refused(obj(&"f 1 2 3\n".repeat(1_000_001)), "limit of 1000000");
}
