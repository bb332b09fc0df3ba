#include "config.h"

#include "app/settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "base/startup.h"
#include "session/text-file.h"

enum
{
  MOST_RECENT = 12
};

static GSettings *
settings_new (void)
{
  g_autofree char *folder = peril_locate ("data", PERIL_SCHEMA_DIR);
  g_autofree char *path = g_build_filename (g_get_user_config_dir (), "peril", "settings", NULL);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/org/peril/Peril/", "Peril");
  GSettingsSchemaSource *own = g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      own != NULL ? g_settings_schema_source_lookup (own, PERIL_APP_ID, FALSE) : NULL;

  g_clear_pointer (&own, g_settings_schema_source_unref);
  return schema != NULL ? g_settings_new_full (schema, backend, NULL)
                        : g_settings_new_with_backend (PERIL_APP_ID, backend);
}

GSettings *
peril_settings_get (void)
{
  static GSettings *settings;

  return settings != NULL ? settings : (settings = settings_new ());
}

static void
free_recent (gpointer data)
{
  PerilRecent *recent = data;

  g_free (recent->path);
  g_free (recent->title);
  g_free (recent->game);
  g_free (recent);
}

GPtrArray *
peril_recent_list (void)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (free_recent);
  g_autoptr (GVariant) all = g_settings_get_value (peril_settings_get (), "recent");

  for (gsize i = 0; i < g_variant_n_children (all); i++)
    {
      PerilRecent *recent = g_new (PerilRecent, 1);

      g_variant_get_child (all, i, "(^ayss)", &recent->path, &recent->title, &recent->game);
      if (g_file_test (recent->path, G_FILE_TEST_EXISTS))
        g_ptr_array_add (list, recent);
      else
        free_recent (recent);
    }
  return list;
}

/* Each change is a synced write of the key file, which start-up can do without. */
static void
store (const char *key, GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);
  g_autoptr (GVariant) old = g_settings_get_value (peril_settings_get (), key);

  if (!g_variant_equal (old, held))
    g_settings_set_value (peril_settings_get (), key, held);
}

void
peril_recent_add (const char *path, const char *title, const char *game)
{
  g_autoptr (GPtrArray) old = peril_recent_list ();
  GVariantBuilder all = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ayss)"));

  g_variant_builder_add (&all, "(^ayss)", path, title, game);
  for (guint i = 0; i < old->len; i++)
    {
      const PerilRecent *recent = old->pdata[i];

      /* The list is the only way back to an unnamed session, so none ever drops off it. */
      if (!g_str_equal (recent->path, path) && (i + 1 < MOST_RECENT || peril_path_is_unnamed (recent->path)))
        g_variant_builder_add (&all, "(^ayss)", recent->path, recent->title, recent->game);
    }
  store ("recent", g_variant_builder_end (&all));
  store ("last-session", g_variant_new_bytestring (path));
}

char *
peril_recent_get_last (void)
{
  g_autofree char *path = NULL;

  g_settings_get (peril_settings_get (), "last-session", "^ay", &path);
  return *path != '\0' ? g_steal_pointer (&path) : NULL;
}

void
peril_recent_forget_last (void)
{
  store ("last-session", g_variant_new_bytestring (""));
}

#define UNNAMED_FOLDER "sessions"
#define UNNAMED_PREFIX "unnamed-"

gboolean
peril_path_is_unnamed (const char *path)
{
  g_autofree char *prefix = peril_data_path (UNNAMED_FOLDER, UNNAMED_PREFIX);

  return g_str_has_prefix (path, prefix);
}

char *
peril_path_new_unnamed (const char *game)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *stamp = g_date_time_format (now, "%Y-%m-%d-%H%M%S-%f");
  g_autofree char *name = g_strdup_printf (UNNAMED_PREFIX "%s-%s.peril", game, stamp);
  g_autofree char *folder = peril_data_path (UNNAMED_FOLDER, NULL);

  g_mkdir_with_parents (folder, 0700);
  return g_build_filename (folder, name, NULL);
}
