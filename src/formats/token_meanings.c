#include "formats/token_meanings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

constexpr int MAX_LISTED_TOKENS = 12;

constexpr Meaning OPEN = {.kind = MEANING_TERRAIN, .terrain = TERRAIN_OPEN};
constexpr Meaning ROCK = {.kind = MEANING_TERRAIN, .terrain = TERRAIN_ROCK};

typedef struct {
    TokenGrid *grid;
    const Legend *legend;
    MapKind kind;
    bool has_version;
    Tile *tiles; /* of the tokens that occur */
    int tile_count;
    Meaning *meanings; /* by tile */
} Resolver;

static bool is_character_in(const Token *token, const char *characters)
{
    return !token->text[1] && strchr(characters, token->text[0]);
}

static Meaning find_stated_meaning(const Legend *legend, const char *token)
{
    return legend_find_meaning(legend, span_from_string(token));
}

MapKind token_meanings_detect_kind(const TokenGrid *grid, const Legend *legend, bool has_version)
{
    uint32_t number_count = 0;
    bool has_other_tokens = false;
    bool has_rough_terrain = false;
    for (int tile = 0; tile < grid->token_count; tile++) {
        uint32_t count = token_grid_count_cells(grid, tile);
        number_count += isnan(grid->tokens[tile].value) ? 0 : count;
        if (count > 0 && tile >= TERRAIN_COUNT)
            has_other_tokens = true;
        else if (count > 0 && tile != TERRAIN_OPEN && tile != TERRAIN_ROCK)
            has_rough_terrain |= !legend_has_character(legend, TERRAINS[tile].symbol);
    }
    if (number_count > 0 && legend->has_costs)
        return MAP_KIND_COSTS;
    if (2 * number_count >= (uint32_t)(grid->width * grid->map.height))
        return MAP_KIND_DIGITS;
    return has_version || has_rough_terrain || !has_other_tokens ? MAP_KIND_TERRAIN : MAP_KIND_MAZE;
}

/* ---- The default tables ---- */

static Meaning get_endpoint_meaning(const Token *token)
{
    if (is_character_in(token, MAZE_START_LETTERS))
        return (Meaning){.kind = MEANING_START};
    return is_character_in(token, MAZE_TARGET_LETTERS) ? (Meaning){.kind = MEANING_TARGET}
                                                       : (Meaning){};
}

static Meaning get_maze_meaning(const TokenGrid *grid, Tile tile)
{
    const Token *token = &grid->tokens[tile];
    bool has_other_floor = token_grid_find_character(grid, ' ') != TILE_NONE ||
                           token_grid_find_character(grid, '-') != TILE_NONE;
    if (is_character_in(token, ".") && token_grid_count_cells(grid, tile) == 1 && has_other_floor)
        return (Meaning){.kind = MEANING_TARGET}; /* Pacman's food */
    if (is_character_in(token, MAZE_WALL_CHARACTERS) || strcmp(token->text, "█") == 0)
        return ROCK;
    return is_character_in(token, " .-") ? OPEN : get_endpoint_meaning(token);
}

static Meaning get_default_meaning(const Resolver *resolver, Tile tile)
{
    const Token *token = &resolver->grid->tokens[tile];
    double value = token->value;
    if (resolver->kind == MAP_KIND_MAZE)
        return get_maze_meaning(resolver->grid, tile);
    if (resolver->kind == MAP_KIND_TERRAIN && tile < TERRAIN_COUNT)
        return (Meaning){.kind = MEANING_TERRAIN, .terrain = (Terrain)tile};
    if (resolver->kind == MAP_KIND_DIGITS && value >= 0 && value < (int)TERRAIN_ROCK &&
        value == floor(value))
        return (Meaning){.kind = MEANING_TERRAIN, .terrain = (Terrain)value};
    if (resolver->legend->has_costs && !isnan(value))
        return value <= 0 || isinf(value) ? ROCK : (Meaning){.kind = MEANING_COST, .cost = value};
    if (resolver->kind == MAP_KIND_MOVINGAI || resolver->has_version)
        return (Meaning){};
    return get_endpoint_meaning(token);
}

