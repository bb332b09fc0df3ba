/* Translation. The odds replay a rule thousands of times for one keystroke, and gettext() would take half of
 * that time, so _() remembers each answer by the address of its text. That text must never be freed. */
#pragma once

#include <glib/gi18n.h>

const char *peril_translate (const char *text) G_GNUC_FORMAT (1);

#undef _
#define _(text) peril_translate (text)
