/* A table that a game's book prints and Peril cannot: the referee uses our stand-in, supplies their own,
 * or reads each result from the book. Its first two columns give the range of each row. A table never
 * changes, and is shared by reference. */
#pragma once

#include "model/values.h"

typedef enum
{
  PERIL_TABLE_STAND_IN,
  PERIL_TABLE_OWN,
  PERIL_TABLE_BOOK, /* keeps the stand-in's rows, for the names in them */
} PerilTableSource;

enum
{
  PERIL_COLUMN_FROM,
  PERIL_COLUMN_TO,
  PERIL_FIRST_CELL
};

/* The first two columns of every table. */
#define PERIL_RANGE_COLUMNS(...)                                                                             \
  { .name = "from", .label = N_ ("From"), __VA_ARGS__ }, { .name = "to", .label = N_ ("To"), __VA_ARGS__ }

typedef struct
{
  const char *name;
  const char *label;
  const char *help;
  const PerilField *columns;
  const char *const *stand_in; /* rows, their cells separated by commas */

  /* Either the rows are the faces of a die from 1 up, or they cover every number, with open ends. */
  gboolean is_die;

  /* Optional: what the columns' own ranges cannot check. */
  gboolean (*check_row) (const PerilValues *row, GError **error);
} PerilTableKind;

typedef struct
{
  const PerilTableKind *kind;
  PerilTableSource source;
  GPtrArray *rows; /* of PerilValues, in order */
} PerilTable;

/* The field whose choices are the sources. */
extern const PerilField peril_table_source_field;

/* Checks @rows, which may come in any order. On failure @culprit is the row to blame, or NULL. */
PerilTable *peril_table_new (const PerilTableKind *kind, PerilTableSource source, GPtrArray *rows,
                             const PerilValues **culprit, GError **error);

/* A table with the stand-in's rows. */
PerilTable *peril_table_new_builtin (const PerilTableKind *kind, PerilTableSource source);

/* A row from its cells, separated by commas. Only the last may itself hold a comma. */
PerilValues *peril_table_parse_row (const PerilTableKind *kind, const char *cells, GError **error);
char *peril_table_format_row (const PerilValues *row);

PerilTable *peril_table_ref (const PerilTable *table);
void peril_table_unref (PerilTable *table);

const PerilValues *peril_table_look_up (const PerilTable *table, int number);

/* "11 to 15", "26 or more" */
char *peril_table_describe_range (const PerilValues *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilTable, peril_table_unref)
