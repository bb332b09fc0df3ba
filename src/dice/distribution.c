/* Nothing here subtracts one chance from another, so the far tails are as precise as the middle. */
#include "dice/distribution.h"

#include <math.h>

#define MOST_WORK 2e9 /* additions; a second or two */
#define MOST_TOTALS 2e7

gboolean
peril_fail_too_many (GError **error)
{
  return peril_fail (error, PERIL_ERROR_TOO_MANY, _ ("Too many outcomes to compute."));
}

/* Adds a die to the @length chances in @from. A new chance is the sum of a window of @sides old ones, and
 * a window is the tail of one block of that size plus the head of the next. Only the lower half is worked
 * out, as the upper mirrors it. Past @length, @from is zero. */
static void
add_die (const double *from, int length, int sides, double *to)
{
  int new_length = length + sides - 1;
  int half = (new_length + 1) / 2;

  for (int block = 0; block < half; block += sides)
    {
      double head = 0, tail = 0;

      for (int i = 0; i < sides; i++)
        to[block + i] = head += from[block + i];
      for (int i = sides - 1; block > 0 && i > 0; i--)
        to[block + i - 1] += tail += from[block - sides + i];
    }
  for (int i = 0; i < half; i++)
    to[i] /= sides;
  for (int i = half; i < new_length; i++)
    to[i] = to[new_length - 1 - i];
}

static double *
sum_all (const PerilDice *dice)
{
  gsize room = (gsize) (dice->count + 1) * dice->sides;
  double *chances = g_new0 (double, room);
  g_autofree double *spare = g_new0 (double, room);

  chances[0] = 1;
  for (int rolled = 0; rolled < dice->count; rolled++)
    {
      double *from = chances;

      add_die (from, rolled * (dice->sides - 1) + 1, dice->sides, spare);
      chances = spare;
      spare = from;
    }
  return chances;
}

/* Of @count dice that show @face or less, the chance that exactly 0, 1, … @enough - 1 show @face, and last
 * that @enough or more do. */
static void
count_top_faces (int count, int face, int enough, double *chances)
{
  long double exactly = powl ((face - 1.0L) / face, count);
  long double rest = face == 1;

  for (int shown = 0; shown <= count; shown++)
    {
      if (shown < enough)
        chances[shown] = exactly;
      else
        rest += exactly;
      exactly *= (count - shown) / ((shown + 1.0L) * MAX (face - 1, 1));
    }
  chances[enough] = rest;
}

/* Deals out the faces from the highest down. Row k of @partial has the sums of the k dice kept so far, and
 * its last row the finished totals. Faces count from 0. */
static double *
sum_highest (const PerilDice *dice)
{
  gsize width = (gsize) dice->keep * (dice->sides - 1) + 1;
  g_autofree double *partial = g_new0 (double, (dice->keep + 1) * width);
  g_autofree double *shown = g_new (double, dice->keep + 1);

  partial[0] = 1;
  for (int face = dice->sides - 1; face >= 0; face--)
    for (int kept = dice->keep - 1; kept >= 0; kept--)
      {
        double *from = partial + kept * width;
        int wanted = dice->keep - kept, first = kept * face, last = kept * (dice->sides - 1);

        count_top_faces (dice->count - kept, face + 1, wanted, shown);
        for (int more = 1; more <= wanted; more++)
          {
            double *to = from + more * (width + face);

            for (int sum = first; sum <= last; sum++)
              to[sum] += from[sum] * shown[more];
          }
        for (int sum = first; sum <= last; sum++)
          from[sum] *= shown[0];
      }
  return g_memdup2 (partial + dice->keep * width, width * sizeof (double));
}

static GArray *
distribute_dice (const PerilExpression *expression)
{
  const PerilDice *dice = &expression->dice;
  int span = expression->most - expression->least + 1;
  g_autofree double *chances = dice->keep == dice->count ? sum_all (dice) : sum_highest (dice);
  GArray *distribution = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (PerilChance)), span);

  for (int i = 0; i < span; i++)
    g_array_index (distribution, PerilChance, i) =
        (PerilChance){ expression->least + i, chances[dice->keep_lowest ? span - 1 - i : i] };
  return distribution;
}

static GArray *
distribute (const PerilExpression *expression)
{
  if (expression->term == PERIL_TERM_DICE)
    return distribute_dice (expression);

  GArray *distribution = g_array_new (FALSE, FALSE, sizeof (PerilChance));
  if (expression->term == PERIL_TERM_NUMBER)
    return g_array_append_vals (distribution, &(PerilChance){ expression->least, 1 }, 1);

  g_autoptr (GArray) left = distribute (expression->left);
  g_autoptr (GArray) right = distribute (expression->right);
  int span = expression->most - expression->least + 1;
  g_autofree double *chances = g_new0 (double, span);
  g_autofree guint8 *possible = g_new0 (guint8, span);

  for (guint l = 0; l < left->len; l++)
    for (guint r = 0; r < right->len; r++)
      {
        PerilChance a = g_array_index (left, PerilChance, l), b = g_array_index (right, PerilChance, r);
        gint64 i = peril_term_apply (expression->term, a.total, b.total) - expression->least;

        chances[i] += a.chance * b.chance;
        possible[i] = TRUE;
      }
  for (int i = 0; i < span; i++)
    if (possible[i])
      g_array_append_vals (distribution, &(PerilChance){ expression->least + i, chances[i] }, 1);
  return distribution;
}

/* Adds what distribute() would cost to @work, and returns a bound on the number of totals. */
static double
estimate (const PerilExpression *expression, double *work)
{
  const PerilDice *dice = &expression->dice;
  double span = (double) expression->most - expression->least + 1;

  if (expression->term == PERIL_TERM_NUMBER)
    return 1;
  if (expression->term == PERIL_TERM_DICE)
    {
      if (dice->keep == dice->count)
        *work += span * dice->count;
      else
        *work += (span * dice->keep / 12 + 10.0 * dice->count) * dice->keep * dice->sides;
      return span;
    }

  double pairs = estimate (expression->left, work) * estimate (expression->right, work);
  *work += span > MOST_TOTALS ? INFINITY : 4 * pairs + 8 * span;
  return MIN (pairs, span);
}

GArray *
peril_distribution_new (const PerilExpression *expression, GError **error)
{
  double work = 0;

  estimate (expression, &work);
  if (work <= MOST_WORK)
    return distribute (expression);

  peril_fail_too_many (error);
  return NULL;
}
