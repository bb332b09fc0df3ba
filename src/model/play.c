#include "model/play.h"

#include "base/text.h"
#include "model/catalog.h"
#include "model/definition.h"
#include "model/recorder.h"

const PerilField peril_advance_fields[] = {
  { .name = "duration",
    .label = N_ ("Duration"),
    .kind = PERIL_FIELD_DURATION,
    .help = N_ ("Such as 3r, 10min, 1h30min or 2 days") },
  { 0 },
};

static gboolean
check_targets (const PerilState *state, const PerilRequest *request, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < request->n_targets; i++)
    {
      const PerilCharacter *character = peril_state_get (state, request->targets[i].id);

      if (character == NULL)
        return peril_refuse (error, _ ("That character has left the party."));
      if (!g_hash_table_add (seen, (gpointer) character))
        return peril_refuse (error, _ ("%s is named twice."), character->name);
    }
  return request->n_targets > 0 || request->action->flags & PERIL_ACTION_NOBODY
         || peril_refuse (error, _ ("Choose at least one character."));
}

static void
keep_offer (PerilOffer *offer, const PerilScene *scene)
{
  if (scene->offer == NULL || peril_character_is_dead (scene->character))
    return;
  if (offer->action == NULL)
    *offer = (PerilOffer){ scene->offer, scene->offer_pairs, g_array_new (FALSE, FALSE, sizeof (int)) };
  g_array_append_val (offer->ids, scene->character->id);
}

/* Adds to @refusals if the action does not apply. */
static gboolean
act_on (PerilRecorder *recorder, const PerilRequest *request, PerilTarget target, GPtrArray *refusals,
        GError **error)
{
  g_autoptr (PerilValues) values = peril_action_add_modifier (request->values, target.modifier, error);

  if (values == NULL)
    return FALSE;
  if (target.modifier != 0)
    g_array_append_val (recorder->event->modifiers, target);

  g_auto (PerilScene) scene = peril_recorder_open (recorder, peril_state_get (recorder->before, target.id));
  peril_scene_act (&scene, request->action, values);
  if (scene.refusal != NULL)
    g_ptr_array_add (refusals, g_strdup_printf ("%s: %s", scene.character->name, scene.refusal));
  else
    keep_offer (&recorder->event->offer, &scene);
  return peril_recorder_close (recorder, &scene, error);
}

/* A session keeps each of the referee's own hazards that it uses, in the version last used. */
static void
keep_definition (PerilState *state, const PerilValues *definition)
{
  if (g_ptr_array_find_with_equal_func (state->rules->hazards, definition, (GEqualFunc) peril_values_equal,
                                        NULL))
    return;

  g_autoptr (PerilRules) rules = peril_rules_copy (state->rules);
  for (guint i = rules->hazards->len; i-- > 0;)
    if (peril_definition_same_name (rules->hazards->pdata[i], definition))
      g_ptr_array_remove_index (rules->hazards, i);
  g_ptr_array_add (rules->hazards, peril_values_ref (definition));
  peril_state_set_rules (state, rules);
}

static void
add_hazard (PerilEvent *event, const PerilValues *definition, gconstpointer action_or_kind)
{
  g_autofree char *own = definition != NULL ? peril_definition_get_slug (definition) : NULL;

  peril_event_add_hazard (
      event, own != NULL ? own : peril_catalog_find_hazard (event->state->rules->game, action_or_kind));
}

PerilEvent *
peril_play_action (const PerilState *state, const PerilRequest *request, PerilTape *tape, GError **error)
{
  const PerilAction *action = request->action;
  g_autofree char *title = peril_action_make_title (action, request->values);
  g_autoptr (GPtrArray) refusals = g_ptr_array_new_with_free_func (g_free);
  g_auto (PerilRecorder) recorder = { 0 };
  guint turns = MAX (request->n_targets, 1);

  if (!check_targets (state, request, error))
    return NULL;

  peril_recorder_init (&recorder, state, &tape->source, action->name, title);
  recorder.event->secret = request->secret;
  recorder.event->values = peril_values_ref (request->values);
  recorder.event->modifiers = g_array_new (FALSE, FALSE, sizeof (PerilTarget));
  add_hazard (recorder.event, action->definition, action);
  if (action->definition != NULL && action->flags & PERIL_ACTION_HAZARD)
    keep_definition (recorder.event->state, action->definition);

  for (guint i = 0; i < turns; i++)
    {
      if (!act_on (&recorder, request, i < request->n_targets ? request->targets[i] : (PerilTarget){ 0 },
                   refusals, error))
        return NULL;
      if (refusals->len == (request->skip ? turns : 1))
        {
          peril_fail (error, PERIL_ERROR_DOES_NOT_APPLY, _ ("“%s” does not apply. %s."),
                      peril_action_get_label (action), (char *) refusals->pdata[0]);
          return NULL;
        }
    }
  if (!peril_tape_finish (tape, error))
    return NULL;
  return peril_recorder_finish (&recorder,
                                action->flags & PERIL_ACTION_HAZARD ? _ ("unharmed") : _ ("no change"));
}

