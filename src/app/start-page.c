#include "app/start-page.h"

#include "app/settings.h"
#include "games/games.h"

struct _PerilStartPage
{
  AdwBin parent_instance;
  AdwPreferencesGroup *games;
  AdwPreferencesGroup *recent;
};

G_DEFINE_FINAL_TYPE (PerilStartPage, peril_start_page, ADW_TYPE_BIN)

static AdwActionRow *
add_row (AdwPreferencesGroup *group, const char *title, const char *subtitle)
{
  g_autofree char *safe_title = g_markup_escape_text (title, -1);
  g_autofree char *safe_subtitle = g_markup_escape_text (subtitle, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", safe_title, "subtitle", safe_subtitle,
                                 "title-lines", 1, "subtitle-lines", 2, NULL);

  adw_preferences_group_add (group, row);
  return ADW_ACTION_ROW (row);
}

static void
add_button (AdwActionRow *row, const PerilGame *game, const char *label, const char *action,
            const char *classes)
{
  GtkWidget *button = peril_button_new (label, classes);
  g_autofree char *name = g_strdup_printf ("%s: %s", label, _ (game->label));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", game->name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  peril_widget_set_accessible_name (button, name);
  adw_action_row_add_suffix (row, button);
}

static void
add_game (PerilStartPage *self, const PerilGame *game)
{
  AdwActionRow *row = add_row (self->games, _ (game->label), _ (game->summary));

  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  add_button (row, game, _ ("Example"), "win.open-example", "flat");
  add_button (row, game, _ ("New Session"), "win.new-session", NULL);
}

static void
add_recent (PerilStartPage *self, const PerilRecent *recent)
{
  const PerilGame *game = peril_games_find (recent->game, NULL);
  g_autofree char *place = peril_path_is_unnamed (recent->path) ? g_strdup (_ ("kept by Peril"))
                                                                : g_filename_display_name (recent->path);
  g_autofree char *subtitle =
      g_strdup_printf ("%s · %s", game != NULL ? _ (game->label) : recent->game, place);
  AdwActionRow *row = add_row (self->recent, recent->title, subtitle);

  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "^ay", recent->path);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-path");
}

static void
peril_start_page_class_init (PerilStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/start-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilStartPage, games);
  gtk_widget_class_bind_template_child (widget_class, PerilStartPage, recent);
}

static void
peril_start_page_init (PerilStartPage *self)
{
  g_autoptr (GPtrArray) recent = peril_recent_list ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const PerilGame *const *game = peril_games; *game != NULL; game++)
    add_game (self, *game);
  for (guint i = 0; i < recent->len; i++)
    add_recent (self, recent->pdata[i]);
  gtk_widget_set_visible (GTK_WIDGET (self->recent), recent->len > 0);
}

GtkWidget *
peril_start_page_new (void)
{
  return g_object_new (peril_start_page_get_type (), NULL);
}
