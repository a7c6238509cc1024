//! Random piles of solids, against a point-sampling oracle and against other exports of themselves.
//! Set `ROUNDS=50` to search for longer.

use graftwork::example::{Footing, Polygon, Shape};
use rand_mt::Mt64;

use crate::clean_checks::{Vec3, assert_alike, assert_exact, clean, name, steps};
use crate::models::{Model, Point, Ridge, rectangle};

struct Dice(Mt64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    fn unit(&mut self) -> f64 {
        self.below(1 << 30) as f64 / f64::from(1 << 30)
    }
}

fn seeds(count: u64) -> impl Iterator<Item = Dice> {
    let rounds = std::env::var("ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    (0..count * rounds).map(|seed| {
        println!("seed {seed}");
        Dice(Mt64::new(seed))
    })
}

/// A box, with a gabled roof if it has a rise.
struct Solid {
    low: Point,
    high: Point,
    along: usize,
    rise: f64,
}

impl Solid {
    fn holds(&self, at: &Vec3) -> bool {
        let across = 1 - self.along;
        let share = (at[across] - self.low[across]) / (self.high[across] - self.low[across]);
        let top = self.high[2] + self.rise * (1.0 - (2.0 * share - 1.0).abs());
        (0..3).all(|i| at[i] > self.low[i]) && at.x < self.high[0] && at.y < self.high[1] && at.z < top
    }
}

/// On a grid, so that faces are often flush, or else anywhere.
fn pile(dice: &mut Dice, on_grid: bool) -> (Vec<Solid>, Model) {
    let (mut solids, mut model) =
        (Vec::new(), Model::blockout().fill(&rectangle([-9.0; 2], [22.0; 2]), "grass"));
    for _ in 0..2 + dice.below(7) {
        let mut number = |count| dice.below(count) as f64 + if on_grid { 0.0 } else { dice.unit() };
        let low = [number(7), number(7), (number(6) - 3.0).max(0.0)];
        let high = low.map(|x| x + 1.0 + number(5));
        let (along, rise) = (dice.below(2), (dice.below(4) as f64 - 1.0).max(0.0));
        model = if rise == 0.0 {
            model.cuboid(low, high, "wall")
        } else {
            model.house(low, high, [Ridge::X, Ridge::Y][along], rise, ["wall", "roof"])
        };
        solids.push(Solid { low, high, along, rise });
    }
    (solids, model)
}

/// The faces that a vertical line through a point meets, with their heights and windings.
fn column<'a>(shape: &'a Shape, at: &'a Vec3) -> impl Iterator<Item = (usize, f64, i32)> + 'a {
    let faces = shape.faces.iter().enumerate().filter(|(_, face)| face.normal[2] != 0.0);
    faces.map(move |(index, face)| {
        let crossing = |step: [usize; 2]| {
            let [a, b] = step.map(|vertex| Vec3::from(shape.vertices[vertex]) - at);
            let ahead = a.x + (b.x - a.x) * a.y / (a.y - b.y) > 0.0;
            if ahead { i32::from(b.y > 0.0) - i32::from(a.y > 0.0) } else { 0 }
        };
        let corner = face.loops.first().map_or(Vec3::zeros(), |ring| shape.vertices[ring[0]].into());
        let height = (corner - at).dot(&Vec3::from(face.normal)) / face.normal[2];
        (index, height, steps(face).map(crossing).sum::<i32>() + i32::from(shape.ground == Some(index)))
    })
}

/// The shape, unless its parts touch in a way that must be refused. On the grid that is seen to be so.
/// Off it, they may only nearly touch.
fn united(dice: &mut Dice, on_grid: bool) -> Option<Shape> {
    let (solids, model) = pile(dice, on_grid);
    let holds = |at: &Vec3| at.z < 0.0 || solids.iter().any(|solid| solid.holds(at));
    match Shape::from_example(&model.0, Footing::Found) {
        Ok(shape) => {
            assert_exact(&shape);
            for _ in 0..400 {
                let at = Vec3::new(dice.unit() * 12.0, dice.unit() * 12.0, dice.unit() * 9.0 - 0.5);
                let depth: i32 = column(&shape, &at).filter(|hit| hit.1 > 0.0).map(|hit| hit.2).sum();
                // Faces that are nearly flush may have been made so.
                let beside = |way: usize| at + Vec3::ith(way / 2, [-0.02, 0.02][way % 2]);
                assert!(
                    (0..6).map(beside).chain([at]).any(|near| depth == i32::from(holds(&near))),
                    "{at:?}"
                );
            }
            Some(shape)
        }
        Err(problem) => {
            assert!(problem.cause.contains("touch only"), "{problem}");
            let numbers = problem.place[4..problem.place.len() - 1].split(", ").map(|x| x.parse().unwrap());
            assert!(!on_grid || is_pinched(&Vec3::from_iterator(numbers), holds), "{problem}");
            None
        }
    }
}

