/* Sums up what a run of scenes did to one character: "loses 24 LF, stunned". It is told each character
 * before and after, so no rule has to report what it changed. */
#pragma once

#include "model/character.h"

typedef struct
{
  gboolean for_players; /* leaves out the secret effects */
  gint64 changes[PERIL_MAX_STATS];
  GPtrArray *gained; /* labels of conditions */
  GPtrArray *lost;
  char *verdict;
} PerilTally;

void peril_tally_init (PerilTally *tally, gboolean for_players);
void peril_tally_clear (PerilTally *tally);

/* @verdict may be NULL. */
void peril_tally_add (PerilTally *tally, const PerilCharacter *before, const PerilCharacter *after,
                      const char *verdict);

/* Each returns NULL if there is nothing to say. */
char *peril_tally_describe (const PerilTally *tally, const PerilField *sheet);
char *peril_tally_describe_conditions (const PerilTally *tally);

/* "LF 60 → 36, STA 70 → 60" */
char *peril_describe_totals (const PerilCharacter *before, const PerilCharacter *after);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PerilTally, peril_tally_clear)
