/* Specific wounds, which a red result on a fall or a fire threatens. */
#include "games/zefrs/zefrs.h"

#include "base/text.h"

enum
{
  LOCATION = PERIL_FIRST_CELL
};

const PerilEffectKind zefrs_wound = { .name = "wound",
                                      .label = N_ ("wounded"),
                                      .flags = PERIL_EFFECT_NOTABLE | PERIL_EFFECT_MARK };

const PerilTableKind zefrs_locations = {
  .name = "locations",
  .label = N_ ("Hit locations"),
  .help = N_ ("Where a wound lands. The highest number in the table is the die that is rolled."),
  .columns =
      (const PerilField[]){
          PERIL_RANGE_COLUMNS (.min = 1, .max = PERIL_MAX_SIDES),
          [LOCATION] = { .name = "location", .label = N_ ("Location"), .kind = PERIL_FIELD_TEXT },
          { 0 },
      },
  .stand_in = zefrs_stand_in_locations,
  .is_die = TRUE,
};

static const char *
get_label (const char *location)
{
  static const PerilChoice known[] = {
    { "head", N_ ("head") },   { "right-arm", N_ ("right arm") }, { "left-arm", N_ ("left arm") },
    { "torso", N_ ("torso") }, { "right-leg", N_ ("right leg") }, { "left-leg", N_ ("left leg") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    if (g_str_equal (location, known[i].name))
      return _ (known[i].label);
  return location;
}

static const char *
roll_location (PerilScene *scene)
{
  const PerilTable *table = scene->rules->tables[ZEFRS_LOCATIONS];
  guint count = table->rows->len;
  g_autofree PerilBand *bands = g_new (PerilBand, count);
  int sides = 0;

  for (guint i = 0; i < count; i++)
    {
      const PerilValue *row = ((const PerilValues *) table->rows->pdata[i])->items;

      sides = (int) row[PERIL_COLUMN_TO].number;
      bands[i] =
          (PerilBand){ .most = sides, .label = get_label (row[LOCATION].text), .name = row[LOCATION].text };
    }

  const PerilCheck check = {
    .label = _ ("Hit location"),
    .reading = { PERIL_ONE_DIE (sides), bands, count, table->source == PERIL_TABLE_BOOK },
    .basis = zefrs_describe_basis (table),
  };
  return bands[peril_scene_check (scene, &check)].name;
}

/* A PC or a foe avoids the wound with any colour. An enemy gets no check. */
static gboolean
avoids_wound (PerilScene *scene, const PerilValues *values)
{
  PerilSum rating = { 0 };

  if (peril_scene_get_trait (scene, "role") == ZEFRS_ENEMY)
    {
      peril_scene_say (scene, _ ("An enemy gets no check to avoid the wound"));
      return FALSE;
    }

  if (peril_values_has (values, "avoid-rating"))
    peril_sum_add (&rating, _ ("set at"), peril_values_get_int (values, "avoid-rating"));
  else
    peril_sum_add (&rating, _ ("Damage left"), peril_scene_get (scene, ZEFRS_DAMAGE));
  return zefrs_check (scene, _ ("Avoid the wound"), &rating) != ZEFRS_WHITE;
}

void
zefrs_threaten_wound (PerilScene *scene, const PerilValues *values)
{
  const char *location = roll_location (scene);
  g_autofree char *slug = peril_text_slug (location);
  g_autofree char *condition = g_strconcat ("wound-", slug, NULL);

  if (avoids_wound (scene, values))
    peril_scene_say (scene, _ ("No specific wound"));
  else if (peril_character_has (scene->character, condition))
    peril_scene_say (scene, _ ("Already wounded there"));
  else
    peril_effect_name (peril_scene_start (scene, &zefrs_wound, NULL), condition, get_label (location));
}
