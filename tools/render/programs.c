/* The shaders, and compiling them. */
#include "gpu.h"

static const char shared_source[] =
    "layout(std140, row_major) uniform globals {\n"
    "    mat4 clip; mat4x3 to_light; vec4 eye, key, sky, ground, haze; float shadow;\n"
    "};\n"
    "uniform sampler2D shadows;\n"
    /* A texel holds cover, and the depth of the lowest caster nearby: of actors in xy, and of scenery in zw. */
    "float shade(vec2 texel, float depth) {\n"
    "    float gap = (depth - texel.y) * shadow, touch = clamp(1.0 - abs(gap) / 1.5, 0.0, 1.0);\n"
    "    return texel.x * clamp(3.0 + gap, 0.0, 1.0) * (0.42 + 1.0 / (4.0 + abs(gap))) +\n"
    "           min(0.6, 20.0 * texel.x) * touch * touch;\n"
    "}\n"
    "vec2 shadows_at(vec3 point) {\n"
    "    vec3 at = to_light * vec4(point, 1.0);\n"
    "    vec4 texel = textureLod(shadows, at.xy, 0.0);\n"
    "    vec2 edge = clamp(min(at.xy, 1.0 - at.xy) * 24.0, 0.0, 1.0);\n"
    "    return vec2(shade(texel.xy, at.z), shade(texel.zw, at.z)) * edge.x * edge.y;\n"
    "}\n";

static const char figure_vertex_source[] =
    "layout(location = 0) in vec3 a_position; layout(location = 1) in vec3 a_normal;\n"
    "layout(location = 2) in vec4 a_color; layout(location = 3) in vec2 a_uv0; layout(location = 4) in vec2 a_uv1;\n"
    "layout(location = 5) in uvec4 a_joints; layout(location = 6) in vec4 a_weights;\n"
    "uniform samplerBuffer instances, deltas;\n"
    "uniform ivec2 records; uniform ivec4 part; uniform vec4 mapping[4];\n"
    "out vec3 position, normal; out vec4 color, uvs; flat out vec4 glow; out float depth;\n"
    "mat3x4 rows(int at) {\n"
    "    return mat3x4(texelFetch(instances, at), texelFetch(instances, at + 1), texelFetch(instances, at + 2));\n"
    "}\n"
    "vec2 map(vec4 place, vec3 turn) {\n"
    "    vec2 uv = (turn.z > 0.5 ? a_uv1 : a_uv0) * place.zw;\n"
    "    return place.xy + vec2(turn.x * uv.x + turn.y * uv.y, turn.x * uv.y - turn.y * uv.x);\n"
    "}\n"
    "void main() {\n"
    "    int record = records.x + gl_InstanceID * records.y;\n"
    "    vec3 p = a_position, n = a_normal;\n"
    "#ifdef MORPHED\n"
    "    int count = int(texelFetch(instances, record + part.z).x);\n"
    "    for (int i = 1; i <= count; i++) {\n"
    "        vec2 morph = texelFetch(instances, record + part.z + i).xy;\n"
    "        int at = (int(morph.x) * abs(part.w) + gl_VertexID) * (part.w < 0 ? 2 : 1);\n"
    "        p += morph.y * texelFetch(deltas, at).xyz;\n"
    "        if (part.w < 0) n += morph.y * texelFetch(deltas, at + 1).xyz;\n"
    "    }\n"
    "#endif\n"
    "#ifdef SKINNED\n"
    "    ivec4 at = record + part.x + 3 * ivec4(a_joints);\n"
    "    mat3x4 m = rows(at.x) * a_weights.x + rows(at.y) * a_weights.y + rows(at.z) * a_weights.z +\n"
    "               rows(at.w) * a_weights.w;\n"
    "#else\n"
    "    mat3x4 m = rows(record + part.x);\n"
    "#endif\n"
    "    position = vec4(p, 1.0) * m;\n"
    "#ifdef CASTER\n"
    "    vec3 lit = to_light * vec4(position, 1.0);\n"
    "    depth = lit.z;\n"
    "    gl_Position = vec4(lit * 2.0 - 1.0, 1.0);\n"
    "#else\n"
    "    mat3 turn = mat3(cross(m[1].xyz, m[2].xyz), cross(m[2].xyz, m[0].xyz), cross(m[0].xyz, m[1].xyz));\n"
    "    normal = normalize(n * turn) * sign(dot(m[0].xyz, turn[0]));\n"
    "    gl_Position = clip * vec4(position, 1.0);\n"
    "#endif\n"
    "    glow = texelFetch(instances, record + part.y + 1);\n"
    "    color = a_color * texelFetch(instances, record + part.y);\n"
    "    vec4 place = texelFetch(instances, record + part.y + 2);\n"
    "    uvs = vec4(map(place, mapping[1].xyz), map(place - mapping[0] + mapping[2], mapping[3].xyz));\n"
    "}\n";

