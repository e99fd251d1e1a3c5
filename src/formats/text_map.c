#include "formats/text_map.h"

#include <string.h>
#include <unistd.h>

#include "base/memory.h"

constexpr uint32_t FORMAT_VERSION = 1;
static const char NAME_SEPARATORS[] = " \t=";

static bool parse_version(World *, const char *value, Error *error)
{
    uint32_t version = 0;
    if (text_parse_integer(value, FORMAT_VERSION, &version) && version > 0)
        return true;
    return error_set(error, ERROR_INVALID_INPUT, "unsupported format '%.20s': expected %u", value,
                     FORMAT_VERSION);
}

static bool parse_start(World *world, const char *value, Error *error)
{
    return world->has_start = point_parse(value, &world->start, error);
}

static bool parse_target(World *world, const char *value, Error *error)
{
    return world->has_target = point_parse(value, &world->target, error);
}

static bool parse_moves(World *world, const char *value, Error *error)
{
    return rules_parse_moves(value, &world->rules.moves, error);
}

static bool parse_cost(World *world, const char *value, Error *error)
{
    Span rest = span_from_string(value);
    Message name = span_to_message(span_take_field(&rest, NAME_SEPARATORS));
    Terrain terrain = 0;
    return terrain_parse_name(name.text, &terrain, error) &&
           terrain_parse_cost(span_skip_any(rest, NAME_SEPARATORS).start,
                              &world->rules.cost_overrides[terrain], error);
}

typedef struct {
    const char *name;
    bool (*parse)(World *world, const char *value, Error *error);
} Setting;

static const Setting SETTINGS[] = {
    {"bayou", parse_version}, {"start", parse_start}, {"target", parse_target},
    {"moves", parse_moves},   {"cost", parse_cost},
};

static const Setting *find_setting(Span line)
{
    for (int i = 0; i < ARRAY_LENGTH(SETTINGS); i++) {
        int length = (int)strlen(SETTINGS[i].name);
        if (span_starts_with(line, SETTINGS[i].name) && span_get_length(line) > length &&
            strchr(NAME_SEPARATORS, line.start[length]))
            return &SETTINGS[i];
    }
    return nullptr;
}

bool text_map_is_setting(Span line)
{
    return find_setting(line) != nullptr;
}

bool text_map_parse_setting(World *world, Span line, Error *error)
{
    const Setting *setting = find_setting(line);
    Span name = span_take_field(&line, NAME_SEPARATORS);
    if (setting)
        return setting->parse(world, span_to_message(span_skip_any(line, NAME_SEPARATORS)).text,
                              error);
    return error_set(error, ERROR_INVALID_INPUT,
                     "'%.30s' is neither a setting (bayou, start, target, moves, cost) nor a row "
                     "of known tokens (see --legend); a comment begins with //",
                     span_to_message(name).text);
}

bool text_map_is_comment(Span line)
{
    return span_starts_with(line, "//");
}

void text_map_add_comment(World *world, Reader *reader, Span line)
{
    if (!world->description[0]) {
        Span text = span_trim_blanks(line);
        text.start += strlen("//");
        Message description = span_to_message(span_trim_blanks(text));
        for (char *tab = description.text; (tab = strchr(tab, '\t'));)
            *tab = ' ';
        text_sanitize(world->description, sizeof world->description, description.text);
    }
    Comments *comments = &world->comments;
    size_t length = (size_t)span_get_length(line);
    if (comments->length + length >= READER_MAX_SKIPPED_BYTES) {
        reader_fail(reader, reader->position, "the comments exceed the limit of 1 MB");
        return;
    }
    comments->text =
        memory_reserve_array(comments->text, &comments->capacity, comments->length + length + 1, 1);
    memcpy(comments->text + comments->length, line.start, length);
    comments->length += length;
    comments->text[comments->length++] = '\n';
}

void text_map_write_version(FILE *file)
{
    fprintf(file, "bayou %u\n", FORMAT_VERSION);
}

static void write_settings(const World *world, FILE *file)
{
    if (world->has_start)
        fprintf(file, "start %d,%d\n", world->start.x, world->start.y);
    if (world->has_target)
        fprintf(file, "target %d,%d\n", world->target.x, world->target.y);
    if (world->rules.moves != RULES_DEFAULT.moves)
        fprintf(file, "moves %d\n", world->rules.moves);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (world->rules.cost_overrides[terrain] > 0)
            fprintf(file, "cost %s %s\n", TERRAINS[terrain].name,
                    terrain_format_cost(world->rules.cost_overrides[terrain]).text);
}

void text_map_write(const World *world, FILE *file)
{
    text_map_write_version(file);
    /* Comments are raw bytes, so a terminal gets only the sanitized description. */
    if (world->comments.length > 0 && !isatty(fileno(file)))
        fwrite(world->comments.text, 1, world->comments.length, file);
    else if (world->description[0])
        fprintf(file, "// %s\n", world->description);
    write_settings(world, file);

    const Map *map = &world->map;
    for (int y = 0; y < map->height; y++) {
        char line[MAP_MAX_SIDE + 1];
        const Tile *tiles = &map->tiles[map_get_index(map, (Point){0, y})];
        for (int x = 0; x < map->width; x++)
            line[x] = TERRAINS[tiles[x]].symbol;
        line[map->width] = '\n';
        fwrite(line, 1, (size_t)map->width + 1, file);
    }
}

void text_map_write_digits(const Map *map, char separator, FILE *file)
{
    static_assert(TERRAIN_COUNT <= 10, "each terrain needs one digit");
    for (Point cell = {}; cell.y < map->height; cell.y++) {
        char line[2 * MAP_MAX_SIDE];
        size_t length = 0;
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            line[length++] = (char)('0' + map_get_tile(map, cell));
            line[length++] = cell.x + 1 < map->width ? separator : '\n';
        }
        fwrite(line, 1, length, file);
    }
}
