#include "session/table-file.h"

#include "session/csv.h"
#include "session/text-file.h"

static PerilTable *
parse_table (const PerilTableKind *kind, const char *text, char **ignored, GError **error)
{
  g_autoptr (PerilCsv) csv = peril_csv_parse (text, kind->columns, PERIL_MAX_TABLE_ROWS, error);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_values_unref);
  const PerilValues *culprit;
  guint row;

  if (csv == NULL)
    return NULL;
  for (guint i = 0; i < csv->rows->len; i++)
    g_ptr_array_add (rows, peril_values_new (kind->columns, csv->rows->pdata[i], NULL));

  PerilTable *table = peril_table_new (kind, PERIL_TABLE_OWN, rows, &culprit, error);
  if (table != NULL)
    *ignored = g_steal_pointer (&csv->ignored);
  else if (g_ptr_array_find (rows, culprit, &row))
    peril_csv_blame (csv, row, error);
  return table;
}

PerilTable *
peril_table_import (const PerilTableKind *kind, const char *path, char **ignored, GError **error)
{
  g_autofree char *text = peril_text_file_read (path, error);

  if (text == NULL)
    return NULL;

  PerilTable *table = parse_table (kind, text, ignored, error);
  if (table == NULL)
    peril_blame (error, path);
  return table;
}

GString *
peril_table_to_csv (const PerilTable *table)
{
  GString *out = g_string_new (NULL);

  peril_csv_append_headings (out, table->kind->columns);
  for (guint i = 0; i < table->rows->len; i++)
    peril_csv_append_values (out, table->rows->pdata[i]);
  return out;
}

static char *
get_kept_path (const PerilGame *game, const PerilTableKind *kind)
{
  g_autofree char *name = g_strdup_printf ("%s-%s.csv", game->name, kind->name);

  return peril_data_path ("tables", name);
}

gboolean
peril_table_keep (const PerilGame *game, const PerilTable *table, GError **error)
{
  g_autofree char *path = get_kept_path (game, table->kind);
  g_autoptr (GString) text = peril_table_to_csv (table);

  return peril_text_file_write (path, text, error);
}

gboolean
peril_table_is_kept (const PerilGame *game, const PerilTableKind *kind)
{
  g_autofree char *path = get_kept_path (game, kind);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

PerilTable *
peril_table_obtain (const PerilGame *game, const PerilTableKind *kind, PerilTableSource source,
                    GError **error)
{
  g_autofree char *path = get_kept_path (game, kind);
  g_autofree char *ignored = NULL;

  if (source != PERIL_TABLE_OWN)
    return peril_table_new_builtin (kind, source);
  if (peril_table_is_kept (game, kind))
    return peril_table_import (kind, path, &ignored, error);

  peril_refuse (error, _ ("%s: you have not imported one of your own yet."), _ (kind->label));
  return NULL;
}
