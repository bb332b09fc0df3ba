#include "model/recorder.h"

#include "base/text.h"
#include "model/tally.h"

/* One character's part in the event, as the referee knows it and as the players do. */
typedef struct
{
  int id;
  const char *refusal;
  gboolean in_public;
  PerilTally all;
  PerilTally public;
} Part;

static void
free_part (gpointer data)
{
  Part *part = data;

  peril_tally_clear (&part->all);
  peril_tally_clear (&part->public);
  g_free (part);
}

static Part *
get_part (PerilRecorder *recorder, int id)
{
  Part *part = g_hash_table_lookup (recorder->parts_by_id, GINT_TO_POINTER (id));

  if (part == NULL)
    {
      part = g_new0 (Part, 1);
      part->id = id;
      peril_tally_init (&part->all, FALSE);
      peril_tally_init (&part->public, TRUE);
      g_ptr_array_add (recorder->parts, part);
      g_hash_table_insert (recorder->parts_by_id, GINT_TO_POINTER (id), part);
    }
  return part;
}

void
peril_recorder_init (PerilRecorder *recorder, const PerilState *before, PerilSource *source,
                     const char *action, const char *title)
{
  *recorder = (PerilRecorder){
    .before = before,
    .event = peril_event_new (action, title),
    .source = source,
    .parts = g_ptr_array_new_with_free_func (free_part),
    .parts_by_id = g_hash_table_new (NULL, NULL),
  };
  recorder->event->state = peril_state_copy (before);
  recorder->event->players_clock = before->clock;
}

void
peril_recorder_clear (PerilRecorder *recorder)
{
  g_clear_pointer (&recorder->event, peril_event_unref);
  g_clear_pointer (&recorder->parts, g_ptr_array_unref);
  g_clear_pointer (&recorder->parts_by_id, g_hash_table_unref);
}

PerilScene
peril_recorder_open (PerilRecorder *recorder, const PerilCharacter *character)
{
  PerilEvent *event = recorder->event;

  return (PerilScene){
    .rules = event->state->rules,
    .character = character != NULL ? peril_character_copy (character) : NULL,
    .clock = event->state->clock,
    .source = recorder->source,
    .passage =
        peril_event_add_passage (event, character != NULL ? character->name : NULL, event->state->clock),
    .secret = event->secret,
  };
}

static gboolean
has_equal (const PerilCharacter *character, const PerilEffect *effect)
{
  return g_ptr_array_find_with_equal_func (character->effects, effect, (GEqualFunc) peril_effect_equal, NULL);
}

/* A remedy is secret if all that it could treat is secret, or all that it did change. */
static gboolean
is_secret_remedy (const PerilScene *scene, const PerilCharacter *before)
{
  guint treatable[2] = { 0 }, changed[2] = { 0 };

  for (guint i = 0; i < before->effects->len; i++)
    {
      const PerilEffect *effect = before->effects->pdata[i];

      treatable[effect->secret] += peril_action_treats (scene->action, effect);
      changed[effect->secret] += !has_equal (scene->character, effect);
    }
  return (treatable[TRUE] > 0 && treatable[FALSE] == 0) || (changed[TRUE] > 0 && changed[FALSE] == 0);
}

/* Whatever a secret scene starts or changes is secret from then on. */
static void
spread_secrecy (PerilScene *scene, const PerilCharacter *before)
{
  const GPtrArray *effects = scene->character->effects;

  if (scene->action != NULL && scene->action->flags & PERIL_ACTION_REMEDY)
    scene->secret |= is_secret_remedy (scene, before);
  for (guint i = 0; scene->secret && i < effects->len; i++)
    {
      PerilEffect *effect = effects->pdata[i];

      effect->secret |= !has_equal (before, effect);
    }
}

/* A tick has no result line of its own, so its last step says which conditions came and went. */
static void
say_conditions (PerilScene *scene, const PerilCharacter *before)
{
  g_auto (PerilTally) tally = { 0 };

  peril_tally_init (&tally, FALSE);
  peril_tally_add (&tally, before, scene->character, NULL);

  g_autofree char *conditions = peril_tally_describe_conditions (&tally);
  if (conditions != NULL)
    peril_passage_add_step (scene->passage, NULL)->text = peril_text_capitalise (conditions);
}

static void
keep_character (PerilRecorder *recorder, PerilScene *scene)
{
  PerilState *state = recorder->event->state;
  const PerilCharacter *before = peril_state_get (state, scene->character->id);
  Part *part = get_part (recorder, scene->character->id);

  part->refusal = scene->refusal;
  if (scene->refusal != NULL)
    return;
  if (before == NULL)
    before = scene->character;

  spread_secrecy (scene, before);
  if (scene->passage->cause != NULL)
    say_conditions (scene, before);

  peril_tally_add (&part->all, before, scene->character, scene->verdict);
  if (!scene->secret)
    {
      peril_tally_add (&part->public, before, scene->character, scene->verdict);
      part->in_public = TRUE;
      recorder->event->players_clock = scene->clock;
    }
  peril_state_put (state, peril_character_ref (scene->character));
}

gboolean
peril_recorder_close (PerilRecorder *recorder, PerilScene *scene, GError **error)
{
  PerilEvent *event = recorder->event;
  const GPtrArray *steps = scene->passage->steps;

  if (scene->character != NULL)
    keep_character (recorder, scene);
  else
    {
      PerilResult *result = peril_event_add_result (event, 0, NULL);

      result->text = g_strdup (scene->verdict);
      result->players = g_strdup (scene->verdict);
    }

  scene->passage->secret = scene->secret && !event->secret;
  for (guint i = 0; i < steps->len; i++)
    {
      const PerilStep *step = steps->pdata[i];

      recorder->working += 1 + (step->dice != NULL ? step->dice->len : 0);
    }
  if (steps->len == 0 || scene->refusal != NULL)
    g_ptr_array_set_size (event->passages, event->passages->len - 1);

  if (recorder->source != NULL && recorder->source->error != NULL)
    {
      g_propagate_error (error, g_error_copy (recorder->source->error));
      return FALSE;
    }
  return recorder->working <= PERIL_MAX_WORKING
         || peril_refuse (
             error, _ ("That takes more than the limit of 200,000 steps and dice. Do it in smaller parts."));
}

static char *
describe_or (const PerilTally *tally, const PerilCharacter *character, const char *idle)
{
  char *text = peril_tally_describe (tally, character->sheet->fields);

  return text != NULL ? text : g_strdup (idle);
}

static void
sum_up (PerilRecorder *recorder, const Part *part, const char *idle)
{
  const PerilCharacter *before = peril_state_get (recorder->before, part->id);
  const PerilCharacter *after = peril_state_get (recorder->event->state, part->id);
  char *text = part->refusal != NULL ? g_strdup_printf (_ ("skipped (%s)"), part->refusal)
                                     : describe_or (&part->all, after, idle);
  char *players = part->in_public ? describe_or (&part->public, after, idle) : NULL;

  if (text == NULL && players == NULL)
    return;

  PerilResult *result = peril_event_add_result (recorder->event, part->id, after->name);
  result->text = text != NULL ? text : g_strdup (_ ("no change"));
  result->players = players;
  result->totals = before != NULL ? peril_describe_totals (before, after) : NULL;
  result->health = after->current[PERIL_HEALTH];
}

PerilEvent *
peril_recorder_finish (PerilRecorder *recorder, const char *idle)
{
  for (guint i = 0; i < recorder->parts->len; i++)
    sum_up (recorder, recorder->parts->pdata[i], idle);
  recorder->event->clock = recorder->event->state->clock;
  return g_steal_pointer (&recorder->event);
}