/// Round a point of a manifold, a small sphere has one solid part and one empty part. Here the solids are
/// shrunk a little and then grown a little, and one of the two must show more parts.
fn is_pinched(centre: &Vec3, holds: impl Fn(&Vec3) -> bool) -> bool {
    const SIDE: i32 = 40;
    let shell = |cell: &[i32; 3]| cell.iter().map(|x| x.abs()).max() == Some(SIDE);
    let range = || -SIDE..=SIDE;
    let cells: Vec<_> = range()
        .flat_map(|x| range().flat_map(move |y| range().map(move |z| [x, y, z])))
        .filter(shell)
        .collect();
    [false, true].into_iter().any(|solid| {
        let wholly = |cell: &&[i32; 3]| {
            let corner =
                |bits: usize| Vec3::from_fn(|i, _| f64::from(cell[i]) + [-0.73, 0.71][bits >> i & 1]);
            (0..8).all(|bits| holds(&(centre + corner(bits) * 1e-3)) == solid)
        };
        let mut left: std::collections::BTreeSet<_> = cells.iter().filter(wholly).copied().collect();
        let mut waiting = Vec::from_iter(left.pop_first());
        while let Some(cell) = waiting.pop() {
            let beside = (0..6).map(|way| {
                std::array::from_fn(|i| cell[i] + if i == way / 2 { [-1, 1][way % 2] } else { 0 })
            });
            waiting.extend(beside.filter(|next| left.remove(next)));
        }
        !left.is_empty()
    })
}

#[test]
fn the_union_holds_just_the_points_that_its_solids_do() {
    for (on_grid, least_share) in [(true, 0.5), (false, 0.97)] {
        let accepted: Vec<_> = seeds(100).map(|mut dice| united(&mut dice, on_grid).is_some()).collect();
        let share = accepted.iter().filter(|&&accepted| accepted).count() as f64 / accepted.len() as f64;
        assert!(share > least_share, "{share}");
    }
}

/// Splits triangles at random, which leaves T-junctions and slivers, and shuffles them.
fn shredded(model: Model, dice: &mut Dice) -> Model {
    let mut model = model.triangulated();
    let polygons = &mut model.0.polygons;
    for _ in 0..polygons.len() {
        let mut old = polygons.swap_remove(dice.below(polygons.len()));
        old.rings[0].rotate_left(dice.below(3));
        let [a, b, c] = old.rings[0][..] else { unreachable!() };
        let share = [dice.unit(), 0.5, 1e-7][dice.below(3)];
        let cut = Vec3::from(a).lerp(&Vec3::from(b), share).into();
        polygons.extend(
            [[a, cut, c], [cut, b, c]].map(|ring| Polygon { rings: vec![ring.to_vec()], ..old.clone() }),
        );
    }
    model
}

#[test]
fn any_export_gives_the_same_shape() {
    for mut dice in seeds(100) {
        let degrees = [0.0, 45.0, 90.0 * dice.unit()][dice.below(3)];
        let model = pile(&mut dice, true).1.turned(degrees);
        let Ok(expected) = Shape::from_example(&model.0, Footing::Found) else { continue };
        let scale = [1e-3, 1.0, 100.0, 1e5][dice.below(4)];
        let single =
            shredded(model.clone(), &mut dice).mapped(|point| point.map(|x| f64::from((x * scale) as f32)));
        assert_alike(&expected, &clean(&single.y_up()), |at| at * scale, 1e-3 * scale);
        let decimals = 4 + dice.below(3);
        // Bottoms on the ground make no difference.
        let lawn = model.0.polygons[0].clone();
        let mut model = model.open_bottomed();
        model.0.polygons.push(lawn);
        assert_alike(&expected, &clean(&shredded(model, &mut dice).rounded(decimals)), |at| at, 3e-3);
    }
}

#[test]
fn a_drawing_shows_the_last_fill_at_each_point() {
    for mut dice in seeds(100) {
        let mut corner = || [dice.below(9) as f64, dice.below(9) as f64];
        let triangles: Vec<_> = (0..5).map(|_| [corner(), corner(), corner()]).collect();
        let colors = ["red", "green", "red", "blue", "green"];
        let model = triangles
            .iter()
            .zip(colors)
            .fold(Model::drawing(), |model, (ring, color)| model.fill(ring, color));
        let shape = clean(&model);
        for _ in 0..200 {
            let at = Vec3::new(dice.unit() * 8.0, dice.unit() * 8.0, 0.0);
            let covers = |ring: &[[f64; 2]; 3]| {
                let [a, b, c] = ring.map(|[x, y]| Vec3::new(x, y, 0.0) - at);
                [a.cross(&b), b.cross(&c), c.cross(&a)]
                    .iter()
                    .filter(|turn| turn.z != 0.0)
                    .map(|turn| turn.z.signum())
                    .sum::<f64>()
                    .abs()
                    == 3.0
            };
            let expected = triangles.iter().rposition(covers).map_or("none", |top| colors[top]);
            let found: Vec<_> =
                column(&shape, &at).filter(|hit| hit.2 != 0).map(|hit| name(&shape.faces[hit.0])).collect();
            assert_eq!(found, [expected]);
        }
    }
}

#[test]
fn junk_and_jitter_give_an_exact_shape_or_a_message() {
    for mut dice in seeds(200) {
        let mut model = pile(&mut dice, true).1;
        model.0.flat = dice.below(4) == 0;
        for _ in 0..dice.below(4) {
            let ring: Vec<_> = (0..dice.below(6)).map(|_| [0; 3].map(|_| dice.below(5) as f64)).collect();
            model = model.face(&ring, "junk");
        }
        let jitter = [0.0, 1e-4, 1e-3, 1e-2][dice.below(4)];
        let mut model = model.triangulated().mapped(|point| point.map(|x| x + jitter * dice.unit()));
        model.0.up = None;
        if let Ok(shape) = Shape::from_example(&model.0, Footing::Found) {
            assert_exact(&shape);
        }
    }
}
