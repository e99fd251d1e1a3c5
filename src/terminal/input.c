#include "terminal/input.h"

#include <string.h>

constexpr int ESCAPE_TIMEOUT_MS = 25;
constexpr int SEQUENCE_TIMEOUT_MS = 500;
constexpr int PASTE_TIMEOUT_MS = 1000;
constexpr int MAX_PARAMETER = 99'999;
constexpr int PARAMETER_PASTE_START = 200;
constexpr int PARAMETER_PASTE_END = 201;

static Key decode_mouse_report(int flags, int column, int row)
{
    enum { BUTTON_MASK = 3, BUTTON_LEFT = 0, BUTTON_RIGHT = 2, FLAG_MOTION = 32, FLAG_WHEEL = 64 };
    Key key = {.position = {column - 1, row - 1}};
    if (flags < 0 || flags >= FLAG_WHEEL)
        return key;
    if ((flags & BUTTON_MASK) == BUTTON_LEFT)
        key.code = flags & FLAG_MOTION ? CODE_DRAG : CODE_CLICK;
    else if ((flags & BUTTON_MASK) == BUTTON_RIGHT && !(flags & FLAG_MOTION))
        key.code = CODE_RIGHT_CLICK;
    return key;
}

/* Decodes a complete sequence: ESC, '[' or 'O', parameters between semicolons, and a final byte. */
static Key decode_sequence(InputDecoder *decoder)
{
    const unsigned char *bytes = decoder->sequence;
    int parameters[3] = {};
    for (int i = 2, count = 0; i < decoder->length - 1 && count < ARRAY_LENGTH(parameters); i++) {
        if (bytes[i] == ';')
            count++;
        else if (bytes[i] >= '0' && bytes[i] <= '9')
            parameters[count] = min_int(10 * parameters[count] + bytes[i] - '0', MAX_PARAMETER);
    }
    int final_byte = bytes[decoder->length - 1];
    if (bytes[2] == '<')
        return final_byte == 'M' ? decode_mouse_report(parameters[0], parameters[1], parameters[2])
                                 : (Key){};

    /* In the order of Direction. For a modifier, rxvt sends lower case, and others a parameter. */
    static const char ARROWS[] = "CBDAcbda";
    bool may_be_arrow = bytes[2] != '[' && (final_byte < 'a' || decoder->length == 3);
    const char *arrow = may_be_arrow ? strchr(ARROWS, final_byte) : nullptr;
    int number = final_byte == '~' ? parameters[0] : 0;
    Key key = {};
    if (arrow && parameters[1] > 1)
        key.code = CODE_SHIFT_RIGHT + (int)(arrow - ARROWS) % CARDINAL_DIRECTION_COUNT;
    else if (arrow)
        key.code = CODE_RIGHT + (int)(arrow - ARROWS);
    else if (final_byte == 'H' || number == 1 || number == 7)
        key.code = CODE_HOME;
    else if (final_byte == 'F' || number == 4 || number == 8)
        key.code = CODE_END;
    else if (final_byte == 'M')
        key.code = CODE_ENTER; /* on the keypad */
    else if (number == PARAMETER_PASTE_START || number == PARAMETER_PASTE_END)
        decoder->is_pasting = number == PARAMETER_PASTE_START;
    return key;
}

static Key continue_sequence(InputDecoder *decoder, unsigned char byte)
{
    unsigned char *bytes = decoder->sequence;
    if (decoder->length == ARRAY_LENGTH(decoder->sequence))
        decoder->length--; /* too long to be a key: keep only its final byte */
    bytes[decoder->length++] = byte;

    /* An X10 mouse report is ESC [ M and three bytes. The Linux console's F1 is ESC [ [ A. */
    bool is_x10_report = bytes[1] == '[' && bytes[2] == 'M';
    bool is_final_byte = byte >= '@' && (decoder->length != 3 || byte != '[');
    if (is_x10_report ? decoder->length < 6 : !is_final_byte)
        return (Key){};
    Key key = is_x10_report ? decode_mouse_report(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ')
                            : decode_sequence(decoder);
    *decoder = (InputDecoder){.is_pasting = decoder->is_pasting};
    key.is_pasted = decoder->is_pasting;
    return key;
}

static bool has_pending_escape(const InputDecoder *decoder)
{
    return decoder->length == 1 && !decoder->is_escape_emitted;
}

int input_decode_byte(InputDecoder *decoder, unsigned char byte, Key keys[static 2])
{
    if (decoder->length == 1 && (byte == '[' || byte == 'O')) {
        decoder->sequence[decoder->length++] = byte;
        return 0;
    }
    if (decoder->length > 1 && byte >= ' ') {
        keys[0] = continue_sequence(decoder, byte);
        return keys[0].code != CODE_NONE;
    }
    int count = 0;
    if (has_pending_escape(decoder))
        keys[count++] = (Key){CODE_ESCAPE, .is_pasted = decoder->is_pasting};
    *decoder = (InputDecoder){.length = byte == CODE_ESCAPE, .is_pasting = decoder->is_pasting};
    int code = byte == '\n' ? CODE_ENTER : byte;
    if (byte != CODE_ESCAPE)
        keys[count++] =
            (Key){byte == '\b' ? CODE_BACKSPACE : code, .is_pasted = decoder->is_pasting};
    return count;
}

int input_get_timeout_ms(const InputDecoder *decoder)
{
    if (decoder->is_pasting)
        return PASTE_TIMEOUT_MS;
    if (has_pending_escape(decoder))
        return ESCAPE_TIMEOUT_MS;
    return decoder->length > 0 ? SEQUENCE_TIMEOUT_MS : -1;
}

Key input_handle_timeout(InputDecoder *decoder)
{
    bool is_escape_key = has_pending_escape(decoder) && !decoder->is_pasting;
    *decoder = (InputDecoder){.length = is_escape_key, .is_escape_emitted = is_escape_key};
    return (Key){.code = is_escape_key ? CODE_ESCAPE : CODE_NONE};
}
