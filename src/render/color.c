#include "render/color.h"

#include <stdlib.h>

const char *const COLOR_DEPTH_NAMES[COLOR_DEPTH_COUNT] = {"24bit", "256", "16", "8", "none"};

constexpr int FIRST_CUBE_INDEX = 16;
constexpr int FIRST_GRAY_INDEX = 232;

static const int CUBE_LEVELS[] = {0, 95, 135, 175, 215, 255};

typedef struct {
    int red, green, blue;
} Channels;

static Channels get_channels(Color color)
{
    return (Channels){(int)(color >> 16 & 0xff), (int)(color >> 8 & 0xff), (int)(color & 0xff)};
}

static Color make_color(int red, int green, int blue)
{
    return (Color)(red << 16 | green << 8 | blue);
}

Color color_from_palette(int index)
{
    static const Color ANSI_COLORS[FIRST_CUBE_INDEX] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    Color index_bits = (Color)index << 24;
    if (index < FIRST_CUBE_INDEX)
        return index_bits | ANSI_COLORS[index];
    if (index >= FIRST_GRAY_INDEX)
        return index_bits | 0x010101 * (Color)(8 + 10 * (index - FIRST_GRAY_INDEX));
    index -= FIRST_CUBE_INDEX;
    return index_bits |
           make_color(CUBE_LEVELS[index / 36], CUBE_LEVELS[index / 6 % 6], CUBE_LEVELS[index % 6]);
}

Color color_mix(Color from, Color to, int percent)
{
    Channels a = get_channels(from);
    Channels b = get_channels(to);
    return make_color(a.red + (b.red - a.red) * percent / 100,
                      a.green + (b.green - a.green) * percent / 100,
                      a.blue + (b.blue - a.blue) * percent / 100);
}

Color color_get_contrast(Color background)
{
    Channels channels = get_channels(background);
    return 3 * channels.red + 6 * channels.green + channels.blue < 1350 ? 0xffffff : 0x000000;
}

static int compute_distance(Channels a, Color color)
{
    Channels b = get_channels(color);
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue);
}

static int get_cube_coordinate(int level)
{
    return level < 115 ? level >= 48 : (level - 35) / 40;
}

static int find_nearest_of_256(Channels channels)
{
    int cube_index = FIRST_CUBE_INDEX + 36 * get_cube_coordinate(channels.red) +
                     6 * get_cube_coordinate(channels.green) + get_cube_coordinate(channels.blue);
    int gray_index =
        FIRST_GRAY_INDEX +
        clamp_int(((channels.red + channels.green + channels.blue) / 3 - 3) / 10, 0, 23);
    bool is_gray_nearer = compute_distance(channels, color_from_palette(gray_index)) <
                          compute_distance(channels, color_from_palette(cube_index));
    return is_gray_nearer ? gray_index : cube_index;
}

/* Matches the hue, because terminals disagree on the exact values of these colors. */
static int find_nearest_of_16(Channels channels)
{
    int max_level = max_int(channels.red, max_int(channels.green, channels.blue));
    int min_level = min_int(channels.red, min_int(channels.green, channels.blue));
    if (max_level < 80)
        return 0;
    if (max_level - min_level < 50)
        return max_level > 235 ? 15 : 7;
    int threshold = (max_level + min_level) / 2;
    return (channels.red > threshold) | (channels.green > threshold) << 1 |
           (channels.blue > threshold) << 2 | (max_level > 215) << 3;
}

int color_get_palette_index(Color color, ColorDepth depth)
{
    int index = (int)(color >> 24);
    if (color_depth_has_shades(depth))
        return index ? index : find_nearest_of_256(get_channels(color));
    return index && index < FIRST_CUBE_INDEX ? index : find_nearest_of_16(get_channels(color));
}
