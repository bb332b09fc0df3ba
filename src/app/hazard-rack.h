/* The hazards on offer in a session: the game's, then the referee's own. It signals "changed" when the list
 * does. A hazard lives as long as the rack, since a form or a thread may still be using one that has been
 * edited. */
#pragma once

#include <glib-object.h>

#include "model/state.h"

G_DECLARE_FINAL_TYPE (PerilHazardRack, peril_hazard_rack, PERIL, HAZARD_RACK, GObject)

PerilHazardRack *peril_hazard_rack_new (void);

/* Looks at the data folder and at @rules again. @fault names any file that is no good. */
void peril_hazard_rack_refresh (PerilHazardRack *self, const PerilRules *rules, GError **fault);

/* Of PerilHazard. */
const GPtrArray *peril_hazard_rack_list (PerilHazardRack *self);
