/* One character in an odds list. It signals "changed" and "activated" for its modifier. */
#pragma once

#include "app/widgets.h"
#include "model/forecast.h"

G_DECLARE_FINAL_TYPE (PerilOddsRow, peril_odds_row, PERIL, ODDS_ROW, GtkBox)

PerilOddsRow *peril_odds_row_new (int id, const PerilAction *action);
int peril_odds_row_get_id (PerilOddsRow *self);
void peril_odds_row_introduce (PerilOddsRow *self, const PerilCharacter *character);

/* @forecast is NULL while there is none. */
void peril_odds_row_show (PerilOddsRow *self, const PerilForecast *forecast);

/* Fails, and marks the modifier, if that is no good. */
gboolean peril_odds_row_get_target (PerilOddsRow *self, PerilTarget *target);
void peril_odds_row_forget_modifier (PerilOddsRow *self);
