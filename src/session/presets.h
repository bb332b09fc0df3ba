/* Filled forms under a name: those that ship with an action, and the referee's own, which are kept in the
 * data folder for every session of the game. */
#pragma once

#include "model/game.h"

/* A GPtrArray of PerilPreset with translated labels, the referee's first. If their file cannot be read,
 * @error says why and the shipped presets are still returned. */
GPtrArray *peril_presets_list (const PerilGame *game, const PerilAction *action, GError **error);

/* What a form holds once @preset is chosen: its pairs, and its name in any field for one. */
GStrv peril_preset_get_pairs (const PerilPreset *preset, const PerilAction *action);

/* Saving replaces a preset of the same name. NULL @pairs remove it. A file that cannot be read is left alone.
 */
gboolean peril_presets_save (const PerilGame *game, const PerilAction *action, const char *name,
                             const char *const *pairs, GError **error);
