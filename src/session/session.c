#include "session/session.h"

#include "base/wall-time.h"
#include "session/state-json.h"

enum
{
  FULL_EVERY = 100,         /* events in force */
  MOST_BACKLOG = 256 << 10, /* bytes to read before the next full state, when events are large */
  MOST_RECENT = 2 * FULL_EVERY,
  SUMMED = 4096,
};

typedef struct
{
  PerilState *state;
  gsize backlog; /* bytes of the lines since the last full state */
} Recent;

static void
free_recent (gpointer data)
{
  peril_state_unref (((Recent *) data)->state);
  g_free (data);
}

static void
remember (GQueue *recent, const PerilState *state, gboolean full, gsize length)
{
  const Recent *last = g_queue_peek_tail (recent);
  Recent next = { peril_state_ref (state), full || last == NULL ? 0 : last->backlog + length };

  g_queue_push_tail (recent, g_memdup2 (&next, sizeof next));
  if (recent->length > MOST_RECENT)
    free_recent (g_queue_pop_head (recent));
}

static PerilState *
get_last (const GQueue *recent)
{
  return ((const Recent *) recent->tail->data)->state;
}

PerilState *
peril_session_get_state (const PerilSession *session)
{
  return get_last (&session->recent);
}

static const PerilEntry *
get_in_force (const PerilIndex *index, guint position)
{
  return &g_array_index (index->entries, PerilEntry, g_array_index (index->in_force, guint, position));
}

static gboolean
apply (GQueue *recent, JsonObject *change, const PerilEntry *entry, GError **error)
{
  g_autoptr (PerilState) state = peril_change_apply (change, get_last (recent), error);

  if (state == NULL)
    return peril_entry_blame (entry, error);
  remember (recent, state, peril_change_is_full (change), entry->length);
  return TRUE;
}

/* Fills @recent with the states up to that after @count events in force: it reads back to the last full
 * state, and applies the changes from there. */
static gboolean
replay (const PerilSession *session, guint count, GQueue *recent, GError **error)
{
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  g_autoptr (PerilState) start = peril_state_new (session->header.rules);
  g_auto (PerilReader) reader = { .file = session->file };
  gboolean full = FALSE;

  while (!full && changes->len < count)
    {
      JsonObject *change =
          peril_reader_get_change (&reader, get_in_force (session->index, count - 1 - changes->len), error);

      if (change == NULL)
        return FALSE;
      g_ptr_array_add (changes, change);
      full = peril_change_is_full (change);
    }

  remember (recent, start, TRUE, 0);
  for (guint i = changes->len; i-- > 0;)
    {
      if (!apply (recent, changes->pdata[i], get_in_force (session->index, count - 1 - i), error))
        return FALSE;

      /* The start is not what came before a full state. */
      if (full && i + 1 == changes->len)
        free_recent (g_queue_pop_head (recent));
    }
  return TRUE;
}

static guint
sum_last_bytes (const PerilSession *session)
{
  char bytes[SUMMED + 1] = "";
  gint64 length = MIN (session->index->end, SUMMED);

  return peril_file_read (session->file, session->index->end - length, bytes, length, NULL)
             ? g_str_hash (bytes)
             : 0;
}

gboolean
peril_session_is_intact (const PerilSession *session)
{
  return sum_last_bytes (session) == session->last_sum;
}

static gboolean
load (PerilSession *session, PerilProgress *progress, GError **error)
{
  g_auto (PerilReader) reader = { .file = session->file };
  PerilLine line = { "", 0 };

  session->index = peril_index_new (session->file, progress, error);
  if (session->index == NULL)
    return FALSE;
  if (session->index->header.length > 0
      && !peril_reader_get_line (&reader, &session->index->header, &line, error))
    return FALSE;
  if (!peril_header_from_line (&session->header, line, error))
    return FALSE;

  session->seed = session->header.seed != PERIL_UNSEEDED ? (guint32) session->header.seed : g_random_int ();
  session->last_sum = sum_last_bytes (session);
  return replay (session, session->index->in_force->len, &session->recent, error);
}

