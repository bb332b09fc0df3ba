/* The games that Peril knows. This is the only header of this folder that is used outside it. */
#pragma once

#include "model/game.h"

/* Ends with NULL. */
extern const PerilGame *const peril_games[];

const PerilGame *peril_games_find (const char *name, GError **error);
