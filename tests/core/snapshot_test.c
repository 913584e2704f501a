/* Packing, unpacking and comparing states. */

/* These tests fill in a state's private members, and find them among its bytes. */
#define CORE_SOURCE

#include <string.h>

#include "rig.h"

static cy_state round_trip(const cy_state *state, const cy_state *base)
{
    uint32_t packed[STATE_PACKED_MAX_WORDS];
    uint32_t stored[STATE_PACKED_MAX_WORDS] = {0};
    const size_t count = state_pack(state, base, packed);
    assert_in_range(count, 1, STATE_PACKED_MAX_WORDS);
    memcpy(stored, packed, count * sizeof *packed);
    cy_state unpacked;
    memset(&unpacked, 0xa5, sizeof unpacked);
    state_unpack(&unpacked, base, stored);
    return unpacked;
}

/* It goes by bytes, so it covers a field that is added later. */
TEST(every_byte_of_a_state_survives_packing_and_counts_in_a_comparison)
{
    const cy_state base = {.crumbling_count = STATE_MAX_CRUMBLING};
    cy_state all_changed = base;
    for (size_t at = 0; at < sizeof base; at++) {
        if (at - offsetof(cy_state, crumbling_count) < sizeof base.crumbling_count) {
            continue;
        }
        cy_state one_changed = base;
        ((uint8_t *)&one_changed)[at] = ((uint8_t *)&all_changed)[at] = (uint8_t)(at % 255 + 1);
        assert_false(state_equals(&one_changed, &base));
        cy_state unpacked = round_trip(&one_changed, &base);
        assert_memory_equal(&unpacked, &one_changed, sizeof unpacked);
        unpacked = round_trip(&all_changed, &base);
        assert_memory_equal(&unpacked, &all_changed, sizeof unpacked);
    }
}

TEST(a_list_of_crumbling_blocks_of_any_length_survives_packing)
{
    const cy_state base = {0};
    cy_state state = {.coins = 1};
    for (int count = 1; count <= STATE_MAX_CRUMBLING; count++) {
        const cy_state shorter = state;
        state.crumbling[state.crumbling_count++] =
            (crumbling_block){.column = (uint16_t)count, .age = 1};
        const cy_state unpacked = round_trip(&state, &base);
        assert_true(state_equals(&unpacked, &state));
        assert_false(state_equals(&unpacked, &shorter));
    }
}

RIG_TEST(a_state_without_its_score_moves_as_before_and_packs_small)
{
    rig_open(r, "default", "..........;P.oCo.oC..;####%%####");
    cy_state start = r->state;
    state_clear_score(&start);
    cy_state cleared = start;
    uint32_t packed[STATE_PACKED_MAX_WORDS];
    for (int tick = 0; tick < CY_TICK_RATE; tick++) {
        rig_run(r, 1, RIGHT);
        cy_step(r->world, &r->tuning, &cleared, (cy_frame_input){.x = r->sign * CY_ONE}, NULL);
        state_clear_score(&cleared);
        assert_memory_equal(state_player(&cleared), state_player(&r->state), sizeof(player));
        assert_in_range(state_pack(&cleared, &start, packed), 1, 20);
    }
    assert_int_equal(state_status(&r->state).coins, 3);
    assert_int_equal(state_status(&cleared).coins, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_of_a_state_survives_packing_and_counts_in_a_comparison),
        cmocka_unit_test(a_list_of_crumbling_blocks_of_any_length_survives_packing),
        cmocka_unit_test(a_state_without_its_score_moves_as_before_and_packs_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
