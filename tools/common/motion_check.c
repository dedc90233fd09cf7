/* Every limit is for a person's size, and is scaled to a body that is much larger or smaller.
 *
 * A pop is a joint that goes much further in one frame than in the frames on either side. A foot slides while some
 * joint of it is on the ground and all of them are moving, so a roll from heel to toe is no slide. */
#include "common/motion_check.h"

#include <stdlib.h>
#include <string.h>

#include "base/vector.h"
#include "model/model.h"

#define LEAST_POP 0.04f   /* Metres beyond twice the move of a neighbouring frame. */
#define SLIDE_SPEED 0.05f /* Metres a second. */
#define LEAST_SLIDE 0.03f
#define FOOT_DOWN 0.01f /* Metres above its height at rest. */
#define LEAST_DEPTH 0.04f
#define LEAST_SEAM 0.02f

typedef struct joint_trail {
    mien_vec3 at;
    float moves[3]; /* In the last three frames, the newest last. */
    float slid;     /* In this frame, along the ground. */
    bool down, was_down;
} joint_trail;

typedef struct actor_watch {
    const mien_character *body;
    joint_trail *joints;
    bool *looped; /* By clip: its seam has been measured. */
    mn_feet_view feet;
    motion_finding slides[MN_VIEW_MOST_FEET], sinking; /* Going on while `seconds` is above 0. */
    mn_layer_view shown;                               /* Its main layer, a frame ago. */
    mien_place place;
    uint32_t frames;    /* Since it began, or was last cut to a new place. */
    float height, size; /* In metres; and as a factor on the limits. */
} actor_watch;

struct motion_watch {
    const mien_scene *scene;
    actor_watch *actors;
    motion_finding *findings;
    uint32_t actor_count, count, capacity;
    bool failed;
};

const char *motion_fault_name(motion_fault fault) {
    static const char *const names[] = {"pop", "slide", "seam", "underground"};
    return names[fault];
}

static void add_finding(motion_watch *watch, motion_finding finding) {
    if (watch->count == watch->capacity) {
        motion_finding *grown = realloc(watch->findings, (2 * (size_t)watch->capacity + 16) * sizeof *grown);
        watch->failed |= !grown;
        if (!grown) return;
        watch->findings = grown;
        watch->capacity = 2 * watch->capacity + 16;
    }
    watch->findings[watch->count++] = finding;
}

static void end_finding(motion_watch *watch, motion_finding *going, float least) {
    if (going->seconds > 0 && going->size > least) add_finding(watch, *going);
    *going = (motion_finding){0};
}

static void end_findings(motion_watch *watch, actor_watch *own) {
    for (uint32_t i = 0; i < own->feet.count; i++) end_finding(watch, &own->slides[i], LEAST_SLIDE * own->size);
    end_finding(watch, &own->sinking, 0);
}

/* Helper bones, IK targets and end markers move no flesh. */
static bool is_seen(const mien_model *model, uint32_t node) {
    const mn_skeleton *skeleton = &model->skeleton;
    if (skeleton->flags[node] & MN_NODE_EVENT || strstr(model->nodes[node].name, "hh_")) return false;
    return model->vertex_samples.count ? model->vertex_samples.by_node[node].count > 0
                                       : (skeleton->flags[node] & (MN_NODE_JOINT | MN_NODE_ANIMATED)) != 0;
}

/* ---- Seams ---- */

static void measure_seam(motion_watch *watch, const mn_actor_view *actor, float size, const mn_clip *clip, double from,
                         double to) {
    const mn_skeleton *skeleton = &actor->model->skeleton;
    mn_arena arena = {0};
    mien_matrix *poses = mn_arena_take(&arena, 2 * (size_t)skeleton->count * sizeof *poses);
    void *scratch = mn_arena_take(&arena, mn_pose_scratch_size(skeleton));
    watch->failed |= !poses || !scratch;
    motion_finding seam = {MOTION_SEAM, to, 0, actor->name, NULL, clip->name, LEAST_SEAM * size};
    for (uint32_t end = 0; poses && scratch && end < 2; end++) {
        const mn_pose_source source = {clip->frames, (float)(end ? to : from), 1};
        mn_pose_evaluate(skeleton, &(mn_pose_layer){.sources = &source, .source_count = 1, .weight = 1}, 1, NULL,
                         poses + (size_t)end * skeleton->count, scratch);
    }
    for (uint32_t node = 0; poses && scratch && node < skeleton->count; node++) {
        float gap = actor->scale *
                    mn_distance(mn_matrix_position(&poses[node]), mn_matrix_position(&poses[skeleton->count + node]));
        if (!is_seen(actor->model, node) || gap <= seam.size) continue;
        seam.size = gap;
        seam.bone = actor->model->nodes[node].name;
    }
    if (seam.bone) add_finding(watch, seam);
    mn_arena_release(&arena);
}

