/* No rule depends on what the clock says, only on how long there is to wait. So a character's effects are
 * timed from their last tick, and a character who is met again a round later is the same node of a graph,
 * whose tick has been explored already. */
#include "model/odds.h"

#include "dice/explorer.h"
#include "model/scene.h"

/* Work is counted in edges followed. Running a rule costs as much as several. */
enum
{
  MOST_WORK = 20000000,
  WORK_PER_RUN = 12,
  MOST_NODES = 200000,
  MOST_VERDICTS = 8
};

typedef struct
{
  PerilCharacter *character;
  gint64 wait;   /* until their next tick, or PERIL_NEVER */
  GArray *edges; /* of Outcome: where that tick leads, once it is known */
} Node;

typedef struct
{
  Node *node;
  double chance;
} Outcome;

/* The outcomes whose next tick falls at one time. */
typedef struct
{
  gint64 time;
  GArray *outcomes;
  GHashTable *places; /* 1 + the index of each node's outcome */
} Moment;

struct PerilOdds
{
  const PerilRules *rules;
  const PerilCharacter *original;
  PerilOddsGrain grain;
  gint64 elapsed;
  GHashTable *nodes; /* by character */
  GTree *moments;    /* by time since the action */
  GArray *verdicts;
  GStringChunk *texts;
  PerilExplorer *explorer;
  PerilProgress *progress;
  gint64 work;
};

static void
free_node (gpointer data)
{
  Node *node = data;

  peril_character_unref (node->character);
  g_clear_pointer (&node->edges, g_array_unref);
  g_free (node);
}

static Moment *
moment_new (gint64 time)
{
  return g_memdup2 (
      &(Moment){ time, g_array_new (FALSE, FALSE, sizeof (Outcome)), g_hash_table_new (NULL, NULL) },
      sizeof (Moment));
}

static void
moment_free (Moment *moment)
{
  g_array_unref (moment->outcomes);
  g_hash_table_unref (moment->places);
  g_free (moment);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Moment, moment_free)

static int
compare_times (gconstpointer a, gconstpointer b, gpointer unused)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static void
merge (Moment *moment, Outcome outcome)
{
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (moment->places, outcome.node));

  if (place != 0)
    g_array_index (moment->outcomes, Outcome, place - 1).chance += outcome.chance;
  else
    g_hash_table_insert (moment->places, outcome.node,
                         GUINT_TO_POINTER (g_array_append_val (moment->outcomes, outcome)->len));
}

static gboolean
spend (PerilOdds *odds, gint64 work, GError **error)
{
  odds->work += work;
  if (odds->work > MOST_WORK || g_hash_table_size (odds->nodes) > MOST_NODES)
    return peril_fail_too_many (error);
  return peril_progress_report (odds->progress, odds->work, MOST_WORK, error);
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

static Node *
get_node (PerilOdds *odds, PerilScene *scene)
{
  PerilCharacter *character = scene->character;

  tidy_marks (odds, character);
  for (guint i = 0; i < character->effects->len; i++)
    {
      PerilEffect *effect = character->effects->pdata[i];

      if (effect->due != PERIL_NEVER)
        effect->due -= scene->clock;
    }

  Node *node = g_hash_table_lookup (odds->nodes, character);
  if (node == NULL)
    {
      node = g_memdup2 (&(Node){ peril_character_ref (character), peril_character_get_due (character), NULL },
                        sizeof (Node));
      g_hash_table_insert (odds->nodes, character, node);
    }
  return node;
}

/* Runs @action at @clock, or without one the character's next tick, in every way there is. */
static GArray *
explore (PerilOdds *odds, const PerilCharacter *character, gint64 clock, const PerilAction *action,
         const PerilValues *values, GError **error)
{
  PerilSource *source = &odds->explorer->source;
  g_autoptr (Moment) ends = moment_new (0);

  do
    {
      g_auto (PerilScene) scene = {
        .rules = odds->rules, .character = peril_character_copy (character), .clock = clock, .source = source
      };

      if (action != NULL)
        peril_scene_act (&scene, action, values);
      else
        peril_scene_tick (&scene);

      if (scene.refusal != NULL)
        {
          peril_fail (error, PERIL_ERROR_DOES_NOT_APPLY, "%s", scene.refusal);
          return NULL;
        }
      if (action != NULL && scene.verdict != NULL && odds->verdicts->len < MOST_VERDICTS)
        add_named (odds->verdicts, g_string_chunk_insert_const (odds->texts, scene.verdict),
                   odds->explorer->chance);
      merge (ends, (Outcome){ get_node (odds, &scene), odds->explorer->chance });
      if (!spend (odds, WORK_PER_RUN + 3 * character->effects->len, error))
        return NULL;
    }
  while (peril_explorer_next (odds->explorer));

  if (source->error == NULL)
    return g_array_ref (ends->outcomes);

  peril_fail (error, source->error->code, "%s", source->error->message);
  return NULL;
}

/* Shares @chance out along @edges, which are followed at @time. */
static void
follow (PerilOdds *odds, const GArray *edges, double chance, gint64 time)
{
  for (guint i = 0; i < edges->len; i++)
    {
      Outcome edge = g_array_index (edges, Outcome, i);
      gint64 due = edge.node->wait != PERIL_NEVER ? time + edge.node->wait : PERIL_NEVER;
      Moment *moment = g_tree_lookup (odds->moments, &due);

      if (moment == NULL)
        {
          moment = moment_new (due);
          g_tree_insert (odds->moments, &moment->time, moment);
        }
      merge (moment, (Outcome){ edge.node, chance * edge.chance });
    }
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
    .nodes = g_hash_table_new_full ((GHashFunc) peril_character_hash, (GEqualFunc) peril_character_equal,
                                    NULL, free_node),
    .moments = g_tree_new_full (compare_times, NULL, NULL, (GDestroyNotify) moment_free),
    .verdicts = g_array_new (FALSE, FALSE, sizeof (PerilNamedChance)),
    .texts = g_string_chunk_new (128),
    .explorer = peril_explorer_new (),
    .progress = progress,
  };

  g_autoptr (GArray) edges = explore (odds, character, state->clock, action, values, error);
  if (edges == NULL)
    return NULL;
  follow (odds, edges, 1, 0);

  /* So many verdicts are totals, not answers, and the list of them was cut short. */
  if (odds->verdicts->len == MOST_VERDICTS)
    g_array_set_size (odds->verdicts, 0);
  return g_steal_pointer (&odds);
}

