#include "session/history.h"

#include "base/text.h"
#include "session/words.h"

PerilHistory *
peril_history_new (const PerilSession *session)
{
  PerilHistory *history = g_new (PerilHistory, 1);

  *history = (PerilHistory){ peril_file_dup (session->file), g_array_copy (session->index->entries),
                             g_strdup (session->header.title), session->header.rules->game };

  /* What lies past the end may yet be cut off. */
  history->file->size = session->index->end;
  return history;
}

void
peril_history_free (PerilHistory *history)
{
  peril_file_close (history->file);
  g_array_unref (history->entries);
  g_free (history->title);
  g_free (history);
}

gboolean
peril_query_is_empty (const PerilQuery *query)
{
  return (query->text == NULL || *peril_text_skip_space (query->text) == '\0') && query->character == 0
         && query->hazard == NULL;
}

static gboolean
has (PerilLine list, const char *wanted)
{
  return wanted == NULL || memmem (list.text, list.length, wanted, strlen (wanted)) != NULL;
}

static gboolean
has_all (PerilLine list, GStrv wanted)
{
  for (; *wanted != NULL; wanted++)
    if (!has (list, *wanted))
      return FALSE;
  return TRUE;
}

gboolean
peril_event_matches (const PerilEvent *event, const char *text)
{
  g_auto (GStrv) wanted = peril_split_words (text);
  g_autofree char *words = peril_event_list_words (event);

  return has_all ((PerilLine){ words, strlen (words) }, wanted);
}

GArray *
peril_history_search (const PerilHistory *history, const PerilQuery *query, PerilProgress *progress,
                      GError **error)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  g_auto (PerilReader) reader = { .file = history->file, .read_ahead = PERIL_READ_IN_ORDER };
  g_auto (GStrv) wanted = peril_split_words (query->text != NULL ? query->text : "");
  g_autofree char *character = query->character != 0 ? peril_tag_for_character (query->character) : NULL;
  g_autofree char *hazard = query->hazard != NULL ? peril_tag_for_hazard (query->hazard) : NULL;
  gboolean everything = peril_query_is_empty (query);

  /* A search for punctuation alone has no words, and must not find everything. */
  gboolean hopeless = *wanted == NULL && !peril_query_is_empty (&(PerilQuery){ .text = query->text });

  for (guint i = 0; !hopeless && i < history->entries->len; i++)
    {
      const PerilEntry *entry = &g_array_index (history->entries, PerilEntry, i);
      g_autoptr (JsonObject) held = NULL;
      PerilLine line, tags, words;

      if (!peril_progress_report (progress, i, history->entries->len, error))
        return NULL;
      if (!everything)
        {
          if (!peril_entry_check (entry, NULL))
            continue;
          if (!peril_reader_get_line (&reader, entry, &line, error))
            return NULL;
          if (!peril_line_get_keys (line, &tags, &words, &held) || !has (tags, character)
              || !has (tags, hazard) || !has_all (words, wanted))
            continue;
        }
      g_array_append_val (found, i);
    }
  return g_steal_pointer (&found);
}

GArray *
peril_history_get_health (const PerilHistory *history, int id, PerilProgress *progress, GError **error)
{
  g_autoptr (GArray) found =
      peril_history_search (history, &(PerilQuery){ .character = id }, progress, error);
  g_autoptr (GArray) health = g_array_new (FALSE, FALSE, sizeof (int));
  g_auto (PerilReader) reader = { .file = history->file };

  for (guint i = 0; found != NULL && i < found->len; i++)
    {
      const PerilEntry *entry =
          &g_array_index (history->entries, PerilEntry, g_array_index (found, guint, i));
      g_autoptr (GError) damage = NULL;
      g_autoptr (PerilEvent) event =
          entry->status == PERIL_ENTRY_IN_FORCE
              ? peril_reader_get_event (&reader, entry, PERIL_READ_RESULTS, &damage)
              : NULL;

      if (!peril_progress_report (progress, i, found->len, error))
        return NULL;
      for (guint r = 0; event != NULL && r < event->results->len; r++)
        {
          const PerilResult *result = event->results->pdata[r];

          if (result->id == id && result->health != PERIL_ABSENT)
            g_array_append_val (health, result->health);
        }
    }
  return found != NULL ? g_steal_pointer (&health) : NULL;
}
