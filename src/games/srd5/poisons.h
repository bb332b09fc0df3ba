/* The fourteen poisons, as data for poison.c. */
#pragma once

#include "games/srd5/srd5.h"

typedef enum
{
  SRD5_HALF = 1 << 0, /* a successful save still takes half the damage */
  SRD5_POISONS = 1 << 1,
  SRD5_PARALYZES = 1 << 2,
  SRD5_BLINDS = 1 << 3,
  SRD5_SLEEP = 1 << 4, /* until they take damage */
  SRD5_SLEEP_IF_FAILED_BY_FIVE = 1 << 5,
  SRD5_SHAKE_WAKES = 1 << 6,
  SRD5_UNHEALABLE = 1 << 7, /* its damage, while it lasts */
} Srd5PoisonFlags;

typedef struct
{
  int dc;
  const char *damage;
  Srd5PoisonFlags flags;
  gint64 lasts;      /* seconds, … */
  const char *hours; /* … or dice */
  const char *note;  /* what it does that Peril does not track */
  struct
  {
    gint64 period; /* as for an effect */
    const char *damage;
    int successes; /* that end it */
  } again;
} Srd5Poison;

/* The first choice is a poison that the form describes. The rest match srd5_poisons, from 1. */
extern const PerilChoice srd5_poison_choices[];
extern const Srd5Poison srd5_poisons[];
