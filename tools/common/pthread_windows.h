/* The few calls of POSIX threads that threads.c makes, on those of Windows. */
#ifndef HOST_PTHREAD_WINDOWS_H
#define HOST_PTHREAD_WINDOWS_H

#include <windows.h>

typedef SRWLOCK pthread_mutex_t;
#define pthread_mutex_init(lock, options) InitializeSRWLock(lock)
#define pthread_mutex_lock AcquireSRWLockExclusive
#define pthread_mutex_unlock ReleaseSRWLockExclusive
#define pthread_mutex_destroy(lock) (void)(lock)

typedef CONDITION_VARIABLE pthread_cond_t;
#define pthread_cond_init(condition, options) InitializeConditionVariable(condition)
#define pthread_cond_wait(condition, lock) SleepConditionVariableSRW(condition, lock, INFINITE, 0)
#define pthread_cond_broadcast WakeAllConditionVariable
#define pthread_cond_destroy(condition) (void)(condition)

typedef struct pthread_t {
    HANDLE handle;
    void *(*function)(void *);
    void *argument;
} pthread_t;

static DWORD WINAPI start_thread(void *thread) {
    const pthread_t *self = thread;
    (void)self->function(self->argument);
    return 0;
}

/* `thread` must stay where it is until the function has begun. */
static int pthread_create(pthread_t *thread, const void *options, void *(*function)(void *), void *argument) {
    (void)options;
    *thread = (pthread_t){NULL, function, argument};
    thread->handle = CreateThread(NULL, 0, start_thread, thread, 0, NULL);
    return thread->handle == NULL;
}

static void pthread_join(pthread_t thread, void **result) {
    (void)result;
    (void)WaitForSingleObject(thread.handle, INFINITE);
    (void)CloseHandle(thread.handle);
}

#endif
