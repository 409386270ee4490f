// What the fakes share. They print what reaches a pin, and stop at what ESP-IDF would refuse or hang on.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "idf.h"

#define REQUIRE(condition, why) do { if (!(condition)) { printf("REFUSED: %s\n", why); exit(1); } } while (0)

extern long nowUs;
// -1 until a pin is made an output.
int outputLevel(int pin);
// A field that is left out of a configuration is 0, which is a pin, so each use is printed.
void routeOutput(int pin, const char *signal);
void routeInput(int pin, const char *signal);
