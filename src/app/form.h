/* A form made from a list of fields. It marks a bad value on its field, with the reason, and signals
 * "changed" and "activated". */
#pragma once

#include "app/widgets.h"
#include "model/values.h"

typedef enum
{
  PERIL_FORM_COMPACT, /* side by side, over one line of help: for the table */
  PERIL_FORM_ROWS,    /* boxed lists: for dialogs */
} PerilFormStyle;

G_DECLARE_FINAL_TYPE (PerilForm, peril_form, PERIL, FORM, GtkBox)

/* @fields, which may be NULL, must outlive the form. @help is for a compact form, and may be NULL. */
PerilForm *peril_form_new (const PerilField *fields, PerilFormStyle style, const char *help);

/* A compact form that becomes @button's popover, above a button labelled @verb that activates it. */
PerilForm *peril_form_new_in_popover (GtkMenuButton *button, const PerilField *fields, const char *help,
                                      const char *verb);

/* NULL while anything is wrong or missing. */
PerilValues *peril_form_peek (PerilForm *self);

/* The same, but it also marks what is missing, and puts the cursor there. */
PerilValues *peril_form_submit (PerilForm *self);

/* What is typed, good or not. */
GStrv peril_form_get_pairs (PerilForm *self);

/* With @reset, the other fields go back to how a blank form starts. */
void peril_form_fill (PerilForm *self, const char *const *pairs, gboolean reset);

/* Shows exactly @values, leaving blank what they leave out. */
void peril_form_show_values (PerilForm *self, const PerilValues *values);

void peril_form_forget_one_offs (PerilForm *self);

/* Marks a field for a reason of the caller's, until the form next changes. */
void peril_form_blame (PerilForm *self, const char *name, const char *reason);

void peril_form_suggest_conditions (PerilForm *self, const char *const *labels);

/* Returns FALSE if there is nowhere to type. */
gboolean peril_form_start_typing (PerilForm *self);
