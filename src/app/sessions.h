/* How sessions come into a window and leave it: new, open, an example, Save As, reload, recover. */
#pragma once

#include "app/window.h"

void peril_sessions_install_actions (GtkWidgetClass *window_class);

/* If another window has the session, that one is raised. On failure the window stays as it was. */
void peril_sessions_open (PerilWindow *window, const char *path);

/* The window that has @path open, or NULL. */
PerilWindow *peril_sessions_find (GtkApplication *application, const char *path);
