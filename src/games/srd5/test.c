/* The d20 test: a bonus, less 2 for each level of exhaustion, against a DC. */
#include "games/srd5/srd5.h"

enum
{
  NORMAL,
  ADVANTAGE,
  DISADVANTAGE
};
enum
{
  MARGIN = 5
};

const PerilChoice srd5_rolls[] = {
  [NORMAL] = { "normal", N_ ("Normal") },
  [ADVANTAGE] = { "advantage", N_ ("Advantage") },
  [DISADVANTAGE] = { "disadvantage", N_ ("Disadvantage") },
  { 0 },
};

const PerilField srd5_test_fields[] = { SRD5_TEST_FIELDS, { 0 } };

/* Advantage and disadvantage cancel, however many reasons there are for either. */
static PerilDice
choose_dice (Srd5Test test, const PerilValues *values)
{
  gboolean advantage = peril_values_get_int (values, "roll") == ADVANTAGE;
  gboolean disadvantage = peril_values_get_int (values, "roll") == DISADVANTAGE || test.hampered;

  return (PerilDice){
    .count = advantage != disadvantage ? 2 : 1, .sides = 20, .keep = 1, .keep_lowest = disadvantage
  };
}

/* A natural 1 or 20 is nothing special. */
static Srd5Outcome
roll_test (PerilScene *scene, const char *name, int bonus, Srd5Test test, const PerilValues *values)
{
  PerilDice dice = choose_dice (test, values);
  PerilSum sum = { 0 };
  char label[PERIL_MAX_NAME];

  peril_sum_add (&sum, name, bonus);
  peril_sum_add (&sum, _ ("exhaustion"), -SRD5_PER_EXHAUSTION * peril_scene_get (scene, SRD5_EXHAUSTION));
  peril_sum_modify (&sum, values);
  g_snprintf (label, sizeof label,
              dice.count == 1    ? _ ("%s, DC %d")
              : dice.keep_lowest ? _ ("%s, DC %d, with disadvantage")
                                 : _ ("%s, DC %d, with advantage"),
              name, test.dc);

  int needed = test.dc - sum.total;
  const PerilBand bands[] = {
    [SRD5_FAILS_BY_FIVE] = { test.margin_matters ? CLAMP (needed - MARGIN, 0, 20) : 0, _ ("Failure by 5"),
                             PERIL_TONE_ORANGE },
    [SRD5_FAILS] = { CLAMP (needed - 1, 0, 20), _ ("Failure"), PERIL_TONE_BAD },
    [SRD5_SUCCEEDS] = { 20, _ ("Success"), PERIL_TONE_GOOD },
  };
  return peril_scene_check (scene, &(PerilCheck){ .label = label,
                                                  .reading = { dice, bands, G_N_ELEMENTS (bands) },
                                                  .sum = &sum,
                                                  .goal = _ ("bonus") });
}

Srd5Outcome
srd5_save (PerilScene *scene, Srd5Test test, const PerilValues *values)
{
  return roll_test (scene, peril_scene_name_stat (scene, SRD5_CON_SAVE),
                    peril_scene_get (scene, SRD5_CON_SAVE), test, values);
}

/* Being poisoned hampers ability checks, and not saves. */
gboolean
srd5_check (PerilScene *scene, guint stat, int dc, const PerilValues *values)
{
  Srd5Test test = { .dc = dc,
                    .hampered = stat != SRD5_CON_SAVE && peril_character_has (scene->character, "poisoned") };
  int bonus = stat == SRD5_CON ? srd5_get_con_modifier (scene->character) : peril_scene_get (scene, stat);

  return roll_test (scene, peril_scene_name_stat (scene, stat), bonus, test, values) == SRD5_SUCCEEDS;
}
