/* man_page TEMPLATE OUTPUT: fills in the man page from the tables that --help prints. */
#include <stdio.h>
#include <string.h>

#include "cli/subcommands.h"

/* Without these escapes roff would print hyphens, or take the text for a request. */
static void put_text(FILE *page, const char *before, const char *text)
{
    fprintf(page, "%s\\&", before);
    for (; *text != '\0'; text++) {
        if (*text == '-' || *text == '\\') {
            fputc('\\', page);
        }
        fputc(*text, page);
    }
}

static void put_title(FILE *page)
{
    fputs(".TH COYOTE 6 \"\" \"Coyote " COYOTE_VERSION "\" Games", page);
}

static void put_commands(FILE *page)
{
    for (int32_t i = 0; i < SUBCOMMAND_COUNT; i++) {
        const subcommand *command = &subcommands[i];
        put_text(page, i == 0 ? ".TP\n\\fBcoyote " : "\n.TP\n\\fBcoyote ", command->usage);
        put_text(page, "\\fR\n", command->summary);
        const char *before = "\n.br\nOptions: ";
        for (int32_t id = 0; id < FLAG_COUNT; id++) {
            if ((command->options & FLAG_BIT(id)) != 0) {
                put_text(page, before, flag_table[id].name);
                before = ", ";
            }
        }
    }
}

static void put_options(FILE *page)
{
    for (int32_t id = 0; id < FLAG_COUNT; id++) {
        const flag_info *flag = &flag_table[id];
        fputs(id == 0 ? ".TP\n" : "\n.TP\n", page);
        if (flag->short_name != NULL) {
            put_text(page, "\\fB", flag->short_name);
            fputs("\\fR, ", page);
        }
        put_text(page, "\\fB", flag->name);
        if (flag->value != NULL) {
            put_text(page, " \\fI", flag->value);
        }
        put_text(page, "\\fR\n", flag->help);
    }
}

static void put_presets(FILE *page)
{
    for (int32_t i = 0; tuning_preset_name(i) != NULL; i++) {
        put_text(page, i == 0 ? ".TP\n\\fB" : "\n.TP\n\\fB", tuning_preset_name(i));
        put_text(page, "\\fR\n", tuning_preset_help(i));
    }
}

static void put_outcomes(FILE *page)
{
    for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
        const outcome_info *info = outcome_describe(which);
        put_text(page, which == 0 ? ".TP\n\\fB" : "\n.TP\n\\fB",
                 metric_describe(info->metric)->key);
        put_text(page, "\\fR\n", info->help);
    }
}

static void put_line(FILE *page, const char *line)
{
    static const struct {
        const char *marker;
        void (*put)(FILE *page);
    } parts[] = {{"@TITLE", put_title},
                 {"@COMMANDS", put_commands},
                 {"@OPTIONS", put_options},
                 {"@OUTCOMES", put_outcomes},
                 {"@PRESETS", put_presets}};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        if (strncmp(line, parts[i].marker, strlen(parts[i].marker)) == 0) {
            parts[i].put(page);
            fputc('\n', page);
            return;
        }
    }
    fputs(line, page);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: man_page TEMPLATE OUTPUT\n", stderr);
        return 2;
    }
    FILE *template = fopen(argv[1], "r");
    if (template == NULL) {
        perror(argv[1]);
        return 1;
    }
    FILE *page = fopen(argv[2], "w");
    for (char line[1024]; page != NULL && fgets(line, sizeof line, template) != NULL;) {
        put_line(page, line);
    }
    fclose(template);
    if (page == NULL || fclose(page) != 0) {
        perror(argv[2]);
        return 1;
    }
    return 0;
}
