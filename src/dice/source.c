#include "dice/source.h"

const char *
peril_tone_get_name (PerilTone tone)
{
  static const char *const names[PERIL_N_TONES] = { "plain", "good",   "bad",    "white",
                                                    "green", "yellow", "orange", "red" };

  return names[tone];
}

static void
clear_band (gpointer data)
{
  PerilBand *band = data;

  g_free ((char *) band->label);
  g_free ((char *) band->name);
}

GArray *
peril_bands_copy (const PerilBand *bands, guint n_bands)
{
  GArray *copy = g_array_sized_new (FALSE, FALSE, sizeof (PerilBand), n_bands);

  g_array_set_clear_func (copy, clear_band);
  for (guint i = 0; i < n_bands; i++)
    {
      PerilBand band = { bands[i].most, g_strdup (bands[i].label), bands[i].tone, g_strdup (bands[i].name),
                         NULL };
      g_array_append_val (copy, band);
    }
  return copy;
}
