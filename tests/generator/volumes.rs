//! Nothing enters a keep-out volume or leaves the stay-within ones. Triangles are tested, by clipping.

use graftwork::mesh::Mesh;
use graftwork::{Ending, Generator, Grammar, Guide, Rulebook, Settings, Snapshot};
use nalgebra::Vector3;
use rand_mt::Mt64;

use crate::variations::between;
use crate::{GARDENS, built_in, common, compile, guided, sources};

type Point = Vector3<f64>;

/// A convex outline that runs counter-clockwise, and its heights.
struct Block(Vec<[f64; 2]>, [f64; 2]);

impl Block {
    /// A turned rectangle: sometimes tiny, so that a shape could swallow it, and sometimes aloft.
    fn random(random: &mut Mt64, [x, y, z]: [f64; 3]) -> Self {
        let middle = [x, y].map(|side| side * between(random, 0.1, 0.9));
        let [long, wide] = [0.3, 0.1].map(|share| x * share * between(random, 0.1, 1.0).powi(2));
        let (sin, cos) = libm::sincos(between(random, 0.0, 3.0));
        let corners = [(-long, -wide), (long, -wide), (long, wide), (-long, wide)];
        let outline = corners.map(|(u, v)| [middle[0] + u * cos - v * sin, middle[1] + u * sin + v * cos]);
        let bottom = z * between(random, -0.3, 0.3).max(0.0);
        Self(outline.into(), [bottom, bottom + z * between(random, 0.02, 0.5)])
    }