PerilSession *
peril_session_load (PerilFile *file, PerilProgress *progress, GError **error)
{
  g_autoptr (PerilSession) session = g_new0 (PerilSession, 1);
  GError *cause = NULL;

  session->file = file;
  if (load (session, progress, &cause))
    return g_steal_pointer (&session);

  if (cause->code == PERIL_ERROR_DAMAGED || cause->code == PERIL_ERROR_FOREIGN)
    peril_blame (&cause, file->path);
  g_propagate_error (error, cause);
  return NULL;
}

PerilSession *
peril_session_open (const char *path, gboolean for_writing, PerilProgress *progress, GError **error)
{
  PerilFile *file = peril_file_open (path, for_writing, error);

  return file != NULL ? peril_session_load (file, progress, error) : NULL;
}

static char *
title_from_path (const char *path)
{
  g_autofree char *base = g_path_get_basename (path);

  if (g_str_has_suffix (base, ".peril"))
    *strrchr (base, '.') = '\0';
  return g_utf8_make_valid (base, -1);
}

PerilSession *
peril_session_create (const char *path, const char *title, const PerilRules *rules, gint64 seed,
                      GError **error)
{
  PerilValue value;

  if (!peril_field_parse (&peril_title_field, title, &value, error))
    {
      peril_blame (error, peril_title_field.name);
      return NULL;
    }

  g_auto (PerilHeader) header = { value.text != NULL ? value.text : title_from_path (path), seed,
                                  peril_rules_ref (rules) };
  g_autoptr (GString) line = peril_header_to_line (&header);
  PerilFile *file = peril_file_create (path, line->str, line->len, error);

  return file != NULL ? peril_session_load (file, NULL, error) : NULL;
}

void
peril_session_close (PerilSession *session)
{
  g_queue_clear_full (&session->recent, free_recent);
  g_clear_pointer (&session->index, peril_index_free);
  peril_header_clear (&session->header);
  /* A search may still hold a second handle, which would keep the lock alive. */
  peril_file_unlock (session->file);
  peril_file_close (session->file);
  g_free (session);
}

char *
peril_session_describe_faults (const PerilSession *session, gboolean for_writing)
{
  const PerilIndex *index = session->index;
  g_autoptr (GError) fault = NULL;
  GString *text = g_string_new (NULL);

  if (index->first_fault != 0
      && !peril_entry_check (&g_array_index (index->entries, PerilEntry, index->first_fault - 1), &fault))
    g_string_printf (text, _ ("%s The party as it stands does not depend on it."), fault->message);
  if (for_writing && index->end < session->file->size)
    g_string_append_printf (
        text, "%s%s", text->len > 0 ? " " : "",
        _ ("The last line was left unfinished and never confirmed. The next event replaces it."));
  return g_string_free (text, text->len == 0);
}

PerilTape *
peril_session_new_tape (const PerilSession *session, const char *const *answers, guint roll_from)
{
  return peril_tape_new (answers, roll_from, session->seed, session->index->last_number + 1);
}

static gboolean
is_full_due (const PerilSession *session)
{
  return (session->index->in_force->len + 1) % FULL_EVERY == 0
         || ((const Recent *) session->recent.tail->data)->backlog > MOST_BACKLOG;
}

/* A fault in a rule must cost one action, and never leave a session that will not open. */
static gboolean
reads_back (const PerilSession *session, const GString *line, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (JsonObject) change = peril_line_get_change ((PerilLine){ line->str, line->len - 1 }, &cause);
  g_autoptr (PerilState) state =
      change != NULL ? peril_change_apply (change, peril_session_get_state (session), &cause) : NULL;

  return state != NULL
         || peril_refuse (error, _ ("Peril could not have read that back, so it was not recorded. %s"),
                          cause->message);
}

