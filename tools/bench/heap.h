/* Watches the whole process's heap, libraries included, by standing in for glibc's allocator. */
#ifndef BENCH_HEAP_H
#define BENCH_HEAP_H

#include <stdint.h>

typedef struct heap_calls {
    int64_t all;
    int64_t by_sdl;
} heap_calls;

/* Calls of malloc, calloc and realloc so far. SDL's are told apart after heap_watch_sdl. */
heap_calls heap_count_calls(void);
void heap_watch_sdl(void);

double heap_kibibytes_in_use(void);
double heap_kibibytes_resident(void);

#endif
