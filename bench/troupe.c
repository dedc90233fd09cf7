#include "troupe.h"

#include <stdlib.h>
#include <string.h>

#include "content/content.h"
#include "content/merge.h"
#include "features/locomotion/locomotion.h"
#include "import/autorig/draft.h"

/* In frames: how often each actor meets a stimulus, and how often it is given a new course. */
enum { STIMULUS_EVERY = 120, COURSE_EVERY = 240, WARM_UP_STRIDE = 40 };

/* Pip's own file, or what `mien init` writes for any other model. With no `posture`, on the standard brain that has
 * none. */
static const mn_json *own_content(bench_subject *subject, bool pip, bool posture) {
    static const char brain[] = "mien:brain@2";
    const char *path = pip ? BENCH_SCENES "/characters/pip.json" : NULL;
    mn_load *load = &subject->load;
    mn_draft draft;
    if (pip ? !mn_file_read(load, path, MN_FILE_CONTENT, mn_in_file(NULL), &draft.text)
            : !mn_draft_character(load, subject->model, NULL, &draft))
        return NULL;
    char *text = mn_scratch(load, draft.text.size + 1, 1);
    if (!text) return NULL;
    char *named = strstr(memcpy(text, draft.text.data, draft.text.size), brain);
    if (named && !posture) named[sizeof brain - 2] = '1';
    return mn_content_parse(load, path, (mn_bytes){(const uint8_t *)text, draft.text.size});
}

static void write_layer(mn_writer *writer, const char *name, const char *clip, const char *branch, float weight) {
    mn_write_object(writer, name);
    mn_write_string(writer, "play", clip);
    if (branch) mn_write_string(writer, "branch", branch);
    mn_write_float(writer, "weight", weight);
}

/* A and B are its gaits, with an event twice a lap; C plays over the branch, and again as an additive layer. */
static void write_work(mn_writer *writer, const crowd *poses, const char *upper, const char *branch) {
    const crowd_character *first = poses->work.characters;
    const char *const *names = poses->model->clip_names.texts;
    mn_write_object(writer, NULL);
    mn_write_number(writer, "mien", 1);
    mn_write_object(writer, "body");
    mn_write_object(writer, "locomotion");
    mn_write_string(writer, "walk", names[first->clips[0]]);
    mn_write_string(writer, "run", names[first->clips[1]]);
    mn_write_end(writer);
    mn_write_object(writer, "clips");
    for (int gait = 0; gait < 2; gait++) {
        float start = first->starts[gait], length = first->lengths[gait];
        mn_write_object(writer, names[first->clips[gait]]);
        mn_write_object(writer, "events");
        mn_write_floats(writer, "step", (const float[]){start + 0.25f * length, start + 0.75f * length}, 2);
        mn_write_end(writer);
        mn_write_end(writer);
    }
    mn_write_end(writer);
    mn_write_object(writer, "layers");
    write_layer(writer, upper, names[first->clips[2]], branch, CROWD_BRANCH_WEIGHT);
    mn_write_end(writer);
    write_layer(writer, "accent", names[first->clips[2]], branch, 0.3f);
    mn_write_bool(writer, "additive", true);
    while (writer->depth) mn_write_end(writer);
}

const mien_character *troupe_character(crowd *poses, const bench_call *call) {
    bench_subject *subject = &poses->subject;
    mn_load *load = &subject->load;
    bool pip = !bench_operand(call, 0);
    const mn_json *own = own_content(subject, pip, bench_has(call, "--posture")),
                  *layers = mn_json_get(mn_json_get(own, "body"), "layers");
    mn_writer writer = {0};
    write_work(&writer, poses, mn_json_count(layers) > 1 ? mn_json_at(layers, 1)->key : "upper",
               bench_text(call, "--branch", pip ? "neck" : NULL));
    const mn_json *work = own ? mn_content_parse(load, NULL, (mn_bytes){(uint8_t *)writer.text, writer.size}) : NULL;
    mn_json content;
    bool ready = work && mn_json_merge(load, own, work, &content) &&
                 mn_model_adjust(load, subject->model, mn_json_get(&content, "body"));
    const mien_character *character =
        ready ? mn_character_assemble(load, subject->model->path, &content, subject->model) : NULL;
    mn_writer_release(&writer);
    return character;
}

static void *allocate_counted(void *user, size_t size) {
    void *memory = malloc(size);
    if (memory) *(size_t *)user += size;
    return memory;
}

static void release_counted(void *user, void *memory, size_t size) {
    *(size_t *)user -= size;
    free(memory);
}

static void stimulate(troupe *all, mien_actor actor) {
    const mn_names *stimuli = &all->plan.character->lists[MIEN_LIST_STIMULI];
    mien_name name = mien_name_of(stimuli->texts[mn_random_below(&all->random, stimuli->count)]);
    all->failed |= mien_actor_stimulate(all->world, actor, name, 1) != MIEN_OK;
}

