/* The game's sounds, loaded from WAV files of any rate and format. docs/sound.md lists them. */
#ifndef VIEW_SOUND_SOUND_BANK_H
#define VIEW_SOUND_SOUND_BANK_H

#include <stdbool.h>

typedef enum sound {
    SOUND_STEP,
    SOUND_STEP_HARD,
    SOUND_SCRAPE,
    SOUND_JUMP,
    SOUND_AIR_JUMP,
    SOUND_LAND,
    SOUND_BUMP,
    SOUND_GRAB,
    SOUND_DASH,
    SOUND_SPRING,
    SOUND_BUMPER,
    SOUND_CRUMBLE,
    SOUND_COIN,
    SOUND_CHECKPOINT,
    SOUND_DEATH,
    SOUND_RESPAWN,
    SOUND_GOAL,
    SOUND_STOMP,
    SOUND_BREAK,
    SOUND_SWITCH,
    SOUND_DOOR,
    SOUND_KEY,
    SOUND_REFILL,
    SOUND_PICKUP,
    SOUND_ROOM,
    SOUND_MENU_MOVE,
    SOUND_MENU_CHOOSE,
    SOUND_MENU_BACK,
    SOUND_COUNT
} sound;

typedef struct sound_request {
    sound sound;
    float gain;
    float semitones; /* above the file's own pitch */
} sound_request;

/* One channel, from -1 to 1. */
typedef struct sound_clip {
    float *samples;
    int count;
    int rate; /* samples a second */
} sound_clip;

typedef struct sound_bank {
    sound_clip clips[SOUND_COUNT];
} sound_bank;

/*
 * A file that cannot be read leaves its clip empty and the others in use. The result is then false,
 * with the first such file and the cause in SDL_GetError. Free the bank either way.
 */
bool sound_bank_load(sound_bank *bank, const char *folder);
void sound_bank_free(sound_bank *bank);

#endif
