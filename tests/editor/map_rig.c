#include "editor/map_rig.h"

#include <string.h>

const char map_rig_text[] =
    "{\"width\": 8, \"height\": 4, \"tilewidth\": 10, \"tileheight\": 10, \"tilesets\": [],\n"
    "\"layers\": [{\"type\": \"objectgroup\", \"name\": \"Ground\", \"objects\": [\n"
    "{\"id\": 1, \"x\": 0, \"y\": 30, \"width\": 80, \"height\": 10}]},\n"
    "{\"type\": \"objectgroup\", \"name\": \"Shelves\", \"objects\": [\n"
    "{\"id\": 2, \"x\": 20, \"y\": 10, \"width\": 10, \"height\": 4}]},\n"
    "{\"type\": \"objectgroup\", \"name\": \"Things\", \"objects\": [\n" THING(
        3, "player", 0) "," THING(4, "urn %s", 3) "," THING(5, "bat", 5) "," THING(6, "bat",
                                                                                   6) "]}]}";

void map_rig_open(rig *r, const char *sidecar)
{
    if (sidecar != NULL) {
        rig_write(r, SIDECAR, sidecar);
    }
    rig_open(r, rig_write(r, "cave.tmj", map_rig_text));
    rig_tap(r, SDL_SCANCODE_F3);
}

const char *map_rig_sidecar(const rig *r)
{
    return scratch_read(rig_path(r, SIDECAR));
}

cy_cell map_rig_cell(const rig *r, int32_t column, int32_t row)
{
    return world_cell(session_level(r->session)->world, column, row);
}

void map_rig_choose(rig *r, const char *label)
{
    rig_draw(r);
    size_t i = r->drawn_count;
    while (i > 0 && strcmp(r->drawn[i - 1].text, label) != 0) {
        i--;
    }
    assert_true(i > 0);
    const SDL_Rect area = r->drawn[i - 1].area;
    const SDL_Point middle = {area.x + area.w / 2, area.y + area.h / 2};
    rig_drag(r, middle, middle);
}

void map_rig_undo(rig *r)
{
    editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_Z);
}
