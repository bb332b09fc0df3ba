/* A party's sheets, to and from other files. Characters arrive unharmed. */
#pragma once

#include "model/event.h"

/* The one event that brings in everyone from a CSV file, or from a session if @path ends in ".peril".
 * @ignored is set to the headings of any columns that meant nothing. */
PerilEvent *peril_party_import (const PerilState *state, const char *path, char **ignored, GError **error);

GString *peril_party_to_csv (const PerilState *state);
