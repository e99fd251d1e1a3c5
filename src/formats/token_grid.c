#include "formats/token_grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

constexpr int MAX_TOKEN_COUNT = 65000; /* leaves room for the terrains in a map's palette */
constexpr int HASH_BITS = 17;
constexpr int INITIAL_CELL_CAPACITY = 2048 * 2048;

static const char SPACE[] = " ";

/* Returns the slot that holds `text`, or the empty slot for it. The hash function is FNV-1a. */
static uint32_t *find_hash_slot(const TokenGrid *grid, Span text)
{
    size_t length = (size_t)span_get_length(text);
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)text.start[i]) * 16777619U;
    for (hash ^= hash >> HASH_BITS;; hash++) {
        uint32_t *slot = &grid->hash_slots[hash % (1U << HASH_BITS)];
        const char *candidate = *slot ? grid->tokens[*slot - 1].text : nullptr;
        if (!candidate || (memcmp(candidate, text.start, length) == 0 && !candidate[length]))
            return slot;
    }
}

static uint32_t append_token(TokenGrid *grid, Span text)
{
    grid->tokens = memory_reserve_array(grid->tokens, &grid->token_capacity,
                                        (size_t)grid->token_count + 1, sizeof(Token));
    Token *token = &grid->tokens[grid->token_count++];
    *token = (Token){};
    memcpy(token->text, text.start, (size_t)span_get_length(text));
    if (!span_parse_number(text, &token->value))
        token->value = NAN;
    return (uint32_t)grid->token_count;
}

void token_grid_init(TokenGrid *grid, Reader *reader)
{
    *grid = (TokenGrid){.reader = reader,
                        .hash_slots = memory_allocate_array(1 << HASH_BITS, sizeof(uint32_t))};
    for (int byte = 0; byte <= UCHAR_MAX; byte++)
        grid->byte_tiles[byte] = TILE_NONE;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        Span symbol = {&TERRAINS[terrain].symbol, &TERRAINS[terrain].symbol + 1};
        uint32_t *slot = find_hash_slot(grid, symbol);
        *slot = append_token(grid, symbol);
    }
}

void token_grid_free(TokenGrid *grid)
{
    map_free(&grid->map);
    free(grid->tokens);
    free(grid->hash_slots);
}

void token_grid_bind_legend(TokenGrid *grid, const Legend *legend)
{
    grid->first_token = TERRAIN_COUNT;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        grid->tokens[terrain].text[0] = '\0'; /* no symbol matches this entry any more */
    for (int i = 0; i < legend->entry_count; i++) {
        const LegendEntry *entry = &legend->entries[i];
        if (entry->meaning.kind == MEANING_TERRAIN && !entry->token[1])
            grid->byte_tiles[(unsigned char)entry->token[0]] = entry->meaning.terrain;
    }
}

static Tile intern_token(TokenGrid *grid, Span text, const char *source)
{
    TextPosition position = reader_get_position(grid->reader, source);
    if (span_get_length(text) >= TOKEN_SIZE || !*text.start)
        return reader_fail(grid->reader, position, "'%.20s' is not a cell: expected 1 to %d bytes",
                           span_to_message(text).text, TOKEN_SIZE - 1);
    uint32_t *slot = find_hash_slot(grid, text);
    if (!*slot && grid->token_count == MAX_TOKEN_COUNT)
        return reader_fail(grid->reader, position,
                           "more than the limit of %d distinct values; round them to fewer digits",
                           MAX_TOKEN_COUNT);
    if (!*slot)
        *slot = append_token(grid, text);
    Tile tile = (Tile)(*slot - 1);
    if (!grid->tokens[tile].position.line)
        grid->tokens[tile].position = position;
    if (span_get_length(text) == 1)
        grid->byte_tiles[(unsigned char)*text.start] = tile;
    return tile;
}

void token_grid_add_cell(TokenGrid *grid, Span token, const char *source)
{
    if (span_is_empty(token))
        token = span_from_string(SPACE);
    Tile tile =
        span_get_length(token) == 1 ? grid->byte_tiles[(unsigned char)*token.start] : TILE_NONE;
    if (grid->row_length < MAP_MAX_SIDE)
        grid->row[grid->row_length++] =
            tile == TILE_NONE ? intern_token(grid, token, source) : tile;
    else
        reader_fail(grid->reader, reader_get_position(grid->reader, source),
                    "the row is wider than the limit of %d cells", MAP_MAX_SIDE);
}

/* The fast path. Stops before the first byte that is not cached, and returns the count added. */
static int add_cached_bytes(TokenGrid *grid, Span bytes)
{
    int max_count = min_int(span_get_length(bytes), MAP_MAX_SIDE - grid->row_length);
    Tile *cells = &grid->row[grid->row_length];
    int count = 0;
#pragma GCC unroll 8
    for (; count < max_count; count++) {
        cells[count] = grid->byte_tiles[(unsigned char)bytes.start[count]];
        if (cells[count] == TILE_NONE)
            break;
    }
    grid->row_length += count;
    return count;
}

