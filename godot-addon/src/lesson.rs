//! The core's learner, in Godot's types.

use godot::prelude::*;
use graftwork::example::{Example, Footing, Material};
use graftwork::grammar::Problem;
use graftwork::learn::{Learned, Learning, Lesson};
use graftwork::mesh::{self, Axes, Convention};

use crate::player::failure;
use crate::space;

/// Learns a grammar from bare arrays.
///
/// [GraftworkLearner] is simpler to use, and takes nodes and meshes. Methods that can fail return the reason, or an
/// empty string if they succeed. Freeing a lesson stops its worker.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct GraftworkLesson {
    /// How many pixels of a 2D drawing are one of the grammar's units. Set it before adding anything.
    #[var]
    #[init(val = 1.0)]
    pixels_per_unit: f32,
    lesson: Lesson,
    /// Which model is added to: the example, or a side of the last edit.
    side: Option<usize>,
    learning: Option<Learning>,
}

#[godot_api]
impl GraftworkLesson {
    /// Sets the grammar's title, and the options that [GraftworkLearner] describes.
    #[func]
    fn configure(
        &mut self,
        title: GString,
        rotate: bool,
        mirror: bool,
        floating: bool,
        stretch: f64,
        effort: f64,
    ) {
        let lesson = &mut self.lesson;
        lesson.name = title.to_string();
        lesson.footing = if floating { Footing::Floating } else { Footing::Found };
        (lesson.rotate, lesson.mirror, lesson.stretch, lesson.effort) = (rotate, mirror, stretch, effort);
    }

    /// Goes on to the next model. The first is the example, and then come each edit's before and after.
    #[func]
    fn next_model(&mut self) {
        if self.side == Some(0) {
            self.side = Some(1);
        } else {
            self.lesson.edits.push(Default::default());
            self.side = Some(0);
        }
    }

    /// Adds triangles whose fronts are clockwise, each as three `indices`. With an empty `material`, the `color`
    /// is not used.
    #[func]
    fn add_triangles(
        &mut self,
        material: GString,
        color: Color,
        positions: PackedVector3Array,
        indices: PackedInt32Array,
    ) -> GString {
        let positions: Vec<_> = positions.as_slice().iter().map(Vector3::to_array).collect();
        let (triangles, []) = indices.as_slice().as_chunks::<3>() else {
            return "the number of indices must be a multiple of 3".into();
        };
        let triangles: Vec<_> = triangles.iter().map(|triangle| triangle.map(|index| index as u32)).collect();
        let material = to_material(&material, color);
        failure(self.model().add_triangles(space::convention(), material, &positions, &triangles))
    }

    /// Paints a 2D polygon over those so far. It is in pixels, and may run either way.
    #[func]
    fn add_outline(&mut self, material: GString, color: Color, points: PackedVector2Array) -> GString {
        let canvas = self.canvas();
        failure(self.model().add_outline(canvas, to_material(&material, color), &lifted(&points)))
    }

    /// Draws a 2D line over the polygons so far. A closed one repeats its first point.
    #[func]
    fn add_line(&mut self, points: PackedVector2Array) -> GString {
        let canvas = self.canvas();
        failure(self.model().add_line(canvas, &lifted(&points)))
    }

    /// Starts learning on another thread.
    #[func]
    fn start_worker(&mut self) -> GString {
        let started = Learning::start(self.lesson.clone());
        failure(started.map(|learning| self.learning = Some(learning)))
    }

    /// How much the worker has done, from 0 to 1.
    #[func]
    fn get_progress(&self) -> f64 {
        self.learning.as_ref().map_or(0.0, Learning::progress)
    }

    /// Whether the worker is running.
    #[func]
    fn is_busy(&self) -> bool {
        self.learning.as_ref().is_some_and(|learning| !learning.is_done())
    }

    /// Waits for the worker, or learns now if there is none. Returns the grammar's `text`, the `report` in words, its
    /// `counts`, and the `materials` by the name of their surface. Or it returns an `error`, with the `position` that
    /// it names, if any. A 2D position is in pixels, with a z of 0.
    #[func]
    fn finish(&mut self) -> VarDictionary {
        match self.learning.take().map_or_else(|| self.lesson.learn(), Learning::finish) {
            Ok(learned) => self.describe(&learned),
            Err(problem) => self.explain(&problem),
        }
    }
}

impl GraftworkLesson {
    fn model(&mut self) -> &mut Example {
        match self.side.zip(self.lesson.edits.last_mut()) {
            Some((side, edit)) => &mut edit[side],
            None => &mut self.lesson.example,
        }
    }

    fn canvas(&self) -> Convention {
        Convention { axes: Axes::Canvas, scale: self.pixels_per_unit }
    }

    /// A message with its positions as the scene has them, and the first of those.
    fn locate(&self, message: &str) -> (String, Option<[f32; 3]>) {
        if self.lesson.example.flat {
            // Scaling leaves noise in the last digits, and nobody looks for less than a pixel.
            self.canvas().restate(message, |pixels| pixels.round() + 0.0)
        } else {
            space::convention().restate(message, std::convert::identity)
        }
    }

    fn explain(&self, problem: &Problem) -> VarDictionary {
        let (error, position) = self.locate(&problem.to_string());
        let mut outcome = vdict! { "error" => error.as_str() };
        if let Some(position) = position {
            outcome.set("position", Vector3::from_array(position));
        }
        outcome
    }

    fn describe(&self, Learned { grammar, report, .. }: &Learned) -> VarDictionary {
        let mut materials = VarDictionary::new();
        for (face, surface) in grammar.faces.iter().zip(mesh::surface_names(grammar)) {
            // A ground that the learner added has no colour, and may share a name with one of the user's.
            if let (Some(surface), Some(material), Some(_)) = (surface, &face.material, face.color) {
                materials.set(surface.as_str(), material.as_str());
            }
        }
        let counts = vdict! {
            "corners" => report.corners as i64,
            "corner_types" => report.corner_types as i64,
            "largest_starter" => report.largest_starter as i64,
            "example_starters" => report.example_starters as i64,
            "example_rules" => report.example_rules as i64,
            "searched_starters" => report.searched_starters as i64,
            "searched_rules" => report.searched_rules as i64,
            "dropped" => report.dropped as i64,
            "idle" => report.idle as i64,
            "coverage" => report.coverage.name(),
        };
        vdict! {
            "text" => grammar.to_graft().as_str(),
            "report" => self.locate(&report.to_string()).0.as_str(),
            "counts" => &counts,
            "materials" => &materials,
        }
    }
}

fn to_material(name: &GString, Color { r, g, b, a }: Color) -> Material {
    Material { name: name.to_string(), color: (!name.is_empty()).then(|| [r, g, b, a].map(f64::from)) }
}

fn lifted(points: &PackedVector2Array) -> Vec<[f32; 3]> {
    points.as_slice().iter().map(|point| [point.x, point.y, 0.0]).collect()
}
