/*
 * Decodes a terminal's bytes into keys. Terminals agree on these sequences far better than their
 * terminfo entries do, so they are parsed directly: that works under any TERM, and the mouse works
 * beyond column 223.
 */
#ifndef BAYOU_TERMINAL_INPUT_H
#define BAYOU_TERMINAL_INPUT_H

#include "ui/keymap.h"

/* A zeroed InputDecoder is ready. */
typedef struct {
    unsigned char sequence[32]; /* an incomplete escape sequence */
    int length;
    bool is_escape_emitted; /* a lone ESC timed out, but the rest of a sequence may still follow */
    bool is_pasting;
} InputDecoder;

/* Returns the number of keys that `byte` completes. */
int input_decode_byte(InputDecoder *decoder, unsigned char byte, Key keys[static 2]);

/* Returns how long to wait for a byte before input_handle_timeout(), or -1 for no limit. */
int input_get_timeout_ms(const InputDecoder *decoder);

/* A lone ESC becomes the Esc key. Any other incomplete sequence is dropped, and a paste ends. */
Key input_handle_timeout(InputDecoder *decoder);

#endif
