/* The entry point that libFuzzer calls with each input. Each fuzz target defines it. */
#ifndef BAYOU_TESTS_FUZZ_TARGET_H
#define BAYOU_TESTS_FUZZ_TARGET_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#endif
