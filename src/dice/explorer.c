#include "dice/explorer.h"

#include "dice/distribution.h"

/* A question that the rule asked, and which of its answers this run takes. */
typedef struct
{
  guint taken;
  guint answers;
} Fork;

static guint
choose (PerilExplorer *explorer, guint answers)
{
  if (explorer->depth == explorer->forks->len)
    g_array_append_vals (explorer->forks, &(Fork){ .answers = answers }, 1);
  return g_array_index (explorer->forks, Fork, explorer->depth++).taken;
}

static int
explore_total (PerilSource *source, PerilPurpose purpose, const char *text, GArray *shown)
{
  PerilExplorer *explorer = (PerilExplorer *) source;
  GArray *distribution = g_hash_table_lookup (explorer->distributions, text);

  if (distribution == NULL)
    {
      g_autoptr (PerilExpression) expression = peril_expression_parse (text, NULL);

      g_return_val_if_fail (expression != NULL, 0);
      distribution = peril_distribution_new (expression, &source->error);
      if (distribution == NULL)
        return 0;
      g_hash_table_insert (explorer->distributions, g_strdup (text), distribution);
    }

  PerilChance answer = g_array_index (distribution, PerilChance, choose (explorer, distribution->len));
  explorer->chance *= answer.chance;
  return answer.total;
}

/* In how many ways the one die kept can be at most @most. */
static double
ways_up_to (const PerilDice *dice, int most)
{
  double all = 1, under = 1, over = 1;

  if (dice->count == 1)
    return most;

  for (int i = 0; i < dice->count; i++)
    {
      all *= dice->sides;
      under *= most;
      over *= dice->sides - most;
    }
  return dice->keep_lowest ? all - over : under;
}

static double
ways_in_band (const PerilReading *reading, guint band)
{
  return ways_up_to (&reading->dice, reading->bands[band].most)
         - ways_up_to (&reading->dice, band > 0 ? reading->bands[band - 1].most : 0);
}

static guint
explore_reading (PerilSource *source, PerilPurpose purpose, const PerilReading *reading, GArray *shown)
{
  PerilExplorer *explorer = (PerilExplorer *) source;
  guint possible = 0, band = 0;

  if (reading->from_book)
    {
      peril_refuse (&source->error, _ ("There are no odds for results that are read from your book."));
      return 0;
    }

  for (guint i = 0; i < reading->n_bands; i++)
    possible += ways_in_band (reading, i) > 0;
  for (guint skip = choose (explorer, possible); ways_in_band (reading, band) == 0 || skip-- > 0;)
    band++;

  explorer->chance *= ways_in_band (reading, band) / ways_up_to (&reading->dice, reading->dice.sides);
  return band;
}

PerilExplorer *
peril_explorer_new (void)
{
  PerilExplorer *explorer = g_new0 (PerilExplorer, 1);

  explorer->source = (PerilSource){ .total = explore_total, .read = explore_reading };
  explorer->chance = 1;
  explorer->forks = g_array_new (FALSE, FALSE, sizeof (Fork));
  explorer->distributions =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  return explorer;
}

void
peril_explorer_free (PerilExplorer *explorer)
{
  g_clear_error (&explorer->source.error);
  g_array_unref (explorer->forks);
  g_hash_table_unref (explorer->distributions);
  g_free (explorer);
}

gboolean
peril_explorer_next (PerilExplorer *explorer)
{
  GArray *forks = explorer->forks;

  explorer->chance = 1;
  explorer->depth = 0;
  for (; forks->len > 0 && explorer->source.error == NULL; g_array_set_size (forks, forks->len - 1))
    {
      Fork *last = &g_array_index (forks, Fork, forks->len - 1);

      if (++last->taken < last->answers)
        return TRUE;
    }
  return FALSE;
}
