/* The dice of one run: first the answers given at the table, then, if allowed, seeded rolls. When the tape
 * runs out the run fails with PERIL_ERROR_NEEDS_DICE and leaves a question. Add the answer, and play the
 * run again on a new tape: the same seed and answers always give the same dice. */
#pragma once

#include "dice/source.h"

#define PERIL_NEVER_ROLL G_MAXUINT

typedef struct
{
  char *who;
  char *why;
  int sides;
  int nth;       /* this die, counting from 1, … */
  int count;     /* … of so many */
  int rolled;    /* the face that Peril rolled for a reading from the book, or 0 */
  GArray *bands; /* of PerilBand: those that may be named instead; may be NULL */
  gboolean from_book;
} PerilQuestion;

typedef struct
{
  PerilSource source;
  PerilQuestion *question;

  /* private */
  GStrv answers;
  guint used;
  guint roll_from;
  guint rolls;
  GRand *random;
} PerilTape;

/* Once @roll_from of the @answers (which may be NULL) are used, Peril rolls the dice itself, and later
 * answers serve only readings from the book. Each @number gives other dice for one @seed. */
PerilTape *peril_tape_new (const char *const *answers, guint roll_from, guint32 seed, guint32 number);
void peril_tape_free (PerilTape *tape);

/* Ends the run: fails if it went wrong, or if answers are left over. */
gboolean peril_tape_finish (PerilTape *tape, GError **error);

/* Rolls outside any run, and so without its limit. */
int peril_tape_roll (PerilTape *tape, const PerilExpression *expression);

/* Splits "37, 4 yellow" into answers. */
GStrv peril_tape_split (const char *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilTape, peril_tape_free)
