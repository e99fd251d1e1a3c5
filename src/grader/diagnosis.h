/* The bugs that `bayou grade` can name, and what it tells the student about each. */
#ifndef BAYOU_GRADER_DIAGNOSIS_H
#define BAYOU_GRADER_DIAGNOSIS_H

#include "base/common.h"

/* If the variants of two bugs fit equally well, the earlier and simpler one is reported. */
typedef enum : uint8_t {
    DIAGNOSIS_NONE,
    DIAGNOSIS_SWAPPED_COORDINATES,
    DIAGNOSIS_CUTS_CORNERS,
    DIAGNOSIS_MISSING_MOVES,
    DIAGNOSIS_WRONG_CELL_CHARGED,
    DIAGNOSIS_DIAGONAL_COST,
    DIAGNOSIS_IGNORES_COSTS,
    DIAGNOSIS_GREEDY,
    DIAGNOSIS_EARLY_GOAL_TEST,
    DIAGNOSIS_NO_DECREASE_KEY,
    DIAGNOSIS_INADMISSIBLE_HEURISTIC,
    DIAGNOSIS_NO_HEURISTIC,
    DIAGNOSIS_UNREACHABLE_TARGET,
    DIAGNOSIS_TIMEOUT,
    DIAGNOSIS_CRASH,
    DIAGNOSIS_UNREADABLE_OUTPUT,
    DIAGNOSIS_UNKNOWN,
    DIAGNOSIS_COUNT
} Diagnosis;

typedef struct {
    const char *name;
    const char *explanation;
    const char *advice; /* what to look for in the code; nullptr for DIAGNOSIS_NONE */
} DiagnosisInfo;

extern const DiagnosisInfo DIAGNOSES[DIAGNOSIS_COUNT];

#endif
