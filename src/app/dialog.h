/* A dialog with a scrolling column of content, and either Cancel and a verb, or only a close button. */
#pragma once

#include "app/form.h"

G_DECLARE_FINAL_TYPE (PerilDialog, peril_dialog, PERIL, DIALOG, AdwWindow)

/* Returns TRUE to close the dialog. An error that it sets is shown above the content. */
typedef gboolean (*PerilDialogFunc) (PerilDialog *dialog, gpointer data, GError **error);

/* The dialog owns @data. @verb and @accept are NULL if there is nothing to confirm. */
PerilDialog *peril_dialog_new (GtkWidget *parent, const char *title, const char *verb, PerilDialogFunc accept,
                               gpointer data, GDestroyNotify free_data);

void peril_dialog_add (PerilDialog *self, GtkWidget *widget);

/* Stays in view under the content. */
void peril_dialog_add_footer (PerilDialog *self, GtkWidget *widget);

/* Enter in the form confirms the dialog. The first form has the cursor. */
PerilForm *peril_dialog_add_form (PerilDialog *self, const PerilField *fields);

/* NULL takes the message away. */
void peril_dialog_complain (PerilDialog *self, const char *message);
void peril_dialog_present (PerilDialog *self);
