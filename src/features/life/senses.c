/* Sight, memory and attention. An actor remembers the nearest few of each tag that it watches for, so a crowd of
 * friends cannot hide a threat. */
#include "features/life/life.h"

#define SENSES_GLANCE 2.0      /* Seconds that something just noticed holds its attention. */
#define SENSES_PROP_SIZE 0.4f  /* Metres about a prop within which a ray may end: the prop may be solid itself. */
#define SENSES_LOWEST_EYE 0.1f /* Metres. A ray along the very ground would graze it. */

static float senses_eye_height(const mn_actor *actor) {
    const mn_playback *playback = actor->body->features[MN_FEATURE_PLAYBACK];
    float height = actor->body->eyes ? actor->body->eyes->center.y : playback ? 0.9f * playback->height : 1;
    return mn_max(height * actor->state->scale, SENSES_LOWEST_EYE);
}

/* What to look at, of a thing that stands at a point. */
static mien_vec3 senses_face(const mien_world *world, mn_thing thing, mien_vec3 at) {
    const mn_actor *other = thing.actor ? mn_actor_get(world, thing.actor) : NULL;
    at.y += other ? senses_eye_height(other) : thing.prop ? SENSES_LOWEST_EYE : 0;
    return at;
}

static mn_memory *senses_memories(const mn_being *self, uint32_t watch) {
    return self->memories + (size_t)watch * MN_MEMORY_SLOTS;
}

static mn_memory *senses_memory_of(const mn_being *self, uint32_t watch, mn_thing thing) {
    for (mn_memory *memory = senses_memories(self, watch), *end = memory + MN_MEMORY_SLOTS; memory < end; memory++)
        if (mn_thing_is(memory->thing, thing)) return memory;
    return NULL;
}

/* A free slot, or that of what it has not seen for longest; but never that of its target. NULL if all are in sight. */
static mn_memory *senses_vacate(const mn_being *self, uint32_t watch) {
    mn_memory *oldest = NULL;
    for (mn_memory *memory = senses_memories(self, watch), *end = memory + MN_MEMORY_SLOTS; memory < end; memory++) {
        if (!mn_thing_any(memory->thing)) return memory;
        if (memory->in_sight || mn_thing_is(memory->thing, self->state->pursuit.target)) continue;
        if (!oldest || memory->seen < oldest->seen) oldest = memory;
    }
    if (oldest) *oldest = (mn_memory){0};
    return oldest;
}

/* ---- Sight ---- */

typedef struct senses_view {
    const mn_being *self;
    uint32_t watch;
    mien_vec3 eyes;
    float sine, cosine; /* Of its yaw. */
} senses_view;

static bool senses_in_field(const senses_view *view, mien_vec3 at) {
    float x = at.x - view->eyes.x, z = at.z - view->eyes.z, squared = x * x + z * z;
    const mn_life *life = view->self->life;
    return squared <= life->sight * life->sight &&
           x * view->sine + z * view->cosine >= life->fov_cosine * sqrtf(squared);
}

static bool senses_unblocked(const senses_view *view, mn_thing thing, mien_vec3 at) {
    const mien_world *world = view->self->actor->world;
    const mien_collision *collision = view->self->actor->collision;
    mien_vec3 face = senses_face(world, thing, at);
    mien_hit hit;
    if (fabsf(at.y - mn_being_at(view->self).y) > view->self->life->sight) return false;
    if (!collision->ray || !collision->ray(collision->user, &view->eyes, &face, &hit)) return true;
    return thing.prop && (1 - hit.fraction) * mn_distance(view->eyes, face) < SENSES_PROP_SIZE;
}

static bool senses_is_news(const void *user, mn_thing thing, mien_vec3 at) {
    const senses_view *view = user;
    return senses_in_field(view, at) && thing.actor != view->self->actor->id &&
           !senses_memory_of(view->self, view->watch, thing);
}

static void senses_see(const senses_view *view, mn_memory *memory, mn_thing thing, mien_vec3 at) {
    const mn_being *self = view->self;
    if (!memory->met) {
        mn_being_prompt(self, MN_CAUSE_SEES, self->life->watches[view->watch].tag, thing);
        if (mn_being_reached(self, self->state->glance_until)) mn_being_glance(self, thing, at);
    }
    *memory = (mn_memory){self->actor->world->time, thing, at, 1, 1, 0};
}

/* Looks again at what it remembers. If that fills its memory and is all in sight, it returns the furthest. */
static mn_memory *senses_refresh(const senses_view *view) {
    const mn_being *self = view->self;
    const mien_world *world = self->actor->world;
    uint64_t tag = mn_tag_bit(world, self->life->watches[view->watch].tag);
    mn_memory *furthest = NULL;
    uint32_t in_sight = 0;
    float most = -1;
    for (mn_memory *memory = senses_memories(self, view->watch), *end = memory + MN_MEMORY_SLOTS; memory < end;
         memory++) {
        mn_thing thing = memory->thing;
        if (!mn_thing_any(thing)) continue;
        bool tagged = mn_thing_tag_bits(world, thing) & tag;
        mien_vec3 at = tagged ? mn_life_thing_at(world, thing) : memory->at;
        memory->in_sight = tagged && senses_in_field(view, at) && senses_unblocked(view, thing, at);
        if (!memory->in_sight) {
            if (!tagged || mn_being_reached(self, memory->seen + (double)self->life->memory)) *memory = (mn_memory){0};
            continue;
        }
        senses_see(view, memory, thing, at);
        in_sight++;
        float distance = mn_ground_distance(at, view->eyes);
        if (distance <= most || mn_thing_is(thing, self->state->pursuit.target)) continue;
        most = distance;
        furthest = memory;
    }
    return in_sight == MN_MEMORY_SLOTS ? furthest : NULL;
}

