/* coyote new: a starter level that explains itself. */
#include <string.h>

#include "base/file.h"
#include "cli/subcommands.h"

static const char starter[] =
    "// A Coyote level. Play it with \"coyote FILE\" and leave the game running: each save shows\n"
    "// at once. \"coyote check FILE\" looks for slips, and \"coyote solve FILE\" for a route.\n"
    "{\n"
    "  \"format\": 1,\n"
    "  \"name\": \"My level\",\n"
    "  \"theme\": \"desert\", // or \"cave\", \"snow\" or \"jungle\"\n"
    "\n"
    "  // One character is one tile. Short rows are padded with empty cells.\n"
    "  //   .  empty     P  spawn         ^ v < >  spikes        H  ladder\n"
    "  //   #  solid     G  goal          *        thorns        S  spring\n"
    "  //   =  ledge     C  checkpoint    / L      steep slopes  ~  ice\n"
    "  //                o  coin          12 34    gentle ones   %  crumbling block\n"
    "  //                                                       B  breakable block\n"
    "  \"tiles\": [\n"
    "  // 0         10        20        30\n"
    "    \"........................................\", // 0\n"
    "    \"........................................\",\n"
    "    \"..............o.........................\",\n"
    "    \".............===...........o............\",\n"
    "    \"........................................\",\n"
    "    \"...................C.................G..\", // 5\n"
    "    \".P....../####...######..........########\",\n"
    "    \"#############...######..........########\",\n"
    "    \"#############^^^######^^^^^^^^^^########\",\n"
    "    \"########################################\",\n"
    "  ],\n"
    "\n"
    "  // x and y give the top-left corner, in tiles from the top left of the level.\n"
    "  // The types are sign, platform, wind, bumper, trigger, walker, flyer, saw, key, switch,\n"
    "  // door, refill, pickup and room.\n"
    "  \"entities\": [\n"
    "    {\"type\": \"sign\", \"x\": 4, \"y\": 6, \"text\": \"Hold {jump} to go higher\"},\n"
    "    {\"type\": \"platform\", \"x\": 22, \"y\": 6, \"width\": 3, \"path\": [[29, 6]], "
    "\"speed\": 4},\n"
    "  ],\n"
    "\n"
    "  // Values that hold in this level whatever the player's tuning. F1 in the game lists them.\n"
    "  \"tuning\": {\n"
    "    // \"dash.count\": 0,\n"
    "  },\n"
    "}\n";

exit_status run_new(const arguments *given)
{
    const char *path = given->files[0];
    diagnostics report = {0};
    if (file_write_new(path, starter, strlen(starter), &report)) {
        printf("Wrote %s. Play it with: coyote %s\n", path, path);
    }
    return report_finish(&report);
}
