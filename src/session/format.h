/* The formats that the history is exported in. Each draws the same data, and keeps users' text as text. */
#pragma once

#include "model/event.h"

typedef struct
{
  const char *name;
  const char *extension;

  /* Any but @event may be NULL. */
  void (*begin) (GString *out, const char *title, const char *subtitle, gboolean for_players);
  void (*date) (GString *out, const char *date);

  /* The players' version of an event has no number. */
  void (*event) (GString *out, const PerilEvent *event, gboolean undone);
  void (*end) (GString *out);
} PerilFormat;

extern const PerilFormat peril_format_text, peril_format_markdown, peril_format_html, peril_format_csv;

/* Each of these appends plain text that the format has yet to escape. */

/* "#41 · Day 1 00:00:12 · secret · undone" */
void peril_format_describe_moment (GString *out, const PerilEvent *event, gboolean undone);

/* "d10: 7; 1d10 ÷ 2, rounded up; house rule" */
void peril_format_describe_working (GString *out, const PerilStep *step);

/* "First 5 m [d10: 7; 1d10 ÷ 2, rounded up]: 4" */
void peril_format_describe_step (GString *out, const PerilStep *step);
