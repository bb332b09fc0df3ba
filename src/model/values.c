#include "model/values.h"

#include "base/text.h"

static void
clear_values (gpointer data)
{
  PerilValues *values = data;

  for (guint i = 0; i < values->length; i++)
    g_free (values->items[i].text);
}

PerilValues *
peril_values_ref (const PerilValues *values)
{
  return values != NULL ? g_atomic_rc_box_acquire ((PerilValues *) values) : NULL;
}

void
peril_values_unref (PerilValues *values)
{
  if (values != NULL)
    g_atomic_rc_box_release_full (values, clear_values);
}

/* A field that does not count may be left out or left at its default, but nothing given is ignored. */
static gboolean
check_unused (const PerilField *field, const char *text, GError **error)
{
  if (text == NULL || *text == '\0' || g_strcmp0 (text, field->fallback) == 0)
    return TRUE;
  if (field->when.value != NULL)
    return peril_refuse (error, _ ("Counts only with %s=%s."), field->when.field, field->when.value);
  return peril_refuse (error, _ ("Counts only when %s is given."), field->when.field);
}

PerilValues *
peril_values_new (const PerilField *fields, const char *const *texts, GError **error)
{
  guint length = peril_fields_count (fields);
  g_autoptr (PerilValues) values =
      g_atomic_rc_box_alloc0 (sizeof (PerilValues) + length * sizeof (PerilValue));

  values->fields = fields;
  values->length = length;
  for (guint i = 0; i < length; i++)
    {
      const PerilField *field = &fields[i];
      const char *other =
          field->when.field != NULL ? peril_values_get_text (values, field->when.field) : NULL;

      if (!(peril_field_is_active (field, other)
                ? peril_field_parse (field, texts[i], &values->items[i], error)
                : check_unused (field, texts[i], error)))
        {
          peril_blame (error, field->name);
          return NULL;
        }
    }
  return g_steal_pointer (&values);
}

static gboolean
refuse_unknown (const PerilField *fields, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < peril_fields_count (fields); i++)
    peril_text_append_item (names, "%s", fields[i].name);
  if (names->len == 0)
    return peril_refuse (error, _ ("There is no field “%.60s”. This takes none."), name);
  return peril_refuse (error, _ ("There is no field “%.60s”. The fields are %s."), name, names->str);
}

static gboolean
sort_pairs (const PerilField *fields, const char *const *pairs, const char **texts, GError **error)
{
  for (; pairs != NULL && *pairs != NULL; pairs++)
    {
      const char *equals = strchr (*pairs, '=');

      if (equals == NULL)
        return peril_refuse (error, _ ("“%.60s” should be written FIELD=VALUE."), *pairs);

      g_autofree char *name = g_utf8_make_valid (*pairs, equals - *pairs);
      int index = peril_fields_match (fields, name);

      if (index < 0)
        return refuse_unknown (fields, name, error);
      if (texts[index] != NULL)
        return peril_refuse (error, _ ("“%.60s” is given twice."), name);
      texts[index] = equals + 1;
    }
  return TRUE;
}

static PerilValues *
parse_over (const PerilField *fields, const PerilValues *old, const char *const *pairs, GError **error)
{
  g_autofree const char **texts = g_new0 (const char *, peril_fields_count (fields) + 1);

  if (!sort_pairs (fields, pairs, texts, error))
    return NULL;
  for (guint i = 0; old != NULL && i < old->length; i++)
    if (texts[i] == NULL)
      texts[i] = old->items[i].text;
  return peril_values_new (fields, texts, error);
}

PerilValues *
peril_values_parse (const PerilField *fields, const char *const *pairs, GError **error)
{
  return parse_over (fields, NULL, pairs, error);
}

PerilValues *
peril_values_amend (const PerilValues *values, const char *const *pairs, GError **error)
{
  return parse_over (values->fields, values, pairs, error);
}

gboolean
peril_values_equal (const PerilValues *a, const PerilValues *b)
{
  if (a == b)
    return TRUE;
  if (a == NULL || b == NULL || a->fields != b->fields)
    return FALSE;
  for (guint i = 0; i < a->length; i++)
    if (g_strcmp0 (a->items[i].text, b->items[i].text) != 0)
      return FALSE;
  return TRUE;
}

GStrv
peril_values_to_pairs (const PerilValues *values)
{
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();

  for (guint i = 0; i < values->length; i++)
    if (values->items[i].text != NULL)
      peril_pairs_add (pairs, values->fields[i].name, values->items[i].text);
  return g_strv_builder_end (pairs);
}

const PerilValue *
peril_values_get (const PerilValues *values, const char *name)
{
  int index = peril_fields_find (values->fields, name);

  g_assert (index >= 0);
  return &values->items[index];
}

const char *
peril_values_get_text (const PerilValues *values, const char *name)
{
  return peril_values_get (values, name)->text;
}

gboolean
peril_values_has (const PerilValues *values, const char *name)
{
  return peril_values_get_text (values, name) != NULL;
}

int
peril_values_get_int (const PerilValues *values, const char *name)
{
  return (int) peril_values_get (values, name)->number;
}

gint64
peril_values_get_seconds (const PerilValues *values, const char *name, int round_seconds)
{
  return peril_value_get_seconds (peril_values_get (values, name), round_seconds);
}

char *
peril_values_describe (const PerilValues *values, const char *name)
{
  const PerilValue *value = peril_values_get (values, name);

  return peril_field_describe (&values->fields[value - values->items], value);
}

void
peril_pairs_add (GStrvBuilder *pairs, const char *name, const char *text)
{
  g_autofree char *pair = g_strconcat (name, "=", text, NULL);

  g_strv_builder_add (pairs, pair);
}

const char *
peril_pairs_get (const char *const *pairs, const char *name)
{
  for (; pairs != NULL && *pairs != NULL; pairs++)
    if (g_str_has_prefix (*pairs, name) && (*pairs)[strlen (name)] == '=')
      return *pairs + strlen (name) + 1;
  return NULL;
}
