#include "storage/board.h"

const char *const PERIOD_NAMES[PERIOD_COUNT] = {"daily", "today", "all time"};

Message board_format_player(const BoardRow *row)
{
    return message_format("%s%s%s%s", row->name, row->tag[0] ? " #" : "", row->tag,
                          row->is_guest ? " (guest)" : "");
}

Message board_format_date(const BoardRow *row)
{
    return message_format("%04u-%02u-%02u", row->day / 10000, row->day / 100 % 100, row->day % 100);
}
