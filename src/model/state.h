/* A session at one moment: the rules in force, the clock and the party. A state never changes once an
 * event has made it, so states share their characters and threads share states. */
#pragma once

#include "model/game.h"

typedef struct
{
  const PerilGame *game;
  PerilValues *house;
  PerilTable *tables[PERIL_MAX_TABLES];
  GPtrArray *hazards; /* the definition, a PerilValues, of each of the referee's own that was used */
} PerilRules;

typedef struct
{
  PerilRules *rules;
  gint64 clock;
  GPtrArray *party; /* of PerilCharacter */
  int last_id;
} PerilState;

/* Takes references. @house may be NULL for the defaults, and so may @tables or any one for the stand-in. */
PerilRules *peril_rules_new (const PerilGame *game, const PerilValues *house, PerilTable *const *tables);
PerilRules *peril_rules_copy (const PerilRules *rules);
PerilRules *peril_rules_ref (const PerilRules *rules);
void peril_rules_unref (PerilRules *rules);
int peril_rules_get_round (const PerilRules *rules);

PerilState *peril_state_new (const PerilRules *rules);
PerilState *peril_state_copy (const PerilState *state);
PerilState *peril_state_ref (const PerilState *state);
void peril_state_unref (PerilState *state);

/* These are for a fresh copy. peril_state_put() takes @character, and replaces the one with its id. */
void peril_state_put (PerilState *state, PerilCharacter *character);
void peril_state_remove (PerilState *state, int id);
void peril_state_set_rules (PerilState *state, const PerilRules *rules);

/* NULL if there is nobody with that id, or of that name. */
PerilCharacter *peril_state_get (const PerilState *state, int id);
PerilCharacter *peril_state_find (const PerilState *state, const char *name, GError **error);

/* Whose effect runs next, or NULL. */
PerilCharacter *peril_state_get_next (const PerilState *state);

PerilMoment peril_state_get_moment (const PerilState *state, const PerilCharacter *character);

/* "Next, in 1 round: Joe (burning)", or NULL if nothing is due. */
char *peril_state_describe_next (const PerilState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilRules, peril_rules_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilState, peril_state_unref)
