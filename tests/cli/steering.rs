//! The flags that steer a run, and `--region`.

use serde_json::Value;

use crate::shell::Shell;

/// The x of each vertex but the ground's four.
fn xs(drawing: &Value) -> Vec<f64> {
    drawing["vertices"].as_array().unwrap()[4..]
        .iter()
        .map(|vertex| vertex["at"][0].as_f64().unwrap())
        .collect()
}

#[test]
fn volumes_come_from_flags_and_from_a_file_together() {
    let shell = Shell::new();
    shell.write("guide.json", "\u{feff}{ \"keep_out\": [{ \"box\": [80, 0, 100, 76] }] }\r\n");
    shell.succeeds("generate hamlet --edges 400 --guide guide.json --keep-out -5,-5,0,30,80,11 --within 0,0,90,76 -o a.json");
    let xs = xs(&shell.json("a.json"));
    assert!(xs.len() > 100 && xs.iter().all(|x| (30.0..80.0).contains(x)));
}

#[test]
fn a_picture_is_a_density_map_with_north_up() {
    let (shell, mut bytes) = (Shell::new(), Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, 2, 2);
    encoder.set_color(png::ColorType::GrayscaleAlpha);
    encoder.write_header().unwrap().write_image_data(&[255, 0, 200, 255, 0, 255, 0, 255]).unwrap();
    shell.write("map.png", bytes);
    shell.succeeds("generate hamlet --edges 300 --density map.png -o a.json");
    assert_eq!(
        shell.json("a.json")["run"]["guide"]["density"],
        serde_json::json!([[0.0, 200.0], [0.0, 0.0]])
    );
    assert!(xs(&shell.json("a.json")).iter().all(|&x| x > 45.0));
}

#[test]
fn a_region_is_erased_or_rerolled_and_the_rest_stays() {
    let shell = Shell::new();
    shell.succeeds("generate hamlet --want slate=1 --shapes 0.2 --weight fir*=2 --limit water*=1 -o a.json");
    shell.succeeds("generate --resume a.json --region 50,0,0,100,76,11 --seed 2 -o b.json");
    shell.succeeds("generate --resume a.json --region 50,0,100,76 --brush erase -o c.json");
    let [before, rerolled, erased] = ["a.json", "b.json", "c.json"].map(|name| {
        let (mut west, east): (Vec<_>, Vec<_>) = xs(&shell.json(name)).into_iter().partition(|&x| x < 50.0);
        west.sort_by(f64::total_cmp);
        (west, east)
    });
    assert!(before.0 == rerolled.0 && before.0 == erased.0 && before.1 != rerolled.1);
    assert!(erased.1.len() * 2 < before.1.len() && rerolled.1.len() * 2 > before.1.len());
    assert_eq!(shell.json("b.json")["run"]["guide"], shell.json("a.json")["run"]["guide"]);
}

#[test]
fn faulty_steering_is_refused() {
    let shell = Shell::new();
    for (code, flags, expected) in [
        (2, "--keep-out 1,2,3", "a box is six numbers"),
        (2, "--want slate", "expected a name and a number"),
        (2, "--region 0,0,5,5", "--resume"),
        (1, "--want slat=1", r#"did you mean "slate"?"#),
        (1, "--density huts.graft", "huts.graft: cannot read it as a .png"),
        (1, "--guide missing.json", "missing.json: cannot read it"),
        (1, "--keep-out -1,-1,999,999", "the guide: no starter fits under it"),
    ] {
        let message = shell.exits(code, &format!("generate hamlet {flags} -o a.json")).err;
        assert!(message.contains(expected), "{message}");
    }
    assert_eq!(shell.new_files(), Vec::<String>::new());
}

#[test]
fn flags_add_to_a_resumed_guide_and_only_a_file_replaces_it() {
    let shell = Shell::new();
    shell.write("none.json", "{}");
    shell.succeeds("generate hamlet --edges 300 --keep-out 0,0,50,76 -o a.json");
    shell.succeeds(
        "generate --resume a.json --region 0,0,100,76 --keep-out 0,0,50,76 --want slate=1 -o b.json",
    );
    shell.succeeds("generate --resume a.json --guide none.json -o c.json");
    let [before, added, cleared] =
        ["a.json", "b.json", "c.json"].map(|name| shell.json(name)["run"]["guide"].clone());
    assert!(added["keep_out"] == before["keep_out"] && added["faces"]["slate"] == 1.0 && cleared.is_null());
    assert!(xs(&shell.json("b.json")).iter().all(|&x| x > 50.0));
}
