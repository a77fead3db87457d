#version 100
// `Vertex` in `model.rs` says what each holds.
attribute vec3 position;
attribute vec3 normal;
attribute vec4 color0;
attribute vec3 surface0;
attribute vec4 lamps0;

uniform mat4 Lens;
uniform vec4 Gaze;

varying vec3 world;
varying vec3 facing;
varying vec4 colour;
varying vec3 surface;
varying vec4 lamps;

const float HALO = 12.0;

void main() {
    world = position;
    if (surface0.x == HALO) {
        // However far off, it covers a few pixels, so her eyes show at the end of a corridor.
        float radius = max(normal.z, 0.0045 * (Lens * vec4(position, 1.0)).w);
        world += vec3(-Gaze.y * normal.x, Gaze.x * normal.x, normal.y) * radius;
    }
    gl_Position = Lens * vec4(world, 1.0);
    facing = normal;
    colour = color0 / 255.0;
    surface = surface0;
    lamps = lamps0;
}
