/* The snapshot of a world. After the header come its counts, each feature's shared state, each slot with its actor, and
 * the events that wait for the next step. A restore first makes all that it lacks, and only then changes the world. */
#include "core/snapshot.h"

#include "base/random.h"
#include "mien/save.h"

#define WORLD_MAGIC "Mien"

/* There is always room for this many waiting events, so that the size does not change with every call. */
enum { USUAL_WAITING_EVENTS = 16, STORED_TEXT_SIZE = 64 };

MN_FLAT_BEGIN
typedef struct stored_counts {
    uint32_t slots, first_free, events, events_lost;
} stored_counts;

typedef struct stored_slot {
    uint32_t generation;
    uint32_t next_free; /* UINT32_MAX if an actor follows. */
} stored_slot;

typedef struct stored_event {
    double time;
    mien_name name;
    mien_actor actor;
    uint32_t kind, edge, subject, order;
    float value;
    char text[STORED_TEXT_SIZE]; /* It may be cut short. */
} stored_event;
MN_FLAT_END

/* The text of a restored event that no character lists. */
typedef struct mn_event_text {
    struct mn_event_text *next;
    char text[STORED_TEXT_SIZE];
} mn_event_text;

static uint64_t world_setup(const mien_world *world) {
    uint64_t hash = 0;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        hash = mn_hash(hash, &(uint64_t){world->shared_sizes[feature]}, sizeof(uint64_t));
    return hash;
}

static size_t world_shared_size(const mien_world *world) {
    size_t size = 0;
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++) size += world->shared_sizes[feature];
    return size;
}

static size_t size_without_events(const mien_world *world) {
    size_t size = sizeof(mn_snapshot_header) + sizeof(stored_counts) + world_shared_size(world) +
                  world->slot_count * sizeof(stored_slot);
    MN_EACH_ACTOR(actor, world) size += mn_stored_actor_size(actor);
    return size;
}

size_t mien_world_snapshot_size(const mien_world *world) {
    if (!world) return 0;
    size_t events = world->pending.count > USUAL_WAITING_EVENTS ? world->pending.count : USUAL_WAITING_EVENTS;
    return size_without_events(world) + events * sizeof(stored_event);
}

static void put_waiting_event(char **cursor, const mn_queued_event *queued) {
    const mien_event *event = &queued->event;
    stored_event stored = {event->time,    event->name,   event->actor, event->kind, event->edge,
                           event->subject, queued->order, event->value, {0}};
    size_t length = strlen(event->text);
    memcpy(stored.text, event->text, length < STORED_TEXT_SIZE ? length : STORED_TEXT_SIZE - 1);
    mn_put_bytes(cursor, &stored, sizeof stored);
}

static bool some_do_waits(const mien_world *world) {
    MN_EACH_ACTOR(actor, world)
        if (actor->waiting_count) return true;
    return false;
}

mien_result mien_world_snapshot(const mien_world *world, void *bytes, size_t capacity) {
    if (!world || !bytes) return MIEN_ERROR_ARGUMENT;
    size_t size = size_without_events(world);
    if (capacity < size + USUAL_WAITING_EVENTS * sizeof(stored_event)) return MIEN_ERROR_ARGUMENT;
    if (world->stepping || (world->may_do && some_do_waits(world))) return MIEN_ERROR_REFUSED;
    /* A host may have asked for the size before the events came. Those that do not fit count as lost. */
    const mn_event_queue *waiting = &world->pending;
    size_t room = (capacity - size) / sizeof(stored_event);
    uint32_t events = waiting->count < room ? waiting->count : (uint32_t)room;
    stored_counts counts = {world->slot_count, world->first_free, events, waiting->lost + waiting->count - events};

    char *cursor = (char *)bytes + sizeof(mn_snapshot_header);
    mn_put_bytes(&cursor, &counts, sizeof counts);
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (world->shared[feature]) mn_put_bytes(&cursor, world->shared[feature], world->shared_sizes[feature]);
    for (uint32_t i = 0; i < world->slot_count; i++) {
        const mn_slot *slot = &world->slots[i];
        mn_put_bytes(&cursor, &(stored_slot){slot->generation, slot->actor ? UINT32_MAX : slot->next},
                     sizeof(stored_slot));
        if (slot->actor) mn_put_actor(&cursor, slot->actor);
    }
    MN_ASSERT(cursor == (char *)bytes + size);
    for (uint32_t i = 0; i < events; i++) put_waiting_event(&cursor, &waiting->items[i]);
    for (; events < USUAL_WAITING_EVENTS; events++) mn_put_bytes(&cursor, &(stored_event){0}, sizeof(stored_event));
    mn_snapshot_seal(world, WORLD_MAGIC, world_setup(world), bytes, cursor);
    return MIEN_OK;
}

/* ---- Restoring ---- */

typedef struct restoring {
    mien_world *world;
    stored_counts counts;
    const char *slots, *events; /* Where each starts in the snapshot. */
    mn_actor *made;             /* The actors that the world lacks, in the order of their slots. */
    bool same_cast;
} restoring;

static mien_actor stored_id(stored_slot slot, uint32_t index) { return slot.generation << MN_SLOT_BITS | (index + 1); }

