#include "formats/picture.h"

bool picture_has_signature(Span bytes)
{
    return span_starts_with(bytes, "\x89PNG");
}

#ifdef HAVE_LIBPNG

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

constexpr int MIN_SPEED_PERCENT = 20;
constexpr int MAX_SPEED_PERCENT = 350;
constexpr int MIN_MAZE_PERCENT = 90; /* of the pixels that are black or white */
constexpr int COLOR_TOLERANCE = 32;  /* per channel, from black or white; a power of two */

/* Exceeds the size of the largest picture, at 16 bits a channel and without compression. */
constexpr size_t MAX_FILE_SIZE = (size_t)10 * MAP_MAX_SIDE * MAP_MAX_SIDE;

/* A decoded pixel is its numeric tile, with these flags for the case that the picture is a maze. */
constexpr Tile WALL_BIT = 1 << 15;
constexpr Tile MONOCHROME_BIT = 1 << 14;

typedef struct {
    Reader *reader;
    size_t read_byte_count;
    Size size;
    bool has_palette, has_alpha;
    Tile palette[PNG_MAX_PALETTE_LENGTH];
    Tile *cells;
    int64_t monochrome_count;
} Decoder;

static void ignore_warning(png_structp, png_const_charp)
{
}

static void handle_read_error(png_structp png, png_const_charp message)
{
    reader_fail(png_get_error_ptr(png), WHOLE_FILE, "the PNG is corrupt: %s", message);
    png_longjmp(png, 1);
}

static void read_bytes(png_structp png, png_bytep bytes, size_t size)
{
    Decoder *decoder = png_get_io_ptr(png);
    if (reader_read_bytes(decoder->reader, bytes, size) < size)
        png_error(png, "the file is truncated");
    decoder->read_byte_count += size;
    if (decoder->read_byte_count > MAX_FILE_SIZE)
        png_error(png, "the file is larger than any picture within the size limit");
}

/* In a maze, a transparent pixel is floor. The arithmetic is 16-bit, so that it vectorizes well. */
ALWAYS_INLINE Tile decode_pixel(uint8_t red, uint8_t green, uint8_t blue, uint8_t alpha)
{
    int16_t speed = (int16_t)(2 * red - blue);
    speed = speed < MIN_SPEED_PERCENT ? MIN_SPEED_PERCENT : speed;
    speed = speed > MAX_SPEED_PERCENT ? MAX_SPEED_PERCENT : speed;
    bool is_wall = (uint8_t)(red | green | blue | ~alpha) <= UINT8_MAX / 2;
    bool is_black = (red | green | blue) < COLOR_TOLERANCE;
    bool is_white = (red & green & blue) > UINT8_MAX - COLOR_TOLERANCE;
    return (Tile)(TERRAIN_COUNT + speed - MIN_SPEED_PERCENT + is_wall * WALL_BIT +
                  (is_black | is_white) * MONOCHROME_BIT);
}

/* Without alpha, `bytes` must have one readable byte after its last pixel. */
static void decode_row(const Decoder *decoder, const uint8_t *restrict bytes, int count,
                       Tile *restrict cells)
{
    if (decoder->has_palette) {
        for (int i = 0; i < count; i++)
            cells[i] = decoder->palette[bytes[i]];
        return;
    }
    /* The compiler vectorizes pixels of four bytes, but not of three. */
    uint8_t pixels[MAP_MAX_SIDE][4];
    uint8_t forced_alpha = decoder->has_alpha ? 0 : UINT8_MAX;
    for (int i = 0; i < count; i++, bytes += decoder->has_alpha ? 4 : 3)
        memcpy(pixels[i], bytes, sizeof pixels[i]);
    for (int i = 0; i < count; i++)
        cells[i] =
            decode_pixel(pixels[i][0], pixels[i][1], pixels[i][2], pixels[i][3] | forced_alpha);
}

static int count_monochrome_cells(const Tile *cells, int count)
{
    uint16_t monochrome_count = 0;
    for (int i = 0; i < count; i++)
        monochrome_count = (uint16_t)(monochrome_count + ((cells[i] & MONOCHROME_BIT) != 0));
    return monochrome_count;
}

/* Requests 8-bit palette indexes, RGB or RGBA, as stored: no gamma correction and no blending. */
static void select_pixel_format(png_structp png, png_infop info, Decoder *decoder)
{
    decoder->has_palette = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    if (decoder->has_palette) {
        png_colorp colors = nullptr;
        png_bytep alphas = nullptr;
        int color_count = 0;
        int alpha_count = 0;
        png_get_PLTE(png, info, &colors, &color_count);
        png_get_tRNS(png, info, &alphas, &alpha_count, nullptr);
        for (int i = 0; i < ARRAY_LENGTH(decoder->palette); i++) {
            png_color color = i < color_count ? colors[i] : (png_color){};
            decoder->palette[i] = decode_pixel(color.red, color.green, color.blue,
                                               i < alpha_count ? alphas[i] : UINT8_MAX);
        }
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
    }
    png_read_update_info(png, info);
    decoder->has_alpha = png_get_channels(png, info) == 4;
}

