#version 100
precision highp float;

varying vec4 colour;
varying vec2 world;
varying vec4 line;
varying float gloom;

// Where the player is, and the way that they face.
uniform vec4 Lamp;
// The torch's reach, the cosine of half its spread, and how far they make things out without it.
uniform vec3 Reach;

// `DARK_FLOOR` in `colour.rs`.
const vec3 DARK = vec3(0.051, 0.067, 0.094);

// A line one pixel wide, this many metres away. It fades as the pattern gets too fine to draw.
float ink(float gap, float scale) {
    return max(1.0 - gap * scale, 0.0) * smoothstep(3.0, 12.0, scale);
}

float lamplight() {
    vec2 way = world - Lamp.xy;
    float far = length(way) + 0.001;
    float aimed = smoothstep(Reach.y - 0.03, Reach.y + 0.03, dot(way / far, Lamp.zw));
    float torch = aimed * clamp(3.0 * (Reach.x - far) / (Reach.x + 0.001), 0.0, 1.0);
    return max(torch, clamp(0.4 * (Reach.z - far), 0.0, 0.45));
}

void main() {
    float inward = 1.0 - abs(line.x);
    float finish = line.z;
    float scale = line.w;
    vec4 shown = colour;
    if (finish < 0.5) {
        shown.a *= min(inward * line.y, 1.0);
    } else if (finish < 1.5) {
        shown.a *= inward * inward;
    } else if (finish < 2.5) {
        vec2 gap = abs(fract(world + 0.5) - 0.5) * scale;
        float joint = max(1.0 - min(gap.x, gap.y), 0.0);
        shown.rgb *= 1.0 - 0.17 * joint * smoothstep(4.0, 20.0, scale);
    } else if (finish < 3.5) {
        float gap = abs(fract((world.x + world.y) * scale / 12.0) - 0.5) * 8.5;
        shown.rgb += 0.16 * max(1.0 - gap, 0.0);
    } else if (finish < 4.5) {
        vec2 weave = vec2(world.x + world.y, world.x - world.y) * 1.6;
        shown.rgb += 0.13 * ink(length(fract(weave) - 0.5) / 2.26 - 0.02, scale);
    } else if (finish < 5.5) {
        float wave = world.y * 1.25 + 0.13 * sin(world.x * 5.0);
        shown.rgb += vec3(0.04, 0.11, 0.16) * ink(abs(fract(wave) - 0.5) / 1.25, scale);
    } else {
        vec2 cell = floor(world * 1.4);
        vec2 chance = fract(vec2(dot(cell, cell.yx + 0.31), dot(cell, vec2(0.57, 0.83))) * 0.618);
        vec2 arm = (chance - 0.5) * 0.5 + 0.01;
        vec2 from = fract(world * 1.4) - 0.5 + (chance.yx - 0.5) * 0.3;
        vec2 nearest = arm * clamp(dot(from, arm) / dot(arm, arm), -1.0, 1.0);
        shown.rgb += vec3(0.2, 0.26, 0.28) * ink(distance(from, nearest) / 1.4, scale);
    }
    if (gloom > 0.001) {
        shown.rgb = mix(shown.rgb, DARK, gloom * (1.0 - lamplight()));
    }
    gl_FragColor = shown;
}
