#include "lab/row_search.h"

#include <string.h>

#include "content/tuning/original_names.h"
#include "ui/text_field.h"

/*
 * What signs, the overlay, the manual and players call a value, where its label and help do not.
 * A translation lists its own language's terms, with the same ", " between them.
 */
static const char *const terms[TUNE_COUNT] = {
    [TUNE_WALK_MAX_SPEED] = TR_MARK("top speed, walking speed, move"),
    [TUNE_WALK_ACCELERATION] = TR_MARK("instant start, one tick, snappy"),
    [TUNE_WALK_DECELERATION] =
        TR_MARK("friction, brake, skid, stopping distance, instant stop, one tick"),
    [TUNE_WALK_APEX_BONUS] = TR_MARK("apex modifier"),
    [TUNE_WALK_OVERSPEED_DECAY] = TR_MARK("excess speed, momentum"),
    [TUNE_WALK_RUN_SPEED] = TR_MARK("run, sprint, run button, running speed"),
    [TUNE_WALK_FOLLOWS_TILT] = TR_MARK("analog, analogue, stick, joystick, gamepad"),
    [TUNE_JUMP_SPEED] = TR_MARK("take-off speed, jump power, jump force"),
    [TUNE_JUMP_RUN_BONUS] = TR_MARK("running jump, sprint jump, momentum"),
    [TUNE_JUMP_RELEASE_GRAVITY] =
        TR_MARK("jump cut, early release, hop, tap, letting go, variable height"),
    [TUNE_JUMP_RELEASE_KEEP] =
        TR_MARK("jump cut, early release, hop, instant drop, velocity cut, variable height"),
    [TUNE_JUMP_COYOTE_TIME] = TR_MARK("coyote jump, late jump, grace, edge, thin air"),
    [TUNE_JUMP_BUFFER_TIME] = TR_MARK("jump buffer, input buffer, early press, buffered jump"),
    [TUNE_JUMP_APEX_THRESHOLD] = TR_MARK("apex modifier, apex hang time, floaty, peak"),
    [TUNE_JUMP_APEX_NEEDS_HOLD] = TR_MARK("apex modifier"),
    [TUNE_JUMP_SUSTAIN_TIME] = TR_MARK("jump held, variable jump height"),
    [TUNE_JUMP_AIR_JUMPS] = TR_MARK("double jump, second jump, triple jump"),
    [TUNE_JUMP_AIR_JUMP_SCALE] = TR_MARK("double jump, second jump, triple jump"),
    [TUNE_GRAVITY_BASE] = TR_MARK("weight, heavy"),
    [TUNE_GRAVITY_APEX] = TR_MARK("hang time, apex modifier, floaty, air time"),
    [TUNE_GRAVITY_MAX_FALL_SPEED] = TR_MARK("fall cap, terminal velocity"),
    [TUNE_AIR_ACCELERATION_SCALE] = TR_MARK("air steering"),
    [TUNE_AIR_DECELERATION_SCALE] = TR_MARK("air friction, drag"),
    [TUNE_AIR_OVERSPEED_SCALE] = TR_MARK("excess speed, momentum"),
    [TUNE_ASSIST_COYOTE] = TR_MARK("coyote time, coyote jump, forgiveness"),
    [TUNE_ASSIST_BUFFER] = TR_MARK("jump buffer, forgiveness"),
    [TUNE_ASSIST_CORNER_NUDGE] = TR_MARK("corner correction, edge detection, forgiveness"),
    [TUNE_ASSIST_LEDGE_NUDGE] = TR_MARK("corner correction, edge detection, forgiveness"),
    [TUNE_ASSIST_APEX] = TR_MARK("apex modifier, hang time, forgiveness"),
    [TUNE_ASSIST_TOUCH] = TR_MARK("hit box, hitbox, forgiveness"),
    [TUNE_DASH_COUNT] = TR_MARK("dashes, air dash"),
    [TUNE_DASH_EIGHT_WAY] = TR_MARK("diagonal, slant"),
    [TUNE_WALL_SLIDE_SPEED] = TR_MARK("wall slide, wall sliding"),
    [TUNE_WALL_JUMP_SPEED] = TR_MARK("wall jump, wall kick, chimney"),
    [TUNE_WALL_JUMP_PUSH] = TR_MARK("wall kick"),
    [TUNE_WALL_GRACE_TIME] = TR_MARK("wall grace, wall coyote time"),
    [TUNE_WALL_STEER_LOCK] = TR_MARK("steering lock"),
    [TUNE_WALL_CLIMB_SPEED] = TR_MARK("wall grab, wall climb"),
    [TUNE_WALL_STAMINA] = TR_MARK("grip, tires"),
    [TUNE_LEDGE_GRAB_REACH] = TR_MARK("ledge grab, ledge hang, paws"),
    [TUNE_LEDGE_CLIMB_SPEED] = TR_MARK("pull-up, mantle"),
    [TUNE_CROUCH_HEIGHT] = TR_MARK("duck, crawl, crouching"),
    [TUNE_SLIDE_MIN_SPEED] = TR_MARK("sliding, ground slide"),
    [TUNE_ONE_WAY_DROP] = TR_MARK("one-way ledge, planks, drop through"),
    [TUNE_PLATFORM_LEND_SCALE] = TR_MARK("lent speed, moving platform, carried, momentum"),
    [TUNE_PLATFORM_LEND_TIME] = TR_MARK("lent speed, moving platform, carried, momentum"),
    [TUNE_SPRING_JUMP_SCALE] = TR_MARK("high bounce, trampoline, jump held"),
    [TUNE_ICE_GRIP] = TR_MARK("slippery, friction"),
    [TUNE_CRUMBLE_DELAY] = TR_MARK("cracked stone, crumbling blocks"),
    [TUNE_CRUMBLE_RETURN_TIME] = TR_MARK("cracked stone, crumbling blocks"),
    [TUNE_STOMP_BOUNCE_SCALE] = TR_MARK("walker, flyer"),
    [TUNE_STOMP_REACH] = TR_MARK("hit box, hitbox"),
    [TUNE_ENEMY_INSET] = TR_MARK("hit box, hitbox, hurt box, saws, walker, flyer"),
    [TUNE_TOUCH_SPIKE_INSET] = TR_MARK("hit box, hitbox, hurt box, spikes, hazards"),
    [TUNE_TOUCH_COIN_REACH] = TR_MARK("hit box, hitbox, coins, magnet"),
    [TUNE_RESPAWN_TIME] = TR_MARK("retry, checkpoint, dead"),
    [TUNE_BODY_WIDTH] = TR_MARK("size, collider, hit box, hitbox"),
    [TUNE_BODY_HEIGHT] = TR_MARK("size, collider, hit box, hitbox"),
    [TUNE_RAYS_COUNT] = TR_MARK("raycast, contacts, grounded"),
    [TUNE_RAYS_LENGTH] = TR_MARK("raycast, contacts, grounded"),
    [TUNE_RAYS_INSET] = TR_MARK("raycast, contacts, edge detection"),
    [TUNE_MOVER_KIND] = TR_MARK("edge detection, corner push"),
    [TUNE_MOVER_ITERATIONS] = TR_MARK("edge detection, corner push, tries"),
    [TUNE_MOVER_CORNER_NUDGE] = TR_MARK("corner correction, edge detection, head bump"),
    [TUNE_MOVER_LEDGE_NUDGE] = TR_MARK("corner correction, edge detection, step up"),
    [TUNE_EFFECTS_SQUASH] = TR_MARK("juice"),
    [TUNE_EFFECTS_DUST] = TR_MARK("particles, juice"),
    [TUNE_EFFECTS_BURST] = TR_MARK("particles, juice"),
};

