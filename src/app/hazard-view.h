/* The row of hazards, and the form of the one chosen. A form is built when first shown, and then keeps
 * its values. */
#pragma once

#include "app/desk.h"

G_DECLARE_FINAL_TYPE (PerilHazardView, peril_hazard_view, PERIL, HAZARD_VIEW, GtkBox)

PerilHazardView *peril_hazard_view_new (PerilDesk *desk);

/* Hazards count from 1; 0 is the Referee page. */
void peril_hazard_view_choose (PerilHazardView *self, guint number);
void peril_hazard_view_start_typing (PerilHazardView *self);
