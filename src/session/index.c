#include "session/index.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum
{
  CHUNK = 128 << 10
};

static gboolean
offer_line (const char *text, PerilEntry entry, gboolean whole, PerilLineFunc func, gpointer data,
            GError **error)
{
  guint skipped = entry.offset == 0 && entry.length >= 3 && memcmp (text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;

  while (skipped < entry.length && g_ascii_isspace (text[skipped]))
    skipped++;
  while (entry.length > skipped && g_ascii_isspace (text[entry.length - 1]))
    entry.length--;
  entry.offset += skipped;
  entry.length -= skipped;
  return entry.length == 0 || func ((PerilLine){ text + skipped, entry.length }, entry, whole, data, error);
}

gboolean
peril_file_scan (const PerilFile *file, PerilLineFunc func, gpointer data, PerilProgress *progress,
                 GError **error)
{
  g_autoptr (GByteArray) buffer = g_byte_array_new ();
  PerilEntry entry = { .line = 1 };

  /* Each pass reads from the start of a line, and reads more if the last pass found no end to it. */
  for (gsize size = CHUNK; entry.offset < file->size;)
    {
      gsize length = MIN ((gint64) size, file->size - entry.offset);
      char *text = (char *) g_byte_array_set_size (buffer, length)->data;
      const char *at = text, *end = text + length;

      if (!peril_progress_report (progress, entry.offset, file->size, error)
          || !peril_file_read (file, entry.offset, text, length, error))
        return FALSE;

      for (const char *newline; (newline = memchr (at, '\n', end - at)) != NULL;
           at = newline + 1, entry.line++)
        {
          entry.length = newline - at;
          if (!offer_line (at, entry, TRUE, func, data, error))
            return FALSE;
          entry.offset += entry.length + 1;
        }

      entry.length = end - at;
      if (entry.length > PERIL_MAX_LINE)
        return peril_fail (error, PERIL_ERROR_FOREIGN, _ ("Line %u is longer than the limit of 16 MiB."),
                           entry.line);
      if (entry.offset + entry.length == file->size)
        return offer_line (at, entry, FALSE, func, data, error);
      size = at == text ? MIN (size * 4, PERIL_MAX_LINE + 1) : CHUNK;
    }
  return TRUE;
}

/* Moves @line past @key and the number after it. Returns 0 if they are not there. */
static guint
take_number (PerilLine *line, const char *key)
{
  gsize at = strlen (key), limit = MIN (line->length, at + 9);
  guint number = 0;

  if (line->length <= at || memcmp (line->text, key, at) != 0)
    return 0;
  for (; at < limit && g_ascii_isdigit (line->text[at]); at++)
    number = number * 10 + (line->text[at] - '0');
  *line = (PerilLine){ line->text + at, line->length - at };
  return number;
}

static PerilLineHead
classify_by_parsing (PerilLine line)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) object = peril_json_parse (line.text, line.length, &error);
  PerilLineHead head = { PERIL_LINE_EVENT, peril_json_get_int (object, "n", 1, G_MAXINT, &error), 0 };

  if (peril_json_has (object, "undo") || peril_json_has (object, "redo"))
    {
      head.kind = peril_json_has (object, "undo") ? PERIL_LINE_UNDO : PERIL_LINE_REDO;
      head.target =
          peril_json_get_int (object, head.kind == PERIL_LINE_UNDO ? "undo" : "redo", 1, G_MAXINT, &error);
    }
  else
    peril_json_get_object (object, "after", &error);
  return error == NULL ? head : (PerilLineHead){ PERIL_LINE_DAMAGED, 0, 0 };
}

PerilLineHead
peril_line_classify (PerilLine line)
{
  static const char time_key[] = ",\"time\":\"";
  PerilLine rest = line;
  guint number = take_number (&rest, "{\"n\":"), target;

  if (number == 0 || rest.length < sizeof time_key || rest.text[rest.length - 1] != '}')
    return classify_by_parsing (line);
  if (memcmp (rest.text, time_key, sizeof time_key - 1) == 0 && rest.text[rest.length - 2] == '"')
    return (PerilLineHead){ PERIL_LINE_EVENT, number, 0 };

  PerilLineKind kind = rest.text[2] == 'u' ? PERIL_LINE_UNDO : PERIL_LINE_REDO;
  if ((target = take_number (&rest, kind == PERIL_LINE_UNDO ? ",\"undo\":" : ",\"redo\":")) != 0
      && rest.length == 1)
    return (PerilLineHead){ kind, number, target };
  return classify_by_parsing (line);
}

GString *
peril_line_new_marker (PerilLineHead head)
{
  GString *line = g_string_new (NULL);

  g_string_printf (line, "{\"n\":%u,\"%s\":%u}\n", head.number,
                   head.kind == PERIL_LINE_UNDO ? "undo" : "redo", head.target);
  return line;
}

PerilEntry *
peril_index_peek (const PerilIndex *index, const GArray *stack)
{
  return stack->len > 0
             ? &g_array_index (index->entries, PerilEntry, g_array_index (stack, guint, stack->len - 1))
             : NULL;
}

