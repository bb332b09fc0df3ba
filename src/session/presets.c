#include "session/presets.h"

#include "base/text.h"
#include "session/json.h"
#include "session/text-file.h"

#define FORMAT "peril-presets"

static char *
get_path (const PerilGame *game)
{
  g_autofree char *name = g_strconcat (game->name, ".json", NULL);

  return peril_data_path ("presets", name);
}

static void
free_preset (gpointer data)
{
  PerilPreset *preset = data;

  g_free ((char *) preset->label);
  g_strfreev ((GStrv) preset->pairs);
  g_free (preset);
}

/* Takes @pairs. */
static void
add_preset (GPtrArray *presets, const char *label, GStrv pairs, PerilOrigin origin)
{
  g_ptr_array_add (presets,
                   g_memdup2 (&(PerilPreset){ g_strdup (label), (const char *const *) pairs, origin },
                              sizeof (PerilPreset)));
}

/* Returns the whole file, and adds those of its presets that are for @action to @presets. */
static JsonObject *
load (const char *path, const PerilAction *action, GPtrArray *presets, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return peril_json_new_document (FORMAT);

  g_autofree char *text = peril_text_file_read (path, error);
  if (text == NULL)
    return NULL;

  GError *cause = NULL;
  g_autoptr (JsonObject) document = peril_json_parse (text, strlen (text), &cause);
  guint count = document != NULL && peril_json_check_format (document, FORMAT, &cause)
                    ? peril_json_count (document, "presets", &cause)
                    : 0;

  for (guint i = 0; i < count; i++)
    {
      JsonObject *preset = peril_json_get_object_at (document, "presets", i, &cause);
      const char *name = peril_json_get_text (preset, "name", &cause);

      if (g_str_equal (peril_json_get_text (preset, "action", &cause), action->name))
        add_preset (presets, name,
                    peril_json_to_pairs (peril_json_get_object (preset, "fields", &cause), &cause),
                    PERIL_ORIGIN_REFEREE);
    }
  if (cause == NULL)
    return g_steal_pointer (&document);

  peril_blame (&cause, path);
  g_propagate_error (error, cause);
  return NULL;
}

GPtrArray *
peril_presets_list (const PerilGame *game, const PerilAction *action, GError **error)
{
  GPtrArray *presets = g_ptr_array_new_with_free_func (free_preset);
  g_autofree char *path = get_path (game);
  g_autoptr (JsonObject) document = load (path, action, presets, error);

  if (document == NULL)
    g_ptr_array_set_size (presets, 0);
  for (const PerilPreset *preset = action->presets; preset != NULL && preset->label != NULL; preset++)
    add_preset (presets, _ (preset->label), g_strdupv ((GStrv) preset->pairs), preset->origin);
  return presets;
}

GStrv
peril_preset_get_pairs (const PerilPreset *preset, const PerilAction *action)
{
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();

  g_strv_builder_addv (pairs, (const char **) preset->pairs);
  if (preset->origin != PERIL_ORIGIN_REFEREE && peril_fields_find (action->fields, "name") >= 0)
    peril_pairs_add (pairs, "name", preset->label);
  return g_strv_builder_end (pairs);
}

static void
add_to_document (JsonObject *document, const PerilAction *action, const char *name, const char *const *pairs)
{
  JsonObject *preset = peril_json_append_object (document, "presets");

  json_object_set_string_member (preset, "action", action->name);
  json_object_set_string_member (preset, "name", name);

  JsonObject *fields = peril_json_add_object (preset, "fields");
  for (guint i = 0; i < peril_fields_count (action->fields); i++)
    peril_json_set_text (fields, action->fields[i].name, peril_pairs_get (pairs, action->fields[i].name));
}

gboolean
peril_presets_save (const PerilGame *game, const PerilAction *action, const char *name,
                    const char *const *pairs, GError **error)
{
  g_autoptr (GPtrArray) unused = g_ptr_array_new_with_free_func (free_preset);
  g_autofree char *path = get_path (game);
  g_autoptr (JsonObject) document = load (path, action, unused, error);
  g_autoptr (GString) text = g_string_new (NULL);

  if (document == NULL)
    return FALSE;
  if (!peril_json_has (document, "presets"))
    json_object_remove_member (document, "presets");

  JsonArray *all = peril_json_ensure_array (document, "presets");
  for (guint i = json_array_get_length (all); i-- > 0;)
    {
      JsonObject *preset = json_array_get_object_element (all, i);

      if (g_str_equal (json_object_get_string_member (preset, "action"), action->name)
          && peril_text_same (json_object_get_string_member (preset, "name"), name))
        json_array_remove_element (all, i);
    }
  if (pairs != NULL)
    add_to_document (document, action, name, pairs);

  peril_json_write (document, TRUE, text);
  return peril_text_file_write (path, text, error);
}