void
peril_odds_free (PerilOdds *odds)
{
  g_tree_unref (odds->moments);
  g_hash_table_unref (odds->nodes);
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

gboolean
peril_odds_advance (PerilOdds *odds, gint64 seconds, GError **error)
{
  odds->elapsed += seconds;
  for (GTreeNode *first;
       first = g_tree_node_first (odds->moments), *(gint64 *) g_tree_node_key (first) <= odds->elapsed;)
    {
      g_autoptr (Moment) moment = g_tree_node_value (first);

      g_tree_steal (odds->moments, &moment->time);
      for (guint i = 0; i < moment->outcomes->len; i++)
        {
          Outcome outcome = g_array_index (moment->outcomes, Outcome, i);
          Node *node = outcome.node;

          if (node->edges == NULL
              && (node->edges = explore (odds, node->character, 0, NULL, NULL, error)) == NULL)
            return FALSE;
          follow (odds, node->edges, outcome.chance, moment->time);
          if (!spend (odds, node->edges->len + (i == 0 ? WORK_PER_RUN : 0), error))
            return FALSE;
        }
    }
  return TRUE;
}

/* A GArray of every Outcome. */
static GArray *
list_outcomes (const PerilOdds *odds)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Outcome));

  for (GTreeNode *node = g_tree_node_first (odds->moments); node != NULL; node = g_tree_node_next (node))
    {
      const Moment *moment = g_tree_node_value (node);

      g_array_append_vals (all, moment->outcomes->data, moment->outcomes->len);
    }
  return all;
}

#define FOR_EACH_OUTCOME(outcome, list)                                                                      \
  for (const Outcome *outcome = (Outcome *) (gpointer) (list)->data, *end = outcome + (list)->len;           \
       outcome < end; outcome++)

gboolean
peril_odds_may_tick (const PerilOdds *odds)
{
  g_autoptr (GArray) outcomes = list_outcomes (odds);
  FOR_EACH_OUTCOME (outcome, outcomes)
    for (guint i = 0; i < outcome->node->character->effects->len; i++)
      {
        const PerilEffect *effect = outcome->node->character->effects->pdata[i];

        if (effect->kind->tick != NULL && effect->due != PERIL_NEVER)
          return TRUE;
      }
  return FALSE;
}

static int
compare_totals (gconstpointer a, gconstpointer b)
{
  return ((const PerilChance *) a)->total - ((const PerilChance *) b)->total;
}

GArray *
peril_odds_get_stat (const PerilOdds *odds, guint stat)
{
  g_autoptr (GArray) outcomes = list_outcomes (odds);
  GArray *chances = g_array_new (FALSE, FALSE, sizeof (PerilChance));
  guint merged = 0;

  FOR_EACH_OUTCOME (outcome, outcomes)
    {
      PerilChance chance = { peril_character_get (outcome->node->character, stat), outcome->chance };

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
  g_autoptr (GArray) outcomes = list_outcomes (odds);
  GArray *chances = g_array_new (FALSE, FALSE, sizeof (PerilNamedChance));
  g_autoptr (GPtrArray) seen = g_ptr_array_new ();

  FOR_EACH_OUTCOME (outcome, outcomes)
    {
      g_ptr_array_set_size (seen, 0);
      for (guint i = 0; i < outcome->node->character->effects->len; i++)
        {
          const char *name = get_name (odds, outcome->node->character->effects->pdata[i]);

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
