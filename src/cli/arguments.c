#include "cli/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/names.h"
#include "base/os.h"
#include "cli/parser.h"
#include "cli/settings.h"
#include "cli/tuning_names.h"
#include "content/pack/pack.h"

#define FLAGS_OF_ONE_TUNING (FLAG_BIT(FLAG_OUTPUT) | FLAG_BIT(FLAG_MAP) | FLAG_BIT(FLAG_AGAINST))

static bool has_seen(const parser *p, flag_id id)
{
    return (p->seen & FLAG_BIT(id)) != 0;
}

/* FLAG_COUNT, with a message, if there is none of that name. */
static flag_id find_option(parser *p, const char *word, size_t length)
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)length, word);
    const char *names[FLAG_COUNT + 1] = {NULL};
    for (int32_t id = 0; id < FLAG_COUNT; id++) {
        const flag_info *option = &flag_table[id];
        if (strcmp(name, option->name) == 0 ||
            (option->short_name != NULL && strcmp(name, option->short_name) == 0)) {
            return (flag_id)id;
        }
        names[id] = option->name;
    }
    diagnostics_fail(&p->misuse, "coyote", "unknown option \"%s\"%s", name,
                     names_hint(names, name).text);
    return FLAG_COUNT;
}

/* Returns whether the next word, which may be NULL, was used as the option's value. */
static bool take_option(parser *p, const char *word, const char *next)
{
    const size_t length = strcspn(word, "=");
    const flag_id id = find_option(p, word, length);
    if (id == FLAG_COUNT) {
        return false;
    }
    p->seen |= FLAG_BIT(id);
    const flag_info *option = &flag_table[id];
    const bool attached = word[length] == '=';
    if (option->value == NULL) {
        if (attached) {
            diagnostics_fail(&p->misuse, "coyote", "%s takes no value", option->name);
        }
        return false;
    }
    const bool follows = !attached && next != NULL && strncmp(next, "--", 2) != 0;
    const char *value = follows ? next : word + length + attached;
    if (value[0] == '\0') {
        diagnostics_fail(&p->misuse, "coyote", "%s needs a value: %s", option->name, option->value);
    } else {
        parser_take_value(p, id, value);
    }
    return follows;
}

static void take_operand(parser *p, const char *word, bool may_name_command)
{
    if (p->command == NULL && may_name_command && strcmp(word, "help") == 0) {
        p->seen |= FLAG_BIT(FLAG_HELP);
        return;
    }
    if (p->command == NULL) {
        const int32_t index = may_name_command ? names_find(p->command_names, word) : -1;
        p->command_named = index >= 0;
        p->command = &subcommands[p->command_named ? index : 0];
        if (p->command_named) {
            return;
        }
    }
    p->given.files[p->given.file_count++] = word;
}

static void take_words(parser *p, int count, char *const *words)
{
    bool options_ended = false;
    for (int i = 1; i < count; i++) {
        const char *word = words[i];
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            take_operand(p, word, !options_ended);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (take_option(p, word, i + 1 < count ? words[i + 1] : NULL)) {
            i++;
        }
    }
    p->command = p->command != NULL ? p->command : &subcommands[0];
    p->given.trace = has_seen(p, FLAG_TRACE);
    p->given.overlay = has_seen(p, FLAG_OVERLAY);
    p->given.panel = has_seen(p, FLAG_PANEL);
    p->given.inspect = has_seen(p, FLAG_INSPECT);
    p->given.design = has_seen(p, FLAG_DESIGN);
    p->given.json = has_seen(p, FLAG_JSON);
    p->given.has_from = has_seen(p, FLAG_FROM);
    p->given.has_to = has_seen(p, FLAG_TO);
    p->given.has_find = has_seen(p, FLAG_FIND);
    p->given.has_units = has_seen(p, FLAG_UNITS);
    p->given.has_tile_size = has_seen(p, FLAG_TILE_SIZE);
    p->given.has_frame_rate = has_seen(p, FLAG_FRAME_RATE);
    for (const char **setting = p->settings; *setting != NULL; setting++) {
        settings_parse(&p->given.settings, *setting, p->given.units,
                       strchr(*setting, '=') != NULL ? &p->bad_values : &p->misuse);
    }
}

/* A first word that is no command is taken for a level, unless it looks like neither. */
static bool check_command_word(parser *p)
{
    if (p->command_named || p->given.file_count == 0) {
        return true;
    }
    const char *word = p->given.files[0];
    if (strpbrk(word, "./\\") != NULL || file_exists(word)) {
        return true;
    }
    return diagnostics_fail(&p->misuse, "coyote", "there is no command or file \"%s\"%s", word,
                            names_hint(p->command_names, word).text);
}

/* The first operand that is a pack, or NULL. */
static const char *first_pack(const arguments *given)
{
    for (int32_t i = 0; i < given->file_count; i++) {
        if (pack_is_at(given->files[i])) {
            return given->files[i];
        }
    }
    return NULL;
}

