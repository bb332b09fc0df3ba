/* The outcome card: the result for each character, what to do next, and then the working. */
#pragma once

#include "app/desk.h"

G_DECLARE_FINAL_TYPE (PerilCard, peril_card, PERIL, CARD, GtkBox)

GtkWidget *peril_card_new (PerilDesk *desk);
