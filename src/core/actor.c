/* An actor's memory, its life, and where it stands. */
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "core/casting.h"
#include "core/core.h"

/* Offsets from the start of the flat state, which is the same on every platform. */
typedef struct actor_layout {
    size_t features[MN_FEATURE_COUNT], matrices, locals, weights, next, size;
} actor_layout;

static size_t claim_bytes(actor_layout *layout, size_t size, size_t alignment) {
    size_t start = mn_align(layout->size, alignment);
    layout->size = start + size;
    return start;
}

static actor_layout lay_out_actor(const mien_world *world, const mien_character *mind, const mien_character *body) {
    actor_layout layout = {.size = sizeof(mn_actor_state)};
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        const mien_character *owner = MN_BODY_FEATURES >> feature & 1 ? body : mind;
        bool (*in_world)(const mien_world_desc *) = mn_features[feature]->in_world;
        if (in_world && !(world && in_world(&world->desc))) continue;
        if (owner->features[feature]) layout.features[feature] = claim_bytes(&layout, owner->state_sizes[feature], 16);
    }
    if (!body->model) return layout;
    layout.weights = claim_bytes(&layout, body->model->morphs.weight_count * sizeof(float), 16);
    layout.locals = claim_bytes(&layout, body->model->skeleton.count * sizeof(mien_transform), 16);
    layout.matrices = claim_bytes(&layout, body->model->skeleton.count * sizeof(mien_matrix), 32);
    if (world && world->desc.blend_poses) layout.next = claim_bytes(&layout, layout.size - layout.weights, 32);
    return layout;
}

size_t mn_actor_state_size(const mien_character *character) { return lay_out_actor(NULL, character, character).size; }

static void *copy_into(char *to, const void *from, size_t size) { return size ? memcpy(to, from, size) : to; }

/* Lists the hooks that the actor needs, so that a feature costs nothing to the actors that lack it. */
static void attach_features(mn_actor *actor, const actor_layout *layout) {
    uint8_t *thinker = actor->brisk_thinkers;
    uint8_t *simulator = actor->simulators, *poser = actor->posers, *post_thinker = actor->post_thinkers;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) {
        if (!layout->features[feature]) continue;
        actor->features[feature] = (char *)actor->state + layout->features[feature];
        actor->feature_set |= 1U << feature;
        if (mn_features[feature]->think && !mn_features[feature]->thinks_with_brain) *thinker++ = (uint8_t)feature;
        if (mn_features[feature]->simulate) *simulator++ = (uint8_t)feature;
        if (mn_features[feature]->pose) *poser++ = (uint8_t)feature;
        if (mn_features[feature]->post_think) *post_thinker++ = (uint8_t)feature;
    }
    *thinker = *simulator = *poser = *post_thinker = MN_FEATURE_COUNT;
    actor->world->simulates |= simulator != actor->simulators;
    actor->world->may_do |= actor->mind->has_do || actor->body->has_do;
}

mn_actor *mn_actor_allocate(mien_world *world, mien_actor id, const char *name, const mien_character *mind,
                            const mien_character *body) {
    uint32_t mind_number = mn_world_remember(world, mind);
    uint32_t body_number = body == mind ? mind_number : mn_world_remember(world, body);
    if (!mind_number || !body_number || !mn_world_fit_scratch(world, mind) || !mn_world_fit_scratch(world, body))
        return NULL;
    actor_layout layout = lay_out_actor(world, mind, body);
    size_t name_size = strlen(name) + 1, size = sizeof(mn_actor) + 32 + layout.size + name_size;
    mn_actor *actor = mn_allocate(&world->desc.allocator, size);
    if (!actor) return NULL;
    char *flat = (char *)(actor + 1) + ((0 - (uintptr_t)(actor + 1)) & 31);
    *actor = (mn_actor){.world = world,
                        .mind = mind,
                        .body = body,
                        .id = id,
                        .size = size,
                        .flat_size = layout.size,
                        .character_numbers = {mind_number, body_number}};
    actor->name = copy_into(flat + layout.size, name, name_size);
    actor->state = (mn_actor_state *)flat;
    MN_ASSERT((uintptr_t)flat % 32 == 0 && flat + layout.size + name_size <= (char *)actor + size);
    actor->collision = mn_asker_begin(&actor->asker, world, id);
    actor->state->scale = 1;
    actor->state->seed = mn_hash(world->desc.seed, name, name_size);
    attach_features(actor, &layout);
    if (!body->model) return actor;

    const mn_skeleton *skeleton = &body->model->skeleton;
    const mn_morphs *morphs = &body->model->morphs;
    actor->weights = copy_into(flat + layout.weights, morphs->defaults, morphs->weight_count * sizeof(float));
    actor->pose.skeleton = skeleton;
    actor->pose.locals = copy_into(flat + layout.locals, skeleton->rest, skeleton->count * sizeof(mien_transform));
    actor->pose.matrices =
        copy_into(flat + layout.matrices, skeleton->rest_matrices, skeleton->count * sizeof(mien_matrix));
    if (!layout.next) return actor;
    char *next = copy_into(flat + layout.next, actor->weights, layout.size - layout.next);
    actor->next_weights = (float *)(void *)next;
    actor->next = (mn_pose){skeleton, (void *)(next + layout.locals - layout.weights),
                            (void *)(next + layout.matrices - layout.weights)};
    return actor;
}

void mn_actor_free(mn_actor *actor) {
    if (actor) mn_release(&actor->world->desc.allocator, actor, actor->size);
}

void mn_actor_link(mn_actor *actor) {
    actor->state->attending = 0; /* A new mind may have no attention to take it back. */
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (actor->features[feature] && mn_features[feature]->link) mn_features[feature]->link(actor);
}

