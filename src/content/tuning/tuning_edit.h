/* Saves a tuning over a file that a person may have written, changing as little of it as it can. */
#ifndef CONTENT_TUNING_TUNING_EDIT_H
#define CONTENT_TUNING_TUNING_EDIT_H

#include "content/tuning/tuning_file.h"

/*
 * Keeps the file's encoding, base, comments, order and layout: values that differ are replaced or
 * added. Where there is no readable tuning to edit, it is tuning_save.
 */
bool tuning_save_over(const cy_tuning *tuning, const char *path, diagnostics *report);

#endif
