#include "session/text-file.h"

#include <errno.h>
#include <stdio.h>

#include "base/bounds.h"
#include "session/file.h"

static gboolean
read_text (const char *path, GString *text, GError **error)
{
  FILE *stream = fopen (path, "rbe");

  if (stream == NULL)
    return peril_fail (error, PERIL_ERROR_IO, "%s (%s).", _ ("Could not open the file"), g_strerror (errno));

  g_string_set_size (text, PERIL_MAX_LINE + 1);
  g_string_truncate (text, fread (text->str, 1, text->len, stream));

  int failure = ferror (stream) ? errno : 0;
  fclose (stream);
  if (failure != 0)
    return peril_fail (error, PERIL_ERROR_IO, "%s (%s).", _ ("Could not read the file"),
                       g_strerror (failure));
  if (text->len > PERIL_MAX_LINE)
    return peril_refuse (error, _ ("The file is larger than the limit of 16 MiB."));
  return g_utf8_validate_len (text->str, text->len, NULL)
         || peril_refuse (error, _ ("The file is not UTF-8 text. Save it again with the encoding UTF-8; in a "
                                    "spreadsheet, choose “CSV UTF-8”."));
}

char *
peril_text_file_read (const char *path, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (read_text (path, text, error))
    return g_strdup (text->str + (g_str_has_prefix (text->str, "\xef\xbb\xbf") ? 3 : 0));

  peril_blame (error, path);
  return NULL;
}

gboolean
peril_text_file_write (const char *path, const GString *text, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);

  g_autoptr (PerilFile) draft = peril_file_draft (path, error);
  return draft != NULL && peril_file_write (draft, text->str, text->len, error)
         && peril_file_publish (draft, error);
}

char *
peril_data_path (const char *folder, const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "peril", folder, name, NULL);
}
