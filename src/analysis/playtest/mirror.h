/*
 * The step treats left and right alike, but a search must try one of them first. So that a level
 * and its mirror image get the same answers, only the one that leads to the right is ever tested.
 */
#ifndef ANALYSIS_PLAYTEST_MIRROR_H
#define ANALYSIS_PLAYTEST_MIRROR_H

#include "analysis/playtest/result.h"

/* A copy or its image, without the triggers, which only slow the step. NULL without memory. */
cy_world *world_copy_for_play(const cy_world *world, bool mirrors);

/* True for just one of a level and its image, unless they are the same. */
bool world_leads_left(const cy_world *world, const cy_world *image);

box box_mirrored(box area, const cy_world *world);

/* Turns the result for a level's image into the level's. */
void result_mirror(playtest_result *result, const cy_world *world);

#endif
