/* A window: the start page, or one session. */
#pragma once

#include "app/desk.h"

G_DECLARE_FINAL_TYPE (PerilWindow, peril_window, PERIL, WINDOW, AdwApplicationWindow)

/* It is blank until it is given a session, or NULL. */
PerilWindow *peril_window_new (GtkApplication *application);

/* Takes @session, and closes the one before. NULL shows the start page. */
void peril_window_set_session (PerilWindow *self, PerilSession *session);

/* Takes a copy of the window's session, and carries on in that. */
void peril_window_move_session (PerilWindow *self, PerilSession *session);

/* NULL on the start page. */
PerilSession *peril_window_get_session (PerilWindow *self);
PerilBusy *peril_window_get_busy (PerilWindow *self);
void peril_window_toast (PerilWindow *self, const char *text);
