#include "model/odds.h"

#include "dice/explorer.h"
#include "model/scene.h"

enum
{
  MOST_RUNS = 2000000,
  MOST_OUTCOMES = 200000,
  MOST_VERDICTS = 8
};

typedef struct
{
  PerilCharacter *character;
  double chance;
} Outcome;

struct PerilOdds
{
  const PerilRules *rules;
  const PerilCharacter *original;
  PerilOddsGrain grain;
  gint64 clock;
  GHashTable *outcomes; /* a set of Outcome */
  GArray *verdicts;
  GStringChunk *texts;
  PerilExplorer *explorer;
  PerilProgress *progress;
  gint64 runs;
};

static guint
hash_outcome (gconstpointer outcome)
{
  return peril_character_hash (((const Outcome *) outcome)->character);
}

static gboolean
equal_outcomes (gconstpointer a, gconstpointer b)
{
  return peril_character_equal (((const Outcome *) a)->character, ((const Outcome *) b)->character);
}

static void
free_outcome (gpointer outcome)
{
  peril_character_unref (((Outcome *) outcome)->character);
  g_free (outcome);
}

static GHashTable *
outcomes_new (void)
{
  return g_hash_table_new_full (hash_outcome, equal_outcomes, free_outcome, NULL);
}

static gboolean
merge (PerilOdds *odds, GHashTable *outcomes, PerilCharacter *character, double chance, GError **error)
{
  Outcome outcome = { character, chance };
  Outcome *known = g_hash_table_lookup (outcomes, &outcome);

  if (known != NULL)
    known->chance += chance;
  else
    {
      peril_character_ref (character);
      g_hash_table_add (outcomes, g_memdup2 (&outcome, sizeof outcome));
    }

  /* A run costs more for each effect that has to be copied and compared. */
  odds->runs += 1 + character->effects->len / 4;
  if (odds->runs > MOST_RUNS || g_hash_table_size (outcomes) > MOST_OUTCOMES)
    return peril_fail_too_many (error);
  return peril_progress_report (odds->progress, odds->runs, MOST_RUNS, error);
}

static void
add_named (GArray *chances, const char *name, double chance)
{
  for (guint i = 0; i < chances->len; i++)
    if (g_str_equal (g_array_index (chances, PerilNamedChance, i).name, name))
      {
        g_array_index (chances, PerilNamedChance, i).chance += chance;
        return;
      }
  g_array_append_vals (chances, &(PerilNamedChance){ name, chance }, 1);
}

static int
compare_marks (gconstpointer a, gconstpointer b)
{
  const PerilEffect *first = *(PerilEffect *const *) a, *second = *(PerilEffect *const *) b;
  int order =
      (int) (first->kind->flags & PERIL_EFFECT_MARK) - (int) (second->kind->flags & PERIL_EFFECT_MARK);

  return order == 0 && first->kind->flags & PERIL_EFFECT_MARK
             ? strcmp (peril_effect_get_condition (first), peril_effect_get_condition (second))
             : order;
}

/* Makes outcomes equal that differ only in the order of their marks, or in which new ones they have. */
static void
tidy_marks (const PerilOdds *odds, PerilCharacter *character)
{
  GPtrArray *effects = character->effects;

  for (guint i = effects->len; odds->grain == PERIL_ODDS_ANY_MARK && i-- > 0;)
    {
      const PerilEffect *effect = effects->pdata[i];
      const PerilEffectKind *kind = effect->kind;

      if (!(kind->flags & PERIL_EFFECT_MARK) || effect->condition == NULL
          || peril_character_has (odds->original, effect->condition))
        continue;
      g_ptr_array_remove_index (effects, i);
      if (!peril_character_has (character, kind->name))
        g_ptr_array_add (effects, peril_effect_new (kind, NULL));
    }
  g_ptr_array_sort (effects, compare_marks);
}

