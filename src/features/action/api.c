/* mien/action.h: registering actions, swapping them, and their commands. Callbacks run with the world marked as
 * stepping, even between steps, so that none can destroy or replace the actor under its caller. */
#include <string.h>

#include "features/action/action.h"
#include "input/input.h"

const mn_action_kind *mn_action_find(const mien_world *world, mien_name name) {
    for (const mn_action_kind *kind = world->host[MN_FEATURE_ACTION]; kind; kind = kind->next)
        if (kind->handle == name) return kind;
    if (name == mien_name_of(mn_action_director.name)) return &mn_action_director;
    if (name == mien_name_of(mn_action_life.name)) return &mn_action_life;
    return name == mien_name_of(mn_action_player.name) ? &mn_action_player : NULL;
}

uint32_t mn_action_lineage(const mn_action_kind *kind, const mn_action_kind *lineage[MN_MAX_BASES + 1]) {
    uint32_t count = 0;
    for (const mn_action_kind *each = kind; each; each = each->base) count++;
    for (uint32_t i = count; i--; kind = kind->base) lineage[i] = kind;
    return count;
}

void mien_action_desc_init(mien_action_desc *desc, size_t size) {
    static const mien_action_desc defaults = {0};
    mn_desc_init(desc, size, &defaults, sizeof defaults);
}

mien_result mien_world_add_action(mien_world *world, const mien_action_desc *desc, mien_error *error) {
    mien_action_desc full = {0};
    if (!world || !desc || !mn_desc_read(&full, sizeof full, desc))
        return mn_error(error, MIEN_ERROR_ARGUMENT, "it needs a world, and a desc filled by mien_action_desc_init");
    if (!full.name || !*full.name || strlen(full.name) >= MN_ACTION_NAME_SIZE)
        return mn_error(error, MIEN_ERROR_ARGUMENT, "an action's name has 1 to 47 bytes");
    if (world->stepping) return mn_error(error, MIEN_ERROR_REFUSED, "the world is in a step");
    /* A host may have its own "life", which then hides the built-in one. */
    const mn_action_kind *taken = mn_action_find(world, mien_name_of(full.name));
    if (taken && taken != &mn_action_life)
        return mn_error(error, MIEN_ERROR_REFUSED, "there is already an action \"%s\"", full.name);
    const mn_action_kind *base = mn_action_find(world, mien_name_of(full.base)), *lineage[MN_MAX_BASES + 1];
    if (full.base && !base) return mn_error(error, MIEN_ERROR_NOT_FOUND, "there is no action \"%.200s\"", full.base);
    if (mn_action_lineage(base, lineage) > MN_MAX_BASES)
        return mn_error(error, MIEN_ERROR_LIMIT, "an action's bases go %d deep at most", MN_MAX_BASES);
    mn_action_kind *kind = mn_allocate(&world->desc.allocator, sizeof *kind);
    if (!kind) return mn_error(error, MIEN_ERROR_MEMORY, "out of memory");
    *kind = (mn_action_kind){full, base, world->host[MN_FEATURE_ACTION], mien_name_of(full.name), {0}};
    memcpy(kind->name, full.name, strlen(full.name) + 1);
    world->host[MN_FEATURE_ACTION] = kind;
    return MIEN_OK;
}

static void tell_command(mn_actor *actor, mien_name command, float value) {
    const mn_action_kind *kind = mn_action_find(actor->world, mn_actor_action(actor)->name);
    for (; kind; kind = kind->base) {
        mien_action_call call = mn_action_call(actor, kind);
        if (kind->desc.command && kind->desc.command(&call, command, value)) return;
    }
}

static void release_held(mn_actor *actor, int place) {
    mn_action_state *state = mn_actor_action(actor);
    mien_name command = state->held[place];
    state->held[place] = MIEN_NO_NAME;
    state->values[place] = 0;
    state->routed &= (uint8_t) ~(1U << place);
    if (command != MIEN_NO_NAME) tell_command(actor, command, 0);
}

void mn_action_stop(mn_actor *actor) {
    MN_ASSERT(actor->world->stepping);
    const mn_action_state *state = mn_actor_action(actor);
    for (int place = 0; place < MN_MAX_HELD; place++) release_held(actor, place);
    if (state->unstarted) return;
    for (const mn_action_kind *kind = mn_action_find(actor->world, state->name); kind; kind = kind->base) {
        mien_action_call call = mn_action_call(actor, kind);
        if (kind->desc.stop) kind->desc.stop(&call);
    }
}

static void start_action(mn_actor *actor, mien_name name) {
    mn_action_state *state = mn_actor_action(actor);
    const mn_action_kind *kind = mn_action_find(actor->world, name), *lineage[MN_MAX_BASES + 1];
    memset(state->data, 0, sizeof state->data);
    state->name = name;
    state->unstarted = 0;
    state->directed = kind == &mn_action_director;
    state->living = kind == &mn_action_life;
    if (kind && !state->directed) mn_world_actions(actor->world)->busy = 1;
    for (uint32_t i = 0, count = mn_action_lineage(kind, lineage); i < count; i++) {
        mien_action_call call = mn_action_call(actor, lineage[i]);
        if (lineage[i]->desc.start) lineage[i]->desc.start(&call);
    }
}

