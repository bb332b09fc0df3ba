/* The application: its shortcuts, and which window a session opens in. */
#include "config.h"

#include "app/sessions.h"
#include "app/settings.h"
#include "base/startup.h"

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  /* The window used last is closed last, so that its size is the one remembered. */
  for (GList *window = g_list_last (windows); window != NULL; window = window->prev)
    gtk_window_close (window->data);
}

static void
add_shortcuts (GtkApplication *application)
{
  static const char *const shortcuts[][3] = {
    { "app.quit", "<Control>q" },
    { "window.close", "<Control>w" },
    { "win.start-page", "<Control>n" },
    { "win.open", "<Control>o" },
    { "win.save", "<Control>s" },
    { "win.save-as", "<Control><Shift>s" },
    { "win.real-dice", "<Control>d" },
    { "win.help::", "F1" },
    { "win.shortcuts", "<Control>question" },
    { "desk.undo", "<Control>z" },
    { "desk.redo", "<Control><Shift>z", "<Control>y" },
    { "desk.advance::1r", "<Control>r" },
    { "desk.advance-to-next", "<Control>j" },
    { "desk.ask-duration", "<Control>t" },
    { "desk.follow-up", "<Control>Return", "<Control>KP_Enter" },
    { "desk.tick-all(true)", "<Alt>0" },
    { "desk.tick-all(false)", "<Alt>minus" },
    { "desk.add-character", "<Control><Shift>n" },
    { "desk.search", "<Control>f" },
    { "desk.export-history", "<Control>e" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (application, shortcuts[i][0],
                                           PERIL_PAIRS (shortcuts[i][1], shortcuts[i][2]));

  for (int digit = 0; digit <= 9; digit++)
    {
      g_autofree char *hazard = g_strdup_printf ("desk.hazard(%d)", digit);
      g_autofree char *tick = g_strdup_printf ("desk.tick(%d)", digit);
      g_autofree char *control = g_strdup_printf ("<Control>%d", digit);
      g_autofree char *alt = g_strdup_printf ("<Alt>%d", digit);

      gtk_application_set_accels_for_action (application, hazard, PERIL_PAIRS (control));
      if (digit > 0)
        gtk_application_set_accels_for_action (application, tick, PERIL_PAIRS (alt));
    }
}

static void
on_startup (GtkApplication *application)
{
  static const GActionEntry actions[] = { { .name = "quit", .activate = quit } };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application);
  add_shortcuts (application);
}

/* A session gets a window of its own, unless one has it already or stands at the start page. */
static void
show (GtkApplication *application, const char *path)
{
  PerilWindow *window = path != NULL ? peril_sessions_find (application, path) : NULL;
  GtkWindow *active = gtk_application_get_active_window (application);

  if (window == NULL)
    {
      gboolean idle = active != NULL && peril_window_get_session (PERIL_WINDOW (active)) == NULL
                      && !peril_busy_is_running (peril_window_get_busy (PERIL_WINDOW (active)));

      window = idle ? PERIL_WINDOW (active) : peril_window_new (application);
      if (path != NULL)
        peril_sessions_open (window, path);
      else
        peril_window_set_session (window, NULL);
    }
  gtk_window_present (GTK_WINDOW (window));
}

static void
on_activate (GtkApplication *application)
{
  g_autofree char *last = peril_recent_get_last ();

  if (gtk_application_get_active_window (application) != NULL)
    gtk_window_present (gtk_application_get_active_window (application));
  else
    show (application, last != NULL && g_file_test (last, G_FILE_TEST_EXISTS) ? last : NULL);
}

static void
on_open (GtkApplication *application, GFile **files, int count)
{
  for (int i = 0; i < count; i++)
    {
      g_autofree char *path =
          g_file_is_native (files[i]) ? g_file_get_path (files[i]) : g_file_get_uri (files[i]);

      show (application, path);
    }
}

static int
on_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("peril " PERIL_VERSION "\n");
  return EXIT_SUCCESS;
}

int
main (int argc, char **argv)
{
  peril_startup ();
  g_set_application_name ("Peril");

  g_autoptr (AdwApplication) application = adw_application_new (PERIL_APP_ID, G_APPLICATION_HANDLES_OPEN);
  g_application_set_option_context_parameter_string (G_APPLICATION (application), "[FILE…]");
  g_application_add_main_option (G_APPLICATION (application), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  g_signal_connect (application, "handle-local-options", G_CALLBACK (on_options), NULL);
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (application, "open", G_CALLBACK (on_open), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