/* Between a walk and a run, so that both clips play, and up to 30 degrees to either side. */
static void set_course(troupe *all, mien_actor actor) {
    if (all->plan.standing) return;
    const mn_locomotion *locomotion = all->plan.character->features[MN_FEATURE_LOCOMOTION];
    const mn_blend_member *gaits = locomotion->blend.members;
    float speed = mn_lerp(gaits[0].x, gaits[1].x, mn_random_range(&all->random, 0.1f, 0.9f));
    mien_vec3 velocity = mn_turn(mn_random_range(&all->random, -MN_PIF / 6, MN_PIF / 6), mn_vec3(0, 0, speed));
    all->failed |= mien_actor_set_velocity(all->world, actor, &velocity) != MIEN_OK;
}

static float field_side(const troupe *all) { return 2 * sqrtf((float)all->plan.count); }

/* The camera keeps up with the crowd, and looks the way that it walks. */
static void pick_details(troupe *all) {
    mien_detail_desc desc;
    mien_detail_desc_init(&desc, sizeof desc);
    mien_place first;
    all->failed |= mien_actor_place(all->world, all->leader, &first) != MIEN_OK;
    desc.camera.position = mn_vec3(0, 1.7f, first.position.z + all->plan.camera_at * field_side(all));
    desc.camera.rotation = mn_quat_yaw(MN_PIF);
    all->failed |= mien_world_pick_details(all->world, &desc) != MIEN_OK;
}

/* Actors take turns, so that every frame has the same work. */
static void advance(troupe *all, uint32_t frames) {
    for (uint64_t end = all->frame + frames; all->frame < end; all->frame++) {
        for (uint64_t i = all->frame % STIMULUS_EVERY; i < all->plan.count; i += STIMULUS_EVERY)
            stimulate(all, all->actors[i]);
        for (uint64_t i = all->frame % COURSE_EVERY; i < all->plan.count; i += COURSE_EVERY)
            set_course(all, all->actors[i]);
    }
    if (all->plan.picks) pick_details(all);
    uint32_t events;
    all->failed |= mien_world_step(all->world, frames / 60.0) != MIEN_OK;
    mien_world_events(all->world, &events);
    all->events += events;
}

void troupe_round(void *data) {
    troupe *all = data;
    for (uint32_t frame = 0; frame < all->plan.frames; frame++) {
        advance(all, 1);
        all->failed |= mien_world_events_lost(all->world) != 0;
    }
}

/* Their order in memory says nothing of their turns: in a game, neighbours are not in step. */
static bool add_actors(troupe *all, mien_error *error) {
    mien_actor_desc desc;
    mien_actor_desc_init(&desc, sizeof desc);
    for (uint32_t i = 0; i < all->plan.count; i++) {
        mien_actor actor;
        desc.place.position.x = mn_random_range(&all->random, -50, 50);
        if (all->plan.on_a_field) {
            desc.place.position.x *= field_side(all) / 100;
            desc.place.position.z = i ? mn_random_range(&all->random, 0, field_side(all)) : 0;
        }
        if (mien_actor_create(all->world, all->plan.character, &desc, &actor, error) != MIEN_OK) return false;
        if (i == 0) all->leader = actor;
        uint32_t turn = mn_random_below(&all->random, i + 1);
        all->actors[i] = all->actors[turn];
        all->actors[turn] = actor;
        set_course(all, actor);
        all->failed |= mien_actor_set_detail(all->world, actor, all->plan.detail, all->plan.pose_interval) != MIEN_OK;
    }
    return true;
}

bool troupe_open(troupe *all, const troupe_plan *plan, mien_error *error) {
    *all = (troupe){.plan = *plan, .random = mn_random_seed(1, 0), .actors = calloc(plan->count, sizeof(mien_actor))};
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.allocator = (mien_allocator){allocate_counted, release_counted, &all->bytes};
    desc.blend_poses = plan->picks;
    desc.max_events = 2 * plan->count + 16;
    all->threads = host_threads_create(plan->threads, &desc);
    if (!all->actors || !all->threads || mien_ground_collision(plan->ground, &desc.collision) != MIEN_OK) {
        mn_error(error, MIEN_ERROR_MEMORY, "out of memory or threads");
        return false;
    }
    if (mien_world_create(&desc, &all->world, error) != MIEN_OK || !add_actors(all, error)) return false;
    /* Long steps bring everyone up to speed, out of step with the others, and into a mood. */
    while (all->frame < COURSE_EVERY) advance(all, WARM_UP_STRIDE);
    all->events = 0;
    all->frame = 0;
    return true;
}

void troupe_close(troupe *all) {
    mien_world_destroy(all->world);
    host_threads_destroy(all->threads);
    free(all->actors);
}
