#include "ui/glyphs.h"

#include <stddef.h>

static const struct {
    uint32_t first, last;
} drawn[] = {
    {0x0020, 0x007E}, /* ASCII */
    {0x00A0, 0x00FF}, /* Latin-1 */
    {0x0152, 0x0153}, /* OE ligatures */
    {0x2013, 0x2014}, /* dashes */
    {0x2018, 0x2019}, /* single quotes */
    {0x201C, 0x201D}, /* double quotes */
    {0x2022, 0x2022}, /* bullet */
    {0x2026, 0x2026}, /* ellipsis */
    {0x20AC, 0x20AC}, /* euro */
    {0x2190, 0x2193}, /* arrows */
    {0x2212, 0x2212}, /* minus */
    {0x25B2, 0x25B2}, /* triangles: up, */
    {0x25B6, 0x25B6}, /* right, */
    {0x25BC, 0x25BC}, /* down */
    {0x25C0, 0x25C0}, /* and left */
    {0x2605, 0x2605}, /* star */
    {0x2713, 0x2713}, /* tick */
};

bool font_has_glyph(uint32_t character)
{
    for (size_t i = 0; i < sizeof drawn / sizeof drawn[0]; i++) {
        if (character >= drawn[i].first && character <= drawn[i].last) {
            return true;
        }
    }
    return false;
}
