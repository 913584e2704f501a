/* All the lessons in a folder, and which of them the player has done. */
#ifndef LESSONS_COURSE_H
#define LESSONS_COURSE_H

#include "lessons/lesson.h"
#include "ui/notices.h"

#define COURSE_DONE_FILE "lessons.json"

enum {
    COURSE_DONE_FORMAT = 1
};

typedef struct course {
    lesson *lessons; /* in order of their files' names */
    int32_t count;
    size_t capacity;
    path_list done;          /* their ids */
    const char *user_folder; /* borrowed; with NULL nothing is kept */
    notices *notices;        /* borrowed */
} course;

/* The folder is NULL for the game's own. A bad file is left out, with a notice. */
void course_open(course *c, const char *folder, const char *user_folder, notices *queue);
void course_close(course *c);

bool course_is_done(const course *c, int32_t index);

/* Also saves that. A file that cannot be read is never written over. */
void course_mark_done(course *c, int32_t index);

#endif
