#include "common/host.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/load.h"
#include "base/text.h"
#include "common/draco.h"

mien_load_desc host_load_desc(void) {
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
    desc.draco.decode = host_decode_draco;
    return desc;
}

static mien_result cannot_write(const char *path, int cause, mien_error *error) {
    (void)mn_error(error, MIEN_ERROR_FILE, "cannot write the file: %s", strerror(cause));
    if (error) {
        (void)snprintf(error->file, sizeof error->file, "%s", path);
        mn_text_clean(error->file);
    }
    return MIEN_ERROR_FILE;
}

mien_result host_output_begin(host_output *output, const char *path, mien_error *error) {
    /* Renaming over a device or a pipe would destroy it. */
    struct stat status;
    if (!stat(path, &status) && !S_ISREG(status.st_mode))
        return cannot_write(path, S_ISDIR(status.st_mode) ? EISDIR : ESPIPE, error);
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path, *ending = strrchr(name, '.');
    output->path = path;
    int length = snprintf(output->temporary, sizeof output->temporary, "%.*s.mien-%ld%s", (int)(name - path), path,
                          (long)getpid(), ending ? ending : "");
    if (length < 0 || (size_t)length >= sizeof output->temporary) return cannot_write(path, ENAMETOOLONG, error);
    (void)unlink(output->temporary);
    int file = open(output->temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
    return file < 0 || close(file) ? cannot_write(path, errno, error) : MIEN_OK;
}

mien_result host_output_finish(host_output *output, bool keep, mien_error *error) {
    if (keep && !rename(output->temporary, output->path)) return MIEN_OK;
    int cause = errno;
    (void)unlink(output->temporary);
    return keep ? cannot_write(output->path, cause, error) : MIEN_OK;
}

mien_result host_write_file(const char *path, const void *bytes, size_t size, mien_error *error) {
    host_output output;
    mien_result result = host_output_begin(&output, path, error);
    if (result != MIEN_OK) return result;
    FILE *file = fopen(output.temporary, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    written = file && !fclose(file) && written;
    if (!written) result = cannot_write(path, errno, error);
    return host_output_finish(&output, written, error) == MIEN_OK ? result : MIEN_ERROR_FILE;
}
