/* A scratch folder for each test. */
#ifndef TEST_STUDIO_FOLDER_H
#define TEST_STUDIO_FOLDER_H

#include "support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/host.h"

static char folder[64];

static inline const char *in_folder(const char *name) {
    static char paths[4][256];
    static unsigned next;
    char *path = paths[next++ % 4];
    (void)snprintf(path, sizeof paths[0], "%s/%s", folder, name);
    return path;
}

static inline int make_folder(void **state) {
    (void)state;
    (void)snprintf(folder, sizeof folder, "/tmp/mien-session-XXXXXX");
    return !mkdtemp(folder);
}

static inline int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static inline int remove_folder(void **state) {
    (void)state;
    return nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

/* In the text, ' stands for ". */
static inline void put_file(const char *name, const char *text) {
    char json[1024];
    (void)snprintf(json, sizeof json, "%s", text);
    for (char *at = json; (at = strchr(at, '\''));) *at = '"';
    assert_ok(host_write_file(in_folder(name), json, strlen(json), NULL));
}

#endif
