/* An action is a description and a function. A hazard gathers an action, its remedies and its effects. */
#pragma once

#include "model/character.h"

enum
{
  PERIL_MAX_LISTED = 6
};

typedef enum
{
  PERIL_ACTION_HAZARD = 1 << 0,  /* if it changes nothing, the character is "unharmed" */
  PERIL_ACTION_REMEDY = 1 << 1,  /* is secret when it touches a secret effect */
  PERIL_ACTION_ON_DEAD = 1 << 2, /* applies to the dead too */
  PERIL_ACTION_NOBODY = 1 << 3,  /* needs no character */
} PerilActionFlags;

/* Whose numbers these are. Peril never passes its own off as a game's. */
typedef enum
{
  PERIL_ORIGIN_PERIL,
  PERIL_ORIGIN_RULES,
  PERIL_ORIGIN_REFEREE,
} PerilOrigin;

typedef struct
{
  const char *label;
  const char *const *pairs;
  PerilOrigin origin;
} PerilPreset;

typedef struct PerilAction PerilAction;
struct PerilAction
{
  const char *name;
  const char *label;
  const char *help;
  PerilActionFlags flags;
  const PerilField *fields;
  const PerilPreset *presets;          /* ends with one that has no label */
  const char *stats[PERIL_MAX_LISTED]; /* shown beside each character in the form */
  const char *subject;                 /* the field whose value completes the title: "Fall: 15 m" */

  /* A remedy needs one of these effects, and is refused with @refusal otherwise. */
  const PerilEffectKind *treats[PERIL_MAX_LISTED];
  const char *refusal;
  const char *picks; /* a field that picks one of several such effects, counting from 1 */

  /* How far the odds look ahead with nobody helping. May be NULL, or return 0. */
  gint64 (*horizon) (const PerilAction *action, const PerilValues *values, const PerilMoment *now);

  void (*resolve) (PerilScene *scene, const PerilValues *values);

  PerilValues *definition; /* of the referee's own hazard */
};

typedef struct
{
  const char *name;
  const char *label;
  const char *icon;
  const PerilAction *action;
  const PerilAction *remedies[PERIL_MAX_LISTED];
  const PerilEffectKind *effects[PERIL_MAX_LISTED];
} PerilHazard;

/* Runs over one of the lists above, which end at a NULL. */
#define PERIL_FOR_LISTED(i, list) for (guint i = 0; i < PERIL_MAX_LISTED && (list)[i] != NULL; i++)

/* The texts of the referee's own hazard are theirs, and are not translated. */
const char *peril_action_get_label (const PerilAction *action);
const char *peril_action_get_help (const PerilAction *action);
const char *peril_hazard_get_label (const PerilHazard *hazard);
const char *peril_origin_describe (PerilOrigin origin);

char *peril_action_make_title (const PerilAction *action, const PerilValues *values);
gboolean peril_action_treats (const PerilAction *action, const PerilEffect *effect);

/* Whether all that the action does is roll the dice in its first field. */
gboolean peril_action_is_free_roll (const PerilAction *action);

/* Whether @character has what a remedy needs. Any other action needs nothing. */
gboolean peril_action_can_treat (const PerilAction *action, const PerilCharacter *character);

/* @values with one character's own modifier added. */
PerilValues *peril_action_add_modifier (const PerilValues *values, int modifier, GError **error);

/* Horizons that several actions share. */
gint64 peril_ten_rounds (const PerilAction *action, const PerilValues *values, const PerilMoment *now);
gint64 peril_thirty_rounds (const PerilAction *action, const PerilValues *values, const PerilMoment *now);
gint64 peril_one_week (const PerilAction *action, const PerilValues *values, const PerilMoment *now);
