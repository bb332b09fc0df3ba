#include "app/exchange.h"

#include "app/choosers.h"
#include "app/dialog.h"
#include "model/definition.h"
#include "session/export.h"
#include "session/hazard-file.h"
#include "session/party-file.h"
#include "session/shelf.h"

static void
import_party_from (gpointer parent, const char *path)
{
  PerilDesk *desk = g_object_get_data (parent, "desk");
  g_autoptr (GError) error = NULL;
  g_autofree char *ignored = NULL;
  PerilEvent *event = peril_party_import (peril_desk_get_state (desk), path, &ignored, &error);

  if (event == NULL)
    peril_alert (parent, _ ("Nobody Was Imported"), error->message, NULL, NULL, NULL);
  else if (peril_desk_commit (desk, event, NULL) && ignored != NULL)
    {
      g_autofree char *note = g_strdup_printf (_ ("Ignored columns: %s"), ignored);

      peril_toast (parent, note);
    }
}

void
peril_import_party (GtkWidget *parent, PerilDesk *desk)
{
  g_object_set_data_full (G_OBJECT (parent), "desk", g_object_ref (desk), g_object_unref);
  peril_choose_file (parent, _ ("Import a Party"), PERIL_PAIRS ("csv", "tsv", "txt", "peril"), NULL,
                     import_party_from, parent);
}

static void
import_hazard_from (gpointer parent, const char *path)
{
  g_autoptr (GError) error = NULL;
  const PerilGame *game;
  g_autoptr (PerilValues) definition = peril_hazard_file_read (path, &game, &error);

  if (definition == NULL || !peril_shelf_import (game, definition, &error))
    {
      peril_alert (parent, _ ("Could Not Import the Hazard"), error->message, NULL, NULL, NULL);
      return;
    }

  g_autofree char *note = g_strdup_printf (_ ("Every session of %s now has “%s”"), _ (game->label),
                                           peril_definition_get_name (definition));
  peril_desk_refresh_hazards (g_object_get_data (parent, "desk"));
  peril_toast (parent, note);
}

void
peril_import_hazard (GtkWidget *parent, PerilDesk *desk)
{
  g_object_set_data_full (G_OBJECT (parent), "desk", g_object_ref (desk), g_object_unref);
  peril_choose_file (parent, _ ("Import a Hazard"), PERIL_PAIRS ("json"), NULL, import_hazard_from, parent);
}

/* An export never replaces a session, open or not. CSV starts with the mark by which spreadsheets know UTF-8.
 */
static PerilFile *
begin_export (const char *path, GError **error)
{
  if (g_str_has_suffix (path, ".peril"))
    {
      peril_refuse (error, _ ("Names that end in .peril are for sessions. Give the export another."));
      return NULL;
    }

  g_autoptr (PerilFile) draft = peril_file_draft (path, error);
  return draft != NULL
                 && (!g_str_has_suffix (path, ".csv") || peril_file_write (draft, "\xef\xbb\xbf", 3, error))
             ? g_steal_pointer (&draft)
             : NULL;
}

static gboolean
write_export (const GString *bytes, gpointer draft, GError **error)
{
  return peril_file_write (draft, bytes->str, bytes->len, error);
}

static void
report_export (GtkWidget *parent, const GError *error)
{
  if (error == NULL)
    peril_toast (parent, _ ("Exported"));
  else if (error->code != PERIL_ERROR_CANCELLED)
    peril_alert (parent, _ ("Could Not Export"), error->message, NULL, NULL, NULL);
}

static void
export_text_to (gpointer parent, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PerilFile) draft = begin_export (path, &error);

  if (draft != NULL && write_export (g_object_get_data (parent, "export"), draft, &error))
    peril_file_publish (draft, &error);
  report_export (parent, error);
}

static void
free_text (gpointer text)
{
  g_string_free (text, TRUE);
}

