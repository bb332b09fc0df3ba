/* A game is one static description. Everything outside games/ knows a game only through it. */
#pragma once

#include "model/action.h"
#include "model/table.h"

enum
{
  PERIL_MAX_TABLES = 2
};

/* The first house rule of every game. */
#define PERIL_ROUND_FIELD(...)                                                                               \
  {                                                                                                          \
    .name = "round-seconds", .label = N_ ("Length of a round"), .unit = N_ ("s"), .min = 1, .fallback = "6", \
    .group = N_ ("House Rules"), __VA_ARGS__                                                                 \
  }

/* The game's own kind of check, as the referee's own hazards use it. */
typedef struct
{
  const PerilChoice *results; /* worst first; any but the first is a success */
  const PerilField *fields;   /* what the form asks each time */
  const char *help;           /* how the difficulty counts */
  const char *difficulty;     /* an ordinary one */
  guint (*roll) (PerilScene *scene, guint stat, int difficulty, const PerilValues *values);
} PerilGameCheck;

typedef struct
{
  const char *name;
  const char *label;
  const char *summary;
  const char *credit;
  const char *notice;      /* what its licence requires word for word, or NULL */
  const PerilField *sheet; /* the health stat, the other stats, then traits */
  const PerilField *house_rules;
  const PerilTableKind *tables[PERIL_MAX_TABLES];
  const PerilHazard *const *hazards;                /* ends with NULL */
  const PerilAction *actions[PERIL_MAX_LISTED];     /* for the Referee page */
  const PerilEffectKind *effects[PERIL_MAX_LISTED]; /* that belong to no one hazard */
  PerilGameCheck check;

  /* Runs on the living after every rule, and gives the conditions that follow from the stats. */
  void (*settle) (PerilScene *scene);

  /* Optional: where losing, regaining or returning to health is more than a sum. The referee's `hurt` and
   * their own hazards gain @hurt_field, and @values has it. */
  const PerilField *hurt_field;
  void (*hurt) (PerilScene *scene, int amount, const PerilValues *values);
  void (*heal) (PerilScene *scene, int amount);
  void (*revive) (PerilScene *scene);
} PerilGame;

/* The results of a check that has only two. */
extern const PerilChoice peril_failure_or_success[];

guint peril_game_count_tables (const PerilGame *game);

/* The table's index, or -1. */
int peril_game_find_table (const PerilGame *game, const char *name);
