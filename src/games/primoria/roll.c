/* The percentile roll, and the task that is nothing but one. */
#include "games/primoria/primoria.h"

enum
{
  ALWAYS_SUCCEEDS = 5
};

void
primoria_add_stat (const PerilScene *scene, PerilSum *target, PrimoriaStat stat)
{
  peril_sum_add (target, peril_scene_name_stat (scene, stat), peril_scene_get (scene, stat));
}

gboolean
primoria_roll_under (PerilScene *scene, PerilCheck check, int least, const PerilBand outcomes[2])
{
  PerilBand bands[] = { outcomes[0], outcomes[1] };

  bands[0].most = CLAMP (check.sum->total, least, 100);
  bands[1].most = 100;
  check.reading =
      (PerilReading){ .dice = PERIL_ONE_DIE (100), .bands = bands, .n_bands = G_N_ELEMENTS (bands) };
  return peril_scene_check (scene, &check) == 0;
}

/* 01–05 succeeds whatever the target, and there is no critical failure. */
gboolean
primoria_roll (PerilScene *scene, const char *label, PerilSum *target, const PerilValues *values)
{
  const PerilBand outcomes[] = { { .label = _ ("Success"), .tone = PERIL_TONE_GOOD },
                                 { .label = _ ("Failure"), .tone = PERIL_TONE_BAD } };

  peril_sum_modify (target, values);

  gboolean succeeds = primoria_roll_under (
      scene, (PerilCheck){ .label = label, .sum = target, .goal = _ ("target") }, ALWAYS_SUCCEEDS, outcomes);
  if (target->total < ALWAYS_SUCCEEDS)
    peril_scene_say (scene, _ ("01–05 succeeds whatever the target"));
  return succeeds;
}

gboolean
primoria_roll_physical (PerilScene *scene, const char *label, PerilSum *target, const PerilValues *values)
{
  const PerilEffect *starving = peril_scene_find (scene, &primoria_starving);

  if (starving != NULL)
    peril_sum_add (target, _ ("starving"), -peril_values_get_int (starving->values, "penalty"));
  return primoria_roll (scene, label, target, values);
}

static void
resolve_task (PerilScene *scene, const PerilValues *values)
{
  PrimoriaStat stat = peril_values_get_int (values, "stat");
  PerilSum target = { 0 };

  if (!peril_scene_require (scene, stat))
    return;

  primoria_add_stat (scene, &target, stat);
  if ((peril_values_get_int (values, "physical") ? primoria_roll_physical : primoria_roll) (scene, _ ("Task"),
                                                                                            &target, values))
    peril_scene_conclude (scene, _ ("succeeds"));
  else
    peril_scene_conclude (scene, _ ("fails"));
}

const PerilAction primoria_task = {
  .name = "task",
  .label = N_ ("Task"),
  .help = N_ ("A roll against any stat or skill on the sheet."),
  .fields =
      (const PerilField[]){
          { .name = "stat",
            .label = N_ ("Stat"),
            .kind = PERIL_FIELD_CHOICE,
            .stats_of = primoria_sheet,
            .example = "agi" },
          { .name = "physical",
            .label = N_ ("Physical"),
            .kind = PERIL_FIELD_SWITCH,
            .fallback = "yes",
            .help = N_ ("A physical task takes the penalty for starving") },
          PRIMORIA_MODIFIER_FIELD (),
          { 0 },
      },
  .subject = "stat",
  .resolve = resolve_task,
};
