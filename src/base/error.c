#include "base/error.h"

G_DEFINE_QUARK (peril_error, peril_error)

gboolean
peril_fail (GError **error, PerilError code, const char *format, ...)
{
  if (error == NULL || *error != NULL)
    return FALSE;

  va_list args;
  va_start (args, format);
  g_autofree char *message = g_strdup_vprintf (format, args);
  va_end (args);

  /* Messages quote input, and a precision such as %.60s can cut a character in two. */
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  g_set_error_literal (error, PERIL_ERROR, code, valid);
  return FALSE;
}

gboolean
peril_blame (GError **error, const char *place)
{
  g_autofree char *valid = g_utf8_make_valid (place, -1);

  g_prefix_error (error, "%s: ", valid);
  return FALSE;
}
