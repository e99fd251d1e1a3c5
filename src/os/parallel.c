#include "os/parallel.h"

#include <assert.h>
#include <pthread.h>
#include <sched.h>

#include "base/common.h"

typedef struct {
    ParallelTask *task;
    void *context;
    pthread_t thread;
    int index;
    bool has_thread;
} Worker;

static void *run_worker(void *argument)
{
    const Worker *worker = argument;
    worker->task(worker->context, worker->index);
    return nullptr;
}

void parallel_run_tasks(ParallelTask *task, void *context, int thread_count)
{
    assert(thread_count <= PARALLEL_MAX_THREAD_COUNT);
    Worker workers[PARALLEL_MAX_THREAD_COUNT];
    for (int i = 0; i < thread_count; i++) {
        Worker *worker = &workers[i];
        *worker = (Worker){.task = task, .context = context, .index = i};
        worker->has_thread =
            i > 0 && pthread_create(&worker->thread, nullptr, run_worker, worker) == 0;
    }
    for (int i = 0; i < thread_count; i++) {
        if (workers[i].has_thread)
            pthread_join(workers[i].thread, nullptr);
        else
            task(context, i);
    }
}

int parallel_count_processors()
{
    cpu_set_t processors;
    if (sched_getaffinity(0, sizeof processors, &processors) != 0)
        return 1;
    return clamp_int(CPU_COUNT(&processors), 1, PARALLEL_MAX_THREAD_COUNT);
}
