#include "render_movie.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

extern char **environ;

/* No shell reads the arguments, and "file:" keeps ffmpeg from taking a name for an option or an address. */
static int movie_spawn(movie *film, int input, int errors, int width, int height, double rate) {
    static char gif_filter[] = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4:"
                               "diff_mode=rectangle";
    static char even_size[] = "scale=ceil(iw/2)*2:ceil(ih/2)*2";
    char size[32], target[sizeof film->output.temporary + 8];
    mn_number_string frames = mn_number_text(rate);
    snprintf(size, sizeof size, "%dx%d", width, height);
    snprintf(target, sizeof target, "file:%s", film->output.temporary);
    char *gif[] = {"-vf", gif_filter, "-f", "gif", target, NULL};
    char *mp4[] = {"-vf",      even_size, "-pix_fmt",  "yuv420p",    "-crf", "20",  "-preset", "veryfast",
                   "-threads", "2",       "-movflags", "+faststart", "-f",   "mp4", target,    NULL};
    char *arguments[40] = {"ffmpeg",   "-v",   "error", "-xerror", "-y", "-filter_threads", "1",  "-f",    "rawvideo",
                           "-pix_fmt", "rgba", "-s",    size,      "-r", frames.text,       "-i", "pipe:0"};
    char **end = arguments;
    while (*end) end++;
    for (char **more = mn_text_ends_with(film->output.path, ".gif") ? gif : mp4; *more; more++) *end++ = *more;

    posix_spawn_file_actions_t actions;
    int failure = posix_spawn_file_actions_init(&actions);
    if (failure) return failure;
    failure = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    if (!failure) failure = posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    /* Straight into place: a signal that comes during the call is handled as it returns. */
    if (!failure)
        failure = posix_spawnp((pid_t *)&film->output.writer, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

bool movie_open(movie *film, const char *path, int width, int height, double rate, mien_error *error) {
    if (host_output_begin(&film->output, path, error) != MIEN_OK) return false;
    signal(SIGPIPE, SIG_IGN);
    int frames[2] = {-1, -1}, errors[2] = {-1, -1};
    bool piped = !pipe(frames) && !fcntl(frames[1], F_SETFD, FD_CLOEXEC) && !pipe(errors) &&
                 !fcntl(errors[1], F_SETFL, O_NONBLOCK);
    int failure = piped ? movie_spawn(film, frames[0], errors[1], width, height, rate) : errno;
    close(frames[0]);
    close(errors[1]);
    film->pipe = frames[1];
    film->complaints = errors[0];
    film->frame_size = (size_t)width * (size_t)height * 4;
    if (!failure) return true;
    close(frames[1]);
    close(errors[0]);
    host_output_finish(&film->output, false, NULL);
    mn_error(error, MIEN_ERROR_FILE, "a GIF or an MP4 needs ffmpeg, which cannot be run: %s", strerror(failure));
    return false;
}

bool movie_add(movie *film, const uint8_t *pixels) {
    for (size_t sent = 0; sent < film->frame_size;) {
        ssize_t count = write(film->pipe, pixels + sent, film->frame_size - sent);
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) sent += (size_t)count;
    }
    return true;
}

/* ffmpeg exits with 0 after some failed writes, so any error that it prints is a failure too. */
bool movie_close(movie *film, bool keep, mien_error *error) {
    pid_t encoder = film->output.writer;
    if (!keep) kill(encoder, SIGKILL);
    close(film->pipe);
    int status = -1;
    while (waitpid(encoder, &status, 0) < 0 && errno == EINTR) continue;
    film->output.writer = 0;
    char complaint[200] = "";
    bool complained = read(film->complaints, complaint, sizeof complaint - 1) > 0;
    close(film->complaints);
    complaint[strcspn(complaint, "\n")] = 0;
    bool encoded = keep && status == 0 && !complained;
    if (!encoded && error->code == MIEN_OK)
        mn_error(error, MIEN_ERROR_FILE, "ffmpeg could not write %s%s%s", film->output.path, complained ? ": " : "",
                 complaint);
    return host_output_finish(&film->output, encoded, encoded ? error : NULL) == MIEN_OK && encoded;
}
