/* A row of widgets that wraps like words. The gap between them is the style sheet's business: it gives the
 * children margins. */
#pragma once

#include "app/widgets.h"

G_DECLARE_FINAL_TYPE (PerilWrap, peril_wrap, PERIL, WRAP, GtkWidget)

GtkWidget *peril_wrap_new (void);

/* A child that expands takes the rest of its line. */
void peril_wrap_append (gpointer wrap, GtkWidget *child);
