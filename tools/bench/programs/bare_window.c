/* The least that an SDL program does to show a frame in a window like the game's. */
#include <SDL.h>

int main(void)
{
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(1280, 720, 0, &window, &renderer) != 0) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    SDL_Quit();
    return 0;
}
