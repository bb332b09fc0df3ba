#include "dice/tape.h"

#include "base/bounds.h"
#include "base/text.h"

static gboolean
is_rolling (const PerilTape *tape)
{
  return tape->used >= tape->roll_from;
}

/* Voids the run, and keeps what it wanted to know. */
static void
ask (PerilTape *tape, PerilPurpose purpose, PerilQuestion question, const PerilReading *reading)
{
  if (tape->source.error != NULL)
    return;

  question.who = g_strdup (purpose.who);
  question.why = g_strdup (purpose.why);
  if (reading != NULL && reading->bands[0].name != NULL)
    question.bands = peril_bands_copy (reading->bands, reading->n_bands);
  tape->question = g_memdup2 (&question, sizeof question);

  if (question.from_book)
    peril_fail (&tape->source.error, PERIL_ERROR_NEEDS_DICE, _ ("A result from your book is needed: %s."),
                purpose.why);
  else
    peril_fail (&tape->source.error, PERIL_ERROR_NEEDS_DICE, _ ("Too few dice: a d%d is needed for “%s”."),
                question.sides, purpose.why);
  if (purpose.who != NULL)
    peril_blame (&tape->source.error, purpose.who);
}

/* The zero on a d10 is its 10, and the double zero on percentile dice their 100. */
static int
read_face (PerilTape *tape, const char *answer, int sides)
{
  guint64 face;

  if ((sides == 10 && g_str_equal (answer, "0")) || (sides == 100 && g_str_equal (answer, "00")))
    return sides;
  if (g_ascii_string_to_unsigned (answer, 10, 1, sides, &face, NULL))
    return face;

  peril_refuse (&tape->source.error, _ ("A d%d cannot show “%.60s”: give a number from 1 to %d."), sides,
                answer, sides);
  return 1;
}

static PerilDie
next_die (PerilTape *tape, PerilPurpose purpose, PerilQuestion question, const PerilReading *reading)
{
  PerilDie die = { .sides = question.sides, .face = 1, .entered = !is_rolling (tape) };

  if (!die.entered)
    die.face = g_rand_int_range (tape->random, 1, die.sides + 1);
  else if (tape->answers[tape->used] != NULL)
    die.face = read_face (tape, tape->answers[tape->used++], die.sides);
  else
    ask (tape, purpose, question, reading);
  return die;
}

/* Marks the dice that do not count, by tallying faces from the worst upward. */
static void
drop_worst (const PerilDice *dice, PerilDie *rolled)
{
  int tally[PERIL_MAX_SIDES + 1];
  int left = dice->count - dice->keep;

  memset (tally, 0, (dice->sides + 1) * sizeof *tally);
  for (int i = 0; i < dice->count; i++)
    tally[rolled[i].face]++;
  for (int rank = 1; rank <= dice->sides; rank++)
    {
      int *dropped = &tally[dice->keep_lowest ? dice->sides + 1 - rank : rank];

      *dropped = MIN (*dropped, left);
      left -= *dropped;
    }
  for (int i = 0; i < dice->count; i++)
    rolled[i].dropped = tally[rolled[i].face]-- > 0;
}

static int
roll_dice (PerilTape *tape, PerilPurpose purpose, const PerilDice *dice, const PerilReading *reading,
           GArray *shown)
{
  PerilDie rolled[PERIL_MAX_DICE];
  int total = 0;

  for (int i = 0; i < dice->count; i++)
    rolled[i] = next_die (
        tape, purpose, (PerilQuestion){ .sides = dice->sides, .nth = i + 1, .count = dice->count }, reading);
  if (dice->keep < dice->count)
    drop_worst (dice, rolled);
  for (int i = 0; i < dice->count; i++)
    total += rolled[i].dropped ? 0 : rolled[i].face;
  if (shown != NULL)
    g_array_append_vals (shown, rolled, dice->count);
  return total;
}

static int
evaluate (PerilTape *tape, PerilPurpose purpose, const PerilExpression *expression, GArray *shown)
{
  if (expression->term == PERIL_TERM_NUMBER)
    return expression->least;
  if (expression->term == PERIL_TERM_DICE)
    return roll_dice (tape, purpose, &expression->dice, NULL, shown);

  int left = evaluate (tape, purpose, expression->left, shown);
  return peril_term_apply (expression->term, left, evaluate (tape, purpose, expression->right, shown));
}

static void
count_roll (PerilTape *tape)
{
  if (++tape->rolls > PERIL_MAX_ROLLS)
    peril_refuse (&tape->source.error,
                  _ ("That takes more than the limit of 10,000 rolls. Advance in shorter steps."));
}

