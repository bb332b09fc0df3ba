/* Where the referee writes a hazard of their own, and sees its odds as they do. */
#pragma once

#include "app/desk.h"

void peril_hazard_dialog_present_new (GtkWidget *parent, PerilDesk *desk);
void peril_hazard_dialog_present (GtkWidget *parent, PerilDesk *desk, const PerilValues *definition);

/* Puts back the hazard that the dialog last removed. */
void peril_hazard_dialog_restore (GtkWidget *parent, PerilDesk *desk);
