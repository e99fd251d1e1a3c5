/*
 * Every text format is read in the same three stages: map_header skips to the first row, map_rows
 * fills a TokenGrid, and token_meanings turns its tokens into tiles.
 */
#include "formats/map_file.h"

#include <string.h>
#include <unistd.h>

#include "formats/bundled_maps.h"
#include "formats/map_header.h"
#include "formats/map_rows.h"
#include "formats/movingai.h"
#include "formats/picture.h"
#include "formats/text_map.h"
#include "formats/token_meanings.h"
#include "formats/writer.h"

/* Returns the name of a recognized format that is not supported, or nullptr. */
static const char *find_unsupported_format(Span bytes)
{
    static const struct {
        const char *signature, *name;
    } FORMATS[] = {
        {"\xff\xd8\xff", "JPEG"},
        {"GIF8", "GIF"},
        {"RIFF", "WebP or RIFF"},
        {"%PDF", "PDF"},
        {"<svg", "SVG"},
        {"<?xml", "XML or SVG"},
        {"\x93NUMPY", "NumPy .npy"},
        {"\x1f\x8b", "gzip"},
        {"PK\3\4", "ZIP or spreadsheet"},
    };
    for (int i = 0; i < ARRAY_LENGTH(FORMATS); i++)
        if (strncmp(bytes.start, FORMATS[i].signature, strlen(FORMATS[i].signature)) == 0)
            return FORMATS[i].name;
    const char *text = bytes.start;
    if (text[0] == 'P' && text[1] >= '1' && text[1] <= '6' && text[2] && strchr(" \r\n", text[2]))
        return (const char *[]){"PBM", "PGM", "PPM"}[(text[1] - '1') % 3];
    bool is_binary = strlen(text) < (size_t)span_get_length(bytes);
    return is_binary && strncmp(text, "BM", 2) == 0 ? "BMP" : nullptr;
}

static bool read_grid(TokenGrid *grid, const Legend *legend, World *world, MapInfo *info)
{
    MapHeader header;
    if (!map_header_read(&header, grid->reader, legend, world) ||
        !map_rows_read(grid, legend, header.bracket_depth, world))
        return false;
    info->kind = token_meanings_detect_kind(grid, legend, header.has_version);
    return map_header_validate(&header, grid, info->kind) &&
           token_meanings_apply(grid, legend, header.has_version, world, info);
}

static bool read_text(World *world, MapInfo *info, Reader *reader, const Legend *legend)
{
    const char *format_name = find_unsupported_format(reader_peek_bytes(reader));
    if (format_name)
        return reader_fail(reader, WHOLE_FILE,
                           "%s files are not supported: convert it to PNG or text", format_name);
    if (legend->has_speed)
        return reader_fail(reader, WHOLE_FILE, "--legend speed applies only to a PNG picture");
    if (!reader_begin_text(reader))
        return false;
    TokenGrid grid;
    token_grid_init(&grid, reader);
    bool succeeded = movingai_has_signature(reader_peek_bytes(reader))
                         ? movingai_read(&grid, legend, world, info)
                         : read_grid(&grid, legend, world, info);
    token_grid_free(&grid);
    return succeeded;
}

static bool read_picture(World *world, MapInfo *info, Reader *reader, const Legend *legend)
{
    if (legend->entry_count > 0 || legend->has_costs)
        return reader_fail(reader, WHOLE_FILE, "the only --legend for a picture is 'speed'");
    if (!picture_read(&world->map, reader, !legend->has_speed))
        return false;
    bool is_maze = !map_has_numeric_tiles(&world->map);
    *info =
        (MapInfo){.kind = MAP_KIND_PICTURE,
                  .legend = message_format("%s", is_maze ? "black blocked, white open" : "speed")};
    return true;
}

