/* Commands about dice and chances. */
#include "cli/cli.h"

#include "model/odds.h"
#include <stdio.h>

static const PerilField after_field = { .name = "after", .kind = PERIL_FIELD_DURATION, .fallback = "0" };

/* json-glib writes 1e-20 as "1e-20.0", which is not JSON, so the chances are written here. */
static void
append_chance (GString *out, const char *key, double chance)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), key);
  g_autofree char *quoted = json_to_string (node, FALSE);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (out, "%s%s: %s", out->str[out->len - 1] == '{' ? "" : ", ", quoted,
                          g_ascii_dtostr (digits, sizeof digits, MIN (chance, 1)));
}

static void
print_json (const PerilOdds *odds, const PerilField *sheet)
{
  g_autoptr (GArray) conditions = peril_odds_get_conditions (odds);
  GString *out = g_string_new ("{\"stats\": {");

  for (guint stat = 0; stat < peril_sheet_count_stats (sheet); stat++)
    {
      g_autoptr (GArray) values = peril_odds_get_stat (odds, stat);

      if (values->len == 0)
        continue;
      g_string_append_printf (out, "%s\"%s\": {", stat > 0 ? ", " : "", sheet[stat].name);
      for (guint i = 0; i < values->len; i++)
        {
          g_autofree char *value = g_strdup_printf ("%d", g_array_index (values, PerilChance, i).total);

          append_chance (out, value, g_array_index (values, PerilChance, i).chance);
        }
      g_string_append_c (out, '}');
    }

  g_string_append (out, "}, \"conditions\": {");
  for (guint i = 0; i < conditions->len; i++)
    append_chance (out, g_array_index (conditions, PerilNamedChance, i).name,
                   g_array_index (conditions, PerilNamedChance, i).chance);
  peril_print_text (g_string_append (out, "}}\n"));
}

static void
print_named (const GArray *chances)
{
  for (guint i = 0; i < chances->len; i++)
    peril_print ("%s: %.6g%%", g_array_index (chances, PerilNamedChance, i).name,
                 100 * g_array_index (chances, PerilNamedChance, i).chance);
}

static void
print_text (const PerilOdds *odds, const PerilCharacter *character)
{
  const PerilField *sheet = character->sheet->fields;
  g_autoptr (GArray) conditions = peril_odds_get_conditions (odds);

  print_named (peril_odds_get_verdicts (odds));
  for (guint stat = 0; stat < peril_sheet_count_stats (sheet); stat++)
    {
      g_autoptr (GArray) values = peril_odds_get_stat (odds, stat);

      if (stat != PERIL_HEALTH && values->len == 1
          && g_array_index (values, PerilChance, 0).total == peril_character_get (character, stat))
        continue;
      for (guint i = values->len; i-- > 0;)
        peril_print ("%s %d: %.6g%%", peril_field_get_brief (&sheet[stat]),
                     g_array_index (values, PerilChance, i).total,
                     100 * g_array_index (values, PerilChance, i).chance);
    }
  print_named (conditions);
}

gboolean
peril_run_odds (PerilCall *call, GError **error)
{
  const PerilState *state = peril_call_get_state (call);
  g_auto (PerilOrder) order = { 0 };
  PerilValue after;

  if (!peril_order_parse (&order, call, error) || !peril_call_get_value (call, &after_field, &after, error))
    return FALSE;
  if (order.targets->len != 1)
    return peril_refuse (error, _ ("Odds are for one character at a time."));

  const PerilCharacter *character = peril_state_get (state, g_array_index (order.targets, PerilTarget, 0).id);
  g_autoptr (PerilOdds) odds =
      peril_odds_new (state, character, order.action, order.values, PERIL_ODDS_EACH_MARK, NULL, error);
  gint64 seconds = peril_value_get_seconds (&after, peril_rules_get_round (state->rules));

  if (odds == NULL || !peril_odds_advance (odds, seconds, error))
    return peril_blame (error, character->name);
  if (peril_call_get_option (call, "json") != NULL)
    print_json (odds, character->sheet->fields);
  else
    print_text (odds, character);
  return TRUE;
}

static gboolean
print_distribution (const PerilExpression *expression, GError **error)
{
  g_autoptr (GArray) distribution = peril_distribution_new (expression, error);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; distribution != NULL && i < distribution->len; i++)
    {
      const PerilChance *chance = &g_array_index (distribution, PerilChance, i);

      printf ("%d %s\n", chance->total, g_ascii_dtostr (digits, sizeof digits, chance->chance));
    }
  return distribution != NULL;
}

static void
print_roll (PerilTape *tape, const char *text)
{
  g_autoptr (GArray) dice = g_array_new (FALSE, FALSE, sizeof (PerilDie));
  g_autoptr (GString) faces = g_string_new (NULL);
  int total = tape->source.total (&tape->source, (PerilPurpose){ 0 }, text, dice);

  peril_dice_describe (dice, faces);
  peril_print (dice->len > 0 ? "%s [%s] = %d" : "%s%s = %d", text, faces->str, total);
}

gboolean
peril_run_roll (PerilCall *call, GError **error)
{
  g_autofree char *text = g_strjoinv (" ", (char **) peril_call_get_words (call, 0));
  g_autoptr (PerilExpression) expression = peril_expression_parse (text, error);
  gint64 times = 0, seed = g_random_int ();

  if (expression == NULL || !peril_call_get_number (call, "times", 1, PERIL_MAX_NUMBER, &times, error)
      || !peril_call_get_number (call, "seed", 0, G_MAXUINT32, &seed, error))
    return FALSE;
  if (peril_call_get_option (call, "odds") != NULL)
    return times == 0 ? print_distribution (expression, error)
                      : peril_refuse (error, _ ("Give either --odds or --times, not both."));

  g_autoptr (PerilTape) tape = peril_tape_new (NULL, 0, seed, 0);
  if (times == 0)
    print_roll (tape, text);
  for (gint64 i = 0; i < times; i++)
    printf ("%d\n", peril_tape_roll (tape, expression));
  return TRUE;
}
