/* Levels of detail: setting an actor's, and picking every actor's from a camera. */
#include <string.h>

#include "base/lanes.h"
#include "core/core.h"

static void set_detail(mn_actor_state *state, mien_detail detail, float pose_interval) {
    bool wakes = state->detail == MIEN_DETAIL_THINK_ONLY && detail != MIEN_DETAIL_THINK_ONLY;
    if (wakes || pose_interval < state->pose_interval) state->next_pose = 0;
    state->detail = (uint32_t)detail;
    state->pose_interval = pose_interval;
    state->holds_poses = false;
}

static float usable_interval(float seconds) { return seconds < 1e-4f ? 0 : seconds; }

mien_result mien_actor_set_detail(mien_world *world, mien_actor actor, mien_detail detail, float pose_interval) {
    mn_actor *self = mn_actor_get(world, actor);
    if (!self || (unsigned)detail > MIEN_DETAIL_FEWER_BONES || !(pose_interval >= 0 && pose_interval <= 86400))
        return MIEN_ERROR_ARGUMENT;
    set_detail(self->state, detail, usable_interval(pose_interval));
    return MIEN_OK;
}

mien_result mien_actor_set_brain_interval(mien_world *world, mien_actor actor, float seconds) {
    mn_actor *self = mn_actor_get(world, actor);
    if (!self || !(seconds >= 0 && seconds <= 60)) return MIEN_ERROR_ARGUMENT;
    self->state->brain_interval = usable_interval(seconds);
    return MIEN_OK;
}

/* An actor's grade is how far below `full_size` it looks, in quarters of a halving: GRADE_FULL at that size. */
enum { GRADES_A_LEVEL = 4, GRADE_FULL = 32, GRADE_COUNT = 52, GRADE_UNSEEN = GRADE_COUNT };
enum { GRADE_SHADOW = GRADE_FULL + 2 * GRADES_A_LEVEL - 1 };
enum { LEVEL_LOWEST = 4, LEVEL_UNSEEN, LEVEL_COUNT };

static const struct detail_level {
    mien_detail detail;
    float pose_interval;
    float held_interval; /* For one that is small enough to go unblended, or 0. */
    float brain;         /* A share of the desc's interval. */
    float cost;          /* Of a humanoid, against full detail. */
} detail_levels[LEVEL_COUNT] = {{MIEN_DETAIL_FULL, 0, 0, 0, 1},
                                {MIEN_DETAIL_NO_ANIMATORS, 0, 0, 0.25f, 0.6f},
                                {MIEN_DETAIL_FEWER_BONES, 1.0f / 15, 0, 0.5f, 0.4f},
                                {MIEN_DETAIL_FEWER_BONES, 1.0f / 10, 1.0f / 20, 1, 0.33f},
                                {MIEN_DETAIL_FEWER_BONES, 1.0f / 12, 1.0f / 10, 1, 0.28f},
                                {MIEN_DETAIL_THINK_ONLY, 0, 0, 1, 0}};

typedef struct detail_view {
    mien_vec3 position, right, up, forward;
    float slopes[2], secants[2]; /* Of the picture's side and top. */
    float full;                  /* Distance over size, at `full_size`. */
} detail_view;

static detail_view view_of(const mien_detail_desc *desc) {
    mien_quat turn = mn_quat_normalize(desc->camera.rotation);
    detail_view view = {.position = desc->camera.position,
                        .right = mn_rotate(turn, mn_vec3(1, 0, 0)),
                        .up = mn_rotate(turn, mn_vec3(0, 1, 0)),
                        .forward = mn_rotate(turn, mn_vec3(0, 0, -1))};
    float sine, cosine;
    mn_sincosf(desc->camera.fov / 2, &sine, &cosine);
    view.slopes[0] = sine / cosine;
    view.slopes[1] = view.slopes[0] / desc->aspect;
    for (int axis = 0; axis < 2; axis++) view.secants[axis] = sqrtf(1 + view.slopes[axis] * view.slopes[axis]);
    view.full = 1 / (2 * view.slopes[1] * desc->full_size);
    return view;
}

/* One that is out of view but near is kept moving, for its shadow. */
static int grade_of(const detail_view *view, const mn_actor *actor) {
    float size = mn_max(mn_skeleton_size(actor->pose.skeleton), 1e-6f) * actor->state->scale;
    mien_vec3 to = mn_sub(mn_add(actor->state->place.position, mn_vec3(0, size / 2, 0)), view->position);
    float depth = mn_dot(to, view->forward), away = mn_length(to) / (size * view->full);
    if (fabsf(mn_dot(to, view->right)) - depth * view->slopes[0] > 1.5f * size * view->secants[0] ||
        fabsf(mn_dot(to, view->up)) - depth * view->slopes[1] > 1.5f * size * view->secants[1])
        return away < 1 ? GRADE_SHADOW : GRADE_UNSEEN;
    uint32_t bits; /* A float's exponent and its next two bits count quarters of a doubling, near enough. */
    memcpy(&bits, &away, sizeof bits);
    int grade = (int)(bits >> 21) - (127 << 2) + GRADE_FULL + 1;
    return grade < 0 ? 0 : grade < GRADE_COUNT ? grade : GRADE_COUNT - 1;
}

