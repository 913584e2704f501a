/* Checks on all the text of one frame. Each draws the frame, and fails the test with the text. */
#ifndef GAME_TEXT_FIT_H
#define GAME_TEXT_FIT_H

#include "game/rig.h"

/*
 * No text is cut short by an ellipsis, leaves the window, runs out of the panel or button on which
 * it starts, or lies on other text. A clip may hide its top or bottom, as in a list that scrolls.
 */
void rig_assert_text_fits(rig *r);

/*
 * No line without a Chinese character has an English word of three letters or more, apart from the
 * names of keys, words with "." or "_" or "/" inside, and these, which have spaces between them.
 */
void rig_assert_translated(rig *r, const char *allowed_words);

#endif
