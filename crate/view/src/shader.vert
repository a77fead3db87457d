#version 100
// x and y in metres. The whole part of z is the finish, and the rest is the gloom.
attribute vec3 position;
// Of a line, from -1 to 1.
attribute float side;
attribute vec4 color0;
// The way to the line's side, then its width in metres and its least width in CSS pixels.
attribute vec4 normal;

uniform vec2 Centre;
uniform vec2 Size;
uniform float Scale;
uniform float Density;

varying vec4 colour;
varying vec2 world;
// The side, half the width in device pixels, the finish, and device pixels to the metre.
varying vec4 line;
varying float gloom;

void main() {
    // The extra half pixel holds the smooth edge.
    float half_width = max(normal.z * Scale, normal.w * Density) * 0.5 + 0.5;
    vec2 pixel = (position.xy - Centre) * Scale + normal.xy * half_width;
    gl_Position = vec4(pixel / Size * vec2(2.0, -2.0), 0.0, 1.0);
    colour = color0 / 255.0;
    world = position.xy;
    line = vec4(side, half_width, floor(position.z), Scale);
    gloom = fract(position.z) / 0.4;
}
