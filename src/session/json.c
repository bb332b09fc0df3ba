#include "session/json.h"

enum
{
  FORMAT_VERSION = 1,
  MOST_DIGITS = 18
};

static gboolean
fail (GError **error, const char *message)
{
  return peril_fail (error, PERIL_ERROR_DAMAGED, "%s", message);
}

/* Moves past a string. Returns NULL if it holds a NUL, at which json-glib would cut it short. */
static const char *
skip_string (const char *at, const char *end)
{
  for (at++; at < end && *at != '"'; at++)
    if (*at == '\\' && ++at + 4 < end && memcmp (at, "u0000", 5) == 0)
      return NULL;
  return at;
}

/* Refuses what json-glib 1.6 would crash on or misread in silence. All else is left to it. */
static gboolean
guard (const char *text, gsize length, GError **error)
{
  const char *end = text + length;
  int depth = 0, digits = 0;
  gboolean closed = FALSE;

  for (const char *at = text; at < end; at++)
    {
      digits = g_ascii_isdigit (*at) ? digits + 1 : 0;
      if (digits > MOST_DIGITS)
        return fail (error, _ ("A number is too long."));
      if (g_ascii_isspace (*at))
        continue;
      if (closed)
        return fail (error, _ ("There is more after the closing brace."));
      if (depth == 0 && *at != '{')
        break;

      if (*at == '"' && (at = skip_string (at, end)) == NULL)
        return fail (error, _ ("A text holds a NUL character."));
      if (at >= end)
        break;

      /* Comments and single quotes would hide brackets from this count. */
      if (*at == '/' || *at == '\'' || *at == '#')
        break;
      if ((*at == '{' || *at == '[') && ++depth > PERIL_MAX_JSON_NESTING)
        return fail (error, _ ("The limit for nesting is 64 levels."));
      if (*at == '}' || *at == ']')
        closed = --depth == 0;
    }
  return closed || fail (error, _ ("It is not a whole JSON object."));
}

JsonObject *
peril_json_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!guard (text, length, error))
    return NULL;

  g_autoptr (JsonParser) parser = json_parser_new ();
  if (!json_parser_load_from_data (parser, text, length, &cause))
    {
      peril_fail (error, PERIL_ERROR_DAMAGED, _ ("It is not valid JSON (%s)."), cause->message);
      return NULL;
    }
  return json_node_dup_object (json_parser_get_root (parser));
}

void
peril_json_write (JsonObject *object, gboolean pretty, GString *out)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autoptr (JsonGenerator) generator = json_generator_new ();

  json_generator_set_pretty (generator, pretty);
  json_generator_set_root (generator, root);
  json_generator_to_gstring (generator, out);

  /* json-glib escapes every control character but this one. */
  g_string_replace (out, "\x1f", "\\u001f", 0);
  g_string_append_c (out, '\n');
}

static JsonNode *
get_member (JsonObject *object, const char *key)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, key) : NULL;

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

gboolean
peril_json_has (JsonObject *object, const char *key)
{
  return get_member (object, key) != NULL;
}

static gboolean
fail_member (const char *key, GError **error)
{
  return peril_fail (error, PERIL_ERROR_DAMAGED, _ ("“%.60s” is missing or has the wrong kind of value."),
                     key);
}

static gboolean
expect (JsonNode *node, GType type, const char *key, GError **error)
{
  return (node != NULL && json_node_get_value_type (node) == type) || fail_member (key, error);
}

/* An escape can still spell half of a surrogate pair. */
static const char *
get_text (JsonNode *node, const char *key, GError **error)
{
  const char *text = expect (node, G_TYPE_STRING, key, error) ? json_node_get_string (node) : "";

  return (text != NULL && g_utf8_validate (text, -1, NULL)) || fail_member (key, error) ? text : "";
}

/* Some tools write 12 as 12.0. */
static gboolean
is_whole (JsonNode *node)
{
  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_NONE;
  double number = type == G_TYPE_DOUBLE ? json_node_get_double (node) : 0.5;

  return type == G_TYPE_INT64 || (ABS (number) <= PERIL_MAX_CLOCK && number == (double) (gint64) number);
}

gint64
peril_json_get_int (JsonObject *object, const char *key, gint64 min, gint64 max, GError **error)
{
  JsonNode *node = get_member (object, key);
  gint64 number = is_whole (node) || fail_member (key, error) ? json_node_get_int (node) : min;

  if (number >= min && number <= max)
    return number;

  peril_fail (error, PERIL_ERROR_DAMAGED, _ ("“%.60s” is out of range."), key);
  return min;
}

const char *
peril_json_get_text (JsonObject *object, const char *key, GError **error)
{
  return get_text (get_member (object, key), key, error);
}

JsonObject *
peril_json_get_object (JsonObject *object, const char *key, GError **error)
{
  JsonNode *node = get_member (object, key);

  return expect (node, JSON_TYPE_OBJECT, key, error) ? json_node_get_object (node) : NULL;
}

gboolean
peril_json_get_flag (JsonObject *object, const char *key, GError **error)
{
  JsonNode *node = get_member (object, key);

  return node != NULL && expect (node, G_TYPE_BOOLEAN, key, error) && json_node_get_boolean (node);
}

char *
peril_json_dup_text (JsonObject *object, const char *key, GError **error)
{
  JsonNode *node = get_member (object, key);

  return node != NULL ? g_strdup (get_text (node, key, error)) : NULL;
}

