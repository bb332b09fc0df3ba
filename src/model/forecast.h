/* The odds of an action for one character, as the referee is told them beside the form. */
#pragma once

#include "model/event.h"
#include "model/odds.h"

typedef struct
{
  char *now;     /* "loses 21–25 LF · dead 60%", or why there are no odds */
  char *later;   /* what follows with nobody helping, or NULL */
  GArray *harm;  /* of PerilChance, least harm first; NULL if there is none to plot */
  gboolean dire; /* death is possible */
  gboolean applies;
} PerilForecast;

/* For a free roll, @target is nobody and @harm has the totals. Returns NULL only if it was cancelled. */
PerilForecast *peril_forecast_new (const PerilState *state, PerilTarget target, const PerilAction *action,
                                   const PerilValues *values, PerilProgress *progress);
void peril_forecast_free (PerilForecast *forecast);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilForecast, peril_forecast_free)
