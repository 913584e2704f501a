/* Carries out the lab's commands, and gives the pointer and typed text to its widgets. */
#ifndef LAB_INPUT_H
#define LAB_INPUT_H

#include "lab/lab_state.h"

/* Returns whether the lab used the event. */
bool lab_input_event(lab *l, const SDL_Event *event);
void lab_input_command(lab *l, command_event command);

/* Follows a drag, and repeats the stick. */
void lab_input_update(lab *l, double seconds);

bool lab_has_pointer(const lab *l);

#endif
