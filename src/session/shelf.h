/* The referee's own hazards that are to hand: those in their data folder, then those that the session has
 * used, then Peril's examples. Of two with one name, the first hides the other. */
#pragma once

#include "model/state.h"

/* A GPtrArray of definitions, by name. @used, which may be NULL, has the session's. If a file in the folder
 * is no good, @fault says so and the rest are still returned. */
GPtrArray *peril_shelf_list (const PerilGame *game, const GPtrArray *used, GError **fault);

/* The hazards made from that list, which frees them. */
GPtrArray *peril_shelf_load (const PerilGame *game, const GPtrArray *used, GError **fault);

/* Replaces any of the same name. */
gboolean peril_shelf_put (const PerilGame *game, const PerilValues *definition, GError **error);

/* Refuses to replace a different one of the same name. */
gboolean peril_shelf_import (const PerilGame *game, const PerilValues *definition, GError **error);

/* Whether the data folder has one of this name. */
gboolean peril_shelf_has (const PerilGame *game, const char *name);
gboolean peril_shelf_remove (const PerilGame *game, const char *name, GError **error);
