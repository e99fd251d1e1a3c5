/* Fork-join parallelism. A sandboxed game cannot create threads, and must use a count of 1. */
#ifndef BAYOU_OS_PARALLEL_H
#define BAYOU_OS_PARALLEL_H

constexpr int PARALLEL_MAX_THREAD_COUNT = 256;

typedef void ParallelTask(void *context, int index);

/*
 * Calls `task` for each index below `thread_count` concurrently, and waits for all. Index 0 runs on
 * the calling thread, as does any index whose thread cannot be created.
 */
void parallel_run_tasks(ParallelTask *task, void *context, int thread_count);

/* Returns the number of processors that this process may use, from 1 to the maximum above. */
int parallel_count_processors();

#endif
