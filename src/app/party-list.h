/* The party pane. */
#pragma once

#include "app/desk.h"

G_DECLARE_FINAL_TYPE (PerilPartyList, peril_party_list, PERIL, PARTY_LIST, GtkBox)

GtkWidget *peril_party_list_new (PerilDesk *desk);