/* Once for each clip of each body. */
static void check_loop(motion_watch *watch, actor_watch *own, const mn_actor_view *actor, uint32_t index) {
    const mn_clip *clip = mn_inspect_clip(actor->body, index);
    if (own->looped[index]) return;
    own->looped[index] = true;
    for (const actor_watch *other = watch->actors; other < watch->actors + watch->actor_count; other++)
        if (other != own && other->body == own->body && other->looped[index]) return;
    measure_seam(watch, actor, own->size, clip, clip->loop ? clip->loop->start : clip->start,
                 clip->loop ? clip->loop->end : clip->end);
}

/* A clip that the content does not loop may be looped by a timeline or a binding. */
static void check_wraps(motion_watch *watch, actor_watch *own, const mn_actor_view *actor, const mn_layer_view *now) {
    const mn_names *names = mn_inspect_list(actor->body, MIEN_LIST_CLIPS);
    for (const mn_weighted_clip_view *clip = now->clips; clip < now->clips + now->clip_count; clip++) {
        double length = clip->clip->end - clip->clip->start;
        for (const mn_weighted_clip_view *old = own->shown.clips; old < own->shown.clips + own->shown.clip_count;
             old++) {
            bool wraps = old->clip == clip->clip && old->time - clip->time > mn_max((float)length - 0.1f, 0.1f);
            int32_t index = wraps && clip->weight >= old->weight - 0.3f && !now->once && now->fade_left <= 0
                                ? mn_names_find_text(names, clip->clip->name)
                                : -1;
            if (index >= 0) check_loop(watch, own, actor, (uint32_t)index);
        }
    }
}

/* ---- One actor, frame by frame ---- */

static void begin_actor(motion_watch *watch, actor_watch *own, const mn_actor_view *actor) {
    end_findings(watch, own);
    free(own->joints);
    free(own->looped);
    uint32_t clips = mien_character_count(actor->body, MIEN_LIST_CLIPS);
    *own = (actor_watch){.body = actor->body,
                         .feet = mn_inspect_feet(actor->body),
                         .height = mn_inspect_height(actor->body) * actor->scale};
    own->joints = calloc((size_t)actor->model->skeleton.count + 1, sizeof *own->joints);
    own->looped = calloc((size_t)clips + 1, sizeof *own->looped);
    own->size = own->height > 2 ? own->height / 2 : mn_min(own->height / 0.5f, 1);
    watch->failed |= !own->joints || !own->looped;
    for (uint32_t i = 0; !watch->failed && i < clips; i++)
        if (mn_inspect_clip_loops(actor->body, i)) check_loop(watch, own, actor, i);
}

/* A joint's height above the ground; or a great one, if that is well below. */
static float clearance(const actor_watch *own, const mn_actor_view *actor, mien_vec3 at) {
    float reach = 0.3f * own->height;
    mien_hit hit;
    if (!actor->limp && at.y > actor->place.position.y + 2 * reach) return 1e9f;
    return mn_inspect_underfoot(actor->world, &at, reach, &hit) ? (at.y - hit.point.y) * hit.normal.y : 1e9f;
}

static void follow_joints(motion_watch *watch, actor_watch *own, const mn_actor_view *actor, motion_finding now) {
    const mn_skeleton *skeleton = &actor->model->skeleton;
    mien_matrix frame;
    (void)mien_actor_transform(actor->world, actor->id, &frame);
    motion_finding pop = now, deepest = now;
    for (uint32_t node = 0; node < skeleton->count; node++) {
        joint_trail *joint = &own->joints[node];
        mien_vec3 at = mn_matrix_point(&frame, mn_matrix_position(&actor->matrices[node])),
                  moved = mn_sub(at, joint->at);
        float rest = skeleton->rest_matrices[node].m[1][3] * actor->scale;
        bool seen = is_seen(actor->model, node);
        float above = seen || skeleton->flags[node] & MN_NODE_JOINT ? clearance(own, actor, at) : 1e9f;
        *joint = (joint_trail){at,
                               {joint->moves[1], joint->moves[2], mn_length(moved)},
                               mn_length(mn_vec3(moved.x, 0, moved.z)),
                               above < rest + FOOT_DOWN * own->size,
                               joint->down};
        if (!seen) continue;
        float jump = joint->moves[1] - 2 * mn_max(joint->moves[0], joint->moves[2]), depth = mn_min(rest, 0) - above;
        if (own->frames >= 3 && jump > LEAST_POP * own->size && joint->moves[1] > pop.size) {
            pop.size = joint->moves[1];
            pop.bone = actor->model->nodes[node].name;
        }
        if (depth > LEAST_DEPTH * own->size && depth > deepest.size) {
            deepest.size = depth;
            deepest.bone = actor->model->nodes[node].name;
        }
    }
    pop.time -= MOTION_FRAME;
    if (pop.bone) add_finding(watch, pop);
    if (!deepest.bone) {
        end_finding(watch, &own->sinking, 0);
        return;
    }
    deepest.fault = MOTION_UNDERGROUND;
    deepest.time = own->sinking.seconds > 0 ? own->sinking.time : now.time;
    deepest.seconds = own->sinking.seconds;
    if (deepest.size > own->sinking.size) own->sinking = deepest;
    own->sinking.seconds += MOTION_FRAME;
}