guint
peril_json_count (JsonObject *object, const char *key, GError **error)
{
  JsonNode *node = get_member (object, key);

  return node != NULL && expect (node, JSON_TYPE_ARRAY, key, error)
             ? json_array_get_length (json_node_get_array (node))
             : 0;
}

static JsonNode *
get_element (JsonObject *object, const char *key, guint index)
{
  return json_array_get_element (json_object_get_array_member (object, key), index);
}

JsonObject *
peril_json_get_object_at (JsonObject *object, const char *key, guint index, GError **error)
{
  JsonNode *node = get_element (object, key, index);

  return expect (node, JSON_TYPE_OBJECT, key, error) ? json_node_get_object (node) : NULL;
}

const char *
peril_json_get_text_at (JsonObject *object, const char *key, guint index, GError **error)
{
  return get_text (get_element (object, key, index), key, error);
}

void
peril_json_get_texts_at (JsonObject *object, const char *key, guint index, const char **texts, guint count,
                         GError **error)
{
  JsonNode *node = get_element (object, key, index);
  JsonArray *array = expect (node, JSON_TYPE_ARRAY, key, error) ? json_node_get_array (node) : NULL;
  guint length = array != NULL ? json_array_get_length (array) : 0;

  for (guint i = 0; i < count; i++)
    {
      JsonNode *element = i < length ? json_array_get_element (array, i) : NULL;

      texts[i] = element != NULL && !JSON_NODE_HOLDS_NULL (element) ? get_text (element, key, error) : NULL;
    }
}

void
peril_json_append_texts (JsonObject *object, const char *key, const char *const *texts, guint count)
{
  JsonArray *array = json_array_new ();

  while (count > 0 && texts[count - 1] == NULL)
    count--;
  for (guint i = 0; i < count; i++)
    json_array_add_string_element (array, texts[i]);
  json_array_add_array_element (peril_json_ensure_array (object, key), array);
}

static char *
to_text (JsonNode *node, const char *key, GError **error)
{
  if (JSON_NODE_HOLDS_NULL (node))
    return g_strdup ("");
  if (is_whole (node))
    return g_strdup_printf ("%" G_GINT64_FORMAT, json_node_get_int (node));
  if (json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    return g_strdup (json_node_get_boolean (node) ? "yes" : "no");
  return g_strdup (get_text (node, key, error));
}

GStrv
peril_json_to_pairs (JsonObject *object, GError **error)
{
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();
  g_autoptr (GList) keys = object != NULL ? json_object_get_members (object) : NULL;

  for (GList *key = keys; key != NULL; key = key->next)
    {
      g_autofree char *text = to_text (json_object_get_member (object, key->data), key->data, error);

      peril_pairs_add (pairs, key->data, text);
    }
  return g_strv_builder_end (pairs);
}

PerilValues *
peril_json_get_values (JsonObject *object, const char *key, const PerilField *fields, GError **error)
{
  g_auto (GStrv) pairs = peril_json_to_pairs (peril_json_get_object (object, key, error), error);

  return *error == NULL ? peril_values_parse (fields, (const char *const *) pairs, error) : NULL;
}

gboolean
peril_json_check_format (JsonObject *object, const char *format, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!g_str_equal (peril_json_get_text (object, "format", &cause), format))
    return peril_fail (error, PERIL_ERROR_FOREIGN, _ ("Its “format” is not “%s”."), format);

  int version = peril_json_get_int (object, "version", 1, G_MAXINT, error);
  if (version > FORMAT_VERSION)
    peril_fail (error, PERIL_ERROR_FOREIGN,
                _ ("It is in format version %d, from a newer Peril. This one reads version %d."), version,
                FORMAT_VERSION);
  return *error == NULL;
}

JsonObject *
peril_json_new_document (const char *format)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "format", format);
  json_object_set_int_member (object, "version", FORMAT_VERSION);
  return object;
}

void
peril_json_set_text (JsonObject *object, const char *key, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, key, text);
}

void
peril_json_set_flag (JsonObject *object, const char *key, gboolean flag)
{
  if (flag)
    json_object_set_boolean_member (object, key, TRUE);
}

void
peril_json_set_value (JsonObject *object, const PerilField *field, const PerilValue *value)
{
  if (value->text == NULL)
    return;
  if (field->kind == PERIL_FIELD_WHOLE)
    json_object_set_int_member (object, field->name, value->number);
  else if (field->kind == PERIL_FIELD_SWITCH)
    json_object_set_boolean_member (object, field->name, value->number != 0);
  else
    json_object_set_string_member (object, field->name, value->text);
}

void
peril_json_set_values (JsonObject *object, const char *key, const PerilValues *values)
{
  if (values == NULL)
    return;

  JsonObject *member = peril_json_add_object (object, key);
  for (guint i = 0; i < values->length; i++)
    peril_json_set_value (member, &values->fields[i], &values->items[i]);
}

JsonObject *
peril_json_add_object (JsonObject *object, const char *key)
{
  JsonObject *member = json_object_new ();

  json_object_set_object_member (object, key, member);
  return member;
}

JsonArray *
peril_json_ensure_array (JsonObject *object, const char *key)
{
  if (!json_object_has_member (object, key))
    json_object_set_array_member (object, key, json_array_new ());
  return json_object_get_array_member (object, key);
}

JsonObject *
peril_json_append_object (JsonObject *object, const char *key)
{
  JsonObject *element = json_object_new ();

  json_array_add_object_element (peril_json_ensure_array (object, key), element);
  return element;
}
