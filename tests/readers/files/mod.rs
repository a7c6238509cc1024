mod gltf;
mod obj;
mod svg;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use graftwork::example::{Example, Material, Up};
use graftwork::export;
use graftwork::mesh::{Axes, Mesh};
use nalgebra::Vector3;

use crate::scenes::{area, town};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/readers").join(name)
}

/// Writes the files into a new folder, and reads the first.
fn read(files: &[(&str, &[u8])]) -> Result<Example, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    Example::from_file(folder.path().join(files[0].0)).map_err(|problem| problem.to_string())
}

#[track_caller]
fn assert_refused(result: Result<Example, String>, words: &str) {
    let message = result.unwrap_err();
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}

fn material(name: &str, color: Option<[u8; 4]>) -> Material {
    Material { name: name.into(), color: color.map(|color| color.map(|byte| f64::from(byte) / 255.0)) }
}

fn rings(example: &Example) -> Vec<Vec<[f64; 3]>> {
    example.polygons.iter().flat_map(|polygon| polygon.rings.clone()).collect()
}

/// The area and its first moments, for each material and way of facing. Triangulating changes none of them.
fn surface(example: &Example) -> BTreeMap<(usize, [i64; 3]), [f64; 4]> {
    let mut sums = BTreeMap::<_, [f64; 4]>::new();
    for polygon in &example.polygons {
        let ring = &polygon.rings[0];
        let facing = area(ring).normalize().map(|x| (x * 100.0).round() as i64).into();
        let sum = sums.entry((polygon.material, facing)).or_default();
        for pair in ring[1..].windows(2) {
            let triangle = [ring[0], pair[0], pair[1]];
            let centre = triangle.map(Vector3::from).iter().sum::<Vector3<f64>>() / 3.0;
            *sum = (centre.push(1.0) * area(&triangle).norm() + nalgebra::Vector4::from(*sum)).into();
        }
    }
    sums
}

#[test]
fn blenders_obj_and_glb_are_the_same_surface_and_materials() {
    let [obj, glb] = ["blockout.obj", "blockout.glb"].map(|name| Example::from_file(fixture(name)).unwrap());
    assert_eq!((obj.up, glb.up, obj.flat, glb.flat), (None, Some(Up::Y), false, false));
    let materials = [
        material("", None),
        material("Glass", Some([124, 188, 231, 77])),
        material("Grass", Some([89, 160, 63, 255])),
        material("Red_roof", Some([203, 80, 48, 255])),
        material("Stone", Some([188, 179, 170, 255])),
    ];
    assert_eq!(obj.materials, materials);
    assert_eq!(glb.materials, materials);
    assert_eq!((obj.polygons.len(), glb.polygons.len()), (32, 66));

    let (obj, glb) = (surface(&obj), surface(&glb));
    assert!(obj.keys().eq(glb.keys()));
    for (key, sums) in &obj {
        assert!(
            sums.iter().zip(glb[key]).all(|(a, b)| (a - b).abs() < 1e-3),
            "{key:?}: {sums:?}, {:?}",
            glb[key]
        );
    }
    // The mirrored wing faces outwards: its top is 2 high.
    let [_, moment, _, top] = glb[&(1, [0, 100, 0])];
    assert!((moment / top - 2.0).abs() < 1e-5);
}

#[test]
fn our_own_meshes_read_back_with_their_colours() {
    let scene = town(2);
    let folder = tempfile::tempdir().unwrap();
    let mesh = Mesh::new(&scene.grammar, &scene.snapshot).converted(Axes::Gltf.into());
    for name in ["town.OBJ", "town.Glb"] {
        export::save(folder.path().join(name), &scene.grammar, &scene.snapshot).unwrap();
        let example = Example::from_file(folder.path().join(name)).unwrap();
        let mut polygons = example.polygons.iter();
        for surface in &mesh.surfaces {
            let expected = material(&surface.name, Some(surface.color.map(|x| (x * 255.0).round() as u8)));
            for triangle in &surface.triangles {
                let polygon = polygons.next().unwrap();
                assert_eq!(example.materials[polygon.material], expected);
                let corners = polygon.rings[0].iter().map(|at| at.map(|x| x as f32));
                assert!(corners.eq(triangle.map(|corner| surface.positions[corner as usize])));
            }
        }
        assert_eq!(polygons.next(), None);
    }
}

#[test]
fn a_file_that_is_no_example_is_refused() {
    assert_refused(read(&[("a.fbx", b"")]), ".obj, .gltf, .glb or .svg");
    for name in ["a.obj", "a.gltf", "a.glb", "a.svg"] {
        assert_refused(read(&[(name, b"")]), "empty");
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.obj");
    assert!(Example::from_file(&path).unwrap_err().cause.contains("cannot be read"));
    fs::File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(Example::from_file(&path).unwrap_err().cause.contains("256 MiB"));
}

#[test]
fn damaged_files_are_refused_or_read_with_sound_numbers() {
    let samples = [
        ("a.obj", fs::read(fixture("blockout.obj")).unwrap()),
        ("a.glb", fs::read(fixture("blockout.glb")).unwrap()),
        ("a.svg", svg::ILLUSTRATOR.into()),
        ("a.svg", svg::FIGMA.into()),
        ("a.svg", svg::INKSCAPE.into()),
    ];
    for (name, bytes) in samples {
        for (turn, at) in (0..bytes.len()).step_by(1 + bytes.len() / 150).enumerate() {
            let mut changed = bytes.clone();
            changed[at] = b"09-e. \"/"[turn % 8];
            for damaged in [&bytes[..at], &changed] {
                match read(&[(name, damaged)]) {
                    Ok(example) => {
                        assert!(rings(&example).concat().as_flattened().iter().all(|x| x.is_finite()));
                        assert!(
                            example.polygons.iter().all(|polygon| polygon.material < example.materials.len())
                        );
                    }
                    Err(message) => assert!(message.len() < 300, "{message}"),
                }
            }
        }
    }
}
