#include "canvas/canvas.h"

#include <stb_image_write.h>

#include "base/load.h"
#include "common/host.h"

typedef struct png_output {
    const char *path;
    mien_error *error;
    mien_result result;
} png_output;

/* stb hands over the whole file in one call. */
static void write_file(void *user, void *bytes, int size) {
    png_output *output = user;
    output->result = host_write_file(output->path, bytes, (size_t)size, output->error);
}

mien_result canvas_write_png(const canvas_image *canvas, const char *path, mien_error *error) {
    png_output output = {path, error, MIEN_OK};
    if (!stbi_write_png_to_func(write_file, &output, canvas->width, canvas->height, 4, canvas->pixels, 0))
        return mn_error(error, MIEN_ERROR_MEMORY, "there is not enough memory to write %s", path);
    return output.result;
}
