/* Scripts and recordings. One that loads must come back the same once written. */
#include "harness.h"

#include <string.h>

#include "content/replay/replay.h"

static char *text_of(const replay *run)
{
    json_writer writer = {0};
    replay_put(&writer, run);
    return json_finish(&writer);
}

bool fuzz_document(json_document *document)
{
    replay run;
    if (!replay_read(&run, document)) {
        return false;
    }
    json_document written;
    replay again;
    fuzz_reopen(&written, text_of(&run));
    REQUIRE(replay_read(&again, &written));
    REQUIRE(again.span_count == run.span_count && again.change_count == run.change_count);
    REQUIRE(run.span_count == 0 ||
            memcmp(again.spans, run.spans, (size_t)run.span_count * sizeof *run.spans) == 0);
    replay_free(&again);
    replay_free(&run);
    return json_close(&written);
}