void
peril_export_text (GtkWidget *parent, const char *title, const char *name, GString *text)
{
  g_object_set_data_full (G_OBJECT (parent), "export", text, free_text);
  peril_choose_file (parent, title, NULL, name, export_text_to, parent);
}

void
peril_export_party (GtkWidget *parent, PerilDesk *desk)
{
  g_autofree char *name = g_strdup_printf (_ ("%s party.csv"), peril_desk_get_session (desk)->header.title);

  peril_export_text (parent, _ ("Export the Party"), name, peril_party_to_csv (peril_desk_get_state (desk)));
}

typedef struct
{
  PerilDesk *desk;
  GtkWidget *parent;
  PerilField fields[3];
  PerilForm *form;
  PerilExport export;
  PerilHistory *history;
  char *path;
  GError *fault;
} HistoryExport;

static void
clear_history_export (gpointer data)
{
  HistoryExport *self = data;

  g_object_unref (self->desk);
  g_clear_pointer (&self->history, peril_history_free);
  g_clear_error (&self->fault);
  g_free (self->path);
}

static void
unref_history_export (gpointer data)
{
  g_atomic_rc_box_release_full (data, clear_history_export);
}

static gboolean
write_history (gpointer data, PerilProgress *progress, GError **error)
{
  HistoryExport *self = data;
  g_autoptr (PerilFile) draft = begin_export (self->path, error);

  self->export.data = draft;
  return draft != NULL && peril_history_export (self->history, &self->export, &self->fault, progress, error)
         && peril_file_publish (draft, error);
}

static void
finish_history (gpointer parent, gpointer data, const GError *error)
{
  const HistoryExport *self = data;
  g_autofree char *note =
      self->fault != NULL ? g_strdup_printf (_ ("%s It is left out."), self->fault->message) : NULL;

  if (error == NULL && note != NULL)
    peril_toast (parent, note);
  else
    report_export (parent, error);
}

static void
export_history_to (gpointer parent, const char *path)
{
  static const PerilJobKind kind = { write_history, finish_history, unref_history_export };
  HistoryExport *self = g_object_steal_data (parent, "history-export");

  self->path = g_strdup (path);
  self->history = peril_history_new (peril_desk_get_session (self->desk));
  peril_busy_run (peril_desk_get_busy (self->desk), _ ("Exporting…"), &kind, parent, self);
}

static gboolean
choose_place (PerilDialog *dialog, gpointer data, GError **error)
{
  HistoryExport *self = data;
  g_autoptr (PerilValues) values = peril_form_submit (self->form);

  self->export = (PerilExport){
    .format = peril_formats[peril_values_get_int (values, "format")],
    .for_players = peril_values_get_int (values, "for-players"),
    .write = write_export,
  };

  g_autofree char *name =
      g_strdup_printf (self->export.for_players ? _ ("%s for the players.%s") : "%s.%s",
                       peril_desk_get_session (self->desk)->header.title, self->export.format->extension);
  g_object_set_data_full (G_OBJECT (self->parent), "history-export", g_atomic_rc_box_acquire (self),
                          unref_history_export);
  peril_choose_file (self->parent, _ ("Save the History As"), NULL, name, export_history_to, self->parent);
  return TRUE;
}

void
peril_export_history (GtkWidget *parent, PerilDesk *desk)
{
  HistoryExport *self = g_atomic_rc_box_new0 (HistoryExport);
  PerilDialog *dialog = peril_dialog_new (parent, _ ("Export the History"), _ ("_Export…"), choose_place,
                                          self, unref_history_export);

  self->desk = g_object_ref (desk);
  self->parent = parent;
  self->fields[0] = peril_format_field;
  self->fields[0].example = peril_format_html.name;
  self->fields[1] = (PerilField){
    .name = "for-players",
    .label = N_ ("For the players"),
    .kind = PERIL_FIELD_SWITCH,
    .fallback = "yes",
    .help = N_ ("Results only: nothing secret or undone, and no targets or totals"),
  };
  self->form = peril_dialog_add_form (dialog, self->fields);
  peril_dialog_present (dialog);
}