void mn_actor_rejoin(mn_actor *actor, double late) {
    if (late != 0) actor->state->next_pose = 0;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (actor->features[feature] && mn_features[feature]->rejoin) mn_features[feature]->rejoin(actor, late);
}

void mn_actor_begin(mn_actor *actor) {
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (actor->features[feature] && mn_features[feature]->init) mn_features[feature]->init(actor);
    mn_actor_link(actor);
}

void mien_actor_desc_init(mien_actor_desc *desc, size_t size) {
    static const mien_actor_desc defaults = {.scale = 1};
    mn_desc_init(desc, size, &defaults, sizeof defaults);
}

static const char *actor_desc_fault(const mien_world *world, const mien_actor_desc *desc) {
    if (!mn_place_sane(&desc->place)) return "the place is not finite, or is too far away";
    if (!(desc->scale >= 1e-4f && desc->scale <= 1e4f)) return "the scale runs from 0.0001 to 10,000";
    if (desc->name && (!*desc->name || *desc->name == '#')) return "an actor's name cannot be empty or start with #";
    return mn_actor_named(world, desc->name) ? "another actor has that name" : NULL;
}

mien_result mien_actor_create(mien_world *world, const mien_character *character, const mien_actor_desc *desc,
                              mien_actor *actor, mien_error *error) {
    if (actor) *actor = MIEN_NO_ACTOR;
    if (!character || !actor) return mn_error(error, MIEN_ERROR_ARGUMENT, "the character or the id is NULL");
    mien_actor_desc full;
    mien_actor_desc_init(&full, sizeof full);
    if (!mn_desc_read(&full, sizeof full, desc))
        return mn_error(error, MIEN_ERROR_ARGUMENT, "the desc was not filled by mien_actor_desc_init");
    const char *fault = actor_desc_fault(world, &full);
    if (fault) return mn_error(error, MIEN_ERROR_ARGUMENT, "%s", fault);
    mien_actor id = MIEN_NO_ACTOR;
    mien_result result = mn_world_require_idle(world, error);
    if (result == MIEN_OK) result = mn_slots_reserve(world, &id, error);
    if (result != MIEN_OK) return result;

    char numbered[16];
    (void)snprintf(numbered, sizeof numbered, "#%u", (unsigned)mn_slot_of(id));
    mn_actor *made = mn_actor_allocate(world, id, full.name ? full.name : numbered, character, character);
    if (!made) return mn_error(error, MIEN_ERROR_MEMORY, "out of memory");
    made->state->place = (mien_place){full.place.position, mn_wrap_angle(full.place.yaw)};
    made->state->scale = full.scale;
    mn_slots_add(world, made);
    mn_actor_begin(made);
    mn_actor_pose_now(made);
    *actor = id;
    return MIEN_OK;
}

mien_result mien_actor_destroy(mien_world *world, mien_actor actor) {
    mn_actor *self = mn_actor_get(world, actor);
    if (!self) return MIEN_ERROR_ARGUMENT;
    if (world->stepping) return MIEN_ERROR_REFUSED;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (self->features[feature] && mn_features[feature]->remove) mn_features[feature]->remove(self);
    mn_events_orphan(world, actor);
    mn_slots_remove(world, self);
    mn_actor_free(self);
    return MIEN_OK;
}

const char *mien_actor_name(const mien_world *world, mien_actor actor) {
    const mn_actor *self = mn_actor_get(world, actor);
    return self ? self->name : NULL;
}

const mien_character *mien_actor_mind(const mien_world *world, mien_actor actor) {
    const mn_actor *self = mn_actor_get(world, actor);
    return self ? self->mind : NULL;
}

const mien_character *mien_actor_body(const mien_world *world, mien_actor actor) {
    const mn_actor *self = mn_actor_get(world, actor);
    return self ? self->body : NULL;
}

mien_result mien_actor_place(const mien_world *world, mien_actor actor, mien_place *place) {
    const mn_actor *self = mn_actor_get(world, actor);
    if (!self || !place) return MIEN_ERROR_ARGUMENT;
    *place = self->state->place;
    return MIEN_OK;
}

static void put_actor(mn_actor_state *state, const mien_place *place) {
    state->place = (mien_place){place->position, mn_wrap_angle(place->yaw)};
    state->owed = (mien_place){{0, 0, 0}, 0};
}

mien_result mien_actor_set_place(mien_world *world, mien_actor actor, const mien_place *place) {
    mn_actor *self = mn_actor_get(world, actor);
    if (!self || !mn_place_sane(place)) return MIEN_ERROR_ARGUMENT;
    put_actor(self->state, place);
    return MIEN_OK;
}

mien_result mien_actor_teleport(mien_world *world, mien_actor actor, const mien_place *place) {
    mn_actor *self = mn_actor_get(world, actor);
    if (!self || !mn_place_sane(place)) return MIEN_ERROR_ARGUMENT;
    mien_place from = self->state->place;
    put_actor(self->state, place);
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (self->features[feature] && mn_features[feature]->teleport)
            mn_features[feature]->teleport(self, from, self->state->place);
    return MIEN_OK;
}

mien_result mien_actor_root_motion(const mien_world *world, mien_actor actor, mien_place *delta) {
    const mn_actor *self = mn_actor_get(world, actor);
    if (!self || !delta) return MIEN_ERROR_ARGUMENT;
    *delta = self->state->motion;
    return MIEN_OK;
}

mien_result mien_actor_set_root_motion(mien_world *world, mien_actor actor, const mien_place *delta) {
    mn_actor *self = mn_actor_get(world, actor);
    if (!self || !mn_place_sane(delta)) return MIEN_ERROR_ARGUMENT;
    self->state->motion = *delta;
    return MIEN_OK;
}
