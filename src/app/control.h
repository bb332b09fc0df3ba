/* The widget for one field. Whatever it looks like, its value is text for the model's one parser.
 * It signals "changed", and "activated" for Enter. */
#pragma once

#include "app/widgets.h"
#include "model/field.h"

G_DECLARE_FINAL_TYPE (PerilControl, peril_control, PERIL, CONTROL, GtkBox)

PerilControl *peril_control_new (const PerilField *field);

const char *peril_control_get_text (PerilControl *self);

/* NULL gives what a blank form starts with. */
void peril_control_set_text (PerilControl *self, const char *text);

/* @reason is NULL if the value is good. */
void peril_control_mark (PerilControl *self, const char *reason);

/* Gives a field with PERIL_FIELD_CONDITION the texts to suggest. */
void peril_control_suggest (PerilControl *self, const char *const *texts);

/* Returns FALSE if it is not a control to type in. */
gboolean peril_control_start_typing (PerilControl *self);
