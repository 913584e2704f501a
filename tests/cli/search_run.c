#include "cli/search_run.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/image.h"
#include "base/json.h"
#include "support/check.h"

const char *vast_level(void)
{
    enum {
        WIDTH = 4000
    };
    char floor[WIDTH + 1] = {0};
    for (int i = 0; i < WIDTH; i++) {
        floor[i] = i % 7 < 4 ? '#' : '.';
    }
    const char *sky = "\"\", \"\", \"\", \"\", \"\", \"\", \"\", \"\", \"\", \"\"";
    return scratch_write("vast.json", scratch_format("{\"tiles\": [\"G\", %s, %s, \".P\", \"%s\"]}",
                                                     sky, sky, floor));
}

void wait_for_progress(running_program running)
{
    for (int i = 0; i < 6000 && strchr(scratch_read(running.err_path), '\n') == NULL; i++) {
        nanosleep(&(struct timespec){0, 20000000}, NULL);
    }
}

program_result run_until_interrupted(const char *const *words)
{
    const running_program running = program_start(words, NULL);
    wait_for_progress(running);
    kill(running.pid, SIGINT);
    return program_wait(running);
}

const char *field(const char *json, const char *path)
{
    cJSON *root = cJSON_ParseWithLength(json, strcspn(json, "\n"));
    const cJSON *item = root;
    const char *step = path;
    while (*step != '\0' && *step != '#') {
        const int length = (int)strcspn(step, ".");
        item = cJSON_IsArray(item)
                   ? cJSON_GetArrayItem(item, (int)strtol(step, NULL, 10))
                   : cJSON_GetObjectItemCaseSensitive(item, scratch_format("%.*s", length, step));
        step += length + (step[length] == '.');
    }
    if (item == NULL) {
        fail_msg("no %s in %s", path, json);
    }
    char *printed = cJSON_PrintUnformatted(item);
    const char *text = *step == '#' ? scratch_format("%d", cJSON_GetArraySize(item))
                                    : scratch_format("%s", printed);
    cJSON_free(printed);
    cJSON_Delete(root);
    return text;
}

double number_field(const char *json, const char *path)
{
    char *end = NULL;
    const double number = strtod(field(json, path), &end);
    assert_string_equal(end, "");
    return number;
}

const char *next_line(const char *text)
{
    const char *end = strchr(text, '\n');
    assert_non_null(end);
    return end + 1;
}

int pixels_of_colour(const char *name, SDL_Color colour)
{
    SDL_Surface *picture = image_load_png(scratch_path(name), 0, 0);
    assert_non_null(picture);
    const Uint32 wanted = SDL_MapRGB(picture->format, colour.r, colour.g, colour.b);
    int count = 0;
    for (int y = 0; y < picture->h; y++) {
        for (int x = 0; x < picture->w; x++) {
            count += image_row(picture, y)[x] == wanted;
        }
    }
    SDL_FreeSurface(picture);
    return count;
}