/* LEVEL_UNSEEN for settings that are no level's. */
static inline int level_now(const mn_actor_state *state) {
    MN_UNROLL for (int level = LEVEL_LOWEST; level >= 0; level--) {
        const struct detail_level *each = &detail_levels[level];
        float interval = state->holds_poses && each->held_interval > 0 ? each->held_interval : each->pose_interval;
        if (state->pose_interval == interval && state->detail == (uint32_t)each->detail) return level;
    }
    return LEVEL_UNSEEN;
}

static int level_at(int grade) {
    int level = grade <= GRADE_FULL ? 0 : (grade - GRADE_FULL + GRADES_A_LEVEL - 1) / GRADES_A_LEVEL;
    return level < LEVEL_LOWEST ? level : LEVEL_LOWEST;
}

/* An actor keeps its level for one grade more, so that one on the border does not flicker. */
static int level_for(int grade, int now) { return level_at(grade) > now ? level_at(grade - 1) : level_at(grade); }

/* Whether one at this level is small enough that a held pose does not show: a budget may bring a large one as low. A
 * blend goes through more memory than a pose does, so it is cheaper to make more poses and hold them. */
static bool is_held(int level, int grade) { return detail_levels[level].held_interval > 0 && level_at(grade) >= level; }

/* The fewest grades by which all must be lowered to fit the budget. */
static int grades_over_budget(const mien_world *world, const detail_view *view, float budget) {
    uint32_t counts[GRADE_COUNT + 1][LEVEL_COUNT] = {{0}};
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const mn_actor *actor = world->slots[slot].actor;
        if (actor && actor->pose.skeleton) counts[grade_of(view, actor)][level_now(actor->state)]++;
    }
    for (int lowered = 0; lowered < GRADE_COUNT; lowered++) {
        double cost = 0;
        for (int grade = 0; grade < GRADE_COUNT; grade++)
            for (int now = 0; now < LEVEL_COUNT; now++)
                if (counts[grade][now])
                    cost += counts[grade][now] * (double)detail_levels[level_for(grade + lowered, now)].cost;
        if (cost <= (double)budget) return lowered;
    }
    return GRADE_COUNT;
}

void mien_detail_desc_init(mien_detail_desc *desc, size_t size) {
    static const mien_detail_desc defaults = {.camera = {.rotation = {0, 0, 0, 1}, .fov = 1.4f},
                                              .aspect = 16.0f / 9,
                                              .full_size = 0.15f,
                                              .brain_interval = 0.25f};
    mn_desc_init(desc, size, &defaults, sizeof defaults);
}

static bool detail_desc_is_sound(const mien_detail_desc *desc) {
    float turn = mn_quat_dot(desc->camera.rotation, desc->camera.rotation);
    return mn_vec3_sane(desc->camera.position) && turn > 1e-6f && turn < 1e6f && desc->camera.fov >= 1e-3f &&
           desc->camera.fov <= 3.14f && desc->aspect >= 0.01f && desc->aspect <= 100 && desc->full_size >= 1e-4f &&
           desc->full_size <= 100 && desc->budget >= 0 && mn_sane((double)desc->budget) && desc->brain_interval >= 0 &&
           desc->brain_interval <= 60;
}

mien_result mien_world_pick_details(mien_world *world, const mien_detail_desc *desc) {
    enum { FETCHED_AHEAD = 8 };
    mien_detail_desc full;
    mien_detail_desc_init(&full, sizeof full);
    if (!desc || !mn_desc_read(&full, sizeof full, desc) || !detail_desc_is_sound(&full)) return MIEN_ERROR_ARGUMENT;
    mien_result result = mn_world_require_idle(world, NULL);
    if (result != MIEN_OK) return result;
    detail_view view = view_of(&full);
    int lowered = full.budget > 0 ? grades_over_budget(world, &view, full.budget) : 0;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        if (slot + FETCHED_AHEAD < world->slot_count) {
            uintptr_t later = (uintptr_t)world->slots[slot + FETCHED_AHEAD].actor;
            mn_prefetch(later + offsetof(mn_actor, state));
            mn_prefetch(later + offsetof(mn_actor, pose));
            for (size_t line = 0; line < 3; line++) mn_prefetch(later + sizeof(mn_actor) + 32 + 64 * line);
        }
        mn_actor *actor = world->slots[slot].actor;
        if (!actor || !actor->pose.skeleton) continue;
        int grade = grade_of(&view, actor);
        int picked = grade == GRADE_UNSEEN ? LEVEL_UNSEEN : level_for(grade + lowered, level_now(actor->state));
        const struct detail_level *level = &detail_levels[picked];
        bool held = world->desc.blend_poses && is_held(picked, grade);
        set_detail(actor->state, level->detail, held ? level->held_interval : level->pose_interval);
        actor->state->holds_poses = held;
        actor->state->brain_interval = usable_interval(level->brain * full.brain_interval);
    }
    return MIEN_OK;
}
