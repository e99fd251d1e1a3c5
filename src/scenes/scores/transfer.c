#include "scenes/scores/transfer.h"

#include "scenes/scores/state.h"
#include "ui/view_transfer.h"

static void transfer_row(Codec *codec, BoardRow *row)
{
    codec_transfer_text(codec, row->name, sizeof row->name);
    codec_transfer_text(codec, row->tag, sizeof row->tag);
    codec_transfer_bool(codec, &row->is_guest);
    codec_transfer_bool(codec, &row->is_own_score);
    codec_transfer_bool(codec, &row->is_daily);
    codec_transfer_int(codec, &row->score, INT32_MIN, INT32_MAX);
    codec_transfer_uint32(codec, &row->seed);
    codec_transfer_uint32(codec, &row->day);
}

void scores_transfer_view(Codec *codec, void *state)
{
    ScoresScene *scene = state;
    Board *board = &scene->board;
    CODEC_TRANSFER(codec, board->mode, 0, GAME_MODE_COUNT - 1);
    CODEC_TRANSFER(codec, board->period, 0, PERIOD_COUNT - 1);
    codec_transfer_int(codec, &board->own_best, -1, INT32_MAX);
    codec_transfer_int(codec, &board->row_count, 0, BOARD_MAX_ROWS);
    for (int i = 0; i < board->row_count; i++)
        transfer_row(codec, &board->rows[i]);
    codec_transfer_int(codec, &scene->selected_index, -1, BOARD_MAX_ROWS - 1);
    view_transfer_error(codec, &scene->error);
}
