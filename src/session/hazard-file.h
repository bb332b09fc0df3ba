/* One of the referee's own hazards as a small JSON file. docs/own-hazards.md describes it. */
#pragma once

#include "model/game.h"

/* Each gives the definition and its @game. An error names the field. */
PerilValues *peril_hazard_parse (const char *text, const PerilGame **game, GError **error);
PerilValues *peril_hazard_file_read (const char *path, const PerilGame **game, GError **error);

GString *peril_hazard_format (const PerilGame *game, const PerilValues *definition);
