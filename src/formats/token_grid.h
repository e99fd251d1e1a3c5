/*
 * The cells of a map file as tokens, before a legend gives them a meaning. Each distinct token is
 * interned as a provisional tile of a Map. The terrains' symbols are interned as their own tiles,
 * so a Bayou text map needs no second pass.
 */
#ifndef BAYOU_FORMATS_TOKEN_GRID_H
#define BAYOU_FORMATS_TOKEN_GRID_H

#include <limits.h>

#include "formats/legend.h"
#include "formats/reader.h"
#include "map/map.h"

typedef struct {
    char text[TOKEN_SIZE]; /* " " for an empty cell */
    double value;          /* NAN unless the token is a number */
    TextPosition position; /* of the first occurrence */
} Token;

constexpr Tile TILE_NONE = UINT16_MAX;

typedef struct {
    Reader *reader;
    Map map;        /* has no tiles before the first row */
    int width;      /* of the longest row; `map` may be wider if `pads_rows` */
    bool pads_rows; /* a short row ends in spaces, and is not an error */

    Token *tokens; /* by tile */
    int token_count;
    size_t token_capacity;
    int first_token;                /* the tiles below this are already final */
    uint32_t *hash_slots;           /* open addressing; a tile plus 1, or 0 for an empty slot */
    Tile byte_tiles[UCHAR_MAX + 1]; /* a cache for one-byte tokens, or TILE_NONE */

    Tile row[MAP_MAX_SIDE]; /* the row in progress */
    int row_length;
} TokenGrid;

void token_grid_init(TokenGrid *grid, Reader *reader);
void token_grid_free(TokenGrid *grid);

/* For a legend that is complete before the first row: its terrains are stored as final tiles. */
void token_grid_bind_legend(TokenGrid *grid, const Legend *legend);

/*
 * These three report a failure through the reader. `source` is the peeked byte that an error or a
 * token's position refers to.
 */
void token_grid_add_cell(TokenGrid *grid, Span token, const char *source);
void token_grid_add_characters(TokenGrid *grid, Span characters, int stride);
void token_grid_end_row(TokenGrid *grid, const char *source); /* ignores a row without cells */

/* Returns the number of cells with this tile, including the padding of short rows. */
uint32_t token_grid_count_cells(const TokenGrid *grid, int tile);

/* Returns TILE_NONE if no cell holds this one-byte token. */
Tile token_grid_find_character(const TokenGrid *grid, char character);

/* Returns the first cell with `tile`, which must occur. */
Point token_grid_find_cell(const TokenGrid *grid, Tile tile);

/* Replaces each token by its meaning, which is indexed by tile, and moves the result to `map`. */
void token_grid_build_map(TokenGrid *grid, const Meaning *meanings, Map *map);

#endif
