#include "app/history-row.h"

#include "base/text.h"
#include "base/wall-time.h"

enum
{
  MOST_RESULTS = 3,
  MOST_CHARS = 80,
  NAME_CHARS = 18
};

GtkWidget *
peril_history_row_new (void)
{
  return peril_line_new (NULL, NULL);
}

static void
append_line (GString *markup, const char *attributes, const char *text)
{
  g_autofree char *cut = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MOST_CHARS));
  g_autoptr (GString) line = g_string_new (NULL);

  peril_text_append_visible (line, cut, " ");

  g_autofree char *escaped = g_markup_escape_text (line->str, -1);
  g_string_append_printf (markup, "%s<span %s>%s</span>", markup->len > 0 ? "\n" : "", attributes, escaped);
}

static void
append_event (GString *markup, const PerilEvent *event, gboolean undone)
{
  g_autofree char *clock = peril_clock_describe (event->clock);
  g_autofree char *moment = event->secret ? g_strconcat (clock, " · ", _ ("secret"), NULL) : g_strdup (clock);
  guint shown = event->results->len > MOST_RESULTS + 1 ? MOST_RESULTS : event->results->len;
  guint more = event->results->len - shown;
  const char *plain = undone ? "size='82%' alpha='55%' strikethrough='true'" : "size='82%'";

  append_line (markup, "size='82%' alpha='65%'", moment);
  append_line (markup, undone ? "weight='bold' alpha='55%' strikethrough='true'" : "weight='bold'",
               event->title);
  for (guint i = 0; i < shown; i++)
    {
      PerilResult result = *(PerilResult *) event->results->pdata[i];
      g_autofree char *who = result.who != NULL ? peril_name_for_line (result.who, NAME_CHARS) : NULL;

      result.who = who;

      g_autofree char *line = peril_result_describe (&result);
      append_line (markup, plain, line);
    }
  if (more > 0)
    {
      g_autofree char *rest = g_strdup_printf (ngettext ("and %u more", "and %u more", more), more);

      append_line (markup, "size='82%' alpha='65%'", rest);
    }
}

void
peril_history_row_show (GtkWidget *row, const PerilSession *session, const PerilEntry *entry,
                        const PerilEntry *newer)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PerilEvent) event = peril_session_read (session, entry, PERIL_READ_RESULTS, &error);
  g_autoptr (PerilEvent) above =
      newer != NULL ? peril_session_read (session, newer, PERIL_READ_RESULTS, NULL) : NULL;
  g_autoptr (GString) markup = g_string_new (NULL);

  if (event != NULL && (above == NULL || !peril_time_same_date (event->time, above->time)))
    {
      g_autofree char *date = peril_time_describe_date (event->time);

      append_line (markup,
                   "size='82%' weight='bold' text_transform='uppercase' alpha='75%' line_height='1.7'", date);
    }
  if (event != NULL)
    append_event (markup, event, entry->status == PERIL_ENTRY_UNDONE);
  else
    append_line (markup, "style='italic'", error->message);

  if (!g_str_equal (gtk_label_get_label (GTK_LABEL (row)), markup->str))
    gtk_label_set_markup (GTK_LABEL (row), markup->str);
}
