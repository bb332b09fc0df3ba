#include "session/event-json.h"

#include "session/state-json.h"
#include "session/words.h"

#define WORKING_KEY ",\"working\":["
#define AFTER_KEY ",\"after\":"
#define TAGS_KEY ",\"tags\":\""
#define WORDS_KEY "\",\"words\":\""

/* Dice are one text, which is a tenth of the work of an object for each: "4/6 !1/6 =37/100". */
static char *
dice_to_text (const GArray *dice)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; dice != NULL && i < dice->len; i++)
    {
      const PerilDie *die = &g_array_index (dice, PerilDie, i);

      g_string_append_printf (text, "%s%s%s%d/%d", i > 0 ? " " : "", die->dropped ? "!" : "",
                              die->entered ? "=" : "", die->face, die->sides);
    }
  return g_string_free (text, text->len == 0);
}

static gboolean
take (const char **at, char expected)
{
  gboolean found = **at == expected;

  *at += found;
  return found;
}

/* Reads a number from @min to PERIL_MAX_SIDES. */
static int
take_number (const char **at, int min, const char *key, GError **error)
{
  char *end;
  guint64 number = g_ascii_strtoull (*at, &end, 10);

  if (end == *at || number < (guint64) min || number > PERIL_MAX_SIDES)
    peril_fail (error, PERIL_ERROR_DAMAGED, _ ("“%.60s” is out of range."), key);
  *at = end;
  return (int) MIN (number, PERIL_MAX_SIDES);
}

static GArray *
dice_from_text (const char *at, GError **error)
{
  GArray *dice = g_array_new (FALSE, FALSE, sizeof (PerilDie));

  while (*at != '\0' && *error == NULL)
    {
      PerilDie die = { 0 };

      die.dropped = take (&at, '!');
      die.entered = take (&at, '=');
      die.face = take_number (&at, 1, "dice", error);
      take (&at, '/');
      die.sides = take_number (&at, die.face, "dice", error);
      take (&at, ' ');
      g_array_append_val (dice, die);
    }
  return dice;
}

/* Bands likewise, with a star on the one that came up: "*35 good Success|100 bad Failure". */
static char *
bands_to_text (const PerilStep *step)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; step->bands != NULL && i < step->bands->len; i++)
    {
      const PerilBand *band = &g_array_index (step->bands, PerilBand, i);

      g_string_append_printf (text, "%s%s%d %s %s", i > 0 ? "|" : "", i == step->band ? "*" : "", band->most,
                              peril_tone_get_name (band->tone), band->label);
    }
  return g_string_free (text, text->len == 0);
}

static GArray *
bands_from_text (const char *text, guint *starred, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "|", PERIL_MAX_SIDES);
  g_autoptr (GArray) bands = g_array_new (FALSE, FALSE, sizeof (PerilBand));

  for (int i = 0, most = 0; parts[i] != NULL; i++)
    {
      const char *at = parts[i];
      if (take (&at, '*'))
        *starred = i;

      PerilBand band = { .most = most = take_number (&at, most, "bands", error) };

      take (&at, ' ');
      for (PerilTone tone = 0; tone < PERIL_N_TONES; tone++)
        if (g_str_has_prefix (at, peril_tone_get_name (tone)))
          band.tone = tone;
      at += strcspn (at, " ");
      take (&at, ' ');
      band.label = at;
      g_array_append_val (bands, band);
    }
  return peril_bands_copy ((PerilBand *) (gpointer) bands->data, bands->len);
}

/* A step is an array of texts. As objects, steps took half as long again to read. */
enum
{
  TEXT,
  RESULT,
  DETAIL,
  DICE,
  BANDS,
  BASIS,
  N_STEP_TEXTS
};

static void
step_to_json (const PerilStep *step, JsonObject *passage)
{
  g_autofree char *dice = dice_to_text (step->dice);
  g_autofree char *bands = bands_to_text (step);
  const char *const texts[N_STEP_TEXTS] = {
    step->text, step->result, step->detail, dice, bands, step->basis
  };

  peril_json_append_texts (passage, "steps", texts, N_STEP_TEXTS);
}

static void
step_from_json (JsonObject *object, guint index, PerilPassage *passage, GError **error)
{
  const char *texts[N_STEP_TEXTS];

  peril_json_get_texts_at (object, "steps", index, texts, N_STEP_TEXTS, error);

  PerilStep *step = peril_passage_add_step (passage, texts[TEXT] != NULL ? texts[TEXT] : "");
  step->result = g_strdup (texts[RESULT]);
  step->detail = g_strdup (texts[DETAIL]);
  step->basis = g_strdup (texts[BASIS]);
  if (texts[DICE] != NULL)
    step->dice = dice_from_text (texts[DICE], error);
  if (texts[BANDS] != NULL && *texts[BANDS] != '\0')
    step->bands = bands_from_text (texts[BANDS], &step->band, error);
}