void token_grid_add_characters(TokenGrid *grid, Span characters, int stride)
{
    for (int index = 0; !grid->reader->has_failed; index++) {
        if (stride == 1)
            characters.start += add_cached_bytes(grid, characters);
        if (span_is_empty(characters))
            return;
        Span character = {characters.start, characters.start + 1};
        while (*character.start & 0x80 && character.end < characters.end &&
               text_is_continuation_byte(*character.end))
            character.end++;
        if (index % stride == 0)
            token_grid_add_cell(grid, character, character.start);
        else if (*character.start != ' ')
            reader_fail(grid->reader, reader_get_position(grid->reader, character.start),
                        "expected a space between cells, as in the first rows");
        characters.start = character.end;
    }
}

static void append_padded_row(TokenGrid *grid, Map *map, Tile *row, int length)
{
    for (int x = length; x < map->width; x++)
        row[x] = grid->byte_tiles[' '];
    while (map->palette_size < grid->token_count)
        map_add_numeric_tile(map, 0);
    map_append_row(map, row);
}

/* At least doubles the width, so that the copying takes amortized linear time. */
static void widen_map(TokenGrid *grid)
{
    Map old_map = grid->map;
    map_init(&grid->map, clamp_int(2 * old_map.width, grid->width, MAP_MAX_SIDE), old_map.height);
    for (int y = 0; y < old_map.height; y++) {
        Tile row[MAP_MAX_SIDE];
        memcpy(row, &old_map.tiles[map_get_index(&old_map, (Point){0, y})],
               (size_t)old_map.width * sizeof *row);
        append_padded_row(grid, &grid->map, row, old_map.width);
    }
    map_free(&old_map);
}

void token_grid_end_row(TokenGrid *grid, const char *source)
{
    int length = grid->row_length;
    grid->row_length = 0;
    if (length == 0 || grid->reader->has_failed)
        return;
    TextPosition position = reader_get_position(grid->reader, source);
    if (!grid->map.tiles) {
        grid->width = length;
        map_init(&grid->map, length, min_int(length, INITIAL_CELL_CAPACITY / length));
    }
    if (length != grid->width && grid->pads_rows)
        intern_token(grid, span_from_string(SPACE), source);
    else if (length != grid->width)
        reader_fail(grid->reader, position, "this row has %d cell%s, but the first row has %d",
                    length, text_get_plural_suffix((size_t)length), grid->width);
    if (grid->map.height == MAP_MAX_SIDE)
        reader_fail(grid->reader, position, "the map is taller than the limit of %d rows",
                    MAP_MAX_SIDE);
    if (grid->reader->has_failed)
        return;
    grid->width = max_int(grid->width, length);
    if (grid->width > grid->map.width)
        widen_map(grid);
    append_padded_row(grid, &grid->map, grid->row, length);
    reader_mark_data(grid->reader);
}

uint32_t token_grid_count_cells(const TokenGrid *grid, int tile)
{
    if (tile >= grid->map.palette_size)
        return 0;
    int spare_cell_count = (grid->map.width - grid->width) * grid->map.height;
    return grid->map.tile_counts[tile] -
           (uint32_t)(tile == grid->byte_tiles[' '] ? spare_cell_count : 0);
}

Tile token_grid_find_character(const TokenGrid *grid, char character)
{
    Tile tile = grid->byte_tiles[(unsigned char)character];
    return token_grid_count_cells(grid, tile) > 0 ? tile : TILE_NONE;
}

Point token_grid_find_cell(const TokenGrid *grid, Tile tile)
{
    Point cell = {};
    while (map_get_tile(&grid->map, cell) != tile)
        cell = cell.x + 1 < grid->width ? (Point){cell.x + 1, cell.y} : (Point){0, cell.y + 1};
    return cell;
}

static bool is_map_final(const TokenGrid *grid, const Meaning *meanings)
{
    for (int tile = grid->first_token; tile < grid->token_count; tile++)
        if (token_grid_count_cells(grid, tile) > 0 &&
            (meanings[tile].kind == MEANING_COST || meanings[tile].terrain != tile))
            return false;
    return grid->map.palette_size == TERRAIN_COUNT;
}

void token_grid_build_map(TokenGrid *grid, const Meaning *meanings, Map *map)
{
    if (is_map_final(grid, meanings)) {
        *map = grid->map;
        grid->map = (Map){};
        return;
    }
    map_init(map, grid->width, grid->map.height);
    Tile *final_tiles = memory_allocate_array((size_t)grid->token_count, sizeof(Tile));
    for (int tile = 0; tile < grid->token_count; tile++) {
        if (meanings[tile].kind == MEANING_COST)
            final_tiles[tile] = map_add_numeric_tile(map, meanings[tile].cost);
        else
            final_tiles[tile] = tile < grid->first_token ? (Tile)tile : meanings[tile].terrain;
    }
    for (int y = 0; y < grid->map.height; y++) {
        const Tile *tiles = &grid->map.tiles[map_get_index(&grid->map, (Point){0, y})];
        for (int x = 0; x < grid->width; x++)
            grid->row[x] = final_tiles[tiles[x]];
        map_append_row(map, grid->row);
    }
    free(final_tiles);
}
