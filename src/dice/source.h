/* Where a rule's dice come from. A rule asks for a reading, a total or a band, and never sees a face. A
 * tape (tape.h) answers as one evening went; an explorer (explorer.h) answers in every way there is. */
#pragma once

#include "dice/expression.h"

/* How a band is coloured. */
typedef enum
{
  PERIL_TONE_PLAIN,
  PERIL_TONE_GOOD,
  PERIL_TONE_BAD,
  PERIL_TONE_WHITE,
  PERIL_TONE_GREEN,
  PERIL_TONE_YELLOW,
  PERIL_TONE_ORANGE,
  PERIL_TONE_RED,
  PERIL_N_TONES,
} PerilTone;

/* The rolls above the band before, up to @most. It may be empty. */
typedef struct
{
  int most;
  const char *label;
  PerilTone tone;
  const char *name;  /* what may be given in place of the roll, or NULL */
  const char *alias; /* a second such word, or NULL */
} PerilBand;

typedef struct
{
  int sides;
  int face;
  gboolean dropped;
  gboolean entered; /* rolled at the table, not by Peril */
} PerilDie;

/* Who rolls and why, for when the referee has to be asked. */
typedef struct
{
  const char *who;
  const char *why;
} PerilPurpose;

typedef struct
{
  PerilDice dice; /* keeps one die */
  const PerilBand *bands;
  guint n_bands;
  gboolean from_book; /* only the referee can tell the band */
} PerilReading;

/* Once @error is set the run is void. Answers still come, so that a rule needs no test after each roll.
 * The dice rolled are appended to @shown, a GArray of PerilDie, unless that is NULL. */
typedef struct PerilSource PerilSource;
struct PerilSource
{
  int (*total) (PerilSource *source, PerilPurpose purpose, const char *expression, GArray *shown);
  guint (*read) (PerilSource *source, PerilPurpose purpose, const PerilReading *reading, GArray *shown);
  GError *error;
};

const char *peril_tone_get_name (PerilTone tone);

/* Bands with their own strings, in a GArray that frees them. */
GArray *peril_bands_copy (const PerilBand *bands, guint n_bands);
