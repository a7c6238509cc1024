"""Builds a small blockout, and exports it beside this script with Blender's default settings.

blender --background --factory-startup --python tests/readers/blockout.py
"""

import math
from pathlib import Path
from typing import Optional

import bpy

Triple = tuple[float, float, float]


def material(name: str, color: Triple, opacity: float = 1.0) -> bpy.types.Material:
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    inputs = made.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (*color, 1.0)
    inputs["Alpha"].default_value = opacity
    return made


def box(
    name: str,
    at: Triple,
    scale: Triple,
    paint: Optional[bpy.types.Material],
    parent: Optional[bpy.types.Object] = None,
) -> bpy.types.Object:
    bpy.ops.mesh.primitive_cube_add(size=1)
    made = bpy.context.object
    made.name, made.location, made.scale, made.parent = name, at, scale, parent
    if paint:
        made.data.materials.append(paint)
    return made


def house(at: Triple, walls: bpy.types.Material, roof: bpy.types.Material) -> None:
    gable = [(-2, 0), (2, 0), (2, 3), (0, 5), (-2, 3)]
    sides = [(corner, corner + 5, (corner + 1) % 5 + 5, (corner + 1) % 5) for corner in range(5)]
    mesh = bpy.data.meshes.new("House")
    mesh.from_pydata([(x, y, z) for y in (-3, 3) for x, z in gable], [], [*sides, range(5), range(9, 4, -1)])
    mesh.materials.append(walls)
    mesh.materials.append(roof)
    for slope in (2, 3):
        mesh.polygons[slope].material_index = 1
    made = bpy.data.objects.new("House", mesh)
    made.location, made.rotation_euler = at, (0, 0, math.pi / 2)
    bpy.context.collection.objects.link(made)


def main() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    stone = material("Stone", (0.5, 0.45, 0.4))
    bpy.ops.mesh.primitive_plane_add(size=30)
    bpy.context.object.data.materials.append(material("Grass", (0.1, 0.35, 0.05)))
    house((-6, 5, 0), stone, material("Red roof", (0.6, 0.08, 0.03)))
    keep = box("Keep", (5, -4, 2), (6, 4, 4), stone)
    # In the keep's own units. Both overlap it, and the wing is mirrored.
    box("Tower", (0.5, 0.5, 0.5), (1 / 3, 0.5, 2), stone, keep)
    box("Wing", (-0.5, 0, -0.25), (-2 / 3, 0.5, 0.5), material("Glass", (0.2, 0.5, 0.8), 0.3), keep)
    box("Unpainted", (-7, -7, 1), (2, 2, 2), None)

    folder = Path(__file__).resolve().parent
    bpy.ops.wm.obj_export(filepath=str(folder / "blockout.obj"))
    bpy.ops.export_scene.gltf(filepath=str(folder / "blockout.glb"))


main()
