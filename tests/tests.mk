# The targets test, bench, fuzz and lint. Each finds its programs by file name, so adding one needs
# no change here. The Makefile includes this file.

C_FILES := $(call find_files,src tests,*.c)
CLANG_VERSION := 22

.PHONY: test bench bench-commands fuzz lint lint-text lint-warnings

$(BUILD)/tests/%.o: COMPILE += -Itests

# ---- Tests: tests/unit/*.c, tests/integration/*.c and tests/integration/*.bash ----

TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c tests/integration/*.c))
SUPPORT_OBJECTS := $(call get_objects,$(wildcard tests/support/*.c))

# A test that defines __wrap_NAME intercepts every call to NAME.
get_wrap_flags = $(shell grep -o '__wrap_[a-z_]*' $(1) | sort -u | sed 's/__wrap_/-Wl,--wrap=/')

$(TEST_PROGRAMS): $(BUILD)/%: $(BUILD)/%.o $(SUPPORT_OBJECTS) $(BUILD)/libbayou.a
	$(LINK) $(call get_wrap_flags,$*.c) $(call get_link_flags,cmocka)

test: $(BUILD)/bayou $(TEST_PROGRAMS)
	BAYOU=$(abspath $(BUILD)/bayou) FEATURES='$(FEATURES)' \
		tests/support/run_suites.bash $(TEST_PROGRAMS) $(wildcard tests/integration/*.bash)

# ---- Benchmarks: each tests/bench/NAME.c that has no header is a program ----

BENCH := $(BUILD)/tests/bench
BENCH_SEED ?= 1
BENCH_NAMES := $(filter-out search% $(basename $(notdir $(wildcard tests/bench/*.h))),\
	$(basename $(notdir $(wildcard tests/bench/*.c))))
BENCH_TARGETS := $(addprefix bench-,$(BENCH_NAMES))

$(addprefix $(BENCH)/,$(BENCH_NAMES)): %: %.o $(BENCH)/player.o $(BUILD)/libbayou.a
	$(LINK)

# Runs `NAME BAYOU`, through tests/bench/NAME.bash if that exists.
.PHONY: $(BENCH_TARGETS)
$(BENCH_TARGETS): bench-%: $(BENCH)/% $(BUILD)/bayou
	$(wildcard tests/bench/$*.bash) $^

bench-commands: $(BUILD)/bayou
	tests/bench/commands.bash $< $(BENCH_SEED)

-include tests/bench/search.mk

bench:
	./build.bash needs bench
	$(MAKE) -j1 bench-search bench-commands $(BENCH_TARGETS)

# ---- Fuzz targets: tests/fuzz/*.c ----

FUZZ_SECONDS ?= 600
FUZZ_NAMES ?= $(basename $(notdir $(wildcard tests/fuzz/*.c)))

$(BUILD)/fuzz_%: $(BUILD)/tests/fuzz/%.o $(BUILD)/libbayou.a
	$(LINK) -fsanitize=fuzzer

fuzz:
	./build.bash needs fuzz
	$(MAKE) CC=clang-$(CLANG_VERSION) BUILD=$(BUILD)/fuzz $(addprefix run-fuzz-,$(FUZZ_NAMES)) \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'

run-fuzz-%: $(BUILD)/fuzz_%
	mkdir -p $(BUILD)/corpus/$*
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=20000 -timeout=20 -verbosity=0 -print_final_stats=1 \
		-dict=tests/fuzz/words.dict -artifact_prefix=$(BUILD)/ $(BUILD)/corpus/$* maps

# ---- Lint. `make tidy/FILE` runs clang-tidy on one file. ----

CXX_FILES := $(call find_files,tests,*.cpp)
CLANG_TIDY = clang-tidy-$(CLANG_VERSION) --quiet $< -- -fno-caret-diagnostics

lint:
	./build.bash needs test lint
	$(MAKE) $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc)) \
		lint-text lint-warnings $(addprefix tidy/,$(C_FILES) $(CXX_FILES))

lint-text:
	clang-format-$(CLANG_VERSION) --dry-run --Werror $(C_FILES) $(CXX_FILES) $(call find_files,src tests,*.h)
	shellcheck -x build.bash .ci/run $(call find_files,src tests,*.bash)
	tests/support/check_layers.bash

# GCC's warnings, with the optional libraries and without. clang-tidy reports Clang's.
lint-warnings:
	$(MAKE) BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' all \
		$(patsubst %.c,$(BUILD)/strict/%.o,$(filter tests/%,$(C_FILES)))
	$(MAKE) BUILD=$(BUILD)/strict-bare CFLAGS='-O0 -Werror' FEATURES= all

tidy/%.c: %.c
	$(CLANG_TIDY) $(LANGUAGE) $(WARNINGS) -Itests

tidy/%.cpp: %.cpp
	$(CLANG_TIDY) $(CXX_LANGUAGE)
