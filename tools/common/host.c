#include "common/host.h"

#include "common/draco.h"
#include "content/path.h"

mien_load_desc host_load_desc(void) {
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
#ifdef MIEN_HAS_DRACO
    desc.draco.decode = host_decode_draco;
#endif
    return desc;
}

void host_note_sources(const mn_source *sources) {
    for (; sources; sources = sources->next)
        if (!mn_path_is_standard(sources->path)) host_note_input(sources->path);
}
