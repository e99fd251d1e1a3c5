/* Turns keys into commands, and routes each to the top dialog, the top scene or the application. */
#ifndef BAYOU_APP_DISPATCH_H
#define BAYOU_APP_DISPATCH_H

#include "app/app.h"

void app_handle_key(App *app, Key key);
void app_execute_command(App *app, Command command);

#endif
