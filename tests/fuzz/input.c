/* Bytes from a terminal, with timeouts between them. */
#include <stdlib.h>

#include "fuzz/fuzz_target.h"
#include "terminal/input.h"

static void require_condition(bool condition)
{
    if (!condition)
        abort();
}

static int decode_text(InputDecoder *decoder, const char *text, Key keys[static 2])
{
    int count = 0;
    for (; *text; text++)
        count = input_decode_byte(decoder, (unsigned char)*text, keys);
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    InputDecoder decoder = {};
    Key keys[2];
    for (size_t i = 0; i < size; i++) {
        bool was_pasting = decoder.is_pasting;
        int count = input_decode_byte(&decoder, bytes[i], keys);
        require_condition(count >= 0 && count <= ARRAY_LENGTH(keys));
        for (int j = 0; j < count; j++)
            require_condition(keys[j].code >= 0 && keys[j].code <= CODE_DRAG &&
                              keys[j].is_pasted == was_pasting);
        if (bytes[i] % 16 == 11 && i % 2)
            input_handle_timeout(&decoder);
    }

    /* In any state, the end of a paste makes the next key an ordinary one. */
    require_condition(decode_text(&decoder, "\033[201~q", keys) == 1);
    require_condition(keys[0].code == 'q' && !keys[0].is_pasted &&
                      input_get_timeout_ms(&decoder) == -1);
    return 0;
}
