"""Builds the grey boxes in this folder, each with another modeller's habits.

    blender -b --factory-startup -P crate/import/tests/blender/build.py

Sizes are in metres, and x and y are the plan's. Blender's own Y runs the other way.
"""

import math
from pathlib import Path

import bpy
from mathutils import Matrix

STOREY = 3.2
SLAB = 0.2
WALL = 0.3
DOOR = 2.1


def mesh(name, points, faces):
    data = bpy.data.meshes.new(name)
    data.from_pydata([(x, -y, z) for x, y, z in points], [], faces)
    thing = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(thing)
    return thing


def box(x, y, z, name="Cube"):
    """A default cube, moved and scaled. Each of x, y and z is a range."""
    bpy.ops.mesh.primitive_cube_add(size=1, location=(sum(x) / 2, -sum(y) / 2, sum(z) / 2))
    cube = bpy.context.object
    cube.scale = (x[1] - x[0], y[1] - y[0], z[1] - z[0])
    cube.name = name
    return cube


def empty(name, x, y, z=0, facing=0, parent=None, **properties):
    thing = bpy.data.objects.new(name, None)
    bpy.context.collection.objects.link(thing)
    thing.location = (x, -y, z)
    thing.rotation_euler.z = -math.radians(facing)
    thing.parent = parent
    for key, value in properties.items():
        thing[key] = value
    return thing


def everything():
    bpy.context.view_layer.update()
    return list(bpy.context.scene.objects)


def transform(matrix):
    for thing in everything():
        if not thing.parent:
            thing.matrix_world = matrix @ thing.matrix_world


def join():
    bpy.ops.object.select_all(action="SELECT")
    bpy.context.view_layer.objects.active = everything()[0]
    bpy.ops.object.join()


def carve(solid, cutter):
    modifier = solid.modifiers.new("Boolean", "BOOLEAN")
    modifier.object = cutter
    bpy.context.view_layer.objects.active = solid
    bpy.ops.object.modifier_apply(modifier=modifier.name)
    bpy.data.objects.remove(cutter)


def outer_walls(width, depth, z):
    box((-WALL, width + WALL), (-WALL, 0), z)
    box((-WALL, width + WALL), (depth, depth + WALL), z)
    box((-WALL, 0), (-WALL, depth + WALL), z)
    box((width, width + WALL), (-WALL, depth + WALL), z)


def partition(x, y, floor, doorway):
    """A wall across the plan, with a doorway between two values of y."""
    x, top = (x, x + WALL), floor + STOREY - SLAB
    box(x, (y[0], doorway[0]), (floor, top))
    box(x, (doorway[1], y[1]), (floor, top))
    box(x, doorway, (floor + DOOR, top))


def steps(x, y, z, count, solid=True):
    """A flight that climbs from x[0] to x[1]."""
    tread, rise = (x[1] - x[0]) / count, (z[1] - z[0]) / count
    for step in range(count):
        top = z[0] + rise * (step + 1)
        along = sorted((x[0] + tread * step, x[0] + tread * (step + 1)))
        box(along, y, (z[0] if solid else top - 0.05, top))


def shell():
    """12 by 8 m and two floors of two rooms each, with stairs along the north wall."""
    box((-WALL, 12 + WALL), (-WALL, 8 + WALL), (-SLAB, 0))
    upper = (STOREY - SLAB, STOREY)
    box((0, 12), (1.5, 8), upper)
    box((0, 2), (0, 1.5), upper)
    box((6, 12), (0, 1.5), upper)
    outer_walls(12, 8, (0, 2 * STOREY - SLAB))
    partition(7.5, (0, 8), 0, (4, 5.2))
    partition(7.5, (0, 8), STOREY, (6, 7.2))
    steps((1.5, 6), (0, 1.5), (0, STOREY), 16)
    box((3, 5), (5, 6), (0, 1))


def house():
    """Boxes, with named empties and custom properties."""
    shell()
    box((-WALL, 12 + WALL), (-WALL, 8 + WALL), (2 * STOREY - SLAB, 2 * STOREY))
    leaf = box((7.6, 7.7), (6, 7.2), (STOREY, STOREY + DOOR), "Door_study")
    leaf["key"] = "card"
    box((10, 11.6), (6.8, 7.6), (0, 0.8), "SM_Desk")
    box((10.7, 10.9), (7, 7.1), (0.8, 0.82), "Item_card")
    empty("PlayerStart", 1, 6.5, 0.9)
    empty("Exit", 11, 1, STOREY)
    markers = empty("Markers", 0, 0)
    empty("Empty", 9, 1, facing=90, parent=markers)
    empty("Empty", 1, 7, STOREY, parent=markers, kind="alcove")
    empty("Custodian", 11, 3, facing=90, dormant=1, route="rounds")
    rounds = empty("Route_rounds", 0, 0)
    for x, y, z in [(10, 3, 0), (2, 3.5, 0), (4, 4, STOREY)]:
        empty("Point", x, y, z, parent=rounds)


def joined():
    """One mesh with no names, turned by 30 degrees, under a pitched roof and on wide ground."""
    shell()
    eaves = 2 * STOREY - SLAB
    ends = [(x, y, z) for x in (-1, 13) for y, z in [(-1, eaves), (9, eaves), (4, eaves + 3)]]
    mesh("Cube", ends, [(0, 2, 1), (3, 4, 5), (0, 3, 5, 2), (1, 2, 5, 4), (0, 1, 4, 3)])
    box((-100, 100), (-100, 100), (-1, -0.1))
    join()
    transform(Matrix.Rotation(math.radians(-30), 4, "Z"))


