/* The validated values of a list of fields: a filled form, a sheet, the house rules, a row of a table.
 * They never change, and are shared by reference. Input comes as "name=text" pairs. */
#pragma once

#include "model/field.h"

typedef struct
{
  const PerilField *fields;
  guint length;
  PerilValue items[];
} PerilValues;

/* For pairs written in place: PERIL_PAIRS ("height=15", "controlled=no"). */
#define PERIL_PAIRS(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* @fields and @pairs may be NULL. An error names the field. */
PerilValues *peril_values_parse (const PerilField *fields, const char *const *pairs, GError **error);

/* The same, from one text (or NULL) for each field. */
PerilValues *peril_values_new (const PerilField *fields, const char *const *texts, GError **error);

/* A copy with @pairs in place of what it had. */
PerilValues *peril_values_amend (const PerilValues *values, const char *const *pairs, GError **error);

/* Both accept NULL. */
PerilValues *peril_values_ref (const PerilValues *values);
void peril_values_unref (PerilValues *values);

gboolean peril_values_equal (const PerilValues *a, const PerilValues *b);
GStrv peril_values_to_pairs (const PerilValues *values);

/* It is a programming error to ask for a field that is not in the list. */
const PerilValue *peril_values_get (const PerilValues *values, const char *name);
const char *peril_values_get_text (const PerilValues *values, const char *name);
gboolean peril_values_has (const PerilValues *values, const char *name);

/* A whole number, a switch, or the index of a choice. */
int peril_values_get_int (const PerilValues *values, const char *name);
gint64 peril_values_get_seconds (const PerilValues *values, const char *name, int round_seconds);
char *peril_values_describe (const PerilValues *values, const char *name);

/* Adds "name=text" to @pairs. */
void peril_pairs_add (GStrvBuilder *pairs, const char *name, const char *text);

/* The text of the pair with this name, or NULL. */
const char *peril_pairs_get (const char *const *pairs, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilValues, peril_values_unref)