static void check_against_command(parser *p)
{
    const subcommand *command = p->command;
    const char *pack_path = first_pack(&p->given);
    if (p->given.file_count < command->least_files) {
        diagnostics_fail(&p->misuse, "coyote", "%s needs the name of a level file", command->name);
    } else if (p->given.file_count == 0 && (has_seen(p, FLAG_REPLAY) || has_seen(p, FLAG_ROOM))) {
        diagnostics_fail(&p->misuse, "coyote", "%s needs the name of a level file",
                         flag_table[has_seen(p, FLAG_REPLAY) ? FLAG_REPLAY : FLAG_ROOM].name);
    } else if (p->given.file_count > command->most_files) {
        diagnostics_fail(&p->misuse, "coyote", "unexpected argument \"%s\"",
                         p->given.files[command->most_files]);
    }
    for (int32_t id = 0; id < FLAG_COUNT; id++) {
        const flag_info *option = &flag_table[id];
        const char *name = option->short_name != NULL ? option->short_name : option->name;
        if ((p->seen & ~command->options & FLAG_BIT(id)) != 0) {
            diagnostics_fail(&p->misuse, "coyote", "%s does not take %s", command->name, name);
        } else if ((command->required & ~p->seen & FLAG_BIT(id)) != 0) {
            diagnostics_fail(&p->misuse, "coyote", "%s needs %s %s", command->name, name,
                             option->value);
        } else if (p->given.file_count > 1 &&
                   (p->seen & command->one_level_options & FLAG_BIT(id)) != 0) {
            diagnostics_fail(&p->misuse, "coyote", "%s is for one level, and %d were named", name,
                             (int)p->given.file_count);
        } else if (pack_path != NULL &&
                   (p->seen & command->one_level_options & FLAG_BIT(id)) != 0) {
            diagnostics_fail(&p->misuse, "coyote", "%s is for one level, and \"%s\" is a pack",
                             name, pack_path);
        } else if (p->given.has_find && (p->seen & FLAGS_OF_ONE_TUNING & FLAG_BIT(id)) != 0) {
            diagnostics_fail(&p->misuse, "coyote",
                             "--find tries many tunings, so it cannot be given with %s", name);
        }
    }
}

static exit_status dispatch(parser *p)
{
    if (has_seen(p, FLAG_HELP)) {
        help_print(p->command_named ? p->command : NULL);
        return STATUS_DONE;
    }
    if (has_seen(p, FLAG_VERSION)) {
        printf("coyote %s\n", COYOTE_VERSION);
        return STATUS_DONE;
    }
    if (p->misuse.totals[SEVERITY_ERROR] == 0 && check_command_word(p)) {
        check_against_command(p);
    }
    if (p->misuse.totals[SEVERITY_ERROR] > 0) {
        diagnostics_print(&p->misuse, stderr);
        fprintf(stderr, "Usage: coyote %s\nSee \"coyote --help\" for more.\n", p->command->usage);
        return STATUS_USAGE;
    }
    const char *pack_path = first_pack(&p->given);
    if (pack_path != NULL && !p->command->takes_packs) {
        diagnostics_fail(&p->bad_values, pack_path,
                         "this is a %s, and %s takes one level; name a level's file",
                         file_is_folder(pack_path) ? "folder or pack" : "pack", p->command->name);
    }
    p->tuning_source = tuning_name_resolve(p->given.tuning, &p->bad_values);
    p->against_source = tuning_name_resolve(p->given.against, &p->bad_values);
    p->given.tuning = p->tuning_source;
    p->given.against_source = p->against_source;
    settings_check_units(&p->given, p->command, &p->bad_values);
    if (report_finish(&p->bad_values) != STATUS_DONE) {
        return STATUS_FAILED;
    }
    if (p->command->run != NULL) {
        return p->command->run(&p->given);
    }
    inputs loaded;
    const exit_status status = inputs_load(&loaded, &p->given)
                                   ? p->command->run_on_inputs(&loaded, &p->given)
                                   : STATUS_FAILED;
    inputs_free(&loaded);
    return status;
}

exit_status arguments_run(int count, char *const *words)
{
    const char **files = calloc((size_t)count + 1, sizeof *files);
    const char **settings = calloc((size_t)count + 1, sizeof *settings);
    if (files == NULL || settings == NULL) {
        free(files);
        free(settings);
        fputs("coyote: error: out of memory\n", stderr);
        return STATUS_FAILED;
    }
    parser p = {.given = {.files = files, .units = units_standard(), .tick = -1},
                .settings = settings};
    for (int i = 0; i < SUBCOMMAND_COUNT; i++) {
        p.command_names[i] = subcommands[i].name;
    }
    take_words(&p, count, words);
    const exit_status status = dispatch(&p);
    /* Only for playing: a message box would block a script that runs a subcommand. */
    if (status != STATUS_DONE && !p.command_named) {
        os_show_unseen_messages();
    }
    diagnostics_free(&p.misuse);
    diagnostics_free(&p.bad_values);
    free(p.tuning_source);
    free(p.against_source);
    free(files);
    free(settings);
    return status;
}
