#include "model/action.h"

const char *
peril_action_get_label (const PerilAction *action)
{
  return action->definition != NULL ? action->label : _ (action->label);
}

const char *
peril_action_get_help (const PerilAction *action)
{
  return action->definition != NULL ? action->help : _ (action->help);
}

const char *
peril_hazard_get_label (const PerilHazard *hazard)
{
  return hazard->action->definition != NULL ? hazard->label : _ (hazard->label);
}

const char *
peril_origin_describe (PerilOrigin origin)
{
  static const char *const texts[] = {
    [PERIL_ORIGIN_PERIL] = N_ ("Peril’s suggestion, not from the rules"),
    [PERIL_ORIGIN_RULES] = N_ ("From the rules"),
    [PERIL_ORIGIN_REFEREE] = N_ ("The referee’s own"),
  };

  return _ (texts[origin]);
}

char *
peril_action_make_title (const PerilAction *action, const PerilValues *values)
{
  if (action->subject == NULL || !peril_values_has (values, action->subject))
    return g_strdup (peril_action_get_label (action));

  g_autofree char *subject = peril_values_describe (values, action->subject);
  return g_strdup_printf ("%s: %s", peril_action_get_label (action), subject);
}

gboolean
peril_action_treats (const PerilAction *action, const PerilEffect *effect)
{
  PERIL_FOR_LISTED (i, action->treats)
    if (action->treats[i] == effect->kind)
      return action->definition == NULL
             || g_strcmp0 (effect->detail, peril_values_get_text (action->definition, "name")) == 0;
  return FALSE;
}

gboolean
peril_action_is_free_roll (const PerilAction *action)
{
  return action->flags & PERIL_ACTION_NOBODY && action->fields->kind == PERIL_FIELD_DICE;
}

gboolean
peril_action_can_treat (const PerilAction *action, const PerilCharacter *character)
{
  for (guint i = 0; i < character->effects->len; i++)
    if (peril_action_treats (action, character->effects->pdata[i]))
      return TRUE;
  return action->treats[0] == NULL;
}

PerilValues *
peril_action_add_modifier (const PerilValues *values, int modifier, GError **error)
{
  if (modifier == 0)
    return peril_values_ref (values);

  g_autofree char *pair =
      g_strdup_printf (PERIL_MODIFIER "=%d", peril_values_get_int (values, PERIL_MODIFIER) + modifier);
  return peril_values_amend (values, PERIL_PAIRS (pair), error);
}

gint64
peril_ten_rounds (const PerilAction *action, const PerilValues *values, const PerilMoment *now)
{
  return 10 * now->round_seconds;
}

gint64
peril_thirty_rounds (const PerilAction *action, const PerilValues *values, const PerilMoment *now)
{
  return 30 * now->round_seconds;
}

gint64
peril_one_week (const PerilAction *action, const PerilValues *values, const PerilMoment *now)
{
  return 7 * PERIL_DAY;
}
