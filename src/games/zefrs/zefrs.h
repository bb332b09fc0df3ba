/* What the files of ZeFRS share. */
#pragma once

#include "model/scene.h"

typedef enum
{
  ZEFRS_DAMAGE,
  ZEFRS_MOVEMENT,
  ZEFRS_SWIMMING,
  ZEFRS_STAMINA,
  ZEFRS_POISON_ENDURANCE,
  ZEFRS_PROWESS,
  ZEFRS_ENDURANCE,
  ZEFRS_ARMOR_PENALTY,
} ZefrsStat;

/* A colour's value is its degree of success. */
typedef enum
{
  ZEFRS_WHITE,
  ZEFRS_GREEN,
  ZEFRS_YELLOW,
  ZEFRS_ORANGE,
  ZEFRS_RED
} ZefrsColour;
typedef enum
{
  ZEFRS_PC,
  ZEFRS_FOE,
  ZEFRS_ENEMY
} ZefrsRole;

enum
{
  ZEFRS_CHART,
  ZEFRS_LOCATIONS
};

/* The field of each form that can threaten a wound. */
#define ZEFRS_AVOID_FIELD                                                                                    \
  {                                                                                                          \
    .name = "avoid-rating", .label = N_ ("Wound check"),                                                     \
    .flags = PERIL_FIELD_OPTIONAL | PERIL_FIELD_SIGNED | PERIL_FIELD_ONE_OFF,                                \
    .help =                                                                                                  \
        N_ ("The rating of the check to avoid a specific wound. Left empty, it is the Damage that remains.") \
  }

extern const PerilHazard zefrs_fall, zefrs_fire, zefrs_water, zefrs_breath, zefrs_poison;
extern const PerilEffectKind zefrs_stunned, zefrs_in_fire, zefrs_in_water, zefrs_holding_breath, zefrs_wound;
extern const PerilTableKind zefrs_chart, zefrs_locations;
extern const PerilChoice zefrs_colours[];
extern const char *const zefrs_stand_in_chart[];
extern const char *const zefrs_stand_in_locations[];

/* Adds the higher of a talent and its general rating. */
void zefrs_add_talent (const PerilScene *scene, PerilSum *sum, ZefrsStat talent, ZefrsStat general);
gboolean zefrs_wears_armor (const PerilScene *scene);
gboolean zefrs_is_stunned (const PerilScene *scene);
gboolean zefrs_is_down (const PerilScene *scene);

/* Rolls d100 in the column of @rating. */
ZefrsColour zefrs_check (PerilScene *scene, const char *label, const PerilSum *rating);

/* What a result read on @table rests on. */
const char *zefrs_describe_basis (const PerilTable *table);

void zefrs_threaten_wound (PerilScene *scene, const PerilValues *values);
