/* The interface's colors. Terrain colors are in map/terrains.def, and sprites' in sprites.txt. */
#ifndef BAYOU_RENDER_THEME_H
#define BAYOU_RENDER_THEME_H

#include "render/color.h"

#define THEME_COLOR(rgb, index_of_256) ((Color)(index_of_256) << 24 | (rgb))

constexpr Color COLOR_BACKGROUND = THEME_COLOR(0x10151f, 233);
constexpr Color COLOR_BAR = THEME_COLOR(0x1e2432, 235);
constexpr Color COLOR_DIALOG = THEME_COLOR(0x1a2030, 234);
constexpr Color COLOR_SELECTION = THEME_COLOR(0x26468c, 24);
constexpr Color COLOR_SHADOW = THEME_COLOR(0x0b1220, 232);

constexpr Color COLOR_TEXT = THEME_COLOR(0xd5dce6, 253);
constexpr Color COLOR_FAINT = THEME_COLOR(0x8a94a4, 246);
constexpr Color COLOR_STRONG = THEME_COLOR(0xffffff, 231);
constexpr Color COLOR_ACCENT = THEME_COLOR(0x98e06a, 113);
constexpr Color COLOR_KEY = THEME_COLOR(0xffe08a, 222);
constexpr Color COLOR_WARNING = THEME_COLOR(0xff8a80, 210);

constexpr Color COLOR_FRONTIER = THEME_COLOR(0xffe9a0, 229);
constexpr Color COLOR_LOWERED = THEME_COLOR(0x6fe3ff, 87);
constexpr Color COLOR_PATH = THEME_COLOR(0xff3b30, 196);
constexpr Color COLOR_WALKED_PATH = THEME_COLOR(0xa3231d, 124);
constexpr Color COLOR_OTHER_PATH = THEME_COLOR(0x7df9ff, 123);
constexpr Color COLOR_PREVIEW = THEME_COLOR(0xffb3ab, 217);
constexpr Color COLOR_JUMP = THEME_COLOR(0x8f9be0, 104);
constexpr Color COLOR_GEM = THEME_COLOR(0xff5fd2, 206);

static inline bool theme_is_bold(Color color)
{
    return color == COLOR_STRONG || color == COLOR_ACCENT || color == COLOR_KEY;
}

#endif
