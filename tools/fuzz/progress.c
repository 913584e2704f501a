/* The progress file. Whatever it holds, each time that is kept must be a possible one. */
#include "harness.h"

#include "content/profile/progress.h"

bool fuzz_document(json_document *document)
{
    progress achieved = {0};
    const bool accepted = progress_read(&achieved, document);
    for (int32_t i = 0; i < achieved.time_count; i++) {
        const best_time *run = &achieved.times[i];
        REQUIRE(run->ticks > 0 && run->deaths >= 0 && run->coins >= 0);
    }
    progress_free(&achieved);
    return accepted;
}
