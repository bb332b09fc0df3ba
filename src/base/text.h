/* Text that people type: trimming it, comparing it and showing it safely. Everything here is UTF-8, and
 * a returned `char *` is the caller's to free. */
#pragma once

#include <glib.h>

/* Skips white space of any script. */
const char *peril_text_skip_space (const char *text);
char *peril_text_trim (const char *text);

/* Names are equal when their keys are: letter case and Unicode form do not count, accents do. */
char *peril_text_key (const char *text);
gboolean peril_text_same (const char *a, const char *b);

/* Whether @text is among @words, which are separated by spaces, in English or in the referee's language. */
gboolean peril_text_is_one_of (const char *text, const char *words);

/* Turns the full-width digits and signs of East Asian keyboards into plain ones, in place. */
char *peril_text_narrow (char *text);

/* The key with hyphens for spaces and underscores: "Left Arm" becomes "left-arm". */
char *peril_text_slug (const char *text);

/* What a search compares: the key without accents. */
char *peril_text_fold (const char *text);

char *peril_text_capitalise (const char *text);

/* Appends @text with control characters made visible, so that it cannot drive a terminal. A line break
 * becomes @newline. */
void peril_text_append_visible (GString *out, const char *text, const char *newline);

/* Appends one item to a list that is separated by commas. */
void peril_text_append_item (GString *list, const char *format, ...) G_GNUC_PRINTF (2, 3);
