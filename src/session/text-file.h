/* Small files that are read or written whole: CSV, presets, hazards. */
#pragma once

#include "base/error.h"

/* The file's text, without a byte order mark. Anything but UTF-8 is refused, with what to do about it. */
char *peril_text_file_read (const char *path, GError **error);

/* Replaces the file whole or not at all, making its folder if need be. */
gboolean peril_text_file_write (const char *path, const GString *text, GError **error);

/* A path in the referee's data folder. @name may be NULL. */
char *peril_data_path (const char *folder, const char *name);
