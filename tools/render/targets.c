/* Framebuffers. */
#include "gpu.h"

void gpu_target_destroy(gpu_target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->depth);
    if (target->samples)
        glDeleteRenderbuffers(1, &target->color);
    else
        glDeleteTextures(1, &target->color);
    *target = (gpu_target){0};
}

static GLuint target_attach_renderbuffer(const gpu_target *target, GLenum attachment, GLenum format) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, target->samples, format, target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static GLuint target_attach_texture(const gpu_target *target, GLenum format) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    gpu_bind_texture(GPU_UNIT_COLOR, GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, target->width, target->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
    return texture;
}

bool gpu_target_bind(renderer *render, gpu_target *target, int width, int height, int samples, GLenum format) {
    if (target->width != width || target->height != height) {
        gpu_target_destroy(target);
        *target = (gpu_target){.width = width, .height = height, .samples = samples};
        glGenFramebuffers(1, &target->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        target->color = samples ? target_attach_renderbuffer(target, GL_COLOR_ATTACHMENT0, format)
                                : target_attach_texture(target, format);
        if (target == &render->drawn || target == &render->shadows)
            target->depth = target_attach_renderbuffer(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            gpu_target_destroy(target);
            return gpu_fail(render, "cannot draw a picture of that size", "OpenGL refused it");
        }
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, width, height);
    return true;
}

void gpu_target_copy(const gpu_target *from, const gpu_target *to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, from->width, from->height, 0, 0, to->width, to->height, GL_COLOR_BUFFER_BIT,
                      from->samples ? GL_NEAREST : GL_LINEAR);
}
