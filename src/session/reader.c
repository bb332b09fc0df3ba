#include "session/reader.h"

gboolean
peril_reader_get_line (PerilReader *reader, const PerilEntry *entry, PerilLine *line, GError **error)
{
  if (!peril_entry_check (entry, error))
    return FALSE;
  if (reader->buffer == NULL)
    reader->buffer = g_byte_array_new ();

  GByteArray *buffer = reader->buffer;
  if (entry->offset < reader->offset || entry->offset + entry->length > reader->offset + buffer->len)
    {
      gint64 ahead = MIN ((gint64) reader->read_ahead, reader->file->size - entry->offset);

      reader->offset = entry->offset;
      g_byte_array_set_size (buffer, MAX (entry->length, ahead));
      if (!peril_file_read (reader->file, entry->offset, (char *) buffer->data, buffer->len, error))
        {
          g_byte_array_set_size (buffer, 0);
          return FALSE;
        }
    }

  *line = (PerilLine){ (char *) buffer->data + (entry->offset - reader->offset), entry->length };
  return TRUE;
}

PerilEvent *
peril_reader_get_event (PerilReader *reader, const PerilEntry *entry, PerilDepth depth, GError **error)
{
  PerilLine line;

  if (!peril_reader_get_line (reader, entry, &line, error))
    return NULL;

  PerilEvent *event = peril_line_get_event (line, depth, error);
  if (event == NULL)
    peril_entry_blame (entry, error);
  return event;
}

JsonObject *
peril_reader_get_change (PerilReader *reader, const PerilEntry *entry, GError **error)
{
  PerilLine line;

  if (!peril_reader_get_line (reader, entry, &line, error))
    return NULL;

  JsonObject *change = peril_line_get_change (line, error);
  if (change == NULL)
    peril_entry_blame (entry, error);
  return change;
}

void
peril_reader_clear (PerilReader *reader)
{
  g_clear_pointer (&reader->buffer, g_byte_array_unref);
}
