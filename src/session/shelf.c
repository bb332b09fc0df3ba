#include "session/shelf.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "base/text.h"
#include "examples.h"
#include "model/definition.h"
#include "model/own-hazard.h"
#include "session/hazard-file.h"
#include "session/text-file.h"

#define FOLDER "hazards"
#define EXAMPLES "/org/peril/Peril/hazards/"

enum
{
  NAME_CHARS_IN_PATH = 20,
  RANDOM_CHARS = 8
};

/* Calls @func for each good file of @game, with its definition and its path. */
static void
scan (const PerilGame *game, void (*func) (const PerilValues *, const char *, gpointer), gpointer data,
      GError **fault)
{
  g_autofree char *folder = peril_data_path (FOLDER, NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      if (!g_str_has_suffix (name, ".json"))
        continue;

      g_autofree char *path = g_build_filename (folder, name, NULL);
      const PerilGame *its_game;
      g_autoptr (PerilValues) definition =
          peril_hazard_file_read (path, &its_game, fault != NULL && *fault == NULL ? fault : NULL);

      if (definition != NULL && its_game == game)
        func (definition, path, data);
    }
}

static void
add_unless_hidden (const PerilValues *definition, const char *path, gpointer by_slug)
{
  g_autofree char *slug = peril_definition_get_slug (definition);

  if (g_tree_lookup (by_slug, slug) == NULL)
    g_tree_insert (by_slug, g_steal_pointer (&slug), peril_values_ref (definition));
}

static void
add_examples (const PerilGame *game, GTree *by_slug)
{
  g_auto (GStrv) names = g_resource_enumerate_children (peril_examples_get_resource (), EXAMPLES, 0, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      if (!g_str_has_prefix (*name, game->name))
        continue;

      g_autofree char *path = g_strconcat (EXAMPLES, *name, NULL);
      g_autoptr (GBytes) bytes = g_resource_lookup_data (peril_examples_get_resource (), path, 0, NULL);
      const PerilGame *its_game;
      g_autoptr (PerilValues) definition =
          peril_hazard_parse (g_bytes_get_data (bytes, NULL), &its_game, NULL);

      add_unless_hidden (definition, NULL, by_slug);
    }
}

static int
compare_slugs (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

static gboolean
collect (gpointer slug, gpointer definition, gpointer list)
{
  g_ptr_array_add (list, peril_values_ref (definition));
  return FALSE;
}

GPtrArray *
peril_shelf_list (const PerilGame *game, const GPtrArray *used, GError **fault)
{
  g_autoptr (GTree) by_slug =
      g_tree_new_full (compare_slugs, NULL, g_free, (GDestroyNotify) peril_values_unref);
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_values_unref);

  scan (game, add_unless_hidden, by_slug, fault);
  for (guint i = 0; used != NULL && i < used->len; i++)
    add_unless_hidden (used->pdata[i], NULL, by_slug);
  add_examples (game, by_slug);
  g_tree_foreach (by_slug, collect, list);
  return list;
}

GPtrArray *
peril_shelf_load (const PerilGame *game, const GPtrArray *used, GError **fault)
{
  g_autoptr (GPtrArray) definitions = peril_shelf_list (game, used, fault);
  GPtrArray *hazards = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_own_hazard_free);

  for (guint i = 0; i < definitions->len; i++)
    g_ptr_array_add (hazards, peril_own_hazard_new (game, definitions->pdata[i]));
  return hazards;
}

typedef struct
{
  const char *slug;
  char *path;
} Lookup;

static void
match (const PerilValues *definition, const char *path, gpointer data)
{
  Lookup *lookup = data;
  g_autofree char *slug = peril_definition_get_slug (definition);

  if (lookup->path == NULL && g_str_equal (slug, lookup->slug))
    lookup->path = g_strdup (path);
}

/* The referee may have put a file there under any name. */
static char *
find_path (const PerilGame *game, const char *name)
{
  g_autofree char *slug = peril_text_slug (name);
  Lookup lookup = { .slug = slug };

  scan (game, match, &lookup, NULL);
  return lookup.path;
}

static char *
make_path (const PerilGame *game, const PerilValues *definition)
{
  g_autofree char *slug = peril_definition_get_slug (definition);
  g_autofree char *start = g_utf8_substring (slug, 0, MIN (g_utf8_strlen (slug, -1), NAME_CHARS_IN_PATH));
  g_autofree char *safe = g_uri_escape_string (start, NULL, TRUE);
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *name = g_strdup_printf ("%s-%s-%.*s.json", game->name, safe, RANDOM_CHARS, unique);

  return peril_data_path (FOLDER, name);
}

gboolean
peril_shelf_put (const PerilGame *game, const PerilValues *definition, GError **error)
{
  g_autofree char *path = find_path (game, peril_definition_get_name (definition));
  g_autoptr (GString) text = peril_hazard_format (game, definition);

  if (path == NULL)
    path = make_path (game, definition);
  return peril_text_file_write (path, text, error);
}

gboolean
peril_shelf_has (const PerilGame *game, const char *name)
{
  g_autofree char *path = find_path (game, name);

  return path != NULL;
}

gboolean
peril_shelf_remove (const PerilGame *game, const char *name, GError **error)
{
  g_autofree char *path = find_path (game, name);

  return path == NULL || g_unlink (path) == 0
         || peril_fail (error, PERIL_ERROR_IO, "%s: %s", path, g_strerror (errno));
}

gboolean
peril_shelf_import (const PerilGame *game, const PerilValues *definition, GError **error)
{
  const char *name = peril_definition_get_name (definition);
  g_autofree char *path = find_path (game, name);
  const PerilGame *its_game;
  g_autoptr (PerilValues) old = path != NULL ? peril_hazard_file_read (path, &its_game, NULL) : NULL;

  if (old != NULL && !peril_values_equal (old, definition))
    return peril_refuse (
        error, _ ("You already have another hazard called “%s”. Rename or remove one of them."), name);
  return peril_shelf_put (game, definition, error);
}
