#include "model/effect.h"

const PerilEffectKind peril_dead = {
  .name = "dead",
  .label = N_ ("dead"),
  .flags = PERIL_EFFECT_NOTABLE | PERIL_EFFECT_GRAVE,
};

PerilEffect *
peril_effect_new (const PerilEffectKind *kind, const PerilValues *values)
{
  return peril_effect_copy (
      &(PerilEffect){ .kind = kind, .due = PERIL_NEVER, .values = (PerilValues *) values });
}

PerilEffect *
peril_effect_copy (const PerilEffect *effect)
{
  peril_values_ref (effect->values);
  peril_values_ref (effect->definition);
  if (effect->condition != NULL)
    g_ref_string_acquire (effect->condition);
  if (effect->detail != NULL)
    g_ref_string_acquire (effect->detail);
  return g_memdup2 (effect, sizeof *effect);
}

void
peril_effect_free (PerilEffect *effect)
{
  peril_values_unref (effect->values);
  peril_values_unref (effect->definition);
  g_clear_pointer (&effect->condition, g_ref_string_release);
  g_clear_pointer (&effect->detail, g_ref_string_release);
  g_free (effect);
}

gboolean
peril_effect_equal (const PerilEffect *a, const PerilEffect *b)
{
  return a->kind == b->kind && a->due == b->due && a->secret == b->secret
         && memcmp (a->counters, b->counters, sizeof a->counters) == 0
         && g_strcmp0 (a->condition, b->condition) == 0 && g_strcmp0 (a->detail, b->detail) == 0
         && peril_values_equal (a->values, b->values) && peril_values_equal (a->definition, b->definition);
}

void
peril_effect_name (PerilEffect *effect, const char *condition, const char *detail)
{
  effect->condition = condition != NULL ? g_ref_string_new (condition) : NULL;
  effect->detail = detail != NULL ? g_ref_string_new (detail) : NULL;
}

const char *
peril_effect_get_condition (const PerilEffect *effect)
{
  if (effect->condition != NULL)
    return effect->condition;
  return effect->kind->condition != NULL ? effect->kind->condition : effect->kind->name;
}

char *
peril_effect_describe (const PerilEffect *effect)
{
  if (effect->kind->label == NULL)
    return g_strdup (effect->detail != NULL ? effect->detail : peril_effect_get_condition (effect));
  if (effect->detail == NULL)
    return g_strdup (_ (effect->kind->label));
  return g_strdup_printf ("%s (%s)", _ (effect->kind->label), effect->detail);
}

char *
peril_describe_time_left (gint64 seconds, const PerilMoment *now)
{
  g_autofree char *time = peril_duration_describe (seconds, now->round_seconds);

  return g_strdup_printf (_ ("%s left"), time);
}

gint64
peril_period_to_seconds (gint64 period, int round_seconds)
{
  return period == PERIL_EACH_ROUND ? round_seconds : period;
}

char *
peril_describe_grace (const PerilEffect *effect, const PerilMoment *now)
{
  gint64 grace =
      effect->due - now->clock - peril_period_to_seconds (effect->kind->period, now->round_seconds);

  if (grace <= 0)
    return NULL;

  g_autofree char *time = peril_duration_describe (grace, now->round_seconds);
  return g_strdup_printf (_ ("safe for %s"), time);
}

char *
peril_effect_describe_status (const PerilEffect *effect, const PerilMoment *now)
{
  char *status = effect->kind->status != NULL ? effect->kind->status (effect, now) : NULL;

  if (status != NULL || effect->due == PERIL_NEVER)
    return status;
  if (effect->kind->tick == NULL)
    return peril_describe_time_left (effect->due - now->clock, now);

  g_autofree char *time = peril_duration_describe (effect->due - now->clock, now->round_seconds);
  return g_strdup_printf (effect->kind->period != 0 ? _ ("next in %s") : _ ("due in %s"), time);
}
