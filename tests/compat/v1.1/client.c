/* A program written against release 1.1, which every later release must build and run. Never edit it.
 * It runs in its own folder. Each expected value follows from the manual's arithmetic. */
#include <math.h>
#include <mien/mien.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(truth) expect(truth, #truth, __LINE__)
#define OK(call) EXPECT((call) == MIEN_OK)
#define NEAR(got, want) EXPECT(fabs((double)(got) - (double)(want)) < 2e-3)
#define SAYS(got, want) EXPECT((got) && !strcmp(got, want))
#define NAME mien_name_of

static void expect(bool truth, const char *text, int line) {
    if (truth) return;
    (void)fprintf(stderr, "client.c:%d: %s\n", line, text);
    exit(1);
}

static void pass(mien_world *world, double seconds) {
    for (int frame = 0; frame < 50; frame++) OK(mien_world_step(world, seconds / 50));
}

static mien_vec3 position_of(const mien_world *world, mien_actor actor) {
    mien_place place;
    OK(mien_actor_place(world, actor, &place));
    return place.position;
}

static mien_actor spawn(mien_world *world, const mien_character *character, float x) {
    mien_actor_desc desc;
    mien_actor_desc_init(&desc, sizeof desc);
    desc.place.position.x = x;
    mien_actor actor;
    OK(mien_actor_create(world, character, &desc, &actor, NULL));
    return actor;
}

static bool floor_ray(void *user, mien_actor asker, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit) {
    (void)user;
    (void)asker;
    if (from->y < 0 || to->y >= 0) return false;
    hit->fraction = from->y / (from->y - to->y);
    hit->point =
        (mien_vec3){from->x + (to->x - from->x) * hit->fraction, 0, from->z + (to->z - from->z) * hit->fraction};
    hit->normal = (mien_vec3){0, 1, 0};
    return true;
}

/* Straight there, but nowhere past x = 50. */
static uint32_t find_route(void *user, const mien_route_query *query, mien_vec3 *corners, uint32_t capacity) {
    (void)user;
    if (query->to.x > 50 || !capacity) return 0;
    corners[0] = query->to;
    return 1;
}

static void play_the_player(mien_world *world, mien_actor actor) {
    OK(mien_actor_set_parameter(world, actor, NAME("attack"), 1));
    pass(world, 0.5);
    SAYS(mien_actor_graph_state(world, actor, NAME("moves")), "swipe");
    NEAR(mien_actor_parameter(world, actor, NAME("attack")), 0);
    pass(world, 1);
    OK(mien_actor_jump(world, actor, 1));
    pass(world, sqrt(2 / 9.81));
    EXPECT(!mien_actor_grounded(world, actor));
    NEAR(position_of(world, actor).y, 1);
    pass(world, 1.5);

    mien_vec3 velocity;
    OK(mien_actor_face(world, actor, 0));
    OK(mien_actor_set_velocity(world, actor, &(mien_vec3){0.5f, 0, 0}));
    pass(world, 2);
    OK(mien_actor_velocity(world, actor, &velocity));
    NEAR(velocity.x, 0.5);

    uint32_t corners;
    OK(mien_actor_walk_to(world, actor, &(mien_place){{0, 0, 9}, 0}, 1, false));
    OK(mien_world_reroute(world, NULL, NULL));
    pass(world, 0.5);
    const mien_vec3 *route = mien_actor_route(world, actor, &corners);
    EXPECT(route && corners == 1 && route[0].z == 9);
    OK(mien_actor_walk_to(world, actor, &(mien_place){{60, 0, 0}, 0}, 1, false));
    pass(world, 2);
    EXPECT(mien_actor_failure(world, actor) == MIEN_FAILURE_NO_ROUTE && *mien_failure_text(MIEN_FAILURE_NO_ROUTE));
}

static void feel_and_speak(mien_world *world, mien_actor actor) {
    OK(mien_actor_set_feelings(world, actor, &(mien_name){NAME("sad")}, &(float){0.75f}, 1, true));
    OK(mien_actor_set_expressiveness(world, actor, 1.5f));
    OK(mien_actor_gesture(world, actor, NAME("salute"), NULL));
    pass(world, 0.5);
    NEAR(mien_actor_feeling(world, actor, NAME("sad")), 0.75);
    SAYS(mien_actor_gesturing(world, actor), "salute");

    mien_speech *speech;
    OK(mien_speech_create(NULL, &speech, NULL));
    OK(mien_speech_add(speech, MIEN_ALPHABET_AZURE, "21", 0, 0, NULL));
    OK(mien_speech_append(speech, "[[0, \"aa\", 2]]", 14, 1, NULL));
    OK(mien_speech_cut(speech, 2.5));
    for (int second = 0; second < 2; second++) {
        OK(mien_actor_speak(world, actor, speech, second + 0.5));
        OK(mien_world_step(world, 0.02));
        float jaw = mien_actor_morph(world, actor, NAME("jawOpen"));
        EXPECT(second ? jaw > 0.5f : jaw < 0.05f);
    }
    mien_speech_destroy(speech);
}

