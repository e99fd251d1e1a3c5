/* Terrain pictures in each pixel format of PNG, and black-and-white mazes. */
#include <stdlib.h>

#include "support/testing.h"

#ifdef HAVE_LIBPNG

#include <png.h>

constexpr int WIDTH = 11;
constexpr int HEIGHT = 9;

typedef struct {
    int color_type, depth;
    bool is_interlaced, has_gamma;
} PixelFormat;

static int get_red(int x, int y)
{
    return 2 * (y * WIDTH + x) + 5;
}

static int get_blue(PixelFormat format, int x, int y)
{
    return format.color_type & PNG_COLOR_MASK_COLOR ? 20 * x : get_red(x, y);
}

static void fill_row(PixelFormat format, int y, png_byte *row)
{
    for (int x = 0; x < WIDTH; x++) {
        int channels[4] = {get_red(x, y), 99, get_blue(format, x, y), 7};
        int count = (format.color_type & PNG_COLOR_MASK_COLOR ? 3 : 1) +
                    (format.color_type & PNG_COLOR_MASK_ALPHA ? 1 : 0);
        if (format.color_type == PNG_COLOR_TYPE_PALETTE) {
            channels[0] = y * WIDTH + x;
            count = 1;
        }
        for (int byte = 0; byte < count * format.depth / 8; byte++)
            *row++ = (png_byte)channels[byte / (format.depth / 8)];
    }
}

static char *make_png(PixelFormat format, size_t *size)
{
    char *bytes = nullptr;
    FILE *file = open_memstream(&bytes, size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, format.depth, format.color_type, format.is_interlaced, 0,
                 0);
    png_color palette[WIDTH * HEIGHT];
    for (int i = 0; i < ARRAY_LENGTH(palette); i++)
        palette[i] = (png_color){(png_byte)get_red(i % WIDTH, i / WIDTH), 99,
                                 (png_byte)get_blue(format, i % WIDTH, i / WIDTH)};
    if (format.color_type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, palette, ARRAY_LENGTH(palette));
        png_set_tRNS(png, info, (png_byte[]){0, 9}, 2, nullptr);
    }
    if (format.has_gamma)
        png_set_gAMA(png, info, 1);
    png_write_info(png, info);
    for (int passes = png_set_interlace_handling(png), i = 0; i < passes * HEIGHT; i++) {
        png_byte row[WIDTH * 8];
        fill_row(format, i % HEIGHT, row);
        png_write_row(png, row);
    }
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    return bytes;
}

TEST(test_each_pixel_format_gives_the_stored_speeds)
{
    static const PixelFormat FORMATS[] = {
        {PNG_COLOR_TYPE_RGB, 8, false, false},       {PNG_COLOR_TYPE_RGB, 8, true, true},
        {PNG_COLOR_TYPE_RGBA, 8, false, true},       {PNG_COLOR_TYPE_RGBA, 16, true, false},
        {PNG_COLOR_TYPE_RGB, 16, false, true},       {PNG_COLOR_TYPE_PALETTE, 8, false, true},
        {PNG_COLOR_TYPE_PALETTE, 8, true, false},    {PNG_COLOR_TYPE_GRAY, 8, false, false},
        {PNG_COLOR_TYPE_GRAY_ALPHA, 16, true, true},
    };
    for (int i = 0; i < ARRAY_LENGTH(FORMATS); i++) {
        size_t size = 0;
        char *bytes = make_png(FORMATS[i], &size);
        World world;
        assert_true(testing_read_world(&world, bytes, size, nullptr, &(Error){}));
        assert_true(map_append_mirror(&world.map, &(Error){}));
        for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
            int x = cell % WIDTH;
            int y = cell / WIDTH;
            double speed =
                fmin(fmax(0.02 * get_red(x, y) - 0.01 * get_blue(FORMATS[i], x, y), 0.2), 3.5);
            Tile tile = map_get_tile(&world.map, (Point){x, y});
            assert_close(rules_get_tile_cost(&world.rules, &world.map, tile), 1 / speed);
            assert_int_equal(map_get_tile(&world.map, (Point){2 * WIDTH - 1 - x, HEIGHT - 1 - y}),
                             tile);
        }
        world_free(&world);
        free(bytes);
    }
}

TEST(test_truncated_or_corrupt_picture_is_refused)
{
    size_t size = 0;
    char *bytes = make_png((PixelFormat){PNG_COLOR_TYPE_RGB, 8, false, false}, &size);
    World world;
    Error error;
    for (size_t prefix_size = 8; prefix_size < size; prefix_size += 7) {
        assert_false(testing_read_world(&world, bytes, prefix_size, nullptr, &error));
        assert_contains(error.message, "truncated");
    }
    bytes[size / 2] ^= 1;
    assert_false(testing_read_world(&world, bytes, size, nullptr, &error));
    assert_contains(error.message, "corrupt");
    free(bytes);
}

TEST(test_picture_past_the_limit_is_refused_from_its_header)
{
    static const char HEADER[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\x01\0\0\x20\x01\x08\x02\0\0\0"
        "\xd9\x56\xe5\x95\0\0\0\0IDAT";
    World world;
    Error error;
    assert_false(testing_read_world(&world, HEADER, sizeof HEADER - 1, nullptr, &error));
    assert_contains(error.message, "8193x8193, and the limit is 8192");
}

/* A white picture with a black column, a red marker and a transparent black pixel. */
TEST(test_black_and_white_picture_is_a_maze_unless_the_legend_is_speed)
{
    uint8_t pixels[HEIGHT][WIDTH][4];
    memset(pixels, UINT8_MAX, sizeof pixels);
    for (int y = 0; y < HEIGHT; y++)
        memset(pixels[y][5], y, 3);
    memset(&pixels[0][0][1], 0, 2);
    memset(pixels[0][1], 0, 4);
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_RGBA};
    char bytes[1024];
    png_alloc_size_t size = sizeof bytes;
    assert_true(png_image_write_to_memory(&image, bytes, &size, 0, pixels, 0, nullptr));

    World world;
    Error error;
    assert_true(testing_read_world(&world, bytes, size, nullptr, &error));
    assert_int_equal(world.map.tile_counts[TERRAIN_ROCK], HEIGHT);
    assert_int_equal(world.map.tile_counts[TERRAIN_OPEN], (WIDTH - 1) * HEIGHT);
    assert_int_equal(map_get_tile(&world.map, (Point){5, 3}), TERRAIN_ROCK);
    assert_int_equal(world.rules.moves, 4);
    world_free(&world);

    assert_true(testing_read_world(&world, bytes, size, "speed", &error));
    assert_close(world.map.numeric_costs[map_get_tile(&world.map, (Point){5, 3})], 5);
    assert_int_equal(world.rules.moves, 8);
    world_free(&world);
    assert_false(testing_read_world(&world, bytes, size, "1=rock", &error));
    assert_contains(error.message, "the only --legend for a picture");
}

#else

TEST(test_picture_names_the_missing_package)
{
    World world;
    Error error;
    assert_false(testing_read_world(&world, "\x89PNG", 4, nullptr, &error));
    assert_contains(error.message, "libpng-dev");
}

#endif
