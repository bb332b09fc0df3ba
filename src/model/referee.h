/* The referee's last word: the actions that every game has. */
#pragma once

#include "model/game.h"

#define PERIL_END "end"
#define PERIL_END_FIELD "effect"

/* Makes them for @game, for its catalog to keep. */
GPtrArray *peril_referee_actions_new (const PerilGame *game);
