/* For each game, a party and a command for every action, for tests that play at random or try everything. */
#pragma once

#include "support/evening.h"

typedef struct
{
  const char *game;
  const char *const *party;    /* A, B and C */
  const char *const *commands; /* each for A */
  const char *own_hazard;
} Repertoire;

/* Ends with one that has no game. */
extern const Repertoire repertoires[];

Evening *repertoire_begin (const Repertoire *repertoire);

/* Tries one command, advance or referee's action on someone. Returns FALSE if it did not apply. */
gboolean repertoire_improvise (const Repertoire *repertoire, Evening *evening, GRand *random);

/* Adds @test at "@path/GAME" for each game. */
void repertoire_add_tests (const char *path, void (*test) (gconstpointer repertoire));
