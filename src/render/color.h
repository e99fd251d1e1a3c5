/* Colors, and their approximation on terminals with a limited palette. */
#ifndef BAYOU_RENDER_COLOR_H
#define BAYOU_RENDER_COLOR_H

#include "base/common.h"

/*
 * 0xRRGGBB. A nonzero top byte is the index that terminals with a palette use in place of the
 * nearest match, which is poor for dark colors.
 */
typedef uint32_t Color;

/* As an argument: keep the color that is on the canvas. */
constexpr Color COLOR_UNCHANGED = 0xff000001;

typedef enum : uint8_t {
    COLORS_24_BIT,
    COLORS_256,
    COLORS_16,
    COLORS_8,
    COLORS_NONE,
    COLOR_DEPTH_COUNT
} ColorDepth;

extern const char *const COLOR_DEPTH_NAMES[COLOR_DEPTH_COUNT];

typedef struct {
    ColorDepth depth;
    bool is_unicode;
} TerminalCapabilities;

static inline bool color_depth_has_shades(ColorDepth depth)
{
    return depth <= COLORS_256;
}

/* Whether maps and sprites are drawn in half-block pixels, and not in text. */
static inline bool capabilities_support_pixels(TerminalCapabilities capabilities)
{
    return color_depth_has_shades(capabilities.depth) && capabilities.is_unicode;
}

/* Returns entry `index` of xterm's palette. */
Color color_from_palette(int index);

/* Interpolates from `from` at 0 percent to `to` at 100 percent. */
Color color_mix(Color from, Color to, int percent);

/* Returns black or white, whichever has more contrast with `background`. */
Color color_get_contrast(Color background);

/* Returns an index below 256 for COLORS_256, and below 16 for the smaller palettes. */
int color_get_palette_index(Color color, ColorDepth depth);

#endif
