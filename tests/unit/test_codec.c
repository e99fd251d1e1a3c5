#include "base/codec.h"
#include "map/transfer.h"
#include "support/testing.h"

typedef struct {
    int count;
    uint32_t seed;
    bool is_ready;
    double cost;
    char name[8];
} Sample;

static void transfer_sample(Codec *codec, Sample *sample)
{
    codec_transfer_int(codec, &sample->count, -1, 300);
    codec_transfer_uint32(codec, &sample->seed);
    codec_transfer_bool(codec, &sample->is_ready);
    codec_transfer_double(codec, &sample->cost, 0, 100);
    codec_transfer_text(codec, sample->name, sizeof sample->name);
}

TEST(test_codec_round_trips_and_rejects_every_truncation)
{
    uint8_t buffer[64];
    Codec writer = codec_create_writer(buffer, sizeof buffer);
    transfer_sample(&writer, &(Sample){300, UINT32_MAX, true, 0.1, "a\033b"});
    assert_true(codec_is_complete(&writer));
    Sample sample = {};
    for (size_t size = 0; size <= writer.offset; size++) {
        Codec reader = codec_create_reader(buffer, size);
        transfer_sample(&reader, &sample);
        assert_int_equal(codec_is_complete(&reader), size == writer.offset);
    }
    assert_true(sample.count == 300 && sample.seed == UINT32_MAX && sample.is_ready);
    assert_true(sample.cost == 0.1);
    assert_string_equal(sample.name, "a?b");
}

TEST(test_codec_rejects_values_out_of_range)
{
    int count = 7;
    Codec reader = codec_create_reader("\x7f", 1);
    codec_transfer_int(&reader, &count, 1, 10);
    assert_true(reader.has_failed && count == 1);

    uint8_t buffer[64];
    Codec writer = codec_create_writer(buffer, sizeof buffer);
    transfer_sample(&writer, &(Sample){.cost = NAN});
    assert_false(codec_is_complete(&writer));
    writer = codec_create_writer(buffer, 2);
    transfer_sample(&writer, &(Sample){});
    assert_false(codec_is_complete(&writer));
}

static bool can_transfer_world(World *world)
{
    uint8_t buffer[256];
    Codec writer = codec_create_writer(buffer, sizeof buffer);
    world_transfer(&writer, world);
    World copy;
    Codec reader = codec_create_reader(buffer, writer.offset);
    world_transfer(&reader, &copy);
    world_free(&copy);
    return codec_is_complete(&writer) && codec_is_complete(&reader);
}

TEST(test_world_transfer_has_numeric_cost_limits_of_map_files)
{
    static const char *const GRIDS[] = {"1e-9 5e-4\n", "0.002 1000\n", "20000 1e9\n"};
    for (int i = 0; i < ARRAY_LENGTH(GRIDS); i++) {
        World world;
        assert_true(testing_read_world(&world, GRIDS[i], strlen(GRIDS[i]), "costs", &(Error){}));
        assert_true(can_transfer_world(&world));
        world.map.numeric_costs[TERRAIN_COUNT] /= 1e4;
        assert_false(can_transfer_world(&world));
        world_free(&world);
    }
}
