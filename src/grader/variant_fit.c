#include "grader/variant_fit.h"

constexpr int TIE_BREAK_COUNT = 14;
constexpr double MISS_PROBABILITY = 0.01;

/* A program has one tie-break. It follows the sampled one that is most like it this often. */
constexpr double TIE_BREAK_CONSISTENCY = 0.7;

/* So many paths have the fewest steps that the sampled tie-breaks miss some of them. */
constexpr double MIN_FEWEST_STEPS_PROBABILITY = 0.35;

/* A program's weight may lie between two of the catalog's, so these samples vary it. */
static const double WEIGHT_FACTORS[TIE_BREAK_COUNT] = {1,    1, 1, 1,    1,    1,     0.97,
                                                       1.03, 1, 1, 0.94, 1.06, 0.985, 1.015};

/* A fit must reproduce this share of the wrong answers, and at least this many. */
constexpr double MIN_EXPLAINED_SHARE = 0.75;
constexpr int MIN_EXPLAINED_COUNT = 2;

/* With this many wrong answers, one answer may contradict the variant. */
constexpr int MIN_WRONG_COUNT_FOR_CONTRADICTION = 12;

/* To save time, a variant replaces another of the same bug only if its fit is this much better. */
constexpr double MIN_IMPROVEMENT = 1;

typedef struct {
    const GradingQuery *query;
    const Answer *answer;
    Path path;
    double signature;
} Observation;

typedef struct {
    Observation observations[SUITE_MAX_CASE_COUNT]; /* the wrong answers first */
    int count, wrong_count;
    PathNotation notation;
    VariantRunner runner;
} Evidence;

typedef struct {
    double probability;     /* over all tie-breaks; 0 for a miss */
    double min_probability; /* under any one tie-break */
    bool is_reproduced[TIE_BREAK_COUNT];
    bool is_certain; /* false if a tie-break that was not tried could give another result */
} AnswerMatch;

/* A program may state its own g, or sum the path's cost again correctly. */
static bool explains_stated_cost(const Evidence *evidence, const Observation *observation, double g)
{
    return grade_matches_stated_cost(observation->answer, evidence->notation, g) ||
           grade_matches_stated_cost(observation->answer, evidence->notation,
                                     observation->signature);
}

static bool is_cheapest_for_variant(Evidence *evidence, const Observation *observation,
                                    const Variant *variant)
{
    double best_cost = variant_run(&evidence->runner, variant, observation->query, 0).g;
    if (observation->path.count == 0)
        return isinf(best_cost);
    double cost = variant_compute_path_cost(variant, observation->query, &observation->path);
    return isfinite(cost) && variant_costs_are_equal(cost, best_cost) &&
           explains_stated_cost(evidence, observation, cost);
}

static AnswerMatch match_by_sampling(Evidence *evidence, const Observation *observation,
                                     const Variant *variant)
{
    AnswerMatch match = {.min_probability = MISS_PROBABILITY, .is_certain = true};
    double first_signature = 0;
    for (int tie_break = 0; tie_break < TIE_BREAK_COUNT; tie_break++) {
        Variant sample = *variant;
        if (sample.weight > 1)
            sample.weight *= WEIGHT_FACTORS[tie_break];
        VariantResult result =
            variant_run(&evidence->runner, &sample, observation->query, tie_break);
        if (tie_break == 0)
            first_signature = result.signature;
        match.is_certain &= variant_costs_are_equal(result.signature, first_signature);
        match.is_reproduced[tie_break] =
            variant_costs_are_equal(result.signature, observation->signature) &&
            explains_stated_cost(evidence, observation, result.g);
        match.probability += (double)match.is_reproduced[tie_break] / TIE_BREAK_COUNT;
    }
    return match;
}

/* For an optimal variant, any path that is cheapest under its rules matches. */
static AnswerMatch match_answer(Evidence *evidence, const Observation *observation,
                                const Variant *variant)
{
    if (!variant_is_optimal(variant))
        return match_by_sampling(evidence, observation, variant);
    if (!is_cheapest_for_variant(evidence, observation, variant))
        return (AnswerMatch){.min_probability = MISS_PROBABILITY, .is_certain = true};
    if (variant->costs != COSTS_STEP_COUNT && variant->costs != COSTS_DISTANCE)
        return (AnswerMatch){.probability = 1, .min_probability = 1};
    AnswerMatch match = match_by_sampling(evidence, observation, variant);
    match.min_probability = fmax(match.probability, MIN_FEWEST_STEPS_PROBABILITY);
    match.probability = match.min_probability;
    return match;
}

