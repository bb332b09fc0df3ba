/* The referee's own tables, to and from CSV. */
#pragma once

#include "model/game.h"

/* An error names the row. @ignored is set to the headings of any columns that meant nothing. */
PerilTable *peril_table_import (const PerilTableKind *kind, const char *path, char **ignored, GError **error);
GString *peril_table_to_csv (const PerilTable *table);

/* Keeps an imported table in the data folder, for later sessions. */
gboolean peril_table_keep (const PerilGame *game, const PerilTable *table, GError **error);

/* The stand-in, the book, or the table that was kept. */
PerilTable *peril_table_obtain (const PerilGame *game, const PerilTableKind *kind, PerilTableSource source,
                                GError **error);
gboolean peril_table_is_kept (const PerilGame *game, const PerilTableKind *kind);
