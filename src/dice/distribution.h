/* The exact chance of every total of a dice expression. */
#pragma once

#include "dice/expression.h"

typedef struct
{
  int total;
  double chance; /* 0 only where a possible total is rarer than a double can say */
} PerilChance;

/* Returns a GArray of PerilChance, lowest total first, or fails with PERIL_ERROR_TOO_MANY. */
GArray *peril_distribution_new (const PerilExpression *expression, GError **error);

/* Fails with PERIL_ERROR_TOO_MANY. */
gboolean peril_fail_too_many (GError **error);
