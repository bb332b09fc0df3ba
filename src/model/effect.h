/* An effect is a condition that a character has: a wound that only sits there, a stun that runs out, a
 * fire that ticks. It is plain data, saved with the character; its kind holds the rule. */
#pragma once

#include "model/values.h"

#define PERIL_NEVER G_MAXINT64

enum
{
  PERIL_MAX_COUNTERS = 5,
  PERIL_EACH_ROUND = -1, /* a period that follows the house rule */
};

typedef enum
{
  PERIL_EFFECT_NOTABLE = 1 << 0,  /* the odds give its chance */
  PERIL_EFFECT_GRAVE = 1 << 1,    /* gaining it is a turn for the worse */
  PERIL_EFFECT_HELPLESS = 1 << 2, /* the character cannot act */
  PERIL_EFFECT_BENIGN = 1 << 3,
  PERIL_EFFECT_MARK = 1 << 4, /* only sits there, and makes no difference to any later roll or harm */
} PerilEffectFlags;

typedef struct PerilScene PerilScene;
typedef struct PerilEffect PerilEffect;

/* What time it is for a character, to say what an effect has left. */
typedef struct
{
  const PerilCharacter *character;
  gint64 clock;
  int round_seconds;
} PerilMoment;

typedef struct
{
  const char *name;      /* in the session file; unique in its game */
  const char *condition; /* the public name, where that differs */
  const char *label;     /* in lower case, to follow "no longer" */
  PerilEffectFlags flags;
  const PerilField *fields; /* of the values that it keeps */
  gboolean has_definition;
  const char *counters[PERIL_MAX_COUNTERS];
  gint64 period; /* seconds, PERIL_EACH_ROUND, or 0 if it does not repeat */

  /* Runs when the effect is due; by then its next tick is set. Without one, the effect ends when due. */
  void (*tick) (PerilScene *scene, PerilEffect *effect);

  /* Optional: what is left, where the time of the next tick is not the whole story. May return NULL. */
  char *(*status) (const PerilEffect *effect, const PerilMoment *now);
} PerilEffectKind;

struct PerilEffect
{
  const PerilEffectKind *kind;
  gint64 due; /* the only time of day that an effect may hold; the odds rely on that */
  gint64 counters[PERIL_MAX_COUNTERS];
  gboolean secret;
  PerilValues *values;
  PerilValues *definition; /* of the referee's own hazard, as it was when this began */
  char *condition;         /* GRefString; replaces the kind's */
  char *detail;            /* GRefString; shown with the label */
};

/* Every game has it. */
extern const PerilEffectKind peril_dead;

PerilEffect *peril_effect_new (const PerilEffectKind *kind, const PerilValues *values);
PerilEffect *peril_effect_copy (const PerilEffect *effect);
void peril_effect_free (PerilEffect *effect);
gboolean peril_effect_equal (const PerilEffect *a, const PerilEffect *b);

/* Names a new effect. Either text may be NULL. */
void peril_effect_name (PerilEffect *effect, const char *condition, const char *detail);

const char *peril_effect_get_condition (const PerilEffect *effect);

/* "poisoned (adder)" */
char *peril_effect_describe (const PerilEffect *effect);

/* "3 rounds left", or NULL if nothing is due. */
char *peril_effect_describe_status (const PerilEffect *effect, const PerilMoment *now);

/* "3 rounds left" */
char *peril_describe_time_left (gint64 seconds, const PerilMoment *now);

/* The status of an effect that repeats, but whose first tick was put off: "safe for 13 rounds". */
char *peril_describe_grace (const PerilEffect *effect, const PerilMoment *now);

gint64 peril_period_to_seconds (gint64 period, int round_seconds);
