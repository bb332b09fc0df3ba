/* A character's sheet. */
#pragma once

#include "app/desk.h"

/* For a new character, @character is NULL and the sheet has ordinary figures to overwrite. */
void peril_sheet_dialog_present (GtkWidget *parent, PerilDesk *desk, const PerilCharacter *character);
