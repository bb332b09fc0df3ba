#include "session/hazard-file.h"

#include "games/games.h"
#include "model/catalog.h"
#include "model/definition.h"
#include "session/json.h"
#include "session/text-file.h"

#define FORMAT "peril-hazard"

static PerilValues *
parse (const char *text, const PerilGame **game, GError **error)
{
  g_autoptr (JsonObject) object = peril_json_parse (text, strlen (text), error);
  const char *culprit;

  if (object == NULL || !peril_json_check_format (object, FORMAT, error))
    return NULL;
  if ((*game = peril_games_find (peril_json_get_text (object, "game", error), error)) == NULL)
    return NULL;

  for (const char *const *key = PERIL_PAIRS ("format", "version", "game"); *key != NULL; key++)
    json_object_remove_member (object, *key);

  g_auto (GStrv) pairs = peril_json_to_pairs (object, error);
  g_autoptr (PerilValues) definition = *error == NULL
                                           ? peril_values_parse (peril_catalog_get (*game)->definition_fields,
                                                                 (const char *const *) pairs, error)
                                           : NULL;
  if (definition == NULL || peril_definition_check (*game, definition, &culprit, error))
    return g_steal_pointer (&definition);

  peril_blame (error, culprit);
  return NULL;
}

PerilValues *
peril_hazard_parse (const char *text, const PerilGame **game, GError **error)
{
  g_autoptr (GError) cause = NULL;
  PerilValues *definition = parse (text, game, &cause);

  if (cause != NULL)
    peril_refuse (error, "%s", cause->message);
  return definition;
}

PerilValues *
peril_hazard_file_read (const char *path, const PerilGame **game, GError **error)
{
  g_autofree char *text = peril_text_file_read (path, error);

  if (text == NULL)
    return NULL;

  PerilValues *definition = peril_hazard_parse (text, game, error);
  if (definition == NULL)
    peril_blame (error, path);
  return definition;
}

GString *
peril_hazard_format (const PerilGame *game, const PerilValues *definition)
{
  g_autoptr (JsonObject) object = peril_json_new_document (FORMAT);
  GString *text = g_string_new (NULL);

  json_object_set_string_member (object, "game", game->name);
  for (guint i = 0; i < definition->length; i++)
    peril_json_set_value (object, &definition->fields[i], &definition->items[i]);
  peril_json_write (object, TRUE, text);
  return text;
}
