/* Where one table comes from: the stand-in, the referee's own, or the book. It imports, exports and shows
 * the table too. */
#pragma once

#include "app/widgets.h"
#include "model/game.h"

G_DECLARE_FINAL_TYPE (PerilTablePicker, peril_table_picker, PERIL, TABLE_PICKER, AdwPreferencesGroup)

/* Without a table @in_force, it starts with the referee's own if they have kept one. */
PerilTablePicker *peril_table_picker_new (const PerilGame *game, const PerilTableKind *kind,
                                          const PerilTable *in_force);

/* The picker keeps the reference. */
PerilTable *peril_table_picker_get (PerilTablePicker *self, GError **error);
