/* Files that pass a limit, each made to be found out as late as it can be. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/file.h"
#include "bench/meter.h"
#include "bench/process.h"
#include "content/level/level.h"
#include "content/replay/replay.h"

enum {
    ROUNDS = 3,
    MEMORY_CAP = 1024 * 1024 * 1024
};

/* A text written so many times. ' stands for a double quote, @ for the count so far. */
typedef struct piece {
    const char *text;
    int32_t times;
    const struct piece *inner; /* pieces to write at a $ */
} piece;

/* Pieces end in one with no text. */
#define PIECES(...) ((const piece[]){__VA_ARGS__, {0}})
#define ONCE(text)                                                                                 \
    {                                                                                              \
        text, 1, NULL                                                                              \
    }
#define MANY(times, text)                                                                          \
    {                                                                                              \
        text, times, NULL                                                                          \
    }

#define TILED "{'width':64,'height':64,'tilewidth':16,'tileheight':16,'tilesets':[],'layers':["
#define OBJECTS TILED "{'type':'objectgroup','name':'Solid','objects':["
#define LDTK "{'jsonVersion':'1.5.3','levels':["
#define ROOM "{'pxWid':16,'pxHei':16,'worldX':0,'worldY':0,"

typedef struct excess {
    const char *label;
    const char *cause; /* part of the message */
    const piece *file;
    const piece *part; /* what each of the files part-0 to part-(part_count - 1) holds */
    int32_t part_count;
    bool is_replay;
} excess;

static const excess excesses[] = {
    {"bytes in a file", "64 MiB", .file = PIECES(MANY(70000000, " "))},
    {"values in a file", "5000000 values",
     .file = PIECES(ONCE("{'a':["), MANY(8000000, "{'b':1},"))},
    {"keys in an object", "keys in one", .file = PIECES(ONCE("{"), MANY(4000000, "'@':0,"))},
    {"nesting", "deeper", .file = PIECES(MANY(9000000, "{'a':["))},
    {"rows", "rows", .file = PIECES(ONCE("{'tiles':["), MANY(4900000, "'.',"), ONCE("]}"))},
    {"cells", "16 million",
     .file = PIECES(ONCE("{'tiles':["), {"'$',", 7000, PIECES(MANY(9000, "#"))}, ONCE("]}"))},
    {"coins", "coins",
     .file = PIECES(ONCE("{'tiles':['P',"), {"'$o',", 4097, PIECES(MANY(4000, "#"))}, ONCE("]}"))},
    {"entities", "entities",
     .file = PIECES(ONCE("{'tiles':['P'],'entities':["), MANY(4900000, "{},"), ONCE("]}"))},
    {"points in a path", "points",
     .file = PIECES(ONCE("{'tiles':['P'],'entities':[{'type':'platform','x':0,'y':0,'path':["),
                    MANY(1600000, "[1,1],"), ONCE("]}]}"))},
    {"hours of replay", "24 hours", .is_replay = true,
     .file = PIECES(ONCE("{'inputs':["), MANY(2450000, "'2 right','3 left',"), ONCE("]}"))},
    {"Tiled layers", "16,384 layers",
     .file = PIECES(ONCE(TILED), MANY(1600000, "{'type':'group','name':'@'},"), ONCE("]}"))},
    {"Tiled objects", "100,000 objects",
     .file = PIECES(ONCE(OBJECTS), MANY(1600000, "{'x':@,'y':1},"), ONCE("]}]}"))},
    {"Tiled shapes", "limit on work",
     .file = PIECES(ONCE(OBJECTS), MANY(99000, "{'width':1024,'height':1024},"), ONCE("]}]}"))},
    {"Tiled properties", "limit on work",
     .file = PIECES(
         ONCE(OBJECTS),
         {"{'properties':[$]},", 90000, PIECES(MANY(15, "{'name':'is solid @','value':true},"))},
         ONCE("]}]}"))},
    {"elements in XML", "elements and attributes",
     .file = PIECES(ONCE("<map><objectgroup>"), MANY(2000000, "<object x='1' y='2'/>"),
                    ONCE("</objectgroup></map>"))},
    {"LDtk levels", "2048 levels", .file = PIECES(ONCE(LDTK), MANY(900000, ROOM "},"), ONCE("]}"))},
    {"values in LDtk's files", "values together",
     .file = PIECES(ONCE(LDTK), MANY(60, ROOM "'externalRelPath':'part-@'},"), ONCE("]}")),
     .part =
         PIECES(ONCE("{'layerInstances':[],'a':["), MANY(33000, "{'b':'c','d':'e'},"), ONCE("]}")),
     .part_count = 60},
};

static void append_pieces(text_buffer *text, const piece *pieces)
{
    for (const piece *next = pieces; next->text != NULL; next++) {
        for (int32_t count = 0; count < next->times; count++) {
            for (const char *c = next->text; *c != '\0'; c++) {
                if (*c == '@') {
                    text_append_format(text, "%d", (int)count);
                } else if (*c == '$') {
                    append_pieces(text, next->inner);
                } else {
                    text_append_bytes(text, *c == '\'' ? "\"" : c, 1);
                }
            }
        }
    }
}

static void write_pieces(const char *path, const piece *pieces)
{
    text_buffer text = {0};
    append_pieces(&text, pieces);
    require(!text.failed && file_write(path, text.data, text.length, NULL), "write the file");
    text_buffer_free(&text);
}

static const char path[] = "refusal.json";

static _Noreturn void load_under_cap(const excess *input)
{
    require(setrlimit(RLIMIT_AS, &(struct rlimit){MEMORY_CAP, MEMORY_CAP}) == 0, "cap the memory");
    diagnostics report = {0};
    const bool loaded = input->is_replay ? replay_load(&(replay){0}, path, &report)
                                         : level_load(&(level){0}, path, NULL, &report);
    const bool is_named =
        !loaded && strstr(diagnostics_worst(&report)->cause, input->cause) != NULL;
    if (!is_named) {
        diagnostics_print(&report, stderr);
    }
    exit(is_named ? 0 : 1);
}

static bool measure_excess(const excess *input)
{
    write_pieces(path, input->file);
    for (int32_t i = 0; i < input->part_count; i++) {
        char name[32];
        snprintf(name, sizeof name, "part-%d", (int)i);
        write_pieces(name, input->part);
    }
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        const pid_t child = process_fork();
        if (child == 0) {
            load_under_cap(input);
        }
        const process_result result = process_wait(child);
        require(result.status == 0, "have the file refused for its limit");
        best = fmin(best, result.cpu_seconds);
    }
    return print_at_most(input->label, best, "s", 1);
}

static bool measure_refusals(void)
{
    bool met = true;
    for (size_t i = 0; i < COUNT_OF(excesses); i++) {
        met &= measure_excess(&excesses[i]);
    }
    return met;
}

const bench_case refusal_case = {.name = "refusal",
                                 .subject = "refusing a file past each limit, within 1 GiB",
                                 .measure = measure_refusals};
