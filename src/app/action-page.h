/* The form of one action, with the odds of everyone ticked, its presets and its hazard's remedies. */
#pragma once

#include "app/desk.h"

G_DECLARE_FINAL_TYPE (PerilActionPage, peril_action_page, PERIL, ACTION_PAGE, GtkBox)

/* @hazard is NULL for one of the referee's actions. */
PerilActionPage *peril_action_page_new (PerilDesk *desk, const PerilAction *action,
                                        const PerilHazard *hazard);

/* Puts the cursor where Enter resolves. */
void peril_action_page_start_typing (PerilActionPage *self);
gboolean peril_action_page_is_secret (PerilActionPage *self);

/* It never turns Secret off. */
void peril_action_page_fill (PerilActionPage *self, const char *const *pairs, gboolean secret);