    fn json(&self) -> String {
        format!(r#"{{ "outline": {:?}, "z": {:?} }}"#, self.0, self.1)
    }

    /// Whether any of a convex polygon or a segment is inside.
    fn meets(&self, polygon: &[Point], dims: u8) -> bool {
        let sides = self.0.iter().zip(self.0.iter().cycle().skip(1));
        let mut planes: Vec<_> = sides
            .map(|(a, b)| (Point::new(a[1] - b[1], b[0] - a[0], 0.0), Point::new(a[0], a[1], 0.0)))
            .collect();
        if dims == 3 {
            planes.extend([(Point::z(), Point::z() * self.1[0]), (-Point::z(), Point::z() * self.1[1])]);
        }
        let clip = |polygon: Vec<Point>, (normal, origin): (Point, Point)| {
            let mut kept = Vec::new();
            for (a, b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
                let [from, to] = [a, b].map(|end| normal.dot(&(end - origin)));
                kept.extend((from >= 0.0).then_some(*a));
                kept.extend((from * to < 0.0).then(|| a.lerp(b, from / (from - to))));
            }
            kept
        };
        !planes.into_iter().fold(polygon.to_vec(), clip).is_empty()
    }
}

fn is_ground(grammar: &Grammar, face: usize) -> bool {
    let mut rims =
        grammar.grounds.iter().flat_map(|ground| &ground.edges).map(|rim| &grammar.edges[rim.kind]);
    rims.any(|rim| rim.left.or(rim.right) == Some(face))
}

/// Its edges and its triangles, but for those of the ground.
fn geometry(grammar: &Grammar, drawing: &Snapshot) -> Vec<Vec<Point>> {
    let inner = drawing.edges.iter().filter(|edge| {
        let kind = &grammar.edges[edge.kind as usize];
        kind.left.is_some() && kind.right.is_some()
    });
    let mut parts: Vec<Vec<Point>> = inner
        .map(|edge| [edge.from, edge.to].map(|end| drawing.vertices[end as usize].at.into()).into())
        .collect();
    for surface in Mesh::new(grammar, drawing).surfaces {
        let built = surface
            .triangles
            .iter()
            .zip(&surface.source_faces)
            .filter(|(_, face)| !is_ground(grammar, drawing.faces[**face as usize].kind as usize));
        parts.extend(built.map(|(triangle, _)| {
            triangle.map(|corner| surface.positions[corner as usize].map(f64::from).into()).into()
        }));
    }
    parts
}

/// How many solids a point is in: the faces that a ray up from it leaves by, less those that it enters by.
fn depth(point: Point, parts: &[Vec<Point>]) -> i32 {
    let crossing = |triangle: &Vec<Point>| {
        let [a, b, c] = triangle[..] else { return 0 };
        let normal = (b - a).cross(&(c - a));
        let is_under = [(a, b), (b, c), (c, a)]
            .iter()
            .all(|(from, to)| (to - from).cross(&(point - from)).z * normal.z > 0.0);
        if is_under && normal.dot(&(a - point)) * normal.z > 0.0 { normal.z.signum() as i32 } else { 0 }
    };
    parts.iter().map(crossing).sum()
}

fn small(rulebook: &Rulebook, seed: u64) -> Settings {
    let [x, y, z] = rulebook.grammar().defaults.size;
    Settings { seed, size: Some([x * 0.7, y * 0.7, z]), edges: Some(400), steps: Some(150) }
}

fn rounds() -> u64 {
    std::env::var("ROUNDS").map_or(2, |rounds| rounds.parse().unwrap())
}

#[test]
fn no_geometry_enters_a_keep_out_volume_and_drawings_stay_valid() {
    for (name, source) in sources() {
        let (rulebook, mut steps) = (compile(source), 0);
        for seed in 0..rounds() {
            let (grammar, settings, random) =
                (rulebook.grammar(), small(&rulebook, seed), &mut Mt64::new(seed));
            let blocks: Vec<_> = (0..6).map(|_| Block::random(random, settings.size.unwrap())).collect();
            let list: Vec<_> = blocks.iter().map(Block::json).collect();
            let mut run = guided(&rulebook, settings, &format!(r#"{{ "keep_out": [{}] }}"#, list.join(",")));
            while run.step().is_some() {
                steps += 1;
                if steps % 10 != 0 {
                    continue;
                }
                let (drawing, at) =
                    (run.snapshot(), format!("{name}, seed {seed}, step {}", run.stats().steps));
                let parts = geometry(grammar, &drawing);
                for block in &blocks {
                    assert!(!parts.iter().any(|part| block.meets(part, grammar.dims)), "{at}");
                    let corner = Point::new(block.0[0][0], block.0[0][1], block.1[1]);
                    assert!(
                        corner.z <= grammar.defaults.ground_level
                            || grammar.dims == 2
                            || depth(corner, &parts) <= 0,
                        "{at}"
                    );
                }
                assert_eq!(common::oracle::faults(grammar, &drawing), Vec::<String>::new(), "{at}");
            }
        }
        assert!(steps > 20 * rounds(), "{name} took only {steps} steps");
    }
}

#[test]
fn everything_stays_within_an_l_whether_it_is_one_outline_or_two_boxes() {
    for (name, source) in sources() {
        let rulebook = compile(source);
        let [x, y, z] = rulebook.grammar().defaults.size;
        let (u, v) = (x * 0.6, y * 0.6);
        let outline =
            format!(r#"{{ "outline": {:?} }}"#, [[0., 0.], [x, 0.], [x, v], [u, v], [u, y], [0., y]]);
        let boxes = format!(r#"{{ "box": {:?} }}, {{ "box": {:?} }}"#, [0., 0., x, v], [0., v, u, y]);
        let corner = Block(
            vec![[u + 1e-4, v + 1e-4], [x * 2., v + 1e-4], [x * 2., y * 2.], [u + 1e-4, y * 2.]],
            [-z, z * 2.],
        );
        for volumes in [outline, boxes] {
            let mut run = guided(
                &rulebook,
                Settings { edges: Some(400), ..Settings::default() },
                &format!(r#"{{ "within": [{volumes}] }}"#),
            );
            run.run();
            let parts = geometry(rulebook.grammar(), &run.snapshot());
            assert!(run.edge_count() > 100 && !parts.iter().any(|part| corner.meets(part, 2)), "{name}");
        }
    }
}

#[test]
fn a_small_plot_in_a_vast_volume_is_still_built_on() {
    let settings = Settings { size: Some([5000.0, 5000.0, 11.0]), edges: Some(300), ..Settings::default() };
    let mut run = guided(
        &built_in("hamlet"),
        settings,
        r#"{ "within": [{ "box": [4000, 100, 4060, 150] }, { "box": [6000, 0, 90000, 90000] }] }"#,
    );
    assert_eq!(run.run(), Ending::Target);
}

#[test]
fn a_saved_run_keeps_its_guide() {
    let (rulebook, guide) = (
        compile(GARDENS),
        r#"{ "keep_out": [{ "box": [5, 5, 15, 15] }], "density": [[1, 3]], "shapes": -0.5 }"#,
    );
    let settings = Settings { steps: Some(200), ..Settings::default() };
    let (mut whole, mut half) = (guided(&rulebook, settings, guide), guided(&rulebook, settings, guide));
    (0..80).for_each(|_| _ = half.step());
    let saved = graftwork::SavedRun::from_bytes(&half.save()).unwrap();
    let mut resumed = Generator::resume(&rulebook, &saved, &saved.settings()).unwrap();
    assert_eq!((whole.run(), whole.save()), (resumed.run(), resumed.save()));
}

#[test]
fn a_grammar_carries_its_own_guide_through_a_file() {
    let mut grammar = crate::read(GARDENS);
    grammar.guide =
        Guide::from_bytes(br#"{ "keep_out": [{ "box": [-1, -1, 999, 999] }], "limits": { "pond": 3.0 } }"#)
            .unwrap();
    assert_eq!(crate::read(&grammar.to_graft()), grammar);
    let run = crate::finished(&Rulebook::compile(grammar).unwrap(), Settings::default());
    assert!(run.shortfall().unwrap().to_string().starts_with("the guide: no starter fits under it"));
}

#[test]
fn a_faulty_guide_is_refused_and_changes_nothing() {
    let mut run = guided(&built_in("hamlet"), Settings::default(), r#"{ "shapes": 1 }"#);
    for (guide, expected) in [
        (r#"{ "keepout": [] }"#, r#"unknown key "keepout"; did you mean "keep_out"?"#),
        (r#"{ "within": [{ "box": [1, 2, 3] }] }"#, "a box is six numbers"),
        (r#"{ "within": [{ "z": [1, 2] }] }"#, r#"a volume has a "box", or else an "outline""#),
        (r#"{ "keep_out": [{ "box": [1, 2, 1, 5] }] }"#, "keep-out volume 1: it has no area"),
        (r#"{ "within": [{ "outline": [] }] }"#, "stay-within volume 1: it has no area"),
        (r#"{ "density": [[1, 2], [1]] }"#, "density: row 2 has 1 numbers, but row 1 has 2"),
        (r#"{ "density": [[0, 0]] }"#, "density: it is 0 everywhere"),
        (r#"{ "density": [[1, -1]] }"#, "density: each number must be from 0"),
        (r#"{ "faces": { "slat": 1 } }"#, r#"unknown face type or material "slat"; did you mean "slate"?"#),
        (r#"{ "faces": { "slate": 1e9 } }"#, r#"faces: "slate" must be from -100 to 100"#),
        (r#"{ "weights": { "nothing*": 2 } }"#, r#"weights: unknown starter or rule "nothing*""#),
        (r#"{ "limits": { "*": -1 } }"#, "a limit must be from 0"),
    ] {
        let message = Guide::from_bytes(guide.as_bytes())
            .and_then(|guide| run.set_guide(&guide))
            .unwrap_err()
            .to_string();
        assert!(message.contains(expected), "{message}");
        assert_eq!(run.guide().shapes, Some(1.0));
    }
}
