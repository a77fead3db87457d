#version 100
precision highp float;

varying vec3 world;
varying vec3 facing;
varying vec4 colour;
// The finish, the room's light, and the height of the floor.
varying vec3 surface;
// Where one of the room's lamps hangs, and how far apart they are.
varying vec4 lamps;

// Where the eye is, and the run's seconds.
uniform vec4 Eye;
// The way ahead, how far the gaze is lifted, and the torch's reach.
uniform vec4 Gaze;
// The picture's corner and size, in device pixels.
uniform vec4 Screen;
// The fog, the fade to black, and 1 through a machine's eyes.
uniform vec3 Mood;

// `Finish` in `model.rs`.
const int WALL = 1, TILE = 2, CARPET = 3, WATER = 4, SHARDS = 5, CEILING = 6, CLOTH = 7, METAL = 8;
const int PORCELAIN = 9, GLOWING = 10, FILM = 11, HALO = 12;

// `AIR` in `painter.rs`.
const vec3 AIR = vec3(0.027, 0.039, 0.043);
const float LAMP_HEIGHT = 2.8;

float chance(vec2 cell) {
    vec3 mixed = fract(cell.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
}

float noise(vec2 at) {
    vec2 cell = floor(at);
    vec2 part = smoothstep(0.0, 1.0, fract(at));
    float low = mix(chance(cell), chance(cell + vec2(1.0, 0.0)), part.x);
    float high = mix(chance(cell + vec2(0.0, 1.0)), chance(cell + 1.0), part.x);
    return mix(low, high, part.y);
}

// The joints between tiles of this size. They fade with distance, where they would shimmer.
float joints(vec2 at, float size, float far) {
    vec2 gap = abs(fract(at / size + 0.5) - 0.5) * size;
    float width = 0.004 + far * 0.0015;
    return (1.0 - smoothstep(0.0, width, min(gap.x, gap.y))) * exp(-far * 0.05 / size);
}

// What a finish does to the paint. The fourth number is the gloss.
vec4 pattern(int finish, vec3 normal, float far) {
    float up = world.z - surface.z;
    vec2 across = abs(normal.z) > 0.7 ? world.xy : vec2(dot(world.xy, vec2(-normal.y, normal.x)), up);
    // On what is curved, the normal would smear it into stripes.
    if (finish == CLOTH || finish == METAL) across = vec2(world.x + world.y, up);
    float stain = 0.6 * noise(across * 0.9) + 0.4 * noise(across * 3.7);
    if (finish == WALL) {
        float streak = noise(vec2(across.x * 7.0, up * 0.5)) * smoothstep(1.0, 3.2, up + stain);
        float shade = smoothstep(-0.5, 0.6, up) * (1.0 - 0.5 * smoothstep(2.3, 3.0, up));
        vec3 plaster = vec3(1.0 - 0.3 * smoothstep(0.5, 1.0, streak));
        vec3 tiles = vec3(0.52, 0.7, 0.66) * (0.9 + 0.12 * chance(floor(across / 0.2)));
        tiles *= 1.0 - 0.45 * joints(across, 0.2, far);
        vec3 paint = up < 0.12 ? vec3(0.25) : up < 1.2 ? tiles : up < 1.27 ? vec3(0.2, 0.3, 0.3) : plaster;
        return vec4(paint * shade * (0.78 + 0.3 * stain), up < 1.2 ? 0.5 : 0.03);
    }
    if (finish == TILE || finish == SHARDS) {
        vec2 cell = floor(across / 0.5);
        float chequer = (mod(cell.x + cell.y, 2.0) - 0.5) * 0.4 * exp(-far * 0.06);
        float tone = (0.9 + chequer + 0.08 * chance(cell)) * (1.0 - 0.4 * joints(across, 0.5, far));
        float glint = finish == SHARDS ? step(0.8, noise(across * 19.0)) : 0.0;
        return vec4(vec3(tone * (0.7 + 0.45 * stain) + glint), 0.3 + 1.2 * stain * stain + 2.0 * glint);
    }
    if (finish == CARPET) return vec4(vec3(0.7 + 0.4 * stain + 0.1 * noise(across * 40.0)), 0.0);
    if (finish == WATER) return vec4(vec3(0.8 + 0.3 * stain), 1.0 + 3.0 * noise(across * 4.0 + Eye.w * 0.5));
    if (finish == CEILING) return vec4(vec3((0.7 + 0.4 * stain) * (1.0 - 0.5 * joints(across, 1.0, far))), 0.0);
    if (finish == CLOTH) return vec4(mix(vec3(0.66, 0.58, 0.5), vec3(1.0), smoothstep(0.1, 1.3, up * 0.5 + stain)), 0.0);
    if (finish == METAL) return vec4(vec3(0.8 + 0.3 * stain), 0.7);
    return vec4(vec3(1.0), finish == PORCELAIN ? 1.0 : 0.05);
}

// The light of the four nearest lamps: what the surface scatters, and what it mirrors to the eye.
vec2 lamplight(vec3 normal, vec3 mirrored) {
    vec2 first = floor((world.xy - lamps.xy) / lamps.zw);
    vec2 sum = vec2(0.0);
    for (int index = 0; index < 4; index++) {
        vec2 cell = first + vec2(index / 2, index - 2 * (index / 2));
        vec3 way = vec3(lamps.xy + cell * lamps.zw, surface.z + LAMP_HEIGHT) - world;
        // Each gives out before the next is reached, so there is no edge where it is dropped.
        vec2 reach = 1.0 - smoothstep(0.45, 1.0, abs(way.xy) / lamps.zw);
        float squared = dot(way, way);
        way *= inversesqrt(squared);
        float beam = 0.1 + smoothstep(0.2, 0.95, way.z);
        float strength = reach.x * reach.y * beam * 7.0 / (1.6 + squared);
        sum.x += strength * max(0.15 + 0.85 * dot(normal, way), 0.0);
        sum.y += strength * pow(max(dot(mirrored, way), 0.0), 30.0);
    }
    return sum;
}

float torchlight(vec3 normal, vec3 to_eye, float far) {
    float aim = dot(-to_eye, normalize(vec3(Gaze.xy, Gaze.z - 0.06)));
    float beam = 0.3 * smoothstep(0.86, 0.92, aim) + smoothstep(0.94, 0.99, aim);
    float reach = 1.0 - smoothstep(0.6 * Gaze.w, 1.15 * Gaze.w + 0.001, far);
    return beam * reach * (0.3 + 0.7 * dot(normal, to_eye)) * 1.5 / (1.0 + 0.1 * far * far);
}

vec3 lit(int finish, vec3 to_eye, float far) {
    vec3 normal = normalize(facing);
    normal *= dot(normal, to_eye) < 0.0 ? -1.0 : 1.0;
    vec4 look = pattern(finish, normal, far);
    vec3 paint = colour.rgb * look.rgb;
    float power = surface.y * surface.y;
    // A dim room is on its cold night lights.
    vec3 tint = mix(vec3(0.55, 0.78, 1.0), vec3(1.0, 1.0, 0.84), smoothstep(0.1, 0.8, surface.y));
    vec2 direct = lamplight(normal, reflect(-to_eye, normal)) * power;
    // Even in the dark, one makes out what is at arm's length.
    float faint = 0.008 + 0.05 * dot(normal, to_eye) / (1.0 + 0.35 * far * far);
    vec3 light = tint * (direct.x + 0.13 * power + faint);
    if (Gaze.w > 0.0) light += vec3(1.0, 0.9, 0.7) * torchlight(normal, to_eye, far);
    if (finish == PORCELAIN) light += 0.2 * vec3(0.85, 0.95, 1.0) * (0.3 + 0.7 * dot(normal, to_eye));
    vec3 energy = paint * paint * light + tint * direct.y * look.a * 0.3;
    return sqrt(1.0 - exp(-1.9 * energy));
}

void main() {
    int finish = int(surface.x + 0.5);
    vec3 to_eye = Eye.xyz - world;
    float far = length(to_eye);
    vec4 shown = colour;
    float clear = exp(-far * Mood.x);
    if (finish == HALO) {
        float inward = max(1.0 - length(facing.xy), 0.0);
        shown.a *= inward * inward * sqrt(clear);
    } else if (finish == GLOWING) {
        shown.rgb = mix(AIR, shown.rgb, sqrt(clear));
    } else if (finish != FILM) {
        // The air of a lit room glows, which is what makes her a silhouette against it.
        vec3 haze = AIR + vec3(0.36, 0.42, 0.38) * surface.y * surface.y * (finish >= WALL && finish <= CEILING ? 1.0 : 0.3);
        shown.rgb = mix(haze, lit(finish, to_eye / far, far), clear);
        // She sees in grey, so that colour is left for what she thinks.
        shown.rgb = mix(shown.rgb, dot(shown.rgb, vec3(0.33)) * vec3(0.62, 0.62, 0.64) + 0.02, Mood.z);
    }
    // Or it would hide what is clear behind it, and is drawn later.
    if (shown.a < 0.004) discard;
    vec2 off_centre = (gl_FragCoord.xy - Screen.xy) / Screen.zw - 0.5;
    float grain = chance(gl_FragCoord.xy + floor(Eye.w * 12.0) * 37.0) - 0.5;
    shown.rgb = shown.rgb * (1.0 - 1.1 * dot(off_centre, off_centre)) + grain * 0.014;
    gl_FragColor = vec4(shown.rgb * (1.0 - Mood.y), shown.a);
}