/* An interlaced picture is stored as seven smaller ones, each a regular subset of the pixels. */
static void read_pixels(png_structp png, Decoder *decoder, bool is_interlaced)
{
    uint8_t bytes[4 * MAP_MAX_SIDE] = {};
    Tile cells[MAP_MAX_SIDE];
    Size size = decoder->size;
    for (int pass = 0; pass < (is_interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        Point first = {0, 0};
        Point step = {1, 1};
        if (is_interlaced) {
            first = (Point){PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)};
            step = (Point){PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)};
        }
        int count = (size.width - first.x + step.x - 1) / step.x;
        for (int y = first.y; y < size.height && count > 0; y += step.y) {
            Tile *row = &decoder->cells[y * size.width + first.x];
            png_read_row(png, bytes, nullptr);
            Tile *decoded = is_interlaced ? cells : row;
            decode_row(decoder, bytes, count, decoded);
            decoder->monochrome_count += count_monochrome_cells(decoded, count);
            for (int i = 0; is_interlaced && i < count; i++)
                row[(ptrdiff_t)i * step.x] = cells[i];
        }
    }
}

static void read_image(png_structp png, png_infop info, Decoder *decoder)
{
    if (setjmp(png_jmpbuf(png)) != 0)
        return;
    png_set_read_fn(png, decoder, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* MAP_MAX_SIDE applies below */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, info);
    Size size = {(int)png_get_image_width(png, info), (int)png_get_image_height(png, info)};
    if (size.width > MAP_MAX_SIDE || size.height > MAP_MAX_SIDE) {
        reader_fail(decoder->reader, WHOLE_FILE, "the picture is %dx%d, and the limit is %d a side",
                    size.width, size.height, MAP_MAX_SIDE);
        return;
    }
    select_pixel_format(png, info, decoder);

    size_t cell_count = (size_t)size.width * (size_t)size.height;
    decoder->size = size;
    decoder->cells = memory_allocate_array(cell_count, sizeof(Tile));
    memory_advise_huge_pages(decoder->cells, cell_count * sizeof(Tile));
    read_pixels(png, decoder, png_get_interlace_type(png, info) != PNG_INTERLACE_NONE);
    png_read_end(png, nullptr);
}

static void build_map(Map *map, const Decoder *decoder, bool detects_maze)
{
    Size size = decoder->size;
    bool is_maze = detects_maze && 100 * decoder->monochrome_count >=
                                       (int64_t)MIN_MAZE_PERCENT * size.width * size.height;
    map_init(map, size.width, size.height);
    for (int speed = MIN_SPEED_PERCENT; !is_maze && speed <= MAX_SPEED_PERCENT; speed++)
        map_add_numeric_tile(map, 100.0 / speed);
    for (int y = 0; y < size.height; y++) {
        Tile *row = &decoder->cells[(ptrdiff_t)y * size.width];
        for (int x = 0; x < size.width; x++) {
            Tile maze_tile = row[x] & WALL_BIT ? TERRAIN_ROCK : TERRAIN_OPEN;
            row[x] = is_maze ? maze_tile : row[x] & (MONOCHROME_BIT - 1);
        }
        map_append_row(map, row);
    }
}

bool picture_read(Map *map, Reader *reader, bool detects_maze)
{
    Decoder decoder = {.reader = reader};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, handle_read_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (info)
        read_image(png, info, &decoder);
    else
        reader_fail_with_error(reader, WHOLE_FILE,
                               &(Error){ERROR_SYSTEM, "cannot initialize libpng"});
    png_destroy_read_struct(&png, &info, nullptr);
    if (!reader->has_failed)
        build_map(map, &decoder, detects_maze);
    free(decoder.cells);
    return !reader->has_failed;
}

static void handle_write_error(png_structp png, png_const_charp message)
{
    error_set(png_get_error_ptr(png), ERROR_SYSTEM, "cannot write the picture: %s", message);
    png_longjmp(png, 1);
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    fwrite(bytes, 1, size, png_get_io_ptr(png));
}

static bool write_image(png_structp png, png_infop info, const Picture *picture, uint8_t *pixels)
{
    if (setjmp(png_jmpbuf(png)) != 0)
        return false;
    png_color palette[ARRAY_LENGTH(picture->palette)];
    for (int i = 0; i < ARRAY_LENGTH(palette); i++) {
        uint32_t rgb = picture->palette[i];
        palette[i] = (png_color){(png_byte)(rgb >> 16), (png_byte)(rgb >> 8), (png_byte)rgb};
    }
    png_set_IHDR(png, info, (png_uint_32)picture->size.width, (png_uint_32)picture->size.height, 8,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, ARRAY_LENGTH(palette));
    png_set_compression_level(png, 3);
    png_write_info(png, info);
    for (int y = 0; y < picture->size.height; y++) {
        picture->fill_row(picture->context, y, pixels);
        png_write_row(png, pixels);
    }
    png_write_end(png, nullptr);
    return true;
}

bool picture_write(const Picture *picture, FILE *file, Error *error)
{
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, error, handle_write_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    uint8_t *pixels = memory_allocate_array((size_t)picture->size.width, 1);
    png_set_write_fn(png, file, write_bytes, nullptr);
    bool succeeded = info ? write_image(png, info, picture, pixels)
                          : error_set(error, ERROR_SYSTEM, "cannot initialize libpng");
    free(pixels);
    png_destroy_write_struct(&png, &info);
    return succeeded;
}

#else

static const Error MISSING_LIBRARY = {
    ERROR_UNSUPPORTED, "this build has no PNG support: install libpng-dev and build again"};

bool picture_read(Map *, Reader *reader, bool)
{
    return reader_fail_with_error(reader, WHOLE_FILE, &MISSING_LIBRARY);
}

bool picture_write(const Picture *, FILE *, Error *error)
{
    *error = MISSING_LIBRARY;
    return false;
}

#endif
