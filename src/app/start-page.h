/* What a window shows without a session: a new one or an example for each game, and the recent ones. */
#pragma once

#include "app/widgets.h"

G_DECLARE_FINAL_TYPE (PerilStartPage, peril_start_page, PERIL, START_PAGE, AdwBin)

GtkWidget *peril_start_page_new (void);
