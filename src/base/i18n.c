#include "base/i18n.h"

enum
{
  SLOTS = 4093 /* several times as many as there are texts */
};

const char *
peril_translate (const char *text)
{
  static _Thread_local struct
  {
    const char *text, *translation;
  } slots[SLOTS];
  gsize slot = GPOINTER_TO_SIZE (text) % SLOTS;

  for (int tries = 0; tries < 8 && slots[slot].text != text && slots[slot].text != NULL; tries++)
    slot = (slot + 1) % SLOTS;
  if (slots[slot].text != text)
    {
      slots[slot].text = text;
      slots[slot].translation = gettext (text);
    }
  return slots[slot].translation;
}
