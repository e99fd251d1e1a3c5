#include "grader/classifier.h"

#include "grader/variant_fit.h"

/* In log-likelihood. It covers the difference between the priors of two bugs that fit equally. */
constexpr double GREEDY_MARGIN = 3;

/* Returns the first case with a path and this status, or -1. */
static int find_reachable_case(const Suite *suite, const CaseResult *results, ResultStatus status)
{
    for (int i = 0; i < suite->case_count; i++)
        if (suite->cases[i]->kind != CASE_UNREACHABLE && results[i].status == status)
            return i;
    return -1;
}

/* Prefers a wrong path to a wrong stated cost, because only the first can be seen on the map. */
static int find_wrong_answer(const Suite *suite, const CaseResult *results)
{
    for (int i = 0; i < suite->case_count; i++)
        if (suite->cases[i]->kind == CASE_SMALL && results[i].status == RESULT_WRONG &&
            !results[i].grade.is_optimal)
            return i;
    return find_reachable_case(suite, results, RESULT_WRONG);
}

static bool has_swapped_coordinates(const Suite *suite, const CaseResult *results)
{
    int swapped_count = 0;
    int answer_count = 0;
    for (int i = 0; i < suite->case_count; i++) {
        if (suite->cases[i]->kind != CASE_UNREACHABLE && case_result_has_answer(&results[i])) {
            answer_count++;
            swapped_count += results[i].grade.is_legal_if_swapped;
        }
    }
    return 2 * swapped_count > answer_count;
}

/* Programs check a diagonal's sides in many wrong ways, so this looks only at what is illegal. */
static int find_cut_corner(const Suite *suite, const CaseResult *results)
{
    const Variant variant = {.moves = MOVES_PAST_ANY_CORNER};
    int first_index = -1;
    for (int i = 0; i < suite->case_count && suite->assignment.rules.moves == 8; i++) {
        if (results[i].status != RESULT_WRONG || results[i].grade.is_legal ||
            suite->cases[i]->kind == CASE_UNREACHABLE)
            continue;
        const GradingQuery *query = &suite->cases[i]->query;
        Path path = grade_resolve_path(query, &results[i].answer, suite->assignment.notation);
        bool is_otherwise_legal = isfinite(variant_compute_path_cost(&variant, query, &path));
        path_free(&path);
        if (!is_otherwise_legal)
            return -1;
        first_index = first_index < 0 ? i : first_index;
    }
    return first_index;
}

/*
 * Where nothing is blocked, greedy search also takes the fewest steps. It expands only the cells of
 * its path, though, and with the Euclidean distance it selects one particular path among the ties.
 */
static bool is_greedy_likelier(const Suite *suite, const CaseResult *results,
                               const VariantFit *fits)
{
    const Answer *large_answer = &results[suite->case_count - 1].answer;
    if (large_answer->expanded_count > 0)
        return large_answer->expanded_count <= 2.0 * (double)large_answer->path.count;
    const VariantFit *fit = &fits[DIAGNOSIS_GREEDY];
    return fit->variant->distance == HEURISTIC_EUCLID && fit->miss_count == 0 &&
           fit->log_likelihood > fits[DIAGNOSIS_IGNORES_COSTS].log_likelihood - GREEDY_MARGIN;
}

static Classification classify_wrong_answers(const Suite *suite, const CaseResult *results)
{
    Classification result = {DIAGNOSIS_UNKNOWN, .example_index = find_wrong_answer(suite, results)};
    if (has_swapped_coordinates(suite, results)) {
        result.diagnosis = DIAGNOSIS_SWAPPED_COORDINATES;
        return result;
    }
    int corner_index = find_cut_corner(suite, results);
    if (corner_index >= 0)
        return (Classification){DIAGNOSIS_CUTS_CORNERS, .example_index = corner_index};

    VariantFit fits[DIAGNOSIS_COUNT];
    result.diagnosis = variant_fit_catalog(suite, results, fits);
    if ((result.diagnosis == DIAGNOSIS_IGNORES_COSTS || result.diagnosis == DIAGNOSIS_GREEDY) &&
        fits[DIAGNOSIS_IGNORES_COSTS].variant && fits[DIAGNOSIS_GREEDY].variant) {
        bool is_greedy = is_greedy_likelier(suite, results, fits);
        result.diagnosis = is_greedy ? DIAGNOSIS_GREEDY : DIAGNOSIS_IGNORES_COSTS;
        result.alternative = is_greedy ? DIAGNOSIS_IGNORES_COSTS : DIAGNOSIS_GREEDY;
    }
    return result;
}

/* Finds the first case with a path in which the program gave no answer. */
static Classification classify_missing_answers(const Suite *suite, const CaseResult *results)
{
    static const Diagnosis DIAGNOSES_BY_STATUS[] = {
        [RESULT_TIMEOUT] = DIAGNOSIS_TIMEOUT,
        [RESULT_CRASH] = DIAGNOSIS_CRASH,
        [RESULT_UNREADABLE] = DIAGNOSIS_UNREADABLE_OUTPUT,
    };
    for (int i = 0; i < suite->case_count; i++)
        if (suite->cases[i]->kind != CASE_UNREACHABLE && DIAGNOSES_BY_STATUS[results[i].status])
            return (Classification){DIAGNOSES_BY_STATUS[results[i].status], .example_index = i};
    return (Classification){};
}

Classification classifier_diagnose(const Suite *suite, const CaseResult *results)
{
    /* A named bug comes before a failure that only the large map causes. */
    Classification missing = classify_missing_answers(suite, results);
    bool answers_small_cases =
        !missing.diagnosis || suite->cases[missing.example_index]->kind != CASE_SMALL;
    if (answers_small_cases && find_wrong_answer(suite, results) >= 0) {
        Classification wrong = classify_wrong_answers(suite, results);
        if (wrong.diagnosis != DIAGNOSIS_UNKNOWN || !missing.diagnosis)
            return wrong;
    }
    if (missing.diagnosis)
        return missing;
    for (int i = 0; i < suite->case_count; i++)
        if (suite->cases[i]->kind == CASE_UNREACHABLE && results[i].status != RESULT_PASSED)
            return (Classification){DIAGNOSIS_UNREACHABLE_TARGET, .example_index = i};
    int index = find_reachable_case(suite, results, RESULT_UNINFORMED);
    return (Classification){index >= 0 ? DIAGNOSIS_NO_HEURISTIC : DIAGNOSIS_NONE,
                            .example_index = index};
}
