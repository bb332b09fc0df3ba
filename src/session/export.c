/* Nearly all of an export's time goes on parsing, so the events are shared out among the processors in
 * runs, and the runs are written in order. */
#include "session/export.h"

#include "base/wall-time.h"

enum
{
  EVENTS_PER_RUN = 512,
  MOST_THREADS = 8
};

const PerilFormat *const peril_formats[] = { &peril_format_text, &peril_format_markdown, &peril_format_html,
                                             &peril_format_csv };

const PerilField peril_format_field = {
  .name = "format",
  .label = N_ ("Format"),
  .kind = PERIL_FIELD_CHOICE,
  .fallback = "text",
  .choices = (const PerilChoice[]){ { "text", N_ ("Text") },
                                    { "markdown", N_ ("Markdown") },
                                    { "html", N_ ("HTML") },
                                    { "csv", N_ ("CSV") },
                                    { 0 } },
};

typedef struct
{
  const PerilHistory *history;
  const PerilExport *export;
  const guint *indexes;
  guint count;
  GThread *thread;

  GString *text; /* without the heading for its first date, which depends on the run before */
  char first_date[PERIL_DATE_LENGTH + 1];
  char last_date[PERIL_DATE_LENGTH + 1];
  GError *fault;
} Run;

static void
append_date (const PerilFormat *format, GString *out, const char *date)
{
  g_autofree char *text = peril_time_describe_date (date);

  if (format->date != NULL)
    format->date (out, text);
}

/* The search saw the referee's version, and finding something secret in that must not show. Which hazards
 * ticked in public is not recorded, so a search by hazard leaves out the advances. */
static gboolean
matches_in_public (const PerilEvent *told, const PerilQuery *query)
{
  gboolean has_character = query->character == 0;

  for (guint i = 0; i < told->results->len; i++)
    has_character |= ((PerilResult *) told->results->pdata[i])->id == query->character;
  return has_character && (query->hazard == NULL || !g_str_equal (told->action, PERIL_ADVANCE))
         && (query->text == NULL || peril_event_matches (told, query->text));
}

static PerilEvent *
read_event (const Run *run, PerilReader *reader, const PerilEntry *entry, GError **error)
{
  const PerilExport *export = run->export;

  if (!export->for_players)
    return peril_reader_get_event (reader, entry, PERIL_READ_BREAKDOWN, error);
  if (entry->status == PERIL_ENTRY_UNDONE)
    return NULL;

  g_autoptr (PerilEvent) event = peril_reader_get_event (reader, entry, PERIL_READ_RESULTS, error);
  g_autoptr (PerilEvent) told = event != NULL ? peril_event_for_players (event) : NULL;

  return told != NULL && matches_in_public (told, &export->query) ? g_steal_pointer (&told) : NULL;
}

static gpointer
format_run (gpointer data)
{
  Run *run = data;
  g_auto (PerilReader) reader = { .file = run->history->file,
                                  .read_ahead =
                                      peril_query_is_empty (&run->export->query) ? PERIL_READ_IN_ORDER : 0 };

  for (guint i = 0; i < run->count; i++)
    {
      const PerilEntry *entry = &g_array_index (run->history->entries, PerilEntry, run->indexes[i]);
      g_autoptr (GError) fault = NULL;
      g_autoptr (PerilEvent) event = read_event (run, &reader, entry, &fault);

      if (run->fault == NULL)
        run->fault = g_steal_pointer (&fault);
      if (event == NULL)
        continue;

      if (run->text->len == 0)
        g_strlcpy (run->first_date, event->time, sizeof run->first_date);
      else if (!peril_time_same_date (event->time, run->last_date))
        append_date (run->export->format, run->text, event->time);
      g_strlcpy (run->last_date, event->time, sizeof run->last_date);
      run->export->format->event (run->text, event, entry->status == PERIL_ENTRY_UNDONE);
    }
  return NULL;
}

/* Waits for @run and adds it to @out. @date is that of the last event so far. */
static void
finish_run (Run *run, GString *out, char *date, GError **fault)
{
  if (run->thread != NULL)
    g_thread_join (run->thread);
  if (run->text->len > 0)
    {
      if (!g_str_equal (run->first_date, date))
        append_date (run->export->format, out, run->first_date);
      g_strlcpy (date, run->last_date, PERIL_DATE_LENGTH + 1);
    }
  g_string_append_len (out, run->text->str, run->text->len);
  g_string_free (run->text, TRUE);
  if (*fault == NULL)
    *fault = g_steal_pointer (&run->fault);
  g_clear_error (&run->fault);
}

gboolean
peril_history_export (const PerilHistory *history, const PerilExport *export, GError **fault,
                      PerilProgress *progress, GError **error)
{
  g_autoptr (GArray) found = peril_history_search (history, &export->query, progress, error);
  g_autoptr (GString) out = g_string_new (NULL);
  guint threads = CLAMP (g_get_num_processors (), 1, MOST_THREADS);
  char date[PERIL_DATE_LENGTH + 1] = "";

  if (found == NULL)
    return FALSE;
  if (export->format->begin != NULL)
    export->format->begin (out, history->title, _ (history->game->label), export->for_players);

  for (guint next = 0; next < found->len; g_string_truncate (out, 0))
    {
      Run runs[MOST_THREADS];
      guint count = 0;

      for (; count == 0 || (count < threads && next < found->len); next += runs[count++].count)
        {
          runs[count] = (Run){ history, export, &g_array_index (found, guint, next),
                               MIN (found->len - next, EVENTS_PER_RUN), .text = g_string_new (NULL) };
          if (count > 0)
            runs[count].thread = g_thread_new ("export", format_run, &runs[count]);
        }
      format_run (&runs[0]);
      for (guint i = 0; i < count; i++)
        finish_run (&runs[i], out, date, fault);

      if (*fault != NULL && (*fault)->code != PERIL_ERROR_DAMAGED)
        return peril_fail (error, (*fault)->code, "%s", (*fault)->message);
      if (!export->write (out, export->data, error)
          || !peril_progress_report (progress, next, found->len, error))
        return FALSE;
    }

  if (export->format->end != NULL)
    export->format->end (out);
  return export->write (out, export->data, error);
}
