/* Text that changes with every keystroke: a line, and smaller print under it. A wrapping GtkLabel has the
 * whole pane measured again for each change. This is laid out once, and disturbs nothing unless its height
 * changes. The style sheet gives its least width. */
#pragma once

#include "app/widgets.h"

G_DECLARE_FINAL_TYPE (PerilReadout, peril_readout, PERIL, READOUT, GtkWidget)

/* Either text may be NULL. */
void peril_readout_set (PerilReadout *self, const char *line, const char *small_print);