static void
passage_to_json (const PerilPassage *passage, JsonObject *object)
{
  peril_json_set_text (object, "who", passage->who);
  peril_json_set_text (object, "cause", passage->cause);
  if (passage->cause != NULL)
    json_object_set_int_member (object, "clock", passage->clock);
  peril_json_set_flag (object, "secret", passage->secret);
  for (guint i = 0; i < passage->steps->len; i++)
    step_to_json (passage->steps->pdata[i], object);
}

static gint64
get_clock (JsonObject *object, const char *key, const PerilEvent *event, GError **error)
{
  return peril_json_has (object, key) ? peril_json_get_int (object, key, 0, PERIL_MAX_CLOCK, error)
                                      : event->clock;
}

static void
passage_from_json (JsonObject *object, PerilEvent *event, GError **error)
{
  PerilPassage *passage = peril_event_add_passage (event, NULL, get_clock (object, "clock", event, error));
  guint count = peril_json_count (object, "steps", error);

  passage->who = peril_json_dup_text (object, "who", error);
  passage->cause = peril_json_dup_text (object, "cause", error);
  passage->secret = peril_json_get_flag (object, "secret", error);
  for (guint i = 0; i < count; i++)
    step_from_json (object, i, passage, error);
}

static void
result_to_json (const PerilResult *result, JsonObject *object)
{
  if (result->id != 0)
    json_object_set_int_member (object, "id", result->id);
  peril_json_set_text (object, "who", result->who);
  json_object_set_string_member (object, "text", result->text);
  peril_json_set_text (object, "totals", result->totals);
  if (result->health != PERIL_ABSENT)
    json_object_set_int_member (object, "health", result->health);
  if (g_strcmp0 (result->players, result->text) != 0)
    json_object_set_string_member (object, "players", result->players != NULL ? result->players : "");
}

static void
result_from_json (JsonObject *object, PerilEvent *event, GError **error)
{
  PerilResult *result = peril_event_add_result (event, 0, NULL);
  const char *players =
      peril_json_get_text (object, peril_json_has (object, "players") ? "players" : "text", error);

  if (peril_json_has (object, "id"))
    result->id = peril_json_get_int (object, "id", 1, G_MAXINT, error);
  if (peril_json_has (object, "health"))
    result->health = peril_json_get_int (object, "health", 0, PERIL_MAX_NUMBER, error);
  result->who = peril_json_dup_text (object, "who", error);
  result->text = g_strdup (peril_json_get_text (object, "text", error));
  result->totals = peril_json_dup_text (object, "totals", error);
  result->players = *players != '\0' ? g_strdup (players) : NULL;
}

static void
request_to_json (const PerilEvent *event, JsonObject *object)
{
  peril_json_set_values (object, "fields", event->values);
  for (guint i = 0; event->modifiers != NULL && i < event->modifiers->len; i++)
    {
      JsonObject *own = peril_json_append_object (object, "modifiers");

      json_object_set_int_member (own, "id", g_array_index (event->modifiers, PerilTarget, i).id);
      json_object_set_int_member (own, "modifier", g_array_index (event->modifiers, PerilTarget, i).modifier);
    }
}

GString *
peril_event_to_line (const PerilEvent *event, const PerilState *before)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *tags = peril_event_list_tags (event);
  g_autofree char *words = peril_event_list_words (event);
  GString *line = g_string_new (NULL);

  json_object_set_int_member (object, "n", event->number);
  json_object_set_string_member (object, "time", event->time);
  json_object_set_int_member (object, "clock", event->clock);
  json_object_set_string_member (object, "action", event->action);
  json_object_set_string_member (object, "title", event->title);
  peril_json_set_flag (object, "secret", event->secret);
  peril_json_set_text (object, "stop", event->stop);
  if (event->players_clock != event->clock)
    json_object_set_int_member (object, "players-clock", event->players_clock);
  for (guint i = 0; i < event->results->len; i++)
    result_to_json (event->results->pdata[i], peril_json_append_object (object, "results"));

  peril_json_ensure_array (object, "working");
  for (guint i = 0; i < event->passages->len; i++)
    passage_to_json (event->passages->pdata[i], peril_json_append_object (object, "working"));

  peril_change_to_json (before, event->state, peril_json_add_object (object, "after"));
  request_to_json (event, object);
  json_object_set_string_member (object, "tags", tags);
  json_object_set_string_member (object, "words", words);
  peril_json_write (object, FALSE, line);
  return line;
}

