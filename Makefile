# Targets: all, install, uninstall, dist and clean; test, lint, bench and fuzz are in tests/tests.mk.
# ./build.bash installs the dependencies and then runs this file.

CFLAGS ?= -O3 -g
PREFIX ?= /usr/local
BUILD ?= build
PKG_CONFIG ?= pkg-config

# ---- Toolchain ----

# Clang also defines __GNUC__, as 4. It is accepted because the fuzz targets need its libFuzzer.
COMPILER_IS_SUPPORTED := $(shell printf '\043if __GNUC__ >= 16 || __clang_major__ >= 22\nyes\n\043endif\n' | \
	$(CC) -E -P - 2>/dev/null)
ifneq ($(filter-out clean dist uninstall,$(or $(MAKECMDGOALS),all)),)
ifneq ($(strip $(COMPILER_IS_SUPPORTED)),yes)
$(error Bayou needs GCC 16 or newer, which '$(CC)' is not: install it and set CC, as in CC=gcc-16)
endif
endif

# The optional libraries to use: by default, those that are installed.
OPTIONAL_LIBRARIES := libpng sqlite3 libssh libseccomp jansson
FEATURES ?= $(foreach name,$(OPTIONAL_LIBRARIES),$(shell $(PKG_CONFIG) --exists $(name) 2>/dev/null && echo $(name)))
FEATURES := $(strip $(FEATURES))

get_compile_flags = $(if $(1),$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null)))
get_link_flags = $(if $(1),$(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null))
get_objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
find_files = $(sort $(shell find $(1) -name '$(2)'))

# -ffp-contract=off disables fused multiply-add, so that every platform computes the same costs.
LANGUAGE := -std=c23 -ffp-contract=off -fno-math-errno -Isrc --embed-dir=. -D_GNU_SOURCE \
	-DNCURSES_WIDECHAR=1 $(addprefix -DHAVE_,$(shell echo $(FEATURES) | tr a-z A-Z)) \
	$(filter-out -D_XOPEN_SOURCE%,$(call get_compile_flags,ncursesw)) \
	$(call get_compile_flags,$(FEATURES))
CXX_LANGUAGE := -std=c++23
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wwrite-strings -Wvla
COMPILE := $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LIBRARIES := $(or $(call get_link_flags,ncursesw),-lncursesw) $(call get_link_flags,$(FEATURES)) -lm
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o %.a,$^) $(LIBRARIES) $(LDLIBS)

# ---- The program ----

# Without libssh or libseccomp a stub replaces the server. The sandbox and the hub's rules remain.
SERVER_STUB := src/server/unavailable.c
UNUSED_SOURCES := $(if $(filter-out $(FEATURES),libssh libseccomp),\
	$(filter-out $(SERVER_STUB) src/server/sandbox.c src/server/hub.c,$(wildcard src/server/*.c)),$(SERVER_STUB))
SOURCES := $(filter-out src/cli/main.c $(UNUSED_SOURCES),$(call find_files,src,*.c))
MAPS := $(sort $(wildcard maps/*))

.PHONY: all check-compiler install uninstall dist clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/bayou

# The check itself runs while this file is read.
check-compiler:
	@true

$(BUILD)/bayou: $(BUILD)/src/cli/main.o $(BUILD)/libbayou.a
	$(LINK)

$(BUILD)/libbayou.a: $(call get_objects,$(SOURCES)) $(BUILD)/sources.stamp
	@rm -f $@
	$(AR) qcs $@ $(filter %.o,$^)

# -MMD records both included and embedded files as prerequisites.
$(BUILD)/%.o: %.c $(BUILD)/flags.stamp
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

# A stamp is rewritten only when its text changes. New flags then rebuild every object, and the
# object of a deleted source file leaves the archive.
$(BUILD)/flags.stamp: STAMP_TEXT := $(subst ','\'',$(COMPILE) $(LDFLAGS) $(LIBRARIES))
$(BUILD)/sources.stamp: STAMP_TEXT := $(SOURCES)
$(BUILD)/flags.stamp $(BUILD)/sources.stamp: FORCE
	@mkdir -p $(@D)
	@echo '$(STAMP_TEXT)' | cmp -s - $@ || echo '$(STAMP_TEXT)' >$@

# ---- Installation and release ----

INSTALL_ROOT = $(DESTDIR)$(PREFIX)
install: all
	install -D -m 755 $(BUILD)/bayou "$(INSTALL_ROOT)/bin/bayou"
	install -D -m 644 -t "$(INSTALL_ROOT)/share/bayou/maps" $(MAPS)
	install -D -m 644 docs/bayou.6 "$(INSTALL_ROOT)/share/man/man6/bayou.6"
	install -D -m 644 src/cli/completion.bash "$(INSTALL_ROOT)/share/bash-completion/completions/bayou"

uninstall:
	rm -f "$(INSTALL_ROOT)/bin/bayou" "$(INSTALL_ROOT)/share/man/man6/bayou.6" \
		"$(INSTALL_ROOT)/share/bash-completion/completions/bayou" \
		$(patsubst %,"$(INSTALL_ROOT)/share/bayou/%",$(MAPS))
	-rmdir "$(INSTALL_ROOT)/share/bayou/maps" "$(INSTALL_ROOT)/share/bayou"

VERSION := $(shell sed -n 's/.*BAYOU_VERSION.*"\(.*\)".*/\1/p' src/cli/version.h)
RELEASE := bayou-$(VERSION)
dist:
	mkdir -p $(BUILD)
	tar -czf $(BUILD)/$(RELEASE).tar.gz --transform 's,^,$(RELEASE)/,' \
		.ci .clang-format .clang-tidy Makefile README.md build.bash docs maps src tests

clean:
	rm -rf $(BUILD)

include tests/tests.mk

$(BENCH)/ssh: $(BENCH)/ssh_crowd.o

-include $(wildcard $(patsubst %.c,$(BUILD)/%.d,$(C_FILES)))