/* ---- Refusals ---- */

/* Returns the most likely meaning, for the legend that a refusal suggests. */
static Meaning guess_meaning(const Resolver *resolver, Tile tile)
{
    const Token *token = &resolver->grid->tokens[tile];
    Meaning meaning = resolver->meanings[tile];
    uint32_t count = token_grid_count_cells(resolver->grid, tile);
    if (meaning.kind == MEANING_UNKNOWN)
        meaning = get_maze_meaning(resolver->grid, tile);
    if (meaning.kind >= MEANING_START)
        return count == 1 ? meaning : OPEN;
    if (find_stated_meaning(resolver->legend, token->text).kind != MEANING_UNKNOWN)
        return meaning;
    if ((token->value == 2 || token->value == 3) && count == 1)
        return (Meaning){.kind = token->value == 2 ? MEANING_START : MEANING_TARGET};
    if (meaning.kind == MEANING_UNKNOWN && (token->value == 0 || is_character_in(token, "oO_")))
        return OPEN;
    return meaning.kind == MEANING_UNKNOWN || token->value == 1 ? ROCK : meaning;
}

/* Returns a legend in the syntax of --legend, with the resolved meanings or with guesses. */
static Message format_legend(const Resolver *resolver, bool is_guess)
{
    Message list = message_format("%s", resolver->legend->has_costs ? "costs" : "");
    bool is_used[MEANING_TARGET + 1] = {};
    for (int i = 0; i < resolver->tile_count; i++) {
        Tile tile = resolver->tiles[i];
        const Token *token = &resolver->grid->tokens[tile];
        if (resolver->legend->has_costs && !isnan(token->value) &&
            find_stated_meaning(resolver->legend, token->text).kind == MEANING_UNKNOWN)
            continue;
        Meaning meaning = is_guess ? guess_meaning(resolver, tile) : resolver->meanings[tile];
        /* Guesses give each endpoint once, and do not make both of two tokens walls. */
        bool needs_floor = i == 1 && resolver->meanings[tile].kind == MEANING_UNKNOWN &&
                           resolver->tile_count == 2 && strstr(list.text, "=rock");
        if (needs_floor || (meaning.kind >= MEANING_START && is_used[meaning.kind]))
            meaning = OPEN;
        is_used[meaning.kind] = true;
        message_append(&list, "%s%s", list.text[0] ? "," : "",
                       legend_format_entry(token->text, meaning).text);
    }
    return list;
}

static bool refuse_grid(const Resolver *resolver, TextPosition position, Message cause)
{
    Message tokens = {};
    for (int i = 0; i < min_int(resolver->tile_count, MAX_LISTED_TOKENS); i++)
        message_append(&tokens, " %s",
                       legend_format_token(resolver->grid->tokens[resolver->tiles[i]].text).text);
    bool is_complete = resolver->tile_count <= MAX_LISTED_TOKENS;
    int unknown_count = 0;
    for (int i = 0; i < resolver->tile_count; i++)
        unknown_count += resolver->meanings[resolver->tiles[i]].kind == MEANING_UNKNOWN;
    Message advice = {};
    if (unknown_count <= 2 || resolver->kind != MAP_KIND_DIGITS) /* more numbers are costs */
        message_append(&advice, " --legend '%s'", format_legend(resolver, true).text);
    if (resolver->kind == MAP_KIND_DIGITS)
        message_append(&advice, "%s --legend costs if each number is a cost",
                       advice.text[0] ? ", or" : "");
    return reader_fail(resolver->grid->reader, position,
                       "%s; the tokens are%s%s; state their meanings, for example with%s",
                       cause.text, tokens.text, is_complete ? "" : " and more", advice.text);
}

/* ---- Validation ---- */

static bool is_stated_terrain(const Legend *legend, const char *digit)
{
    return find_stated_meaning(legend, digit).kind < MEANING_START;
}

