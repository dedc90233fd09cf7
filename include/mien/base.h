/* What every part of Mien shares: results, errors, value types, names, and the host's memory, log and files.
 *
 * Units are metres, seconds and radians. Space is right-handed, with +Y up and +Z forward.
 * A struct that starts with struct_size may grow at its end: fill it with its _init function, then set what you
 * need. Wherever a desc or an error is taken by pointer, NULL means "the defaults" or "don't tell me". */
#ifndef MIEN_BASE_H
#define MIEN_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MIEN_VERSION_MAJOR 1
#define MIEN_VERSION_MINOR 1
#define MIEN_VERSION_PATCH 0

#ifdef __cplusplus
#define MIEN_EXTERN extern "C"
#else
#define MIEN_EXTERN extern
#endif

#if defined(_WIN32) && defined(MIEN_BUILD_SHARED)
#define MIEN_API MIEN_EXTERN __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define MIEN_API MIEN_EXTERN __attribute__((visibility("default")))
#else
#define MIEN_API MIEN_EXTERN
#endif

/* The version of the library that is running, as "1.1.0". */
MIEN_API const char *mien_version(void);

typedef enum mien_result {
    MIEN_OK = 0,
    MIEN_ERROR_ARGUMENT = 1,    /* A null pointer, a stale id, a buffer too small, or a number that is not finite. */
    MIEN_ERROR_MEMORY = 2,      /* The allocator refused. */
    MIEN_ERROR_FILE = 3,        /* A file could not be read. */
    MIEN_ERROR_CONTENT = 4,     /* A file, save or snapshot is wrong or damaged. */
    MIEN_ERROR_UNSUPPORTED = 5, /* It needs a newer Mien, or an extension that Mien lacks. */
    MIEN_ERROR_LIMIT = 6,       /* A limit or capacity in a desc was exceeded. */
    MIEN_ERROR_NOT_FOUND = 7,   /* Nothing has that name. */
    MIEN_ERROR_REFUSED = 8      /* A valid request that cannot be met now. Nothing changed. */
} mien_result;

/* A few words for a result. Never NULL. */
MIEN_API const char *mien_result_text(mien_result result);

typedef struct mien_error {
    mien_result code;
    int32_t line, column; /* From 1, in characters. 0 where there is none, as in a binary file. */
    char file[512];       /* UTF-8. Empty where there is none. */
    char message[512];    /* UTF-8, on one line, with no control characters. */
} mien_error;

typedef struct mien_vec3 {
    float x, y, z;
} mien_vec3;

typedef struct mien_quat {
    float x, y, z, w;
} mien_quat;

/* Scale, then rotate, then translate. */
typedef struct mien_transform {
    mien_vec3 translation;
    mien_quat rotation;
    mien_vec3 scale;
} mien_transform;

/* The top three rows of an affine 4x4 matrix that multiplies column vectors: m[row][3] is the translation. */
typedef struct mien_matrix {
    float m[3][4];
} mien_matrix;

/* A position and a heading. At yaw 0 a character faces +Z, and at a quarter turn +X. */
typedef struct mien_place {
    mien_vec3 position;
    float yaw;
} mien_place;

/* The handle of a name: a hash of its text alone. So one handle works with every character, and stays valid across
 * swaps, reloads and runs. */
typedef uint64_t mien_name;
#define MIEN_NO_NAME 0

/* The handle of a UTF-8 name; MIEN_NO_NAME for NULL or "". Names are case-sensitive. */
MIEN_API mien_name mien_name_of(const char *text);

/* Called only by functions that create, load, save or destroy, on the caller's thread. All zero: malloc and free. */
typedef struct mien_allocator {
    void *(*allocate)(void *user, size_t size); /* Aligned as malloc is. NULL refuses. */
    void (*release)(void *user, void *memory, size_t size);
    void *user;
} mien_allocator;

/* Receives warnings, on the caller's thread. All zero: standard error. */
typedef struct mien_log {
    void (*warn)(void *user, const mien_error *warning);
    void *user;
} mien_log;

