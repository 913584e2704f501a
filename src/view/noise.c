#include "view/noise.h"

uint32_t noise_bits(int32_t a, int32_t b)
{
    uint32_t bits = (uint32_t)a * 0x9E3779B1U + (uint32_t)b * 0x7FEB352DU + 0x632BE5ABU;
    bits = (bits ^ bits >> 15) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return bits ^ bits >> 16;
}

double noise_fraction(int32_t a, int32_t b)
{
    return noise_bits(a, b) / (UINT32_MAX + 1.0);
}

double noise_next(noise_sequence *sequence, double low, double high)
{
    sequence->count = (sequence->count + 1) % INT16_MAX;
    return low + (high - low) * noise_fraction(sequence->count, 0);
}