/* A key between its comma and its colon cannot occur inside a JSON string, where quotes are escaped. */
static const char *
find (PerilLine line, const char *key)
{
  return memmem (line.text, line.length, key, strlen (key));
}

/* Parses the members from @start, a brace or a comma, up to @end, a comma or a brace. Failing that, or if
 * they do not include @wanted, it parses the whole line. */
static JsonObject *
parse_part (PerilLine line, const char *start, const char *end, const char *wanted, GError **error)
{
  if (start != NULL && end != NULL && start < end)
    {
      g_autofree char *part = g_memdup2 (start, end - start + 1);
      g_autoptr (GError) ignored = NULL;

      part[0] = '{';
      part[end - start] = '}';

      g_autoptr (JsonObject) object = peril_json_parse (part, end - start + 1, &ignored);
      if (peril_json_has (object, wanted))
        return g_steal_pointer (&object);
    }
  return peril_json_parse (line.text, line.length, error);
}

/* Whether the line still has the order and the spacing that Peril gave it. */
static gboolean
find_keys (PerilLine line, PerilLine *tags, PerilLine *words)
{
  const char *end = line.text + line.length - strlen ("\"}");
  const char *const keys[] = { WORDS_KEY, TAGS_KEY };
  PerilLine *const values[] = { words, tags };

  if (line.length < strlen ("{\"n\":\"}") || memcmp (line.text, "{\"n\":", 5) != 0
      || memcmp (end, "\"}", 2) != 0)
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const char *quote = memrchr (line.text, '"', end - line.text);
      gsize length = strlen (keys[i]);

      if (quote == NULL || (gsize) (quote + 1 - line.text) < length
          || memcmp (quote + 1 - length, keys[i], length) != 0)
        return FALSE;
      *values[i] = (PerilLine){ quote + 1, end - quote - 1 };
      end = quote + 1 - length;
    }
  return memchr (words->text, '\\', words->length) == NULL;
}

static const char *
find_in_own_line (PerilLine line, const char *key)
{
  PerilLine tags, words;

  return find_keys (line, &tags, &words) ? find (line, key) : NULL;
}

gboolean
peril_line_get_keys (PerilLine line, PerilLine *tags, PerilLine *words, JsonObject **held)
{
  g_autoptr (GError) error = NULL;

  if (find_keys (line, tags, words))
    return TRUE;

  *held = peril_json_parse (line.text, line.length, &error);
  tags->text = peril_json_get_text (*held, "tags", &error);
  tags->length = strlen (tags->text);
  words->text = peril_json_get_text (*held, "words", &error);
  words->length = strlen (words->text);
  return error == NULL;
}

JsonObject *
peril_line_get_change (PerilLine line, GError **error)
{
  g_autoptr (JsonObject) object =
      parse_part (line, find_in_own_line (line, AFTER_KEY), line.text + line.length - 1, "after", error);
  JsonObject *change = peril_json_get_object (object, "after", error);

  return change != NULL ? json_object_ref (change) : NULL;
}

PerilEvent *
peril_line_get_event (PerilLine line, PerilDepth depth, GError **error)
{
  const char *end = find_in_own_line (line, depth == PERIL_READ_RESULTS ? WORKING_KEY : AFTER_KEY);
  g_autoptr (JsonObject) object = parse_part (line, line.text, end, "title", error);
  g_autoptr (PerilEvent) event = peril_event_new (peril_json_get_text (object, "action", error), NULL);
  guint results = peril_json_count (object, "results", error);
  guint passages = depth == PERIL_READ_BREAKDOWN ? peril_json_count (object, "working", error) : 0;

  event->number = peril_json_get_int (object, "n", 1, G_MAXINT, error);
  event->time = g_strdup (peril_json_get_text (object, "time", error));
  event->clock = peril_json_get_int (object, "clock", 0, PERIL_MAX_CLOCK, error);
  event->players_clock = get_clock (object, "players-clock", event, error);
  event->title = g_strdup (peril_json_get_text (object, "title", error));
  event->secret = peril_json_get_flag (object, "secret", error);
  event->stop = peril_json_dup_text (object, "stop", error);
  for (guint i = 0; i < results; i++)
    result_from_json (peril_json_get_object_at (object, "results", i, error), event, error);
  for (guint i = 0; i < passages; i++)
    passage_from_json (peril_json_get_object_at (object, "working", i, error), event, error);
  return *error == NULL ? g_steal_pointer (&event) : NULL;
}