static const char *const outcome_terms[OUTCOME_COUNT] = {
    [OUTCOME_TIME_TO_FALL] = TR_MARK("fall time, descent"),
    [OUTCOME_HOP_HEIGHT] = TR_MARK("minimum jump height, short hop, tap height"),
    [OUTCOME_JUMP_DISTANCE] = TR_MARK("jump length, gap, reach"),
};

static const char term_separator[] = ", ";
static const char wide_space[] = "\u3000"; /* which a Chinese input method may type */

/* A row's texts in the order of their worth. The first few each name it outright. */
enum {
    TEXT_KEY,
    TEXT_FIRST_NAME,
    TEXT_SECOND_NAME,
    TEXT_LABEL,
    TEXT_TRANSLATED_LABEL,
    TEXT_HEADING,
    TEXT_TRANSLATED_HEADING,
    TEXT_TERMS,
    TEXT_TRANSLATED_TERMS,
    TEXT_HELP,
    TEXT_TRANSLATED_HELP,
    TEXT_COUNT
};

typedef struct row_texts {
    const char *text[TEXT_COUNT]; /* NULL where it has none */
} row_texts;

static const char *name_in_original(tuning_key key, original_version version)
{
    const original_name *found = original_name_of(key, version);
    return found != NULL ? found->name : NULL;
}

