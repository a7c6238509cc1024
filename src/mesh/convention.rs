//! An engine's axes, units and winding.

use super::Mesh;

/// Whose coordinates to use. In each the shape looks the same: never mirrored, with its faces outwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axes {
    /// Right-handed, z up. Front faces are counter-clockwise, and v runs up.
    #[default]
    Core,
    /// Right-handed, y up: (x, z, -y). Front faces are counter-clockwise, and v runs down. Also Bevy and three.js.
    Gltf,
    /// As glTF, but front faces are clockwise.
    Godot,
    /// A 2D canvas, with y down: (x, -y, 0). Triangles are clockwise on the screen, and v runs down.
    Canvas,
    /// Left-handed, y up: (x, z, y). Front faces are clockwise, and v runs up.
    Unity,
    /// Left-handed, z up: (x, -y, z). Front faces are counter-clockwise, and v runs down.
    Unreal,
}

/// How to turn core coordinates into an engine's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Convention {
    /// The axes and winding.
    pub axes: Axes,
    /// The engine's units in one of the grammar's. More than 0. UVs are not scaled.
    pub scale: f32,
}

impl From<Axes> for Convention {
    /// Takes a grammar's unit to be a metre: 100 of Unreal's, and 1 of any other's.
    fn from(axes: Axes) -> Self {
        Self { axes, scale: if axes == Axes::Unreal { 100.0 } else { 1.0 } }
    }
}

impl Default for Convention {
    fn default() -> Self {
        Axes::Core.into()
    }
}

impl Convention {
    /// A normal or other direction, in the engine's axes.
    pub fn direction(&self, [x, y, z]: [f32; 3]) -> [f32; 3] {
        // Subtracting, unlike negating, makes no negative zero.
        match self.axes {
            Axes::Core => [x, y, z],
            Axes::Gltf | Axes::Godot => [x, z, 0.0 - y],
            Axes::Canvas => [x, 0.0 - y, 0.0],
            Axes::Unity => [x, z, y],
            Axes::Unreal => [x, 0.0 - y, z],
        }
    }

    /// A position of a snapshot, in the engine's axes and units.
    pub fn point(&self, at: [f64; 3]) -> [f32; 3] {
        self.position(at.map(|x| x as f32))
    }

    /// The position in core coordinates that [`Convention::point`] turns into this one.
    pub(crate) fn core_point(&self, at: [f32; 3]) -> [f64; 3] {
        let [x, y, z] = at;
        let turned = match self.axes {
            Axes::Gltf | Axes::Godot => [x, 0.0 - z, y],
            Axes::Core | Axes::Canvas | Axes::Unity | Axes::Unreal => self.direction(at),
        };
        turned.map(|x| f64::from(x) / f64::from(self.scale))
    }

    /// Whether the engine lists a face's corners in the opposite order to the core.
    pub(crate) fn reverses_corners(&self) -> bool {
        matches!(self.axes, Axes::Godot | Axes::Canvas | Axes::Unity)
    }

    fn position(&self, at: [f32; 3]) -> [f32; 3] {
        self.direction(at).map(|x| x * self.scale)
    }
}

impl Mesh {
    /// The same mesh in an engine's convention. It must be in core coordinates.
    pub fn converted(mut self, convention: Convention) -> Self {
        let clockwise = convention.reverses_corners();
        let v_runs_down = !matches!(convention.axes, Axes::Core | Axes::Unity);
        for surface in &mut self.surfaces {
            surface.positions.iter_mut().for_each(|at| *at = convention.position(*at));
            surface.normals.iter_mut().for_each(|normal| *normal = convention.direction(*normal));
            surface.uvs.iter_mut().filter(|_| v_runs_down).for_each(|uv| uv[1] = 0.0 - uv[1]);
            surface.triangles.iter_mut().filter(|_| clockwise).for_each(|triangle| triangle.swap(1, 2));
        }
        self.lines.positions.iter_mut().for_each(|at| *at = convention.position(*at));
        self
    }
}
