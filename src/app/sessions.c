#include "app/sessions.h"

#include <glib/gstdio.h>

#include "app/choosers.h"
#include "app/rules-dialog.h"
#include "app/settings.h"
#include "games/games.h"
#include "session/copy.h"

typedef struct
{
  char *path;
  char *source;                 /* of a recovery */
  const PerilSession *original; /* of a copy */
  PerilSession *session;
  guint lost;
} Transfer;

static void
free_transfer (gpointer data)
{
  Transfer *transfer = data;

  g_free (transfer->path);
  g_free (transfer->source);
  g_clear_pointer (&transfer->session, peril_session_close);
  g_free (transfer);
}

static void
start (PerilWindow *window, const char *label, const PerilJobKind *kind, Transfer transfer)
{
  peril_busy_run (peril_window_get_busy (window), label, kind, window,
                  g_memdup2 (&transfer, sizeof transfer));
}

static void
complain (PerilWindow *window, const char *heading, const GError *error)
{
  if (error->code != PERIL_ERROR_CANCELLED)
    peril_alert (GTK_WIDGET (window), heading, error->message, NULL, NULL, NULL);
}

static gboolean
recover (gpointer data, PerilProgress *progress, GError **error)
{
  Transfer *transfer = data;

  return (transfer->session =
              peril_session_recover (transfer->source, transfer->path, &transfer->lost, progress, error))
         != NULL;
}

static void
finish_recovery (gpointer window, gpointer data, const GError *error)
{
  Transfer *transfer = data;

  if (error != NULL)
    {
      complain (window, _ ("Could Not Make a Copy"), error);
      return;
    }

  g_autofree char *note = g_strdup_printf (_ ("Events copied: %u. Lines that could not be read: %u."),
                                           transfer->session->index->entries->len, transfer->lost);
  peril_window_set_session (window, g_steal_pointer (&transfer->session));
  peril_window_toast (window, note);
}

static void
open_copy (gpointer window, const char *path)
{
  static const PerilJobKind kind = { recover, finish_recovery, free_transfer };

  start (window, _ ("Copying…"), &kind,
         (Transfer){ .path = peril_path_new_unnamed ("recovered"), .source = g_strdup (path) });
}

static gboolean
open_file (gpointer data, PerilProgress *progress, GError **error)
{
  Transfer *transfer = data;

  return (transfer->session = peril_session_open (transfer->path, TRUE, progress, error)) != NULL;
}

static void
finish_opening (gpointer window, gpointer data, const GError *error)
{
  Transfer *transfer = data;

  if (error == NULL || peril_window_get_session (window) == NULL)
    peril_window_set_session (window, g_steal_pointer (&transfer->session));
  if (error == NULL)
    return;

  /* The alert needs a window on the screen to belong to. */
  gtk_window_present (window);
  if (error->code != PERIL_ERROR_DAMAGED)
    complain (window, _ ("Could Not Open the Session"), error);
  else
    {
      g_autofree char *body = g_strdup_printf (
          "%s\n\n%s", error->message,
          _ ("The file has been left as it is. Peril can open a copy with all the events that it can read."));

      peril_alert (window, _ ("The Session Is Damaged"), body, _ ("_Open a Copy"), open_copy, transfer->path);
    }
}

static void
open_anew (PerilWindow *window, const char *path)
{
  static const PerilJobKind kind = { open_file, finish_opening, free_transfer };

  start (window, _ ("Opening…"), &kind, (Transfer){ .path = g_canonicalize_filename (path, NULL) });
}

static gboolean
is_at (const PerilSession *session, const char *path)
{
  struct stat ours, there;

  return session != NULL && fstat (session->file->fd, &ours) == 0 && g_stat (path, &there) == 0
         && ours.st_dev == there.st_dev && ours.st_ino == there.st_ino;
}

PerilWindow *
peril_sessions_find (GtkApplication *application, const char *path)
{
  for (GList *window = gtk_application_get_windows (application); window != NULL; window = window->next)
    if (PERIL_IS_WINDOW (window->data) && is_at (peril_window_get_session (window->data), path))
      return window->data;
  return NULL;
}

void
peril_sessions_open (PerilWindow *window, const char *path)
{
  PerilWindow *holder = peril_sessions_find (gtk_window_get_application (GTK_WINDOW (window)), path);

  if (holder != NULL)
    gtk_window_present (GTK_WINDOW (holder));
  else
    open_anew (window, path);
}

static gboolean
copy (gpointer data, PerilProgress *progress, GError **error)
{
  Transfer *transfer = data;

  return (transfer->session = peril_session_save_as (transfer->original, transfer->path, progress, error))
         != NULL;
}

