package dev.terrarium.engine.gl;

/** The GLSL of the renderer, in what versions 3.30 and ES 3.00 share. It follows the software rasteriser step by step. */
final class Shaders {
    private static final String PRECISION =
            "\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";

    /** The kinds and the bits of a mark's style are those of {@code Marks}. */
    private static final String PASSED = """
            flat PASS vec4 ink;
            PASS vec2 at;
            PASS vec2 inAtlas;
            flat PASS vec4 box;
            flat PASS vec4 more;
            flat PASS int style;
            """;

    static final String MARK_VERTEX = PASSED.replace("PASS", "out") + """
            layout(location = 0) in vec4 edges;
            layout(location = 1) in ivec4 words;
            uniform vec3 screen;
            uniform highp isampler2D regions;
            uniform sampler2D atlas;

            void main() {
                vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
                int kind = words.w & 7;
                vec4 e = edges * screen.z;
                vec2 low = min(e.xy, e.zw);
                vec2 high = max(e.xy, e.zw);
                float angle = kind <= 2 ? intBitsToFloat(words.x) : 0.0;
                float detail = kind == 0 ? 0.0 : intBitsToFloat(words.y) * screen.z;
                float stroke = detail > 0.0 ? max(1.0, detail) : 0.0;
                ivec4 region = kind == 0 ? texelFetch(regions, ivec2(words.y & 1023, words.y >> 10), 0) : ivec4(0);
                bool smoothed = (region.w & 65536) != 0;
                bool snaps = angle == 0.0 && kind <= 1 && !smoothed;
                if (snaps) {
                    low = floor(low + 0.5);
                    high = max(low + 1.0, floor(high + 0.5));
                    stroke = floor(stroke + 0.5);
                }
                vec2 middle = (low + high) / 2.0;
                vec2 reach = max((high - low) / 2.0, 0.5);
                vec2 way = vec2(cos(angle), sin(angle));
                float margin = kind == 0 || snaps ? 0.0 : 1.0;
                box = vec4(low, high);
                more = vec4(stroke, reach, 0.0);
                if (kind == 3) {
                    // A line is a box with round ends that lies along it.
                    float span = distance(e.xy, e.zw);
                    float radius = max(1.0, stroke) / 2.0;
                    way = span > 0.0 ? (e.zw - e.xy) / span : vec2(1.0, 0.0);
                    reach = vec2(span / 2.0 + radius, radius);
                    more = vec4(radius, span / 2.0, 0.0, 0.0);
                } else if (kind == 4) {
                    vec2 third = vec2(intBitsToFloat(words.x) * screen.z, detail);
                    low = floor(min(low, third) + 0.5);
                    high = floor(max(high, third) + 0.5);
                    box = e;
                    more = vec4(third, 0.0, 0.0);
                }
                vec2 place;
                vec2 share = corner;
                if (kind != 3 && angle == 0.0) {
                    // Shared edges have to come out the very same, and a vast mark has to stay precise.
                    place = clamp(vec2(corner.x > 0.5 ? high.x : low.x, corner.y > 0.5 ? high.y : low.y) + (2.0 * corner - 1.0) * margin, vec2(0.0), screen.xy);
                    share = (place - low) / (high - low);
                    at = kind == 4 ? place : place - middle;
                } else {
                    at = (2.0 * corner - 1.0) * (kind == 0 ? (high - low) / 2.0 : reach + margin);
                    place = middle + vec2(at.x * way.x - at.y * way.y, at.x * way.y + at.y * way.x);
                }
                inAtlas = vec2(0.0);
                if (kind == 0) {
                    vec2 size = vec2(region.zw & 65535);
                    vec2 painted = high - low;
                    share = vec2(e.z < e.x ? 1.0 - share.x : share.x, e.w < e.y ? 1.0 - share.y : share.y);
                    if ((region.z & 65536) != 0) {
                        share = share.yx;
                        painted = painted.yx;
                    }
                    vec2 samples = clamp(ceil(size / painted - 1.0 / 512.0), 1.0, 4.0);
                    at = vec2(region.xy) + share * size;
                    // Upright, it breaks ties as nearest() does. Turned, a pixel's middle can lie on the very edge, so that is drawn in.
                    inAtlas = (at + (angle == 0.0 ? vec2(1.0 / 512.0) : (0.5 - share) / 128.0)) / vec2(textureSize(atlas, 0));
                    box = vec4(vec2(region.xy) + 0.5, vec2(region.xy) + size - 0.5);
                    more = vec4(size / painted / samples, samples);
                }
                vec4 color = vec4(ivec4(words.z >> 16, words.z >> 8, words.z, words.z >> 24) & 255) / 255.0;
                // With premultiplied alpha, light is added by covering nothing.
                ink = vec4(color.rgb * color.a, (words.w & 8) != 0 ? 0.0 : color.a);
                style = (words.w & 255) | (smoothed ? 256 : 0);
                gl_Position = kind == 5 ? vec4(2.0, 2.0, 0.0, 1.0) : vec4((2.0 * place / screen.xy - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
            }
            """;

    private static final String SAMPLING = PASSED.replace("PASS", "in") + """
            uniform sampler2D atlas;
            uniform vec3 screen;
            out vec4 result;
            """;

    /** For marks that are all {@code PLAIN}. It is all that llvmpipe does for a pixel, so each step here counts. */
    static final String PLAIN_FRAGMENT = SAMPLING + """
            void main() {
                result = texture(atlas, inAtlas).bgra * ink;
            }
            """;

