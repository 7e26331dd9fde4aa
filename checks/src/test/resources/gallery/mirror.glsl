uniform vec3 paper;

vec4 effect(vec2 at) {
    return at.y < 0.25 ? vec4(paper, 1.0) : vec4(pixel(vec2(1.0 - at.x, at.y)).rgb, 1.0);
}