static void
push (PerilIndex *index, PerilEntry entry, PerilEntryStatus status)
{
  entry.status = status;
  g_array_append_val (index->in_force, index->entries->len);
  g_array_append_val (index->entries, entry);
  if (index->undone->len > 0)
    g_array_set_size (index->undone, 0);
  if (status != PERIL_ENTRY_IN_FORCE && index->first_fault == 0)
    index->first_fault = index->entries->len;
}

/* Moves event @number from the top of one stack to the other. Fails if it is not there. */
static gboolean
move (PerilIndex *index, guint number, GArray *from, GArray *to)
{
  PerilEntry *top = peril_index_peek (index, from);

  if (top == NULL || top->number != number)
    return FALSE;
  top->status = to == index->undone ? PERIL_ENTRY_UNDONE : PERIL_ENTRY_IN_FORCE;
  g_array_append_val (to, g_array_index (from, guint, from->len - 1));
  g_array_set_size (from, from->len - 1);
  return TRUE;
}

static void
add (PerilIndex *index, PerilLineHead head, PerilEntry entry)
{
  const PerilEntry *newest = peril_index_peek (index, index->in_force);

  if (head.kind == PERIL_LINE_DAMAGED || head.number <= index->last_number)
    {
      push (index, entry, PERIL_ENTRY_DAMAGED);
      return;
    }

  if (head.number > index->last_number + 1 && (newest == NULL || newest->status != PERIL_ENTRY_DAMAGED))
    push (index, entry, PERIL_ENTRY_MISSING);
  index->last_number = head.number;

  if (head.kind == PERIL_LINE_EVENT)
    {
      entry.number = head.number;
      push (index, entry, PERIL_ENTRY_IN_FORCE);
    }
  else if (!(head.kind == PERIL_LINE_UNDO ? move (index, head.target, index->in_force, index->undone)
                                          : move (index, head.target, index->undone, index->in_force)))
    push (index, entry, PERIL_ENTRY_DAMAGED);
}

/* A last line with no newline was never confirmed, and counts only if it is whole. Lines that have been run
 * together are another matter: cutting them off would lose events. */
static gboolean
was_torn (PerilLine line)
{
  static const char joint[] = "\"}{\"n\":";

  return classify_by_parsing (line).kind == PERIL_LINE_DAMAGED
         && memmem (line.text, line.length, joint, sizeof joint - 1) == NULL
         && memmem (line.text, line.length, "}\r{", 3) == NULL;
}

static gboolean
index_line (PerilLine line, PerilEntry entry, gboolean whole, gpointer data, GError **error)
{
  PerilIndex *index = data;

  if (index->header.length == 0)
    index->header = entry;
  else if (whole)
    add (index, peril_line_classify (line), entry);
  else if (!was_torn (line))
    add (index, classify_by_parsing (line), entry);
  else
    {
      index->end = entry.offset;
      return TRUE;
    }

  index->lines = entry.line;
  index->needs_newline = !whole;
  return TRUE;
}

PerilIndex *
peril_index_new (const PerilFile *file, PerilProgress *progress, GError **error)
{
  g_autoptr (PerilIndex) index = g_new0 (PerilIndex, 1);

  index->entries = g_array_new (FALSE, FALSE, sizeof (PerilEntry));
  index->in_force = g_array_new (FALSE, FALSE, sizeof (guint));
  index->undone = g_array_new (FALSE, FALSE, sizeof (guint));
  index->end = file->size;
  return peril_file_scan (file, index_line, index, progress, error) ? g_steal_pointer (&index) : NULL;
}

void
peril_index_free (PerilIndex *index)
{
  g_array_unref (index->entries);
  g_array_unref (index->in_force);
  g_array_unref (index->undone);
  g_free (index);
}

void
peril_index_append (PerilIndex *index, const GString *line, gint64 end)
{
  PerilEntry entry = { .offset = end - line->len, .length = line->len - 1, .line = ++index->lines };

  add (index, peril_line_classify ((PerilLine){ line->str, entry.length }), entry);
  index->end = end;
  index->needs_newline = FALSE;
}

gboolean
peril_entry_check (const PerilEntry *entry, GError **error)
{
  if (entry->status == PERIL_ENTRY_DAMAGED)
    return peril_fail (error, PERIL_ERROR_DAMAGED, _ ("Line %u is damaged."), entry->line);
  if (entry->status == PERIL_ENTRY_MISSING)
    return peril_fail (error, PERIL_ERROR_DAMAGED, _ ("An event is missing before line %u."), entry->line);
  return TRUE;
}

gboolean
peril_entry_blame (const PerilEntry *entry, GError **error)
{
  if ((*error)->code == PERIL_ERROR_FOREIGN)
    g_prefix_error (error, _ ("Line %u: "), entry->line);
  else
    {
      (*error)->code = PERIL_ERROR_DAMAGED;
      g_prefix_error (error, _ ("Line %u is damaged. "), entry->line);
    }
  return FALSE;
}