static mien_result make_missing_actors(restoring *job, mien_error *error) {
    const mien_world *world = job->world;
    const char *cursor = job->slots;
    mn_actor **end = &job->made;
    job->same_cast = job->counts.slots == world->slot_count;
    for (uint32_t i = 0; i < job->counts.slots; i++) {
        stored_slot slot;
        mn_take_bytes(&cursor, &slot, sizeof slot);
        if (slot.next_free != UINT32_MAX) {
            job->same_cast = job->same_cast && !world->slots[i].actor;
            continue;
        }
        mn_stored_actor stored = mn_take_actor(&cursor);
        const mn_actor *live = mn_actor_get(world, stored_id(slot, i));
        if (live && mn_stored_actor_fits(&stored, live) && !strcmp(live->name, stored.name)) continue;
        job->same_cast = false;
        mien_result result = mn_stored_actor_make(job->world, &stored, stored_id(slot, i), stored.name, end, error);
        if (!*end) return result;
        end = &(*end)->next_made;
    }
    job->events = cursor;
    return MIEN_OK;
}

static const char *listed_text(const mn_actor *actor, mien_name name) {
    for (int list = 0; actor && list < 2 * MN_LIST_COUNT; list++) {
        const mn_names *names = &(list % 2 ? actor->mind : actor->body)->lists[list / 2];
        int32_t index = mn_names_find(names, name);
        if (index >= 0) return names->texts[index];
    }
    return NULL;
}

/* Text that lasts as long as the event's did. NULL if memory ran out. */
static const char *lasting_text(mien_world *world, const stored_event *event) {
    const char *listed = *event->text ? listed_text(mn_actor_get(world, event->actor), event->name) : "";
    if (listed) return listed;
    for (const mn_event_text *kept = world->event_texts; kept; kept = kept->next)
        if (!strcmp(kept->text, event->text)) return kept->text;
    mn_event_text *kept = mn_arena_take(&world->texts, sizeof *kept);
    if (!kept) return NULL;
    kept->next = world->event_texts;
    world->event_texts = kept;
    return memcpy(kept->text, event->text, sizeof kept->text);
}

static bool keep_event_texts(const restoring *job) {
    const char *cursor = job->events;
    for (uint32_t i = 0; i < job->counts.events; i++) {
        stored_event event;
        mn_take_bytes(&cursor, &event, sizeof event);
        if (!lasting_text(job->world, &event)) return false;
    }
    return true;
}

static void restore_slots(restoring *job) {
    mien_world *world = job->world;
    const char *cursor = job->slots;
    for (uint32_t i = 0; i < job->counts.slots; i++) {
        mn_slot *slot = &world->slots[i];
        stored_slot stored;
        mn_take_bytes(&cursor, &stored, sizeof stored);
        slot->generation = stored.generation;
        mn_actor *made = job->made && mn_slot_of(job->made->id) == i ? job->made : NULL;
        if (made) job->made = made->next_made;
        if (made && slot->actor && slot->actor->id == made->id && !strcmp(slot->actor->name, made->name))
            made->user_data = slot->actor->user_data;
        if (made || stored.next_free != UINT32_MAX) {
            mn_actor_free(slot->actor);
            *slot = (mn_slot){made, stored.generation, stored.next_free};
        }
        if (!slot->actor) continue;
        mn_stored_actor actor = mn_take_actor(&cursor);
        mn_stored_actor_copy(&actor, slot->actor);
    }
    for (uint32_t i = job->counts.slots; i < world->slot_count; i++) {
        mn_actor_free(world->slots[i].actor);
        world->slots[i] = (mn_slot){0};
    }
    world->slot_count = job->counts.slots;
    world->first_free = job->counts.first_free;
    if (!job->same_cast) mn_slots_file_names(world);
}

static void restore_waiting_events(const restoring *job) {
    mn_event_queue *queue = &job->world->pending;
    const char *cursor = job->events;
    mn_events_clear(queue);
    queue->lost = job->counts.events_lost;
    for (uint32_t i = 0; i < job->counts.events; i++) {
        stored_event stored;
        mn_take_bytes(&cursor, &stored, sizeof stored);
        const char *text = lasting_text(job->world, &stored);
        mien_event event = {stored.time,
                            stored.name,
                            text ? text : "",
                            stored.actor,
                            (mien_event_kind)stored.kind,
                            (mien_edge)stored.edge,
                            stored.subject,
                            stored.value};
        mn_events_add(queue, &(mn_queued_event){event, stored.order});
        if (stored.order >= queue->next_order) queue->next_order = stored.order + 1;
    }
    mn_events_begin(job->world);
}

mien_result mien_world_restore(mien_world *world, const void *bytes, size_t size, mien_error *error) {
    mn_snapshot_header header = {0};
    mien_result result = mn_world_require_idle(world, error);
    if (result == MIEN_OK) result = mn_snapshot_open(WORLD_MAGIC, world_setup(world), bytes, size, &header, error);
    if (result != MIEN_OK) return result;
    restoring job = {.world = world};
    const char *cursor = (const char *)bytes + sizeof header;
    mn_take_bytes(&cursor, &job.counts, sizeof job.counts);
    job.slots = cursor + world_shared_size(world);
    result = make_missing_actors(&job, error);
    if (result == MIEN_OK && !(keep_event_texts(&job) && mn_slots_fit(world, job.counts.slots)))
        result = mn_error(error, MIEN_ERROR_MEMORY, "out of memory");
    if (result != MIEN_OK) {
        for (mn_actor *made; (made = job.made) != NULL; mn_actor_free(made)) job.made = made->next_made;
        return result;
    }

    world->time = header.time;
    memcpy(world->shifted, header.shifted, sizeof world->shifted);
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (world->shared[feature]) mn_take_bytes(&cursor, world->shared[feature], world->shared_sizes[feature]);
    restore_slots(&job);
    restore_waiting_events(&job);
    mn_world_refresh(world);
    return MIEN_OK;
}
