/* The spatial index, against looking at every item. */
#include "support.h"

#include "base/index.h"
#include "base/random.h"

enum { COUNT = 700, MOST = 9 };
static mn_index_item things[COUNT];
static const mien_allocator heap = {0};

static float spread(mn_random *random, float size) { return ((float)mn_random_unit(random) - 0.5f) * size; }

/* A crowd, some outliers, and a few items far larger than a cell. */
static mn_index scatter(mn_random *random, uint32_t count) {
    mn_index index = {0};
    assert_true(mn_index_reserve(&index, &heap, COUNT));
    for (uint32_t i = 0; i < count; i++) {
        float size = i % 50 == 7 ? 1e5f : 60, reach = fabsf(spread(random, i % 20 ? 2 : 300));
        things[i] = (mn_index_item){spread(random, size), spread(random, size), reach, i};
        mn_index_add(&index, i, mn_vec3(things[i].x, 0, things[i].z), reach);
    }
    mn_index_sort(&index, 1.5f);
    return index;
}

static float squared_to(uint32_t id, mien_vec3 at) {
    float x = things[id].x - at.x, z = things[id].z - at.z;
    return x * x + z * z;
}

static void tally(void *visits, const mn_index_item *item, float distance_squared) {
    (void)distance_squared;
    ((int *)visits)[item->id]++;
}

static void each_item_in_range_is_visited_once(void **state) {
    (void)state;
    mn_random random = mn_random_seed(1, 0);
    for (uint32_t count = 0; count <= COUNT; count = count * 3 + 1) {
        mn_index index = scatter(&random, count);
        for (int i = 0; i < 200; i++) {
            mien_vec3 at = {spread(&random, 80), 0, spread(&random, 80)};
            float range = fabsf(spread(&random, i % 10 ? 8 : 400));
            int visits[COUNT] = {0};
            mn_index_each(&index, at, range, tally, visits);
            for (uint32_t id = 0; id < count; id++)
                assert_int_equal(visits[id],
                                 squared_to(id, at) <= (range + things[id].reach) * (range + things[id].reach));
        }
        mn_index_release(&index, &heap);
    }
}

static bool is_odd(void *user, uint32_t id) {
    (void)user;
    return id & 1;
}

static void the_nearest_come_in_order_from_any_distance(void **state) {
    (void)state;
    mn_random random = mn_random_seed(2, 0);
    mn_index index = scatter(&random, COUNT);
    for (int i = 0; i < 200; i++) {
        mien_vec3 at = {spread(&random, i % 3 ? 80 : 5000), 0, spread(&random, 80)};
        mn_index_found found[MOST];
        assert_int_equal(mn_index_nearest(&index, at, INFINITY, is_odd, NULL, found, MOST), MOST);
        for (uint32_t rank = 0; rank < MOST; rank++) {
            uint32_t nearer = 0;
            for (uint32_t id = 1; id < COUNT; id += 2) nearer += squared_to(id, at) < squared_to(found[rank].id, at);
            assert_int_equal(nearer, rank);
        }
        float range = sqrtf((found[2].distance_squared + found[3].distance_squared) / 2);
        assert_int_equal(mn_index_nearest(&index, at, range, is_odd, NULL, found, MOST), 3);
    }
    mn_index_release(&index, &heap);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_item_in_range_is_visited_once),
                                       cmocka_unit_test(the_nearest_come_in_order_from_any_distance)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