static const char figure_fragment_source[] =
    "uniform sampler2D color_map, glow_map;\n"
    "uniform vec4 surface;\n" /* Metallic, roughness, alpha cutoff, unlit. */
    "in vec3 position, normal; in vec4 color, uvs; flat in vec4 glow; in float depth;\n"
    "out vec4 result;\n"
    "#ifndef CASTER\n"
    "vec3 light(vec3 base) {\n"
    "#ifdef FLAT\n"
    "    vec3 n = normalize(cross(dFdx(position), dFdy(position)));\n"
    "#else\n"
    "    vec3 n = normalize(gl_FrontFacing ? normal : -normal);\n"
    "#endif\n"
    "    vec3 v = normalize(eye.xyz - position);\n"
    /* The main light wraps past the edge, as a large soft one does. */
    "    float wrapped = clamp((dot(n, key.xyz) + 0.4) / 1.4, 0.0, 1.0), facing = clamp(dot(n, v), 0.0, 1.0);\n"
    "    vec3 around = mix(vec3(0.35, 0.29, 0.26), vec3(0.38, 0.40, 0.46), 0.5 + 0.5 * n.y);\n"
    "    vec3 lit = base * (around + vec3(0.66, 0.61, 0.54) * wrapped * sqrt(wrapped) + 0.10 * facing);\n"
    "    float gloss = 1.0 - surface.y, rim = (1.0 - facing) * (1.0 - facing);\n"
    "    float spot = pow(max(dot(n, normalize(key.xyz + v)), 1e-4), 8.0 + 160.0 * gloss * gloss);\n"
    "    lit += mix(vec3(0.28), base, surface.x) * spot * (0.04 + gloss * gloss);\n"
    "    lit += (0.04 + 0.2 * base) * rim * rim * (0.6 + 0.4 * n.y);\n"
    "#ifdef SHADOWED\n"
    "    vec2 dark = shadows_at(position);\n"
    "    lit *= 1.0 - 0.65 * max(dark.x, 0.7 * dark.y * step(position.y, glow.w)) * clamp(n.y * 3.0, 0.0, 1.0);\n"
    "#endif\n"
    "    vec3 over = max(lit - 0.8, 0.0);\n"
    "    return lit - over + over / (1.0 + 5.0 * over);\n"
    "}\n"
    "#endif\n"
    "void main() {\n"
    "    vec4 base = color;\n"
    "#ifdef TEXTURED\n"
    "    base *= texture(color_map, uvs.xy);\n"
    "#endif\n"
    "#ifdef MASKED\n"
    "    if (base.a < surface.z) discard;\n"
    "#endif\n"
    "#ifdef CASTER\n"
    "#ifdef SHADOWED\n"
    "    if (position.y < glow.w) discard;\n"
    "#endif\n"
    "    result = vec4(1.0, depth, 1.0, depth);\n"
    "#elif defined(SCREEN)\n"
    "    result = vec4(texture(color_map, uvs.xy).rgb, 1.0);\n"
    "#else\n"
    "    vec3 added = glow.rgb;\n"
    "#ifdef GLOW_TEXTURED\n"
    "    added *= texture(glow_map, uvs.zw).rgb;\n"
    "#endif\n"
    "    vec3 c = clamp((surface.w > 0.5 ? base.rgb : light(base.rgb)) + added, 1e-9, 1.0);\n"
    "    result = vec4(min(12.92 * c, max(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, 0.04045)), base.a);\n"
    "#endif\n"
    "}\n";

/* A normal's w is 1 on a box. */
static const char ground_vertex_source[] =
    "layout(location = 0) in vec4 a_position; layout(location = 1) in vec4 a_normal; out vec3 p; out vec2 tone;\n"
    "void main() {\n"
    "    p = a_position.xyz;\n"
    "    float lit = dot(a_normal.xyz - vec3(0.0, 1.0, 0.0), key.xyz);\n"
    "    tone = vec2(0.9 + 0.1 * a_normal.y + (0.42 - 0.26 * a_normal.w) * min(lit, 0.1), a_normal.w);\n"
    "    gl_Position = clip * a_position;\n"
    "}\n";

static const char ground_fragment_source[] =
    "in vec3 p; in vec2 tone; out vec4 result;\n"
    "void main() {\n"
    "    vec2 cell = p.xz * ground.w * 0.5, blur = fwidth(cell) + 1e-5;\n"
    "    vec2 wave = clamp((abs(fract(cell + 0.25) - 0.5) - 0.25) / blur * 2.0, -1.0, 1.0);\n"
    "    float square = wave.x * wave.y * clamp(1.0 - 4.0 * max(blur.x, blur.y), 0.0, 1.0) * (1.0 - tone.y);\n"
    "    vec2 dark = shadows_at(p);\n"
    "    vec3 c = ground.rgb * (tone.x + 0.014 * square) * mix(vec3(1.0), vec3(0.92, 0.86, 0.78), tone.y);\n"
    "    c *= 1.0 - vec3(0.40, 0.40, 0.34) * max(dark.x, 0.7 * dark.y * (1.0 - tone.y));\n"
    "    result = vec4(mix(c, sky.rgb, smoothstep(0.25, 1.0, distance(p, haze.xyz) * haze.w)), 1.0);\n"
    "}\n";