static void follow_foot(motion_watch *watch, actor_watch *own, const mn_actor_view *actor, uint32_t foot,
                        motion_finding now) {
    const mn_skeleton *skeleton = &actor->model->skeleton;
    uint32_t ankle = own->feet.ankles[foot];
    float least = 1e9f;
    bool down = false;
    for (uint32_t i = 0; i < skeleton->span[ankle]; i++) {
        const joint_trail *joint = &own->joints[skeleton->order[skeleton->place[ankle] + i]];
        least = mn_min(least, joint->slid);
        down |= joint->down && joint->was_down;
    }
    motion_finding *slide = &own->slides[foot];
    bool animated = mien_actor_ragdoll_state(actor->world, actor->id) == MIEN_RAGDOLL_ANIMATED;
    if (!down || !animated || !own->frames || least <= SLIDE_SPEED * own->size * (float)MOTION_FRAME) {
        end_finding(watch, slide, LEAST_SLIDE * own->size);
        return;
    }
    if (slide->seconds == 0)
        *slide = (motion_finding){
            MOTION_SLIDE, now.time - MOTION_FRAME, 0, now.actor, actor->model->nodes[ankle].name, now.clip, 0};
    slide->size += least;
    slide->seconds += MOTION_FRAME;
}

static void watch_actor(motion_watch *watch, actor_watch *own, const mn_actor_view *actor) {
    mn_motion_view motion;
    if (!actor->model || !mn_inspect_motion(actor->body, &motion)) return;
    if (own->body != actor->body) begin_actor(watch, own, actor);
    if (watch->failed) return;
    /* A teleport is a cut, and no fault. A ragdoll moves the place as it gets up, but not the body. */
    bool cut = mn_distance(actor->place.position, own->place.position) > own->height / 2 ||
               fabsf(mn_wrap_angle(actor->place.yaw - own->place.yaw)) > 1;
    if (cut && mien_actor_ragdoll_state(actor->world, actor->id) == MIEN_RAGDOLL_ANIMATED) own->frames = 0;
    mn_layer_view shown = mn_inspect_layer(actor->world, actor->id, motion.main_layer);
    motion_finding now = {
        MOTION_POP, mien_world_time(actor->world), 0, actor->name, NULL, shown.lead.clip ? shown.lead.clip->name : NULL,
        0};
    follow_joints(watch, own, actor, now);
    for (uint32_t foot = 0; foot < own->feet.count; foot++) follow_foot(watch, own, actor, foot, now);
    check_wraps(watch, own, actor, &shown);
    own->shown = shown;
    own->place = actor->place;
    own->frames++;
}

/* ---- The watch ---- */

motion_watch *motion_watch_create(const mien_scene *scene) {
    motion_watch *watch = calloc(1, sizeof *watch);
    if (!watch) return NULL;
    watch->scene = scene;
    watch->actor_count = mien_scene_actor_count(scene);
    watch->actors = calloc((size_t)watch->actor_count + 1, sizeof *watch->actors);
    if (watch->actors) return watch;
    free(watch);
    return NULL;
}

void motion_watch_destroy(motion_watch *watch) {
    if (!watch) return;
    for (uint32_t i = 0; i < watch->actor_count; i++) {
        free(watch->actors[i].joints);
        free(watch->actors[i].looped);
    }
    free(watch->actors);
    free(watch->findings);
    free(watch);
}

void motion_watch_frame(motion_watch *watch) {
    for (uint32_t role = 0; role < watch->actor_count && !watch->failed; role++) {
        mn_actor_view actor = mn_inspect_role(watch->scene, role);
        watch_actor(watch, &watch->actors[role], &actor);
    }
}

/* A whole order, so that every C library sorts alike. */
static int compare_findings(const void *first, const void *second) {
    const motion_finding *a = first, *b = second;
    if ((a->fault == MOTION_SEAM) != (b->fault == MOTION_SEAM)) return a->fault == MOTION_SEAM ? 1 : -1;
    if (a->time != b->time) return a->time < b->time ? -1 : 1;
    int order = a->fault != b->fault ? (int)a->fault - (int)b->fault : strcmp(a->actor, b->actor);
    if (!order) order = strcmp(a->bone, b->bone);
    return order || a->fault != MOTION_SEAM ? order : strcmp(a->clip, b->clip);
}

bool motion_watch_finish(motion_watch *watch, const motion_finding **findings, uint32_t *count) {
    for (uint32_t i = 0; i < watch->actor_count; i++) end_findings(watch, &watch->actors[i]);
    if (watch->count) qsort(watch->findings, watch->count, sizeof *watch->findings, compare_findings);
    *findings = watch->findings;
    *count = watch->count;
    return !watch->failed;
}