GString *
peril_session_encode (const PerilSession *session, PerilEvent *event, GError **error)
{
  event->number = session->index->last_number + 1;
  if (event->time == NULL)
    event->time = peril_time_now ();

  g_autoptr (GString) line =
      peril_event_to_line (event, is_full_due (session) ? NULL : peril_session_get_state (session));
  if (line->len > PERIL_MAX_LINE)
    peril_refuse (error, _ ("That makes an entry beyond the limit of 16 MiB. Do it in smaller parts."));
  else if (reads_back (session, line, error))
    return g_steal_pointer (&line);
  return NULL;
}

static gboolean
write_line (PerilSession *session, const GString *line, GError **error)
{
  g_autoptr (GString) mended = session->index->needs_newline
                                   ? g_string_prepend_c (g_string_new_len (line->str, line->len), '\n')
                                   : NULL;

  if (!peril_file_append (session->file, session->index->end, mended != NULL ? mended : line, error))
    return FALSE;
  peril_index_append (session->index, line, session->file->size);
  session->last_sum = sum_last_bytes (session);
  return TRUE;
}

gboolean
peril_session_append (PerilSession *session, const PerilEvent *event, const GString *line, GError **error)
{
  gboolean full = is_full_due (session);

  if (!write_line (session, line, error))
    return FALSE;
  remember (&session->recent, event->state, full, line->len - 1);
  return TRUE;
}

gboolean
peril_session_commit (PerilSession *session, PerilEvent *event, GError **error)
{
  g_autoptr (GString) line = peril_session_encode (session, event, error);

  return line != NULL && peril_session_append (session, event, line, error);
}

static gboolean
write_marker (PerilSession *session, PerilLineKind kind, const PerilEntry *entry, GError **error)
{
  g_autoptr (GString) line =
      peril_line_new_marker ((PerilLineHead){ kind, session->index->last_number + 1, entry->number });

  return write_line (session, line, error);
}

/* Makes sure that the state before the last event in force is at hand. */
static gboolean
recall_earlier (PerilSession *session, GError **error)
{
  GQueue earlier = G_QUEUE_INIT;
  gboolean found =
      session->recent.length > 1 || replay (session, session->index->in_force->len - 1, &earlier, error);

  while (found && earlier.length > 0)
    g_queue_push_head (&session->recent, g_queue_pop_tail (&earlier));
  g_queue_clear_full (&earlier, free_recent);
  return found;
}

const PerilEntry *
peril_session_undo (PerilSession *session, GError **error)
{
  const PerilEntry *entry = peril_index_peek (session->index, session->index->in_force);
  GError *cause = NULL;

  if (entry == NULL)
    peril_refuse (&cause, _ ("There is nothing to undo."));
  else if (recall_earlier (session, &cause) && write_marker (session, PERIL_LINE_UNDO, entry, &cause))
    {
      free_recent (g_queue_pop_tail (&session->recent));
      return entry;
    }
  g_propagate_error (error, cause);
  return NULL;
}

const PerilEntry *
peril_session_redo (PerilSession *session, GError **error)
{
  const PerilEntry *entry = peril_index_peek (session->index, session->index->undone);
  g_auto (PerilReader) reader = { .file = session->file };
  g_autoptr (JsonObject) change = NULL;
  GError *cause = NULL;

  if (entry == NULL)
    peril_refuse (&cause, _ ("There is nothing to redo."));
  else if (peril_file_check (session->file, &cause)
           && (change = peril_reader_get_change (&reader, entry, &cause)) != NULL
           && apply (&session->recent, change, entry, &cause))
    {
      if (write_marker (session, PERIL_LINE_REDO, entry, &cause))
        return entry;
      free_recent (g_queue_pop_tail (&session->recent));
    }
  g_propagate_error (error, cause);
  return NULL;
}

PerilEvent *
peril_session_read (const PerilSession *session, const PerilEntry *entry, PerilDepth depth, GError **error)
{
  g_auto (PerilReader) reader = { .file = session->file };
  GError *cause = NULL;
  PerilEvent *event = peril_reader_get_event (&reader, entry, depth, &cause);

  if (event == NULL)
    g_propagate_error (error, cause);
  return event;
}