    static final String MARK_FRAGMENT = SAMPLING + """
            vec4 nearest(vec2 texel) {
                return texelFetch(atlas, ivec2(clamp(texel + 1.0 / 512.0, box.xy, box.zw)), 0).bgra;
            }

            float cover(float inside) {
                return clamp(inside + 0.5, 0.0, 1.0);
            }

            vec4 image() {
                if (more.z * more.w > 1.0) {
                    vec4 sum = vec4(0.0);
                    vec2 first = at - more.xy * (more.zw - 1.0) / 2.0;
                    for (float row = 0.0; row < more.w; row++) {
                        for (float column = 0.0; column < more.z; column++) {
                            sum += nearest(first + vec2(column, row) * more.xy);
                        }
                    }
                    return sum / (more.z * more.w);
                }
                vec2 texel = (style & 256) != 0 ? at : floor(at + 1.0 / 512.0) + 0.5;
                return textureLod(atlas, clamp(texel, box.xy, box.zw) / vec2(textureSize(atlas, 0)), 0.0).bgra;
            }

            // Both sides work a shared edge out from the same end, and so get the very same distances.
            float edge(vec2 point, vec2 a, vec2 b, bool clockwise, int outerBit) {
                bool forwards = a.x < b.x || (a.x == b.x && a.y < b.y);
                vec2 start = forwards ? a : b;
                vec2 way = (forwards ? b : a) - start;
                float side = way.x * (point.y - start.y) - way.y * (point.x - start.x);
                bool facesIn = forwards == clockwise;
                return (style & outerBit) != 0 ? cover((facesIn ? side : -side) / length(way)) : float((side >= 0.0) == facesIn);
            }

            float shape(int kind) {
                vec2 far = abs(at);
                if (kind == 3) {
                    return cover(more.x - length(vec2(max(0.0, far.x - more.y), far.y)));
                }
                if (kind == 4) {
                    vec2 point = floor(at) + 0.5;
                    bool clockwise = (box.z - box.x) * (more.y - box.y) > (box.w - box.y) * (more.x - box.x);
                    return min(edge(point, box.xy, box.zw, clockwise, 32), min(edge(point, box.zw, more.xy, clockwise, 64), edge(point, more.xy, box.xy, clockwise, 128)));
                }
                float inside = min(more.y - far.x, more.z - far.y);
                if (kind == 2) {
                    float level = length(far / more.yz);
                    float slope = length(far / (more.yz * more.yz));
                    inside = slope > 0.0 ? (1.0 - level) * level / slope : inside;
                }
                return cover(inside) - (more.x > 0.0 ? cover(inside - more.x) : 0.0);
            }

            void main() {
                int kind = style & 7;
                if (kind == 0) {
                    result = image() * ink;
                } else {
                    result = shape(kind) * ink;
                }
            }
            """;

    /** {@code place} counts from the bottom left, as textures that were drawn into do. */
    static final String COVER_VERTEX = """
            out vec2 place;

            void main() {
                place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
                gl_Position = vec4(2.0 * place - 1.0, 0.0, 1.0);
            }
            """;

    /** It halves the frame twice over, and keeps what is bright. */
    static final String BRIGHT_FRAGMENT = """
            in vec2 place;
            uniform sampler2D frame;
            uniform vec2 stride;
            out vec4 result;

            vec3 bright(vec2 at) {
                vec3 color = textureLod(frame, at, 0.0).rgb;
                return color * smoothstep(0.45, 0.95, max(color.r, max(color.g, color.b)));
            }

            void main() {
                vec2 other = vec2(stride.x, -stride.y);
                result = vec4((bright(place + stride) + bright(place - stride) + bright(place + other) + bright(place - other)) / 4.0, 1.0);
            }
            """;

    static final String BLUR_FRAGMENT = """
            in vec2 place;
            uniform sampler2D frame;
            uniform vec2 stride;
            out vec4 result;

            void main() {
                vec3 sum = vec3(0.0);
                float total = 0.0;
                // Each sample lies between two texels, and so reads both.
                for (float offset = -6.5; offset < 7.0; offset += 13.0 / 7.0) {
                    float weight = exp(-offset * offset / 24.0);
                    sum += textureLod(frame, place + offset * stride, 0.0).rgb * weight;
                    total += weight;
                }
                result = vec4(sum / total, 1.0);
            }
            """;

    /** A game's own shader follows it. */
    static final String FINISH_FRAGMENT = """
            in vec2 terrariumPlace;
            uniform sampler2D terrariumFrame;
            uniform sampler2D terrariumHalo;
            uniform float terrariumGlow;
            uniform vec2 size;
            uniform float time;
            out vec4 terrariumResult;

            vec4 pixel(vec2 at) {
                vec2 up = vec2(at.x, 1.0 - at.y);
                ivec2 whole = textureSize(terrariumFrame, 0);
                vec4 color = texelFetch(terrariumFrame, clamp(ivec2(up * vec2(whole)), ivec2(0), whole - 1), 0);
                return terrariumGlow > 0.0 ? vec4(color.rgb + terrariumGlow * 1.5 * textureLod(terrariumHalo, up, 0.0).rgb, color.a) : color;
            }

            vec4 effect(vec2 at);

            void main() {
                terrariumResult = effect(vec2(terrariumPlace.x, 1.0 - terrariumPlace.y));
            }
            #line 1
            """;

    static final String NO_EFFECT = "vec4 effect(vec2 at) { return pixel(at); }";

    private Shaders() {}

    static int compile(Gl gl, String vertex, String fragment) {
        return gl.program(gl.version() + PRECISION + vertex, gl.version() + PRECISION + fragment);
    }
}
