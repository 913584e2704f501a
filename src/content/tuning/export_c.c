#include "content/tuning/export_c.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"

enum {
    NAME_SIZE = 64
};

/* "tuning", and each of the label's runs of letters and digits after an underscore. */
static void name_array(char name[NAME_SIZE], const char *label)
{
    size_t length = (size_t)snprintf(name, NAME_SIZE, "tuning");
    for (const char *c = label; *c != '\0' && length + 3 <= NAME_SIZE; c++) {
        if (!isalnum((uint8_t)*c)) {
            continue;
        }
        if (c == label || !isalnum((uint8_t)c[-1])) {
            name[length++] = '_';
        }
        name[length++] = *c;
    }
    text_copy(name + length, NAME_SIZE - length, length == strlen("tuning") ? "_values" : "");
}

char *tuning_export_c(const cy_tuning *tuning, const char *label)
{
    char name[NAME_SIZE];
    name_array(name, label);
    text_buffer text = {0};
    text_append_format(&text,
                       "/*\n"
                       " * cy_tuning *tuning = cy_tuning_create(\"classic\");\n"
                       " * cy_tuning_apply(tuning, %s, sizeof %s / sizeof(cy_setting));\n"
                       " */\n"
                       "#include <coyote.h>\n\n"
                       "static const cy_setting %s[] = {\n",
                       name, name, name);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (!tuning_is_cosmetic(key)) {
            text_append_format(&text, "    {\"%s\", %s},\n", tuning_describe(key)->key,
                               number_of_fixed(tuning->value[key]).text);
        }
    }
    text_append(&text, "};\n");
    if (text.failed) {
        text_buffer_free(&text);
    }
    return text.data;
}
