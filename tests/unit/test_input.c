/* The decoding of a terminal's bytes into keys. */
#include "support/testing.h"
#include "terminal/input.h"

typedef struct {
    Key keys[16];
    int count;
} KeyList;

static KeyList decode_bytes(InputDecoder *decoder, const char *bytes)
{
    KeyList list = {};
    for (; *bytes; bytes++) {
        assert_in_range(list.count, 0, ARRAY_LENGTH(list.keys) - 2);
        list.count += input_decode_byte(decoder, (unsigned char)*bytes, &list.keys[list.count]);
    }
    return list;
}

static Key decode_single_key(InputDecoder *decoder, const char *bytes)
{
    KeyList list = decode_bytes(decoder, bytes);
    assert_int_equal(list.count, 1);
    return list.keys[0];
}

TEST(test_input_decodes_keys_of_each_terminal)
{
    static const struct {
        const char *bytes;
        int code;
    } CASES[] = {
        {"a", 'a'},
        {"\n", CODE_ENTER},
        {"\033OM", CODE_ENTER},
        {"\b", CODE_BACKSPACE},
        {"\033[A", CODE_UP},
        {"\033OD", CODE_LEFT},
        {"\033[1;2C", CODE_SHIFT_RIGHT},
        {"\033[a", CODE_SHIFT_UP},
        {"\033[1;5B", CODE_SHIFT_DOWN},
        {"\033[1~", CODE_HOME},
        {"\033OF", CODE_END},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Key key = decode_single_key(&(InputDecoder){}, CASES[i].bytes);
        assert_int_equal(key.code, CASES[i].code);
        assert_false(key.is_pasted);
    }
}

TEST(test_input_decodes_mouse_beyond_column_223)
{
    InputDecoder decoder = {};
    Key key = decode_single_key(&decoder, "\033[<2;300;50M\033[<2;300;50m");
    assert_int_equal(key.code, CODE_RIGHT_CLICK);
    assert_point(key.position, 299, 49);
    assert_int_equal(decode_single_key(&decoder, "\033[<32;3;4M").code, CODE_DRAG);
    assert_point(decode_single_key(&decoder, "\033[M qq\033[M#qq").position, 80, 80);
}

TEST(test_input_ignores_unknown_sequences)
{
    const char *bytes =
        "\033[15~\033OP\033[[A\033[<64;1;1M\033[?1;2;3;4;5;6;7;8;9;10;11;12;13;14;15c";
    assert_int_equal(decode_bytes(&(InputDecoder){}, bytes).count, 0);
}

TEST(test_input_emits_escape_at_timeout_and_still_decodes_late_arrow)
{
    InputDecoder decoder = {};
    assert_int_equal(decode_bytes(&decoder, "\033").count, 0);
    assert_in_range(input_get_timeout_ms(&decoder), 1, 50);
    assert_int_equal(input_handle_timeout(&decoder).code, CODE_ESCAPE);
    assert_int_equal(decode_single_key(&decoder, "[B").code, CODE_DOWN);
    assert_int_equal(input_get_timeout_ms(&decoder), -1);

    KeyList list = decode_bytes(&decoder, "\033q");
    assert_int_equal(list.count, 2);
    assert_int_equal(list.keys[0].code, CODE_ESCAPE);
    assert_int_equal(list.keys[1].code, 'q');
}

TEST(test_input_marks_only_keys_inside_bracketed_paste)
{
    const int expected_codes[] = {'a', 't', CODE_ENTER, CODE_UP, CODE_ESCAPE, 'y', 'b'};
    InputDecoder decoder = {};
    KeyList list = decode_bytes(&decoder, "a\033[200~t\n\033[A\033y\033[201~b");
    assert_int_equal(list.count, ARRAY_LENGTH(expected_codes));
    for (int i = 0; i < list.count; i++) {
        assert_int_equal(list.keys[i].code, expected_codes[i]);
        assert_int_equal(list.keys[i].is_pasted, i > 0 && i < list.count - 1);
    }
    assert_int_equal(input_get_timeout_ms(&decoder), -1);
}

/* The pasted text's last bytes must not combine with the end marker. */
TEST(test_input_ends_paste_after_incomplete_sequence)
{
    static const char *const ENDINGS[] = {"\033", "\033[", "\033[1;", "\033O", "\033[M"};
    for (int i = 0; i < ARRAY_LENGTH(ENDINGS); i++) {
        InputDecoder decoder = {};
        decode_bytes(&decoder, "\033[200~");
        decode_bytes(&decoder, ENDINGS[i]);
        decode_bytes(&decoder, "\033[201~");
        assert_false(decode_single_key(&decoder, "q").is_pasted);
    }
}

TEST(test_input_ends_unterminated_paste_at_timeout)
{
    InputDecoder decoder = {};
    assert_true(decode_single_key(&decoder, "\033[200~q\033").is_pasted);
    assert_true(input_get_timeout_ms(&decoder) > 0);
    assert_int_equal(input_handle_timeout(&decoder).code, CODE_NONE);
    assert_false(decode_single_key(&decoder, "q").is_pasted);
}
