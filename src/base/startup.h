/* What both programs do first. */
#pragma once

#include <glib.h>

/* Sets up the locale, the translations and the process. Call it before any thread starts. */
void peril_startup (void);

/* A folder of Peril's own: @built when the program runs from its build tree, otherwise @installed. */
char *peril_locate (const char *built, const char *installed);
