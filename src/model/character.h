/* A character: a sheet, what each stat stands at now, and their effects. One that is part of a state never
 * changes; rules work on a copy. A stat is an index into the game's sheet. */
#pragma once

#include "model/effect.h"

#define PERIL_ABSENT G_MININT

enum
{
  PERIL_HEALTH = 0, /* every sheet starts with its health stat */
  PERIL_MAX_STATS = 10,
};

struct PerilCharacter
{
  int id;             /* stays through a rename */
  char *name;         /* GRefString */
  PerilValues *sheet; /* the base of each stat, then the traits */
  int current[PERIL_MAX_STATS];
  GPtrArray *effects; /* oldest first */
};

/* The field that validates a name. */
extern const PerilField peril_name_field;

/* What the sheet itself says, or PERIL_ABSENT. */
int peril_sheet_get_stat (const PerilValues *sheet, guint stat);

PerilCharacter *peril_character_new (int id, const char *name, const PerilValues *sheet);
PerilCharacter *peril_character_copy (const PerilCharacter *character);
PerilCharacter *peril_character_ref (const PerilCharacter *character);
void peril_character_unref (PerilCharacter *character);
guint peril_character_hash (const PerilCharacter *character);
gboolean peril_character_equal (const PerilCharacter *a, const PerilCharacter *b);

/* A stat that stood at its base follows the new one. One that was reduced stays where it was, if it fits. */
void peril_character_set_sheet (PerilCharacter *character, const PerilValues *sheet);

/* Both give PERIL_ABSENT for an optional stat that is not on the sheet. */
int peril_character_get (const PerilCharacter *character, guint stat);
int peril_character_get_base (const PerilCharacter *character, guint stat);

/* "LF 36/60, AGI 55": the stats in @names, which may be NULL for the whole sheet. Zeros are left out. */
char *peril_character_describe (const PerilCharacter *character, const char *const *names);

/* The oldest effect of @kind, or NULL. */
PerilEffect *peril_character_find (const PerilCharacter *character, const PerilEffectKind *kind);

/* By public name, so that a condition from the referee's own hazard counts too. */
gboolean peril_character_has (const PerilCharacter *character, const char *condition);
gboolean peril_character_is_dead (const PerilCharacter *character);

/* The effect to run next: the one due soonest, and of those the oldest. NULL if none will be due. */
PerilEffect *peril_character_get_next (const PerilCharacter *character);
gint64 peril_character_get_due (const PerilCharacter *character);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilCharacter, peril_character_unref)
