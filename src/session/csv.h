/* CSV as spreadsheets and people write it: any of four separators, a "sep=" line, a title above the header,
 * columns in any order and letter case, empty and short rows. Columns are matched to fields. */
#pragma once

#include "model/values.h"

typedef struct
{
  GPtrArray *rows; /* for each row, a GStrv with a valid text for each field */
  GArray *numbers; /* the number (guint) that a spreadsheet gives each row */
  char *ignored;   /* the headings of the other columns, or NULL */
} PerilCsv;

/* An error names the row and the column. */
PerilCsv *peril_csv_parse (const char *text, const PerilField *fields, guint most_rows, GError **error);
void peril_csv_free (PerilCsv *csv);

/* Makes an error name one of the rows. Returns FALSE. */
gboolean peril_csv_blame (const PerilCsv *csv, guint row, GError **error);

/* Appends a cell, which may be NULL, so that no spreadsheet takes it for a formula. */
void peril_csv_append_text (GString *out, const char *text);

/* Each appends cells and ends the row. */
void peril_csv_append_headings (GString *out, const PerilField *fields);
void peril_csv_append_values (GString *out, const PerilValues *values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilCsv, peril_csv_free)
