#include "model/forecast.h"

#include "base/number.h"

static void
separate (GString *text)
{
  if (text->len > 0)
    g_string_append (text, " · ");
}

static void
append_chances (GString *text, const GArray *chances)
{
  for (guint i = 0; i < chances->len; i++)
    {
      const PerilNamedChance *named = &g_array_index (chances, PerilNamedChance, i);

      separate (text);
      g_string_append_printf (text, "%s %s", named->name, peril_numeral_percent (named->chance).text);
    }
}

/* The distribution of a stat's change, made positive. @direction is the sign that it had, or 0 if mixed. */
static GArray *
get_changes (const PerilOdds *odds, const PerilCharacter *character, guint stat, int *direction)
{
  g_autoptr (GArray) values = peril_odds_get_stat (odds, stat);
  int before = peril_character_get (character, stat);

  if (values->len == 0 || before == PERIL_ABSENT)
    return NULL;

  int least = g_array_index (values, PerilChance, 0).total - before;
  int most = g_array_index (values, PerilChance, values->len - 1).total - before;
  if (least == 0 && most == 0)
    return NULL;

  GArray *changes = g_array_new (FALSE, FALSE, sizeof (PerilChance));
  *direction = most <= 0 ? -1 : least >= 0 ? +1 : 0;
  for (guint i = 0; i < values->len; i++)
    {
      PerilChance chance = g_array_index (values, PerilChance, *direction > 0 ? i : values->len - 1 - i);

      chance.total = (chance.total - before) * (*direction > 0 ? 1 : -1);
      g_array_append_val (changes, chance);
    }
  return changes;
}

static void
append_range (GString *text, const GArray *changes, int direction, const char *stat)
{
  int least = g_array_index (changes, PerilChance, 0).total;
  int most = g_array_index (changes, PerilChance, changes->len - 1).total;
  g_autofree char *range =
      least == most ? g_strdup_printf ("%d", most) : g_strdup_printf ("%d–%d", MAX (least, 0), most);

  separate (text);
  g_string_append_printf (text, direction > 0 ? _ ("gains %s %s") : _ ("loses %s %s"), range, stat);
}

/* Says what the odds hold. If the forecast has no plot yet, it gets that of the first stat to vary. */
static char *
describe (PerilForecast *forecast, const PerilOdds *odds, const PerilCharacter *character,
          const GArray *verdicts)
{
  const PerilField *sheet = character->sheet->fields;
  g_autoptr (GArray) notable = peril_odds_get_notable (odds);
  GString *text = g_string_new (NULL);

  if (verdicts != NULL && verdicts->len > 1)
    append_chances (text, verdicts);
  for (guint stat = 0; stat < peril_sheet_count_stats (sheet); stat++)
    {
      int direction;
      g_autoptr (GArray) changes =
          sheet[stat].derive == NULL ? get_changes (odds, character, stat, &direction) : NULL;

      if (changes == NULL)
        continue;
      append_range (text, changes, direction, peril_field_get_brief (&sheet[stat]));
      if (forecast->harm == NULL || (forecast->harm->len == 1 && changes->len > 1))
        {
          g_clear_pointer (&forecast->harm, g_array_unref);
          forecast->harm = g_steal_pointer (&changes);
        }
    }

  append_chances (text, notable);
  for (guint i = 0; i < notable->len; i++)
    forecast->dire |= g_str_equal (g_array_index (notable, PerilNamedChance, i).name, _ (peril_dead.label));
  return g_string_free (text, text->len == 0);
}

static gboolean
look_ahead (PerilForecast *forecast, PerilOdds *odds, const PerilMoment *now, gint64 horizon)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *time = peril_duration_describe (horizon, now->round_seconds);
  g_autofree char *later = peril_odds_advance (odds, horizon, &error)
                               ? describe (forecast, odds, now->character, NULL)
                               : g_strdup (error->message);

  if (g_strcmp0 (later, forecast->now) != 0)
    forecast->later =
        g_strdup_printf (_ ("After %s unaided: %s"), time, later != NULL ? later : _ ("no harm"));
  return !g_error_matches (error, PERIL_ERROR, PERIL_ERROR_CANCELLED);
}

static PerilForecast *
forecast_for (const PerilState *state, const PerilCharacter *character, const PerilAction *action,
              const PerilValues *values, PerilProgress *progress)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PerilForecast) forecast = g_new0 (PerilForecast, 1);
  g_autoptr (PerilOdds) odds =
      peril_odds_new (state, character, action, values, PERIL_ODDS_ANY_MARK, progress, &error);

  if (g_error_matches (error, PERIL_ERROR, PERIL_ERROR_CANCELLED))
    return NULL;

  forecast->applies = !g_error_matches (error, PERIL_ERROR, PERIL_ERROR_DOES_NOT_APPLY);
  if (odds == NULL)
    {
      forecast->now = forecast->applies ? g_strdup (error->message)
                                        : g_strdup_printf (_ ("skipped (%s)"), error->message);
      return g_steal_pointer (&forecast);
    }

  forecast->now = describe (forecast, odds, character, peril_odds_get_verdicts (odds));
  if (forecast->now == NULL)
    forecast->now = g_strdup (action->flags & PERIL_ACTION_HAZARD ? _ ("no harm at once") : "");

  PerilMoment now = peril_state_get_moment (state, character);
  gint64 horizon = action->horizon != NULL ? action->horizon (action, values, &now) : 0;
  if (horizon > 0 && peril_odds_may_tick (odds) && !look_ahead (forecast, odds, &now, horizon))
    return NULL;
  return g_steal_pointer (&forecast);
}

static PerilForecast *
forecast_dice (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PerilExpression) expression = peril_expression_parse (text, &error);
  PerilForecast *forecast = g_new0 (PerilForecast, 1);
  double mean = 0;

  forecast->applies = TRUE;
  forecast->harm = expression != NULL ? peril_distribution_new (expression, &error) : NULL;
  if (forecast->harm == NULL)
    {
      forecast->now = g_strdup (error->message);
      return forecast;
    }

  const PerilChance *chances = &g_array_index (forecast->harm, PerilChance, 0);
  for (guint i = 0; i < forecast->harm->len; i++)
    mean += chances[i].total * chances[i].chance;
  forecast->now =
      g_strdup_printf (_ ("from %s to %s, %.1f on average"), peril_numeral (chances[0].total).text,
                       peril_numeral (chances[forecast->harm->len - 1].total).text, mean);
  return forecast;
}

PerilForecast *
peril_forecast_new (const PerilState *state, PerilTarget target, const PerilAction *action,
                    const PerilValues *values, PerilProgress *progress)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PerilValues) own = peril_action_add_modifier (values, target.modifier, &error);

  if (own == NULL)
    return g_memdup2 (&(PerilForecast){ .now = g_strdup (error->message) }, sizeof (PerilForecast));
  if (peril_action_is_free_roll (action))
    return forecast_dice (own->items[0].text);
  return forecast_for (state, peril_state_get (state, target.id), action, own, progress);
}

void
peril_forecast_free (PerilForecast *forecast)
{
  g_free (forecast->now);
  g_free (forecast->later);
  g_clear_pointer (&forecast->harm, g_array_unref);
  g_free (forecast);
}
