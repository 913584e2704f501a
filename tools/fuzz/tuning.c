/* Tuning files, which must come back the same once written, and settings as --set takes them. */
#include "harness.h"

#include <string.h>

#include "base/json_fields.h"
#include "content/tuning/tuning_file.h"

bool fuzz_document(json_document *document)
{
    const char *setting = cJSON_GetStringValue(json_member(document->root, "set"));
    if (setting != NULL) {
        tuning_overrides settings = {0};
        return tuning_parse_setting(&settings, setting, "--set", document->report);
    }
    cy_tuning tuning;
    if (!tuning_read(&tuning, document)) {
        return false;
    }
    json_document written;
    cy_tuning again;
    fuzz_reopen(&written, tuning_to_json(&tuning));
    REQUIRE(tuning_read(&again, &written));
    REQUIRE(memcmp(&again, &tuning, sizeof tuning) == 0);
    return json_close(&written);
}
