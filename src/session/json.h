/* json-glib, behind the guards that it lacks. The getters keep the first error and return something
 * harmless after it, so a decoder reads straight through and tests @error, which must not be NULL, once. */
#pragma once

#include <json-glib/json-glib.h>

#include "model/values.h"

/* Parses exactly one object. */
JsonObject *peril_json_parse (const char *text, gsize length, GError **error);

/* Appends @object and a newline. */
void peril_json_write (JsonObject *object, gboolean pretty, GString *out);

/* Whether @object, which may be NULL, has a member that is not null. */
gboolean peril_json_has (JsonObject *object, const char *key);

gint64 peril_json_get_int (JsonObject *object, const char *key, gint64 min, gint64 max, GError **error);
const char *peril_json_get_text (JsonObject *object, const char *key, GError **error);
JsonObject *peril_json_get_object (JsonObject *object, const char *key, GError **error);

/* These members may be absent, and are then FALSE, NULL or empty. */
gboolean peril_json_get_flag (JsonObject *object, const char *key, GError **error);
char *peril_json_dup_text (JsonObject *object, const char *key, GError **error);
guint peril_json_count (JsonObject *object, const char *key, GError **error);

/* Elements of an array that has been counted. */
JsonObject *peril_json_get_object_at (JsonObject *object, const char *key, guint index, GError **error);
const char *peril_json_get_text_at (JsonObject *object, const char *key, guint index, GError **error);

/* An element that is itself an array of texts. Those that are null or missing are NULL. */
void peril_json_get_texts_at (JsonObject *object, const char *key, guint index, const char **texts,
                              guint count, GError **error);
void peril_json_append_texts (JsonObject *object, const char *key, const char *const *texts, guint count);

/* The members of @object, which may be NULL, as "name=text" pairs. */
GStrv peril_json_to_pairs (JsonObject *object, GError **error);
PerilValues *peril_json_get_values (JsonObject *object, const char *key, const PerilField *fields,
                                    GError **error);

/* Checks the "format" and "version" with which each of Peril's files starts. */
gboolean peril_json_check_format (JsonObject *object, const char *format, GError **error);
JsonObject *peril_json_new_document (const char *format);

/* Each of these leaves out a member that is NULL or FALSE. */
void peril_json_set_text (JsonObject *object, const char *key, const char *text);
void peril_json_set_flag (JsonObject *object, const char *key, gboolean flag);
void peril_json_set_values (JsonObject *object, const char *key, const PerilValues *values);

/* Makes @value a member, named for @field. */
void peril_json_set_value (JsonObject *object, const PerilField *field, const PerilValue *value);

/* Each returns the new member, or the new last element of the array @key. */
JsonObject *peril_json_add_object (JsonObject *object, const char *key);
JsonObject *peril_json_append_object (JsonObject *object, const char *key);

/* The array @key, made if need be. */
JsonArray *peril_json_ensure_array (JsonObject *object, const char *key);
