/* Peril's stand-ins for two tables that the published game prints. The numbers are ours, not the book's.
 *
 * The chart follows the little that is public: single columns to ±10 and bands of five beyond, 3 points of
 * success a column, 01–02 never white and 99–00 always white. */
#include "games/zefrs/zefrs.h"

/* clang-format off */

/* from, to, and the highest roll that is red, orange, yellow and green */
const char *const zefrs_stand_in_chart[] = {
  ",-26,0,0,1,2",
  "-25,-21,0,1,3,5",
  "-20,-16,0,2,5,9",
  "-15,-11,1,4,8,13",
  "-10,-10,1,5,11,18",
  "-9,-9,1,6,13,21",
  "-8,-8,2,8,15,24",
  "-7,-7,2,8,16,27",
  "-6,-6,3,10,19,30",
  "-5,-5,3,10,20,33",
  "-4,-4,4,12,23,36",
  "-3,-3,4,13,24,39",
  "-2,-2,5,14,26,42",
  "-1,-1,5,15,28,45",
  "0,0,6,16,30,48",
  "1,1,6,17,32,51",
  "2,2,7,19,34,54",
  "3,3,7,20,36,57",
  "4,4,8,21,38,60",
  "5,5,8,22,40,63",
  "6,6,9,23,42,66",
  "7,7,9,24,44,69",
  "8,8,10,26,46,72",
  "9,9,10,26,48,75",
  "10,10,11,28,50,78",
  "11,15,13,31,54,84",
  "16,20,15,34,58,89",
  "21,25,17,36,62,94",
  "26,,20,40,65,98",
  NULL,
};

const char *const zefrs_stand_in_locations[] = {
  "1,1,head",
  "2,2,right-arm",
  "3,3,left-arm",
  "4,6,torso",
  "7,8,right-leg",
  "9,10,left-leg",
  NULL,
};