static row_texts texts_of(const row *r, const row *heading)
{
    row_texts all = {{[TEXT_LABEL] = r->label,
                      [TEXT_TRANSLATED_LABEL] = row_label(r),
                      [TEXT_HEADING] = heading->label,
                      [TEXT_TRANSLATED_HEADING] = row_label(heading),
                      [TEXT_HELP] = row_english_help(r),
                      [TEXT_TRANSLATED_HELP] = tr(row_english_help(r))}};
    if (r->kind == ROW_VALUE) {
        all.text[TEXT_KEY] = tuning_describe(r->key)->key;
        all.text[TEXT_FIRST_NAME] = name_in_original(r->key, ORIGINAL_FIRST);
        all.text[TEXT_SECOND_NAME] = name_in_original(r->key, ORIGINAL_SECOND);
        all.text[TEXT_TERMS] = terms[r->key];
    } else if (r->kind == ROW_OUTCOME) {
        all.text[TEXT_KEY] = metric_describe(outcome_describe(r->outcome)->metric)->key;
        all.text[TEXT_TERMS] = outcome_terms[r->outcome];
    } else {
        all.text[TEXT_TERMS] = units_setting_describe(r->setting)->terms;
    }
    all.text[TEXT_TRANSLATED_TERMS] =
        all.text[TEXT_TERMS] != NULL ? tr(all.text[TEXT_TERMS]) : NULL;
    return all;
}

/* With one plain space between its words, and none round them. */
static void tidy_search(char tidy[TEXT_FIELD_SIZE], const char *search)
{
    size_t used = 0;
    while (*search != '\0' && used + 1 < TEXT_FIELD_SIZE) {
        const bool is_wide = strncmp(search, wide_space, strlen(wide_space)) == 0;
        if (!is_wide && *search != ' ') {
            tidy[used++] = *search;
        } else if (used > 0 && tidy[used - 1] != ' ') {
            tidy[used++] = ' ';
        }
        search += is_wide ? strlen(wide_space) : 1;
    }
    tidy[used > 0 && tidy[used - 1] == ' ' ? used - 1 : used] = '\0';
}

static bool holds_word(const char *text, const char *word, size_t length)
{
    for (; text != NULL && *text != '\0'; text++) {
        if (SDL_strncasecmp(text, word, length) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether every word is in one of the first so many texts. */
static bool holds_words(const row_texts *all, int count, const char *words)
{
    bool found = true;
    while (*words != '\0' && found) {
        const size_t length = strcspn(words, " ");
        found = false;
        for (int i = 0; i < count && !found; i++) {
            found = holds_word(all->text[i], words, length);
        }
        words += length + strspn(words + length, " ");
    }
    return found;
}

static bool lists_term(const char *list, const char *term)
{
    while (list != NULL) {
        const char *end = strstr(list, term_separator);
        const size_t length = end != NULL ? (size_t)(end - list) : strlen(list);
        if (length == strlen(term) && SDL_strncasecmp(list, term, length) == 0) {
            return true;
        }
        list = end != NULL ? end + strlen(term_separator) : NULL;
    }
    return false;
}

row_match row_search(const row rows[ROW_COUNT], int index, const char *search)
{
    const row_texts all = texts_of(&rows[index], &rows[rows[index].heading]);
    char words[TEXT_FIELD_SIZE];
    tidy_search(words, search);
    if (!holds_words(&all, TEXT_COUNT, words)) {
        return MATCH_NONE;
    }
    for (int i = 0; i < TEXT_HEADING; i++) {
        if (all.text[i] != NULL && SDL_strcasecmp(all.text[i], words) == 0) {
            return MATCH_WHOLE_NAME;
        }
    }
    if (lists_term(all.text[TEXT_TERMS], words) ||
        lists_term(all.text[TEXT_TRANSLATED_TERMS], words)) {
        return MATCH_WHOLE_TERM;
    }
    if (holds_words(&all, TEXT_TERMS, words)) {
        return MATCH_NAMES;
    }
    return holds_words(&all, TEXT_HELP, words) ? MATCH_TERMS : MATCH_HELP;
}
