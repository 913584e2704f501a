/* The progress file. One that is refused must add nothing. */
#include "harness.h"

#include "content/profile/progress.h"

bool fuzz_document(json_document *document)
{
    progress achieved = {0};
    const bool accepted = progress_read(&achieved, document);
    REQUIRE(accepted || (achieved.level_count == 0 && achieved.time_count == 0));
    progress_free(&achieved);
    return accepted;
}
