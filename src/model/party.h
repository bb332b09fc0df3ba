/* Changes to who is in the party and to the rules they play by. Each is an event like any other. */
#pragma once

#include "model/event.h"

/* Adds copies of @newcomers, PerilCharacters whose ids do not matter: all of them, or none. On failure
 * @culprit, unless NULL, is the index of the one to blame. */
PerilEvent *peril_party_add (const PerilState *state, const GPtrArray *newcomers, guint *culprit,
                             GError **error);
PerilEvent *peril_party_add_one (const PerilState *state, const char *name, const PerilValues *sheet,
                                 GError **error);

/* Adds an unharmed character with the same sheet, under the next free name: "Guard 2". */
PerilEvent *peril_party_duplicate (const PerilState *state, const PerilCharacter *original, GError **error);

PerilEvent *peril_party_edit (const PerilState *state, const PerilCharacter *character, const char *name,
                              const PerilValues *sheet, GError **error);
PerilEvent *peril_party_remove (const PerilState *state, const PerilCharacter *character);

/* @house and any of @tables may be NULL, to leave it as it is. */
PerilEvent *peril_party_change_rules (const PerilState *state, const PerilValues *house,
                                      PerilTable *const *tables);
