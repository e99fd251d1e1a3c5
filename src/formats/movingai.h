/* Maps in the format of the Moving AI benchmarks. See docs/formats.md. */
#ifndef BAYOU_FORMATS_MOVINGAI_H
#define BAYOU_FORMATS_MOVINGAI_H

#include "formats/map_info.h"
#include "formats/token_grid.h"
#include "map/world.h"

/* Whether `text` begins with the format's "type" line. */
bool movingai_has_signature(Span text);

/* `legend` overrides and extends the format's letters. */
[[nodiscard]] bool movingai_read(TokenGrid *grid, const Legend *legend, World *world,
                                 MapInfo *info);

#endif