static void carry_a_toy(mien_world *world, mien_actor actor) {
    mien_prop_desc desc;
    mien_prop_desc_init(&desc, sizeof desc);
    desc.name = "toy";
    mien_prop toy;
    mien_transform held, socket;
    OK(mien_prop_create(world, &desc, &toy, NULL));
    OK(mien_prop_set_tag(world, toy, "red", true));
    OK(mien_actor_carry(world, actor, toy, NAME("grip"), NULL));
    pass(world, 0.5);
    EXPECT(mien_actor_carried(world, actor, NAME("grip")) == toy && mien_prop_has_tag(world, toy, NAME("red")));
    OK(mien_actor_socket(world, actor, NAME("grip"), &socket));
    OK(mien_prop_transform(world, toy, &held));
    NEAR(held.translation.y, socket.translation.y);
    OK(mien_prop_throw(world, toy, &(mien_vec3){0, 1, 0}));
    pass(world, 3);
    OK(mien_prop_transform(world, toy, &held));
    NEAR(held.translation.y, 0);
}

static void keep_a_pet(mien_world *world, mien_actor pet, mien_actor owner) {
    mien_transform head;
    mien_candidate meal;
    mien_why why;
    mien_candidate_init(&meal, sizeof meal);
    OK(mien_actor_bone(world, pet, NAME("head"), &head));
    head.translation.y += 1;
    SAYS(mien_actor_region(world, pet, &head.translation), "head");
    OK(mien_actor_touch(world, pet, NAME("petted"), 1, &head.translation, owner));
    pass(world, 0.5);
    NEAR(mien_actor_liking(world, pet, owner, MIEN_NO_PROP), 0.25);
    SAYS(mien_actor_doing(world, pet), "roam");
    OK(mien_actor_candidate(world, pet, NAME("eat"), &meal, &why));
    EXPECT(meal.priority == 1 && why.verdict == MIEN_VERDICT_NO_TARGET);
}

static void roll_back_and_shift(mien_world *world, mien_actor actor) {
    size_t size = mien_world_snapshot_size(world), own_size = mien_actor_snapshot_size(world, actor);
    void *whole = malloc(size), *own = malloc(own_size);
    uint64_t hash = mien_world_simulation_hash(world);
    mien_vec3 before = position_of(world, actor);
    double x, y, z;
    OK(mien_world_snapshot(world, whole, size));
    OK(mien_actor_snapshot(world, actor, own, own_size));
    OK(mien_actor_destroy(world, actor));
    OK(mien_world_restore(world, whole, size, NULL));
    EXPECT(mien_world_simulation_hash(world) == hash);
    pass(world, 1);
    OK(mien_actor_restore(world, actor, own, own_size, NULL));
    OK(mien_world_shift_origin(world, &(mien_vec3){100, 0, 0}));
    OK(mien_world_origin(world, &x, &y, &z));
    NEAR(position_of(world, actor).x + x, before.x);
    NEAR(x, 100);
    free(whole);
    free(own);
}

static void draw_the_crowd(mien_world *world, mien_actor second) {
    mien_detail_desc details;
    mien_detail_desc_init(&details, sizeof details);
    mien_matrix all[128], own[64];
    uint32_t count, joints, offset;
    OK(mien_world_pick_details(world, &details));
    OK(mien_world_step(world, 0.02));
    OK(mien_world_skin(world, all, 128, &count));
    OK(mien_actor_skin(world, second, 0, own, 64, &joints));
    OK(mien_actor_skin_offset(world, second, 0, &offset));
    EXPECT(count == 2 * joints && offset == joints);
    NEAR(all[offset].m[1][3], own[0].m[1][3]);
}

static void add_a_clip(const mien_character *character) {
    mien_character *extended;
    mien_place travel;
    OK(mien_character_add_clips(character, NULL, 0, "../v1/avatar1.gltf", "Added", NULL, &extended, NULL));
    NEAR(mien_character_clip_length(extended, NAME("Added")), 1);
    const mien_model *model = mien_character_model(character);
    OK(mien_pose_root_motion(model, 1 /* Walk */, 0, 3, true, &travel));
    NEAR(travel.position.z, 3);
    mien_character_destroy(extended);
}

int main(void) {
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    desc.navigation = desc.blend_poses = true;
    desc.router.find = find_route;
    desc.actor_collision.ray = floor_ray;
    mien_character *player, *pet;
    mien_world *world;
    mien_error error;
    if (mien_character_load("player.mien", NULL, &player, &error) ||
        mien_character_load("pet.json", NULL, &pet, &error))
        expect(false, error.message, __LINE__);
    OK(mien_world_create(&desc, &world, NULL));
    mien_actor owner = spawn(world, player, 0);
    play_the_player(world, owner);
    feel_and_speak(world, owner);
    carry_a_toy(world, owner);
    mien_actor kept = spawn(world, pet, -5);
    keep_a_pet(world, kept, owner);
    roll_back_and_shift(world, kept);
    draw_the_crowd(world, kept);
    mien_world_destroy(world);
    add_a_clip(pet);
    mien_character_destroy(pet);
    mien_character_destroy(player);
    return 0;
}