/* The grave condition that the scene's character has and @before had not, or NULL. It goes by name, so that
 * a condition from one of the referee's own hazards counts too. */
static const PerilEffect *
find_grave (const PerilScene *scene, const PerilCharacter *before)
{
  for (guint i = 0; i < scene->character->effects->len; i++)
    {
      const PerilEffect *effect = scene->character->effects->pdata[i];
      const char *condition = peril_effect_get_condition (effect);
      const PerilEffectKind *kind = peril_character_has (before, condition)
                                        ? NULL
                                        : peril_catalog_find_effect (scene->rules->game, condition);

      if (kind != NULL && kind->flags & PERIL_EFFECT_GRAVE)
        return effect;
    }
  return NULL;
}

/* Runs the next effect of @character, and adds to @worse if that is a turn for the worse. */
static gboolean
tick (PerilRecorder *recorder, const PerilCharacter *character, GString *worse, GError **error)
{
  const PerilEffect *effect = peril_character_get_next (character);
  g_auto (PerilScene) scene = peril_recorder_open (recorder, character);

  scene.passage->cause = peril_effect_describe (effect);
  add_hazard (recorder->event, effect->definition, effect->kind);
  peril_scene_tick (&scene);

  const PerilEffect *grave = find_grave (&scene, character);
  if (grave != NULL)
    {
      g_autofree char *label = peril_effect_describe (grave);

      peril_text_append_item (worse, _ ("%s is %s"), character->name, label);
    }
  else if (scene.turn_for_the_worse && effect->detail != NULL)
    peril_text_append_item (worse, _ ("%s takes effect on %s"), effect->detail, character->name);
  else if (scene.turn_for_the_worse)
    peril_text_append_item (worse, _ ("the poison takes effect on %s"), character->name);
  return peril_recorder_close (recorder, &scene, error);
}

/* Runs all that is due at the state's clock: characters in party order, each one's effects oldest first. */
static gboolean
run_instant (PerilRecorder *recorder, guint *ticks, GString *worse, GError **error)
{
  const PerilState *state = recorder->event->state;

  for (guint i = 0; i < state->party->len; i++)
    while (peril_character_get_due (state->party->pdata[i]) <= state->clock)
      {
        if (++*ticks > PERIL_MAX_TICKS)
          return peril_refuse (
              error, _ ("That takes more than the limit of 1,000,000 ticks. Advance in shorter steps."));
        if (!tick (recorder, state->party->pdata[i], worse, error))
          return FALSE;
      }
  return TRUE;
}

static gboolean
run_until (PerilRecorder *recorder, gint64 end, gboolean stop, PerilProgress *progress, GError **error)
{
  PerilEvent *event = recorder->event;
  PerilState *state = event->state;
  gint64 start = state->clock;
  guint ticks = 0;

  for (const PerilCharacter *next;
       (next = peril_state_get_next (state)) != NULL && peril_character_get_due (next) <= end;)
    {
      g_autoptr (GString) worse = g_string_new (NULL);

      state->clock = MAX (peril_character_get_due (next), state->clock);
      if (!peril_progress_report (progress, state->clock - start, end - start, error)
          || !run_instant (recorder, &ticks, worse, error))
        return FALSE;
      if (stop && worse->len > 0 && state->clock < end)
        {
          event->stop = g_strdup_printf (_ ("Stopped early: %s."), worse->str);
          event->remaining = end - state->clock;
          return TRUE;
        }
    }
  state->clock = end;
  return TRUE;
}

PerilEvent *
peril_play_advance (const PerilState *state, gint64 seconds, gboolean stop, PerilTape *tape,
                    PerilProgress *progress, GError **error)
{
  g_auto (PerilRecorder) recorder = { 0 };

  if (seconds > PERIL_MAX_CLOCK - state->clock)
    {
      peril_refuse (error, _ ("The clock cannot go past 30 million years."));
      return NULL;
    }

  peril_recorder_init (&recorder, state, &tape->source, PERIL_ADVANCE, NULL);
  if (!run_until (&recorder, state->clock + seconds, stop, progress, error)
      || !peril_tape_finish (tape, error))
    return NULL;

  g_autofree char *passed = peril_duration_describe (recorder.event->state->clock - state->clock,
                                                     peril_rules_get_round (state->rules));
  g_autofree char *asked = peril_duration_to_text ((PerilDuration){ .seconds = seconds });
  recorder.event->title = g_strdup_printf (_ ("Time passes: %s"), passed);
  recorder.event->values = peril_values_new (peril_advance_fields, PERIL_PAIRS (asked), NULL);
  return peril_recorder_finish (&recorder, NULL);
}
