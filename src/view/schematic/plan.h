/* The old name, until tests/cli/solve_test.c includes route_map.h. */
#ifndef VIEW_SCHEMATIC_PLAN_H
#define VIEW_SCHEMATIC_PLAN_H

#include "view/schematic/route_map.h"

#define PLAN_REACHED ROUTE_MAP_REACHED

#endif
