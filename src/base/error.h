/* The one error domain. A message is a sentence for the referee: what was wrong, and what would be right. */
#pragma once

#include <glib.h>

#include "base/i18n.h"

#define PERIL_ERROR (peril_error_quark ())

typedef enum
{
  PERIL_ERROR_REFUSED,        /* bad input */
  PERIL_ERROR_DOES_NOT_APPLY, /* to this character, as they are */
  PERIL_ERROR_NEEDS_DICE,     /* the tape ran out, and holds the question */
  PERIL_ERROR_TOO_MANY,       /* odds past the fixed amount of work */
  PERIL_ERROR_CANCELLED,
  PERIL_ERROR_DAMAGED, /* a line of the file cannot be read */
  PERIL_ERROR_FOREIGN, /* not a session, or one that needs a later Peril */
  PERIL_ERROR_IN_USE,  /* another writer has the file */
  PERIL_ERROR_CHANGED, /* the file was replaced, moved or deleted while open */
  PERIL_ERROR_IO,
} PerilError;

GQuark peril_error_quark (void);

/* Sets @error and returns FALSE. The first error stands, so a run of checks needs one test at its end. */
gboolean peril_fail (GError **error, PerilError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

#define peril_refuse(error, ...) peril_fail (error, PERIL_ERROR_REFUSED, __VA_ARGS__)

/* Puts the place of an error (a field, a row, a file) before its message, and returns FALSE. */
gboolean peril_blame (GError **error, const char *place);
