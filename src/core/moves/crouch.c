/* Crouching, crawling and sliding. The body stands up only where all of it fits. */
#include "core/moves/moves.h"
#include "core/objects/hazard.h"
#include "core/step/body.h"

static void crouch_start(step_context *c)
{
    player *p = c->player;
    const cy_fixed slide_speed = c->rule[TUNE_SLIDE_MIN_SPEED];
    const bool slides = slide_speed > 0 && int_abs(p->velocity.x) >= slide_speed;
    p->stance = slides ? STANCE_SLIDE : STANCE_CROUCH;
    step_report(c, slides ? CY_EVENT_SLIDE : CY_EVENT_CROUCH, 0);
    body_fit(c);
}

static cy_fixed growth_to_stand(const step_context *c)
{
    return int_max(c->rule[TUNE_BODY_HEIGHT] - c->player->height, 0);
}

static bool has_room_to_stand(step_context *c)
{
    const cy_fixed growth = growth_to_stand(c);
    const box body = player_box(c->player);
    const box head = {body.left, body.top - growth, body.right, body.top};
    return body_sweep(c, SIDE_UP, growth).distance == growth && !hazard_forbids(c, head);
}

NOINLINE bool crouch_is_in_tunnel(step_context *c)
{
    const cy_fixed growth = growth_to_stand(c);
    return body_sweep(c, SIDE_UP, growth).distance + body_sweep(c, SIDE_DOWN, growth).distance <
           growth;
}

void crouch_update(step_context *c)
{
    player *p = c->player;
    const bool wanted = c->move_y > 0 && !player_holds_on(p) && c->rule[TUNE_CROUCH_HEIGHT] > 0;
    if (p->stance == STANCE_STAND) {
        if (wanted && p->grounded) {
            crouch_start(c);
        }
    } else if (c->rule[TUNE_CROUCH_HEIGHT] == 0 || (!wanted && has_room_to_stand(c))) {
        p->stance = STANCE_STAND;
        body_fit(c);
    } else if (int_abs(p->velocity.x) <= c->rule[TUNE_CROUCH_SPEED] ||
               p->velocity.x * c->move_x < 0) {
        p->stance = STANCE_CROUCH;
    }
}
