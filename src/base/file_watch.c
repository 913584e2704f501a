#include "base/file_watch.h"

#include "base/file.h"

static const double poll_seconds = 0.03;
static const double longest_wait = 0.1;

/* A sum, so that a file can be added without checking the others again. */
static uint64_t stamp_from(const path_list *files, int32_t first)
{
    uint64_t sum = 0;
    for (int32_t i = first; i < files->count; i++) {
        sum += file_stamp(files->paths[i]);
    }
    return sum;
}

void file_watch_add(file_watch *watch, const path_list *files)
{
    const int32_t known = watch->files.count;
    for (int32_t i = 0; i < files->count; i++) {
        path_list_add(&watch->files, files->paths[i]);
    }
    watch->stamp += stamp_from(&watch->files, known);
}

void file_watch_clear(file_watch *watch)
{
    path_list_free(&watch->files);
    *watch = (file_watch){0};
}

void file_watch_catch_up(file_watch *watch)
{
    watch->stamp = stamp_from(&watch->files, 0);
    watch->unsettled = 0;
}

bool file_watch_poll(file_watch *watch, double seconds)
{
    watch->unpolled += seconds;
    if (watch->unpolled < poll_seconds) {
        return false;
    }
    const uint64_t stamp = stamp_from(&watch->files, 0);
    const bool changed = stamp != watch->stamp;
    if (changed || watch->unsettled > 0) {
        watch->unsettled += watch->unpolled;
    }
    const bool is_new_change = watch->unsettled == watch->unpolled;
    watch->stamp = stamp;
    watch->unpolled = 0;

    /* An editor that empties the file first gets one more poll in which to fill it. */
    if (watch->unsettled == 0 || is_new_change || (changed && watch->unsettled < longest_wait)) {
        return false;
    }
    watch->unsettled = 0;
    return true;
}