/* Reads whole files, on the caller's thread. Paths are UTF-8, with forward slashes. All zero: the file system. */
typedef struct mien_files {
    bool (*read)(void *user, const char *path, const void **bytes, size_t *size); /* False if it cannot. */
    void (*release)(void *user, const void *bytes, size_t size); /* Called before the load returns. May be NULL. */
    void *user;
} mien_files;

typedef enum mien_meshopt_mode {
    MIEN_MESHOPT_ATTRIBUTES = 0,
    MIEN_MESHOPT_TRIANGLES = 1,
    MIEN_MESHOPT_INDICES = 2
} mien_meshopt_mode;

typedef enum mien_meshopt_filter {
    MIEN_MESHOPT_NO_FILTER = 0,
    MIEN_MESHOPT_OCTAHEDRAL = 1,
    MIEN_MESHOPT_QUATERNION = 2,
    MIEN_MESHOPT_EXPONENTIAL = 3
} mien_meshopt_filter;

/* Decodes one EXT_meshopt_compression buffer view into count x stride bytes, on the caller's thread.
 * All zero: Mien's own decoder, which KHR_meshopt_compression always takes. */
typedef struct mien_meshopt {
    bool (*decode)(void *user, void *out, size_t count, size_t stride, const void *bytes, size_t size,
                   mien_meshopt_mode mode, mien_meshopt_filter filter);
    void *user;
} mien_meshopt;

/* Where a Draco decoder writes one attribute: `width` numbers for each vertex. Integers are not normalised. */
typedef struct mien_draco_attribute {
    float *values;
    uint32_t id; /* Draco's unique id. */
    uint32_t width;
} mien_draco_attribute;

/* Decodes one KHR_draco_mesh_compression primitive, on the caller's thread. It gives false if the data is damaged or
 * has other counts. All zero: such a model loads only without keep_meshes. */
typedef struct mien_draco {
    bool (*decode)(void *user, const void *bytes, size_t size, uint32_t *indices, uint32_t index_count,
                   const mien_draco_attribute *attributes, uint32_t attribute_count, uint32_t vertex_count);
    void *user;
} mien_draco;

/* How anything is loaded. Past a limit, the load is refused with the limit's name and value. */
typedef struct mien_load_desc {
    size_t struct_size;
    mien_allocator allocator;
    mien_log log;
    mien_files files;
    mien_meshopt meshopt;
    uint64_t max_content_bytes; /* One content file. Default 16 MiB. */
    uint64_t max_model_bytes;   /* One model file. Default 512 MiB. */
    uint64_t max_memory_bytes;  /* The peak memory of one load. Default 2 GiB. */
    double max_clip_seconds;    /* Default 4 hours. */
    uint32_t max_json_depth;    /* Default 128. */
    uint32_t max_extends_depth; /* Default 64. */
    uint32_t max_nodes;         /* In one model. Default 16,384. */
    bool keep_meshes;           /* Keep vertices, materials and images for the host to draw. Default true. */
    bool allow_outside_paths;   /* Let a model name files outside its own folder. Default false. */
    mien_draco draco;
    bool pack_clips; /* Clips take about a quarter of the memory, and longer to load and to sample. Default false. */
} mien_load_desc;

MIEN_API void mien_load_desc_init(mien_load_desc *desc, size_t size);

typedef struct mien_hit {
    mien_vec3 point;  /* On the surface, in world space. */
    mien_vec3 normal; /* Unit length, out of the surface. */
    float fraction;   /* 0 at `from`, 1 at `to`. */
} mien_hit;

/* The host's collision world: a raycast and a sphere cast. Both are called during a step, from several threads at once
 * if the world has a parallel-for. Neither may call into that world, whose actors are in mid-step. Each finds the first
 * hit, and returns false if there is none. All zero: empty space. */
typedef struct mien_collision {
    bool (*ray)(void *user, const mien_vec3 *from, const mien_vec3 *to, mien_hit *hit);
    /* A sphere cast. One that overlaps at `from` hits at fraction 0, with the nearest point of the surface. */
    bool (*sweep)(void *user, const mien_vec3 *from, const mien_vec3 *to, float radius, mien_hit *hit);
    void *user;
} mien_collision;

#endif
