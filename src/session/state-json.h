/* States in the session file. docs/session-format.md describes what is written. */
#pragma once

#include "model/state.h"
#include "session/json.h"

void peril_rules_to_json (const PerilRules *rules, JsonObject *object);
PerilRules *peril_rules_from_json (JsonObject *object, const PerilGame *game, GError **error);

/* Writes how @after differs from @before, or all of it if @before is NULL. */
void peril_change_to_json (const PerilState *before, const PerilState *after, JsonObject *object);
gboolean peril_change_is_full (JsonObject *object);

/* The state that the change makes of @before. */
PerilState *peril_change_apply (JsonObject *object, const PerilState *before, GError **error);
