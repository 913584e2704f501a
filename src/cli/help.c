#include "cli/subcommands.h"

static void print_option(const flag_info *option)
{
    char form[64];
    snprintf(form, sizeof form, "%s%s%s %s", option->short_name != NULL ? option->short_name : "",
             option->short_name != NULL ? ", " : "", option->name,
             option->value != NULL ? option->value : "");
    printf("  %-22s%s\n", form, option->help);
}

static void print_options(uint32_t options)
{
    printf("\nOptions:\n");
    for (int32_t id = 0; id < FLAG_COUNT; id++) {
        if (((options | FLAGS_OF_ALL) & FLAG_BIT(id)) != 0) {
            print_option(&flag_table[id]);
        }
    }
    if ((options & FLAG_BIT(FLAG_TUNING)) != 0) {
        printf("\nPresets:\n");
        for (int32_t i = 0; tuning_preset_name(i) != NULL; i++) {
            printf("  %-22s%s\n", tuning_preset_name(i), tuning_preset_help(i));
        }
        printf("\nOutcomes for --set:\n");
        for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
            const metric_info *figure = metric_describe(outcome_describe(which)->metric);
            printf("  %-22s%s\n", figure->key, figure->help);
        }
    }
}

void help_print(const subcommand *command)
{
    if (command != NULL) {
        printf("Usage: coyote %s\n\n%s\n", command->usage, command->summary);
        print_options(command->options);
        return;
    }
    printf("Coyote is a platformer about how a jump feels.\n\nUsage:\n");
    for (int32_t i = 0; i < SUBCOMMAND_COUNT; i++) {
        printf("  coyote %s\n      %s\n", subcommands[i].usage, subcommands[i].summary);
    }
    print_options(subcommands[0].options);
    printf("\nA LEVEL is a Coyote level, a Tiled map (.tmx or .tmj) or an LDtk project.\n"
           "A PACK is a folder of levels, or its pack.json.\n"
           "\"coyote COMMAND --help\" says more.\n"
           "Exit status: 0 done, 1 bad file or failed verification, 2 wrong usage, 3 no route,\n"
           "4 a route and a trap.\n");
}
