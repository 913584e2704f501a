/* The tuning's values as an export declares them. */
#ifndef CONTENT_EXPORT_EXPORT_VALUES_H
#define CONTENT_EXPORT_EXPORT_VALUES_H

#include "content/export/export.h"

/* Appends whole lines. */
void export_append_values(text_buffer *text, export_target target, const cy_tuning *tuning,
                          units chosen);

#endif
