#include "model/field.h"

#include "base/number.h"
#include "base/text.h"
#include "dice/expression.h"

static gboolean
check_range (const PerilField *field, const char *text, gint64 billionths, GError **error)
{
  int min = field->flags & PERIL_FIELD_SIGNED ? -PERIL_MAX_NUMBER : field->min;
  int max = field->max != 0 ? field->max : PERIL_MAX_NUMBER;

  if (field->flags & PERIL_FIELD_POSITIVE && billionths <= 0)
    return peril_refuse (error, _ ("Must be above 0, not %.60s."), text);
  if (billionths < min * PERIL_ONE)
    return peril_refuse (error, _ ("Must be %d or more, not %.60s."), min, text);
  if (billionths > max * PERIL_ONE)
    return peril_refuse (error, _ ("Must be %d or less, not %.60s."), max, text);
  return TRUE;
}

/* Whether @text is @word in English or in the referee's language. */
static gboolean
says (const char *text, const char *word)
{
  return word != NULL && (peril_text_same (text, word) || peril_text_same (text, _ (word)));
}

static gboolean
parse_number (const PerilField *field, const char *text, PerilValue *value, GError **error)
{
  const char *rest = text;
  gint64 billionths;

  if (!peril_number_scan (&rest, &billionths, error))
    return FALSE;
  if (*rest != '\0' && !says (rest, field->unit))
    return peril_refuse (error, _ ("“%.60s” is not a number."), text);
  if (field->kind == PERIL_FIELD_WHOLE && billionths % PERIL_ONE != 0)
    return peril_refuse (error, _ ("Must be a whole number, not %.60s."), text);
  if (!check_range (field, text, billionths, error))
    return FALSE;

  value->number = field->kind == PERIL_FIELD_WHOLE ? billionths / PERIL_ONE : billionths;
  value->text = peril_number_format (billionths);
  return TRUE;
}

static gboolean
parse_switch (const char *text, PerilValue *value, GError **error)
{
  static const char *const words[] = { N_ ("no"), N_ ("yes"), N_ ("false"), N_ ("true"), "n",
                                       "y",       "off",      "on",         "0",         "1" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (says (text, words[i]))
      {
        value->number = i % 2;
        value->text = g_strdup (words[i % 2]);
        return TRUE;
      }
  return peril_refuse (error, _ ("Must be yes or no, not “%.60s”."), text);
}

static int
find_choice (const PerilField *field, const char *text, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  PerilChoice choice;

  for (int i = 0; (choice = peril_field_get_choice (field, i)).name != NULL; i++)
    {
      if (peril_text_same (text, choice.name) || says (text, choice.label))
        return i;
      peril_text_append_item (names, "%s", choice.name);
    }
  peril_refuse (error, _ ("“%.60s” is not one of %s."), text, names->str);
  return -1;
}

static gboolean
parse_choice (const PerilField *field, const char *text, PerilValue *value, GError **error)
{
  value->number = find_choice (field, text, error);
  if (value->number >= 0)
    value->text = g_strdup (peril_field_get_choice (field, value->number).name);
  return value->number >= 0;
}

static char *
list_choices (const PerilField *field, gint64 bits, gboolean labels)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; bits >> i != 0; i++)
    if (bits >> i & 1)
      peril_text_append_item (list, "%s", labels ? _ (field->choices[i].label) : field->choices[i].name);
  return g_string_free (list, FALSE);
}

static gboolean
parse_choices (const PerilField *field, const char *text, PerilValue *value, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ",; ", -1);

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0' && !says (*word, N_ ("none")))
      {
        int index = find_choice (field, *word, error);

        if (index < 0)
          return FALSE;
        value->number |= G_GINT64_CONSTANT (1) << index;
      }
  value->text = value->number != 0 ? list_choices (field, value->number, FALSE) : g_strdup ("none");
  return TRUE;
}

static gboolean
parse_text (const PerilField *field, const char *text, PerilValue *value, GError **error)
{
  int limit = field->kind == PERIL_FIELD_NOTE ? PERIL_MAX_NOTE : PERIL_MAX_NAME;

  if (g_utf8_strlen (text, -1) > limit)
    return peril_refuse (error, _ ("The limit is %d characters."), limit);
  if (field->kind == PERIL_FIELD_TEXT && strpbrk (text, "\r\n") != NULL)
    return peril_refuse (error, _ ("Must be a single line."));

  value->text = g_strdup (text);
  return TRUE;
}

static gboolean
parse_dice (const PerilField *field, const char *text, PerilValue *value, GError **error)
{
  g_autoptr (PerilExpression) expression = peril_expression_parse (text, error);

  if (expression == NULL)
    return FALSE;
  if (expression->most < 0 && !(field->flags & PERIL_FIELD_SIGNED))
    return peril_refuse (error, _ ("Must be %d or more, not %.60s."), 0, text);

  value->text = g_strdup (text);
  return TRUE;
}

