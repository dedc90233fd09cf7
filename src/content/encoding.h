/* Text files as editors save them. */
#ifndef MN_CONTENT_ENCODING_H
#define MN_CONTENT_ENCODING_H

#include "content/file.h"

/* Gives `text` as UTF-8 with no BOM, from that, UTF-16 or Windows-1252. A copy is in scratch memory. */
bool mn_encoding_to_utf8(mn_load *load, mn_bytes *text);

#endif
