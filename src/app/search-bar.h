/* Searches the history as the referee types, by words, character and hazard, and plots the chosen
 * character's health. It signals "found". */
#pragma once

#include "app/desk.h"

G_DECLARE_FINAL_TYPE (PerilSearchBar, peril_search_bar, PERIL, SEARCH_BAR, GtkBox)

PerilSearchBar *peril_search_bar_new (PerilDesk *desk);

/* Closing it ends the search. */
void peril_search_bar_set_open (PerilSearchBar *self, gboolean open);
void peril_search_bar_choose (PerilSearchBar *self, int id);

/* The indexes of the entries found, or NULL if nothing is being searched for. */
GArray *peril_search_bar_get_found (PerilSearchBar *self);
