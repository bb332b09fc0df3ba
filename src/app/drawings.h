/* The things that Peril draws: dice, the strip of a check's bands, and two kinds of plot. Each takes its
 * colour from the style sheet, and has its meaning in words too. */
#pragma once

#include "app/widgets.h"
#include "dice/source.h"

/* One rolled at the table is solid, one of Peril's an outline, and a dropped one faint and struck out. */
GtkWidget *peril_die_new (const PerilDie *die);

/* @roll is marked on it, unless it is 0. */
GtkWidget *peril_strip_new (GArray *bands, guint band, int roll);

/* Makes @area plot @chances, a GArray of PerilChance, or nothing for NULL. */
void peril_plot_chances (GtkDrawingArea *area, GArray *chances);

/* Makes @area plot @values, a GArray of int, from 0 to the largest of them. */
void peril_plot_series (GtkDrawingArea *area, GArray *values);
