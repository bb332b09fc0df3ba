#include "app/window.h"

#include "app/choosers.h"
#include "app/help.h"
#include "app/sessions.h"
#include "app/settings.h"
#include "app/start-page.h"
#include "app/workspace.h"

enum
{
  MOST_RECENT_ITEMS = 8
};

struct _PerilWindow
{
  AdwApplicationWindow parent_instance;
  AdwWindowTitle *title;
  GtkMenuButton *open_button;
  GMenu *open_menu;
  GMenu *recent_menu;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GtkWidget *undo_box;
  GtkWidget *dice_box;
  GtkWidget *history_toggle;
  GtkWidget *banner;
  GtkLabel *banner_label;
  PerilBusy *busy;
  AdwToastOverlay *toasts;
  AdwBin *content;
  AdwToast *toast;
  PerilDesk *desk;
};

G_DEFINE_FINAL_TYPE (PerilWindow, peril_window, ADW_TYPE_APPLICATION_WINDOW)

PerilSession *
peril_window_get_session (PerilWindow *self)
{
  return self->desk != NULL ? peril_desk_get_session (self->desk) : NULL;
}

PerilBusy *
peril_window_get_busy (PerilWindow *self)
{
  return self->busy;
}

static void
forget_toast (PerilWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    self->toast = NULL;
}

/* The newest word is the one that matters, so it does not queue behind the last. */
void
peril_window_toast (PerilWindow *self, const char *text)
{
  GtkWidget *label = peril_label_new (text, "heading");

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  gtk_label_set_max_width_chars (GTK_LABEL (label), 60);
  self->toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, NULL);
  peril_connect (self->toast, "dismissed", forget_toast, self);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

/* @trouble is why the last write failed, or NULL. */
static void
show_status (PerilWindow *self, const char *trouble)
{
  const PerilSession *session = peril_window_get_session (self);
  const char *title = session != NULL ? session->header.title : "Peril";
  g_autofree char *subtitle = session != NULL
                                  ? g_strdup_printf ("%s · %s", _ (session->header.rules->game->label),
                                                     trouble != NULL ? _ ("cannot save") : _ ("saved"))
                                  : NULL;
  g_autofree char *warning =
      trouble != NULL ? g_strdup_printf (_ ("Nothing was recorded. %s"), trouble) : NULL;
  g_autofree char *place = session != NULL ? g_filename_display_name (session->file->path) : NULL;

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle != NULL ? subtitle : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), place);
  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  peril_label_show (self->banner_label, warning);
  gtk_widget_set_visible (self->banner, trouble != NULL);
}

static void
on_changed (PerilWindow *self)
{
  if (gtk_widget_get_visible (self->banner))
    show_status (self, NULL);
}

/* Trouble with the file stays up until a write succeeds. A refusal is said once. */
static void
on_failed (PerilWindow *self, const GError *error)
{
  if (error->code == PERIL_ERROR_IO || error->code == PERIL_ERROR_CHANGED)
    show_status (self, error->message);
  else
    peril_window_toast (self, error->message);
}

static void
list_recent (PerilWindow *self)
{
  g_autoptr (GPtrArray) list = peril_recent_list ();

  g_menu_remove_all (self->recent_menu);
  for (guint i = 0; i < MIN (list->len, MOST_RECENT_ITEMS); i++)
    {
      const PerilRecent *recent = list->pdata[i];

      peril_menu_add (self->recent_menu, recent->title, "win.open-path",
                      g_variant_new_bytestring (recent->path));
    }
}

static void
create_open_menu (GtkMenuButton *button, gpointer data)
{
  list_recent (data);
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, G_MENU_MODEL (PERIL_WINDOW (data)->open_menu));
}

static void
remember_session (PerilWindow *self)
{
  const PerilSession *session = peril_window_get_session (self);

  if (session != NULL)
    peril_recent_add (session->file->path, session->header.title, session->header.rules->game->name);
  show_status (self, NULL);
}

static void
close_desk (PerilWindow *self)
{
  peril_busy_stop (self->busy);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_bin_set_child (self->content, NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "desk", NULL);
  if (self->desk != NULL)
    peril_desk_close (self->desk);
  g_clear_object (&self->desk);
}

