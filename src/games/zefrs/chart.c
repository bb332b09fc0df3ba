/* The resolution chart: a rating picks a column, and d100 a colour in it. Low is good. */
#include "games/zefrs/zefrs.h"

enum
{
  RED = PERIL_FIRST_CELL,
  ORANGE,
  YELLOW,
  GREEN
};

const PerilChoice zefrs_colours[] = {
  [ZEFRS_WHITE] = { "white", N_ ("White") },    [ZEFRS_GREEN] = { "green", N_ ("Green") },
  [ZEFRS_YELLOW] = { "yellow", N_ ("Yellow") }, [ZEFRS_ORANGE] = { "orange", N_ ("Orange") },
  [ZEFRS_RED] = { "red", N_ ("Red") },          { 0 },
};

static gboolean
check_row (const PerilValues *row, GError **error)
{
  for (guint cell = ORANGE; cell <= GREEN; cell++)
    if (row->items[cell].number < row->items[cell - 1].number)
      return peril_refuse (error, _ ("The thresholds are out of order: %s (%s) is below %s (%s)."),
                           row->fields[cell].name, row->items[cell].text, row->fields[cell - 1].name,
                           row->items[cell - 1].text);
  return TRUE;
}

const PerilTableKind zefrs_chart = {
  .name = "chart",
  .label = N_ ("Resolution chart"),
  .help = N_ ("For each rating, the highest d100 roll that gives a colour. Any higher roll is white."),
  .columns =
      (const PerilField[]){
          PERIL_RANGE_COLUMNS (.flags = PERIL_FIELD_SIGNED | PERIL_FIELD_OPTIONAL),
          [RED] = { .name = "red", .label = N_ ("Red"), .max = 100 },
          [ORANGE] = { .name = "orange", .label = N_ ("Orange"), .max = 100 },
          [YELLOW] = { .name = "yellow", .label = N_ ("Yellow"), .max = 100 },
          [GREEN] = { .name = "green", .label = N_ ("Green"), .max = 100 },
          { 0 },
      },
  .stand_in = zefrs_stand_in_chart,
  .check_row = check_row,
};

const char *
zefrs_describe_basis (const PerilTable *table)
{
  static const char *const texts[] = {
    [PERIL_TABLE_STAND_IN] = N_ ("read on Peril’s stand-in, not the book’s table"),
    [PERIL_TABLE_OWN] = N_ ("read on the referee’s own table"),
    [PERIL_TABLE_BOOK] = N_ ("read from the book"),
  };

  return _ (texts[table->source]);
}

static PerilBand
make_band (ZefrsColour colour, gint64 most)
{
  static const char *const degrees[] = { "failure", "marginal", "acceptable", "total", "heroic" };

  return (PerilBand){ (int) most, _ (zefrs_colours[colour].label), PERIL_TONE_WHITE + colour,
                      zefrs_colours[colour].name, degrees[colour] };
}

ZefrsColour
zefrs_check (PerilScene *scene, const char *label, const PerilSum *rating)
{
  const PerilTable *chart = scene->rules->tables[ZEFRS_CHART];
  const PerilValue *column = peril_table_look_up (chart, rating->total)->items;
  const PerilBand bands[] = {
    make_band (ZEFRS_RED, column[RED].number),
    make_band (ZEFRS_ORANGE, column[ORANGE].number),
    make_band (ZEFRS_YELLOW, column[YELLOW].number),
    make_band (ZEFRS_GREEN, column[GREEN].number),
    make_band (ZEFRS_WHITE, 100),
  };
  const PerilCheck check = {
    .label = label,
    .reading = { PERIL_ONE_DIE (100), bands, G_N_ELEMENTS (bands), chart->source == PERIL_TABLE_BOOK },
    .sum = rating,
    .goal = _ ("column"),
    .basis = zefrs_describe_basis (chart),
  };

  return ZEFRS_RED - peril_scene_check (scene, &check);
}