/* With its memory full of what is in sight, only something much nearer takes the place of the furthest. */
static void senses_look_for(const senses_view *view, mn_sort_of_thing sort, mn_memory *furthest) {
    const mn_being *self = view->self;
    mien_world *world = self->actor->world;
    float range = furthest ? 0.7f * mn_ground_distance(furthest->at, view->eyes) : self->life->sight;
    mn_nearby_query query = {sort, self->life->watches[view->watch].tag, NULL, view->eyes, range, senses_is_news, view};
    mn_thing found[MN_MOST_NEARBY];
    uint32_t count = mn_nearby_find(world, &query, found, furthest ? 1 : MN_MOST_NEARBY);
    for (uint32_t i = 0; i < count; i++) {
        mien_vec3 at = mn_life_thing_at(world, found[i]);
        if (!senses_unblocked(view, found[i], at)) continue;
        mn_memory *memory = furthest ? furthest : senses_vacate(self, view->watch);
        if (!memory) return;
        memory->met = 0;
        senses_see(view, memory, found[i], at);
    }
}

void mn_being_sense(const mn_being *self) {
    if (!self->life->watch_names.count) return;
    senses_view view = {.self = self, .eyes = mn_being_at(self)};
    view.eyes.y += senses_eye_height(self->actor);
    mn_sincosf(self->actor->state->place.yaw, &view.sine, &view.cosine);
    for (; view.watch < self->life->watch_names.count; view.watch++) {
        mn_memory *furthest = senses_refresh(&view);
        senses_look_for(&view, MN_TAGGED_ACTORS, furthest);
        if (self->life->watches[view.watch].props) senses_look_for(&view, MN_TAGGED_PROPS, furthest);
    }
}

/* ---- Memory ---- */

void mn_being_hear_from(const mn_being *self, const mn_actor *other) {
    mn_thing thing = {other->id, 0};
    for (uint32_t watch = 0; watch < self->life->watch_names.count; watch++) {
        if (!(mn_actor_tag_bits(other) & mn_tag_bit(other->world, self->life->watches[watch].tag))) continue;
        mn_memory *memory = senses_memory_of(self, watch, thing);
        if (!memory && !(memory = senses_vacate(self, watch))) continue;
        *memory =
            (mn_memory){other->world->time, thing, other->state->place.position, memory->in_sight, memory->met, 0};
    }
    mn_being_glance(self, thing, other->state->place.position);
}

bool mn_being_recall(const mn_being *self, uint32_t watch, mn_thing thing, mien_vec3 *at) {
    const mien_world *world = self->actor->world;
    const mn_memory *memory = thing.actor ? senses_memory_of(self, watch, thing) : NULL;
    if (thing.actor ? !memory || !mn_actor_get(world, thing.actor)
                    : !(mn_thing_tag_bits(world, thing) & mn_tag_bit(world, self->life->watches[watch].tag)))
        return false;
    *at = memory && !memory->in_sight ? memory->at : mn_life_thing_at(world, thing);
    return true;
}

/* ---- Attention ---- */

void mn_being_glance(const mn_being *self, mn_thing thing, mien_vec3 at) {
    self->state->glance = thing;
    self->state->glance_at = at;
    self->state->glance_until = self->actor->world->time + SENSES_GLANCE;
}

static bool senses_is_ahead(const mn_being *self, mien_vec3 at) {
    return mn_dot(mn_sub(at, mn_being_at(self)), mn_turn(self->actor->state->place.yaw, mn_vec3(0, 0, 1))) > 0;
}

/* The prop that it is walking up to or has before it, on anyone's orders; or the target of its activity. */
static mn_thing senses_object(const mn_being *self, mien_vec3 *at) {
    const mn_pursuit *pursuit = &self->state->pursuit;
    const mn_prop_user *user = mn_actor_prop_user(self->actor);
    mien_place place;
    if (user && user->use.activity && user->use.activity != MIEN_ACTIVITY_LEAVING &&
        mien_prop_place(self->actor->world, user->use.prop, &place) == MIEN_OK &&
        (user->use.activity == MIEN_ACTIVITY_APPROACHING || senses_is_ahead(self, place.position))) {
        *at = place.position;
        return (mn_thing){0, user->use.prop};
    }
    const mn_life_activity *activity = pursuit->activity < 0 ? NULL : &self->life->activities[pursuit->activity];
    bool near = activity && activity->venue == MN_VENUE_NEAR;
    return near && mn_being_recall(self, activity->watch, pursuit->target, at) ? pursuit->target : (mn_thing){0, 0};
}

void mn_being_attend(const mn_being *self) {
    mn_life_state *state = self->state;
    mn_actor *actor = self->actor;
    bool glancing = !mn_being_reached(self, state->glance_until);
    mien_place place = {state->glance_at, 0};
    mn_thing thing = glancing ? state->glance : senses_object(self, &place.position);
    if (glancing && mn_thing_any(thing)) glancing = mn_thing_place(actor->world, thing, &place);
    /* A prop's place is where its user stands, and nobody stares at their own feet. */
    bool attending =
        glancing || thing.actor ||
        (thing.prop && mn_ground_distance(place.position, mn_being_at(self)) > senses_eye_height(actor) / 2);
    actor->state->attending = attending;
    actor->state->attention = attending ? senses_face(actor->world, thing, place.position) : mn_vec3(0, 0, 0);
}
