/* The IK solvers, on a pose of the caller's. */
#include "base/random.h"
#include "base/vector.h"
#include "support.h"

enum { MOST_NODES = 10 };

/* Each node is the child of the one before. */
typedef struct limb {
    mien_transform locals[MOST_NODES];
    int32_t parents[MOST_NODES];
    uint32_t bones[MOST_NODES], count;
} limb;

static limb limb_through(const mien_vec3 *joints, uint32_t count) {
    limb made = {.count = count};
    for (uint32_t i = 0; i < count; i++) {
        made.locals[i] = mn_transform_identity();
        made.locals[i].translation = i ? mn_sub(joints[i], joints[i - 1]) : joints[0];
        made.parents[i] = (int32_t)i - 1;
        made.bones[i] = i;
    }
    return made;
}

static mien_vec3 limb_joint(const limb *chain, uint32_t index) {
    mien_vec3 point = {0, 0, 0};
    for (uint32_t i = index + 1; i-- > 0;) {
        const mien_transform *local = &chain->locals[i];
        point = mn_add(local->translation, mn_rotate(local->rotation, mn_mul(local->scale, point)));
    }
    return point;
}

static bool limb_solve(limb *chain, mien_vec3 target, const mien_vec3 *pole) {
    bool reached = false;
    assert_ok(mien_ik_solve(chain->locals, chain->parents, chain->count, chain->bones, chain->count, &target, pole,
                            &reached));
    return reached;
}

/* Two bones of 0.5 under a hip at 0.8, with the knee a little forward. */
static limb leg(void) { return limb_through((mien_vec3[]){{0, 0.8f, 0}, {0, 0.32f, 0.14f}, {0, -0.16f, 0}}, 3); }

static void a_pole_along_the_leg_leaves_the_animated_bend(void **state) {
    (void)state;
    const mien_vec3 poles[] = {{0, -1, 0}, {0, 2, 0}, {0, 0.8f, 0}, {0, -1, -1e-4f}};
    for (size_t i = 0; i <= MN_COUNT(poles); i++) {
        limb chain = leg();
        assert_true(limb_solve(&chain, mn_vec3(0, 0, 0), i < MN_COUNT(poles) ? &poles[i] : NULL));
        assert_vec3(limb_joint(&chain, 1), 0, 0.4, 0.3, 1e-5);
        assert_vec3(limb_joint(&chain, 2), 0, 0, 0, 1e-5);
    }
}

static void the_knee_goes_toward_the_pole(void **state) {
    (void)state;
    limb chain = leg();
    assert_true(limb_solve(&chain, mn_vec3(0, 0, 0), &(mien_vec3){5, 0.4f, 0}));
    assert_vec3(limb_joint(&chain, 1), 0.3, 0.4, 0, 1e-5);
    assert_true(limb_solve(&chain, mn_vec3(0, 0, 0), &(mien_vec3){-5, 0.4f, 0}));
    assert_vec3(limb_joint(&chain, 1), -0.3, 0.4, 0, 1e-5);
}

static void a_target_at_the_hip_folds_the_leg(void **state) {
    (void)state;
    limb chain = leg();
    limb_solve(&chain, mn_vec3(0, 0.8f, 0), &(mien_vec3){0, 0, 1});
    assert_vec3(limb_joint(&chain, 2), 0, 0.8, 0, 5e-3);
    assert_near(mn_distance(limb_joint(&chain, 0), limb_joint(&chain, 1)), 0.5, 1e-5);
}

static void a_target_out_of_reach_stretches_nothing(void **state) {
    (void)state;
    limb chain = leg();
    assert_false(limb_solve(&chain, mn_vec3(1.5f, 0.8f, 0), NULL));
    assert_vec3(limb_joint(&chain, 1), 0.5, 0.8, 0, 1e-5);
    assert_vec3(limb_joint(&chain, 2), 1, 0.8, 0, 1e-5);
}

static void a_straight_leg_bends_forward(void **state) {
    (void)state;
    limb chain = limb_through((mien_vec3[]){{0, 0.8f, 0}, {0, 0.3f, 0}, {0, -0.2f, 0}}, 3);
    assert_true(limb_solve(&chain, mn_vec3(0, 0, 0), NULL));
    assert_vec3(limb_joint(&chain, 1), 0, 0.4, 0.3, 1e-5);
}