static gboolean
parse_duration (const PerilField *field, const char *text, PerilValue *value, GError **error)
{
  PerilDuration duration;

  if (!peril_duration_parse (text, &duration, error))
    return FALSE;
  if (field->flags & PERIL_FIELD_POSITIVE && duration.seconds + duration.rounds == 0)
    return peril_refuse (error, _ ("Must be above 0, not %.60s."), text);

  *value = (PerilValue){ peril_duration_to_text (duration), duration.seconds, duration.rounds };
  return TRUE;
}

gboolean
peril_field_parse (const PerilField *field, const char *text, PerilValue *value, GError **error)
{
  *value = (PerilValue){ 0 };
  if (text != NULL && !g_utf8_validate (text, -1, NULL))
    return peril_refuse (error, _ ("The text is not UTF-8."));

  g_autofree char *trimmed = peril_text_trim (text != NULL ? text : "");
  if (field->kind != PERIL_FIELD_TEXT && field->kind != PERIL_FIELD_NOTE)
    peril_text_narrow (trimmed);
  text = *trimmed != '\0' ? trimmed : field->fallback;
  if (text == NULL)
    return field->flags & PERIL_FIELD_OPTIONAL || peril_refuse (error, _ ("A value is needed."));

  switch (field->kind)
    {
    case PERIL_FIELD_WHOLE:
    case PERIL_FIELD_DECIMAL:
      return parse_number (field, text, value, error);
    case PERIL_FIELD_SWITCH:
      return parse_switch (text, value, error);
    case PERIL_FIELD_CHOICE:
      return parse_choice (field, text, value, error);
    case PERIL_FIELD_CHOICES:
      return parse_choices (field, text, value, error);
    case PERIL_FIELD_TEXT:
    case PERIL_FIELD_NOTE:
      return parse_text (field, text, value, error);
    case PERIL_FIELD_DICE:
      return parse_dice (field, text, value, error);
    case PERIL_FIELD_DURATION:
      return parse_duration (field, text, value, error);
    }
  g_return_val_if_reached (FALSE);
}

gint64
peril_value_get_seconds (const PerilValue *duration, int round_seconds)
{
  return peril_duration_to_seconds ((PerilDuration){ duration->number, duration->rounds }, round_seconds);
}

gboolean
peril_field_is_active (const PerilField *field, const char *other)
{
  if (field->when.field == NULL)
    return TRUE;
  return other != NULL && *other != '\0'
         && (field->when.value == NULL || g_str_equal (other, field->when.value));
}

PerilChoice
peril_field_get_choice (const PerilField *field, guint index)
{
  if (field->stats_of == NULL)
    return field->choices[index];
  if (index >= peril_sheet_count_stats (field->stats_of))
    return (PerilChoice){ 0 };
  return (PerilChoice){ field->stats_of[index].name, field->stats_of[index].label };
}

const char *
peril_field_get_brief (const PerilField *field)
{
  return _ (field->brief != NULL ? field->brief : field->label);
}

char *
peril_field_describe (const PerilField *field, const PerilValue *value)
{
  if (value->text == NULL || (field->kind == PERIL_FIELD_CHOICES && value->number == 0))
    return g_strdup (_ ("none"));
  if (field->kind == PERIL_FIELD_SWITCH)
    return g_strdup (value->number != 0 ? _ ("yes") : _ ("no"));
  if (field->kind == PERIL_FIELD_CHOICE)
    return g_strdup (_ (peril_field_get_choice (field, value->number).label));
  if (field->kind == PERIL_FIELD_CHOICES)
    return list_choices (field, value->number, TRUE);
  if (field->unit == NULL)
    return g_strdup (value->text);
  return g_strconcat (value->text, g_str_equal (field->unit, "%") ? "" : " ", _ (field->unit), NULL);
}

guint
peril_fields_count (const PerilField *fields)
{
  guint count = 0;

  while (fields != NULL && fields[count].name != NULL)
    count++;
  return count;
}

PerilField *
peril_fields_prepend (const PerilField *first, const PerilField *rest)
{
  guint count = peril_fields_count (rest);
  PerilField *fields = g_new0 (PerilField, count + 2);

  fields[0] = *first;
  for (guint i = 0; i < count; i++)
    fields[i + 1] = rest[i];
  return fields;
}

int
peril_fields_find (const PerilField *fields, const char *name)
{
  for (int i = 0; fields != NULL && fields[i].name != NULL; i++)
    if (g_str_equal (fields[i].name, name))
      return i;
  return -1;
}

int
peril_fields_match (const PerilField *fields, const char *heading)
{
  int exact = peril_fields_find (fields, heading);

  if (exact >= 0 || fields == NULL)
    return exact;

  g_autofree char *slug = peril_text_slug (heading);
  for (int i = 0; fields[i].name != NULL; i++)
    if (g_str_equal (slug, fields[i].name) || says (heading, fields[i].label)
        || says (heading, fields[i].brief))
      return i;
  return -1;
}

guint
peril_sheet_count_stats (const PerilField *sheet)
{
  guint count = 0;

  while (sheet[count].name != NULL && sheet[count].kind == PERIL_FIELD_WHOLE)
    count++;
  return count;
}
