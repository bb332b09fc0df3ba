/* One of a character's effects: its name, what it has left, its remedies, and a way to end it. */
#pragma once

#include "app/desk.h"

GtkWidget *peril_effect_view_new (PerilDesk *desk, const PerilCharacter *character, guint index);