static void a_zigzag_leg_stays_a_zigzag(void **state) {
    (void)state;
    limb chain = limb_through((mien_vec3[]){{0, 1, 0}, {0, 0.7f, 0.1f}, {0, 0.4f, -0.1f}, {0, 0.1f, 0}}, 4);
    assert_true(limb_solve(&chain, mn_vec3(0, 0.4f, 0), NULL));
    assert_vec3(limb_joint(&chain, 3), 0, 0.4, 0, 1e-4);
    assert_true(limb_joint(&chain, 1).z > 0.12f);
    assert_true(limb_joint(&chain, 2).z < -0.12f);
}

static mien_vec3 random_vector(mn_random *random, float size) {
    float x = mn_random_range(random, -size, size), y = mn_random_range(random, -size, size);
    return mn_vec3(x, y, mn_random_range(random, -size, size));
}

/* The target is where another pose of the same chain ends, so it can be reached. */
static void chains_reach_what_they_can_under_scaled_and_mirrored_parents(void **state) {
    (void)state;
    mn_random random = mn_random_seed(1, 0);
    for (uint32_t round = 0; round < 700; round++) {
        uint32_t count = 3 + round % 7;
        limb chain = limb_through((mien_vec3[MOST_NODES]){{0}}, count + 1);
        chain.locals[0].scale = mn_vec3(round % 2 ? -0.01f : 0.01f, 0.01f, 0.01f);
        for (uint32_t i = 0; i <= count; i++) {
            chain.locals[i].translation.y = i ? mn_random_range(&random, 20, 40) : 1;
            chain.locals[i].rotation = mn_quat_exp(random_vector(&random, round % 5 ? 0.8f : 0));
        }
        limb other = chain;
        for (uint32_t i = 1; i <= count; i++) other.locals[i].rotation = mn_quat_exp(random_vector(&random, 1));
        mien_vec3 target = limb_joint(&other, count);
        bool reached = false;
        assert_ok(
            mien_ik_solve(chain.locals, chain.parents, count + 1, chain.bones + 1, count, &target, NULL, &reached));
        assert_true(reached);
        assert_near(mn_distance(limb_joint(&chain, count), target), 0, 1e-3 * 0.4 * count);
    }
}

static void bones_between_those_listed_go_along(void **state) {
    (void)state;
    limb chain = limb_through((mien_vec3[]){{0, 0.8f, 0}, {0, 0.56f, 0.07f}, {0, 0.32f, 0.14f}, {0, -0.16f, 0}}, 4);
    assert_ok(mien_ik_solve(chain.locals, chain.parents, 4, (uint32_t[]){0, 2, 3}, 3, &(mien_vec3){0}, NULL, NULL));
    assert_vec3(limb_joint(&chain, 1), 0, 0.6, 0.15, 1e-5);
}

static void a_broken_chain_is_refused(void **state) {
    (void)state;
    limb chain = leg();
    const mien_vec3 target = {0, 0, 0}, unsound = {NAN, 0, 0};
    const uint32_t wrong[][3] = {{0, 2, 1}, {0, 1, 1}, {0, 1, 3}};
    for (size_t i = 0; i < MN_COUNT(wrong); i++)
        assert_int_equal(mien_ik_solve(chain.locals, chain.parents, 3, wrong[i], 3, &target, NULL, NULL),
                         MIEN_ERROR_ARGUMENT);
    assert_int_equal(mien_ik_solve(chain.locals, chain.parents, 3, chain.bones, 3, &unsound, NULL, NULL),
                     MIEN_ERROR_ARGUMENT);
    chain.parents[0] = 2;
    assert_int_equal(mien_ik_solve(chain.locals, chain.parents, 3, chain.bones, 3, &target, NULL, NULL),
                     MIEN_ERROR_ARGUMENT);
    assert_vec3(limb_joint(&chain, 1), 0, 0.32, 0.14, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pole_along_the_leg_leaves_the_animated_bend),
        cmocka_unit_test(the_knee_goes_toward_the_pole),
        cmocka_unit_test(a_target_at_the_hip_folds_the_leg),
        cmocka_unit_test(a_target_out_of_reach_stretches_nothing),
        cmocka_unit_test(a_straight_leg_bends_forward),
        cmocka_unit_test(a_zigzag_leg_stays_a_zigzag),
        cmocka_unit_test(chains_reach_what_they_can_under_scaled_and_mirrored_parents),
        cmocka_unit_test(bones_between_those_listed_go_along),
        cmocka_unit_test(a_broken_chain_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
