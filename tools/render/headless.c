/* An OpenGL context with no display, through EGL. */
#include <epoxy/egl.h>
#include <stdlib.h>

#include "base/load.h"
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "render.h"

struct render_headless {
    EGLDisplay display;
    EGLContext context;
};

static EGLDisplay headless_display(void) {
    if (!epoxy_has_egl()) return EGL_NO_DISPLAY;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        return eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    return eglGetDisplay(EGL_DEFAULT_DISPLAY);
}

static bool headless_start(render_headless *headless) {
    static const EGLint wanted[] = {EGL_SURFACE_TYPE, 0, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    static const EGLint version[] = {
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    EGLDisplay display = headless_display();
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL)) return false;
    headless->display = display;
    EGLConfig config = NULL;
    EGLint count = 0;
    if (!eglBindAPI(EGL_OPENGL_API) || !eglChooseConfig(display, wanted, &config, 1, &count) || !count) return false;
    headless->context = eglCreateContext(display, config, EGL_NO_CONTEXT, version);
    return headless->context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->context);
}

render_headless *render_headless_open(mien_error *error) {
#ifdef __GLIBC__
    /* A software driver starts threads for every core, and each would reserve a heap of its own. */
    mallopt(M_ARENA_MAX, 2);
#endif
    render_headless *headless = calloc(1, sizeof *headless);
    if (headless && headless_start(headless)) return headless;
    render_headless_close(headless);
    mn_error(error, MIEN_ERROR_UNSUPPORTED,
             "cannot start OpenGL 3.3 through EGL; on Debian or Ubuntu, install libegl1, libegl-mesa0 and "
             "libgl1-mesa-dri");
    return NULL;
}

/* The display belongs to the whole process, so it stays open. */
void render_headless_close(render_headless *headless) {
    if (headless && headless->display) {
        eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        if (headless->context) eglDestroyContext(headless->display, headless->context);
    }
    free(headless);
}
