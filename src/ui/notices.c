#include "ui/notices.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/path.h"

enum {
    TOP_TEXT_SIZE = 400 /* more would hide the game */
};

/* Seconds. */
static const double reading_time_per_character = 0.05;
static const double top_time = 4;
static const double status_time[SEVERITY_COUNT] = {[SEVERITY_NOTE] = 2, [SEVERITY_WARNING] = 5};
static const double banner_time[SEVERITY_COUNT] = {
    [SEVERITY_NOTE] = 1, [SEVERITY_WARNING] = 8, [SEVERITY_ERROR] = INFINITY};

/* The index of the oldest at a place, or the count if there is none. */
static int find_oldest(const notices *queue, notice_place place)
{
    int index = 0;
    while (index < queue->count && queue->list[index].place != place) {
        index++;
    }
    return index;
}

static void remove_at(notices *queue, int index)
{
    queue->revision++;
    queue->count--;
    memmove(&queue->list[index], &queue->list[index + 1],
            (size_t)(queue->count - index) * sizeof(notice));
}

static void add(notices *queue, const notice *added)
{
    int room = added->place == NOTICE_TOP ? NOTICES_MAX_WAITING : 1;
    for (int i = 0; i < queue->count; i++) {
        if (queue->list[i].place == added->place && --room == 0) {
            remove_at(queue, i);
            break;
        }
    }
    queue->list[queue->count++] = *added;
    queue->revision++;
}

static bool is_waiting(const notices *queue, const char *text)
{
    for (int i = 0; i < queue->count; i++) {
        if (queue->list[i].place == NOTICE_TOP && strcmp(queue->list[i].message.text, text) == 0) {
            return true;
        }
    }
    return false;
}

static void post(notices *queue, notice_place place, severity kind, const char *shown,
                 const char *english)
{
    notice added = {.place = place, .severity = kind};
    text_copy(added.message.text, place == NOTICE_TOP ? TOP_TEXT_SIZE : TR_TEXT_SIZE, shown);
    added.seconds_left = (place == NOTICE_TOP ? top_time : status_time[kind]) +
                         (double)strlen(added.message.text) * reading_time_per_character;
    if (place == NOTICE_TOP) {
        if (is_waiting(queue, added.message.text)) {
            return;
        }
        fprintf(stderr, "coyote: %s\n", english);
    }
    add(queue, &added);
}

void notice_post(notices *queue, notice_place place, severity kind, const char *const *parts)
{
    post(queue, place, kind, tr_format_parts(parts).text, tr_fill_parts(parts).text);
}

/* A file's place and what is wrong there, which stay in English. */
static tr_text describe(notice_place place, const diagnostic *message)
{
    if (place != NOTICE_TOP) {
        return tr_fill("\n{1}", diagnostic_headline(message).text);
    }
    if (message->line == 0) {
        return tr_fill(" {1}: {2}", message->file, message->cause);
    }
    return tr_fill(" {1}:{2}:{3}: {4}", path_name(message->file),
                   number_of_integer(message->line).text, number_of_integer(message->column).text,
                   message->cause);
}

static void post_diagnostic(notices *queue, notice_place place, const char *const *outcome,
                            const diagnostic *message)
{
    const tr_text detail = describe(place, message);
    post(queue, place, SEVERITY_WARNING,
         tr_format("{1}.{2}", tr_format_parts(outcome).text, detail.text).text,
         tr_fill("{1}.{2}", tr_fill_parts(outcome).text, detail.text).text);
}

void notice_diagnostic(notices *queue, notice_place place, const char *outcome,
                       const diagnostic *message)
{
    post_diagnostic(queue, place, TR_PARTS(outcome), message);
}

void notice_report_parts(notices *queue, notice_place place, const char *const *outcome,
                         diagnostics *report)
{
    const diagnostic *worst = diagnostics_worst(report);
    if (worst != NULL) {
        post_diagnostic(queue, place, outcome, worst);
    }
    diagnostics_free(report);
}

void notice_report(notices *queue, notice_place place, const char *outcome, diagnostics *report)
{
    notice_report_parts(queue, place, TR_PARTS(outcome), report);
}

void notice_banner(notices *queue, const char *outcome, const diagnostics *report)
{
    notice added = {.place = NOTICE_BANNER, .severity = SEVERITY_NOTE};
    const diagnostic *worst = diagnostics_worst(report);
    if (worst != NULL) {
        added.severity = worst->severity;
        added.cause = *worst;
    }
    added.seconds_left = banner_time[added.severity];
    text_copy(added.message.text, sizeof added.message.text, outcome);
    add(queue, &added);
}

void notices_clear(notices *queue, notice_place place)
{
    while (find_oldest(queue, place) < queue->count) {
        remove_at(queue, find_oldest(queue, place));
    }
}

void notices_update(notices *queue, notice_place place, double seconds)
{
    const int index = find_oldest(queue, place);
    if (index == queue->count) {
        return;
    }
    queue->list[index].seconds_left -= seconds;
    if (queue->list[index].seconds_left <= 0) {
        remove_at(queue, index);
    }
}

const notice *notices_current(const notices *queue, notice_place place)
{
    const int index = find_oldest(queue, place);
    return index < queue->count ? &queue->list[index] : NULL;
}
