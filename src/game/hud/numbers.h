/* Times and counts as the HUD and the menus write them. */
#ifndef GAME_HUD_NUMBERS_H
#define GAME_HUD_NUMBERS_H

#include <stdint.h>

typedef struct short_text {
    char text[32];
} short_text;

/* Such as "1:05.25". */
short_text format_time(uint32_t ticks);

/* Signed, such as "+1.25", "-0.08" or "+1:05.25". A tick either way never reads as nought. */
short_text format_gap(int32_t ticks);

/* Such as "2.4", rounded up so that it never reads 0 with time left. */
short_text format_countdown(uint32_t ticks);

/* Such as "3/5". */
short_text format_fraction(int32_t part, int32_t whole);
short_text format_count(int32_t count);

#endif
