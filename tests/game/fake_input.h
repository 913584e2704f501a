/* Events as SDL would send them, and virtual gamepads that SDL treats as real ones. */
#ifndef GAME_FAKE_INPUT_H
#define GAME_FAKE_INPUT_H

#include <SDL.h>
#include <stdbool.h>

SDL_Event key_event(SDL_Scancode key, bool down);
SDL_Event focus_event(bool gained);

/* A cmocka group's setup and teardown, for tests with pads. */
int pads_setup(void **state);
int pads_teardown(void **state);

/* What these do arrives through SDL_PollEvent. */
SDL_Joystick *pad_plug(void);
void pad_unplug(SDL_Joystick *pad);
void pad_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down);
void pad_axis(SDL_Joystick *pad, SDL_GameControllerAxis axis, int percent);

/* A pad that counts the times its motors are started. Skips the test before SDL 2.24. */
SDL_Joystick *pad_plug_with_motors(int *rumbles);

#endif