/* Runs @action on @from, or without one its next tick, in every way there is. */
static gboolean
explore (PerilOdds *odds, const Outcome *from, const PerilAction *action, const PerilValues *values,
         GHashTable *into, GError **error)
{
  PerilSource *source = &odds->explorer->source;

  do
    {
      g_auto (PerilScene) scene = { .rules = odds->rules,
                                    .character = peril_character_copy (from->character),
                                    .clock = odds->clock,
                                    .source = source };

      if (action != NULL)
        peril_scene_act (&scene, action, values);
      else
        peril_scene_tick (&scene);

      double chance = from->chance * odds->explorer->chance;
      if (scene.refusal != NULL)
        return peril_fail (error, PERIL_ERROR_DOES_NOT_APPLY, "%s", scene.refusal);
      if (action != NULL && scene.verdict != NULL && odds->verdicts->len < MOST_VERDICTS)
        add_named (odds->verdicts, g_string_chunk_insert_const (odds->texts, scene.verdict), chance);
      tidy_marks (odds, scene.character);
      if (!merge (odds, into, scene.character, chance, error))
        return FALSE;
    }
  while (peril_explorer_next (odds->explorer));

  return source->error == NULL || peril_fail (error, source->error->code, "%s", source->error->message);
}

PerilOdds *
peril_odds_new (const PerilState *state, const PerilCharacter *character, const PerilAction *action,
                const PerilValues *values, PerilOddsGrain grain, PerilProgress *progress, GError **error)
{
  g_autoptr (PerilOdds) odds = g_new (PerilOdds, 1);

  *odds = (PerilOdds){
    .rules = state->rules,
    .original = character,
    .grain = grain,
    .clock = state->clock,
    .outcomes = outcomes_new (),
    .verdicts = g_array_new (FALSE, FALSE, sizeof (PerilNamedChance)),
    .texts = g_string_chunk_new (128),
    .explorer = peril_explorer_new (),
    .progress = progress,
  };
  if (!explore (odds, &(Outcome){ (PerilCharacter *) character, 1 }, action, values, odds->outcomes, error))
    return NULL;

  /* So many verdicts are totals, not answers, and the list of them was cut short. */
  if (odds->verdicts->len == MOST_VERDICTS)
    g_array_set_size (odds->verdicts, 0);
  return g_steal_pointer (&odds);
}

void
peril_odds_free (PerilOdds *odds)
{
  g_hash_table_unref (odds->outcomes);
  g_array_unref (odds->verdicts);
  g_string_chunk_free (odds->texts);
  peril_explorer_free (odds->explorer);
  g_free (odds);
}

gboolean
peril_remedy_applies (const PerilState *state, const PerilCharacter *character, const PerilAction *remedy,
                      const char *const *pairs)
{
  g_autoptr (PerilValues) values =
      peril_action_can_treat (remedy, character) ? peril_values_parse (remedy->fields, pairs, NULL) : NULL;
  g_autoptr (PerilOdds) odds =
      values != NULL ? peril_odds_new (state, character, remedy, values, PERIL_ODDS_ANY_MARK, NULL, NULL)
                     : NULL;

  return odds != NULL;
}

#define FOR_EACH_OUTCOME(outcome, outcomes)                                                                  \
  GHashTableIter iter;                                                                                       \
  g_hash_table_iter_init (&iter, outcomes);                                                                  \
  for (Outcome * outcome; g_hash_table_iter_next (&iter, (gpointer *) &outcome, NULL);)

gboolean
peril_odds_may_tick (const PerilOdds *odds)
{
  FOR_EACH_OUTCOME (outcome, odds->outcomes)
    for (guint i = 0; i < outcome->character->effects->len; i++)
      {
        const PerilEffect *effect = outcome->character->effects->pdata[i];

        if (effect->kind->tick != NULL && effect->due != PERIL_NEVER)
          return TRUE;
      }
  return FALSE;
}

static gint64
find_soonest (GHashTable *outcomes)
{
  gint64 soonest = PERIL_NEVER;

  FOR_EACH_OUTCOME (outcome, outcomes)
    soonest = MIN (soonest, peril_character_get_due (outcome->character));
  return soonest;
}

