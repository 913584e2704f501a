#include "bench/heap.h"

#include <SDL.h>
#include <malloc.h>
#include <stdio.h>
#include <unistd.h>

#include "bench/bench.h"

void *glibc_malloc(size_t size) __asm__("__libc_malloc");
void *glibc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *glibc_realloc(void *memory, size_t size) __asm__("__libc_realloc");

static heap_calls calls;

void *malloc(size_t size)
{
    calls.all++;
    return glibc_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
    calls.all++;
    return glibc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    calls.all++;
    return glibc_realloc(ptr, size);
}

static void *malloc_for_sdl(size_t size)
{
    calls.by_sdl++;
    return malloc(size);
}

static void *calloc_for_sdl(size_t count, size_t size)
{
    calls.by_sdl++;
    return calloc(count, size);
}

static void *realloc_for_sdl(void *memory, size_t size)
{
    calls.by_sdl++;
    return realloc(memory, size);
}

void heap_watch_sdl(void)
{
    require(SDL_SetMemoryFunctions(malloc_for_sdl, calloc_for_sdl, realloc_for_sdl, free) == 0,
            "watch SDL's allocations");
}

heap_calls heap_count_calls(void)
{
    return calls;
}

double heap_kibibytes_in_use(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1024;
}

double heap_kibibytes_resident(void)
{
    char line[256];
    FILE *file = fopen("/proc/self/statm", "r");
    require(file != NULL && fgets(line, sizeof line, file) != NULL, "read the memory in use");
    fclose(file);
    const char *pages = strchr(line, ' ');
    require(pages != NULL, "read the memory in use");
    return strtod(pages, NULL) * (double)sysconf(_SC_PAGESIZE) / 1024;
}