/* One swap at most: what `start` and `stop` ask for waits for the next time, so two actions cannot loop. */
static void settle_action(mn_actor *actor) {
    mn_action_state *state = mn_actor_action(actor);
    if (!state->swapping && !state->unstarted) return;
    mien_name name = state->swapping ? state->next : state->name;
    state->swapping = 0;
    state->next = MIEN_NO_NAME;
    if (!state->unstarted) mn_action_stop(actor);
    start_action(actor, name);
}

void mn_actions_settle(mien_world *world) {
    MN_ASSERT(world->stepping);
    if (!mn_world_actions(world)->waiting) return;
    mn_world_actions(world)->waiting = 0;
    MN_EACH_ACTOR(actor, world) settle_action(actor);
}

static void begin_callbacks(mien_world *world) {
    world->stepping = true;
    mn_actions_settle(world);
}

static void end_callbacks(mien_world *world) {
    mn_actions_settle(world);
    world->stepping = false;
}

mien_result mien_actor_set_action(mien_world *world, mien_actor actor, mien_name action) {
    mn_actor *self = mn_actor_get(world, actor);
    if (!self) return MIEN_ERROR_ARGUMENT;
    if (action != MIEN_NO_NAME && !mn_action_find(world, action)) return MIEN_ERROR_NOT_FOUND;
    mn_actor_action(self)->next = action;
    mn_actor_action(self)->swapping = 1;
    if (world->stepping) {
        mn_world_actions(world)->waiting = 1;
        return MIEN_OK;
    }
    world->stepping = true;
    settle_action(self);
    world->stepping = false;
    return MIEN_OK;
}

mien_name mien_actor_action(const mien_world *world, mien_actor actor) {
    const mn_actor *self = mn_actor_get(world, actor);
    if (!self) return MIEN_NO_NAME;
    /* Left to its own mind, an actor with no story simply lives; and a swap or a reload may change which it has. */
    bool lives = self->mind->lives && !self->mind->lists[MIEN_LIST_STORY].count;
    mien_name name = mn_actor_action(self)->name;
    return lives && name == mien_name_of(mn_action_director.name) ? mien_name_of(mn_action_life.name) : name;
}

const void *mien_actor_action_state(const mien_world *world, mien_actor actor) {
    const mn_action_state *state = mn_actor_action(mn_actor_get(world, actor));
    return state ? state->data : NULL;
}

static int place_of_command(const mn_action_state *state, mien_name command) {
    for (int place = 0; place < MN_MAX_HELD; place++)
        if (state->held[place] == command) return place;
    return -1;
}

static mien_result hold_command(mn_actor *actor, mien_name command, float value, bool routed) {
    mn_action_state *state = mn_actor_action(actor);
    int place = place_of_command(state, command);
    if (value <= 0) {
        if (place >= 0) release_held(actor, place);
        return MIEN_OK;
    }
    bool pressed = place < 0;
    if (pressed) place = place_of_command(state, MIEN_NO_NAME);
    if (place < 0) return MIEN_ERROR_LIMIT;
    state->held[place] = command;
    state->values[place] = mn_saturate(value);
    state->routed |= (uint8_t)((unsigned)routed << place);
    if (pressed) tell_command(actor, command, state->values[place]);
    return MIEN_OK;
}

mien_result mien_actor_command(mien_world *world, mien_actor actor, mien_name command, float value) {
    mn_actor *self = mn_actor_get(world, actor);
    if (!self || command == MIEN_NO_NAME || !mn_sane(value)) return MIEN_ERROR_ARGUMENT;
    if (world->stepping) return MIEN_ERROR_REFUSED;
    begin_callbacks(world);
    mien_result result = hold_command(self, command, value, false);
    end_callbacks(world);
    return result;
}

float mien_actor_command_value(const mien_world *world, mien_actor actor, mien_name command) {
    const mn_action_state *state = mn_actor_action(mn_actor_get(world, actor));
    int place = state ? place_of_command(state, command) : -1;
    return place < 0 ? 0 : state->values[place];
}

/* Follows a stick between its press and its release, and lets go of what the input no longer holds: after a rewind,
 * say. A NULL input holds nothing. */
static void follow_input(mn_actor *actor, const mien_input *input) {
    const mn_action_state *state = mn_actor_action(actor);
    for (int place = 0; state && place < MN_MAX_HELD; place++)
        if (state->routed >> place & 1)
            (void)hold_command(actor, state->held[place], mien_input_value(input, state->held[place]), true);
}

bool mien_input_route(mien_input *input, mien_world *world, mien_actor active, mien_input_event *event) {
    if (!input || !world || !event || world->stepping) return false;
    mn_actor *actor = mn_actor_get(world, active);
    begin_callbacks(world);
    if (input->active != active) follow_input(mn_actor_get(world, input->active), NULL);
    input->active = active;
    bool polled = mien_input_poll(input, event);
    if (!polled) follow_input(actor, input);
    if (polled && actor && event->kind == MIEN_INPUT_COMMAND)
        (void)hold_command(actor, event->name, event->value, true);
    end_callbacks(world);
    return polled;
}
