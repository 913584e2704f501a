/*
 * Shares real time out into fixed ticks. It is told how much time has passed and reads no clock,
 * so tests drive it at any frame rate.
 */
#ifndef GAME_SESSION_FRAME_CLOCK_H
#define GAME_SESSION_FRAME_CLOCK_H

/* Seconds. Of a longer frame the rest is dropped, so that a stall is not played out unseen. */
#define FRAME_MAX_SECONDS 0.1

typedef struct frame_clock {
    double alpha; /* the part of a tick that has passed since the last one, from 0 up to 1 */
} frame_clock;

/* The number of ticks to run. A speed of 1 is real time. */
int frame_clock_advance(frame_clock *clock, double seconds, double speed);

/* For a frame in which time stands still: shows the last tick whole, and goes on from there. */
void frame_clock_hold(frame_clock *clock);

#endif
