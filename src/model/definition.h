/* The definition of one of the referee's own hazards. It is the values of a list of fields, like any
 * form, so the dialog, the file and their errors are all made from that list. */
#pragma once

#include "model/game.h"

/* The choices of "repeat". Without one, the hazard strikes once. */
typedef enum
{
  PERIL_REPEAT_TIMES,
  PERIL_REPEAT_UNTIL_SUCCESS,
  PERIL_REPEAT_UNTIL_ENDED
} PerilRepeat;

/* What one result of the check brings. */
typedef struct
{
  const char *harm; /* dice, or NULL */
  guint stat;
  const char *condition;      /* or NULL */
  const PerilValue *duration; /* of the condition; with no text, until it is ended */
} PerilConsequence;

/* Makes the list for @game, for its catalog to keep. */
PerilField *peril_definition_fields_new (const PerilGame *game);

/* What no single field can check. On failure, @culprit is the name of the field to blame. */
gboolean peril_definition_check (const PerilGame *game, const PerilValues *definition, const char **culprit,
                                 GError **error);

const char *peril_definition_get_name (const PerilValues *definition);

/* Its name as an action, a hazard and a condition. */
char *peril_definition_get_slug (const PerilValues *definition);
gboolean peril_definition_same_name (const PerilValues *a, const PerilValues *b);

/* Without a check, there is only result 0. */
PerilConsequence peril_definition_get_consequence (const PerilGame *game, const PerilValues *definition,
                                                   guint result);
