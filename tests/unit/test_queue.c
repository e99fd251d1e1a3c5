/* Compares the queue with an unsorted array, on keys for its ring and keys for its heap. */
#include "base/rng.h"
#include "search/queue_inline.h"
#include "support/testing.h"

constexpr int MAX_ITEM_COUNT = 600;

typedef struct {
    QueueHandle handle;
    double key;
    int sequence;
} Item;

typedef struct {
    Queue queue;
    Item items[MAX_ITEM_COUNT];
    int count, next_sequence;
    double last_key;
} Model;

static int find_first_item(const Model *model)
{
    int first = 0;
    for (int i = 1; i < model->count; i++) {
        const Item *item = &model->items[i];
        const Item *best = &model->items[first];
        if (item->key < best->key || (item->key == best->key && item->sequence > best->sequence))
            first = i;
    }
    return first;
}

static void pop_and_check(Model *model)
{
    int first = find_first_item(model);
    QueueEntry head;
    assert_int_equal(queue_copy_head(&model->queue, &head, 1), 1);
    const QueueEntry *entry = queue_pop(&model->queue);
    assert_ptr_equal(entry, &model->queue.entries[model->items[first].handle]);
    assert_int_equal(head.state, entry->state);
    model->last_key = entry->key;
    model->items[first] = model->items[--model->count];
}

/* Each new key is the last popped key plus `step` times an integer in [low, high]. */
static void run_random_operations(double step, int low, int high)
{
    Rng rng = rng_create(7, 0);
    Model model = {.last_key = 1000};
    queue_init(&model.queue, 1);
    for (int i = 0; i < 30000; i++) {
        if (i % 5000 == 0) {
            queue_clear(&model.queue, 10);
            model.count = 0;
        }
        int operation = rng_get_in_range(&rng, 0, 9);
        double key = fmax(model.last_key + step * rng_get_in_range(&rng, low, high), 0);
        Item *item = &model.items[model.count ? rng_get_in_range(&rng, 0, model.count - 1) : 0];
        if (model.count == 0 || (operation < 4 && model.count < MAX_ITEM_COUNT)) {
            QueueHandle handle = queue_push(&model.queue, key, (uint32_t)i, 0);
            model.items[model.count++] = (Item){handle, key, model.next_sequence++};
        } else if (operation < 6 && key <= item->key) {
            queue_decrease_key(&model.queue, item->handle, key, 0);
            *item = (Item){item->handle, key, model.next_sequence++};
        } else if (operation == 6 && i % 8 == 0) {
            QueueEntry copy = model.queue.entries[item->handle];
            queue_remove_entry(&model.queue, item->handle);
            item->handle = queue_restore_entry(&model.queue, &copy);
        } else if (operation > 6) {
            pop_and_check(&model);
        }
        assert_int_equal(model.queue.count, model.count);
    }
    while (model.count > 0)
        pop_and_check(&model);
    queue_free(&model.queue);
}

TEST(test_queue_orders_keys_inside_window)
{
    run_random_operations(0.001, 0, 9000);
}

TEST(test_queue_pops_newest_of_equal_keys)
{
    run_random_operations(1, 0, 3);
}

TEST(test_queue_orders_keys_in_one_bucket)
{
    run_random_operations(1e-9, 0, 1000);
}

TEST(test_queue_orders_keys_below_window)
{
    run_random_operations(0.01, -500, 500);
}

TEST(test_queue_orders_keys_above_window)
{
    run_random_operations(0.1, 0, 400);
    run_random_operations(1e15, 0, 1000);
}
