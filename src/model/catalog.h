/* Everything that can be done in a game: what the game describes, and what every game has, fitted to its
 * sheet. A catalog is made on first use and lasts for the life of the program. */
#pragma once

#include "model/game.h"

typedef struct
{
  GPtrArray *actions;            /* every PerilAction */
  GPtrArray *referee_actions;    /* those that belong to no hazard */
  GPtrArray *effects;            /* every PerilEffectKind */
  PerilField *definition_fields; /* of the referee's own hazards */
} PerilCatalog;

const PerilCatalog *peril_catalog_get (const PerilGame *game);

/* Each returns NULL if there is none. */
const PerilAction *peril_catalog_find_action (const PerilGame *game, const char *name);
const PerilEffectKind *peril_catalog_find_effect (const PerilGame *game, const char *name);

/* The name of the hazard that an action or an effect belongs to. */
const char *peril_catalog_find_hazard (const PerilGame *game, gconstpointer action_or_kind);
