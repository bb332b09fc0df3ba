/* The menu of a form's presets, where the referee also saves and removes their own. */
#pragma once

#include "app/desk.h"
#include "app/form.h"

GtkWidget *peril_preset_button_new (PerilDesk *desk, const PerilAction *action, PerilForm *form);
