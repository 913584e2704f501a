/* The options file. Whatever it holds, each option must end up within its range. */
#include "harness.h"

#include "content/profile/options.h"

bool fuzz_document(json_document *document)
{
    options settings;
    options_reset(&settings);
    const bool accepted = options_read(&settings, document);
    for (int32_t key = 0; key < OPTION_COUNT; key++) {
        const option_info *info = option_describe((option_key)key);
        REQUIRE(settings.value[key] >= info->min && settings.value[key] <= info->max);
    }
    return accepted;
}
