/* The ticked characters beside a form: for each, the stats that matter, their odds as the form stands, and
 * a modifier of their own. It signals "activated" for Enter. */
#pragma once

#include "app/desk.h"
#include "app/form.h"

G_DECLARE_FINAL_TYPE (PerilOddsList, peril_odds_list, PERIL, ODDS_LIST, GtkBox)

PerilOddsList *peril_odds_list_new (PerilDesk *desk, const PerilAction *action, PerilForm *form);

/* A GArray of PerilTarget, or NULL if someone's modifier is no good; the cursor is then put there. */
GArray *peril_odds_list_submit (PerilOddsList *self);
void peril_odds_list_forget_modifiers (PerilOddsList *self);
