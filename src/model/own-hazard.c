#include "model/own-hazard.h"

#include "base/text.h"
#include "model/catalog.h"
#include "model/definition.h"
#include "model/scene.h"

#define RUNNING "own-hazard"

enum
{
  STRIKES
};
enum
{
  STRIKES_AHEAD = 10
};

typedef struct
{
  PerilHazard hazard;
  PerilAction action;
  PerilAction end;
} OwnHazard;

static const PerilEffectKind condition_kind = { .name = "own-condition", .flags = PERIL_EFFECT_NOTABLE };

PerilOrigin
peril_own_hazard_get_origin (const PerilValues *definition)
{
  return peril_values_get_int (definition, "example") ? PERIL_ORIGIN_PERIL : PERIL_ORIGIN_REFEREE;
}

static PerilEffect *
find_named (const PerilScene *scene, const PerilEffectKind *kind, const char *name)
{
  for (guint i = 0; i < scene->character->effects->len; i++)
    {
      PerilEffect *effect = scene->character->effects->pdata[i];

      if (effect->kind == kind && g_strcmp0 (effect->detail, name) == 0)
        return effect;
    }
  return NULL;
}

static PerilEffect *
start_named (PerilScene *scene, const PerilEffectKind *kind, const PerilValues *values, const char *name)
{
  g_autofree char *slug = peril_text_slug (name);
  PerilEffect *effect = peril_scene_start (scene, kind, values);

  peril_effect_name (effect, slug, name);
  return effect;
}

/* Of two bouts of one condition, the later end stands. */
static void
inflict (PerilScene *scene, const PerilConsequence *consequence)
{
  gint64 lasts = peril_value_get_seconds (consequence->duration, peril_rules_get_round (scene->rules));
  gint64 end = lasts > 0 ? scene->clock + lasts : PERIL_NEVER;
  PerilEffect *earlier = find_named (scene, &condition_kind, consequence->condition);

  if (earlier != NULL)
    earlier->due = MAX (earlier->due, end);
  else
    start_named (scene, &condition_kind, NULL, consequence->condition)->due = end;
  if (lasts > 0)
    peril_scene_say_time (scene, consequence->condition, lasts);
}

static gboolean
has_stats (const PerilScene *scene, const PerilValues *definition)
{
  const PerilGame *game = scene->rules->game;

  for (guint result = 0; game->check.results[result].name != NULL; result++)
    if (peril_scene_get (scene, peril_definition_get_consequence (game, definition, result).stat)
        == PERIL_ABSENT)
      return FALSE;
  return peril_scene_get (scene, peril_values_get_int (definition, "check")) != PERIL_ABSENT;
}

/* Returns whether it will strike again. @strikes counts this one. */
static gboolean
strike (PerilScene *scene, const PerilValues *definition, const PerilValues *values, gint64 strikes)
{
  const PerilGame *game = scene->rules->game;
  PerilRepeat repeat = peril_values_get_int (definition, "repeat");
  guint result = peril_values_has (definition, "check")
                     ? game->check.roll (scene, peril_values_get_int (definition, "check"),
                                         peril_values_get_int (definition, "difficulty"), values)
                     : 0;
  PerilConsequence consequence = peril_definition_get_consequence (game, definition, result);

  if (consequence.harm != NULL)
    peril_scene_hurt (scene, consequence.stat, peril_scene_roll (scene, _ ("Harm"), consequence.harm),
                      definition);
  if (consequence.condition != NULL)
    inflict (scene, &consequence);

  if (!peril_values_has (definition, "repeat"))
    return FALSE;
  if (repeat == PERIL_REPEAT_TIMES)
    return strikes < peril_values_get_int (definition, "times");
  return repeat == PERIL_REPEAT_UNTIL_ENDED || result == 0;
}

static void
tick (PerilScene *scene, PerilEffect *effect)
{
  /* Only a first strike has come after a delay, and only "so many times" needs more of a count. */
  scene->turn_for_the_worse = effect->counters[STRIKES] == 0;
  if (effect->counters[STRIKES] == 0 || peril_values_has (effect->definition, "times"))
    effect->counters[STRIKES]++;

  if (has_stats (scene, effect->definition)
      && strike (scene, effect->definition, effect->values, effect->counters[STRIKES]))
    effect->due = scene->clock + peril_scene_get_duration (scene, effect->definition, "every");
  else
    peril_scene_end (scene, effect);
}

