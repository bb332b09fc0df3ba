/* The limits that the manual states. Past any of them Peril refuses at once, and names the limit. */
#pragma once

enum
{
  PERIL_MAX_PARTY = 500,
  PERIL_MAX_NAME = 200,   /* characters */
  PERIL_MAX_NOTE = 20000, /* characters */
  PERIL_MAX_NUMBER = 1000000,
  PERIL_MAX_TOTAL = 1000000000, /* what a dice expression may come to */
  PERIL_MAX_DICE = 1000,        /* in one expression */
  PERIL_MAX_SIDES = 1000,
  PERIL_MAX_EXPRESSION = 4000, /* bytes */
  PERIL_MAX_DICE_NESTING = 32,
  PERIL_MAX_ROLLS = 10000,    /* in one action or advance */
  PERIL_MAX_WORKING = 200000, /* steps and dice in one breakdown */
  PERIL_MAX_TICKS = 1000000,  /* in one advance */
  PERIL_MAX_TABLE_ROWS = 1000,
  PERIL_MAX_LINE = 16 << 20, /* bytes; also the size of any file that is read whole */
  PERIL_MAX_JSON_NESTING = 64,
};
