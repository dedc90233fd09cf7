#include "cli/check_motion.h"

#include <string.h>

#include "common/host.h"
#include "common/host_scene.h"
#include "common/motion_check.h"

enum { MOST_PRINTED = 100 };

static void write_motion_finding(mn_writer *report, const motion_finding *finding) {
    mn_write_object(report, NULL);
    mn_write_string(report, "kind", motion_fault_name(finding->fault));
    mn_write_float(report, "time", (float)finding->time);
    mn_write_float(report, "seconds", (float)finding->seconds);
    mn_write_string(report, "actor", finding->actor);
    mn_write_string(report, "bone", finding->bone);
    if (finding->clip) mn_write_string(report, "clip", finding->clip);
    mn_write_float(report, "size", finding->size);
    mn_write_end(report);
}

static void print_motion_finding(const char *path, const motion_finding *finding) {
    static const char *const verbs[] = {"jumps", "slides", "jumps", "is under the ground by"};
    cli_print("%s: %s at %.2f s: %s of %s %s %.1f cm", path, motion_fault_name(finding->fault), finding->time,
              finding->bone, finding->actor, verbs[finding->fault], 100 * (double)finding->size);
    if (finding->seconds > 0) cli_print(", for %.2f s", finding->seconds);
    if (finding->clip) cli_print(finding->fault == MOTION_SEAM ? " as %s loops" : ", in %s", finding->clip);
    cli_print("\n");
}

static bool is_meant(const cli_call *call, const motion_finding *finding) {
    const char *clip;
    for (int i = 0; finding->clip && (clip = cli_nth(call, "--except", i)); i++)
        if (!strcmp(clip, finding->clip)) return true;
    return false;
}

/* Returns how many count. */
static uint32_t show_motion_findings(const cli_call *call, const char *path, const motion_finding *findings,
                                     uint32_t count, mn_writer *report) {
    uint32_t shown = 0;
    if (report) mn_write_array(report, "motion");
    for (uint32_t i = 0; i < count; i++) {
        if (is_meant(call, &findings[i])) continue;
        if (report) write_motion_finding(report, &findings[i]);
        if (++shown <= MOST_PRINTED && !report) print_motion_finding(path, &findings[i]);
    }
    if (report) mn_write_end(report);
    if (!report && shown > MOST_PRINTED) cli_print("%s: and %u more, which --json lists\n", path, shown - MOST_PRINTED);
    return shown;
}

mien_result check_motion(const cli_call *call, const char *path, bool is_scene, double seconds, mn_writer *report,
                         uint32_t *count, mien_error *error) {
    mien_load_desc desc = host_load_desc();
    desc.log = (mien_log){0}; /* Its warnings have been given. */
    mien_scene *scene;
    mien_result result = host_scene_load(path, &desc, NULL, &scene, error);
    if (result != MIEN_OK) return result;
    motion_watch *watch = motion_watch_create(scene);
    const motion_finding *findings = NULL;
    result = watch ? motion_watch_run(watch, scene, seconds, !is_scene) : MIEN_ERROR_MEMORY;
    if (result == MIEN_OK && !motion_watch_finish(watch, &findings, count)) result = MIEN_ERROR_MEMORY;
    if (result == MIEN_OK)
        *count = show_motion_findings(call, path, findings, *count, report);
    else
        (void)mn_error(error, result, "%s", mien_result_text(result));
    motion_watch_destroy(watch);
    mien_scene_destroy(scene);
    return result;
}