/* Sets the rules that the file's settings left unset. */
static void apply_default_rules(World *world, MapKind kind)
{
    Rules *rules = &world->rules;
    bool is_maze =
        kind == MAP_KIND_MAZE || (kind == MAP_KIND_PICTURE && !map_has_numeric_tiles(&world->map));
    if (rules->moves == 0)
        rules->moves = is_maze ? 4 : RULES_DEFAULT.moves;
    bool has_unit_floor = is_maze || kind == MAP_KIND_COSTS || kind == MAP_KIND_MOVINGAI;
    if (has_unit_floor && rules->cost_overrides[TERRAIN_OPEN] == 0)
        rules->cost_overrides[TERRAIN_OPEN] = 1; /* for either walker */
}

static bool validate_endpoint(const World *world, Reader *reader, const char *name, Point cell)
{
    Error error;
    return map_validate_cell(&world->map, cell, &error) ||
           reader_fail(reader, WHOLE_FILE, "%s %s", name, error.message);
}

static bool read_world(World *world, MapInfo *info, Reader *reader, const Legend *legend)
{
    world_init(world);
    world->rules.moves = 0;
    *info = (MapInfo){};
    const char *slash = strrchr(reader->name, '/');
    text_sanitize(world->name, sizeof world->name, slash ? slash + 1 : reader->name);

    bool succeeded = picture_has_signature(reader_peek_bytes(reader))
                         ? read_picture(world, info, reader, legend)
                         : read_text(world, info, reader, legend);
    if (succeeded && validate_endpoint(world, reader, "start", world->start) &&
        validate_endpoint(world, reader, "target", world->target)) {
        apply_default_rules(world, info->kind);
        return true;
    }
    world_free(world);
    return false;
}

bool map_file_read(World *world, Reader *reader, const Legend *legend)
{
    return read_world(world, &(MapInfo){}, reader, legend);
}

static const BundledMap *find_bundled_map(const char *name)
{
    for (const BundledMap *map = BUNDLED_MAPS; map->name; map++)
        if (strcmp(map->name, name) == 0)
            return map;
    return nullptr;
}

bool map_file_load_bundled(World *world, const char *name, Error *error)
{
    const BundledMap *map = find_bundled_map(name);
    if (!map)
        return error_set(error, ERROR_INVALID_INPUT, "there is no bundled map '%s'", name);
    Reader reader;
    reader_open_memory(&reader, name, map->bytes, map->size, error);
    map_file_read(world, &reader, &(Legend){});
    return reader_close(&reader);
}

bool map_file_load_with_info(World *world, MapInfo *info, const char *name, const Legend *legend,
                             Error *error)
{
    Reader reader;
    const BundledMap *map = find_bundled_map(name);
    if (map && access(name, F_OK) != 0)
        reader_open_memory(&reader, name, map->bytes, map->size, error);
    else if (!reader_open(&reader, name, error))
        return false;
    read_world(world, info, &reader, legend);
    return reader_close(&reader);
}

bool map_file_load(World *world, const char *name, const Legend *legend, Error *error)
{
    return map_file_load_with_info(world, &(MapInfo){}, name, legend, error);
}

bool map_file_has_ambiguous_digits(const Map *map)
{
    return token_meanings_find_digit_ambiguity(map->tile_counts, &(Legend){}) != nullptr;
}

bool map_file_save(const World *world, const char *name, MapFormat format, Error *error)
{
    if (map_has_numeric_tiles(&world->map))
        return error_set(error, ERROR_INVALID_INPUT,
                         "a map with numeric costs cannot be written as terrain");
    bool is_text = format == MAP_AS_TEXT;
    Writer writer;
    if (!writer_validate_extension(name, is_text ? "a text map" : "a digit grid",
                                   is_text ? "txt" : "txt csv", error) ||
        !writer_open(&writer, name, error))
        return false;
    if (is_text) {
        text_map_write(world, writer.file);
    } else {
        if (map_file_has_ambiguous_digits(&world->map))
            text_map_write_version(writer.file);
        text_map_write_digits(&world->map, writer_has_extension(name, "csv") ? ',' : ' ',
                              writer.file);
    }
    return writer_close(&writer, error);
}