/* Adds `match` to the log-likelihood under each tie-break, and returns the highest. */
static double accumulate_match(double log_likelihoods[static TIE_BREAK_COUNT],
                               const AnswerMatch *match)
{
    double highest = -INFINITY;
    for (int i = 0; i < TIE_BREAK_COUNT; i++) {
        double probability = TIE_BREAK_CONSISTENCY * match->is_reproduced[i] +
                             (1 - TIE_BREAK_CONSISTENCY) * match->probability;
        log_likelihoods[i] += log(fmax(probability, match->min_probability));
        highest = fmax(highest, log_likelihoods[i]);
    }
    return highest;
}

/* Returns no fit as soon as the log-likelihood is below `min_log_likelihood`. */
static VariantFit fit_variant(Evidence *evidence, const Variant *variant, double min_log_likelihood)
{
    int spare_contradiction_count =
        !variant_is_optimal(variant) && evidence->wrong_count >= MIN_WRONG_COUNT_FOR_CONTRADICTION;
    int explained_count = evidence->wrong_count;
    double log_likelihoods[TIE_BREAK_COUNT] = {};
    VariantFit fit = {.variant = variant};
    for (int i = 0; i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        AnswerMatch match = match_answer(evidence, observation, variant);
        fit.log_likelihood = accumulate_match(log_likelihoods, &match);
        if (match.probability == 0) {
            fit.miss_count++;
            explained_count -= i < evidence->wrong_count;
            spare_contradiction_count -= match.is_certain;
        }
        if (spare_contradiction_count < 0 || fit.log_likelihood < min_log_likelihood ||
            explained_count < MIN_EXPLAINED_SHARE * evidence->wrong_count)
            return (VariantFit){};
    }
    return explained_count >= MIN_EXPLAINED_COUNT ? fit : (VariantFit){};
}

/* Larger maps have too many ties to sample, and an unreachable target is a separate matter. */
static void add_observations(Evidence *evidence, const Suite *suite, const CaseResult *results,
                             ResultStatus status)
{
    for (int i = 0; i < suite->case_count; i++) {
        if (suite->cases[i]->kind != CASE_SMALL || results[i].status != status)
            continue;
        const GradingQuery *query = &suite->cases[i]->query;
        Path path = grade_resolve_path(query, &results[i].answer, evidence->notation);
        evidence->observations[evidence->count++] =
            (Observation){query, &results[i].answer, path, variant_compute_signature(query, &path)};
    }
}

static void fit_diagnosis(Evidence *evidence, const Catalog *catalog, Diagnosis diagnosis,
                          double min_log_likelihood, VariantFit *best)
{
    /* The more variants a bug has, the likelier it is that one of them fits by chance. */
    int variant_count = 0;
    for (size_t i = 0; i < catalog->count; i++)
        variant_count += catalog->entries[i].diagnosis == diagnosis;

    *best = (VariantFit){.log_likelihood = -INFINITY};
    for (size_t i = 0; i < catalog->count; i++) {
        const CatalogEntry *entry = &catalog->entries[i];
        if (entry->diagnosis != diagnosis)
            continue;
        double log_prior = variant_is_optimal(&entry->variant) ? 0 : -log(variant_count);
        VariantFit fit = fit_variant(evidence, &entry->variant, min_log_likelihood - log_prior);
        if (fit.variant) {
            *best = fit;
            best->log_likelihood += log_prior;
            min_log_likelihood = best->log_likelihood + MIN_IMPROVEMENT;
        }
    }
}

Diagnosis variant_fit_catalog(const Suite *suite, const CaseResult *results,
                              VariantFit fits[static DIAGNOSIS_COUNT])
{
    /* Wrong answers come first, because they rule out most variants at once. */
    Evidence evidence = {.notation = suite->assignment.notation};
    add_observations(&evidence, suite, results, RESULT_WRONG);
    evidence.wrong_count = evidence.count;
    add_observations(&evidence, suite, results, RESULT_PASSED);

    Diagnosis likeliest = DIAGNOSIS_UNKNOWN;
    double highest = -INFINITY;
    variant_runner_init(&evidence.runner);
    for (Diagnosis diagnosis = 0; diagnosis < DIAGNOSIS_COUNT; diagnosis++) {
        /* A caller may still prefer greedy search, on other evidence. */
        fit_diagnosis(&evidence, &suite->catalog, diagnosis,
                      diagnosis == DIAGNOSIS_GREEDY ? -INFINITY : highest, &fits[diagnosis]);
        if (fits[diagnosis].log_likelihood > highest + 1e-9) {
            highest = fits[diagnosis].log_likelihood;
            likeliest = diagnosis;
        }
    }
    variant_runner_free(&evidence.runner);
    for (int i = 0; i < evidence.count; i++)
        path_free(&evidence.observations[i].path);
    return likeliest;
}
