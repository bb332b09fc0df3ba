/* The history pane: the events newest first, a search, and a plot of the chosen character's health. */
#pragma once

#include "app/desk.h"

G_DECLARE_FINAL_TYPE (PerilHistoryList, peril_history_list, PERIL, HISTORY_LIST, GtkBox)

PerilHistoryList *peril_history_list_new (PerilDesk *desk);

/* Opens the search. Unless @id is 0, it shows that character's events. */
void peril_history_list_search (PerilHistoryList *self, int id);
