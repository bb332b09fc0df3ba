/* The half of a scene that changes the character. Its dice and its breakdown are in breakdown.c. */
#include "model/scene.h"

#include "base/number.h"

static gint64
get_next_tick (const PerilScene *scene, const PerilEffectKind *kind)
{
  gint64 period = peril_period_to_seconds (kind->period, peril_rules_get_round (scene->rules));

  return period > 0 ? scene->clock + period : PERIL_NEVER;
}

void
peril_scene_settle (PerilScene *scene)
{
  if (!peril_character_is_dead (scene->character))
    scene->rules->game->settle (scene);
  if (!peril_character_is_dead (scene->character))
    return;

  GPtrArray *effects = scene->character->effects;
  peril_scene_hold (scene, &peril_dead, TRUE);
  for (guint i = effects->len; i-- > 0;)
    if (((PerilEffect *) effects->pdata[i])->kind != &peril_dead)
      g_ptr_array_remove_index (effects, i);
}

void
peril_scene_act (PerilScene *scene, const PerilAction *action, const PerilValues *values)
{
  const PerilCharacter *character = scene->character;

  scene->action = action;
  if (character != NULL && peril_character_is_dead (character) && !(action->flags & PERIL_ACTION_ON_DEAD))
    peril_scene_refuse (scene, _ ("dead"));
  else if (character != NULL && !peril_action_can_treat (action, character))
    peril_scene_refuse (scene, _ (action->refusal));
  else
    action->resolve (scene, values);

  if (character != NULL)
    peril_scene_settle (scene);
}

void
peril_scene_tick (PerilScene *scene)
{
  PerilEffect *effect = peril_character_get_next (scene->character);

  scene->clock = effect->due;
  scene->secret = effect->secret;
  effect->due = get_next_tick (scene, effect->kind);
  if (effect->kind->tick != NULL)
    effect->kind->tick (scene, effect);
  else
    peril_scene_end (scene, effect);
  peril_scene_settle (scene);
}

void
peril_scene_clear (PerilScene *scene)
{
  g_clear_pointer (&scene->character, peril_character_unref);
  g_clear_pointer (&scene->verdict, g_free);
}

int
peril_scene_get (const PerilScene *scene, guint stat)
{
  return peril_character_get (scene->character, stat);
}

const char *
peril_scene_name_stat (const PerilScene *scene, guint stat)
{
  return peril_field_get_brief (&scene->rules->game->sheet[stat]);
}

int
peril_scene_get_trait (const PerilScene *scene, const char *name)
{
  return peril_values_get_int (scene->character->sheet, name);
}

int
peril_scene_get_house_rule (const PerilScene *scene, const char *name)
{
  return peril_values_get_int (scene->rules->house, name);
}

gint64
peril_scene_rounds (const PerilScene *scene, gint64 rounds)
{
  return rounds * peril_rules_get_round (scene->rules);
}

gint64
peril_scene_get_duration (const PerilScene *scene, const PerilValues *values, const char *name)
{
  return peril_values_get_seconds (values, name, peril_rules_get_round (scene->rules));
}

PerilEffect *
peril_scene_find (const PerilScene *scene, const PerilEffectKind *kind)
{
  return peril_character_find (scene->character, kind);
}

gboolean
peril_scene_require (PerilScene *scene, guint stat)
{
  if (peril_scene_get (scene, stat) == PERIL_ABSENT)
    peril_scene_refuse (scene, _ ("that stat is not on their sheet"));
  return scene->refusal == NULL;
}

void
peril_scene_refuse (PerilScene *scene, const char *reason)
{
  scene->refusal = reason;
}

void
peril_scene_set (PerilScene *scene, guint stat, int value)
{
  int before = peril_scene_get (scene, stat);

  if (value == before)
    return;
  scene->character->current[stat] = value;
  if (scene->passage != NULL)
    peril_passage_add_step (scene->passage, _ (scene->rules->game->sheet[stat].label))->result =
        g_strdup_printf ("%s → %s", before != PERIL_ABSENT ? peril_numeral (before).text : "–",
                         peril_numeral (value).text);
}

/* Moves a stat by up to @amount in @direction, but never past @bound. */
static int
move_toward (PerilScene *scene, guint stat, int direction, int bound, int amount)
{
  int before = peril_scene_get (scene, stat);

  if (before == PERIL_ABSENT)
    return 0;

  int moved = MAX (MIN (amount, (bound - before) * direction), 0);
  peril_scene_set (scene, stat, before + moved * direction);
  return moved;
}

int
peril_scene_harm (PerilScene *scene, guint stat, int amount)
{
  const PerilField *field = &scene->rules->game->sheet[stat];

  if (field->flags & PERIL_FIELD_COUNTER)
    return move_toward (scene, stat, +1, field->max, amount);
  return move_toward (scene, stat, -1, 0, amount);
}

int
peril_scene_heal (PerilScene *scene, guint stat, int amount)
{
  if (scene->rules->game->sheet[stat].flags & PERIL_FIELD_COUNTER)
    return move_toward (scene, stat, -1, 0, amount);
  return move_toward (scene, stat, +1, peril_character_get_base (scene->character, stat), amount);
}

void
peril_scene_hurt (PerilScene *scene, guint stat, int amount, const PerilValues *values)
{
  if (stat == PERIL_HEALTH && scene->rules->game->hurt != NULL)
    scene->rules->game->hurt (scene, amount, values);
  else
    peril_scene_harm (scene, stat, amount);
}

PerilEffect *
peril_scene_start (PerilScene *scene, const PerilEffectKind *kind, const PerilValues *values)
{
  PerilEffect *effect = peril_effect_new (kind, values);

  effect->due = get_next_tick (scene, kind);
  effect->secret = scene->secret;
  g_ptr_array_add (scene->character->effects, effect);
  return effect;
}

PerilEffect *
peril_scene_start_once (PerilScene *scene, const PerilEffectKind *kind, const PerilValues *values)
{
  if (peril_scene_find (scene, kind) == NULL)
    return peril_scene_start (scene, kind, values);

  peril_scene_refuse (scene, _ ("it has already begun"));
  return NULL;
}

void
peril_scene_end (PerilScene *scene, PerilEffect *effect)
{
  g_ptr_array_remove (scene->character->effects, effect);
}

void
peril_scene_end_all (PerilScene *scene, const PerilEffectKind *kind)
{
  for (PerilEffect *effect; (effect = peril_scene_find (scene, kind)) != NULL;)
    peril_scene_end (scene, effect);
}

void
peril_scene_kill (PerilScene *scene)
{
  peril_scene_hold (scene, &peril_dead, TRUE);
}

void
peril_scene_hold (PerilScene *scene, const PerilEffectKind *kind, gboolean holds)
{
  if (!holds)
    peril_scene_end_all (scene, kind);
  else if (peril_scene_find (scene, kind) == NULL)
    peril_scene_start (scene, kind, NULL);
}

void
peril_scene_end_treated (PerilScene *scene, const PerilValues *values)
{
  GPtrArray *effects = scene->character->effects;

  for (guint i = effects->len; i-- > 0;)
    if (peril_action_treats (scene->action, effects->pdata[i]))
      g_ptr_array_remove_index (effects, i);
}

void
peril_scene_offer (PerilScene *scene, const PerilAction *action, const char *const *pairs)
{
  scene->offer = action;
  scene->offer_pairs = pairs;
}
