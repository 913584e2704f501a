/* Preloaded into an SDL program, this ends it as soon as it has shown its first frame. */
#include <SDL.h>
#include <dlfcn.h>
#include <unistd.h>

void SDL_RenderPresent(SDL_Renderer *renderer)
{
    void (*present)(SDL_Renderer *) = NULL;
    *(void **)&present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    present(renderer);
    _exit(0);
}
