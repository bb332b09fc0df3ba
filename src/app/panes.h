/* The party, the forms and the history side by side. Where there is no room for all three, the party and
 * the history take turns at the side: "narrow" says so, and "show-history" says whose turn it is. */
#pragma once

#include "app/widgets.h"

G_DECLARE_FINAL_TYPE (PerilPanes, peril_panes, PERIL, PANES, GtkWidget)

GtkWidget *peril_panes_new (GtkWidget *party, GtkWidget *middle, GtkWidget *history);
