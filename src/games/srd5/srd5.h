/* What the files of the 5E compatible game share. */
#pragma once

#include "model/scene.h"

typedef enum
{
  SRD5_HP,
  SRD5_CON,
  SRD5_CON_SAVE,
  SRD5_ATHLETICS,
  SRD5_ACROBATICS,
  SRD5_EXHAUSTION
} Srd5Stat;

typedef enum
{
  SRD5_UNTYPED = -1,
  SRD5_ACID,
  SRD5_BLUDGEONING,
  SRD5_COLD,
  SRD5_FIRE,
  SRD5_FORCE,
  SRD5_LIGHTNING,
  SRD5_NECROTIC,
  SRD5_PIERCING,
  SRD5_POISON,
  SRD5_PSYCHIC,
  SRD5_RADIANT,
  SRD5_SLASHING,
  SRD5_THUNDER,
} Srd5DamageType;

typedef enum
{
  SRD5_FAILS_BY_FIVE,
  SRD5_FAILS,
  SRD5_SUCCEEDS
} Srd5Outcome;

enum
{
  SRD5_PC,
  SRD5_MONSTER
};
enum
{
  SRD5_DEADLY_EXHAUSTION = 6,
  SRD5_PER_EXHAUSTION = 2
};

/* The counter of an effect that keeps hold of the levels of exhaustion that it gave. */
enum
{
  SRD5_LEVELS
};

/* The fields of every form with a test. */
#define SRD5_TEST_FIELDS                                                                                     \
  PERIL_MODIFIER_FIELD (.help = N_ ("Added to the d20, so more is better")),                                 \
  {                                                                                                          \
    .name = "roll", .label = N_ ("Roll"), .kind = PERIL_FIELD_CHOICE, .fallback = "normal",                  \
    .flags = PERIL_FIELD_ONE_OFF, .choices = srd5_rolls                                                      \
  }

typedef struct
{
  int dc;
  gboolean hampered;       /* by something besides the form: disadvantage */
  gboolean margin_matters; /* failing by five is worse than failing */
} Srd5Test;

extern const PerilChoice srd5_damage_types[], srd5_rolls[];
extern const PerilField srd5_test_fields[];
extern const PerilHazard srd5_fall, srd5_fire, srd5_breath, srd5_hunger, srd5_thirst, srd5_cold, srd5_heat,
    srd5_frigid_water, srd5_poison;
extern const PerilAction srd5_stabilize, srd5_long_rest;
extern const PerilEffectKind srd5_unconscious, srd5_paralyzed, srd5_dying, srd5_stable, srd5_burning,
    srd5_holding_breath, srd5_starving, srd5_thirsty;

/* sheet.c */
int srd5_get_con_modifier (const PerilCharacter *character);
gboolean srd5_has_type (const PerilScene *scene, const char *list, Srd5DamageType type);

/* test.c */
Srd5Outcome srd5_save (PerilScene *scene, Srd5Test test, const PerilValues *values);

/* An ability check with @stat as its bonus, or for a save that. */
gboolean srd5_check (PerilScene *scene, guint stat, int dc, const PerilValues *values);

/* health.c. srd5_damage() returns the damage after resistance and the like. */
int srd5_halve (PerilScene *scene, int amount);
int srd5_damage (PerilScene *scene, int amount, Srd5DamageType type);
void srd5_regain (PerilScene *scene, int amount);
void srd5_settle_health (PerilScene *scene);

/* exhaustion.c. @holder may be NULL. */
void srd5_exhaust (PerilScene *scene, PerilEffect *holder);
void srd5_settle_exhaustion (PerilScene *scene);

/* poison.c */
gboolean srd5_is_asleep (const PerilScene *scene);
int srd5_get_unhealable (const PerilScene *scene);
void srd5_wake_by_damage (PerilScene *scene);
void srd5_settle_poisons (PerilScene *scene);
