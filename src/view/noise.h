/* Repeatable pseudo-random numbers, so that a level or a replay always looks the same. */
#ifndef VIEW_NOISE_H
#define VIEW_NOISE_H

#include <stdint.h>

/* A hash of two numbers, such as a cell's column and row. */
uint32_t noise_bits(int32_t a, int32_t b);

/* The same hash as a number from 0 up to, but not including, 1. */
double noise_fraction(int32_t a, int32_t b);

/* Starts zeroed. */
typedef struct noise_sequence {
    int32_t count; /* of the numbers taken so far */
} noise_sequence;

double noise_next(noise_sequence *sequence, double low, double high);

#endif
