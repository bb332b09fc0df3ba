/* One character in the party list: their tick, their bars, and their effects with what can be done. */
#pragma once

#include "app/desk.h"

G_DECLARE_FINAL_TYPE (PerilCharacterRow, peril_character_row, PERIL, CHARACTER_ROW, GtkBox)

PerilCharacterRow *peril_character_row_new (PerilDesk *desk);

/* Redraws only what differs from what it shows. */
void peril_character_row_show (PerilCharacterRow *self, const PerilCharacter *character);
