/* The Makefile reads this too. */
#ifndef BAYOU_CLI_VERSION_H
#define BAYOU_CLI_VERSION_H

#define BAYOU_VERSION "2.0.0"

#endif