/* Gives one tick to the outcomes that are due soonest. Those with nothing due by @end are finished. */
static gboolean
step (PerilOdds *odds, GHashTable *running, GHashTable *next, gint64 end, GError **error)
{
  gint64 soonest = find_soonest (running);

  FOR_EACH_OUTCOME (outcome, running)
    {
      gint64 due = peril_character_get_due (outcome->character);

      if (!(due == soonest && due <= end ? explore (odds, outcome, NULL, NULL, next, error)
                                         : merge (odds, due > end ? odds->outcomes : next, outcome->character,
                                                  outcome->chance, error)))
        return FALSE;
    }
  return TRUE;
}

gboolean
peril_odds_advance (PerilOdds *odds, gint64 seconds, GError **error)
{
  g_autoptr (GHashTable) running = odds->outcomes;

  odds->outcomes = outcomes_new ();
  odds->clock += seconds;
  while (g_hash_table_size (running) > 0)
    {
      g_autoptr (GHashTable) now = running;

      running = outcomes_new ();
      if (!step (odds, now, running, odds->clock, error))
        return FALSE;
    }
  return TRUE;
}

static int
compare_totals (gconstpointer a, gconstpointer b)
{
  return ((const PerilChance *) a)->total - ((const PerilChance *) b)->total;
}

GArray *
peril_odds_get_stat (const PerilOdds *odds, guint stat)
{
  GArray *chances = g_array_new (FALSE, FALSE, sizeof (PerilChance));
  guint merged = 0;

  FOR_EACH_OUTCOME (outcome, odds->outcomes)
    {
      PerilChance chance = { peril_character_get (outcome->character, stat), outcome->chance };

      if (chance.total != PERIL_ABSENT)
        g_array_append_val (chances, chance);
    }
  g_array_sort (chances, compare_totals);

  PerilChance *all = (PerilChance *) (gpointer) chances->data;
  for (guint i = 0; i < chances->len; i++)
    if (merged > 0 && all[merged - 1].total == all[i].total)
      all[merged - 1].chance += all[i].chance;
    else
      all[merged++] = all[i];
  return g_array_set_size (chances, merged);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (((const PerilNamedChance *) a)->name, ((const PerilNamedChance *) b)->name);
}

/* Adds up the outcomes under each name that @get_name gives one of their effects. */
static GArray *
collect (const PerilOdds *odds, const char *(*get_name) (const PerilOdds *, const PerilEffect *) )
{
  GArray *chances = g_array_new (FALSE, FALSE, sizeof (PerilNamedChance));
  g_autoptr (GPtrArray) seen = g_ptr_array_new ();

  FOR_EACH_OUTCOME (outcome, odds->outcomes)
    {
      g_ptr_array_set_size (seen, 0);
      for (guint i = 0; i < outcome->character->effects->len; i++)
        {
          const char *name = get_name (odds, outcome->character->effects->pdata[i]);

          if (name == NULL || g_ptr_array_find_with_equal_func (seen, name, g_str_equal, NULL))
            continue;
          g_ptr_array_add (seen, (char *) name);
          add_named (chances, name, outcome->chance);
        }
    }
  g_array_sort (chances, compare_names);
  return chances;
}

static const char *
get_condition (const PerilOdds *odds, const PerilEffect *effect)
{
  return peril_effect_get_condition (effect);
}

static const char *
get_notable (const PerilOdds *odds, const PerilEffect *effect)
{
  if (!(effect->kind->flags & PERIL_EFFECT_NOTABLE)
      || peril_character_has (odds->original, peril_effect_get_condition (effect)))
    return NULL;
  return effect->kind->label != NULL ? _ (effect->kind->label) : effect->detail;
}

GArray *
peril_odds_get_conditions (const PerilOdds *odds)
{
  return collect (odds, get_condition);
}

GArray *
peril_odds_get_notable (const PerilOdds *odds)
{
  return collect (odds, get_notable);
}

const GArray *
peril_odds_get_verdicts (const PerilOdds *odds)
{
  return odds->verdicts;
}
