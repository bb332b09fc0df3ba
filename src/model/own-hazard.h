/* One of the referee's own hazards, made from its definition into an ordinary hazard with an ordinary
 * action. Whatever it starts keeps the definition as it was then. */
#pragma once

#include "model/game.h"

/* The kinds of effect that such hazards start, for @game's catalog to keep. */
void peril_own_hazard_add_effects (const PerilGame *game, GPtrArray *kinds);

PerilHazard *peril_own_hazard_new (const PerilGame *game, const PerilValues *definition);
void peril_own_hazard_free (PerilHazard *hazard);
PerilOrigin peril_own_hazard_get_origin (const PerilValues *definition);
