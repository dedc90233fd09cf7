/* How a character's clips from other files were retargeted, for `check` and `inspect`. */
#include "cli/cli.h"
#include "model/model.h"

/* By mn_retarget_method, and by the bits of MN_CONTACT_*. */
static const char *const methods[][2] = {{"copy", "keys copied by bone name"},
                                         {"names", "turns from rest, by bone name"},
                                         {"humanoid", "through the humanoid maps"},
                                         {"vrm", "as VRM specifies"}};
static const char *const contacts[] = {"feet", "floor", "hands"};

void cli_write_clip_origin(mn_writer *writer, const mn_clip *clip) {
    const mn_clip_origin *origin = clip->origin;
    if (!origin) return;
    mn_write_object(writer, "retargeted");
    mn_write_string(writer, "file", origin->file);
    mn_write_string(writer, "clip", origin->clip);
    mn_write_string(writer, "method", methods[origin->method][0]);
    mn_write_number(writer, "bones", origin->bone_count);
    mn_write_float(writer, "scale", origin->scale);
    mn_write_array(writer, "contacts");
    for (size_t i = 0; i < sizeof contacts / sizeof *contacts; i++)
        if (origin->contacts >> i & 1) mn_write_string(writer, NULL, contacts[i]);
    mn_write_end(writer);
    mn_write_array(writer, "dropped");
    for (uint32_t i = 0; i < origin->dropped_count; i++) mn_write_string(writer, NULL, origin->dropped[i]);
    mn_write_end(writer);
    mn_write_end(writer);
}

void cli_print_clip_origin(const mn_clip *clip) {
    const mn_clip_origin *origin = clip->origin;
    if (!origin) return;
    cli_print("    %s: retargeted from \"%s\" of %s, %s; %u bones, travel x %.3g", clip->name, origin->clip,
              origin->file, methods[origin->method][1], origin->bone_count, (double)origin->scale);
    const char *lead = "; contacts kept: ";
    for (size_t i = 0; i < sizeof contacts / sizeof *contacts; i++) {
        if (!(origin->contacts >> i & 1)) continue;
        cli_print("%s%s", lead, contacts[i]);
        lead = ", ";
    }
    for (uint32_t i = 0; i < origin->dropped_count; i++)
        cli_print("%s%s", i ? ", " : "\n      dropped: ", origin->dropped[i]);
    cli_print("\n");
}
