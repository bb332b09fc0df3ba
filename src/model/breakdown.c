/* The half of a scene that rolls the dice and writes the breakdown. */
#include "model/scene.h"

#include "base/number.h"
#include "base/text.h"

void
peril_sum_add (PerilSum *sum, const char *label, int value)
{
  g_return_if_fail (sum->length < PERIL_MAX_TERMS);

  if (value == 0 && sum->length > 0)
    return;
  sum->terms[sum->length].label = label;
  sum->terms[sum->length++].value = value;
  sum->total += value;
}

void
peril_sum_modify (PerilSum *sum, const PerilValues *values)
{
  peril_sum_add (sum, _ ("modifier"), peril_values_get_int (values, PERIL_MODIFIER));
}

static char *
describe_sum (const PerilSum *sum, const char *goal)
{
  g_autoptr (GString) terms = g_string_new (NULL);

  for (guint i = 0; i < sum->length; i++)
    peril_text_append_item (terms, "%s %s", sum->terms[i].label,
                            (i == 0 ? peril_numeral : peril_numeral_signed) (sum->terms[i].value).text);
  return g_strdup_printf ("%s %s: %s", goal, peril_numeral (sum->total).text, terms->str);
}

static PerilStep *
add_step_with_dice (PerilScene *scene, const char *label)
{
  PerilStep *step = peril_passage_add_step (scene->passage, label);

  step->dice = g_array_new (FALSE, FALSE, sizeof (PerilDie));
  return step;
}

/* Spells out how it rounds, unless it divides in both ways. */
static char *
describe_expression (const char *expression)
{
  GString *text = g_string_new (expression);
  guint up = g_string_replace (text, "/^", " ÷ ", 0);
  guint down = g_string_replace (text, "/", " ÷ ", 0);

  if ((up > 0) == (down > 0) || strchr (text->str, '^') != NULL)
    g_string_assign (text, expression);
  else
    peril_text_append_item (text, "%s", up > 0 ? _ ("rounded up") : _ ("rounded down"));
  return g_string_free (text, FALSE);
}

int
peril_scene_roll (PerilScene *scene, const char *label, const char *expression)
{
  if (scene->passage == NULL)
    return scene->source->total (scene->source, (PerilPurpose){ 0 }, expression, NULL);

  PerilStep *step = add_step_with_dice (scene, label);
  g_autofree char *why = g_strdup_printf ("%s (%s)", label, expression);
  int total = scene->source->total (scene->source, (PerilPurpose){ scene->passage->who, why }, expression,
                                    step->dice);

  step->result = g_strdup (peril_numeral (total).text);
  step->detail = step->dice->len > 0 ? describe_expression (expression) : NULL;
  return total;
}

guint
peril_scene_check (PerilScene *scene, const PerilCheck *check)
{
  const PerilReading *reading = &check->reading;

  if (scene->passage == NULL)
    return scene->source->read (scene->source, (PerilPurpose){ 0 }, reading, NULL);

  PerilStep *step = add_step_with_dice (scene, check->label);
  g_autofree char *why = check->sum != NULL ? g_strdup_printf ("%s, %s %s", check->label, check->goal,
                                                               peril_numeral (check->sum->total).text)
                                            : g_strdup (check->label);
  guint band =
      scene->source->read (scene->source, (PerilPurpose){ scene->passage->who, why }, reading, step->dice);

  step->detail = check->sum != NULL ? describe_sum (check->sum, check->goal) : NULL;
  step->result = g_strdup (reading->bands[band].label);
  step->basis = g_strdup (check->basis);

  /* Bands are drawn as a strip, which is no use without colours and unknown for the book. */
  if (!reading->from_book && reading->bands[band].tone != PERIL_TONE_PLAIN)
    {
      step->bands = peril_bands_copy (reading->bands, reading->n_bands);
      step->band = band;
    }
  return band;
}

void
peril_scene_say (PerilScene *scene, const char *format, ...)
{
  va_list args;

  if (scene->passage == NULL)
    return;
  va_start (args, format);
  peril_passage_add_step (scene->passage, NULL)->text = g_strdup_vprintf (format, args);
  va_end (args);
}

int
peril_scene_add (PerilScene *scene, const char *label, int amount, const char *detail, ...)
{
  va_list args;

  if (scene->passage == NULL)
    return amount;

  PerilStep *step = peril_passage_add_step (scene->passage, label);
  step->result = g_strdup (peril_numeral (amount).text);
  va_start (args, detail);
  step->detail = detail != NULL ? g_strdup_vprintf (detail, args) : NULL;
  va_end (args);
  return amount;
}

void
peril_scene_say_time (PerilScene *scene, const char *label, gint64 seconds)
{
  if (scene->passage != NULL)
    peril_passage_add_step (scene->passage, label)->result =
        peril_duration_describe (seconds, peril_rules_get_round (scene->rules));
}

void
peril_scene_mark (PerilScene *scene, const char *basis)
{
  if (scene->passage == NULL || scene->passage->steps->len == 0)
    return;

  PerilStep *step = scene->passage->steps->pdata[scene->passage->steps->len - 1];
  g_autofree char *earlier = step->basis;
  step->basis = earlier != NULL ? g_strconcat (earlier, "; ", basis, NULL) : g_strdup (basis);
}

void
peril_scene_mark_house_rule (PerilScene *scene, const char *name)
{
  const PerilValues *house = scene->rules->house;
  const PerilField *field = &house->fields[peril_fields_find (house->fields, name)];

  if (scene->passage == NULL || g_str_equal (peril_values_get_text (house, name), field->fallback))
    return;

  g_autofree char *value = peril_values_describe (house, name);
  g_autofree char *basis = g_strdup_printf (_ ("house rule “%s”: %s"), _ (field->label), value);
  peril_scene_mark (scene, basis);
}

void
peril_scene_conclude (PerilScene *scene, const char *format, ...)
{
  va_list args;

  g_free (scene->verdict);
  va_start (args, format);
  scene->verdict = g_strdup_vprintf (format, args);
  va_end (args);
}