static void
open_desk (PerilWindow *self, PerilSession *session)
{
  g_autofree char *faults = peril_session_describe_faults (session, TRUE);

  self->desk = peril_desk_new (session, self->busy);
  peril_connect (self->desk, "changed", on_changed, self);
  peril_connect (self->desk, "failed", on_failed, self);

  PerilWorkspace *workspace = peril_workspace_new (self->desk, self->history_toggle);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "desk", peril_workspace_get_actions (workspace));
  adw_bin_set_child (self->content, GTK_WIDGET (workspace));
  peril_workspace_start_typing (workspace);
  if (faults != NULL)
    peril_window_toast (self, faults);
}

void
peril_window_set_session (PerilWindow *self, PerilSession *session)
{
  close_desk (self);
  if (session != NULL)
    open_desk (self, session);
  else
    {
      adw_bin_set_child (self->content, peril_start_page_new ());
      gtk_widget_set_visible (self->history_toggle, FALSE);
    }

  gtk_widget_set_visible (self->undo_box, session != NULL);
  gtk_widget_set_visible (self->dice_box, session != NULL);
  for (const char *const *name = PERIL_PAIRS ("win.save", "win.save-as", "win.reload", "win.help");
       *name != NULL; name++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), *name, session != NULL);
  remember_session (self);
}

void
peril_window_move_session (PerilWindow *self, PerilSession *session)
{
  peril_desk_move (self->desk, session);
  remember_session (self);
}

/* Long work shuts the panes. When it ends, the cursor goes back to the form. */
static void
on_busy (PerilWindow *self)
{
  gboolean busy = gtk_widget_get_visible (GTK_WIDGET (self->busy));

  if (busy)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->content), !busy);
  if (!busy && self->desk != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "desk.start-typing", NULL);
}

static void
toast (GtkWidget *widget, const char *action, GVariant *text)
{
  peril_window_toast (PERIL_WINDOW (widget), g_variant_get_string (text, NULL));
}

static void
offer_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *text, *undo;

  g_variant_get (parameter, "(&s&s)", &text, &undo);
  peril_window_toast (PERIL_WINDOW (widget), text);
  g_object_set (PERIL_WINDOW (widget)->toast, "button-label", _ ("_Undo"), "action-name", undo, NULL);
}

static void
show_help (GtkWidget *widget, const char *action, GVariant *topic)
{
  peril_help_present (widget, peril_desk_get_game (PERIL_WINDOW (widget)->desk),
                      g_variant_get_string (topic, NULL));
}

static void
show_window (GtkWidget *widget, const char *action, GVariant *parameter)
{
  (g_str_equal (action, "win.about") ? peril_show_about : peril_show_shortcuts) (widget);
}

static gboolean
close_request (GtkWindow *window)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (peril_settings_get (), "window-size", "(iib)", width, height,
                  gtk_window_is_maximized (window));
  close_desk (PERIL_WINDOW (window));
  return GTK_WINDOW_CLASS (peril_window_parent_class)->close_request (window);
}

static void
peril_window_class_init (PerilWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_WINDOW_CLASS (klass)->close_request = close_request;
  g_type_ensure (peril_busy_get_type ());
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/window.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, title);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, open_menu);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, undo_box);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, dice_box);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, history_toggle);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, banner_label);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, busy);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, PerilWindow, content);
  gtk_widget_class_bind_template_callback (widget_class, on_busy);
  gtk_widget_class_install_action (widget_class, "win.toast", "s", toast);
  gtk_widget_class_install_action (widget_class, "win.offer-undo", "(ss)", offer_undo);
  gtk_widget_class_install_action (widget_class, "win.help", "s", show_help);
  gtk_widget_class_install_action (widget_class, "win.about", NULL, show_window);
  gtk_widget_class_install_action (widget_class, "win.shortcuts", NULL, show_window);
  peril_sessions_install_actions (widget_class);
}

static void
peril_window_init (PerilWindow *self)
{
  g_autoptr (GAction) real_dice = g_settings_create_action (peril_settings_get (), "real-dice");
  int width, height;
  gboolean maximized;

  g_action_map_add_action (G_ACTION_MAP (self), real_dice);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->open_button, create_open_menu, self, NULL);
  peril_menu_button_set_lazy_menu (self->menu_button, self->main_menu);
  peril_widget_set_accessible_name (self->open_button, _ ("Sessions"));

  g_settings_get (peril_settings_get (), "window-size", "(iib)", &width, &height, &maximized);
  g_object_set (self, "default-width", width, "default-height", height, "maximized", maximized, NULL);
}

PerilWindow *
peril_window_new (GtkApplication *application)
{
  return g_object_new (peril_window_get_type (), "application", application, NULL);
}
