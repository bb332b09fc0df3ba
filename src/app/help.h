/* The manual's page for a game, in a window. */
#pragma once

#include "app/widgets.h"
#include "model/game.h"

/* The section headed @topic comes first. */
void peril_help_present (GtkWidget *parent, const PerilGame *game, const char *topic);