/* A box may be half buried, so it casts from the top of the map. */
static const char box_caster_vertex_source[] =
    "layout(location = 0) in vec4 a_position;\n"
    "void main() { gl_Position = vec4((to_light * a_position).xy * 2.0 - 1.0, -1.0, 1.0); }\n";

static const char box_caster_fragment_source[] =
    "out vec4 result; void main() { result = vec4(1.0, 0.0, 1.0, 0.0); }\n";

static const char blur_vertex_source[] = "out vec2 uv;\n"
                                         "void main() {\n"
                                         "    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;\n"
                                         "    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);\n"
                                         "}\n";

/* Cover is averaged. Depth spreads as a cone, which falls by stride.z a tap; the first pass, along x, undoes
 * its blending with empty texels. */
static const char blur_fragment_source[] =
    "uniform vec3 stride; in vec2 uv; out vec4 result;\n"
    "void pair(float k, float weight) {\n"
    "    vec4 a = textureLod(shadows, uv + k * stride.xy, 0.0), b = textureLod(shadows, uv - k * stride.xy, 0.0);\n"
    "    result.xz += weight * (a.xz + b.xz);\n"
    "    if (stride.x > 0.0) { a.yw /= max(a.xz, 0.02); b.yw /= max(b.xz, 0.02); }\n"
    "    result.yw = max(result.yw, max(a.yw, b.yw) - k * stride.z);\n"
    "}\n"
    "void main() { result = vec4(0.0); pair(0.5, 0.235); pair(1.5, 0.165); pair(2.5, 0.075); pair(3.5, 0.025); }\n";

static const char line_vertex_source[] =
    "layout(location = 0) in vec3 a_position; layout(location = 1) in vec4 a_color; out vec4 color;\n"
    "void main() { color = a_color; gl_Position = clip * vec4(a_position, 1.0); }\n";

static const char line_fragment_source[] = "in vec4 color; out vec4 result; void main() { result = color; }\n";

static void program_attach(GLuint program, GLenum stage, unsigned features, const char *source) {
    static const char *const defines[GPU_FEATURE_COUNT] = {
        "#define SKINNED\n", "#define MORPHED\n",  "#define TEXTURED\n", "#define GLOW_TEXTURED\n", "#define MASKED\n",
        "#define FLAT\n",    "#define SHADOWED\n", "#define CASTER\n",   "#define SCREEN\n"};
    const char *pieces[GPU_FEATURE_COUNT + 3] = {"#version 330 core\n"};
    GLsizei count = 1;
    for (unsigned i = 0; i < GPU_FEATURE_COUNT; i++)
        if (features & (1U << i)) pieces[count++] = defines[i];
    pieces[count++] = shared_source;
    pieces[count++] = source;
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, count, pieces, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint program_build(renderer *render, unsigned which) {
    static const char *const sources[][2] = {{figure_vertex_source, figure_fragment_source},
                                             {ground_vertex_source, ground_fragment_source},
                                             {box_caster_vertex_source, box_caster_fragment_source},
                                             {blur_vertex_source, blur_fragment_source},
                                             {line_vertex_source, line_fragment_source}};
    static const char *const samplers[] = {"color_map", "glow_map", "shadows", "instances", "deltas"};
    bool figure = which < GPU_GROUND;
    const char *const *source = sources[figure ? 0 : which - GPU_GROUND + 1];
    GLuint program = glCreateProgram();
    program_attach(program, GL_VERTEX_SHADER, figure ? which : 0, source[0]);
    program_attach(program, GL_FRAGMENT_SHADER, figure ? which : 0, source[1]);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[400] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        gpu_fail(render, "a shader does not compile", log);
        glDeleteProgram(program);
        return 0;
    }
    glUseProgram(program);
    for (size_t unit = 0; unit < MN_COUNT(samplers); unit++)
        glUniform1i(glGetUniformLocation(program, samplers[unit]), (GLint)unit);
    GLuint block = glGetUniformBlockIndex(program, "globals");
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, 0);
    return program;
}

GLuint gpu_use(renderer *render, unsigned program) {
    if (!render->programs[program]) render->programs[program] = program_build(render, program);
    glUseProgram(render->programs[program]);
    return render->programs[program];
}

void gpu_bind_texture(unsigned unit, GLenum kind, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(kind, texture);
}
