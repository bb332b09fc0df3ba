#include "model/catalog.h"

#include "model/definition.h"
#include "model/own-hazard.h"
#include "model/referee.h"

static void
add_listed (GPtrArray *array, gconstpointer list)
{
  const gconstpointer *items = list;

  /* Hazards may share a remedy. */
  PERIL_FOR_LISTED (i, items)
    if (!g_ptr_array_find (array, items[i], NULL))
      g_ptr_array_add (array, (gpointer) items[i]);
}

static PerilCatalog *
catalog_new (const PerilGame *game)
{
  PerilCatalog *catalog = g_new (PerilCatalog, 1);

  *catalog = (PerilCatalog){ g_ptr_array_new (), peril_referee_actions_new (game), g_ptr_array_new (),
                             peril_definition_fields_new (game) };
  peril_own_hazard_add_effects (game, catalog->effects);
  add_listed (catalog->referee_actions, game->actions);
  add_listed (catalog->effects, game->effects);
  g_ptr_array_add (catalog->effects, (gpointer) &peril_dead);

  for (const PerilHazard *const *hazard = game->hazards; *hazard != NULL; hazard++)
    {
      g_ptr_array_add (catalog->actions, (gpointer) (*hazard)->action);
      add_listed (catalog->actions, (*hazard)->remedies);
      add_listed (catalog->effects, (*hazard)->effects);
    }
  g_ptr_array_extend (catalog->actions, catalog->referee_actions, NULL, NULL);
  return catalog;
}

const PerilCatalog *
peril_catalog_get (const PerilGame *game)
{
  static GMutex mutex;
  static GHashTable *catalogs;

  g_mutex_lock (&mutex);
  if (catalogs == NULL)
    catalogs = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (catalogs, game))
    g_hash_table_insert (catalogs, (gpointer) game, catalog_new (game));

  const PerilCatalog *catalog = g_hash_table_lookup (catalogs, game);
  g_mutex_unlock (&mutex);
  return catalog;
}

/* Actions and kinds of effect both start with their name. */
static gpointer
find_named (const GPtrArray *items, const char *name)
{
  for (guint i = 0; i < items->len; i++)
    if (g_str_equal (*(const char *const *) items->pdata[i], name))
      return items->pdata[i];
  return NULL;
}

const PerilAction *
peril_catalog_find_action (const PerilGame *game, const char *name)
{
  return find_named (peril_catalog_get (game)->actions, name);
}

const PerilEffectKind *
peril_catalog_find_effect (const PerilGame *game, const char *name)
{
  return find_named (peril_catalog_get (game)->effects, name);
}

const char *
peril_catalog_find_hazard (const PerilGame *game, gconstpointer action_or_kind)
{
  for (const PerilHazard *const *hazard = game->hazards; *hazard != NULL; hazard++)
    for (guint i = 0; i < PERIL_MAX_LISTED; i++)
      if ((*hazard)->action == action_or_kind || (*hazard)->remedies[i] == action_or_kind
          || (*hazard)->effects[i] == action_or_kind)
        return (*hazard)->name;
  return NULL;
}
