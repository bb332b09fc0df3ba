/* Burning. */
#include "games/srd5/srd5.h"

static void
resolve_fire (PerilScene *scene, const PerilValues *values)
{
  peril_scene_end_all (scene, &srd5_burning);
  peril_scene_start (scene, &srd5_burning, NULL);
  peril_scene_say (scene, _ ("1d4 fire damage each round, from the next"));
}

static void
tick_burning (PerilScene *scene, PerilEffect *effect)
{
  srd5_damage (scene, peril_scene_roll (scene, _ ("Fire damage"), "1d4"), SRD5_FIRE);
}

const PerilEffectKind srd5_burning = {
  .name = "burning", .label = N_ ("burning"), .period = PERIL_EACH_ROUND, .tick = tick_burning
};

static const PerilAction fire = {
  .name = "fire",
  .label = N_ ("Fire"),
  .help = N_ ("They catch fire, and take 1d4 fire damage each round until it is put out."),
  .flags = PERIL_ACTION_HAZARD,
  .stats = { "resist", "immune", "vulnerable" },
  .horizon = peril_ten_rounds,
  .resolve = resolve_fire,
};

static const PerilAction put_out = {
  .name = "put-out",
  .label = N_ ("Put Out"),
  .help = N_ ("The flames are out at once."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &srd5_burning },
  .refusal = N_ ("not burning"),
  .resolve = peril_scene_end_treated,
};

const PerilHazard srd5_fire = { .name = "fire",
                                .label = N_ ("Fire"),
                                .icon = "fire",
                                .action = &fire,
                                .remedies = { &put_out },
                                .effects = { &srd5_burning } };
