#include "session/header.h"

#include "games/games.h"
#include "session/state-json.h"

#define FORMAT "peril-session"

const PerilField peril_title_field = {
  .name = "title", .label = N_ ("Title"), .kind = PERIL_FIELD_TEXT, .flags = PERIL_FIELD_OPTIONAL
};

GString *
peril_header_to_line (const PerilHeader *header)
{
  g_autoptr (JsonObject) object = peril_json_new_document (FORMAT);
  GString *line = g_string_new (NULL);

  json_object_set_string_member (object, "game", header->rules->game->name);
  json_object_set_string_member (object, "title", header->title);
  if (header->seed != PERIL_UNSEEDED)
    json_object_set_int_member (object, "seed", header->seed);
  peril_rules_to_json (header->rules, peril_json_add_object (object, "rules"));
  peril_json_write (object, FALSE, line);
  return line;
}

static gboolean
refuse_foreign (PerilLine line, GError **error)
{
  if (line.length >= 2 && (guchar) line.text[0] + (guchar) line.text[1] == 0xff + 0xfe)
    return peril_fail (error, PERIL_ERROR_FOREIGN,
                       _ ("The file is not UTF-8 text. Save it again with the encoding UTF-8."));
  if (line.length == 0)
    return peril_fail (error, PERIL_ERROR_FOREIGN, _ ("The file is empty, so it is not a Peril session."));
  return peril_fail (error, PERIL_ERROR_FOREIGN,
                     _ ("This is not a Peril session: its first line should be a whole JSON object with "
                        "“format”: “peril-session”."));
}

gboolean
peril_header_from_line (PerilHeader *header, PerilLine line, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (JsonObject) object = peril_json_parse (line.text, line.length, &cause);

  if (!g_str_equal (peril_json_get_text (object, "format", &cause), FORMAT))
    return refuse_foreign (line, error);

  const char *name =
      peril_json_check_format (object, FORMAT, &cause) ? peril_json_get_text (object, "game", &cause) : "";
  const PerilGame *game = peril_games_find (name, &cause);

  header->title = g_strdup (peril_json_get_text (object, "title", &cause));
  header->seed = peril_json_has (object, "seed") ? peril_json_get_int (object, "seed", 0, G_MAXUINT32, &cause)
                                                 : PERIL_UNSEEDED;
  if (cause == NULL)
    header->rules = peril_rules_from_json (peril_json_get_object (object, "rules", &cause), game, &cause);
  if (cause == NULL)
    return TRUE;

  if (cause->code != PERIL_ERROR_FOREIGN)
    g_prefix_error (&cause, _ ("Line %u is damaged. "), 1U);
  return peril_fail (error, PERIL_ERROR_FOREIGN, "%s", cause->message);
}

void
peril_header_clear (PerilHeader *header)
{
  g_clear_pointer (&header->title, g_free);
  g_clear_pointer (&header->rules, peril_rules_unref);
}
