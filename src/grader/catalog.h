/* The variants of the search that model each bug. Which ones apply depends on the rules. */
#ifndef BAYOU_GRADER_CATALOG_H
#define BAYOU_GRADER_CATALOG_H

#include "grader/diagnosis.h"
#include "grader/variant.h"

typedef struct {
    Diagnosis diagnosis; /* DIAGNOSIS_UNKNOWN for a bug that must not be given a name */
    Variant variant;
    bool is_representative; /* the suite is selected to tell these few apart */
} CatalogEntry;

typedef struct {
    CatalogEntry *entries;
    size_t count, capacity;
} Catalog;

void catalog_init(Catalog *catalog, const Rules *rules);
void catalog_free(Catalog *catalog);

#endif
