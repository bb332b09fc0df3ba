/* Bringing things in from files, and sending them out. */
#pragma once

#include "app/desk.h"

void peril_import_party (GtkWidget *parent, PerilDesk *desk);
void peril_import_hazard (GtkWidget *parent, PerilDesk *desk);
void peril_export_party (GtkWidget *parent, PerilDesk *desk);
void peril_export_history (GtkWidget *parent, PerilDesk *desk);

/* Asks where to save @text, which it takes. */
void peril_export_text (GtkWidget *parent, const char *title, const char *name, GString *text);
