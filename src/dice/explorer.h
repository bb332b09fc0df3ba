/* A source that gives every possible run of answers, one after another:
 *
 *   do
 *     add (run_the_rule (&explorer->source), explorer->chance);
 *   while (peril_explorer_next (explorer));
 *
 * When the loop ends, the explorer is ready for another rule. */
#pragma once

#include "dice/source.h"

typedef struct
{
  PerilSource source;
  double chance; /* of the answers given in this run */

  /* private */
  GArray *forks;
  guint depth;
  GHashTable *distributions;
} PerilExplorer;

PerilExplorer *peril_explorer_new (void);
void peril_explorer_free (PerilExplorer *explorer);

/* Returns FALSE when every run has been given, or the source has failed. */
gboolean peril_explorer_next (PerilExplorer *explorer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilExplorer, peril_explorer_free)
