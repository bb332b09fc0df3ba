/* An open session's part of the window: it puts the panes together, and has the actions that work on the
 * desk. */
#pragma once

#include "app/desk.h"

G_DECLARE_FINAL_TYPE (PerilWorkspace, peril_workspace, PERIL, WORKSPACE, GtkBox)

/* @history_toggle shows the history where the window is too narrow for it, and is hidden otherwise. */
PerilWorkspace *peril_workspace_new (PerilDesk *desk, GtkWidget *history_toggle);

/* For the window to insert as "desk", so that its menus and shortcuts reach them. */
GActionGroup *peril_workspace_get_actions (PerilWorkspace *self);

void peril_workspace_start_typing (PerilWorkspace *self);