const char *token_meanings_find_digit_ambiguity(const uint32_t *cell_counts, const Legend *legend)
{
    bool has_2_or_3 = (cell_counts[2] && is_stated_terrain(legend, "2")) ||
                      (cell_counts[3] && is_stated_terrain(legend, "3"));
    if (cell_counts[1] && !has_2_or_3 && !legend_has_character(legend, '1'))
        return "1 may be a wall (--legend 1=rock) or a forest (--legend 1=forest)";
    if (cell_counts[2] == 1 && cell_counts[3] == 1 && !legend_has_character(legend, '2') &&
        !legend_has_character(legend, '3'))
        return "the single 2 and 3 may be the start and the target, or desert and water";
    if (!cell_counts[0] && legend_is_empty(legend))
        return "a grid without a 0 may hold costs or terrains";
    return nullptr;
}

static bool validate_digits(const Resolver *resolver)
{
    uint32_t cell_counts[TERRAIN_ROCK] = {};
    for (int i = 0; i < resolver->tile_count; i++)
        for (int digit = 0; digit < TERRAIN_ROCK; digit++)
            if (resolver->grid->tokens[resolver->tiles[i]].value == digit)
                cell_counts[digit] += token_grid_count_cells(resolver->grid, resolver->tiles[i]);
    const char *cause = token_meanings_find_digit_ambiguity(cell_counts, resolver->legend);
    return !cause || refuse_grid(resolver, WHOLE_FILE, message_format("%s", cause));
}

/* The maze table settles one wall and one floor. A second may be a mark, such as a drawn path. */
static bool validate_maze(const Resolver *resolver)
{
    const char *first_tokens[TERRAIN_COUNT] = {};
    for (int i = 0; i < resolver->tile_count; i++) {
        const Token *token = &resolver->grid->tokens[resolver->tiles[i]];
        Meaning meaning = resolver->meanings[resolver->tiles[i]];
        if (meaning.kind != MEANING_TERRAIN ||
            find_stated_meaning(resolver->legend, token->text).kind != MEANING_UNKNOWN)
            continue;
        const char **first_token = &first_tokens[meaning.terrain];
        if (*first_token && strcasecmp(*first_token, token->text) != 0)
            return refuse_grid(resolver, token->position,
                               message_format("both '%s' and '%s' may be the %s", *first_token,
                                              token->text,
                                              meaning.terrain == TERRAIN_ROCK ? "wall" : "floor"));
        *first_token = token->text;
    }
    return true;
}

static bool validate_costs(const Resolver *resolver)
{
    double min_cost = INFINITY;
    double max_cost = 0;
    for (int i = 0; i < resolver->tile_count; i++) {
        Meaning meaning = resolver->meanings[resolver->tiles[i]];
        const Token *token = &resolver->grid->tokens[resolver->tiles[i]];
        double cost = meaning.kind == MEANING_COST ? meaning.cost
                                                   : TERRAINS[meaning.terrain].costs[WALKER_ROBOT];
        if (cost == COST_BLOCKED)
            continue;
        min_cost = fmin(min_cost, cost);
        max_cost = fmax(max_cost, cost);
        if (max_cost > min_cost * MAP_MAX_COST_RATIO || cost < MAP_MIN_NUMERIC_COST ||
            cost > MAP_MAX_NUMERIC_COST)
            return reader_fail(resolver->grid->reader, token->position,
                               "costs from %g to %g exceed the limits: %g to %g, and a ratio of "
                               "%.0f; if %.15g is a wall, use --legend costs,%.15g=rock",
                               min_cost, max_cost, MAP_MIN_NUMERIC_COST, MAP_MAX_NUMERIC_COST,
                               MAP_MAX_COST_RATIO, max_cost, max_cost);
    }
    return true;
}

/* Whether the first row counts from 0, as in the header that pandas writes for a plain array. */
static bool has_column_numbers(const TokenGrid *grid)
{
    constexpr int MIN_WIDTH = 5; /* a shorter sequence is plausible as costs */
    for (int x = 0; x < grid->width; x++)
        if (grid->tokens[map_get_tile(&grid->map, (Point){x, 0})].value != x)
            return false;
    return grid->width >= MIN_WIDTH && grid->map.height > 1;
}