static void
finish_copy (gpointer window, gpointer data, const GError *error)
{
  Transfer *transfer = data;
  const PerilFile *old = transfer->original->file;

  if (error != NULL)
    {
      complain (window, _ ("Could Not Save the Session"), error);
      return;
    }

  if (peril_path_is_unnamed (old->path) && peril_file_check (old, NULL))
    g_unlink (old->path);
  peril_window_move_session (window, g_steal_pointer (&transfer->session));
}

static void
save_to (gpointer window, const char *path)
{
  static const PerilJobKind kind = { copy, finish_copy, free_transfer };
  const PerilSession *session = peril_window_get_session (window);
  g_autofree char *suffixed = g_strconcat (path, ".peril", NULL);

  /* The chooser has asked about replacing only the name that was typed. */
  if (!g_str_has_suffix (path, ".peril") && !g_file_test (path, G_FILE_TEST_EXISTS)
      && !g_file_test (suffixed, G_FILE_TEST_EXISTS))
    path = suffixed;
  if (session != NULL && !(is_at (session, path) && peril_file_check (session->file, NULL)))
    start (window, _ ("Saving…"), &kind, (Transfer){ .path = g_strdup (path), .original = session });
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PerilSession *session = peril_window_get_session (PERIL_WINDOW (widget));
  g_autofree char *name = g_strconcat (session->header.title, ".peril", NULL);

  if (g_str_equal (action, "win.save") && !peril_path_is_unnamed (session->file->path)
      && peril_file_check (session->file, NULL))
    peril_window_toast (PERIL_WINDOW (widget), _ ("Every event is saved as it happens"));
  else
    peril_choose_file (widget, _ ("Save the Session As"), NULL, name, save_to, widget);
}

/* Where the path still leads to this very file, its lock has to go first. Otherwise the session in hand may
 * be the only copy left, and stays until the other has opened. */
static void
reload (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PerilWindow *window = PERIL_WINDOW (widget);
  const PerilSession *session = peril_window_get_session (window);
  g_autofree char *path = g_strdup (session->file->path);

  if (is_at (session, path))
    peril_file_unlock (session->file);
  open_anew (window, path);
}

static void
open_chosen (gpointer window, const char *path)
{
  peril_sessions_open (window, path);
}

static void
open_path (GtkWidget *widget, const char *action, GVariant *path)
{
  if (path != NULL)
    open_chosen (widget, g_variant_get_bytestring (path));
  else
    peril_choose_file (widget, _ ("Open a Session"), PERIL_PAIRS ("peril"), NULL, open_chosen, widget);
}

static void
open_example (GtkWidget *widget, const char *action, GVariant *game)
{
  g_autofree char *resource =
      g_strconcat (PERIL_RESOURCE ("examples/"), g_variant_get_string (game, NULL), ".peril", NULL);
  g_autofree char *path = peril_path_new_unnamed (g_variant_get_string (game, NULL));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (resource, 0, &error);
  PerilFile *file = bytes != NULL ? peril_file_create (path, g_bytes_get_data (bytes, NULL),
                                                       g_bytes_get_size (bytes), &error)
                                  : NULL;
  PerilSession *session = file != NULL ? peril_session_load (file, NULL, &error) : NULL;

  if (session != NULL)
    peril_window_set_session (PERIL_WINDOW (widget), session);
  else
    complain (PERIL_WINDOW (widget), _ ("Could Not Open the Session"), error);
}

static void
begin (GtkWidget *window, PerilSession *session)
{
  peril_window_set_session (PERIL_WINDOW (window), session);
}

static void
new_session (GtkWidget *widget, const char *action, GVariant *game)
{
  peril_rules_dialog_present_new (widget, peril_games_find (g_variant_get_string (game, NULL), NULL), begin);
}

static void
show_start_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (peril_busy_is_running (peril_window_get_busy (PERIL_WINDOW (widget))))
    return;
  peril_recent_forget_last ();
  begin (widget, NULL);
}

void
peril_sessions_install_actions (GtkWidgetClass *window_class)
{
  gtk_widget_class_install_action (window_class, "win.start-page", NULL, show_start_page);
  gtk_widget_class_install_action (window_class, "win.new-session", "s", new_session);
  gtk_widget_class_install_action (window_class, "win.open", NULL, open_path);
  gtk_widget_class_install_action (window_class, "win.open-path", "ay", open_path);
  gtk_widget_class_install_action (window_class, "win.open-example", "s", open_example);
  gtk_widget_class_install_action (window_class, "win.save", NULL, save);
  gtk_widget_class_install_action (window_class, "win.save-as", NULL, save);
  gtk_widget_class_install_action (window_class, "win.reload", NULL, reload);
}
