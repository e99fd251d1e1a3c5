/* Reads an answer in any form that programs print. See docs/formats.md. */
#ifndef BAYOU_FORMATS_ANSWER_FILE_H
#define BAYOU_FORMATS_ANSWER_FILE_H

#include "formats/answer.h"

/* `grid` sets the size limits. Call answer_free() whether or not this succeeds. */
bool answer_file_read(Answer *answer, Reader *reader, const Grid *grid);

#endif
