#version 100
precision highp float;

varying vec4 colour;
varying vec2 world;
varying vec4 line;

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
    } else {
        float gap = abs(fract((world.x + world.y) * scale / 12.0) - 0.5) * 8.5;
        shown.rgb += 0.16 * max(1.0 - gap, 0.0);
    }
    gl_FragColor = shown;
}
