/* Exact odds: an action's own rule, replayed for one character over every way that the dice can fall.
 * Equal outcomes are merged after the action and after each tick, and no tick is explored twice. */
#pragma once

#include "base/progress.h"
#include "dice/distribution.h"
#include "model/state.h"

typedef struct PerilOdds PerilOdds;

typedef enum
{
  PERIL_ODDS_EACH_MARK,
  PERIL_ODDS_ANY_MARK, /* far quicker, where "a wound" is enough and it does not matter which */
} PerilOddsGrain;

typedef struct
{
  const char *name;
  double chance;
} PerilNamedChance;

/* Fails with PERIL_ERROR_DOES_NOT_APPLY and the bare reason, or with PERIL_ERROR_TOO_MANY past a fixed amount
 * of work. @state and @progress must outlive the odds. */
PerilOdds *peril_odds_new (const PerilState *state, const PerilCharacter *character,
                           const PerilAction *action, const PerilValues *values, PerilOddsGrain grain,
                           PerilProgress *progress, GError **error);
void peril_odds_free (PerilOdds *odds);

/* Whether a remedy would do anything but refuse. */
gboolean peril_remedy_applies (const PerilState *state, const PerilCharacter *character,
                               const PerilAction *remedy, const char *const *pairs);

/* Whether any outcome has an effect that will do more than run out. */
gboolean peril_odds_may_tick (const PerilOdds *odds);

/* Lets time pass with nobody helping. After a failure the odds are void. */
gboolean peril_odds_advance (PerilOdds *odds, gint64 seconds, GError **error);

/* A GArray of PerilChance, lowest value first. It is empty for a stat that is not on the sheet. */
GArray *peril_odds_get_stat (const PerilOdds *odds, guint stat);

/* Each of these is a GArray of PerilNamedChance, whose names the odds own until they advance. */
GArray *peril_odds_get_conditions (const PerilOdds *odds);

/* By label, the notable conditions that the character did not have to begin with. */
GArray *peril_odds_get_notable (const PerilOdds *odds);

/* What the action itself concludes, such as "succeeds". */
const GArray *peril_odds_get_verdicts (const PerilOdds *odds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilOdds, peril_odds_free)
