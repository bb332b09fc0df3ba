/* The button for a remedy. If the remedy has something to ask, the button opens a small form. */
#pragma once

#include "app/desk.h"

/* For everyone ticked. It is sensitive while any of them needs it. */
GtkWidget *peril_remedy_button_new (PerilDesk *desk, const PerilAction *action);

/* For one character. With @pairs it acts on those at once, and asks nothing. */
GtkWidget *peril_remedy_button_new_for (PerilDesk *desk, const PerilAction *action,
                                        const PerilCharacter *character, const char *const *pairs);