def carved():
    """Rooms, doorways, a window and a stairwell cut out of one block, with a ramp."""
    block = box((-1, 15), (-1, 9), (-1, 8))
    for floor in (0, 3.5):
        carve(block, box((0, 9), (0, 8), (floor, floor + 3)))
        carve(block, box((9.5, 14), (0, 8), (floor, floor + 3)))
        carve(block, box((8, 10), (5, 6.4), (floor, floor + 2.2)))
    carve(block, box((8, 10), (2, 3.5), (1, 2.2)))
    carve(block, box((3, 7.5), (0, 1.6), (2, 4)))
    wedge = [(x, y, z) for y in (0, 1.6) for x, z in [(1.5, 0), (7.5, 0), (7.5, 3.5)]]
    mesh("Cube", wedge, [(0, 1, 2), (3, 5, 4), (0, 2, 5, 3), (1, 4, 5, 2), (0, 3, 4, 1)])


def planes():
    """Floors, walls and ceilings of no thickness, facing any way, in centimetres."""

    def level(x, y, z):
        corners = [(x[0], y[0], z), (x[1], y[0], z), (x[1], y[1], z), (x[0], y[1], z)]
        mesh("Plane", corners, [(0, 1, 2, 3)])

    def upright(line, z):
        points = [(x, y, height) for x, y in line for height in z]
        mesh("Plane", points, [(i, i + 1, i + 3, i + 2) for i in range(0, len(points) - 2, 2)])

    level((0, 12), (0, 8), 0)
    level((0, 12), (1.5, 8), STOREY)
    level((6, 12), (0, 1.5), STOREY)
    level((0, 12), (0, 8), 2 * STOREY)
    upright([(0, 0), (12, 0), (12, 8), (0, 8), (0, 0)], (0, 2 * STOREY))
    for floor in (0, STOREY):
        upright([(7.5, 0), (7.5, 4)], (floor, floor + STOREY))
        upright([(7.5, 8), (7.5, 5.2)], (floor, floor + STOREY))
    mesh("Plane", [(1.5, 0, 0), (6, 0, STOREY), (6, 1.5, STOREY), (1.5, 1.5, 0)], [(0, 1, 2, 3)])
    transform(Matrix.Scale(100, 4))


def tower():
    """A basement and two floors round a U-shaped stair of open treads, mirrored, with a flat roof."""
    box((0, 12), (0, 8), (-STOREY - SLAB, -STOREY))
    outer_walls(12, 8, (-STOREY, 2 * STOREY + 1))
    box((0, 12), (0, 8), (2 * STOREY - SLAB, 2 * STOREY))
    for floor in (-STOREY, 0, STOREY):
        partition(7.5, (0, 8), floor, (5, 6.2))
        box((10, 12), (0, 2.5), (floor, floor + 2))
    for floor in (-STOREY, 0):
        half, top = floor + STOREY / 2, floor + STOREY
        steps((4.5, 2), (0, 1.5), (floor, half), 9, solid=False)
        box((0, 2), (0, 3.1), (half - SLAB, half))
        steps((2, 4.5), (1.6, 3.1), (half, top), 9, solid=False)
        box((4.5, 12), (0, 3.1), (top - SLAB, top))
        box((0, 12), (3.1, 8), (top - SLAB, top))
        box((0, 4.5), (3.1, 3.15), (top, top + 1))
    transform(Matrix.Scale(-1, 4, (1, 0, 0)))


def theatre():
    """A tall hall with a stage that steps lead on to, and a gallery round a void, up a spiral stair."""
    box((0, 16), (0, 12), (-SLAB, 0))
    outer_walls(16, 12, (0, 7))
    box((12, 16), (0, 12), (0, 0.9))
    steps((11.1, 12), (5, 7), (0, 0.675), 3)
    gallery = (3.6 - SLAB, 3.6)
    box((0, 16), (0, 2), gallery)
    box((0, 16), (10, 12), gallery)
    box((0, 3), (2, 10), gallery)
    box((14, 16), (2, 10), gallery)
    for step in range(18):
        turn = [math.radians(20 * side + 180) for side in (step, step + 1)]
        arcs = [(0.2, turn[0]), (0.2, turn[1]), (1.8, turn[1]), (1.8, turn[0])]
        ring = [(5.6 + radius * math.cos(a), 6 + radius * math.sin(a)) for radius, a in arcs]
        top = 0.2 * (step + 1)
        points = [(x, y, z) for z in (top - 0.1, top) for x, y in ring]
        sides = [(i, (i + 1) % 4, (i + 1) % 4 + 4, i + 4) for i in range(4)]
        mesh("Cube", points, [(3, 2, 1, 0), (4, 5, 6, 7)] + sides)
    box((3, 5.4), (4.6, 6), gallery)


for build in (house, joined, carved, planes, tower, theatre):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    build()
    path = Path(__file__).with_name(f"{build.__name__}.glb")
    bpy.ops.export_scene.gltf(
        filepath=str(path), export_extras=True, export_normals=False, export_texcoords=False
    )
