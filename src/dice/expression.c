/*   sum     = product { ("+" | "-") product }
 *   product = factor { ("*" | "/" | "/^") factor }
 *   factor  = ["+" | "-"] (number | dice | "(" sum ")")
 *   dice    = [number] "d" (number | "%") [("k" | "kh" | "kl" | "dh" | "dl") [number]]
 */
#include "dice/expression.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/text.h"

enum
{
  CONTEXT_SHOWN = 30
};

typedef struct
{
  const char *text;
  const char *at;
  int depth;
  int dice;
  GError *error;
} Parser;

static PerilExpression *parse_sum (Parser *parser);

void
peril_expression_free (PerilExpression *expression)
{
  if (expression == NULL)
    return;
  peril_expression_free (expression->left);
  peril_expression_free (expression->right);
  g_free (expression);
}

gint64
peril_term_apply (PerilTerm term, gint64 left, gint64 right)
{
  switch (term)
    {
    case PERIL_TERM_ADD:
      return left + right;
    case PERIL_TERM_SUBTRACT:
      return left - right;
    case PERIL_TERM_MULTIPLY:
      return left * right;
    case PERIL_TERM_DIVIDE_DOWN:
      return peril_divide_down (left, right);
    case PERIL_TERM_DIVIDE_UP:
      return peril_divide_up (left, right);
    default:
      g_return_val_if_reached (0);
    }
}

static PerilExpression *
fail_at (Parser *parser, const char *place, const char *reason)
{
  long column = g_utf8_pointer_to_offset (parser->text, place);
  g_autofree char *before = g_utf8_substring (parser->text, MAX (column - CONTEXT_SHOWN, 0), column);

  /* Translators: the first %s is the reason; the arrow marks the place in a dice expression. */
  peril_refuse (&parser->error, _ ("%s, at position %ld: %s▸%.30s"), reason, column + 1, before, place);
  return NULL;
}

static const char *
peek (Parser *parser)
{
  return parser->at = peril_text_skip_space (parser->at);
}

static gboolean
take (Parser *parser, const char *token)
{
  if (g_ascii_strncasecmp (peek (parser), token, strlen (token)) != 0)
    return FALSE;
  parser->at += strlen (token);
  return TRUE;
}

static gboolean
take_minus (Parser *parser)
{
  return take (parser, "-") || take (parser, "−");
}

/* Returns @absent if there is no number here. */
static int
take_number (Parser *parser, int absent)
{
  const char *start = peek (parser);
  int number = 0;

  for (; g_ascii_isdigit (*parser->at); parser->at++)
    number = MIN (number * 10 + (*parser->at - '0'), PERIL_MAX_NUMBER + 1);
  if (number > PERIL_MAX_NUMBER)
    fail_at (parser, start, _ ("The limit for a number is 1,000,000"));
  return parser->at > start ? number : absent;
}

static PerilExpression *
new_node (PerilExpression node)
{
  return g_memdup2 (&node, sizeof node);
}

static PerilExpression *
new_number (int number)
{
  return new_node ((PerilExpression){ .term = PERIL_TERM_NUMBER, .least = number, .most = number });
}

/* Takes both operands, either of which is NULL after an error. */
static PerilExpression *
combine (Parser *parser, const char *place, PerilTerm term, PerilExpression *left, PerilExpression *right)
{
  g_autoptr (PerilExpression) node =
      new_node ((PerilExpression){ .term = term, .left = left, .right = right });
  gint64 least = G_MAXINT64, most = G_MININT64;

  if (left == NULL || right == NULL)
    return NULL;
  if (term >= PERIL_TERM_DIVIDE_DOWN && right->least <= 0 && right->most >= 0)
    return fail_at (parser, place, _ ("This could divide by zero"));

  for (int corner = 0; corner < 4; corner++)
    {
      gint64 total = peril_term_apply (term, corner & 1 ? left->least : left->most,
                                       corner & 2 ? right->least : right->most);
      least = MIN (least, total);
      most = MAX (most, total);
    }
  if (least < -PERIL_MAX_TOTAL || most > PERIL_MAX_TOTAL)
    return fail_at (parser, place, _ ("The limit for a total is ±1,000,000,000"));

  node->least = least;
  node->most = most;
  return g_steal_pointer (&node);
}

