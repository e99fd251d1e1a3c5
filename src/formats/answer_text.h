/*
 * Reads an answer that is free text: numbers in pairs or directions, with any punctuation. Unknown
 * words are allowed only before the path, because a stray number would shift every later pair.
 */
#ifndef BAYOU_FORMATS_ANSWER_TEXT_H
#define BAYOU_FORMATS_ANSWER_TEXT_H

#include "formats/answer.h"

/* Appends to `answer`, and reports a failure through the reader. */
bool answer_text_read(Answer *answer, Reader *reader);

#endif
