/* Lists of queries with their optimal costs, in the Moving AI .scen format. */
#ifndef BAYOU_FORMATS_SCENARIO_H
#define BAYOU_FORMATS_SCENARIO_H

#include "formats/reader.h"
#include "map/map.h"

constexpr int SCENARIO_MAX_QUERIES = 1000000;

typedef struct {
    Point start, target;
    double cost;      /* as published; 0 also means that there is no path */
    double tolerance; /* the largest difference from the exact cost that rounding explains */
    int line;
} Query;

typedef struct {
    Query *queries;
    size_t count, capacity;
} Scenario;

/* Every query must fit `map`. Call scenario_free() whether or not this succeeds. */
bool scenario_read(Scenario *scenario, Reader *reader, const Map *map);
void scenario_free(Scenario *scenario);

/* `cost` is infinite if there is no path. */
bool query_matches_cost(const Query *query, double cost);

void scenario_write_header(FILE *file);
void scenario_write_query(FILE *file, const char *map_name, const Map *map, const Query *query);

#endif
