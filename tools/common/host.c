#include "common/host.h"

#include "common/draco.h"
#include "content/file.h"

mien_load_desc host_load_desc(void) {
    static mn_file_observer observer = {host_note_input};
    mien_load_desc desc;
    mien_load_desc_init(&desc, sizeof desc);
#ifdef MIEN_HAS_DRACO
    desc.draco.decode = host_decode_draco;
#endif
    desc.files = mn_observed_files(&observer);
    return desc;
}
