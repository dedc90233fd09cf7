/* A parallel-for on a pool of threads. The caller is worker 0. */
#include <stdatomic.h>
#include <stdlib.h>

#include "common/host.h"

#ifdef _WIN32
#include "common/pthread_windows.h"
#else
#include <pthread.h>
#endif

/* Phases follow each other within microseconds, which is less than it takes to wake a sleeping thread. */
enum { SPINS_BEFORE_SLEEP = 100000 };

typedef struct helper {
    host_threads *pool;
    pthread_t thread;
    uint32_t worker;
} helper;

struct host_threads {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    atomic_uint round, busy, next;
    mien_task *task; /* NULL tells the helpers to end. */
    void *task_data;
    uint32_t count, helper_count;
    helper helpers[];
};

/* Pieces shrink with what is left, so that the workers finish together. */
static void work(host_threads *pool, uint32_t worker) {
    for (unsigned first = atomic_load(&pool->next); first < pool->count;) {
        uint32_t end = first + (pool->count - first) / (4 * (pool->helper_count + 1)) + 1;
        if (!atomic_compare_exchange_weak(&pool->next, &first, end)) continue;
        pool->task(pool->task_data, first, end, worker);
        first = atomic_load(&pool->next);
    }
}

static void await(host_threads *pool, atomic_uint *counter, unsigned wanted) {
    for (int spin = 0; spin < SPINS_BEFORE_SLEEP; spin++)
        if (atomic_load(counter) == wanted) return;
    pthread_mutex_lock(&pool->lock);
    while (atomic_load(counter) != wanted) pthread_cond_wait(&pool->changed, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

static void announce(host_threads *pool) {
    pthread_mutex_lock(&pool->lock);
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

static void *help(void *argument) {
    const helper *self = argument;
    host_threads *pool = self->pool;
    for (unsigned round = 1;; round++) {
        await(pool, &pool->round, round);
        if (!pool->task) return NULL;
        work(pool, self->worker);
        if (atomic_fetch_sub(&pool->busy, 1) == 1) announce(pool);
    }
}

static void parallel_for(void *user, mien_task *task, void *task_data, uint32_t count) {
    host_threads *pool = user;
    pool->task = task;
    pool->task_data = task_data;
    pool->count = count;
    atomic_store(&pool->next, 0);
    atomic_store(&pool->busy, pool->helper_count);
    atomic_fetch_add(&pool->round, 1);
    announce(pool);
    if (!task) return;
    work(pool, 0);
    await(pool, &pool->busy, 0);
}

host_threads *host_threads_create(uint32_t count, mien_world_desc *desc) {
    host_threads *pool = calloc(1, sizeof *pool + count * sizeof *pool->helpers);
    if (!pool) return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    for (; pool->helper_count + 1 < count; pool->helper_count++) {
        helper *next = &pool->helpers[pool->helper_count];
        *next = (helper){.pool = pool, .worker = pool->helper_count + 1};
        if (pthread_create(&next->thread, NULL, help, next)) {
            host_threads_destroy(pool);
            return NULL;
        }
    }
    desc->parallel_for = count > 1 ? parallel_for : NULL;
    desc->parallel_user = pool;
    desc->worker_count = count;
    return pool;
}

void host_threads_destroy(host_threads *threads) {
    if (!threads) return;
    parallel_for(threads, NULL, NULL, 0);
    for (uint32_t i = 0; i < threads->helper_count; i++) pthread_join(threads->helpers[i].thread, NULL);
    pthread_cond_destroy(&threads->changed);
    pthread_mutex_destroy(&threads->lock);
    free(threads);
}