static void
resolve (PerilScene *scene, const PerilValues *values)
{
  const PerilValues *definition = scene->action->definition;
  const PerilEffectKind *running = peril_catalog_find_effect (scene->rules->game, RUNNING);
  gint64 delay = peril_scene_get_duration (scene, definition, "delay");

  if (!has_stats (scene, definition))
    peril_scene_refuse (scene, _ ("that stat is not on their sheet"));
  else if (peril_values_has (definition, "repeat")
           && find_named (scene, running, scene->action->label) != NULL)
    peril_scene_refuse (scene, _ ("it has already begun"));
  if (scene->refusal != NULL)
    return;

  peril_scene_say (scene, "%s", peril_origin_describe (peril_own_hazard_get_origin (definition)));
  if (delay > 0)
    peril_scene_say_time (scene, _ ("It lands after"), delay);
  else if (!strike (scene, definition, values, 1))
    return;

  g_autoptr (PerilValues) kept =
      values->fields != NULL ? peril_values_ref (values) : peril_values_parse (running->fields, NULL, NULL);
  PerilEffect *effect = start_named (scene, running, kept, scene->action->label);

  effect->definition = peril_values_ref (definition);
  effect->counters[STRIKES] = delay == 0;
  effect->due = scene->clock + (delay > 0 ? delay : peril_scene_get_duration (scene, definition, "every"));
}

static gint64
get_horizon (const PerilAction *action, const PerilValues *values, const PerilMoment *now)
{
  const PerilValues *definition = action->definition;
  gint64 strikes = peril_values_has (definition, "times")
                       ? MIN (peril_values_get_int (definition, "times"), STRIKES_AHEAD)
                       : STRIKES_AHEAD;

  return peril_values_get_seconds (definition, "delay", now->round_seconds)
         + (strikes - 1) * peril_values_get_seconds (definition, "every", now->round_seconds);
}

void
peril_own_hazard_add_effects (const PerilGame *game, GPtrArray *kinds)
{
  const PerilEffectKind running = { .name = RUNNING,
                                    .label = N_ ("exposed"),
                                    .fields = game->check.fields,
                                    .counters = { [STRIKES] = "strikes" },
                                    .tick = tick,
                                    .has_definition = TRUE };

  g_ptr_array_add (kinds, g_memdup2 (&running, sizeof running));
  g_ptr_array_add (kinds, (gpointer) &condition_kind);
}

PerilHazard *
peril_own_hazard_new (const PerilGame *game, const PerilValues *definition)
{
  OwnHazard *own = g_new (OwnHazard, 1);
  const char *label = peril_definition_get_name (definition);
  const char *description = peril_values_get_text (definition, "description");
  const char *origin = peril_origin_describe (peril_own_hazard_get_origin (definition));
  gboolean lasts = peril_values_has (definition, "repeat")
                   || !g_str_equal (peril_values_get_text (definition, "delay"), "0");

  own->action = (PerilAction){
    .name = peril_text_slug (label),
    .label = label,
    .help = description != NULL ? g_strdup_printf ("%s (%s)", description, origin) : g_strdup (origin),
    .flags = PERIL_ACTION_HAZARD,
    .fields = peril_values_has (definition, "check") ? game->check.fields : NULL,
    .stats = { peril_values_get_text (definition, "check") },
    .horizon = get_horizon,
    .resolve = resolve,
    .definition = peril_values_ref (definition),
  };
  own->end = (PerilAction){
    .name = g_strconcat ("end-", own->action.name, NULL),
    .label = g_strdup_printf (_ ("End %s"), label),
    .help = _ ("It strikes no more. Any condition that it gave runs its course."),
    .flags = PERIL_ACTION_REMEDY,
    .treats = { peril_catalog_find_effect (game, RUNNING) },
    .refusal = N_ ("it has not begun"),
    .resolve = peril_scene_end_treated,
    .definition = own->action.definition,
  };
  own->hazard = (PerilHazard){ .name = own->action.name,
                               .label = label,
                               .icon = "own",
                               .action = &own->action,
                               .remedies = { lasts ? &own->end : NULL } };
  return &own->hazard;
}

void
peril_own_hazard_free (PerilHazard *hazard)
{
  OwnHazard *own = (OwnHazard *) hazard;

  g_free ((char *) own->action.name);
  g_free ((char *) own->action.help);
  g_free ((char *) own->end.name);
  g_free ((char *) own->end.label);
  peril_values_unref (own->action.definition);
  g_free (own);
}
