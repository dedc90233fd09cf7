#include "content/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/names.h"
#include "base/random.h"
#include "base/text.h"
#include "content/baked.h"

typedef struct mn_lent {
    struct mn_lent *next;
    const char *path;
    mn_bytes bytes;
} mn_lent;

static bool size_allowed(mn_load *load, const char *path, mn_file_kind kind, uint64_t size) {
    uint64_t limit = kind == MN_FILE_MODEL ? load->desc.max_model_bytes : load->desc.max_content_bytes;
    load->file = path;
    if (size <= limit) return true;
    return mn_fail_as(load, MIEN_ERROR_LIMIT, mn_in_file(path), "the file is larger than %s, %llu",
                      kind == MN_FILE_MODEL ? "max_model_bytes" : "max_content_bytes", (unsigned long long)limit);
}

static bool take_in_file(mn_load *load, const char *path, mn_file_kind kind, mn_bytes bytes, uint64_t *hash) {
    if (!bytes.data && bytes.size) return mn_fail_as(load, MIEN_ERROR_ARGUMENT, mn_in_file(path), "the bytes are NULL");
    /* A baked file's header has the checksums of all the rest. */
    bool baked = mn_bytes_are_baked(bytes) && bytes.size >= MN_BAKED_HEADER;
    if (!size_allowed(load, path, baked ? MN_FILE_MODEL : kind, bytes.size)) return false;
    *hash = mn_hash(0, bytes.data, baked ? MN_BAKED_HEADER : bytes.size);
    load->hash = mn_hash(load->hash, hash, sizeof *hash);
    return true;
}

bool mn_file_accept(mn_load *load, const char *path, mn_file_kind kind, mn_bytes bytes) {
    uint64_t hash;
    return take_in_file(load, path, kind, bytes, &hash);
}

#if defined(MIEN_NO_FILE_SYSTEM)
static FILE *open_on_disk(const char *path) {
    (void)path;
    errno = ENOENT;
    return NULL;
}
#elif defined(_WIN32)
/* Declared here since the macros of <windows.h> would reach all of the two-file pair. */
__declspec(dllimport) int __stdcall MultiByteToWideChar(unsigned code_page, unsigned long flags, const char *text,
                                                        int size, wchar_t *wide, int room);

/* A path is UTF-8, whatever the host's code page is. */
static FILE *open_on_disk(const char *path) {
    enum { UTF_8 = 65001, REFUSE_INVALID = 8, LONGEST_PATH = 4096 };
    wchar_t wide[LONGEST_PATH];
    errno = ENOENT;
    return MultiByteToWideChar(UTF_8, REFUSE_INVALID, path, -1, wide, LONGEST_PATH) ? _wfopen(wide, L"rb") : NULL;
}
#else
static FILE *open_on_disk(const char *path) { return fopen(path, "rb"); }
#endif

static bool read_open_file(mn_load *load, FILE *file, const char *path, mn_file_kind kind, mn_bytes *bytes) {
    /* A folder opens, and claims any size, but cannot be read. */
    uint8_t header[MN_BAKED_HEADER];
    bool baked =
        fread(header, 1, sizeof header, file) == sizeof header && mn_bytes_are_baked((mn_bytes){header, sizeof header});
    if (ferror(file) || fseek(file, 0, SEEK_END)) return false;
    long size = ftell(file);
    if (size < 0 || fseek(file, 0, SEEK_SET) || !size_allowed(load, path, baked ? MN_FILE_MODEL : kind, (uint64_t)size))
        return false;
    if (baked) size = (long)mn_baked_needed(load, header, (uint64_t)size);
    uint8_t *data = mn_scratch_to_fill(load, (size_t)size, 1);
    *bytes = (mn_bytes){data, (size_t)size};
    return data && fread(data, 1, bytes->size, file) == bytes->size;
}

static bool read_from_disk(mn_load *load, const char *path, mn_file_kind kind, mn_bytes *bytes) {
    FILE *file = open_on_disk(path);
    if (!file) return false;
    bool done = read_open_file(load, file, path, kind, bytes);
    int cause = errno;
    (void)fclose(file);
    errno = cause;
    return done;
}

static bool read_from_host(mn_load *load, const char *path, mn_bytes *bytes) {
    const void *data = NULL;
    size_t size = 0;
    bool found = load->desc.files.read(load->desc.files.user, path, &data, &size);
    errno = 0;
    *bytes = (mn_bytes){data, size};
    return found && mn_load_borrow(load, data, size);
}

static bool read_standard(const char *path, mn_bytes *bytes) {
    for (const mn_standard_file *file = mn_standard_files; file->name; file++) {
        if (!mn_text_same(file->name, path)) continue;
        *bytes = (mn_bytes){file->bytes, file->size};
        return true;
    }
    return false;
}

bool mn_file_lend(mn_load *load, const char *path, mn_bytes bytes) {
    mn_lent *file = MN_SCRATCH(load, 1, mn_lent);
    if (!file) return false;
    *file = (mn_lent){load->lent, path, bytes};
    load->lent = file;
    return true;
}

bool mn_file_try(mn_load *load, const char *path, mn_file_kind kind, mn_bytes *bytes) {
    if (!path) return mn_fail_as(load, MIEN_ERROR_ARGUMENT, mn_in_file(NULL), "the path is NULL");
    for (const mn_lent *file = load->lent; file; file = file->next) {
        if (strcmp(file->path, path) != 0) continue;
        *bytes = file->bytes;
        return true;
    }
    bool found = mn_path_is_standard(path) ? read_standard(path, bytes)
                 : load->desc.files.read   ? read_from_host(load, path, bytes)
                                           : read_from_disk(load, path, kind, bytes);
    mn_source *source = found ? MN_KEEP(load, 1, mn_source) : NULL;
    if (!source || !take_in_file(load, path, kind, *bytes, &source->hash)) return false;
    source->path = mn_keep_text(load, path);
    source->next = load->sources;
    load->sources = source;
    return source->path != NULL;
}

bool mn_sources_changed(const mn_source *sources, const mien_load_desc *desc) {
    bool changed = false;
    for (; sources && !changed; sources = sources->next) {
        mn_load load;
        mn_bytes bytes;
        changed = !mn_load_begin(&load, desc) || !mn_file_try(&load, sources->path, MN_FILE_MODEL, &bytes) ||
                  load.sources->hash != sources->hash;
        (void)mn_load_end(&load, NULL, NULL);
    }
    return changed;
}

bool mn_file_read(mn_load *load, const char *path, mn_file_kind kind, mn_where named_at, mn_bytes *bytes) {
    if (mn_file_try(load, path, kind, bytes)) return true;
    if (!mn_load_ok(load)) return false;
    if (mn_path_is_standard(path)) {
        const char *known[32];
        size_t count = 0;
        for (; count < 32 && mn_standard_files[count].name; count++) known[count] = mn_standard_files[count].name;
        mn_fail_unknown(load, known, count, path, "standard content", named_at);
        return false;
    }
    const char *cause = errno == ENOENT   ? ": there is no such file"
                        : errno == EACCES ? ": permission is denied"
                        : errno == EISDIR ? ": it is a folder"
                                          : "";
    return mn_fail_as(load, MIEN_ERROR_FILE, named_at.file ? named_at : mn_in_file(path), "cannot read \"%s\"%s", path,
                      cause);
}

bool mn_bytes_mention(mn_bytes bytes, const char *word) {
    size_t length = strlen(word);
    for (size_t at = 0; at + length <= bytes.size; at++)
        if (bytes.data[at] == (uint8_t)*word && !memcmp(bytes.data + at, word, length)) return true;
    return false;
}