static int
tape_total (PerilSource *source, PerilPurpose purpose, const char *text, GArray *shown)
{
  PerilTape *tape = (PerilTape *) source;
  g_autoptr (PerilExpression) expression = peril_expression_parse (text, NULL);

  g_return_val_if_fail (expression != NULL, 0);
  if (expression->term != PERIL_TERM_NUMBER)
    count_roll (tape);
  return evaluate (tape, purpose, expression, shown);
}

/* Takes the next answer if it names a band. */
static gboolean
take_band (PerilTape *tape, const PerilReading *reading, guint *band)
{
  const char *answer = tape->answers[tape->used];

  for (*band = 0; answer != NULL && *band < reading->n_bands; ++*band)
    {
      const PerilBand *candidate = &reading->bands[*band];

      if (candidate->name != NULL
          && (peril_text_same (answer, candidate->name) || peril_text_same (answer, candidate->label)
              || (candidate->alias != NULL && peril_text_same (answer, candidate->alias))))
        {
          tape->used++;
          return TRUE;
        }
    }
  return FALSE;
}

static guint
read_from_book (PerilTape *tape, PerilPurpose purpose, const PerilReading *reading, GArray *shown)
{
  PerilQuestion question = { .sides = reading->dice.sides, .nth = 1, .count = 1, .from_book = TRUE };
  g_autoptr (GString) names = g_string_new (NULL);
  guint band;

  if (is_rolling (tape))
    question.rolled = roll_dice (tape, purpose, &reading->dice, reading, shown);
  if (take_band (tape, reading, &band))
    return band;

  for (guint i = 0; i < reading->n_bands; i++)
    peril_text_append_item (names, "%s", reading->bands[i].name);
  if (tape->answers[tape->used] == NULL)
    ask (tape, purpose, question, reading);
  else
    peril_refuse (&tape->source.error,
                  _ ("Read the roll in your book and give its result (%s), not “%.60s”."), names->str,
                  tape->answers[tape->used]);
  return 0;
}

static guint
tape_read (PerilSource *source, PerilPurpose purpose, const PerilReading *reading, GArray *shown)
{
  PerilTape *tape = (PerilTape *) source;
  guint band;

  count_roll (tape);
  if (reading->from_book)
    return read_from_book (tape, purpose, reading, shown);
  if (!is_rolling (tape) && take_band (tape, reading, &band))
    return band;

  int roll = roll_dice (tape, purpose, &reading->dice, reading, shown);
  for (band = 0; band + 1 < reading->n_bands && roll > reading->bands[band].most;)
    band++;
  return band;
}

PerilTape *
peril_tape_new (const char *const *answers, guint roll_from, guint32 seed, guint32 number)
{
  PerilTape *tape = g_new0 (PerilTape, 1);

  tape->source = (PerilSource){ .total = tape_total, .read = tape_read };
  tape->answers = answers != NULL ? g_strdupv ((GStrv) answers) : g_new0 (char *, 1);
  tape->roll_from = roll_from;
  tape->random = g_rand_new_with_seed_array ((const guint32[]){ seed, number }, 2);
  return tape;
}

void
peril_tape_free (PerilTape *tape)
{
  if (tape->question != NULL)
    {
      g_free (tape->question->who);
      g_free (tape->question->why);
      g_clear_pointer (&tape->question->bands, g_array_unref);
      g_free (tape->question);
    }
  g_clear_error (&tape->source.error);
  g_strfreev (tape->answers);
  g_rand_free (tape->random);
  g_free (tape);
}

gboolean
peril_tape_finish (PerilTape *tape, GError **error)
{
  if (tape->answers[tape->used] != NULL)
    peril_refuse (&tape->source.error, _ ("Too many dice: nothing is left to roll for “%.60s”."),
                  tape->answers[tape->used]);
  if (tape->source.error == NULL)
    return TRUE;

  g_propagate_error (error, g_error_copy (tape->source.error));
  return FALSE;
}

int
peril_tape_roll (PerilTape *tape, const PerilExpression *expression)
{
  return evaluate (tape, (PerilPurpose){ 0 }, expression, NULL);
}

GStrv
peril_tape_split (const char *list)
{
  g_auto (GStrv) words = g_strsplit_set (list, ", \t", -1);
  g_autoptr (GStrvBuilder) answers = g_strv_builder_new ();

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      g_strv_builder_add (answers, *word);
  return g_strv_builder_end (answers);
}
