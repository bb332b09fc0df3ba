/* What the files of Primoria share. */
#pragma once

#include "model/scene.h"

typedef enum
{
  PRIMORIA_LF,
  PRIMORIA_STA,
  PRIMORIA_AGI,
  PRIMORIA_STR,
  PRIMORIA_APL,
  PRIMORIA_FATIGUE,
  PRIMORIA_SWIMMING,
  PRIMORIA_ACROBATICS,
} PrimoriaStat;

/* Drowning and hunger keep a debt: what they took from each of the first five stats, to be given back. */
enum
{
  PRIMORIA_N_OWED = PRIMORIA_APL + 1
};
#define PRIMORIA_DEBT                                                                                        \
  {                                                                                                          \
    "owed-lf", "owed-sta", "owed-agi", "owed-str", "owed-apl"                                                \
  }

#define PRIMORIA_MODIFIER_FIELD(...)                                                                         \
  PERIL_MODIFIER_FIELD (.help = N_ ("Added to the target, so more is better"), __VA_ARGS__)

extern const PerilField primoria_sheet[];
extern const PerilHazard primoria_fall, primoria_fire, primoria_water, primoria_poison, primoria_hunger;
extern const PerilAction primoria_exert, primoria_task;
extern const PerilEffectKind primoria_in_water, primoria_starving;

/* roll.c */
void primoria_add_stat (const PerilScene *scene, PerilSum *target, PrimoriaStat stat);

/* Whether d100 comes up at or under the check's sum, held within @least and 100. */
gboolean primoria_roll_under (PerilScene *scene, PerilCheck check, int least, const PerilBand outcomes[2]);

/* A character's roll, with the form's modifier. A physical one also takes the penalty for starving. */
gboolean primoria_roll (PerilScene *scene, const char *label, PerilSum *target, const PerilValues *values);
gboolean primoria_roll_physical (PerilScene *scene, const char *label, PerilSum *target,
                                 const PerilValues *values);

/* debt.c */
void primoria_take (PerilScene *scene, PerilEffect *creditor, PrimoriaStat stat, int amount);

/* @creditor, which may be NULL, ends. */
void primoria_take_over_debt (PerilScene *scene, PerilEffect *effect, PerilEffect *creditor);

/* Ends the effect of kind @cause, and starts @recovery if it took anything. */
void primoria_begin_recovery (PerilScene *scene, const PerilEffectKind *cause,
                              const PerilEffectKind *recovery);
void primoria_tick_recovery (PerilScene *scene, PerilEffect *recovery);
char *primoria_describe_recovery (const PerilEffect *recovery, const PerilMoment *now);

/* fire.c */
void primoria_quench (PerilScene *scene);

/* water.c */
void primoria_settle_water (PerilScene *scene);
gboolean primoria_is_waterlogged (const PerilScene *scene);