static bool validate_tokens(const Resolver *resolver)
{
    uint32_t cell_counts[MEANING_TARGET + 1] = {};
    for (int i = 0; i < resolver->tile_count; i++) {
        const Token *token = &resolver->grid->tokens[resolver->tiles[i]];
        MeaningKind kind = resolver->meanings[resolver->tiles[i]].kind;
        cell_counts[kind] += token_grid_count_cells(resolver->grid, resolver->tiles[i]);
        if (kind == MEANING_UNKNOWN)
            return refuse_grid(
                resolver, token->position,
                is_character_in(token, " ")
                    ? message_format("a cell is empty, or the row ends in a stray separator")
                    : message_format("'%s' has no meaning", token->text));
        if (kind >= MEANING_START && cell_counts[kind] > 1)
            return refuse_grid(resolver, token->position,
                               message_format("more than one cell is marked as the %s",
                                              kind == MEANING_START ? "start" : "target"));
    }
    if (resolver->kind == MAP_KIND_COSTS && !resolver->has_version &&
        has_column_numbers(resolver->grid))
        return reader_fail(resolver->grid->reader, WHOLE_FILE,
                           "the first row may be column numbers: remove it, or put the line "
                           "'bayou 1' above it to read it as costs");
    if (resolver->kind == MAP_KIND_DIGITS && !resolver->has_version)
        return validate_digits(resolver);
    return resolver->kind == MAP_KIND_MAZE ? validate_maze(resolver) : validate_costs(resolver);
}

/* ---- Resolution ---- */

/* Returns whether the legend gave a meaning to any token. */
static bool resolve_tokens(Resolver *resolver)
{
    const TokenGrid *grid = resolver->grid;
    bool is_legend_used = false;
    for (int tile = grid->first_token; tile < grid->token_count; tile++) {
        if (token_grid_count_cells(grid, tile) == 0)
            continue;
        Meaning meaning = find_stated_meaning(resolver->legend, grid->tokens[tile].text);
        is_legend_used |= meaning.kind != MEANING_UNKNOWN;
        resolver->meanings[tile] =
            meaning.kind == MEANING_UNKNOWN ? get_default_meaning(resolver, (Tile)tile) : meaning;
        resolver->tiles[resolver->tile_count++] = (Tile)tile;
    }
    return is_legend_used;
}

/* The file's own "start" and "target" settings have priority. */
static void set_marked_endpoints(const Resolver *resolver, World *world)
{
    for (int i = 0; i < resolver->tile_count; i++) {
        Tile tile = resolver->tiles[i];
        if (resolver->meanings[tile].kind == MEANING_START && !world->has_start) {
            world->start = token_grid_find_cell(resolver->grid, tile);
            world->has_start = true;
        } else if (resolver->meanings[tile].kind == MEANING_TARGET && !world->has_target) {
            world->target = token_grid_find_cell(resolver->grid, tile);
            world->has_target = true;
        }
    }
}

bool token_meanings_apply(TokenGrid *grid, const Legend *legend, bool has_version, World *world,
                          MapInfo *info)
{
    Resolver resolver = {
        .grid = grid,
        .legend = legend,
        .kind = info->kind,
        .has_version = has_version,
        .tiles = memory_allocate_array((size_t)grid->token_count, sizeof(Tile)),
        .meanings = memory_allocate_array((size_t)grid->token_count, sizeof(Meaning)),
    };
    bool is_legend_used = resolve_tokens(&resolver) && !legend->has_costs;
    bool has_characters = info->kind == MAP_KIND_TERRAIN || info->kind == MAP_KIND_MAZE;
    if (has_characters && !is_legend_used && !legend_is_empty(legend)) {
        reader_fail(grid->reader, WHOLE_FILE, "--legend does not apply: the map has no %s",
                    legend->has_costs ? "numbers" : "token that it names");
    } else if (validate_tokens(&resolver)) {
        info->legend = format_legend(&resolver, false);
        set_marked_endpoints(&resolver, world);
        token_grid_build_map(grid, resolver.meanings, &world->map);
    }
    free(resolver.tiles);
    free(resolver.meanings);
    return !grid->reader->has_failed;
}
