/* A canvas in memory with a scene on it, drawn by the software renderer from the real art. */
#ifndef VIEW_SCREEN_H
#define VIEW_SCREEN_H

#include "view/scene.h"

#define SCREEN_AREA ((SDL_Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT})

/* A cmocka group's setup and teardown. */
int screen_open(void **unused);
int screen_close(void **unused);

SDL_Renderer *screen_renderer(void);
scene *screen_scene(void);

/* Unlike viewport_pixel, which rounds to the nearest corner of a pixel. */
SDL_Point pixel_containing(const viewport *view, vec2 at);

/* The colour, as 0xRRGGBB, at which a view shows a position in the level. */
Uint32 screen_colour(const viewport *view, vec2 at);

int screen_count(SDL_Color colour);
uint64_t screen_hash(SDL_Rect area);

/* Keeps the picture for screen_changes. The second first fills it with a colour that no art has. */
void screen_remember(void);
void screen_clear_and_remember(void);

typedef struct changes {
    SDL_Rect bounds;
    int count; /* pixels */
} changes;

changes screen_changes(void);

void assert_rect(SDL_Rect actual, SDL_Rect expected);

#endif
