/*
 * The window's text in the player's language. The source holds the English, which is also the key
 * in a catalogue, and is shown where that has no entry. Values go in by number, as in
 *
 *     tr_format("Saved {1} in {2}", name, folder).text
 *
 * so that no text is ever a format string. Only the main thread translates.
 */
#ifndef BASE_TRANSLATE_H
#define BASE_TRANSLATE_H

#include "base/catalogue.h"
#include "base/number.h"

enum {
    TR_TEXT_SIZE = 1600 /* room for a diagnostic's headline; more is cut between characters */
};

typedef struct tr_text {
    char text[TR_TEXT_SIZE];
} tr_text;

/* With NULL, as at the start, text stays English. Translations live as long as their catalogue. */
void tr_use(const catalogue *language);

/* Marks English in a table for the catalogues. Pass it through tr where it is shown. */
#define TR_MARK(english) english

const char *tr(const char *english);

/* For English with a second meaning, or from a file. Its key is "context|english". */
const char *tr_in(const char *context, const char *english);

/* A text, and then the texts that take the place of {1} to {9} in it. */
#define TR_PARTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define tr_format(...) tr_format_parts(TR_PARTS(__VA_ARGS__))
tr_text tr_format_parts(const char *const *parts);

/* The same with no look-up: for text that stays English, is translated already, or has no words. */
#define tr_fill(...) tr_fill_parts(TR_PARTS(__VA_ARGS__))
tr_text tr_fill_parts(const char *const *parts);

/* One of two texts, with the count in the place of {1}. */
tr_text tr_plural(int64_t count, const char *one, const char *many);

#endif
