/* Dice expressions as players write them: 2d6+3, d%, 4d6kh3, (1d10/2+20)*2.
 * "/" rounds down and "/^" rounds up. */
#pragma once

#include "base/error.h"

/* Like dice rolled together, of which the highest or lowest @keep count. */
typedef struct
{
  int count;
  int sides;
  int keep;
  gboolean keep_lowest;
} PerilDice;

#define PERIL_ONE_DIE(faces) ((PerilDice){ .count = 1, .sides = (faces), .keep = 1 })

typedef enum
{
  PERIL_TERM_NUMBER,
  PERIL_TERM_DICE,
  PERIL_TERM_ADD,
  PERIL_TERM_SUBTRACT,
  PERIL_TERM_MULTIPLY,
  PERIL_TERM_DIVIDE_DOWN,
  PERIL_TERM_DIVIDE_UP,
} PerilTerm;

/* A tree. No total can fall outside @least to @most, and no roll can divide by zero. */
typedef struct PerilExpression PerilExpression;
struct PerilExpression
{
  PerilTerm term;
  int least;
  int most;
  PerilDice dice;
  PerilExpression *left;
  PerilExpression *right;
};

/* An error's message marks the place. */
PerilExpression *peril_expression_parse (const char *text, GError **error);
void peril_expression_free (PerilExpression *expression);

/* Applies one of the operators among the terms. */
gint64 peril_term_apply (PerilTerm term, gint64 left, gint64 right);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilExpression, peril_expression_free)
