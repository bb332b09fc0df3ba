#include "session/copy.h"

#include "base/wall-time.h"
#include "session/state-json.h"

enum
{
  CHUNK = 1 << 20
};

/* Takes @line. */
static gboolean
write_line (PerilFile *draft, GString *line, GError **error)
{
  g_autoptr (GString) held = line;

  return peril_file_write (draft, held->str, held->len, error);
}

static gboolean
copy_bytes (const PerilSession *session, PerilFile *draft, PerilProgress *progress, GError **error)
{
  g_autofree char *bytes = g_malloc (CHUNK);
  gint64 end = session->index->end;

  for (gint64 offset = 0; offset < end; offset += CHUNK)
    {
      gsize length = MIN (CHUNK, end - offset);

      if (!peril_progress_report (progress, offset, end, error)
          || !peril_file_read (session->file, offset, bytes, length, error)
          || !peril_file_write (draft, bytes, length, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
copy_state (const PerilSession *session, PerilFile *draft, GError **error)
{
  g_autoptr (PerilEvent) event =
      peril_event_new ("restore", _ ("The party as it stood when the earlier history was overwritten"));

  event->number = 1;
  event->time = peril_time_now ();
  event->state = peril_state_ref (peril_session_get_state (session));
  event->clock = event->players_clock = event->state->clock;
  return write_line (draft, peril_header_to_line (&session->header), error)
         && write_line (draft, peril_event_to_line (event, NULL), error);
}

/* Takes @draft, and publishes it only if it opens. */
static PerilSession *
publish (PerilFile *draft, PerilProgress *progress, GError **error)
{
  g_autoptr (PerilSession) session = peril_session_load (draft, progress, error);

  return session != NULL && peril_file_publish (session->file, error) ? g_steal_pointer (&session) : NULL;
}

PerilSession *
peril_session_save_as (const PerilSession *session, const char *path, PerilProgress *progress, GError **error)
{
  g_autoptr (PerilFile) draft = peril_file_draft (path, error);

  if (draft == NULL
      || !(peril_session_is_intact (session) ? copy_bytes (session, draft, progress, error)
                                             : copy_state (session, draft, error)))
    return NULL;
  return publish (g_steal_pointer (&draft), progress, error);
}

typedef struct
{
  guint old_number;
  guint new_number;
} Kept;

typedef struct
{
  PerilFile *draft;
  PerilHeader header;
  PerilState *blank;
  GArray *in_force; /* of Kept */
  GArray *undone;
  guint last_number;
  guint lost;
} Recovery;

/* An event is worth keeping only if all of it can be read. */
static JsonObject *
parse_sound_event (Recovery *recovery, PerilLine line, GError **error)
{
  g_autoptr (PerilEvent) event = peril_line_get_event (line, PERIL_READ_BREAKDOWN, error);
  g_autoptr (JsonObject) object = event != NULL ? peril_json_parse (line.text, line.length, error) : NULL;
  JsonObject *change = peril_json_get_object (object, "after", error);
  g_autoptr (PerilState) state = change != NULL ? peril_change_apply (change, recovery->blank, error) : NULL;

  return state != NULL ? g_steal_pointer (&object) : NULL;
}

static gboolean
keep_event (Recovery *recovery, PerilLine line, guint number, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (JsonObject) object = parse_sound_event (recovery, line, &fault);

  if (object == NULL)
    {
      recovery->lost++;
      return TRUE;
    }

  Kept kept = { number, ++recovery->last_number };
  GString *text = g_string_new (NULL);

  g_array_append_val (recovery->in_force, kept);
  g_array_set_size (recovery->undone, 0);
  json_object_set_int_member (object, "n", kept.new_number);
  peril_json_write (object, FALSE, text);
  return write_line (recovery->draft, text, error);
}

/* Undoes or redoes as far as the event named, which makes up for any such lines that were lost before. */
static gboolean
keep_marker (Recovery *recovery, PerilLineHead head, GError **error)
{
  GArray *from = head.kind == PERIL_LINE_UNDO ? recovery->in_force : recovery->undone;
  GArray *to = head.kind == PERIL_LINE_UNDO ? recovery->undone : recovery->in_force;

  while (from->len > 0)
    {
      Kept top = g_array_index (from, Kept, from->len - 1);

      if (head.kind == PERIL_LINE_UNDO ? top.old_number < head.target : top.old_number > head.target)
        break;
      g_array_append_val (to, top);
      g_array_set_size (from, from->len - 1);
      if (!write_line (
              recovery->draft,
              peril_line_new_marker ((PerilLineHead){ head.kind, ++recovery->last_number, top.new_number }),
              error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
keep_header (Recovery *recovery, PerilLine line, GError **error)
{
  if (!peril_header_from_line (&recovery->header, line, error))
    return FALSE;
  recovery->blank = peril_state_new (recovery->header.rules);
  return write_line (recovery->draft, peril_header_to_line (&recovery->header), error);
}

static gboolean
keep_line (Recovery *recovery, PerilLine line, GError **error)
{
  PerilLineHead head = peril_line_classify (line);

  if (head.kind == PERIL_LINE_EVENT)
    return keep_event (recovery, line, head.number, error);
  if (head.kind != PERIL_LINE_DAMAGED)
    return keep_marker (recovery, head, error);
  recovery->lost++;
  return TRUE;
}

/* Lines that have been run together are parted again where each one starts. */
static gboolean
recover_line (PerilLine line, PerilEntry entry, gboolean whole, gpointer data, GError **error)
{
  static const char start[] = "{\"n\":";
  Recovery *recovery = data;

  if (recovery->blank == NULL)
    return keep_header (recovery, line, error);

  for (const char *end = line.text + line.length; line.text < end; line.text += line.length)
    {
      const char *next = memmem (line.text + 1, end - line.text - 1, start, sizeof start - 1);

      line.length = (next != NULL ? next : end) - line.text;
      if (!keep_line (recovery, line, error))
        return FALSE;
    }
  return TRUE;
}

PerilSession *
peril_session_recover (const char *source, const char *path, guint *lost, PerilProgress *progress,
                       GError **error)
{
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    {
      peril_refuse (error, _ ("That file exists already. Give the copy a new name."));
      peril_blame (error, path);
      return NULL;
    }

  g_autoptr (PerilFile) file = peril_file_open (source, FALSE, error);
  g_autoptr (PerilFile) draft = file != NULL ? peril_file_draft (path, error) : NULL;
  g_autoptr (GArray) in_force = g_array_new (FALSE, FALSE, sizeof (Kept));
  g_autoptr (GArray) undone = g_array_new (FALSE, FALSE, sizeof (Kept));
  Recovery recovery = { .draft = draft, .in_force = in_force, .undone = undone };
  gboolean copied = draft != NULL && peril_file_scan (file, recover_line, &recovery, progress, error);

  *lost = recovery.lost;
  peril_header_clear (&recovery.header);
  g_clear_pointer (&recovery.blank, peril_state_unref);
  return copied ? publish (g_steal_pointer (&draft), progress, error) : NULL;
}
