/* Numbers as people type them, in any locale. They are held in billionths, so that no rule meets a
 * rounding error. */
#pragma once

#include "base/error.h"

#define PERIL_ONE G_GINT64_CONSTANT (1000000000)

/* Reads a number at @cursor and moves past it. A decimal comma equals a decimal point. */
gboolean peril_number_scan (const char **cursor, gint64 *billionths, GError **error);

/* The shortest exact form, with a decimal point whatever the locale. */
char *peril_number_format (gint64 billionths);

/* A whole number for a breakdown, with a true minus sign. The text lives to the end of the expression. */
typedef struct
{
  char text[24];
} PerilNumeral;

PerilNumeral peril_numeral (gint64 number);
PerilNumeral peril_numeral_signed (gint64 number);

/* A chance for a person to read. It never rounds the possible to 0%, nor the uncertain to 100%. */
PerilNumeral peril_numeral_percent (double chance);

gint64 peril_divide_down (gint64 dividend, gint64 divisor);
gint64 peril_divide_up (gint64 dividend, gint64 divisor);
