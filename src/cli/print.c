/* Everything that peril-cli writes. g_print() is no use here: it recodes to the locale. */
#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>

#include "base/text.h"

G_GNUC_PRINTF (3, 0)
static void
print_line (FILE *stream, const char *prefix, const char *format, va_list args)
{
  g_autofree char *text = g_strdup_vprintf (format, args);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) line = g_string_new (prefix);

  peril_text_append_visible (line, valid, "\n");
  fputs (g_string_append_c (line, '\n')->str, stream);
}

void
peril_print (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  print_line (stdout, "", format, args);
  va_end (args);
}

void
peril_warn (const char *format, ...)
{
  va_list args;

  fflush (stdout);
  va_start (args, format);
  print_line (stderr, "peril-cli: ", format, args);
  va_end (args);
}

gboolean
peril_write (const GString *bytes, gpointer unused, GError **error)
{
  return fwrite (bytes->str, 1, bytes->len, stdout) == bytes->len
         || peril_fail (error, PERIL_ERROR_IO, _ ("Could not write the output (%s)."), g_strerror (errno));
}

void
peril_print_text (GString *text)
{
  peril_write (text, NULL, NULL);
  g_string_free (text, TRUE);
}

void
peril_print_json (JsonObject *object)
{
  GString *text = g_string_new (NULL);

  peril_json_write (object, TRUE, text);
  peril_print_text (text);
}
