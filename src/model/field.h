/* A field describes one input. Forms, command-line arguments, CSV columns, validation and help are all
 * made from fields. Descriptions are static: their texts are marked with N_(), and a list of them ends
 * with an entry that has no name. */
#pragma once

#include "base/bounds.h"
#include "base/duration.h"

typedef enum
{
  PERIL_FIELD_WHOLE,
  PERIL_FIELD_DECIMAL,
  PERIL_FIELD_SWITCH,
  PERIL_FIELD_CHOICE,
  PERIL_FIELD_CHOICES, /* any number of the choices */
  PERIL_FIELD_TEXT,    /* one line */
  PERIL_FIELD_NOTE,
  PERIL_FIELD_DICE,
  PERIL_FIELD_DURATION,
} PerilFieldKind;

typedef enum
{
  PERIL_FIELD_OPTIONAL = 1 << 0,  /* may be left out, though it has no fallback */
  PERIL_FIELD_POSITIVE = 1 << 1,  /* a decimal or a duration that must be above 0 */
  PERIL_FIELD_SIGNED = 1 << 2,    /* a number or dice that may be negative */
  PERIL_FIELD_ONE_OFF = 1 << 3,   /* a form forgets it after use */
  PERIL_FIELD_HIDDEN = 1 << 4,    /* no form shows it */
  PERIL_FIELD_CONDITION = 1 << 5, /* a form suggests the conditions that the characters have */
  PERIL_FIELD_VITAL = 1 << 6,     /* a stat that has a bar in the party list */
  PERIL_FIELD_COUNTER = 1 << 7,   /* a stat that harm raises, up to its max, whatever its base */
} PerilFieldFlags;

typedef struct
{
  const char *name;
  const char *label;
} PerilChoice;

typedef struct PerilCharacter PerilCharacter;
typedef struct PerilField PerilField;
struct PerilField
{
  const char *name; /* public: the command line and the session file use it */
  const char *label;
  const char *brief; /* a shorter label, or NULL */
  const char *unit;
  const char *help;
  const char *group; /* a heading that starts here */
  PerilFieldKind kind;
  PerilFieldFlags flags;
  int min;
  int max;              /* 0 for PERIL_MAX_NUMBER */
  const char *fallback; /* the default, as it would be typed */
  const char *example;  /* what a form starts with where there is no default */
  const PerilChoice *choices;
  const PerilField *stats_of;     /* a sheet whose stats are the choices */
  const PerilChoice *suggestions; /* values that a form offers, each with its reason */
  struct
  {
    const char *field; /* the field counts only if this earlier one is given … */
    const char *value; /* … with this value, or with any if NULL */
  } when;
  int (*derive) (const PerilCharacter *character); /* a stat's value when it is left out */
};

typedef struct
{
  char *text;    /* the form that is saved and parses back; NULL if there is no value */
  gint64 number; /* a whole number, billionths, 0 or 1, an index, a bit for each choice, or seconds */
  gint64 rounds; /* the rest of a duration */
} PerilValue;

#define PERIL_MODIFIER "modifier"

/* The field of every form with a roll. */
#define PERIL_MODIFIER_FIELD(...)                                                                            \
  {                                                                                                          \
    .name = PERIL_MODIFIER, .label = N_ ("Modifier"), .fallback = "0",                                       \
    .flags = PERIL_FIELD_SIGNED | PERIL_FIELD_ONE_OFF, __VA_ARGS__                                           \
  }

/* The one parser of input. Blank @text gives the fallback. The error does not name the field. */
gboolean peril_field_parse (const PerilField *field, const char *text, PerilValue *value, GError **error);

gint64 peril_value_get_seconds (const PerilValue *duration, int round_seconds);

/* Whether the field counts, given the text of the field that it depends on. */
gboolean peril_field_is_active (const PerilField *field, const char *other);

/* Past the last choice, the name is NULL. */
PerilChoice peril_field_get_choice (const PerilField *field, guint index);
const char *peril_field_get_brief (const PerilField *field);

/* A value in the referee's language, with its unit. */
char *peril_field_describe (const PerilField *field, const PerilValue *value);

guint peril_fields_count (const PerilField *fields);

/* A new list, for g_free(). */
PerilField *peril_fields_prepend (const PerilField *first, const PerilField *rest);

/* The index of the field with exactly this name, or -1. */
int peril_fields_find (const PerilField *fields, const char *name);

/* The index of the field that a person means by @heading, its name or a label in any letter case, or -1. */
int peril_fields_match (const PerilField *fields, const char *heading);

/* A sheet's stats are the whole numbers that it starts with. */
guint peril_sheet_count_stats (const PerilField *sheet);
