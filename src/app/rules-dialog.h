/* The house rules and the tables, for a new session or for the one on the desk. */
#pragma once

#include "app/desk.h"

/* Is given the new session. */
typedef void (*PerilStartFunc) (GtkWidget *parent, PerilSession *session);

void peril_rules_dialog_present_new (GtkWidget *parent, const PerilGame *game, PerilStartFunc start);
void peril_rules_dialog_present (GtkWidget *parent, PerilDesk *desk);