static void
parse_keep (Parser *parser, PerilDice *dice)
{
  static const struct
  {
    const char *token;
    gboolean drops, lowest;
  } ways[] = {
    { "kh", FALSE, FALSE }, { "kl", FALSE, TRUE }, { "k", FALSE, FALSE },
    { "dl", TRUE, FALSE },  { "dh", TRUE, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    if (take (parser, ways[i].token))
      {
        int number = take_number (parser, 1);

        dice->keep = ways[i].drops ? dice->count - number : number;
        dice->keep_lowest = ways[i].lowest;
        return;
      }
}

static PerilExpression *
parse_dice (Parser *parser, const char *start, int count)
{
  const char *sides_place = peek (parser);
  PerilDice dice = { .count = count,
                     .sides = take (parser, "%") ? 100 : take_number (parser, 0),
                     .keep = count };

  parser->dice += count;
  if (count < 1 || parser->dice > PERIL_MAX_DICE)
    return fail_at (parser, start, _ ("Roll from 1 to 1,000 dice in all"));
  if (dice.sides < 1 || dice.sides > PERIL_MAX_SIDES)
    return fail_at (parser, sides_place, _ ("A die needs from 1 to 1,000 sides"));

  const char *keep_place = peek (parser);
  parse_keep (parser, &dice);
  if (dice.keep < 1 || dice.keep > count)
    return fail_at (parser, keep_place, _ ("Keep at least one die, and no more than are rolled"));

  return new_node ((PerilExpression){
      .term = PERIL_TERM_DICE, .least = dice.keep, .most = dice.keep * dice.sides, .dice = dice });
}

static PerilExpression *
parse_brackets (Parser *parser, const char *start)
{
  if (++parser->depth > PERIL_MAX_DICE_NESTING)
    return fail_at (parser, start, _ ("The limit for brackets is 32 deep"));

  g_autoptr (PerilExpression) inner = parse_sum (parser);
  parser->depth--;
  return take (parser, ")") ? g_steal_pointer (&inner)
                            : fail_at (parser, parser->at, _ ("A closing bracket is missing"));
}

static PerilExpression *
parse_unsigned (Parser *parser)
{
  const char *start = peek (parser);

  if (take (parser, "("))
    return parse_brackets (parser, start);

  int number = take_number (parser, -1);
  if (take (parser, "d"))
    return parse_dice (parser, start, ABS (number));
  return number >= 0 ? new_number (number)
                     : fail_at (parser, start, _ ("Expected a number or dice such as 2d6"));
}

static PerilExpression *
parse_factor (Parser *parser)
{
  const char *place = peek (parser);

  if (take_minus (parser))
    return combine (parser, place, PERIL_TERM_SUBTRACT, new_number (0), parse_unsigned (parser));
  take (parser, "+");
  return parse_unsigned (parser);
}

static PerilExpression *
parse_product (Parser *parser)
{
  PerilExpression *product = parse_factor (parser);

  while (product != NULL)
    {
      const char *place = peek (parser);
      PerilTerm term;

      if (take (parser, "*") || take (parser, "×") || take (parser, "x"))
        term = PERIL_TERM_MULTIPLY;
      else if (take (parser, "/") || take (parser, "÷"))
        term = take (parser, "^") ? PERIL_TERM_DIVIDE_UP : PERIL_TERM_DIVIDE_DOWN;
      else
        break;
      product = combine (parser, place, term, product, parse_factor (parser));
    }
  return product;
}

static PerilExpression *
parse_sum (Parser *parser)
{
  PerilExpression *sum = parse_product (parser);

  while (sum != NULL)
    {
      const char *place = peek (parser);
      gboolean minus = take_minus (parser);

      if (!minus && !take (parser, "+"))
        break;
      sum =
          combine (parser, place, minus ? PERIL_TERM_SUBTRACT : PERIL_TERM_ADD, sum, parse_product (parser));
    }
  return sum;
}

PerilExpression *
peril_expression_parse (const char *text, GError **error)
{
  Parser parser = { .text = text, .at = text };

  if (strlen (text) > PERIL_MAX_EXPRESSION)
    {
      peril_refuse (error, _ ("The limit for a dice expression is 4,000 characters."));
      return NULL;
    }

  g_autoptr (PerilExpression) expression = parse_sum (&parser);
  if (*peek (&parser) != '\0')
    fail_at (&parser, parser.at, _ ("Expected +, -, * or /"));
  if (parser.error == NULL)
    return g_steal_pointer (&expression);

  g_propagate_error (error, parser.error);
  return NULL;
}
