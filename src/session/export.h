/* Writes the history, or what a search finds in it, for the referee or for the players. */
#pragma once

#include "session/format.h"
#include "session/history.h"

typedef gboolean (*PerilWriteFunc) (const GString *bytes, gpointer data, GError **error);

typedef struct
{
  const PerilFormat *format;
  PerilQuery query;
  gboolean for_players; /* results only: nothing secret or undone, and no numbers, targets or totals */
  PerilWriteFunc write;
  gpointer data;
} PerilExport;

/* The field whose choices are the formats, and the format of each choice. */
extern const PerilField peril_format_field;
extern const PerilFormat *const peril_formats[];

/* A damaged entry is left out. @fault, which must not be NULL, then names the first. */
gboolean peril_history_export (const PerilHistory *history, const PerilExport *export, GError **fault,
                               PerilProgress *progress, GError **error);
